"""Checks a table: its keys, its cells, and that its rows neither overlap nor leave a gap."""

import re
from dataclasses import replace
from math import inf

from ...base.edition import is_format_1
from ...base.language import _, language
from ...base.names import FLAGS, fold
from ...base.problems import Problem, Span
from ...model.expressions import Blank, Const, Expr, Where
from ...model.rules import Effects, Input, Row, Table
from ...model.types import FLAG, NUMBER, TEXT, UNKNOWN, RowType, Shape, settled
from ...syntax.keys import Range, range_of, range_text
from ...syntax.tree import Broken, Entry, Map, Node, Scalar, entries_of
from ..context import Context
from ..faces import flowing, type_at
from ..fitting import common, not_in_list
from ..formulas.name_lookup import refer_to_word
from ..inputs import declared, inputs
from ..plain_keys import keys_of
from ..scope import Scope
from ..translated_cells import with_translation
from ..written_values import loose, value
from .callables import is_prose
from .grown_tables import around_the_users, blank_row, unforeseen_words


def table(context: Context, path: str, entry: Entry) -> Table:
    keys, scope = keys_of(entry.value, "rows"), Scope()
    given = inputs(context, scope, path, keys.get("inputs"))
    columns: Shape = {}
    for name, column in entries_of(keys.get("columns")).items():
        context.is_good_name(name, column.key)
        context.describe(f"{path}.columns.{name}", column.value)
        written = declared(context, keys_of(column.value, "type").get("type"))
        columns[name] = type_at(context, (path, name), written)
    checker = _Rows(context, scope, columns, Where.all_of(entry.key))
    rows = checker.rows(f"{path}.rows", keys.get("rows"), given) if given else ()
    type = UNKNOWN
    if columns:
        context.rules.shapes[path], type = columns, RowType(path)
    elif checker.cells:
        cells = [only for (only,) in checker.cells]
        type, fitted = common(context, cells)
        type = type_at(context, (path, ""), type)
        fitted = [flowing(context, cell, (path, "")) for cell in fitted]
        blank = {checker.blanks[0]: replace(checker.blanks[0], type=type)}
        rows = _refilled(rows, dict(zip(cells, fitted, strict=True)) | blank)
    if not rows and all(isinstance(keys.get(key), Map) for key in ("inputs", "rows")):
        message = _("a table needs at least one input and one row")
        context.error(entry.key.span, "table-empty", message, _("Add them, or remove the table."))
    return Table(path, entry.key.span, given, type, rows, dict.fromkeys(columns, Effects()))


def _refilled(rows: tuple[Row, ...], fitted: dict[Expr, Expr]) -> tuple[Row, ...]:
    return tuple(
        replace(row, rows=_refilled(row.rows, fitted), cells=tuple(fitted[c] for c in row.cells))
        for row in rows
    )


