"""An encounter under the rules before the change and after it."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...base.language import _
from ...base.problems import RulesError
from ...game.game import Game
from ...game.lineage import lineage
from ...game.without import without
from ...loading.disk import path_of
from .. import folder
from ..selection import Selection
from ..setup.encounters import staged


class Compared(NamedTuple):
    games: list[Game]  # before and after, or one alone
    is_alone: bool  # there is a change, but the rules before it can't answer
    remark: str

    @property
    def edits(self) -> list[str]:
        """The paths that the change writes to, in order."""
        *before, after = (Counter(one.path for one in game.changes) for game in self.games)
        return list(after - sum(before, Counter()))


class Sides:
    """Against the "game" as published, or else the rules without the draft.

    With no house rule on the bench, the change is those that the encounter names.
    """

    def __init__(self, asked: Selection, encounter: str, against: str) -> None:
        self._rules = asked.bench()
        self._bench = staged(self._rules, encounter)
        draft = asked.draft and asked.draft.file
        self._kept = tuple(name for name in asked.with_ if name != draft and against != "game")
        named = dict.fromkeys([*asked.with_, *self._bench.house_rules])  # the draft extends some
        self._gone = tuple(name for name in named if name not in self._kept)

    @cached_property
    def after(self) -> Game:
        return self._bench.game()

    @cached_property
    def before(self) -> Game | None:
        """None if nothing is changed. Raises RulesError if the encounter needs the change."""
        bench, kept, gone = self._bench, self._kept, self._gone
        if not bench.house_rules:
            layers = (one for one in self.after.layers if one.kind == "house_rule")
            gone = tuple(path_of(layer.source.id) for layer in layers)
        if not gone:
            return None
        # This bench is the same from one edit to the next, so it is checked only once.
        unsaved = tuple(pair for pair in bench.unsaved if pair[0] not in gone)
        if plain := replace(bench, house_rules=kept, unsaved=unsaved).examine().game:
            return _without(plain, tuple(one for one in gone if lineage(one, "", folder.reader())))
        return _without(
            replace(bench, house_rules=(*kept, *gone)).game() if kept else self.after, gone
        )

    def both(self, formula: str | None = None, of: str | None = None) -> Compared:
        """The games that can answer."""
        after = self.after
        try:
            if self.before and (formula or of):
                self.before.asked(formula or '""', of)
        except RulesError:
            remark = _("This needs the house rule, so there are no figures from before it.")
            return Compared([after], True, remark)
        return Compared([*filter(None, [self.before]), after], False, self._brought())

    def _brought(self) -> str:
        """The encounter's own house rules, which nothing else on the screen shows."""
        own = lineage(self._bench.target, "", self._bench.reader())
        if not (self.before and own and own.house_rules):
            return ""
        ticked = {layer.source.id for layer in self._rules.game().layers}
        layers = (one for one in self.before.layers if one.kind == "house_rule")
        titles = " + ".join(one.title for one in layers if one.source.id not in ticked)
        return titles and _("The encounter also brings {titles}, before and after.", titles=titles)


@lru_cache(maxsize=8)
def _without(game: Game, house_rules: tuple[str, ...]) -> Game:
    return without(game, house_rules, folder.root())
