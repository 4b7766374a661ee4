"""The report as lines that fit a terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.report.labels import SEPARATOR
from ...analysis.report.moves import Move
from ...analysis.report.report import Report
from ...base.language import _, plural
from .. import terminal
from ..charts.layout import prose
from ..charts.text import formula_comparison
from . import words
from .applied import applying, details, never_applied

_ALL = 10**6
_SHORTEST_LABEL, _NARROW = 24, 60


class Room(NamedTuple):
    moves: int
    lines: int  # of the house rule
    is_roomy: bool  # each of those has a second line, for where and to whom


_ROOMS = [
    *(Room(moves, 8, True) for moves in (10, 8, 6, 5, 4)),
    *(Room(moves, 6, False) for moves in (6, 5, 4)),
    Room(4, 4, False),
]


def report_text(report: Report, width: int = 79, height: int | None = None) -> list[str]:
    """As much as fits that many lines, but never less than the gist. With no height, all of it."""
    width, lines = max(width, 40), []
    for room in _ROOMS if height else [Room(_ALL, _ALL, True)]:
        parts = (part(report, width, room) for part in (_applied, _moved, _endings))
        lines = [line for part in parts if part for line in ("", *part)][1:]
        if height and len(lines) <= height:
            break
    asked = (formula_comparison(one.comparison, width) for one in report.encounters)
    titles = ([one.title] * (len(report.encounters) > 1) for one in report.encounters)
    more = [row for title, rows in zip(titles, asked, strict=True) if rows for row in title + rows]
    return [*lines, "", *more[:-1]] if more else lines


def _applied(report: Report, width: int, room: Room) -> list[str]:
    active = applying(report)
    shown = active if len(active) <= room.lines + 1 else active[: room.lines]
    lines = []
    for line in shown:
        head = _("{label}: {what}", label=line.label, what=words.how_often(line))
        if room.lines == _ALL:
            both = (details(line, _ALL, 0), details(line, 0, _ALL))
            lines += _wrapped(head, width, 2) + [r for t in both for r in _wrapped(t, width, 4)]
            continue
        sizes = [(5, 3), (4, 2), (3, 2), (3, 1), (2, 2), (2, 1), (1, 1), (1, 0), (0, 1), (0, 0)]
        start = "    " if room.is_roomy else f"  {head}, "
        tries = (start + details(line, *size) for size in sizes)
        fitting = next((text for text in tries if terminal.width(text) <= width), start)
        lines += [_cut(f"  {head}", width)] * room.is_roomy
        lines += [_cut(fitting.rstrip(", "), width)] * bool(fitting.strip())
    if rest := len(active) - len(shown):
        lines.append("  " + _("And {count} more, which --all shows.", count=rest))
    if idle := never_applied(report, _ALL if room.lines == _ALL else 3):
        lines += _wrapped(idle, width, 2)
    return [_("Where it applied"), *lines] if lines else []


def _moved(report: Report, width: int, room: Room) -> list[str]:
    telling = [move for move in report.moved if room.moves == _ALL or not move.is_repeat]
    shown = telling[: room.moves]
    every = [_move_row(move, words.note(move)) for move in shown]
    rows = [row for place, row in enumerate(every) if row not in every[:place]]
    steady = report.steady if len(shown) < room.moves else []
    rows += [_move_row(move, _("could be luck")) for move in steady]
    lines = _table([[_("What moved"), _("before"), _("after"), ""], *rows], width, notes=True)
    if not report.moved:
        lines[1:1] = _wrapped(words.nothing_moved(report), width, 2)
    lines[0] = lines[0] if rows else _("What moved")
    if rest := len(report.moved) - len(shown):
        more = plural(
            rest,
            "And {count} lesser move, which --all shows.",
            "And {count} lesser moves, which --all shows.",
        )
        lines.append(f"  {more}")
    elif unmoved := words.unmoved(report):
        lines += _wrapped(unmoved, width, 2)
    lines += [line for move in report.missed for line in _wrapped(words.missed(move), width, 2)]
    for most in (_ALL,) if room.moves == _ALL else (3, 2, 1, 0):
        texts = words.about_examples(report.examples, most) if report.examples else []
        said = _wrapped(" ".join(texts), width, 2)
        if len(said) <= 2:
            break
    return lines + said


def _move_row(move: Move, note: str) -> list[str]:
    return [f"  {move.label}", *words.means(move), note]


def _endings(report: Report, width: int, room: Room) -> list[str]:
    is_alone = len(report.encounters) == 1
    rows = [[_("Who gains"), _("wins"), _("loses anybody"), _("rounds")]]
    for end in report.encounters:
        lasts = words.rounds(end)
        sides = end.wins[: max(2, room.moves // 2)] if is_alone else [end.gainer]
        for place, (side, _luck) in enumerate(sides):
            label = side.label if is_alone else f"{end.title}{SEPARATOR}{side.label}"
            loss = end.loses_anybody.get(side.label)
            rows.append(
                [f"  {label}", words.arrow(side), words.arrow(loss), "" if place else lasts]
            )
    rows = rows if width >= _NARROW else [[*row[:2], row[3]] for row in rows]
    lines = [] if report.is_same else _table(rows, width)
    if fates := words.fates(report, _ALL if room.moves == _ALL else 2 if is_alone else 1):
        lines += _wrapped(fates, width, 2)
    return lines + prose(width, words.verdict(report))[1:]


def _table(rows: Sequence[Sequence[str]], width: int, notes: bool = False) -> list[str]:
    """Labels, then figures. Labels give way to those, and notes go below where there is no room."""
    sizes = [max(map(terminal.width, column)) for column in zip(*rows, strict=True)]
    figures = sizes[1 : len(sizes) - notes]
    spare = width - sum(figures) - 2 * len(figures)
    noted = (terminal.width(row[-1]) + 2 for row in rows if notes and row[-1])
    size = min(sizes[0], spare, max(_SHORTEST_LABEL, spare - max(noted, default=0)))
    lines = []
    for label, *cells in rows:
        padded = (terminal.padded(c, n, right=True) for c, n in zip(cells, figures, strict=False))
        line = "  ".join([terminal.padded(_fitted(label, size), size), *padded])
        note = cells[-1] if notes else ""
        fits = terminal.width(f"{line}  {note}") <= width or not note
        lines += [f"{line}  {note}".rstrip()] if fits else [line, f"    {note}"]
    return lines


def _fitted(label: str, size: int) -> str:
    """What it is in gives way before its own name does."""
    owner, separator, own = terminal.safe(label).partition(SEPARATOR)
    owner = terminal.shortened(owner, max(10, size - terminal.width(separator + own)))
    return _cut(owner + separator + own, size)


def _cut(text: str, width: int) -> str:
    return terminal.shortened(terminal.safe(text).replace("\n", " "), max(1, width))


def _wrapped(text: str, width: int, indent: int) -> list[str]:
    return [" " * indent + line for line in prose(width - indent, text)[1:]]
