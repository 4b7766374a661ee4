"""The game master's screen: actions, modifiers and tables, as tightly as two sheets need."""

import re
from collections.abc import Iterator
from itertools import groupby
from math import ceil

from ...base.language import _
from ...game.game import Game
from ...model import expressions as ex
from ...model import rules as model
from .parts import RUN, Chapter, Entry, Line, capital, length, name, plain, sentence
from .spoken.formulas import Spoken
from .spoken.steps import SpokenSteps
from .tables import in_order, signed, table
from .tactics import tactics
from .written import bare, is_operation

_SIZES = (10, 9.5, 9, 8.5, 8, 7.5, 7, 6.75, 6.5)  # of type, in points
_WHOLE_NOTES = 6.75  # below this size, an action keeps only the first sentence of its note
# Four columns, in points: as narrow as on A4 and as short as on Letter, less what breaks waste.
_WIDTH, _HEIGHT = 268, 4 * 705
_LONGEST = 80  # of a condition that is given beside a label
_MOST_COSTS, _MOST_ACROSS = 2, 7


def screen(game: Game, characters: bool = False) -> tuple[list[Chapter], float]:
    """With the largest type that should fit. If none does, it takes more sheets."""
    words, steering = Spoken(game, characters), tactics(game.rules)
    for rule in game.rules.rules.values():
        words.meet(rule)
    modifiers = [_modifier(words, rule) for rule in in_order(game, "modifiers", model.Modifier)]
    tables = [
        _table(words, rule)
        for rule in in_order(game, "tables", model.Table)
        if rule.path not in steering and not _moves_on_the_map(game.rules, rule)
    ]

    def chapters(whole: bool) -> list[Chapter]:
        found = (
            ("actions", _("Actions"), [_actions(words, whole)]),
            ("modifiers", _("Modifiers"), modifiers),
            ("tables", _("Tables"), tables),
        )
        full = (Chapter(path, title, [e for e in some if e.lines]) for path, title, some in found)
        return [chapter for chapter in full if chapter.entries]

    long, short = chapters(True), chapters(False)
    tries = [(long, size) for size in _SIZES if size >= _WHOLE_NOTES]
    tries += [(short, size) for size in _SIZES if size <= _WHOLE_NOTES + 0.25]
    return next((one for one in tries if height(*one) <= _HEIGHT), (long, 8))


def height(chapters: list[Chapter], size: float) -> float:
    """In points, as the template sets them. A page has no script with which to measure itself."""
    across = _WIDTH / (size * 0.47)
    lines = 3.0 * (len(chapters) + 1)
    for entry in (entry for chapter in chapters for entry in chapter.entries):
        lines += 1.7 * bool(entry.title) + ceil(length(entry.note) / across) + 1.2 * any(entry.head)
        rows = [line.cells for line in entry.lines if len(line.cells) == len(entry.head)]
        widths = [max(map(length, column)) + 1.5 for column in zip(*rows, strict=True)]
        widest = widths.index(max(widths))
        room = max(across - sum(widths) + widths[widest], across / 3)
        for line in entry.lines:
            text = length(line.cells[widest]) if line.cells in rows else 1
            lines += max(1, ceil((text + length(line.note)) / room * 1.04)) + 0.14
    return lines * size * 1.15


def _actions(words: Spoken, whole: bool) -> Entry:
    """The commonest costs get a column each."""
    actions = words.rules.actions
    spent = [cost.name for action in actions for cost in action.cost]
    common = sorted(dict.fromkeys(spent), key=spent.count, reverse=True)[:_MOST_COSTS]
    common = [field for field in common if spent.count(field) > 1]
    lines = []
    for action in actions:
        costs = {cost.name: words.figure(cost.value) or _("varies") for cost in action.cost}
        note = words.note(action.path) or _deeds(words, action)
        note = note if whole else re.split(r"(?<=[.!?]) (?=[^\W\d_a-z])", note)[0]
        for field in (field for field in costs if field not in common):
            label = words.field("character", field)
            note += " " + sentence(_("{name}: {text}", name=label, text=costs[field]))
        cells = [_title(words, action.path), *(costs.get(field, "") for field in common)]
        lines.append(Line(cells, action.path, note))
    head = ["", *(capital(words.field("character", field)) for field in common)]
    return Entry(note=_("The figures are costs.") if common else "", head=head, lines=lines)


def _deeds(words: Spoken, action: model.Action) -> str:
    """For an action whose author wrote no note."""
    steps = [item.text for item in SpokenSteps(words).told(action.steps, action)]
    return " ".join([*steps[:3], "…"] if steps[3:] else steps)


def _title(words: Spoken, path: str) -> str:
    return capital(plain(words.rules.label(path)))


