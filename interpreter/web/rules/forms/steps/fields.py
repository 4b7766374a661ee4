"""The fields of a step's form, which follow from what it does and from where it stands."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cached_property
from itertools import chain, count
from typing import Any

from .....authoring.edits.naming import name_from
from .....authoring.splicing import as_value
from .....base.language import _
from .....base.names import fold
from .....loading.paths import Keys, children, deepest
from .....model.rules import Input, Procedure
from .....model.steps import STEP_KINDS
from .....model.types import CHARACTER, FLAG
from ....requests import malformed
from ...formula.spots import Spot
from ..base import Choice, Desk, Field, Values, capital, parts_in, text_in
from ..controls import written
from ..named import Named
from .at_hand import AtHand
from .kinds import kind_of, kind_options, kinds

_NEW = "thestepbeingadded"
_PEOPLE = ("who", "of", "act")


class StepFields(Named):
    """`how` is `before` or `after` the step at `keys`, `edit`, or `add` to the list there."""

    def __init__(self, desk: Desk, keys: Keys, how: str) -> None:
        super().__init__(desk, keys, how)
        is_list = self.under[-1:] in (("steps",), ("otherwise",))
        if how not in ("before", "after", "edit", "add") or not is_list:
            raise malformed("how")
        desk.place(self.under[:-1])
        self.own = (*self.under, _NEW if self.is_new else keys[-1])

    @cached_property
    def _written(self) -> dict[str, Any]:
        if self.is_new or not self.source:
            return {}
        editing, found = self.desk.editing(), {}
        for part in children(self.source, self.desk.tree):
            own = editing.written(part.keys) if part.shape.name != "steps" else None
            found[part.keys[-1]] = as_value(own) if own else written(part.node)
        return found

    def _inputs(self, name: str) -> tuple[Input, ...]:
        rule = self.desk.rules.rules.get(self.desk.rules.calls.get(name, ""))
        return rule.inputs if isinstance(rule, Procedure) else ()

    def _spot(self, key: str, values: Values) -> Spot:
        """Among stand-ins for the step's other keys, so that the checker knows what it does."""
        if key in ("low", "high"):
            return self._spot("value", {"does": "value"})
        does = text_in(values.get("does"))
        verb = "ask" if does.startswith("ask") else does or "say"
        wanted = [
            verb,
            *STEP_KINDS[verb].needed,
            *["options"] * ("options" in kinds()[does or verb].asked),
        ]
        around = {one: text_in(values.get(one)) for one in wanted}
        around |= {f"with.{one.name}": "" for one in self._inputs(around.get("do", ""))}
        spot = Spot("", lead=f"{self._item(values)} in " if key == "for_each" else "")
        if self.how == "edit" and does == kind_of({*self._written}):
            path = ".".join(self.keys)
            around.pop("steps", None)
        else:
            path, beside = ".".join((*self.under, _NEW)), self.keys[-1] if self.source else ""
            spot = (
                replace(spot, after=beside) if self.how == "after" else replace(spot, before=beside)
            )
        return replace(
            spot, path=f"{path}.{key}", around={f"{path}.{k}": text for k, text in around.items()}
        )

    def _item(self, values: Values) -> str:
        return name_from(text_in(values.get("item")), "item") or "item"

    @cached_property
    def _at_hand(self) -> AtHand:
        return AtHand(self.desk, self._spot("when", {}))

    def fields(self, values: Values) -> list[Field]:
        does = Field(key="does", label=_("What it does"), kind="choice", options=kind_options())
        first = [does | Field(required=True, reloads=True, wide=True)]
        if not (kind := kinds().get(text_in(values.get("does")))):
            return first
        own = [
            self._field(key, label, values) | Field(required=key not in kind.optional)
            for key, label in kind.asked.items()
        ]
        if values["does"] == "do" and (inputs := [*self._given(values)]):
            own.append(Field(key="with", label=_("Given"), kind="group", fields=inputs))
        when = self._field("when", _("When"), values) | Field(default=_("always"))
        name = Field(key="label", label=_("Name"), kind="text", default=self._usual_label(values))
        name["required"] = not name["default"]
        rare = [Field(key="note", label=_("Note"), kind="note", wide=True)]
        if "who" not in kind.asked:
            rare.append(self._field("who", _("Whose dice these are"), values))
        if has_steps(values):
            rare.append(
                Field(key="secret", label=_("Keep it secret until it is over"), kind="flag")
            )
        last = [one for one in own if one["key"] == "otherwise"]
        told = [self._field("say", _("What the story says"), values)] * ("say" not in kind.asked)
        rare = [one | Field(more=not values.get(one["key"])) for one in rare]
        return [*first, *(one for one in own if one not in last), when, *last, *told, name, *rare]

    def _field(self, key: str, label: str, values: Values) -> Field:
        field = Field(key=key, label=label, kind="formula", spot=asdict(self._spot(key, values)))
        does, rules = values.get("does"), self.desk.rules
        if key in ("say", "ask"):
            return field | Field(kind="text", wide=True)
        if key == "item":
            return Field(key=key, label=label, kind="text", reloads=True)
        if (choices := self._choices(key)) is not None:
            known = [one["value"] for one in choices]
            odd = [
                Choice(value=t, label=t) for t in [text_in(values.get(key))] if t and t not in known
            ]
            return Field(
                key=key,
                label=label,
                kind="choice",
                options=choices + odd,
                reloads=key == "do",
                wide=key == "do",
            )
        if key in ("give", "clear"):
            field["reloads"] = key == "give"  # the step's usual name follows it
            labels = {name: capital(rules.word_label(name)) for name in rules.conditions}
            field["options"] = [
                Choice(value=n, label=labels[n]) for n in sorted(labels, key=labels.__getitem__)
            ]
        elif key in _PEOPLE or (key in ("to", "from") and does in ("give", "clear")):
            field["options"] = self._at_hand.holding(CHARACTER)
        elif key == "set" or (key in ("to", "from") and does != "set"):
            field |= Field(
                options=self._at_hand.places(counted=key != "set"), reloads=True, wide=True
            )
        else:
            field["wide"] = key not in ("for", "by", "at_least", "at_most", "low", "high")
        unsaid = {
            "for": _("until it is ended"),
            "by": "1",
            "otherwise": _("needed if it has a condition"),
        }
        unsaid |= {"of": _("everybody") if does == "tick" else _("whoever has it")}
        unsaid |= {"who": _("the game master")} if str(does).startswith("ask") else {}
        return field | Field(default=unsaid.get(key, ""))

    def _choices(self, key: str) -> list[Choice] | None:
        rules = self.desk.rules
        if key in ("timer", "tick"):
            return [
                Choice(value=t, label=capital(rules.label(f"timers.{t}"))) for t in rules.timers
            ]
        if key == "among":
            tags = sorted({tag for action in rules.actions for tag in action.tags})
            return [Choice(value=tag, label=capital(rules.word_label(tag))) for tag in tags]
        if key == "stop":
            whole = Choice(value="procedure", label=_("The whole procedure or action"))
            return [
                whole,
                *[Choice(value="loop", label=_("The repetition"))] * (len(self.under) > 3),
            ]
        return self._at_hand.procedures() if key == "do" else None

    def _given(self, values: Values) -> Iterator[Field]:
        inputs, rules = self._inputs(text_in(values.get("do"))), self.desk.rules
        at_hand, given = self._at_hand.handed_on(inputs), parts_in(values.get("with"))
        for one in inputs:
            label = (
                _("Who acts")
                if one.name == "actor"
                else capital(self._at_hand.said.rules.label(one.path))
            )
            spot = self._spot(f"with.{one.name}", values)
            field = Field(key=one.name, label=label, kind="formula", spot=asdict(spot))
            options = self._at_hand.holding(one.type) if one.type.kind in ("record", "word") else []
            options += [
                Choice(value=w, label=capital(one.type.shown(w, rules))) for w in one.type.words
            ]
            if one.type == FLAG:
                options = [Choice(value="yes", label=_("yes")), Choice(value="no", label=_("no"))]
            usual = self._at_hand.label(at_hand[one.name]) if one.name in at_hand else ""
            field |= Field(options=options, default=_("as usual") if one.choice.default else usual)
            is_rare = bool(one.choice.default) and not given.get(one.name)
            yield field | Field(required=not field["default"], more=is_rare)

    def _usual_label(self, values: Values) -> str:
        """A step that nothing reads hardly needs a name, so what it is about will do."""
        label, tree = self._subject(values), self.desk.tree
        others = [one.keys for one in children(deepest(tree, self.under), tree)]
        taken = {fold(self.desk.label(keys)) for keys in others if keys != self.own}
        labels = chain([label], (f"{label} {number}" for number in count(2)))
        return label and next(one for one in labels if fold(one) not in taken)

    def _subject(self, values: Values) -> str:
        does, rules = text_in(values.get("does")), self.desk.rules
        about = text_in(values.get(does))
        if does == "do" and about in rules.calls:
            return rules.label(rules.calls[about])
        if does == "give" and about in rules.conditions:
            return _("Becomes {condition}", condition=rules.word_label(about).lower())
        if does == "clear" and about in rules.conditions:
            return _("No longer {condition}", condition=rules.word_label(about).lower())
        key = {"set": "set", "add": "to", "subtract": "from"}.get(does, "")
        holder, _dot, name = text_in(values.get(key)).rpartition(".")
        if name:
            sheet = "scene" if holder == "scene" else "character"
            owner = ("sheets", sheet) if holder else self.under
            return _("Changes {name}", name=rules.label(".".join((*owner, name))))
        return {"say": _("Story"), "stop": kinds()["stop"].label}.get(does, "")


def has_steps(values: Values) -> bool:
    return values.get("does") in ("steps", "for_each", "repeat", "while")
