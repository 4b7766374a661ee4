"""Writes down the working as traced rules run."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ..language import _
from ..rules import steps as kinds
from ..rules.expressions import Call, Expr, Local, Read, Tally, Text, unbracketed
from ..rules.model import (
    Action,
    Formula,
    Input,
    Modifier,
    ModifierRow,
    Requirement,
    Rule,
    Ruleset,
    Table,
)
from ..rules.steps import Step
from ..rules.types import FLAG, NUMBER, Type
from .dice import Throw
from .display import dice_text, number_text, plain, shown
from .notes import Note
from .program import house_rule_in
from .templates import Template
from .values import MISSING, Dice, Failure, Number, Record

_DEEPEST = 60  # below this, and past _MOST notes, the working is left out rather than fill memory
_MOST = 300_000
_STORY = ("say", "gain", "loss", "out", "action", "round")


class _Frame(NamedTuple):
    rule: Rule | Step | None
    who: Callable[[], Record | None] | None


class Tracer:
    def __init__(self, rules: Ruleset, fallen: Callable[[], list[Record]]) -> None:
        self.rules, self._fallen = rules, fallen
        self.reset()

    def reset(self) -> None:
        self.notes: list[Note] = []
        self.stack: list[Note] = []
        self._frames: list[_Frame] = []
        self._formulas: list[tuple[Template, dict[int, Any]]] = []
        self._last: tuple[str, str | None] = "", None  # the last formula's working and house rule
        self._amount = self._last
        self._down: list[Record] | None = None
        self._count = self._passes = 0

    @property
    def secret(self) -> bool:
        return any(note.secret for note in self.stack)

    def roller(self) -> Record | None:
        for frame in reversed(self._frames):
            with suppress(AttributeError, Failure):  # `who` may read a field of none
                if frame.who and (who := frame.who()):
                    return who
        return None

    def purpose(self) -> str:
        """The action, the step that called this procedure, and the step that rolls."""
        steps = [
            f.rule for f in self._frames if isinstance(f.rule, Step) and f.rule.path != "result"
        ]
        actions = [f.rule for f in self._frames if isinstance(f.rule, Action)]
        callers = [step for step in steps[:-1] if isinstance(step.body, kinds.Do)]
        named = [*actions[-1:], *callers[-1:], *steps[-1:]]
        return ", ".join(dict.fromkeys(self.rules.label(rule.path) for rule in named))

    def add(self, note: Note) -> Note:
        self._count += 1
        if len(self.stack) < _DEEPEST and (self._count < _MOST or not self.stack):
            siblings = self.stack[-1].children if self.stack else self.notes
            siblings.append(note)
        elif self._count == _MOST:
            self.notes.append(Note("say", _("(The rest of the working is too long to keep.)")))
        return note

    def open(self, note: Note, frame: _Frame = _Frame(None, None)) -> Note:  # noqa: B008
        if not self.stack:
            self._count, self._down = 0, None
        if note.kind in ("round", "action"):
            self._roll_call()
        self.stack.append(self.add(note))
        self._frames.append(frame)
        note.open = True
        return note

    def close(self) -> None:
        if self.stack[-1].kind in ("round", "action"):
            self._roll_call()
        note, (rule, _who) = self.stack.pop(), self._frames.pop()
        note.open = False
        siblings = self.stack[-1].children if self.stack else self.notes
        if (
            not siblings
            or siblings[-1] is not note
            or note.kind not in ("step", "pass", "procedure")
        ):
            return
        if note.kind == "procedure":  # the step that called it tells it
            caller_step = self._frames[-1].rule if self._frames else None
            if (
                self.stack
                and self.stack[-1].kind == "step"
                and isinstance(caller_step, Step)
                and isinstance(caller_step.body, kinds.Do)
            ):
                caller = self.stack[-1]
                caller.text = (
                    note.text if caller.path == "result" else f"{caller.text}: {note.text}"
                )
            siblings[-1:] = note.children
        elif note.value is None and all(child.kind == "when" for child in note.children):
            siblings.pop()
        elif (
            note.value is None
            and isinstance(rule, Step)
            and not rule.inner
            and not isinstance(rule.body, kinds.Do)
        ):
            # A step that changes something is told by the change.
            told = [child for child in note.children if child.kind in ("change", "ask", *_STORY)]
            if told:
                told[0].children[:0] = [child for child in note.children if child not in told]
                told[0].house_rule = told[0].house_rule or note.house_rule
                siblings[-1:] = told

    def unwind(self, depth: int) -> None:
        for note in self.stack[depth:]:
            note.open = False
        del self.stack[depth:], self._frames[depth:]

    def _roll_call(self) -> None:
        before, self._down = self._down, self._fallen()
        for character in self._down if before is not None and before != self._down else ():
            if character not in (before or ()):
                self.add(Note("out", _("{name} is out of the fight.", name=character.label)))

    def _shown(self, value: Any, type: Type) -> str:
        return shown(value, type, self.rules, depth=1)

    def begin(self, template: Template) -> None:
        self._formulas.append((template, {}))

    def hole(self, place: int, value: Any) -> Any:
        self._formulas[-1][1][place] = value
        return value

    def filled(self, _begun: None, value: Any) -> Any:
        (formula, pieces, house_rule), holes = self._formulas.pop()
        text = ""
        for place, piece in enumerate(pieces):
            if not isinstance(piece, str):
                piece = self._shown(holes[place], piece.type) if place in holes else piece.at.text
                piece = (
                    f"({piece})"
                    if piece[:1] == "-" and text.rstrip()[-1:] in tuple("+-*/")
                    else piece
                )
            text += piece
        result = self._shown(value, formula.type)
        inner = unbracketed(formula)
        is_setting = isinstance(inner, Call) and inner.path.startswith("settings.")
        if text == result and (isinstance(inner, Read | Local) or is_setting):
            text = inner.at.text
        self._last = result if text.lstrip("+") == result else f"{text} = {result}", house_rule
        return value

    def open_step(self, step: Step, who: Callable[[], Record | None]) -> None:
        changed = step.span.source.house_rule or next(
            (f.at.house_rule for f in step.formulas if f.at.house_rule), None
        )
        name = self.rules.labels.get(step.path, step.name)
        note = self.open(Note("step", name, step.path, None, changed), _Frame(step, who))
        note.secret = getattr(step.body, "secret", False)

    def tested(self, holds: bool, word: str = "when") -> bool:
        text, house_rule = self._last
        text = text.removesuffix(f" = {_('yes')}") if holds else text
        self.add(Note("when", f"{word} {text}", value=holds, house_rule=house_rule))
        return holds

    def worked(self, step: Step, value: Any) -> None:
        note = self.stack[-1]
        body = step.body
        if isinstance(body, kinds.Work) and step.say and body.value.at.span == step.span:
            return  # it only speaks
        note.text += f" = {self._last[0]}"
        note.value = self._plain(value, step.variable.type)

    def _plain(self, value: Any, type: Type) -> Any:
        """Long values stand in the text alone."""
        simple = value is not None and type.kind not in ("list", "by", "steps", "row", "record")
        return plain(value, type, self.rules) if simple else self._shown(value, type)

    def argument(self, input: Input, value: Any) -> Any:
        if " = " in self._last[0]:
            self.add(Note("formula", f"{input.name} = {self._last[0]}", house_rule=self._last[1]))
        return value

    def open_pass(self, step: Step, item: Any) -> None:
        loop = step.body
        if isinstance(loop, kinds.Loop) and loop.item:
            text = f"{loop.item.name} = {self._shown(item, loop.item.type)}"
        else:
            passes = [note for note in self.stack[-1].children[-2:] if note.kind == "pass"]
            self._passes = item if item is not None else self._passes + 1 if passes else 1
            text = _("pass {number}", number=self._passes)
        self.open(Note("pass", text))

    def open_rule(self, rule: Rule, arguments: tuple[Any, ...]) -> None:
        given = [
            self._shown(a, i.type)
            for a, i in zip(arguments, rule.inputs, strict=True)
            if a is not MISSING
        ]
        text = f"{rule.name}({', '.join(given)})" if given else rule.name
        if rule.path == "after":
            text = " ".join(rule.span.source.text[rule.span.start : rule.span.end].split()).replace(
                " = ", " == "
            )
        elif rule.path.startswith("sheets."):
            text = f"{given[0]}.{rule.name}"
        kind = rule.__class__.__name__.lower()
        self.open(
            Note(kind, text, rule.path, None, rule.span.source.house_rule), _Frame(rule, None)
        )
        self._last = "", None

    def close_rule(self, value: Any, cells: tuple[Expr, ...] = (), column: str = "") -> Any:
        note, rule = self.stack[-1], self._frames[-1].rule
        assert isinstance(rule, Rule)
        type = self.rules.shapes[rule.path][column] if column else rule.type
        text, house_rule = self._last
        if isinstance(rule, Table):
            note.text += f".{column}" if column else ""
            house_rule = next(filter(None, map(house_rule_in, cells)), None)
            text = text if len(cells) == 1 and text else self._row_text(value, type)
        elif isinstance(rule, Modifier):
            plain_sum = rule.total.at.text == "sum(values)"
            text = self._signed(value, rule) if plain_sum else text
        note.text += f" = {text}"
        note.value, note.house_rule = self._plain(value, type), note.house_rule or house_rule
        self.close()
        siblings = self.stack[-1].children if self.stack else []
        if (
            siblings
            and not rule.effects.rolls
            and any(n.text == note.text for n in siblings[-9:-1])
        ):
            siblings.pop()  # said a moment ago
        return value

    def _row_text(self, value: Any, type: Type) -> str:
        if type.kind != "row":
            return self._shown(value, type)
        cells = zip(self.rules.shapes[type.name].items(), value, strict=True)
        return f"[{', '.join(f'{name} {self._shown(cell, kind)}' for (name, kind), cell in cells if cell)}]"

    def _signed(self, value: Number, rule: Modifier) -> str:
        return f"{'+' * (value >= 0)}{number_text(value)}{'D' * rule.in_dice}"

    def row(self, row: ModifierRow, value: Number) -> Number:
        rule, (text, house_rule) = self._frames[-1].rule, self._last
        assert isinstance(rule, Modifier)
        working = text.rpartition(" = ")[0]
        plain_value = not working or working.isidentifier() or working.lower().endswith("d")
        text = f"{self.rules.label(row.path)}: {self._signed(value, rule)}" + (
            "" if plain_value else f" ({working})"
        )
        house_rule = (
            house_rule
            or row.span.source.house_rule
            or (row.when and row.when.at.house_rule)
            or None
        )
        siblings = self.stack[-1].children
        start = next(
            (i + 1 for i in range(len(siblings) - 1, -1, -1) if siblings[i].kind == "row"), 0
        )
        note = Note("row", text, row.path, plain(value, NUMBER, self.rules), house_rule)
        note.children, siblings[start:] = siblings[start:], []
        if value or row.when or house_rule:
            self.add(note)
        return value

    def setting(self, rule: Formula, value: Any) -> Any:
        text = f"{rule.name} = {self._shown(value, rule.type)}"
        self.add(
            Note(
                "formula", text, rule.path, self._plain(value, rule.type), self._setter(rule.value)
            )
        )
        return value

    def _setter(self, expr: Expr) -> str | None:
        """The house rule behind a constant, also through the settings that it reads."""
        waiting, seen = [expr], set()
        while waiting:
            for node in waiting.pop().walk():
                if node.at.house_rule:
                    return node.at.house_rule
                rule = self.rules.rules[node.path] if isinstance(node, Call) else None
                if isinstance(rule, Formula) and rule not in seen:
                    seen.add(rule)
                    waiting.append(rule.value)
        return None

    def field(self, record: Record | None, read: Read) -> Record | None:
        stored = self.rules.stored(read.sheet, read.field)
        if record and stored:
            written = dict(zip(record.origin.fields, record.origin.parts, strict=True)).get(
                read.field, stored.default
            )
            if written and (house_rule := house_rule_in(written)):
                value = getattr(record, self.rules.sheets[read.sheet].slots[read.field])
                text = f"{record.label}.{read.field} = {self._shown(value, read.type)}"
                self.add(
                    Note("formula", text, stored.path, self._plain(value, read.type), house_rule)
                )
        return record

    def dice(self, dice: Dice, throws: list[Throw], total: Number) -> None:
        def faces(group: list[list[int]]) -> str:
            return ", ".join("+".join(map(str, die)) for die in group)

        parts = [
            faces(kept) + (" " + _("(dropped {faces})", faces=faces(dropped)) if dropped else "")
            for kept, dropped in throws
        ]
        text, result = "; ".join(parts), number_text(total)
        if throws:
            rolled = [
                face for thrown in throws for die in thrown.kept + thrown.dropped for face in die
            ]
            line = _("{dice} rolls {faces}", dice=dice_text(dice), faces=text)
            self.add(Note("dice", line if text == result else f"{line} = {result}", value=rolled))

    def tally(self, tally: Tally, faces: list[int], result: tuple[Any, ...]) -> None:
        names = list(self.rules.shapes[tally.type.name])[1:]
        sums = ", ".join(
            f"{name} {number_text(n)}" for name, n in zip(names, result[1:], strict=True)
        )
        dice = f"{len(faces)} × {self.rules.label(tally.type.name)}"
        line = _(
            "{dice} rolls {faces}", dice=dice, faces=", ".join(map(str, faces)) or _("nothing")
        )
        self.add(Note("dice", f"{line}: {sums}" if sums else line, value=faces))

    def text(self, text: Text, *values: Any) -> str:
        left = iter(values)
        return "".join(
            p if isinstance(p, str) else shown(next(left), p.type, self.rules) for p in text.pieces
        )

    def say(self, said: str, text: Text) -> None:
        if said.strip():
            self.add(Note("say", said, house_rule=text.at.house_rule))

    def amount(self) -> None:
        self._amount = self._last

    def changed(
        self, step: Step, owner: Record | None, keys: tuple[Any, ...], old: Any, new: Any
    ) -> None:
        change = step.body
        assert isinstance(change, kinds.Change)
        place = change.place.at.text
        if owner:
            field = next(node.field for node in change.place.walk() if isinstance(node, Read))
            place = f"{owner.label}.{field}" + "".join(f"[{key}]" for key in keys)
        type, (amount, house_rule) = change.place.type, self._amount
        text = f"{place} = {amount}"
        result = amount.rpartition(" = ")[2]
        if change.verb != "set":
            sign = "+" if change.verb == "add" else "-"
            if " = " in amount:
                self.add(Note("formula", amount))
            text = f"{place} = {self._shown(old, type)} {sign} {result} = {self._shown(new, type)}"
            if type.kind == "list":
                item = new[-1] if sign == "+" and change.one_item else None
                text = f"{place}: {sign} {self._record_text(item) if isinstance(item, Record) else result}"
        elif result != self._shown(new, type):
            text += " → " + self._shown(new, type)
        note = self.add(Note("change", text, step.path, self._plain(new, type), house_rule))
        note.quiet = owner is None or old == new

    def _record_text(self, record: Record) -> str:
        if record.key or record.entry:
            return record.label
        sheet = self.rules.sheets[record.sheet]
        parts = (
            f"{f} {self._shown(getattr(record, sheet.slots[f]), sheet.fields[f] or NUMBER)}"
            for f in record.origin.fields
        )
        return f"{record.label} ({', '.join(parts)})"

    def open_action(self, action: Action, arguments: tuple[Any, ...]) -> None:
        actor, given = arguments[0], []
        for input, value in zip(action.inputs[1:], arguments[1:], strict=True):
            label, text = (
                self.rules.label(input.path),
                shown(value, input.type, self.rules) if value is not MISSING else "",
            )
            if text and value is not None and value is not False:
                given.append(
                    label
                    if input.type == FLAG
                    else f"{label} {text}"
                    if input.type == NUMBER
                    else text
                )
        text = _("{name}: {action}", name=actor.label, action=self.rules.label(action.path))
        text += f" ({', '.join(given)})" if given else ""
        self.open(
            Note("action", text, action.path, None, action.span.source.house_rule),
            _Frame(action, lambda: actor),
        )

    def paid(self, cost: Requirement, amount: Number, left: Number) -> None:
        text = _(
            "pays {amount} {field}, leaving {left}",
            amount=number_text(amount),
            field=self.rules.label(f"sheets.character.{cost.name}"),
            left=number_text(left),
        )
        if amount:
            self.add(
                Note(
                    "cost",
                    text,
                    cost.path,
                    plain(amount, NUMBER, self.rules),
                    cost.value.at.house_rule,
                )
            )

    def condition(
        self,
        character: Record,
        condition: str,
        gained: bool,
        left: Number | None = None,
        timer: str = "",
    ) -> None:
        path = f"conditions.{condition}"
        words = {"name": character.label, "condition": self.rules.label(path)}
        text = (
            _("{name} is now: {condition}", **words)
            if gained
            else _("{name} is no longer: {condition}", **words)
        )
        if left is not None:
            text += f" ({number_text(left)} × {self.rules.label(f'timers.{timer}')})"
        self.add(Note("gain" if gained else "loss", text, path)).quiet = self.rules.conditions[
            condition
        ].quiet

    def answered(self, step: Step, who: Record | None, question: str, answer: Any) -> None:
        type = step.variable.type
        text = f"{question} {self._shown(answer, type)}"
        self.add(
            Note(
                "ask", f"{who.label}: {text}" if who else text, step.path, self._plain(answer, type)
            )
        )
