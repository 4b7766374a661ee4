"""The names that can stand at the caret. The checker says which they are, and what each means."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ....base.language import _
from ....checking.formulas.name_lookup import in_reach, member, members, resolve
from ....checking.reach import GAP, at_gap, with_gap
from ....checking.scope import Scope
from ....model import expressions as ex
from ....model.functions import FUNCTIONS
from ....model.rules import Procedure, Rule
from ....model.types import FLAG, NUMBER, ROLL, UNKNOWN, Type, fits
from ....render.book.parts import in_words
from ....syntax.tree import text_of
from ...selection import Selection
from .spots import Spot, Tried
from .wording import Said, type_label

_JOINING = ("if", "then", "else", "and", "or", "not", "in", "is", "mod", "where", "by")


@dataclass(frozen=True)
class Name:
    text: str  # what is typed for it
    label: str
    group: str = ""
    type: str = ""
    kind: str = ""  # of its type
    fits: bool = False  # it is of the type that is wanted there
    near: bool = False  # it belongs to the place, and not to the whole game
    blank: str = ""  # of a call: the first input that is left to fill in


def names(asked: Selection, spot: Spot, before: str, after: str) -> list[Name]:
    """For the word that stands between those two texts, the likeliest first."""
    key = spot.path.rpartition(".")[2]
    if key in ("say", "ask"):
        text = f"{{{with_gap(before := before.rpartition('{')[2], after.partition('}')[0])}}}"
    else:
        text = with_gap(spot.lead + before, after, "binding" if key == "for_each" else "formula")
    last = re.search(r"""(\w+|[)\]"'»”%])\s+$""", before)
    if last and last[1].lower() not in _JOINING:
        return _joining_words()
    if key == "do" and not before.strip():
        return list(_Finder(Tried.of(asked, _beside(spot, "when"), GAP)).procedures())
    after_is = bool(re.search(r"(?i)\bis(\s+not)?\s+$", before))
    return _Finder(Tried.of(asked, spot, text)).found(after_is)


def _beside(spot: Spot, key: str) -> Spot:
    return replace(spot, path=f"{spot.path.rpartition('.')[0]}.{key}")


def _joining_words() -> list[Name]:
    words = {"is": _("is"), "is not": _("is not"), "and": _("and"), "or": _("or")}
    words |= {"then": _("then"), "else": _("otherwise"), "in": _("is among")}
    return [Name(f"{text} ", label) for text, label in words.items()]


