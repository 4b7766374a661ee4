"""Makes a house rule of a spreadsheet, checks it, and places its problems in the spreadsheet."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...base import limits
from ...base.language import _
from ...base.names import name_of
from ...base.problems import Problem, RulesError, Span, UsageError, suggest
from ...game.game import Game
from ...game.load import examine
from ...loading.disk import MAX_BYTES, FileReader
from ...model.rules import Ruleset, Table
from ...model.types import CHARACTER
from ...syntax.yaml.writer import Writer
from ..house_rules import extending
from .columns import column_of
from .entries import Entries
from .grid import Grid
from .layouts import Cell, Content, Edit, Layout
from .reading import grids_in, past, start_of
from .table_rows import TableRows

_ROWS = limits.Limit(2000, lambda: _("rows in a spreadsheet"))
_COLUMNS = limits.Limit(500, lambda: _("columns in a spreadsheet"))
_TEXT = limits.Limit(MAX_BYTES, lambda: _("bytes in the house rule that a spreadsheet makes"))
_WRITER = Writer()

_Place = tuple[int, int]  # a row and a column


@dataclass
class Imported:
    problems: list[Problem]
    text: str | None = None  # of the house rule, unless there is an error
    path: str = ""  # of the catalog or the table
    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    game: Game | None = None  # with the house rule in force


def layout_of(rules: Ruleset, target: str) -> Layout:
    """For `weapon`, `catalog.weapon` or `tables.falls`. A sheet wins over a table of its name."""
    tables = [path for path, rule in rules.rules.items() if isinstance(rule, Table)]
    paths = [*(f"catalog.{sheet}" for sheet in rules.sheets), *tables]
    wanted = name_of(target).replace("sheets.", "catalog.", 1)
    labelled = [f"catalog.{name}" for name in rules.other_names.meant("sheets", target)]
    labelled += [f"tables.{name}" for name in rules.other_names.meant("tables", target)]
    # A sheet may have no label, where the field that holds one has: `arme`.
    held = column_of(rules, CHARACTER, target)
    labelled += [f"catalog.{name}" for name in (held.type.sheets(rules) if held else ())]
    labelled += ["catalog.character"] * (wanted == "personnage")
    for path in (wanted, f"catalog.{wanted}", f"tables.{wanted}", *labelled):
        if path in paths:
            return (TableRows if path in tables else Entries)(rules, path)
    hint = suggest(wanted, paths if "." in wanted else [p.partition(".")[2] for p in paths])
    message = _('There is no sheet or table called "{name}".', name=target)
    raise UsageError(f"{message} {hint}")


def imported(
    game: Game,
    data: bytes,
    name: str,
    target: str,
    file: Path,
    worksheet: str | None = None,
    reader: Callable[[dict[str, str]], FileReader] | None = None,
) -> Imported:
    """`name` is the spreadsheet's, for messages. The text is fit to be saved as `file`.

    With a `reader`, it is checked on top of all the game's house rules, and not on its own.
    """
    layout = layout_of(game.rules, target)
    try:
        grid = _chosen(grids_in(data, name), layout, name, worksheet)
        edits = layout.read(grid)
        lines = [*_head(game, file), *_verbs(edits)]
        text = "".join(f"{line}\n" for line, _place in lines)
        if len(text.encode()) > _TEXT.most:
            raise past(_TEXT, name)
    except RulesError as error:
        return Imported([*error.problems])
    result = Imported([], path=layout.path)
    for edit in edits:
        names = result.added if edit.verb == "add" else result.replaced
        names.append(edit.path.removeprefix(f"{layout.path}.").removeprefix("rows."))
    if first := next((edit for edit in edits if edit.verb != "add"), None):
        message = _("the game's own are replaced: {names}", names=", ".join(result.replaced))
        hint = _("To keep one of the game's, rename its row or remove it.")
        grid.warning(first.row, first.column, "replaced-entry", message, hint)
    if not (edits or grid.problems):
        message = _("there is no row under these headings")
        grid.warning(grid.header, 0, "odd-row", message, _("Fill in a row for each entry."))
    id = FileReader().locate(str(file))
    files = (reader or FileReader)({source.id: source.text for source in game.sources} | {id: text})
    named = (game.target, (*game.house_rules, str(file))) if reader else (str(file), ())
    result.game, problems = examine(*named, files)
    found = [*grid.problems, *_placed(problems, game, grid, id, [place for _line, place in lines])]
    result.problems = sorted(found, key=lambda p: (p.span.source is not grid.source, p.span.start))
    result.text = None if any(problem.severity == "error" for problem in found) else text
    return result


def worksheets(data: bytes, name: str) -> list[str]:
    try:
        return [grid.title for grid in grids_in(data, name) if grid.title and grid.rows]
    except RulesError:  # which the import tells
        return []


def _chosen(grids: list[Grid], layout: Layout, name: str, worksheet: str | None) -> Grid:
    """The worksheet, or the separator, that gives the most headings that mean something."""
    titles = [grid.title for grid in grids if grid.title]
    if worksheet is not None:
        grids = [grid for grid in grids if grid.title and name_of(grid.title) == name_of(worksheet)]
        if not grids:
            message = _('{file} has no worksheet called "{name}".', file=name, name=worksheet)
            raise UsageError(f"{message} {suggest(worksheet, titles)}".strip())
    scored = [(*layout.header(grid), grid) for grid in grids]
    known, row, grid = max(scored, key=lambda one: one[0], default=(0, 0, Grid(name)))
    if not known:
        message = _("no row holds headings for {name}", name=layout.name)
        headings = ", ".join(layout.keys())
        hint = _("Start with a row of headings, such as {names}.", names=headings)
        hint = f"{hint} {layout.hint('')}"
        raise RulesError([Problem(start_of(name), "bad-spreadsheet", message, hint)])
    grid.header = row
    if sum(number > row for number in grid.rows) > _ROWS.most:
        raise past(_ROWS, name)
    if any(any(cells[_COLUMNS.most :]) for cells in grid.rows.values()):
        raise past(_COLUMNS, name)
    if others := [one.title for one in grids if one.title and one.rows and one is not grid]:
        message = _("only the worksheet {name} is read, and not {others}")
        message = message.format(name=grid.title, others=", ".join(others))
        hint = _("Name the one that you want with --worksheet.")
        grid.problems.append(
            Problem(grid.span(row, 0), "other-worksheets", message, hint, "warning")
        )
    return grid


def _head(game: Game, file: Path) -> Iterator[tuple[str, _Place | None]]:
    title = " ".join(file.stem.replace("-", " ").replace("_", " ").split()) or _("My house rule")
    extends = extending(game, file.resolve().parent)
    for line in _WRITER.block({"house_rule": title[0].upper() + title[1:], "extends": extends}):
        yield line, None


def _verbs(edits: list[Edit]) -> Iterator[tuple[str, _Place | None]]:
    """Each line, with the cell that it comes from."""
    for verb in ("remove", "add", "change"):
        for count, edit in enumerate(edit for edit in edits if edit.verb == verb):
            yield from () if count else (("", None), (f"{verb}:", None))
            if edit.content is None:
                yield f"  - {_WRITER.scalar(edit.path)}", (edit.row, edit.column)
                continue
            yield from [("", None)] * bool(count and edit.path.startswith("catalog"))
            for line, column in _lines(f"{_WRITER.key(edit.path)}:", edit.content, edit.column):
                yield f"  {line}", (edit.row, column)


def _lines(head: str, content: Content, column: int) -> Iterator[tuple[str, int]]:
    """A value after its key or its dash. No line has two cells."""
    if isinstance(content, Cell):
        [line] = _WRITER.block({"key": content.value})
        is_item = head == "-"
        value = f" {_WRITER.flow(content.value)}" if is_item else line.removeprefix("key:")
        yield head + value, content.column
        return
    is_list = all(isinstance(key, int) for key in content)
    lines = [
        line
        for key in (sorted(content) if is_list else content)
        for line in _lines("-" if is_list else f"{_WRITER.key(str(key))}:", content[key], column)
    ]
    if head == "-":
        yield f"- {lines[0][0]}", lines.pop(0)[1]
    else:
        is_inner = lines and "." not in head
        yield head + ("" if lines else " {}"), lines[0][1] if is_inner else column
    yield from ((f"  {line}", place) for line, place in lines)


def _placed(
    problems: list[Problem], game: Game, grid: Grid, id: str, places: list[_Place | None]
) -> Iterator[Problem]:
    known = {(problem.span.source.id, problem.span.start) for problem in game.warnings}

    def place_of(span: Span) -> _Place | None:
        return places[min(span.line, len(places)) - 1] if span.source.id == id else None

    for problem in problems:
        spans = (problem.span, *(span for span, _remark in problem.related))
        related = tuple(
            (grid.span(*at) if (at := place_of(span)) else span, remark)
            for span, remark in problem.related
        )
        if problem.code == "repeated-key":  # its message speaks of the house rule's lines
            message, hint = _("another cell gives this too"), _("Empty or change one of the two.")
            problem = replace(problem, message=message, hint=hint)
        if problem.code == "dice-not-allowed":
            hint = _("Write the average here. An encounter can roll it, beside like: NAME.")
            problem = replace(problem, hint=hint)
        if place := next(filter(None, map(place_of, spans)), None):
            yield grid.placed(replace(problem, related=related), *place)
        elif (problem.span.source.id, problem.span.start) not in known:
            yield problem
