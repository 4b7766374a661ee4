"""Checked formulas in words."""

from typing import assert_never

from ...base.language import _
from ...model import expressions as ex
from ...model.expressions import Expr
from ...model.functions import FUNCTIONS
from ...model.rules import ComputedField, Formula, Ruleset, Setting
from ...model.types import FLAG, DieType, Type
from ...syntax.formula.suffixes import FATE_DIE, PICKS
from .dice import change_phrase
from .parts import listed, name, plain
from .secrets import is_secret
from .written import bare, is_operation, unwrapped

_SIGNS = {"*": "×", "/": "÷", "-": "−", "!=": "≠", "<=": "≤", ">=": "≥"}


class Wording:
    def __init__(self, rules: Ruleset, characters: bool = False) -> None:
        self.rules, self.characters = rules, characters  # whether those may be told of
        self.labels: dict[ex.Variable, str] = {}  # of the inputs and steps met so far
        self._phrases: dict[Expr, str] = {}

    def link(self, path: str) -> str:
        if is_secret(path) and not self.characters:
            return _("a character")
        return name(self.rules.label(path), path)

    def note(self, path: str) -> str:
        return plain(self.rules.notes.get(path, ""))

    def variable(self, variable: ex.Variable) -> str:
        known = _("actor") if variable.name == "actor" else self.rules.called(variable.name)
        return name(self.labels.get(variable, known or _("item")))

    def noun(self, variable: ex.Variable) -> str:
        """After a word such as "each"."""
        return self.variable(variable)

    def field(self, sheet: str, field: str) -> str:
        built_in = {"name": _("name"), "side": _("side"), "conditions": _("conditions")}
        path = f"sheets.{sheet}.{field}"
        known = path in self.rules.labels or field not in built_in
        return name(self.rules.label(path) if known else built_in[field])

    def word(self, word: str, type: Type | None = None) -> str:
        if isinstance(type, DieType):
            return self.link(f"dice.{word}")
        path = f"conditions.{word}" if word in self.rules.conditions else ""
        return name(self.rules.word_label(word, type), path)

    def text(self, text: ex.Text) -> str:
        pieces = (plain(p) if isinstance(p, str) else f"[{self.of(p)}]" for p in text.pieces)
        return _("“{text}”", text="".join(pieces).strip().removesuffix("."))

    def of(self, expr: Expr) -> str:
        """The phrase for a formula that stands alone."""
        if expr not in self._phrases:  # a part may be asked for twice at each level of nesting
            self._phrases[expr] = self._phrase(bare(expr))
        return self._phrases[expr]

    def _phrase(self, expr: Expr) -> str:
        parts = expr.parts
        match expr:
            case ex.Const():
                return self._constant(expr)
            case ex.Blank():
                return plain(expr.type.shown(expr.type.blank(self.rules), self.rules)) or "—"
            case ex.Local():
                return self.variable(expr.variable)
            case ex.Global():
                known = {"characters": _("the characters"), "scene": _("the scene")}
                known["fight_is_over"] = _("the fight is over")
                return known.get(expr.name, _("the round's number"))
            case ex.Named():
                return name(expr.key)
            case ex.Call() if not self._field_of(expr):
                return self.call(expr)
            case ex.Read() | ex.Call():
                return self._is(expr, True) if expr.type == FLAG else self.place(expr)
            case ex.Member():
                return self._member(expr)
            case ex.Index():
                return _("{owner} at {key}", owner=self.tight(parts[0]), key=self.tight(parts[1]))
            case ex.Builtin():
                return self._function(expr)
            case ex.Roll():
                return self._dice(expr)
            case ex.Tally():
                count, die = map(self.tight, parts)
                return _("a roll of {count} × {die}", count=count, die=die)
            case ex.Arithmetic():
                rest = zip(expr.operators, parts[1:], strict=True)
                terms = (f" {_SIGNS.get(sign, sign)} {self.tight(part)}" for sign, part in rest)
                return self.tight(parts[0]) + "".join(terms)
            case ex.Operation():
                return self._operation(expr)
            case ex.Each():
                return self._each(expr)
            case ex.Make():
                return self._record(expr)
            case ex.WholeCatalog():
                sheet = name(self.rules.label(f"sheets.{expr.type.of.name}"))
                return _("one of each {sheet} in the catalog", sheet=sheet)
            case ex.Items():
                return self._items(expr)
            case ex.Bracket() | ex.Omitted() | ex.Faulty() | ex.Native():
                return "—"  # none of these stands alone in checked rules
            case _:
                assert_never(expr)

    def tight(self, expr: Expr) -> str:
        """The phrase for a formula inside another: in brackets, unless it plainly ends."""
        inner = bare(expr)
        loose = isinstance(inner, ex.Each) or (isinstance(inner, ex.Items) and len(inner.parts) > 1)
        loose |= is_operation(inner, "if")
        if isinstance(inner, ex.Builtin):
            simple = inner.name in ("roll", "count", "sum", "first", "min_of", "max_of")
            simple |= inner.name == "changed"
            loose = not simple or isinstance(bare(inner.parts[0]), ex.Each | ex.Items)
        if isinstance(inner, ex.Arithmetic | ex.Operation) and inner is not unwrapped(expr):
            loose = True  # the brackets were written
        return f"({self.of(inner)})" if loose else self.of(inner)

    def enclosed(self, expr: Expr) -> str:
        """The same, where even a sum needs brackets."""
        compound = isinstance(bare(expr), ex.Arithmetic | ex.Operation)
        return f"({self.of(expr)})" if compound else self.tight(expr)

    def either(self, test: Expr, then: Expr, otherwise: Expr) -> str:
        words = {"then": self.tight(then), "test": self.of(test)}
        rest = self.of if isinstance(bare(otherwise), ex.Operation) else self.tight  # a chain
        return _("{then} if {test}, otherwise {rest}", **words, rest=rest(otherwise))

    def pick(self, items: Expr) -> str:
        """`x among …` if the list only picks from another, else ""."""
        each = bare(items)
        if not isinstance(each, ex.Each):
            return ""
        item = bare(each.parts[0])
        picks = isinstance(item, ex.Local) and item.variable is each.variable
        return self._source(each) if picks else ""

    def place(self, expr: Expr) -> str:
        expr = bare(expr)
        if not (field := self._field_of(expr)):
            return self.of(expr)
        owner = bare(expr.parts[0])
        if isinstance(owner, ex.Local) and owner.variable.name == "self":
            return field
        return _("{owner}’s {part}", owner=self.tight(owner), part=field)

    def call(self, call: ex.Call) -> str:
        text = self.link(call.path)
        rule = self.rules.rules.get(call.path)
        inputs = [one.name for one in rule.inputs] if rule else []
        arguments, skipped = [], False
        for index, part in enumerate(call.parts):
            skipped |= isinstance(part, ex.Omitted)
            if not isinstance(part, ex.Omitted):
                label = self.rules.label(f"{call.path}.inputs.{inputs[index]}")
                arguments.append(f"{plain(label)} = " * skipped + self.of(part))
        if isinstance(rule, Setting):
            is_short = isinstance(bare(rule.value), ex.Const | ex.Roll)
            arguments += [self.of(rule.value)] * is_short  # which spares the reader a look-up
        if arguments:
            text += f" ({', '.join(arguments)})"
        if not call.column:
            return text
        column = name(self.rules.label(f"{call.path}.columns.{call.column}"))
        return _("{part} of {owner}", part=column, owner=text)

    def _field_of(self, expr: Expr) -> str:
        if isinstance(expr, ex.Read):
            return self.field(expr.sheet, expr.field)
        rule = self.rules.rules[expr.path] if isinstance(expr, ex.Call) else None
        return self.field(rule.sheet, rule.name) if isinstance(rule, ComputedField) else ""

    def _constant(self, expr: ex.Const) -> str:
        if expr.type.kind == "word" and expr.value:
            return self.word(expr.value, expr.type)
        text = plain(expr.type.shown(expr.value, self.rules))
        return _("“{text}”", text=text) if expr.type.kind == "text" else text or "—"

    def _member(self, expr: ex.Member) -> str:
        owner = expr.parts[0]
        type = owner.type.of if owner.type.kind == "list" else owner.type
        member = list(self.rules.shapes[type.name])[expr.index]
        text = self.tight(owner)
        if not member:
            return text
        if member == "ran" and type.kind == "steps":
            return _("{step} took place", step=text)
        if member == "faces" and type.kind in ("roll", "tally"):
            return _("the faces of {roll}", roll=text)
        if type.kind == "roll":
            return _("the count of top faces in {roll}", roll=text)
        part = name(self.rules.label(self.rules.part_paths(type, member)[0]))
        return _("{owner}’s {part}", owner=text, part=part)

    def _dice(self, roll: ex.Roll) -> str:
        count, sides = (
            self.of(part) if isinstance(bare(part), ex.Const) else f"({self.of(part)})"
            for part in roll.parts
        )
        dice = f"{count}d{'F' if FATE_DIE in roll.suffixes else sides}"
        suffixes = sorted(roll.suffixes, key=lambda suffix: suffix.word in (*PICKS, "cs"))
        phrases = [change_phrase(suffix) for suffix in suffixes if suffix != FATE_DIE]
        return f"{dice} ({', '.join(phrases)})" if phrases else dice

    def _changed(self, dice: Expr) -> str:
        phrases: list[str] = []
        while isinstance(dice := bare(dice), ex.Builtin) and dice.name == "changed":
            dice, change, *given = dice.parts
            assert isinstance(change, ex.Const)
            phrases.insert(0, change_phrase(change.value, *map(self.enclosed, given)))
        return f"{self.enclosed(dice)} ({', '.join(phrases)})"

    def _is(self, expr: Expr, holds: bool) -> str:
        if isinstance(expr, ex.Operation):
            one, other = map(self.tight, expr.parts)
        else:
            owner = bare(expr.parts[0])
            one, other = self.tight(owner), self._field_of(expr)
            if isinstance(owner, ex.Local) and owner.variable.name == "self":
                return other if holds else _("not {test}", test=other)
        if holds:
            return _("{one} is {other}", one=one, other=other)
        return _("{one} is not {other}", one=one, other=other)

    def _operation(self, expr: ex.Operation) -> str:
        operator, first = expr.operator, bare(expr.parts[0])
        if operator == "not":
            if self._field_of(first) or is_operation(first, "is"):
                return self._is(first, False)
            return _("not {test}", test=self.enclosed(first))
        if operator == "if":
            return self.either(*expr.parts)
        if operator in ("is", "is not"):
            return self._is(expr, operator == "is")
        parts = [self.tight(part) for part in expr.parts]
        if operator == "negate":
            return f"−{parts[0]}"
        if operator in ("and", "or"):
            if operator == "or":  # a reader should not need to know which of the two binds first
                ands = [is_operation(part, "and") for part in expr.parts]
                parts = [f"({p})" if joined else p for p, joined in zip(parts, ands, strict=True)]
            return (_(" and ") if operator == "and" else _(" or ")).join(parts)
        if operator == "in":
            return _("{item} is among {items}", item=parts[0], items=parts[1])
        if operator == "not in":
            return _("{item} is not among {items}", item=parts[0], items=parts[1])
        if operator in ("=", "!=") and first.type.kind not in ("number", "roll"):
            return self._is(expr, operator == "=")
        return f"{parts[0]} {_SIGNS.get(operator, operator)} {parts[1]}"

    def _function(self, call: ex.Builtin) -> str:
        first = bare(call.parts[0])
        if call.name == "changed":
            return self._changed(call)
        if call.name in ("min", "max") and len(call.parts) == 2:
            bound, value = sorted(call.parts, key=lambda part: not isinstance(part, ex.Const))
            if isinstance(bound, ex.Const):
                x, limit = self.tight(value), self.of(bound)
                if call.name == "max":
                    return _("{x}, but at least {limit}", x=x, limit=limit)
                return _("{x}, but at most {limit}", x=x, limit=limit)
        if call.name in ("any", "all") and isinstance(first, ex.Each):
            test, source = self.tight(first.parts[0]), self._source(first)
            if call.name == "any":
                return _("{test} for at least one {source}", test=test, source=source)
            return _("{test} for every {source}", test=test, source=source)
        if call.name == "first" and (source := self.pick(first)):
            return _("the first {source}", source=source)
        if call.name == "count" and (source := self.pick(first)):
            return _("the number of {x}", x=source)
        parts = [self.enclosed(part) for part in call.parts]
        if isinstance(first, ex.Each):
            parts[0] = self.of(first)
        elif call.name in ("floor", "ceil", "round"):  # whose words end the sum before them
            parts[0] = self.tight(first)
        function = FUNCTIONS[call.name]
        named = dict(zip(function.inputs, parts, strict=False))
        return function.phrase().format_map({"x": listed(parts)} | named)

    def _each(self, each: ex.Each) -> str:
        if source := self.pick(each):
            return _("each {source}", source=source)
        item, source = self.tight(each.parts[0]), self._source(each)
        return _("{item} for each {source}", item=item, source=source)

    def _source(self, each: ex.Each) -> str:
        item, items = self.noun(each.variable), self.tight(each.parts[1])
        text = _("{item} among {items}", item=item, items=items)
        if each.filtered:
            text = _("{items} such that {test}", items=text, test=self.tight(each.parts[2]))
        keys = zip(map(self.tight, each.parts[2 + each.filtered :]), each.descending, strict=True)
        orders = [
            _("highest {key} first", key=key) if falling else _("lowest {key} first", key=key)
            for key, falling in keys
        ]
        return f"{text}, {_(', then ').join(orders)}" if orders else text

    def _items(self, expr: Expr) -> str:
        items = [self.enclosed(part) for part in expr.parts]
        if expr.type.kind != "by":
            return ", ".join(items) or "—"
        if len(set(items)) == 1:
            return items[0]
        words = self.rules.words[expr.type.name]
        pairs = zip(words.words, items, strict=True)
        return ", ".join(f"{self.word(word, words)} {item}" for word, item in pairs)

    def _record(self, make: ex.Make) -> str:
        sheet = make.type.name
        if sheet == "character" and not self.characters:
            return _("a character")
        path = self.rules.catalog.get(sheet, {}).get(make.name, "")
        entry = self.rules.rules.get(path)
        same = bare(entry.value).parts if isinstance(entry, Formula) else ()
        fields = [
            f"{self.field(sheet, field)} = {self.of(part)}"
            for field, part in zip(make.fields, make.parts, strict=False)
            if not any(part is inherited for inherited in same)
        ]
        head = self.link(path or f"sheets.{sheet}")
        return f"{head} ({', '.join(fields)})" if fields else head
