"""A fight at the table as lines of text, and its log as Markdown."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil

from ..base.language import _, language
from ..runtime.narration import Line, told, working
from ..runtime.working.notes import Note
from ..tracker.cards import remarks
from ..tracker.session import Session
from ..tracker.state import Jotting
from ..tracker.views import Blank, Chances, Figure, Offer
from .charts import figures
from .terminal import Styled, padded, safe
from .terminal import width as columns

_MOST_OUTCOMES = 12
_RARE = 0.001  # outcomes below this, at either end, share a line


def log(notes: Sequence[Note], explain: bool = False) -> list[Line]:
    return working(notes) if explain else told(notes)


def gist(notes: Sequence[Note]) -> list[Note]:
    """The working without its tests and inner formulas, unless dice or a house rule are in them."""
    kept = []
    for note in notes:
        short = replace(note, children=gist(note.children))
        is_husk = note.kind == "step" and note.is_heading and not note.open
        if short.children or note.house_rule or not (is_husk or note.kind in ("when", "formula")):
            kept.append(short)
    return kept


def amount(figure: Figure) -> str:
    return (figure.text or "–") if figure.most is None else f"{figure.text}/{_number(figure.most)}"


def _number(value: float) -> str:
    return f"{round(value, 2):.15g}".replace(".", "," if language() == "fr" else ".")


def scene_figures(session: Session) -> tuple[Figure, ...]:
    """The scene's fields that are marked `shown`."""
    scene = session.game.rules.sheets["scene"]
    with session.veiled() as state:
        shown = [*scene.shown, *remarks(state.machine, state.machine.scene)]
    return tuple(one for one in session.sheet("scene") if one.name in shown) if shown else ()


def scene(shown: Sequence[Figure], width: int) -> list[str]:
    return flowed(f"  {_('Scene')}", [*map(figure_text, shown)], width) if shown else []


def figure_text(figure: Figure) -> str:
    return f"{figure.label} {amount(figure)}"


def jottings(
    session: Session, width: int, about: Container[str] | None = None, last: bool = False
) -> list[str]:
    """The game master's notes with their numbers, or only those on some characters, or the last."""
    return [
        line
        for number, note in enumerate(session.jottings, 1)
        if about is None or any(key in about for key in note.members)
        if not last or number == len(session.jottings)
        for line in wrapped(_jotting(session, note), max(width - 1, 30), f"  * {number}  ")
    ]


def _jotting(session: Session, note: Jotting) -> str:
    labels = {one.name: one.label for one in (*session.groups, *session.names("characters"))}
    return f"{labels.get(note.who, note.who)} — {note.text}" if note.who else note.text


def flowed(head: str, cells: Sequence[str], width: int) -> list[str]:
    """Cells two spaces apart, wrapped whole under the first."""
    lines, margin = [head], columns(head)
    for cell in cells:
        if (used := columns(lines[-1])) > margin and used + 2 + columns(cell.rstrip()) >= width:
            lines.append(" " * margin)
        lines[-1] += f"  {cell}"
    return [line.rstrip() for line in lines if line.strip()]


def numbered(labels: Sequence[str], width: int) -> list[str]:
    cells = [f"{number:>{len(str(len(labels)))}} {label}" for number, label in enumerate(labels, 1)]
    size = max(map(columns, cells), default=0)
    return flowed("", [padded(cell, size) if len(cells) > 4 else cell for cell in cells], width)


def offers(all_offers: Sequence[Offer], width: int) -> list[Styled]:
    """Every action, with why it is not allowed or what it is."""
    size = max((columns(offer.name) for offer in all_offers), default=0)
    lines: list[Styled] = []
    for offer in sorted(all_offers, key=lambda offer: bool(offer.refusal)):
        text = f"  {padded(offer.name, size)}  {offer.label}"
        if offer.refusal:
            lines.append((f"{text} — {offer.refusal}", "dim"))
        else:
            lines.append(text)
            note = wrapped(offer.note, max(width - 1, size + 24), " " * (size + 4))
            lines += [(text, "dim") for text in note]
    return lines


def wrapped(text: str, width: int, head: str = "") -> list[str]:
    from wcwidth import wrap  # large, and the workbench never needs it

    return wrap(safe(text), width, initial_indent=head, subsequent_indent=" " * columns(head))


