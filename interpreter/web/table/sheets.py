"""A sheet in a fight, as controls that each stand for one value, down to the last part."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...base.language import _
from ...game.game import Game
from ...model.records import Record
from ...model.types import CHARACTER, NUMBER, TEXT, Type
from ...runtime.machine import Machine
from ...syntax.yaml.writer import Writer
from ...tracker import places
from ...tracker.cards import side_label
from ...tracker.session import Session
from ...tracker.views import Option
from .changes import Change, spelt

_FEW = 4  # fields, up to which a record is unfolded unasked


@dataclass(frozen=True)
class Choice(Option):
    change: Change
    theirs: bool = False  # a record that they hold already, and not a new one
    group: str | None = None  # a character's side


@dataclass(frozen=True)
class Control:
    place: str
    label: str
    kind: Literal["fixed", "typed", "flag", "choice", "word", "list", "by"]
    text: str = ""  # of a flag or a choice, the name of what it is now
    choices: Sequence[Choice] = ()  # what it can be instead; of a list, what can be added
    parts: "Sequence[Control] | None" = ()  # None while they are folded
    again: Choice | None = None  # a record as it stands, to come back to after another
    removal: Change | None = None
    passing: bool = False  # it lasts one fight
    note: str = ""


def controls(session: Session, name: str, opened: Mapping[str, bool]) -> list[Control]:
    """`name` is a character, a shared thing or the scene. `opened` is by place."""
    figures = session.sheet(name)
    with session.as_shown() as machine:
        record = machine.named.get(name, machine.scene)
        found = list(_Sheet(session.game, machine, record, opened).fields(record, name))
    if record.sheet == "character":
        rules, place = machine.rules, f"{name}.side"
        sides = [
            Choice(one.name, one.label, Change(place, TEXT.as_formula(one.name, rules)))
            for one in session.names("sides")
        ]
        if record.side not in [one.name for one in sides]:
            sides.append(Choice(record.side, record.side, Change(place, place)))
        found.append(Control(place, _("Side"), "choice", record.side, sides))
    fixed = (one for one in figures if not one.settable and one.name not in ("name", "conditions"))
    return found + [Control(f"{name}.{one.name}", one.label, "fixed", one.text) for one in fixed]


class _Sheet:
    def __init__(
        self, game: Game, machine: Machine, owner: Record, opened: Mapping[str, bool]
    ) -> None:
        self.machine, self.rules, self.opened = machine, machine.rules, opened
        self.sides = {who: side_label(game, who.side) for who in machine.characters}
        self.gear: dict[str, Record] = {}  # what the owner holds, by place
        for field, value, type in self.rules.stored_in(owner):
            place = f"{owner.key or 'scene'}.{field}"
            if type.kind == "list" and type.of.kind == "record":
                self.gear |= {f"{place}[{n}]": one for n, one in enumerate(value, 1) if one}
            elif isinstance(value, Record):
                self.gear[place] = value

    def fields(self, record: Record, at: str) -> Iterator[Control]:
        sheet = self.rules.sheets[record.sheet]
        for field in sheet.fields:
            if stored := self.rules.stored(sheet.name, field) if field in sheet.order else None:
                value, usual = self.machine.read(record, field), {}
                place, label = f"{at}.{field}", self.rules.label(stored.path)
                if stored.type.kind == "by":
                    usual = places.unlisted(self.machine, record, field)
                is_key = field in sheet.shown and at.count(".") < 1
                one = self.control(place, label, value, stored.type, usual, is_key)
                note = self.rules.notes.get(stored.path, "")
                yield replace(one, passing=stored.for_one_fight, note=note)

    def control(
        self,
        place: str,
        label: str,
        value: Any,
        type: Type,
        unlisted: Mapping[str, Any] | None = None,
        is_key: bool = False,
    ) -> Control:
        rules = self.rules
        if type.kind == "by":
            return self._by(place, label, value, type, unlisted or {})
        if type.kind == "list":
            return self._list(place, label, value, type.of)
        if type.kind == "record":
            return self._record(place, label, value, type, is_key)
        if type.kind == "word":
            choices = [*self._words(place, type), Choice("none", _("none"), Change(place, "none"))]
            return Control(place, label, "choice", value or "none", choices)
        if type.kind == "flag":
            return Control(place, label, "flag", type.as_formula(value, rules))
        spell = type.shown if type in (NUMBER, TEXT) else type.as_formula
        return Control(place, label, "typed", spell(value, rules))

    def _words(self, place: str, type: Type, do: str = "set") -> list[Choice]:
        return [Choice(w, type.shown(w, self.rules), Change(place, w, do)) for w in type.words]

    def _by(
        self, place: str, label: str, value: Any, type: Type, unlisted: Mapping[str, Any]
    ) -> Control:
        """A word that is `unlisted` has no box, and can be added."""
        parts, absent = [], []
        for word, item in value.items():
            at, name = f"{place}[{word}]", self.rules.words[type.name].shown(word, self.rules)
            if not unlisted:
                parts.append(self.control(at, name, item, type.of))
            elif item != unlisted[word]:
                removal = Change(at, spelt(self.machine, unlisted[word], type.of))
                parts.append(replace(self.control(at, name, item, type.of), removal=removal))
            elif item != (blank := type.of.blank(self.rules)):
                absent.append(Choice(word, name, Change(at, spelt(self.machine, blank, type.of))))
            else:
                parts.append(self.control(at, name, item, type.of))
        return Control(place, label, "by", "", absent, parts)

    def _list(self, place: str, label: str, items: Sequence[Any], type: Type) -> Control:
        parts = []
        for number, item in enumerate(items, 1):
            at, shown = f"{place}[{number}]", type.shown(item, self.rules)
            if type.kind == "word" or type == CHARACTER or (type.kind == "record" and not item):
                one = Control(at, shown, "word")
            elif type.kind == "record":
                is_known = item.key or item.entry or item.origin.label
                name = shown if is_known else f"{self._sheet_label(type)} {number}"
                one = Control(at, name, "by", parts=self._inside(item, at))
            else:
                one = self.control(at, f"{label} {number}", item, type)
            parts.append(replace(one, removal=Change(place, str(number), "remove")))
        if type.kind == "word":
            choices = self._words(place, type, "add")
        elif type.kind == "record":
            choices = self._records(place, type, "add")
        else:
            blank = spelt(self.machine, type.blank(self.rules), type)
            choices = [Choice("new", label, Change(place, blank, "add"))]
        return Control(place, label, "list", "", choices, parts)

    def _record(self, place: str, label: str, held: Any, type: Type, is_key: bool) -> Control:
        """One that they hold already stands in for the catalog's, which would come reloaded."""
        choices = {one.name: one for one in self._records(place, type)}
        for at, one in self.gear.items():
            if one.sheet == type.name and not one.key:
                change = self._taking(place, at, held, type)
                choices[_name(one)] = Choice(_name(one), self._label(one), change, True)
        choices["none"] = Choice("none", _("none"), Change(place, "none"))
        if held is None or (type == CHARACTER and held.key in choices):
            return Control(
                place, label, "choice", held.key if held else "none", [*choices.values()]
            )
        now = Choice(
            _name(held), self._label(held), Change(place, spelt(self.machine, held, type)), True
        )
        choices[now.name] = now
        parts = self._inside(held, place, is_key)
        return Control(place, label, "choice", now.name, [*choices.values()], parts, now)

    def _taking(self, place: str, at: str, held: Record | None, type: Type) -> Change:
        """An item of a list changes places with the one in hand, so that none is lost or doubled.

        Where the hand is empty, or holds one of that very list, it may only point into the list.
        """
        homes = [other for other, one in self.gear.items() if one is held and other != place]
        if place not in self.gear or "[" not in at or any("[" in other for other in homes):
            return Change(place, at)
        return Change(place, at, "take", "" if homes else spelt(self.machine, held, type))

    def _records(self, place: str, type: Type, do: str = "set") -> list[Choice]:
        rules, machine = self.rules, self.machine
        named = (one for one in machine.named.values() if one.sheet == type.name)
        found = [
            Choice(one.key, one.label, Change(place, one.key, do), True, self.sides.get(one))
            for one in named
        ]
        if type == CHARACTER:
            return found
        for entry, path in rules.catalog.get(type.name, {}).items():
            made = Change(place, Writer().flow({"like": entry}), do)
            found.append(Choice(f"like {entry}", rules.label(path), made))
        name = _("Blank sheet") if rules.catalog.get(type.name) else self._sheet_label(type)
        return [*found, Choice("new", name, Change(place, "{}", do))]

    def _inside(self, record: Record, place: str, is_key: bool = False) -> list[Control] | None:
        is_small = len(self.rules.sheets[record.sheet].order) <= _FEW and place.count(".") < 2
        is_open = self.opened.get(place, is_key or is_small)
        return list(self.fields(record, place)) if is_open else None

    def _sheet_label(self, type: Type) -> str:
        return self.rules.label(f"sheets.{type.name}")

    def _label(self, record: Record) -> str:
        is_known = record.key or record.entry or record.origin.label
        return record.label if is_known else self.rules.label(f"sheets.{record.sheet}")


def _name(record: Record) -> str:
    """That of its entry in the catalog, if it has one."""
    return record.key or (f"like {record.entry}" if record.entry else f"own {record.label}")
