"""Rows of a spreadsheet as entries of a catalog."""

from itertools import count

from ...base.language import _
from ...base.names import name_of
from ...base.problems import short, suggest
from ...model.types import TEXT, UNKNOWN, RecordType, Type
from ...syntax.formula.parser import number_of
from ..edits.naming import name_from
from .cells import text_at, value_of
from .columns import NAME, Column, column_of
from .grid import Grid
from .layouts import Cell, Content, Edit, Layout, body, is_remark, taken_for

_NAME = Column((), (), TEXT)
_TOTALS = ("total", "totals", "totaux", "grand_total", "total_general", "average", "moyenne")


class Entries(Layout):
    def column(self, heading: str) -> Column | None:
        if name_of(heading) in NAME:
            return _NAME
        return column_of(self.rules, RecordType(self.name), heading)

    def keys(self) -> dict[str, Column]:
        return {_("name"): _NAME}

    def hint(self, heading: str) -> str:
        rules, sheet = self.rules, self.rules.sheets[self.name]
        path = f"sheets.{self.name}"
        inner = (
            f"{field} {part}"
            for field, type in sheet.fields.items()
            if type and type.kind == "record" and type.name != self.name
            for part in rules.sheets[type.name].order
        )
        otherwise = _("To see the fields, run: rulewright show RULES {path}", path=path)
        known = [*sheet.order, *map(name_of, inner)]
        return suggest(name_of(heading), known, otherwise, rules.labels_under(path))

    def edits(self, grid: Grid, keys: list[int], columns: dict[int, Column]) -> list[Edit]:
        at, texts = keys[0], dict[int, str]()
        columns = self._with_maximums(grid, columns)
        for row in body(grid):
            text = text_at(grid, row, at)
            if (not text or text != name_from(text, self.name)) and is_remark(grid, row):
                continue
            if text != name_from(text, self.name) in _TOTALS and row == max(grid.rows):
                message = _("this row is left out, since it sums up the others")
                grid.warning(row, at, "odd-row", message, _("If it is an entry, rename it."))
            elif name_from(text, self.name):
                texts[row] = text
            elif text or not grid.cell(row, at):
                grid.error(row, at, "bad-cell", _("this row has no name"), _("Give it one."))
        edits, known = [], self.rules.catalog.get(self.name, {})
        has_labels = any(column.path == ("label",) for column in columns.values())
        names = {row: self._name(text, has_labels) for row, text in texts.items()}
        for row, name in self._distinct(grid, at, names).items():
            fields: dict[str | int, Content] = {}
            if texts[row] != name:
                fields["label"] = {"": Cell(texts[row], at)}
            for place, column in columns.items():
                if column.type != UNKNOWN and (text := text_at(grid, row, place, column.type)):
                    has_unit = column.unit and number_of(text) is not None
                    text = f"{text} {column.unit}" if has_unit else text
                    _put(fields, column, Cell(value_of(text, column.type), place))
            content = self._whole(grid, row, RecordType(self.name), fields)
            verb = "change" if name in known else "add"
            edits.append(Edit(verb, f"{self.path}.{name}", content, row, at))
        return edits

    def _with_maximums(self, grid: Grid, columns: dict[int, Column]) -> dict[int, Column]:
        """Where no column gives their maximum, "Hit points" are how many it can have."""
        found, fields = dict(columns), {column.path[0] for column in columns.values()}
        for place, column in columns.items():
            most = self.rules.filled_to(self.name, str(column.path[0]))
            if most and most not in fields and len(column.path) == 1:
                found[place] = column._replace(path=(most,), keys=(most,))
                taken_for(grid, place, most)
        return found

    def _name(self, text: str, has_labels: bool) -> str:
        """People know an entry by its label, unless another column gives the labels."""
        name, labelled = name_from(text, self.name), self.rules.other_names.meant(self.path, text)
        is_plain = has_labels or name in self.rules.catalog.get(self.name, ())
        return labelled[0] if len(labelled) == 1 and not is_plain else name

    def _distinct(self, grid: Grid, at: int, names: dict[int, str]) -> dict[int, str]:
        """By row. A repeat gets a number, which makes it no other row's name nor the game's."""
        taken, first = {*names.values(), *self.rules.catalog.get(self.name, ())}, dict[str, int]()
        for row, name in names.items():
            if first.setdefault(name, row) != row:
                names[row] = next(f"{name}_{n}" for n in count(2) if f"{name}_{n}" not in taken)
                taken.add(names[row])
                message = _("row {row} is called {name} too, so this one is {other}")
                message = message.format(row=first[name], name=name, other=names[row])
                grid.warning(row, at, "odd-row", message, _("Rename or remove one of the two."))
        return names

    def _whole(self, grid: Grid, row: int, type: Type, content: Content) -> Content:
        """Settles a cell for a whole value, where other cells give parts of it."""
        if isinstance(content, Cell):
            return content
        whole = content.pop("", None)
        if isinstance(whole, Cell) and not content:
            return whole
        if isinstance(whole, Cell) and type.kind == "record":
            # Beside its damage, "Bite" under "Weapon" is no entry of the catalog, but a label.
            text, owner = str(whole.value), f"catalog.{type.name}"
            is_entry = name_of(text) in self.rules.catalog.get(type.name, ())
            is_entry = is_entry or bool(self.rules.other_names.meant(owner, text))
            content = {"like" if is_entry or "label" in content else "label": whole, **content}
        elif isinstance(whole, Cell):
            message = _("other cells of this row give parts of {value}", value=short(str(whole[0])))
            hint = _("Fill in either this cell or the others.")
            grid.error(row, whole.column, "bad-cell", message, hint)
        return {
            key: self._whole(grid, row, self._type(type, key), part)
            for key, part in content.items()
        }

    def _type(self, type: Type, key: str | int) -> Type:
        column = column_of(self.rules, type, str(key)) if type.kind == "record" else None
        return column.type if column else type.of


def _put(fields: dict[str | int, Content], column: Column, cell: Cell) -> None:
    """Every cell goes under the key "", since other columns may give parts of its value."""
    for key in (*column.path[:-1], column.keys[-1]):
        inner = fields.setdefault(key, {})
        assert isinstance(inner, dict)
        fields = inner
    fields[""] = cell
