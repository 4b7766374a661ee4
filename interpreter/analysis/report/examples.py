"""Which of the game's own examples come out differently under a house rule."""

from collections.abc import Iterator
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


def examples_between(before: Game, after: Game) -> Examples:
    written = entries_of(after.assembly.base.get("examples"))
    upset = dict(_upset(after, written))
    # One that fails anyway is none of the house rule's doing.
    for name, _how in _upset(before, {name: written[name] for name in upset}):
        del upset[name]
    return Examples(len(written), tuple(upset.values()))


def _upset(game: Game, written: dict[str, Entry]) -> Iterator[tuple[str, Upset]]:
    context = Context(Ruleset(), game.assembly.translations)  # these rules have other examples

    def told(name: str, how: Any, fault: Problem) -> tuple[str, Upset]:
        path = f"examples.{name}"
        context.describe(path, written[name].value)
        label = context.rules.labels.get(path) or written[name].key.text.replace("_", " ")
        return name, Upset(path, label, how, fault.message)

    checked = {}
    for name, entry in written.items():
        try:
            checked[name] = game.example(name, entry)
        except RulesError as error:
            yield told(name, "error", error.problems[0])
    found = dict(zip(checked, faults_in(game, checked.values()), strict=True))
    for name in sorted(found, key=lambda name: len(checked[name].dice)):  # the plainest first
        faults = found[name]
        if results := [fault for fault in faults if fault.code not in _SCRIPTS]:
            yield told(name, "differs" if results[0].code in _RESULTS else "error", results[0])
        elif faults:
            yield told(name, "other_dice", faults[0])
