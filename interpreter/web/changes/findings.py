"""The report as the page draws it: lines of words, each with the chart that it opens."""

from collections.abc import Sequence
from typing import Any

from ...analysis.report.examples import Examples
from ...analysis.report.labels import SEPARATOR, Labels
from ...analysis.report.lines import Applied
from ...analysis.report.moves import Move
from ...analysis.report.outcomes import Ending, Judged
from ...analysis.report.questions import SoFar
from ...analysis.report.report import Report, report_on
from ...base.language import _
from ...render.charts.figures import Panel, by_kind
from ...render.charts.sentences import differing, so_far
from ...render.report import charts, words
from ...render.report.applied import applying, details, never_applied
from .comparing import drawn

_HEADLINES, _MOST = 3, 40


class Line:
    def __init__(
        self, key: str, label: str, cells: Sequence[str], note: str, panels: Sequence[Panel]
    ) -> None:
        self.key, self.label, self.cells, self.note = key, label, cells, note
        self.charts = drawn(panels)


class Page:
    """If `brief`, its headlines alone. `entries` are those that could be put into the encounter."""

    def __init__(self, answer: SoFar, brief: bool, tried: int, entries: Sequence[str]) -> None:
        report, pair = report_on(*answer), answer.fought[0].pair
        most, ends = _HEADLINES if brief else _MOST, report.encounters
        self.title = words.title(report, differing(pair.before, pair.after))
        self.verdict, self.fates = words.verdict(report), words.fates(report, most)
        self.margin = so_far(by_kind([report.after])[1][0])
        self.headings = {
            "applied": [_("Where it applied")],
            "moved": [_("What moved"), f"{_('before')} → {_('after')}", _("change")],
            "gains": [_("Who gains"), _("wins"), _("change"), _("loses anybody"), _("rounds")],
        }

        active = applying(report)
        self.applied = list(map(_applied, active[:most]))
        self.idle = never_applied(report, most if brief else 12, tried)
        self.is_void = report.is_same and not active
        self.offers = _offers(report, pair.labels, entries)[: _HEADLINES if brief else 12]

        telling = [move for move in report.moved if not move.is_repeat]
        moved = [_moved(move, words.note(move)) for move in telling[:most]]
        moved += [_moved(move, _("could be luck")) for move in report.steady]
        self.moved = moved[:most]
        self.unlisted = [max(0, len(lines) - most) for lines in (active, telling)]
        remarks = [] if report.moved else [words.nothing_moved(report)]
        remarks += [] if brief else [words.unmoved(report), *map(words.missed, report.missed)]
        self.remarks = list(filter(None, remarks))
        self.examples = report.examples and _examples(report.examples)

        sides = [(e, side) for e in ends for side in ([e.gainer] if ends[1:] else e.wins[:most])]
        self.gains = [_gain(end, side, len(ends) > 1) for end, side in sides if not report.is_same]


def _offers(report: Report, labels: Labels, entries: Sequence[str]) -> list[dict[str, str]]:
    """What is new and unseen in these fights. What is only altered, if nothing else was seen."""
    idle: dict[str, bool] = {}
    for line in report.lines:
        if (entry := ".".join(line.path.split(".")[:3])) in entries:
            idle[entry] = idle.get(entry, True) and bool(line.idle)
    unseen = [path for path, is_idle in idle.items() if is_idle]
    new = [path for path in unseen if path not in labels.rulesets[1].rules]
    actions = (line.path for line in report.lines if line.idle == "untaken")
    offered = [*actions, *new, *([] if applying(report) else unseen)]
    return [{"path": path, "label": labels.own(path)} for path in dict.fromkeys(offered)]


def _applied(line: Applied) -> Line:
    rate = words.how_often(line)
    return Line(line.path, line.label, [rate], details(line, 2, 2), charts.of_line(line))


def _moved(move: Move, note: str) -> Line:
    cells = [" → ".join(words.means(move)), words.change(move)]
    return Line(
        f"{move.path} {move.kind} {move.label}", move.label, cells, note, charts.of_move(move)
    )


def _gain(end: Ending, side: Judged, is_one_of_many: bool) -> Line:
    shift = side.shift
    label = f"{end.title}{SEPARATOR}" * is_one_of_many + shift.label
    loss = words.arrow(end.loses_anybody.get(shift.label))
    cells = [words.arrow(shift), words.gain(shift), loss, words.rounds(end)]
    return Line(label, label, cells, "", charts.of_ending(end))


def _examples(examples: Examples) -> list[dict[str, Any]]:
    """Each sentence, with the examples that it counts."""
    kinds = ([one.label for one in examples.upset if one.how == how] for how in words.UPSETS)
    lists = [names for names in kinds if names] or [[]]
    pairs = zip(words.about_examples(examples, 0), lists, strict=False)
    return [{"sentence": sentence, "names": names} for sentence, names in pairs]