class _Rows:
    def __init__(self, context: Context, scope: Scope, columns: Shape, at: Where) -> None:
        self.context, self.scope, self.columns = context, scope, columns
        self.cells: list[tuple[Expr, ...]] = []
        self.blanks: tuple[Expr, ...] = tuple(
            Blank(t, at, ()) for t in columns.values() or [UNKNOWN]
        )

    def rows(self, path: str, node: Node | None, given: tuple[Input, ...]) -> tuple[Row, ...]:
        if node is not None and not isinstance(node, Map | Broken):
            message = _("rows for the input {name} are needed here", name=given[0].name)
            hint = _("Nest the rows one level for each input.")
            self.context.error(node.span, "wrong-type", message, hint)
        found, sound = [], True
        for name, entry in entries_of(node).items():
            key, inner = self._key(name, entry.key, given[0]), f"{path}.{name}"
            sound = sound and key is not None
            if given[1:]:
                row = Row(inner, key or False, self.rows(inner, entry.value, given[1:]), ())
            else:
                self.cells.append(self._row(inner, entry.value))
                row = Row(inner, key or False, (), self.cells[-1])
            found.append((row, entry.key.span))
        found = around_the_users(self.context, found)
        ranges = [(row.key, span) for row, span in found if isinstance(row.key, tuple)]
        _check_ranges(self.context, ranges, sound and self.context.complete)
        type = given[0].type
        missing = [word for word in type.words if word not in entries_of(node)]
        blank = (
            unforeseen_words(self.context, path, node.span, type, missing) if node and found else []
        )
        self._warn_of_new_words(path, node, given[0], [w for w in missing if w not in blank])
        more = (blank_row(f"{path}.{word}", word, given[1:], self.blanks) for word in blank)
        return (*(row for row, _span in found), *more)

    def _warn_of_new_words(
        self, path: str, node: Node | None, input: Input, missing: list[str]
    ) -> None:
        """A table that had a row for every word, until a house rule added one."""
        added = [self.context.added_words.get((input.type.name, word)) for word in missing]
        for word, span in zip(missing, added, strict=True) if all(added) else ():
            if span and node and span.source.layer > node.span.source.layer:
                name = path.split(".")[1]
                message = _("the table {name} has no row for {value}", name=name, value=word)
                hint = _("Under add, give it one: {path}.", path=f"{path}.{word}")
                self.context.problems.warning(span, "no-row", message, hint)

    def _key(self, name: str, key: Scalar, input: Input) -> Range | str | bool | None:
        type, at = settled(input.type), Where.all_of(key)
        if type == NUMBER:
            bounds = range_of(key.text)
            if bounds and _ends(bounds)[0] <= _ends(bounds)[1]:
                return bounds
            hint = _("Write 6, 1-10, -3 to -1, 86+ or up to 0, the lower number first.")
            if bounds and bounds[1] == 0 and key.text.endswith("00"):
                hint = _("Write 100 for 00.")
        elif type.kind == "word":
            refer_to_word(self.context, name, at, type)
            if name not in type.words:
                not_in_list(self.context, at, name, type)
            return name
        elif type == FLAG:
            if name in FLAGS:
                return FLAGS[name]
            hint = _("Write yes or no.")
        elif type == TEXT:
            return fold(key.text)
        elif type == UNKNOWN:
            return None
        else:
            hint = _("A table looks up numbers, words or flags.")
        names = {"key": key.text, "name": input.name, "type": type.described()}
        message = _('"{key}" is no row for {name}, which is {type}', **names)
        self.context.error(at, "table-key", message, hint)
        return None

    def _row(self, path: str, node: Node) -> tuple[Expr, ...]:
        context, at = self.context, Where.around(node.span)
        if not self.columns:
            return (self._only_cell(node),)
        if not isinstance(node, Map | Broken) and getattr(node, "text", True):
            example = ", ".join(f"{name}: …" for name in self.columns)
            message = _("this table has columns, so a row names its cells")
            context.error(at, "wrong-type", message, _("Write {call}.", call=f"{{{example}}}"))
        cells = {name: Blank(type, at, ()) for name, type in self.columns.items()}
        written: dict[str, Expr] = {}
        for name, entry in entries_of(node).items():
            if name in self.columns:
                table = ".".join(path.split(".")[:2])
                context.refer(entry.key, f"{table}.columns.{name}")
                cell = self._cell(f"{path}.{name}", entry.value, cells[name])
                written[name] = flowing(context, cell, (table, name))
            elif name not in ("label", "note"):
                message = _('this table has no column "{name}"', name=entry.key.text)
                key = Where.all_of(entry.key)
                context.unknown(key, name, self.columns, "unknown-field", message)
        return tuple(written.get(name, blank) for name, blank in cells.items())

    def _only_cell(self, node: Node) -> Expr:
        if not (isinstance(node, Scalar) and " " in node.text and is_prose(self.context, node)) or (
            fold(node.text.split()[0]) in self.scope.variables
        ):
            return loose(self.context, self.scope, node)
        hint = _("To hold a text, give the table columns, one of them of type text.")
        message = _("this cell is not a formula")
        return self.context.wrong(Where.all_of(node), "syntax", message, hint)

    def _cell(self, path: str, node: Node, blank: Blank) -> Expr:
        context, scope = self.context, self.scope.replacing(blank)
        if blank.type != TEXT or not isinstance(node, Scalar):
            from_file = blank.type.kind in ("list", "by", "record")
            return value(context, scope, node, blank.type, from_file)
        translation = context.translated(path, "label", node).get(language())
        if translation is None or is_format_1():
            return self._text_cell(translation or node, blank)
        original, shown = self._text_cell(node, blank), self._text_cell(translation, blank)
        return with_translation(context.rules, original, shown)

    def _text_cell(self, node: Scalar, blank: Blank) -> Expr:
        """It is a formula if it reads as one that gives a text, and is plain otherwise."""
        context, scope = self.context, self.scope.replacing(blank)
        with context.on_trial() as problems, context.references_on_trial() as references:
            formula = loose(context, scope, node) if re.search(r'["(.]|^\w+$', node.text) else blank
        sound = formula is not blank and formula.type == TEXT and not problems.errors
        if sound:
            context.references.extend(tuple(references))
            return formula
        return Const(TEXT, Where.all_of(node), (), node.text.strip())


def _ends(bounds: Range) -> tuple[float, float]:
    low, high = bounds
    return -inf if low is None else low, inf if high is None else high


def _check_ranges(context: Context, ranges: list[tuple[Range, Span]], gaps: bool) -> None:
    ranges.sort(key=lambda row: _ends(row[0]))
    if not ranges:
        return
    reach, reach_span = ranges[0]
    for bounds, span in ranges[1:]:
        (low, high), top = _ends(bounds), _ends(reach)[1]
        other, at = sorted((reach_span, span), key=lambda place: place.source.layer)
        related = ((other, _("The other row is here.")),)
        names = {"one": range_text(*reach), "other": range_text(*bounds)}
        if low <= top:
            both = range_text(bounds[0], reach[1] if top < high else bounds[1])
            message = _("the rows {one} and {other} both cover {numbers}", numbers=both, **names)
            hint = _("Change one of them, so that each number has one row.")
            context.problems.add(Problem(at, "table-overlap", message, hint, related=related))
        elif low > top + 1 and gaps:
            gap = range_text(int(top) + 1, int(low) - 1)
            message = _("no row covers {numbers}, between {one} and {other}", numbers=gap, **names)
            hint = _("Widen one of the two rows, or add a row for {numbers}.", numbers=gap)
            context.problems.add(Problem(at, "table-gap", message, hint, related=related))
        if high > top:
            reach, reach_span = bounds, span
