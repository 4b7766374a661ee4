"""An encounter under the rules before the change and after it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...analysis.report.labels import Labels
from ...base.language import _
from ...base.problems import RulesError
from ...game.game import Game
from ...game.lineage import lineage
from ...game.without import without
from ...loading.disk import path_of
from ...render.book.parts import capital
from ...render.report.words import listed
from .. import folder
from ..requests import Refusal
from ..selection import Selection
from ..setup.encounters import staged
from .figures import Choice
from .swaps import Swap, Swapped, can_be_tried


class Compared(NamedTuple):
    games: list[Game]  # before and after, or one alone
    is_alone: bool  # there is a change, but the rules before it can't answer
    remark: str

    @property
    def edits(self) -> list[str]:
        """The paths that the change writes to, in order."""
        *before, after = (Counter(one.path for one in game.changes) for game in self.games)
        return list(after - sum(before, Counter()))


class Unplayable(Refusal):
    """Encounters that the change breaks: by title, the label of the line at fault."""

    def __init__(self, causes: dict[str, str]) -> None:
        self.causes = causes
        titles = listed([_("“{name}”", name=title) for title in causes], 4)
        words = {"titles": titles, "changed": listed([*dict.fromkeys(causes.values())], 3)}
        super().__init__(_("With the change to {changed}, {titles} can't be played.", **words))


class Sides:
    """Against the "game" as published, or else the rules without the draft.

    With no house rule on the bench, the change is those that the encounter names.
    """

    def __init__(self, asked: Selection, encounter: str, against: str, swap: Swap) -> None:
        self._rules, self._swap = asked.bench(), swap
        self._bench = staged(self._rules, encounter)
        draft = asked.draft and asked.draft.file
        self._kept = tuple(name for name in asked.with_ if name != draft and against != "game")
        named = dict.fromkeys([*asked.with_, *self._bench.house_rules])  # the draft extends some
        self._gone = tuple(name for name in named if name not in self._kept)

    @cached_property
    def after(self) -> Game:
        return self.swapped.into(self._written) if self.swapped else self._written

    @cached_property
    def before(self) -> Game | None:
        return self.swapped.into(self._old) if self._old and self.swapped else self._old

    @cached_property
    def _written(self) -> Game:
        try:
            return self._bench.game()
        except RulesError as error:
            raise self._broken(error) or error from None

    def _broken(self, error: RulesError) -> Unplayable | None:
        """If it is the change that the encounter can't stand, as when its ogre is removed."""
        rules, spans = self._rules.examine().game, {one.span for one in error.problems}
        blamed = [one.path for one in rules.changes if one.span in spans] if rules else []
        with suppress(RulesError):
            if blamed and self._old:
                return Unplayable({self._old.title: Labels(self._old.rules).whole(blamed[0])})
        return None

    @cached_property
    def entries(self) -> list[str]:
        """Those of the catalog that the change adds or alters, and that can be put in."""
        games = [self._written]
        with suppress(RulesError):
            games = [*filter(None, [self._old]), self._written]
        paths = (".".join(path.split(".")[:3]) for path in Compared(games, False, "").edits)
        return [one for one in dict.fromkeys(paths) if can_be_tried(self._written.rules, one)]

    @cached_property
    def swapped(self) -> Swapped | None:
        """A swap lapses with the change that it was to try."""
        is_asked = self._swap.entry and self._written.setup.sides
        is_due = is_asked and self._swap.entry in self.entries
        return Swapped(self._written, self._swap) if is_due else None

    @cached_property
    def _old(self) -> Game | None:
        """None if nothing is changed. Raises RulesError if the encounter needs the change."""
        bench, kept, gone = self._bench, self._kept, self._gone
        if not bench.house_rules:
            layers = (one for one in self._bench.game().layers if one.kind == "house_rule")
            gone = tuple(path_of(layer.source.id) for layer in layers)
        if not gone:
            return None
        # This bench is the same from one edit to the next, so it is checked only once.
        unsaved = tuple(pair for pair in bench.unsaved if pair[0] not in gone)
        if plain := replace(bench, house_rules=kept, unsaved=unsaved).examine().game:
            return _without(plain, tuple(one for one in gone if lineage(one, "", folder.reader())))
        whole = replace(bench, house_rules=(*kept, *gone)) if kept else bench
        return _without(whole.game(), gone)

    def both(self, formula: str | None = None, of: str | None = None) -> Compared:
        """The games that can answer."""
        after = self.after
        try:
            if self.before and (formula or of):
                self.before.asked(formula or '""', of)
        except RulesError:
            remark = _("This needs the house rule, so there are no figures from before it.")
            return Compared([after], True, f"{self.trial(is_alone=True)} {remark}".strip())
        remark = f"{self.trial()} {self._brought()}".strip()
        return Compared([*filter(None, [self.before]), after], False, remark)

    def trial(self, *others: "Sides", is_alone: bool = False) -> str:
        """What is put into it, and into the `others` that are played with it."""
        if not self.swapped:
            return ""
        said = (one.swapped.said() for one in (self, *others) if one.swapped)
        swap = listed([*dict.fromkeys(said)], 8)
        if is_alone or not self._old:
            return _("For this trial, {swap}.", swap=swap)
        if self.swapped.entry in self._old.rules.rules:
            return _("For this trial, {swap}, before and after.", swap=swap)
        return _("For this trial, {swap}. Before is the encounter as written.", swap=swap)

    def _brought(self) -> str:
        """The encounter's own house rules, which nothing else on the screen shows."""
        own = lineage(self._bench.target, "", self._bench.reader())
        if not (self.before and own and own.house_rules):
            return ""
        ticked = {layer.source.id for layer in self._rules.game().layers}
        layers = (one for one in self.before.layers if one.kind == "house_rule")
        titles = " + ".join(one.title for one in layers if one.source.id not in ticked)
        return titles and _("The encounter also brings {titles}, before and after.", titles=titles)


def swaps(asked: Selection, encounter: str, against: str, swap: Swap) -> dict[str, object]:
    """What can be put into the encounter and where, and the swap as it is understood."""
    sides = Sides(asked, encounter, against, swap)
    labels, swapped = Labels(asked.bench().game().rules), sides.swapped
    return {
        "entries": [Choice(path, labels.own(path)) for path in sides.entries],
        "seats": [Choice(one.key, capital(one.label)) for one in swapped.seats] if swapped else [],
        "swap": Swap(swapped.entry, swapped.seat.key) if swapped else Swap(),
    }


@lru_cache(maxsize=8)
def _without(game: Game, house_rules: tuple[str, ...]) -> Game:
    return without(game, house_rules, folder.root())