def choices(blank: Blank) -> str:
    """What may be typed, where that fits in a few words."""
    if blank.several:
        low, high = blank.several
        wanted = _("{low} to {high}", low=max(1, low), high=high) if max(1, low) < high else high
        return _("name {wanted}", wanted=wanted) + ("" if low else f", {_('or none')}")
    if blank.between:
        return _("{low} to {high}", low=blank.between[0], high=blank.between[1])
    return _("yes or no") if blank.kind == "flag" else ""


def sheet(fields: Sequence[Figure], width: int) -> list[str]:
    """In English by the names that formulas use, and otherwise by labels."""
    cells = [f"{one.name if language() == 'en' else one.label}: {amount(one)}" for one in fields]
    in_columns = [padded(cell, ceil((columns(cell) + 2) / 26) * 26 - 2) for cell in cells]
    return flowed("", in_columns, width)


def chances(found: Sequence[Chances], width: int) -> list[Styled]:
    if not found:
        return [_("It changes no key figure. Name a figure after the word of.")]
    lines: list[Styled] = []
    for figure in found:
        facts = [_("now {value}", value=figure.now)] if figure.now else []
        if figure.mean is not None:
            facts.append(_("on average {mean}", mean=figures.figure(figure.mean, 1)))
        if not figure.exact:
            facts.append(_("estimated"))
        lines.append((figure.label + (f" ({'; '.join(facts)})" if facts else ""), "bold"))
        rows = grouped(figure)
        size = max(columns(label) for label, _p in rows)
        for label, p in rows:
            percent = padded(figures.percent(p), len(figures.percent(0.5)) + 1, right=True)
            bar = "█" * round(p * max(10, min(40, width - size - 14)))
            lines.append(f"  {padded(label, size, right=True)}  {percent}  {bar}".rstrip())
    return lines


def grouped(figure: Chances) -> list[tuple[str, float]]:
    """Many numbers are shown as ranges. No change at all keeps its own line."""
    if figure.mean is None or len(figure.outcomes) <= _MOST_OUTCOMES:
        return list(figure.outcomes)
    outcomes = figure.outcomes
    likely = [n for n, (_label, p) in enumerate(outcomes) if p >= _RARE] or [0, len(outcomes) - 1]
    first, last = likely[0], likely[-1] + 1
    starts = {0, last, *range(first, last, -(-(last - first) // _MOST_OUTCOMES))}
    for place, (label, _p) in enumerate(outcomes):
        starts |= {place, place + 1} if label == figure.now else set()
    rows = []
    for start, end in pairwise(sorted(starts | {len(outcomes)})):
        low, high = outcomes[start][0], outcomes[end - 1][0]
        label = low if low == high else _("{low} to {high}", low=low, high=high)
        rows.append((label, sum(p for _label, p in outcomes[start:end])))
    return rows


def markdown(session: Session, explain: bool = False) -> str:
    """The log, then how everybody stands."""
    game = session.game
    titles = ", ".join(layer.title for layer in game.layers[:-1])
    parts = [f"# {_escaped(game.title)}", "", _escaped(_("Rules: {titles}.", titles=titles)), ""]
    depths: list[int] = []
    for line in log(session.notes, explain):
        if line.kind == "round":
            parts += [*([""] if parts[-1] else []), f"## {_escaped(line.text)}", ""]
            depths = []
            continue
        # Markdown takes an item that is indented too far for code.
        depths = [depth for depth in depths if depth < line.depth]
        mark = {"action": "**", "correction": "*"}.get(line.kind, "")
        parts.append(f"{'  ' * len(depths)}- {mark}{_escaped(line.text)}{mark}")
        depths.append(line.depth)
    heading = session.prompt.text if session.outcome else _("How things stand")
    parts += [*([""] if parts[-1] else []), f"## {_escaped(heading)}", ""]
    for card in session.cards:
        facts = [
            *map(figure_text, card.figures),
            *(condition.text for condition in card.conditions),
            *card.remarks,
        ]
        text = f"({card.side_label}): {', '.join(facts + [_('OUT')] * card.out)}"
        parts.append(f"- **{_escaped(card.label)}** {_escaped(text)}")
    if shown := scene_figures(session):
        parts.append(f"- **{_('Scene')}** {_escaped(', '.join(map(figure_text, shown)))}")
    if session.jottings:
        parts += ["", f"## {_('Notes')}", ""]
        parts += [f"- {_escaped(_jotting(session, note))}" for note in session.jottings]
    return "\n".join(parts) + "\n"


def _escaped(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]<>&~|#]", r"\\\g<0>", " ".join(safe(text).split()))
    return re.sub(r"^(\d*)([-+.)])(?= |$)", r"\1\\\2", text)