class _Finder:
    def __init__(self, tried: Tried) -> None:
        self.tried, self.reach, self.rules = tried, tried.reach, tried.reach.rules
        self.said, self.at = Said(tried), at_gap()
        scope, self.type = self.reach.gap or (Scope(), None)
        self.scope, self.is_member = scope or Scope(), scope is None
        self.want = None if self.is_member or self.type == UNKNOWN else self.type

    def found(self, after_is: bool) -> list[Name]:
        if not self.reach.gap:
            return []
        if self.is_member:
            return list(self._members(self.type or UNKNOWN))
        found = list(self._wanted())
        if after_is:
            return found
        taken = {name.text for name in found}
        found += (name for name in self._values() if name.text not in taken)
        return [*found, *self._calls(), *self._format()]

    def _name(self, text: str, label: str, group: str, type: Type, blank: str = "") -> Name:
        have = NUMBER if type == ROLL else type
        is_fit = self.want is not None and type != UNKNOWN and fits(have, self.want)
        shown = type_label(type, self.rules)
        return Name(
            text, in_words(label), group, shown, type.kind, is_fit, group == _("Here"), blank
        )

    def _members(self, type: Type) -> Iterator[Name]:
        owner = ex.Faulty(type, self.at, ())
        built_in = {"ran": _("took place"), "faces": _("faces"), "maxed": _("top faces")}
        while type.kind == "list":
            type = type.of
        for name in members(self.reach, owner.type):
            if type.kind == "record":
                label = self.said.field(type.name, name)
            else:
                label = built_in.get(name) or self.rules.label(self.rules.part_paths(type, name)[0])
            part = member(self.reach, owner, name, self.at, self.at)
            yield self._name(name, label, "", part.type)

    def _wanted(self) -> Iterator[Name]:
        """The words, or the entries of the catalog, that the place asks for."""
        want = self.want.of if self.want and self.want.kind == "list" else self.want
        if not want and self.tried.node.text == GAP:  # as in a setting: the likes of what was there
            was = text_of(self.tried.node.previous)
            want = next((words for words in self.rules.words.values() if was in words.words), None)
        for word in want.words if want else ():
            type = self.rules.words["condition"] if word in self.rules.conditions else want
            group = _("Conditions") if word in self.rules.conditions else _("Words")
            name = self._name(word, self.rules.word_label(word, want), group, type or UNKNOWN)
            yield replace(name, fits=True, near=True)
        if want and want.kind == "record":
            for text, path in self.rules.catalog.get(want.name, {}).items():
                yield self._name(text, self.rules.label(path), _("Catalog"), want)

    def _values(self) -> Iterator[Name]:
        if self.tried.node.previous:
            label = _("the usual conditions hold") if self.want == FLAG else _("the usual value")
            yield self._name("previous", label, _("Here"), self.want or UNKNOWN)
        for name in dict.fromkeys(filter(None, in_reach(self.reach, self.scope))):
            is_word = name in self.rules.word_paths and name not in self.scope.variables
            sheet = self.scope.record and f"sheets.{self.scope.record.type.name}.{name}"
            if (is_word and self.want) or self.reach.path in (self.rules.values.get(name), sheet):
                continue
            expr = resolve(self.reach, self.scope, name, self.at, None)
            if not isinstance(expr, ex.Faulty):
                label, group = self._described(name, expr)
                yield self._name(name, label, group, expr.type)

    def _described(self, name: str, expr: ex.Expr) -> tuple[str, str]:
        if isinstance(expr, ex.Local):
            return self.said.variable(expr.variable), _("Here")
        if expr.parts and self.scope.record:
            return self.said.field(self.scope.record.type.name, name), _("Here")
        if isinstance(expr, ex.Global):
            return self.said.of(expr), _("The fight")
        if path := self.rules.values.get(name):
            return self.rules.label(path), _group(path)
        return self.said.of(expr), _("Words")

    def _calls(self) -> Iterator[Name]:
        for name, path in self.rules.calls.items():
            rule = self.rules.rules.get(path)
            if rule and not isinstance(rule, Procedure) and self.rules.values.get(name) != path:
                yield from [self._call(rule)] * (path != self.reach.path)

    def procedures(self) -> Iterator[Name]:
        rules = self.rules.rules.values()
        return (
            self._call(r) for r in rules if isinstance(r, Procedure) and r is not self.reach.rule
        )

    def _call(self, rule: Rule) -> Name:
        needed = [one for one in rule.inputs if not one.choice.default]
        inputs = rule.inputs[: rule.inputs.index(needed[-1]) + 1] if needed else ()
        given = handed_on([(one.name, one.type) for one in inputs], self.scope)
        texts = [text or one.name for text, one in zip(given, inputs, strict=True)]
        blank = next((one.name for text, one in zip(given, inputs, strict=True) if not text), "")
        text = f"{rule.name}({', '.join(texts)})" if texts else rule.name
        return self._name(text, self.rules.label(rule.path), _group(rule.path), rule.type, blank)

    def _format(self) -> Iterator[Name]:
        for key, function in FUNCTIONS.items():
            if function.name == key:
                inputs = list(function.inputs)
                label = function.phrase().format_map(dict.fromkeys(("x", *inputs), "…"))
                text, type = f"{key}({', '.join(inputs)})", function.gives or UNKNOWN
                yield self._name(text, label, _("Functions"), type, inputs[0])
        yield from (Name("yes", _("yes")), Name("no", _("no")), Name("none", _("none")))
        yield Name("not ", _("it is not so that {test}", test="…"))
        label = _("{then} if {test}, otherwise {rest}", then="…", test="…", rest="…")
        yield Name("if … then … else …", label, blank="…")


def handed_on(inputs: Sequence[tuple[str, Type]], scope: Scope) -> list[str]:
    """For each input of a call, what is at hand: its namesake, else the next record that fits."""
    types = {name: variable.type for name, variable in scope.variables.items()}
    types |= {name: NUMBER for name, type in types.items() if type == ROLL}
    given = [name if name in types and fits(types[name], type) else "" for name, type in inputs]
    for index, (_name, type) in enumerate(inputs):
        if not given[index] and type.kind == "record":
            given[index] = next((n for n in types if types[n] == type and n not in given), "")
    return given


def _group(path: str) -> str:
    groups = {"settings": _("Settings"), "tables": _("Tables"), "modifiers": _("Modifiers")}
    groups |= {"formulas": _("Formulas"), "words": _("Word lists")}
    groups |= {"procedures": _("Procedures"), "actions": _("Actions")}
    return groups[path.partition(".")[0]]
