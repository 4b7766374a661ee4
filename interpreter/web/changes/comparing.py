"""An action's odds, or how an encounter's fights end, before and after, as charts."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from ...analysis.comparison import Comparison, Result, Study
from ...analysis.odds import Chance, Odds, Progress
from ...analysis.report.labels import Labels
from ...analysis.simulation import Simulation
from ...base.language import _
from ...model.rules import Ruleset
from ...render.charts import sentences as words
from ...render.charts.figures import Panel, by_kind, fight_panels, formula_rows, odds_rows
from ...render.report.charts import MOST_ROWS, lengths, losses
from ..problems import shown_problems
from ..selection import Selection
from .pacing import Work, now_and_then, study_of
from .sides import Compared, Sides
from .swaps import Swap


def drawn(panels: Iterable[Panel]) -> list[dict[str, Any]]:
    return [{"title": title, "rows": _rows(rows)} for title, rows in panels]


def _rows(rows: Iterable[Any]) -> list[dict[str, Any]]:
    keys = ("label", "chances", "at_least", "intervals")
    return [{key: part for key in keys if (part := getattr(row, key))} for row in rows]


class Chances:
    """Of a formula."""

    def __init__(self, odds: Sequence[Odds]) -> None:
        self.rows, self.footnote = _rows(odds_rows(odds, MOST_ROWS)), words.method(*odds)
        self.sentence, self.is_unmoved = _said(odds), _is_unmoved(odds)


class Fights:
    def __init__(self, fights: Sequence[Simulation]) -> None:
        self.sentence, self.margin = words.deadliness(fights), words.so_far(fights[0])
        self.length = words.length(fights[-1])
        if fights[1:]:
            self.length = words.what_changed(Comparison(*fights))
        self.losses = drawn(losses(fights))
        self.endings = drawn([fight_panels(fights)["wins"], lengths(fights)])
        asked = [one.of for one in fights if one.of]
        rows = _rows(formula_rows(fights, MOST_ROWS))
        self.asked = {"rows": rows, "sentence": _said(asked)} if asked else None


def _is_unmoved(odds: Sequence[Odds]) -> bool:
    return len(odds) > 1 and not any(one.moved for one in Comparison(*odds).chances)


def _said(odds: Sequence[Odds]) -> str:
    """Never a bare "Nothing changes", which would be taken as said of the whole house rule."""
    mean = _("The mean is {mean}.", mean=words.mean_text(odds[0])) * (odds[0].kind == "number")
    if _is_unmoved(odds):
        return f"{_('This figure is the same before and after.')} {mean}".strip()
    return words.what_changed(Comparison(*odds)) if odds[1:] else mean


def _told_apart(results: Sequence[Result], rules: Ruleset) -> list[Result]:
    """Records of one name, such as a weapon before and after, also say in what they differ."""
    every = [one.of if isinstance(one, Simulation) else one for one in results]
    namesakes = defaultdict[str, list[dict[str, Any]]](list)
    for chance in (chance for odds in every if odds for chance in odds.outcomes):
        if isinstance(chance.value, dict):
            namesakes[chance.label].append(chance.value)
    labels = Labels(rules)

    def told(chance: Chance) -> Chance:
        if not isinstance(own := chance.value, dict):
            return chance
        sheet = next((n for n, one in rules.sheets.items() if own.keys() <= one.slots.keys()), "")
        names = [n for n in own if any(one.get(n) != own[n] for one in namesakes[chance.label])]
        parts = (f"{labels.own(f'sheets.{sheet}.{n}')} {_plainly(own[n], rules)}" for n in names)
        said = ", ".join(parts) if sheet else ""
        return replace(chance, label=f"{chance.label} ({said})") if said else chance

    def relabelled(odds: Odds) -> Odds:
        return replace(odds, outcomes=tuple(map(told, odds.outcomes)))

    return [
        relabelled(one) if isinstance(one, Odds) else replace(one, of=one.of and relabelled(one.of))
        for one in results
    ]


def _plainly(value: object, rules: Ruleset) -> str:
    """Of a value as JSON holds it."""
    match value:
        case bool():
            return _("yes") if value else _("no")
        case dict() | list():
            parts = value.values() if isinstance(value, dict) else value
            return "/".join(_plainly(part, rules) for part in parts) or _("none")
        case str() if value in rules.word_paths:
            return rules.word_label(value)
    return _("none") if value is None else str(value)


def compare(
    asked: Selection,
    encounter: str,
    against: str,
    swap: Swap,
    formula: str,
    of: str,
    fights: int = 1000,
) -> Work[dict[str, Any]]:
    sides, study = Sides(asked, encounter, against, swap), study_of(formula, of, fights)

    def work(progress: Progress) -> Generator[dict[str, Any] | None, None, None]:
        study.check(sides.after)
        yield None
        yield from answers(study, sides.both(study.formula, study.of), progress)

    return work


def answers(
    study: Study, compared: Compared, progress: Progress
) -> Generator[dict[str, Any] | None, None, None]:
    games, _is_alone, remark = compared
    warnings = shown_problems(games[-1].doubts(study.formula, study.of))

    def size(results: Sequence[Result]) -> int:
        return (len(results) == len(games)) * getattr(results[0], "fights", 1)

    def shown(results: Sequence[Result]) -> dict[str, Any]:
        odds, fights = by_kind(_told_apart(results, games[-1].rules))
        title = words.title_of(study, games[-1], results[0])
        title += f", {words.what_differs(*games)}" if fights[1:] else ""
        body = vars(Chances(odds) if odds else Fights(fights))
        return body | {"title": title, "remark": remark, "warnings": warnings}

    with closing(study.stream(games, progress)) as stream:
        yield from now_and_then(stream, size, shown)
