"""The characters of a fight, a line each, fitted to the terminal's width."""

import re
from collections.abc import Callable, Container, Iterator, Sequence

from ..base.language import _
from ..tracker.views import Card, HeldCondition
from .terminal import Styled, padded, shortened
from .terminal import width as columns
from .tracker import amount, figure_text, wrapped

_MARGIN = 2  # for the arrow
_FOR_CONDITIONS = 14  # columns that the figures leave free, if they can
_LEAST = {"name": 10, "side": 5, "text": 8}  # below which such a column is not cut
_HEADING_LINES = 3


def roster(
    cards: Sequence[Card],
    width: int,
    *,
    controls: bool = True,
    only: Container[str] | None = None,
    folded: bool = True,
) -> list[Styled]:
    """In the order given, or `only` some. The arrow shows whose turn it is."""
    if not cards:
        return []
    fallen = [c for c in cards if folded and only is None and c.out and not c.acting]
    heads, rows = _grid(cards, width - 1)
    lines: list[Styled] = [(head, "dim") for head in heads if len(fallen) < len(cards)]
    for card, row in zip(cards, rows, strict=True):
        if card not in fallen and (only is None or card.name in only):
            line = f"{'▶' if card.acting else ' '} {row}"
            line += _states(card, max(width - 1 - columns(line), _FOR_CONDITIONS // 2))
            lines.append((line.rstrip(), "dim" if card.out else "bold" if card.acting else ""))
    footers = [(_("Out:"), ", ".join(card.label for card in fallen))]
    if controls and only is None:
        footers.append((_("Automatic:"), _who(cards, lambda card: card.automatic)))
        footers.append((_("Real dice:"), _who(cards, lambda card: card.typed)))
    for head, names in footers:
        lines += [(line, "dim") for line in wrapped(names, max(width - 1, 30), f"  {head} ")]
    return lines


def _who(cards: Sequence[Card], test: Callable[[Card], bool]) -> str:
    """A whole side goes by its name."""
    if all(map(test, cards)):
        return _("everybody")
    mixed = {card.side for card in cards if not test(card)}
    names = (card.label if card.side in mixed else card.side_label for card in cards if test(card))
    return ", ".join(dict.fromkeys(names))


def _grid(cards: Sequence[Card], width: int) -> tuple[list[str], list[str]]:
    """Headings and rows. A few figures go beside their labels, and more go under them."""
    room, figures = width - _MARGIN - _FOR_CONDITIONS, cards[0].figures
    rows = [[c.label, c.side_label, *map(figure_text, c.figures), *_place(c)] for c in cards]
    if len(figures) < 4 and sum(sizes := _sizes(rows)) + 2 * len(sizes) <= room:
        return [], [_row(row, sizes, 2) for row in rows]
    rows = [[c.label, c.side_label, *map(amount, c.figures), *_place(c)] for c in cards]
    labels = ["", "", *(figure.label for figure in figures), ""][: len(rows[0])]
    kinds = ["name", "side", *("" if one.kind == "number" else "text" for one in figures), ""]
    sizes = [max(size, 2) for size in _sizes(rows)]
    while sum(sizes) + len(sizes) > room:
        spare = [size - _LEAST.get(kind, size) for size, kind in zip(sizes, kinds, strict=False)]
        if max(spare) <= 0:
            break
        sizes[spare.index(max(spare))] -= 1
    gap = 2 if sum(sizes) + 2 * len(sizes) <= room else 1
    while sum(sizes) + gap * len(sizes) < room and (
        narrow := [n for n, label in enumerate(labels) if sizes[n] < columns(label)]
    ):
        sizes[min(narrow, key=sizes.__getitem__)] += 1
    starts = [_MARGIN + sum(sizes[:n]) + gap * n for n in range(len(sizes))]
    headings = [(start, label) for start, label in zip(starts, labels, strict=True) if label]
    return _staggered(headings, width), [_row(row, sizes, gap) for row in rows]


def _staggered(headings: list[tuple[int, str]], width: int) -> list[str]:
    """Each starts over its column. They take turns on as few lines as let them be read."""
    for count in range(1, _HEADING_LINES + 1):
        ends = [start - 1 for start, _label in headings[count:]] + [width] * count
        rooms = [end - start for (start, _label), end in zip(headings, ends, strict=False)]
        if all(columns(one[1]) <= room for one, room in zip(headings, rooms, strict=True)):
            break
    lines = [""] * count
    for n, ((start, label), room) in enumerate(zip(headings, rooms, strict=True)):
        for line in range(n % count, count):  # a stroke leads down to its column, where it can
            text = shortened(label, max(room, 2)) if line == n % count else "|"
            if columns(lines[line]) < start:
                lines[line] = padded(lines[line], start) + text
    return [line for line in lines if line]


def _sizes(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(columns, column)) for column in zip(*rows, strict=False)]


def _row(cells: Sequence[str], sizes: Sequence[int], gap: int) -> str:
    return "".join(padded(_cut(c, size), size + gap) for c, size in zip(cells, sizes, strict=False))


def _cut(text: str, size: int) -> str:
    """A last number or letter stays, since it is what tells one mook from the next."""
    text = " ".join(text.split())
    if columns(text) > size and (mark := re.search(r"[ _](\d{1,3}|\(?\w\)?)$", text)):
        return shortened(text[: mark.start()], max(size - columns(mark[1]), 2)) + mark[1]
    return shortened(text, size)


def _place(card: Card) -> list[str]:
    return ["@{:g},{:g}".format(*(round(n, 1) for n in card.position))] if card.position else []


def _states(card: Card, room: int) -> str:
    """In full if there is room. Else without bookkeeping and timers, and then cut short."""
    flags = [_("OUT")] * card.out + ["*"] * bool(card.notes)
    states = (*card.conditions, *(HeldCondition(text, text, text) for text in card.remarks))
    ways = (" ".join([*flags, *texts]) for texts in _wordings(states, room))
    return shortened(next((way for way in ways if columns(way) <= room), " ".join(flags)), room)


def _wordings(conditions: Sequence[HeldCondition], room: int) -> Iterator[list[str]]:
    yield [f"[{one.text}]" for one in conditions]
    told = [one for one in conditions if not one.quiet]
    left = ["" if one.left is None else f" {round(one.left, 1):g}" for one in told]
    yield [f"[{one.label}{end}]" for one, end in zip(told, left, strict=True)]
    for size in range(room, 4, -1):
        yield [",".join(shortened(one.label, size) for one in told)]
    for count in range(len(told) - 1, -1, -1):
        yield [
            ",".join([*(shortened(one.label, 5) for one in told[:count]), f"+{len(told) - count}"])
        ]
