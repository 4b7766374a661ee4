"""The field that asks for a value of each type, and for a record, all those of its sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ....base.language import _
from ....base.names import FLAGS, name_of
from ....base.problems import RulesError
from ....game.game import Game
from ....loading.paths import filled_text
from ....model.expressions import Items, Make
from ....model.records import Record
from ....model.rules import Formula, Ruleset
from ....model.types import FLAG, NUMBER, PLAIN, TEXT, ByType, RecordType, Type, list_of, settled
from ....runtime.machine import Machine
from ....runtime.suppliers import Supplier
from ....syntax.tree import Map, Node, Scalar, Seq
from ....tracker.places import unlisted_label
from .base import Choice, Field, Values, capital, parts_in, text_in

_MOST_TICKS = 12
_COMMON = 0.1  # of a catalog's entries state a field, for it to show at once


class Controls:
    """Without a `game`, as while the rules have errors, no default is worked out."""

    def __init__(self, rules: Ruleset, game: Game | None) -> None:
        self.rules = rules
        self._machine = Machine(game.program, Supplier()) if game else None

    def field(self, key: str, label: str, type: Type, value: Any, usual: Any = None) -> Field:
        """A `value` that its control could not show, such as a formula for a word, stays a text."""
        type, field = settled(type), Field(key=key, label=capital(label), kind="formula")
        if usual is not None:
            field |= {"usual": usual, "default": self.shown(usual, type)}
        options, is_unsaid = self.options(type), value in (None, "")
        is_offered = is_unsaid or any(value == one["value"] for one in options)
        if type == TEXT:
            field["kind"] = "text"
        elif type == FLAG and (is_unsaid or value in ("yes", "no")):
            field["kind"] = "flag"
        elif type.kind == "word" and is_offered:
            field |= {"kind": "choice", "options": options}
        elif type.kind == "record" and isinstance(value, Mapping):
            field |= {"kind": "record", "fields": self.record(type.name, value)}
        elif type.kind == "record" and is_offered:
            field |= {"kind": "record", "options": options}
        elif type.kind == "by" and (is_unsaid or isinstance(value, Mapping)):
            words, given = self.rules.words[type.name], parts_in(value)
            field["kind"] = "group"
            field["fields"] = [
                self.field(
                    w, words.shown(w, self.rules), type.of, given.get(w), parts_in(usual).get(w)
                )
                for w in words.words
            ]
        elif type.kind == "list" and (is_unsaid or isinstance(value, list)):
            field |= self._list(type.of, value or [])
        return field

    def _list(self, item: Type, values: list[Any]) -> Field:
        options = self.options(item)[:-1]
        ticked = {one for one in values if one in item.words}
        if item.kind == "word" and len(options) <= _MOST_TICKS and len(ticked) == len(values):
            return {"kind": "ticks", "options": options}
        return self.items(item, values)

    def items(self, item: Type, values: list[Any]) -> Field:
        """A list in which order counts, and an item may come twice."""
        fields = [self.field(str(n), "", item, one) for n, one in enumerate(values)]
        return {"kind": "list", "options": self.options(item)[:-1], "fields": fields}

    def options(self, type: Type) -> list[Choice]:
        """The last is none."""
        rules = self.rules
        if type.kind == "record":
            pairs = [
                (name, rules.label(at)) for name, at in rules.catalog.get(type.name, {}).items()
            ]
        elif type.kind == "word":
            pairs = [(word, type.shown(word, rules)) for word in type.words]
        else:
            return []
        return [Choice(value=v, label=capital(label)) for v, label in (*pairs, ("none", _("none")))]

    def shown(self, value: Any, type: Type) -> str:
        """A form's value, for people."""
        if isinstance(value, list):
            return ", ".join(self.shown(item, type.of) for item in value) or _("none")
        if isinstance(value, Mapping) and type.kind == "by":
            words = self.rules.words[type.name]
            parts = ((words.shown(w, self.rules), self.shown(v, type.of)) for w, v in value.items())
            return ", ".join(map(" ".join, parts))
        if isinstance(value, Mapping):
            return text_in(value.get("label")) or self.shown(value.get("like", "…"), type)
        if type == FLAG and value in FLAGS:
            return FLAG.shown(FLAGS[value], self.rules)
        return next((one["label"] for one in self.options(type) if one["value"] == value), value)

    def record(self, sheet: str, values: Values) -> list[Field]:
        """What it is like, its label, and its sheet's fields, the rare ones folded."""
        like = self.field("like", _("Based on"), RecordType(sheet), "")
        like |= {"kind": "choice", "options": like["options"][:-1], "reloads": True}
        like["default"] = _("nothing")
        name = Field(key="label", label=_("Name"), kind="text")
        return [name, *[like] * bool(like["options"]), *self._sheet(sheet, values)]

    def _sheet(self, name: str, values: Values) -> Iterator[Field]:
        rules, sheet = self.rules, self.rules.sheets[name]
        model = self.entry(name, text_in(values.get("like")))
        inherited = self.stated(model, None) if model else {}
        entries = [made for one in rules.catalog.get(name, ()) if (made := self.entry(name, one))]
        stated = Counter(field for made in entries for field in made.fields)
        for key, type in sheet.fields.items():
            if not (type and (stored := rules.stored(name, key))):
                continue
            value, path = values.get(key), sheet.path(key)
            usual = inherited[key] if key in inherited else self._default(name, key)
            unlisted = key in sheet.printings and sheet.printings[key].unlisted
            field = self.field(
                key, rules.label(path), type, value, inherited.get(key) if unlisted else usual
            )
            if unlisted:  # a word that is left out is not written, and shows no number
                for word in field.get("fields", ()):
                    plain = parts_in(usual).get(word["key"], "")
                    word.setdefault("default", unlisted_label(rules, name, key) or plain)
            elif usual is None and stored.default:
                follows = sheet.fields.get(name_of(stored.default.at.text))
                other = rules.label(sheet.path(name_of(stored.default.at.text)))
                field["default"] = _("same as {field}", field=other) if follows else _("worked out")
            is_rare = stated[key] < _COMMON * len(entries) and not stored.span.source.house_rule
            field |= {"more": is_rare and value in (None, "") and key not in inherited}
            yield field | Field(hint=rules.notes.get(path, ""))
        if name == "character" and rules.conditions:
            held = list_of(rules.words["condition"])
            value, usual = values.get("conditions"), inherited.get("conditions")
            yield self.field("conditions", _("Conditions"), held, value, usual) | {
                "more": not value
            }

    def entry(self, sheet: str, name: str) -> Make | None:
        rule = self.rules.rules.get(f"catalog.{sheet}.{name}")
        return rule.value if isinstance(rule, Formula) and isinstance(rule.value, Make) else None

    def _default(self, sheet: str, field: str) -> Any:
        """None if it depends on the record's other fields."""
        stored = self.rules.stored(sheet, field)
        if not (stored and self._machine) or (stored.type.kind == "by" and not stored.default):
            return None
        if not stored.default:
            return self._plain(stored.type.blank(self.rules), stored.type)
        variable = stored.inputs[0].variable
        with suppress(RulesError, AttributeError):  # it read a field of the record, which is none
            return self._plain(
                self._machine.evaluate(stored.default, {variable: None}), stored.type
            )

    def stated(self, made: Make, model: Make | None) -> dict[str, Any]:
        """What a record gives and does not take from its model, however it writes that."""
        found, sheet = dict[str, Any](), self.rules.sheets[made.type.name]
        taken = model.parts if model else ()
        for field, part in zip(made.fields, made.parts, strict=True):
            if self._machine and not any(part is one for one in taken):
                type = self.rules.field_type(sheet.name, field)
                found[field] = self._plain(self._machine.records.value(part), type)
                unlisted = field in sheet.printings and sheet.printings[field].unlisted
                if unlisted and isinstance(part, Items):
                    pairs = zip(found[field].items(), part.parts, strict=True)
                    found[field] = dict(
                        pair for pair, one in pairs if one.at.scalar is not unlisted
                    )
        if made.holdings and not (model and made.holdings is model.holdings):
            found["conditions"] = [held.condition for held in made.holdings]
        return found

    def _plain(self, value: Any, type: Type) -> Any:
        if isinstance(value, Record):
            model = self.entry(value.sheet, value.entry)
            label = value.origin.label if not model or value.origin.label != model.label else ""
            said = {"like": value.entry, "label": label}
            given = self.stated(value.origin, model)
            parts = {key: text for key, text in said.items() if text} | given
            return value.entry if [*parts] == ["like"] else parts
        if type.kind == "by":
            return {word: self._plain(item, type.of) for word, item in value.items()}
        if type.kind == "list":
            return [self._plain(item, type.of) for item in value]
        return value if type == TEXT else type.as_formula(value, self.rules)

    def types(self) -> dict[str, tuple[Type, Choice]]:
        """Those that a form offers, by how a file writes each."""
        rules, found = self.rules, {}

        def offer(text: str, type: Type, label: str, group: str = "") -> None:
            found[text] = type, Choice(value=text, label=capital(label), group=group)

        plain = {"number": _("A number"), "dice": _("Dice"), "flag": _("Yes or no")}
        for text, label in (plain | {"text": _("A text")}).items():
            offer(text, PLAIN[text], label)
        offer("list of number", list_of(NUMBER), _("Several numbers"))
        if rules.dice:
            offer("die", rules.any_die, _("One of the game's dice"))
        named = {name: (type, rules.label(f"words.{name}")) for name, type in rules.words.items()}
        named["condition"] = rules.words["condition"], _("Condition")
        sheets = (name for name in rules.sheets if name != "scene")
        named |= {name: (RecordType(name), rules.label(f"sheets.{name}")) for name in sheets}
        for name, (type, label) in named.items():
            offer(name, type, label, _("One"))
        for name, (type, label) in named.items():
            offer(f"list of {name}", list_of(type), _("{kind} (several)", kind=label), _("Several"))
        for name, (type, label) in named.items():
            if type.kind == "word":
                each = _("A number for each: {kind}", kind=label)
                offer(f"number by {name}", ByType(name, NUMBER), each, _("A number for each"))
        return found


def written(node: Node | None) -> Any:
    """As a form's value, with `previous` spelt out."""
    if isinstance(node, Map):
        return {name: written(entry.value) for name, entry in node.entries.items()}
    if isinstance(node, Seq):
        return [*map(written, node.items)]
    return " ".join(filled_text(node).split()) if isinstance(node, Scalar) else ""
