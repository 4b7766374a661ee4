"""Formulas as one would say them to a player: looser than the book, and with no signs."""

from collections.abc import Iterable
from functools import cached_property

from ....base.language import _, contracted
from ....base.problems import RulesError
from ....game.game import Game
from ....model import expressions as ex
from ....model import rules as model
from ....model import steps as st
from ....model.expressions import Expr
from ....model.types import CHARACTER, FLAG
from ....runtime.machine import Machine
from ....runtime.suppliers import Supplier
from ..formulas import Wording
from ..parts import RUN, listed, name, plain
from ..written import bare, is_operation, previous_in, unwrapped
from .grammar import article, is_verb, lowered

_JOINING = (" of", " for", " against", " at", " on", " de", " pour", " contre")
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "is": "is not"}
_OPPOSITES |= {"!=": "=", "is not": "is"}


class Spoken(Wording):
    """`file` is the house rule whose `previous` is not spelt out."""

    def __init__(self, game: Game, characters: bool = False, file: str = "") -> None:
        super().__init__(game.rules, characters)
        self.game, self.file = game, file
        self.answers: dict[ex.Variable, ex.Text] = {}
        self.last_asked: ex.Variable | None = None

    @cached_property
    def _machine(self) -> Machine:
        return Machine(self.game.program, Supplier())

    def meet(self, rule: model.Rule) -> None:
        """Learns the labels of its inputs and steps."""
        steps = list(st.all_steps(rule.steps)) if isinstance(rule, model.Procedure) else []
        parts: list[model.Input | st.Step] = [*rule.inputs, *steps]
        labels = self.rules.labels
        self.labels |= {one.variable: labels[one.path] for one in parts if one.path in labels}
        for step in steps:
            if isinstance(step.body, st.Ask) and step.variable.type == FLAG:
                self.answers[step.variable] = step.body.text

    def figure(self, expr: Expr) -> str:
        """The number that it always comes to in a fight, else ""."""
        if expr.type.kind != "number" or not all(map(self._is_steady, expr.walk())):
            return ""
        try:
            value = expr.value if isinstance(expr, ex.Const) else self._machine.evaluate(expr)
            return expr.type.shown(value, self.rules).replace("-", "−")
        except RulesError:
            return ""

    def _is_steady(self, node: Expr) -> bool:
        if isinstance(node, ex.Call):
            rule = self.rules.rules.get(node.path)
            is_open = not rule or rule.can_roll or rule.effects.world - {"fight_is_over"}
            return not is_open and not self.rules.is_a(node.path, model.CatalogEntry)
        if isinstance(node, ex.Global):
            return node.name == "fight_is_over"
        if isinstance(node, ex.Builtin):
            return node.name not in ("roll", "draw")
        return not isinstance(node, ex.Local | ex.Named | ex.Roll | ex.Tally | ex.Make | ex.Faulty)

    def costs(self, action: model.Action, words: Wording | None = None) -> str:
        amounts = (self.figure(one.value) or (words or self).of(one.value) for one in action.cost)
        fields = (self.field("character", one.name) for one in action.cost)
        pairs = zip(fields, amounts, strict=True)
        return _("; ").join(_("{name}: {text}", name=field, text=text) for field, text in pairs)

    def of(self, expr: Expr) -> str:
        if figure := self.figure(expr):
            return figure
        if previous_in(expr, self.file):
            return _("the usual conditions hold") if expr.type == FLAG else _("the usual value")
        return contracted(super().of(expr))

    def tight(self, expr: Expr) -> str:
        is_short = previous_in(expr, self.file) or self.figure(expr)
        return self.of(expr) if is_short else super().tight(expr)

    def enclosed(self, expr: Expr) -> str:
        is_short = previous_in(expr, self.file) or self.figure(expr)
        return self.of(expr) if is_short else super().enclosed(expr)

    def variable(self, variable: ex.Variable) -> str:
        if variable.type.kind not in ("record", "word"):
            return self.noun(variable)
        return article(self._noun(variable)) + self.noun(variable)

    def noun(self, variable: ex.Variable) -> str:
        return name(self._noun(variable))

    def _noun(self, variable: ex.Variable) -> str:
        """A letter goes by its sheet, and `kind` by its list, `attack kind`."""
        type, own = variable.type, variable.name
        if label := self.labels.get(variable) or (len(own) > 1 and self.rules.glossary.get(own)):
            return lowered(label)
        if type == CHARACTER and (len(own) < 2 or own in ("actor", "self")):
            return _("character")
        if (
            type.kind in ("record", "word")
            and type.name
            and (len(own) < 2 or type.name.endswith(own))
        ):
            section = "sheets" if type.kind == "record" else "words"
            return lowered(self.rules.label(f"{section}.{type.name}"))
        return own.replace("_", " ") or _("item")

    def test(self, expr: Expr, holds: bool = True) -> str:
        """That it holds, or that it doesn't."""
        if holds or previous_in(expr, self.file):
            return self.of(expr) if holds else _("the usual conditions don’t hold")
        inner = bare(expr)
        if is_operation(inner, "not"):
            return self.tight(inner.parts[0])
        if isinstance(inner, ex.Operation) and inner.operator in _OPPOSITES:
            return self._compared(inner, _OPPOSITES[inner.operator])
        if self._field_of(inner):
            return self._is(inner, False)
        if isinstance(inner, ex.Local):
            return self._flag(inner.variable, False)
        if isinstance(inner, ex.Call):
            return self.call(inner, False)
        if isinstance(inner, ex.Member) and inner.parts[0].type.kind == "steps":
            return self._member(inner, False)
        return _("it is not so that {test}", test=self.enclosed(expr))

    def tests(self, tests: Iterable[tuple[Expr, bool]]) -> str:
        found = list(tests)
        loose = [holds and len(found) > 1 and is_operation(bare(t), "or") for t, holds in found]
        phrases = (self.test(*one) for one in found)
        return _(" and ").join(
            f"({p})" if one else p for p, one in zip(phrases, loose, strict=True)
        )

    def _flag(self, variable: ex.Variable, holds: bool) -> str:
        if variable not in self.answers:
            flag = self.variable(variable)
            return _("{flag}", flag=flag) if holds else _("not {flag}", flag=flag)
        answer = _("yes") if holds else _("no")
        if variable is self.last_asked:
            return _("the answer is {answer}", answer=answer)
        question = self.text(self.answers[variable])
        return _("the answer to {question} is {answer}", question=question, answer=answer)

    def _phrase(self, expr: Expr) -> str:
        if isinstance(expr, ex.Local) and expr.type == FLAG:
            return self._flag(expr.variable, True)
        if isinstance(expr, ex.Arithmetic) and not isinstance(bare(expr.parts[0]), ex.Roll):
            signs = {"+": _("plus"), "-": _("minus"), "*": "×", "/": "÷", "mod": _("modulo")}
            rest = zip(expr.operators, map(self.tight, expr.parts[1:]), strict=True)
            return self.tight(expr.parts[0]) + "".join(f" {signs[s]} {part}" for s, part in rest)
        return super()._phrase(expr)

    def _is(self, expr: Expr, holds: bool) -> str:
        """Of a record's flag."""
        return _said_of(self.tight(expr.parts[0]), self._field_of(expr), holds)

    def _items(self, expr: Expr) -> str:
        is_list = expr.type.kind == "list"
        return listed(map(self.enclosed, expr.parts)) if is_list else super()._items(expr)

    def _operation(self, expr: ex.Operation) -> str:
        if expr.operator == "negate":
            return f"{_('minus')} {self.tight(expr.parts[0])}"
        if expr.operator == "not":
            return self.test(expr.parts[0], False)
        if expr.operator in _OPPOSITES:
            return self._compared(expr, expr.operator)
        return super()._operation(expr)

    def _compared(self, expr: ex.Operation, operator: str) -> str:
        both = dict(zip(("one", "other"), map(self.tight, expr.parts), strict=True))
        holds, other = operator in ("=", "is"), bare(expr.parts[1])
        if operator[0] in "<>":
            return {
                "<": _("{one} is less than {other}", **both),
                "<=": _("{one} is at most {other}", **both),
                ">": _("{one} is more than {other}", **both),
                ">=": _("{one} is at least {other}", **both),
            }[operator]
        if isinstance(other, ex.Const) and other.value is None:
            return _("{one} is missing", **both) if holds else _("{one} exists", **both)
        if isinstance(other, ex.Const) and other.type.kind == "word":
            label = self.rules.word_label(other.value, other.type)
            if other.value in self.rules.conditions:
                both["other"] = name(lowered(label), f"conditions.{other.value}")
            elif operator.startswith("is") and label[:1].isupper():  # a talent, not an adjective
                return _("{one} has {other}", **both) if holds else _("{one} lacks {other}", **both)
        return _("{one} is {other}", **both) if holds else _("{one} is not {other}", **both)

    def _member(self, expr: ex.Member, holds: bool = True) -> str:
        """Of `early.dodged.test.passed`, only the first step and the last."""
        owner = expr.parts[0]
        is_named = owner.type.kind in ("steps", "tally")
        member = list(self.rules.shapes[owner.type.name])[expr.index] if is_named else ""
        if member in ("", "ran", "faces"):
            return _denied(super()._member(expr), holds)
        part = name(self.rules.label(self.rules.part_paths(owner.type, member)[0]))
        if owner.type.kind == "tally":
            return _("{part} of {owner}", part=part, owner=self.tight(owner))
        while isinstance(step := bare(owner), ex.Member) and step.parts[0].type.kind == "steps":
            owner = step.parts[0]
        if expr.type == FLAG:
            return _said_of(self.tight(owner), part, holds)
        return _("{owner}’s {part}", owner=self.tight(owner), part=part)

    def call(self, call: ex.Call, holds: bool = True) -> str:
        """An input that is only handed on goes without saying."""
        rule, label = self.rules.rules.get(call.path), self.rules.label(call.path)
        if isinstance(rule, model.Setting) and rule.type.kind == "dice":
            return self.of(rule.value)
        if rule is None or not call.parts:
            return _denied(super().call(call), holds)
        given = [
            (input, part)
            for input, part in zip(rule.inputs, call.parts, strict=False)
            if not isinstance(part, ex.Omitted)
            and not (input is not rule.inputs[0] and _handed_on(part, input))
        ]
        text, values = self.link(call.path), [self.tight(part) for _input, part in given]
        if call.column:
            column = name(self.rules.label(f"{call.path}.columns.{call.column}"))
            text = _("{part} of {owner}", part=column, owner=text)
        if not given:
            return _denied(text, holds)
        if call.type == FLAG and not call.column:
            text = _said_of(values[0], text, holds)
        elif isinstance(rule, model.NamedFormula) and len(given) < 3:
            if label.lower().endswith(_JOINING):
                return f"{text} {listed(values)}"
            return _("{part} of {owner}", part=text, owner=listed(values))
        elif given[0][0].type == CHARACTER or isinstance(rule, model.Table):
            text = _denied(_("{rule} for {who}", rule=text, who=values[0]), holds)
        else:
            text = _denied(_("{rule} with {what}", rule=text, what=values[0]), holds)
        labels = (lowered(plain(self.rules.label(input.path))) for input, _part in given)
        rest = [_("{name}: {text}", name=n, text=v) for n, v in zip(labels, values, strict=True)]
        return f"{text} ({_('; ').join(rest[1:])})" if rest[1:] else text


def _said_of(who: str, predicate: str, holds: bool) -> str:
    """`predicate` is one name: a verb, as in "can react", or else what somebody is."""
    path, label, _words = RUN.findall(predicate)[0]
    both = {"one": who, "other": name(lowered(label), path)}
    if is_verb(label):
        return _denied(" ".join(both.values()), holds)
    return _("{one} is {other}", **both) if holds else _("{one} is not {other}", **both)


def _denied(test: str, holds: bool) -> str:
    return test if holds else _("it is not so that {test}", test=test)


def _handed_on(part: Expr, input: model.Input) -> bool:
    local = unwrapped(part)
    return isinstance(local, ex.Local) and local.variable.name == input.name