def _modifier(words: Spoken, rule: model.Modifier) -> Entry:
    words.labels[rule.values] = _("the modifiers")
    lines = []
    for row in (row for row in rule.rows if not ex.is_never(row.when)):
        value, note = signed(words.of(row.value), rule), words.note(row.path)
        is_labelled = row.path in words.rules.labels
        test = _unsaid(words, row) if is_labelled else words.of(row.when) if row.when else ""
        if not words.figure(row.value):  # too long for the column of figures
            is_said = capital(value) == name(_title(words, row.path))
            said = "" if is_said or (note and length(value) > _LONGEST / 2) else value
            value = "" if said else _("varies")
            test = _("{name}, when {test}", name=said, test=test) if said and test else said or test
        elif test:
            test = _("when {test}", test=test)
        note = f"{sentence(test) if test else ''} {note}".strip()
        lines.append(Line([_title(words, row.path), value], note=note))
    note, total = words.note(rule.path), bare(rule.total)
    if not (isinstance(total, ex.Builtin) and total.name == "sum"):
        note = f"{sentence(words.of(rule.total))} {note}".strip()
    return Entry(_title(words, rule.path), rule.path, note, head=["", ""], lines=lines)


def _unsaid(words: Spoken, row: model.ModifierRow) -> str:
    """Of its conditions, those that its label has not said: "shooting", beside "Huge target"."""
    tests = list(_all_of(row.when)) if row.when else []
    said = _stems(name(words.rules.label(row.path)))
    value = "" if words.figure(row.value) else words.of(row.value)
    left = [test for test in tests if said.isdisjoint(_stems(words.of(test)))]
    left = [test for test in left if not (value and value in words.of(test))]
    text = words.tests((test, True) for test in left)
    return text if len(tests) > 1 and length(text) <= _LONGEST else ""


def _all_of(test: ex.Expr) -> Iterator[ex.Expr]:
    if is_operation(test := bare(test), "and"):
        yield from (one for part in test.parts for one in _all_of(part))
    else:
        yield test


def _stems(phrase: str) -> set[str]:
    """How the words begin, in the last name that it has."""
    names = [one for _path, one, _words in RUN.findall(phrase) if one]
    return {word[:4] for word in re.findall(r"\w{3,}", names[-1].lower())} if names else set()


def _moves_on_the_map(rules: model.Ruleset, rule: model.Table) -> bool:
    """A table of offsets is the program's way to do what a hand does with a figure."""
    axes = {field for sheet in rules.sheets.values() for field in sheet.axes.values()}
    return bool(rule.columns) and set(rule.columns) <= axes


def _table(words: Spoken, rule: model.Table) -> Entry:
    entry, keys = table(words, rule), len(rule.inputs)
    entry.path = rule.path
    if len(rule.columns) > 4:
        entry.lines = [Line([*one.cells[:keys], _effects(entry, one, keys)]) for one in entry.lines]
        entry.head = [*entry.head[:keys], _("Result")]
    if keys > 2:
        entry.lines = list(_under_headings(entry.lines, keys - 1))
        entry.head = entry.head[keys - 1 :]
    elif keys == 2 and not rule.columns:
        _cross(entry)
    elif keys == 1 and not rule.columns:
        _gather(entry, rule)
    return entry


def _effects(entry: Entry, line: Line, keys: int) -> str:
    """Many columns, mostly empty, as one text."""
    texts, facts = [], []
    for head, text in zip(entry.head[keys:], line.cells[keys:], strict=True):
        if text.endswith((".", "!")):
            texts.append(text)
        elif text and text != _("no"):
            facts.append(head if text == _("yes") else f"{head} {text}")
    return " ".join([*texts, *([", ".join(facts) + "."] if facts else [])]) or "—"


def _under_headings(lines: list[Line], count: int) -> Iterator[Line]:
    for keys, group in groupby(lines, lambda line: line.cells[:count]):
        yield Line([capital(", ".join(keys))])
        yield from (Line(line.cells[count:]) for line in group)


def _cross(entry: Entry) -> None:
    """With the second input across the top, if every row has the same few."""
    groups = [list(group) for _key, group in groupby(entry.lines, lambda line: line.cells[0])]
    across = {tuple(line.cells[1] for line in group) for group in groups}
    if len(across) == 1 and len(keys := across.pop()) <= _MOST_ACROSS:
        entry.head = [f"{entry.head[0]} / {entry.head[1]}", *keys]
        entry.lines = [Line([g[0].cells[0], *(line.cells[2] for line in g)]) for g in groups]


def _gather(entry: Entry, rule: model.Table) -> None:
    """Many words with few results are listed by result."""
    results = dict.fromkeys(line.cells[1] for line in entry.lines)
    if rule.inputs[0].type.kind == "word" and len(entry.lines) > 3 * len(results):
        lines = entry.lines
        words = (", ".join(one.cells[0] for one in lines if one.cells[1] == r) for r in results)
        entry.lines = [Line(list(pair)) for pair in zip(results, words, strict=True)]
        entry.head.reverse()
