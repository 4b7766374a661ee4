"""Which of the game's own examples come out differently under a house rule."""

from collections.abc import Generator
from typing import Any, Literal, NamedTuple

from ...base.problems import Problem, RulesError
from ...checking.context import Context
from ...game.game import Game
from ...model.rules import Ruleset
from ...syntax.tree import Entry, entries_of
from ..examples import faults_in

_SCRIPTS = ("dice-script", "answer-script")
_RESULTS = ("example-failed", "not-allowed")


class Upset(NamedTuple):
    path: str
    label: str
    # It expects what no longer holds; its dice or answers no longer fit; it meets an error.
    how: Literal["differs", "other_dice", "error"]
    detail: str  # the expectation, or the message

    def as_json(self) -> dict[str, Any]:
        return self._asdict()


class Examples(NamedTuple):
    total: int
    upset: tuple[Upset, ...]


def examples_between(before: Game, after: Game) -> Generator[None, None, Examples]:
    """Pauses after each example, since a game may have hundreds."""
    written = entries_of(after.assembly.base.get("examples"))
    upset = yield from _upset(after, written)
    # One that fails anyway is none of the house rule's doing.
    anyway = yield from _upset(before, {name: written[name] for name in upset})
    return Examples(len(written), tuple(one for name, one in upset.items() if name not in anyway))


def _upset(game: Game, written: dict[str, Entry]) -> Generator[None, None, dict[str, Upset]]:
    context = Context(Ruleset(), game.assembly.translations)  # these rules have other examples

    def told(name: str, how: Any, fault: Problem) -> Upset:
        path = f"examples.{name}"
        context.describe(path, written[name].value)
        label = context.rules.labels.get(path) or written[name].key.text.replace("_", " ")
        return Upset(path, label, how, fault.message)

    checked, found = {}, {}
    for name, entry in written.items():
        try:
            checked[name] = game.example(name, entry)
        except RulesError as error:
            found[name] = told(name, "error", error.problems[0])
        yield
    names = sorted(checked, key=lambda name: len(checked[name].dice))  # the plainest first
    for name, faults in zip(names, faults_in(game, map(checked.__getitem__, names)), strict=True):
        if results := [fault for fault in faults if fault.code not in _SCRIPTS]:
            how = "differs" if results[0].code in _RESULTS else "error"
            found[name] = told(name, how, results[0])
        elif faults:
            found[name] = told(name, "other_dice", faults[0])
        yield
    return found
