"""A party's text on its way to the state at the table. It is read again after each change."""

from collections.abc import Iterator, Mapping, Sequence

from ...base.language import _
from ...base.problems import Problem, RulesError
from ...checking.context import Context
from ...checking.sections import setups
from ...game.game import Game
from ...loading import parties
from ...loading.parsing import parsing_of
from ...model.expressions import Expr, Roll
from ...model.rules import Setup
from ...model.types import DICE
from ...runtime.machine import Machine
from ...runtime.suppliers import Supplier
from ...syntax.tree import Entry, Map, Node, Seq, entries_of, text_of
from ...syntax.yaml.writer import Styled, Value
from ..records import Records
from ..splicing import WRITER, CannotEdit, Document, as_value
from .edits import Edits, count_in
from .portraits import Painter, Portrait

_MOST_EDITS = 2000


def portraits(game: Game, setup: Setup) -> dict[str, Portrait]:
    """Of all that a file names."""
    machine, faults = Machine(game.program, Supplier()), list[Problem]()
    machine.records.faults = faults
    machine.set_up(setup)
    rolled = (part for one in setup.entrants if one.rolled for part in one.rolled.walk())
    rolls = {part.at.scalar.span for part in rolled if isinstance(part, Roll) and part.type != DICE}
    past = {fault.span for fault in faults}

    def is_unsure(part: Expr) -> bool:
        return part.at.scalar.span in rolls or bool(past and part.at.span in past)

    painter = Painter(Records(machine, [], machine.named, placed=False), is_unsure)
    return {key: painter.record(record) for key, record in machine.named.items()}


class Draft:
    def __init__(self, game: Game, id: str, text: str) -> None:
        self._game, self._id = game, id
        self.file = self._first = Document(text)
        self.now = self._read(text)
        self.members = set(self.now)  # as the fight began

    def _read(self, text: str) -> dict[str, Portrait]:
        """Under the rules of the fight, which need no checking again."""
        parsing = parsing_of(self._id, text, self._id, "party")
        parsing.source.layer = self._game.layers[-1].source.layer
        tree, problems, *_rest = parsing.result
        context = Context(self._game.rules, history=self._game.assembly.history)
        setup = setups.encounter(context, parties.alone(tree)) if isinstance(tree, Map) else Setup()
        if errors := [one for one in (*problems, *context.found()) if one.severity == "error"]:
            raise RulesError(errors)
        return portraits(self._game, setup)

    def _take(self, text: str) -> None:
        self.file = self.file.with_its_comments(text)

    def _entries(self) -> dict[str, Entry]:
        top = self.file.top
        groups = [top.get("characters"), *(e.value for e in entries_of(top.get("things")).values())]
        return {name: entry for group in groups for name, entry in entries_of(group).items()}

    def _members(self) -> Iterator[tuple[Entry, list[str]]]:
        for name, entry in self._entries().items():
            numbered = [f"{name}_{n + 1}" for n in range(count_in(entry.value))]
            yield entry, numbered if "count" in entries_of(entry.value) else [name]

    def add(
        self, characters: Mapping[str, Value], things: Mapping[str, Mapping[str, Value]]
    ) -> None:
        for name, fields in characters.items():
            self._take(self.file.extend(self.file.top, "characters", {name: fields}))
        for sheet, named in things.items():
            new = {name: Styled(fields, inline=True) for name, fields in named.items()}
            if entries_of(shared := self.file.top.get("things")):
                self._take(self.file.extend(shared, sheet, new))
            else:
                self._take(self.file.extend(self.file.top, "things", {sheet: new}))

    def part_groups(self, wanted: Mapping[str, Portrait]) -> None:
        """Those whom one `count` makes get an entry each, once they differ."""
        groups = [keys for _entry, keys in self._members() if keys[1:]]
        for keys in groups:
            if any(wanted.get(key) != wanted.get(keys[0]) or key not in wanted for key in keys):
                self._part(keys[0].removesuffix("_1"), len(keys))

    def _part(self, name: str, size: int) -> None:
        """The first keeps the entry as it is written, and the others are copies."""
        for text in self._translations(name):
            texts = {f"characters.{name}_{n}": f"{text} {n}" for n in range(1, size + 1)}
            key, node = self._translation(name)
            longer = Document(self.file.follow(node, texts))
            self._take(longer.remove(longer.under(key.span.start)))
        key, node = self._entries()[name]
        assert isinstance(node, Map)
        label, fields = text_of(node.get("label")), as_value(node.without("count"))
        others = {
            f"{key.text}_{n}": fields | ({"label": f"{label} {n}"} if label else {})
            for n in range(2, size + 1)
        }
        self._take(self.file.follow(node, others))
        if label:
            self._take(self.file.replace(self._field(name, "label"), f"{label} 1"))
        self._take(self.file.remove(self._field(name, "count")))
        text, (_source, start, end) = self.file.text, self._entries()[name].key.span
        self._take(text[:start] + WRITER.key(f"{key.text}_1") + text[end:])

    def _field(self, name: str, key: str) -> Node:
        return entries_of(self._entries()[name].value)[key].value

    def _translations(self, name: str) -> list[str]:
        values = (entry.value for entry in self._translated(name))
        return [text_of(one.get("label") if isinstance(one, Map) else one) for one in values]

    def _translation(self, name: str) -> Entry:
        return next(self._translated(name))

    def _translated(self, name: str) -> Iterator[Entry]:
        for _code, part in entries_of(self.file.top.get("translations")).values():
            texts = entries_of(part.get("texts") if isinstance(part, Map) else None)
            yield from filter(None, [texts.get(f"characters.{name}")])

    def revise(self, table: Records, wanted: Mapping[str, Portrait]) -> None:
        if self.file is not self._first:
            self.now = self._read(self.file.text)
        tried = {self.file.text}
        while differing := [
            (entry.value, self.now[key], wanted[key])
            for entry, keys in self._members()
            for key in keys[:1]
            if key in wanted and self.now[key] != wanted[key]
        ]:
            texts = Edits(self.file, table, self._first, self._id).value(*differing[0])
            if len(tried) > _MOST_EDITS or not any(self._tries(text, tried) for text in texts):
                name = differing[0][2].value.label
                raise CannotEdit(_("{name} can't be written as it stands.", name=name))

    def _tries(self, text: str, tried: set[str]) -> bool:
        try:
            if (file := self.file.with_its_comments(text)).text in tried:
                return False
            tried.add(file.text)
            self.now, self.file = self._read(file.text), file
        except (CannotEdit, RulesError):
            return False
        return True

    def set_aside(self, keys: Sequence[str], why: str) -> None:
        """Their lines become comments, so that nothing of a sheet is lost."""
        members = zip(self._entries(), self._members(), strict=True)
        for name in [name for name, (_entry, made) in members if {*made} & {*keys}]:
            for _text in self._translations(name):
                self.file = Document(self.file.commented(self._translation(name).value))
            self.file = Document(self.file.commented(self._entries()[name].value, why))

    def name_rules(self, references: Sequence[str]) -> str:
        """The text with those house rules after the others."""
        rules = self.file.top.entries["rules"].value
        if isinstance(rules, Seq):
            return self.file.add(rules, len(rules.items), references)
        return self.file.replace(rules, [text_of(rules), *references])
