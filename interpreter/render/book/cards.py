"""A card for each character, with what a player needs at the table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Self

from ...base.language import _
from ...base.names import name_of
from ...base.problems import RulesError, UsageError, suggest
from ...game.game import Game
from ...model.expressions import variables_in
from ...model.numbers import time_text
from ...model.records import Record, records_in
from ...model.rules import Entrant
from ...model.types import FLAG, NUMBER, Type
from ...runtime.machine import Machine
from ...runtime.suppliers import Seeded
from ...tracker.cards import side_label
from .parts import Entry, capital, name, plain
from .secrets import characters, in_a_party
from .spoken.grammar import lowered
from .tactics import tactics

_DEEPEST = 2  # records within records, which may well lead back to the first


def chosen(game: Game, sides: Sequence[str], everybody: bool) -> list[Entrant]:
    """The parties' characters, unless others are asked for."""
    present = [one for one in characters(game) if one.side]
    known = list(dict.fromkeys(name_of(one.side) for one in present))
    if not present:
        raise UsageError(
            _("Cards need a party's file or an encounter, and these rules are neither.")
        )
    spelt = {name_of(side_label(game, side)): side for side in known} | {s: s for s in known}
    choices = _("The sides are {sides}.", sides=", ".join(known))
    for side in sides:
        if name_of(side) not in spelt:
            hint = suggest(name_of(side), known, choices)
            raise UsageError(_("There is no side called {side}.", side=side) + f" {hint}")
    if sides:
        asked = {spelt[name_of(side)] for side in sides}
        return [one for one in present if name_of(one.side) in asked]
    if found := [one for one in present if everybody or in_a_party(game, one)]:
        return found
    raise UsageError(
        _("This encounter has no party, so say whose cards with --side.") + f" {choices}"
    )


class Dealer:
    def __init__(self, machine: Machine, records: Sequence[Record]) -> None:
        self.rules, self.machine, self.records = machine.rules, machine, records
        fields = self.rules.sheets["character"].shown
        self._maxima = {self.rules.filled_to("character", field) for field in fields}
        self._steering = tactics(self.rules)
        self._met: dict[str, str] = {}  # the words in a card's gear with a note, and their field

    @classmethod
    def of(cls, game: Game, entrants: Sequence[Entrant]) -> Self:
        """As they are written."""
        machine = game.machine(Seeded(0))
        return cls(machine, [machine.named[one.key] for one in entrants])

    def cards(self) -> list[Entry]:
        return [self._card(record) for record in self.records]

    def _card(self, who: Record) -> Entry:
        card = Entry(capital(plain(who.label)))
        for field, value, type in self._fields(who):
            label = capital(self._label(who, field))
            if type == NUMBER:
                card.figures.append((label, self._amount(who, field, value)))
            else:
                card.facts += [(label, text) for text in self._lines(who, field, value, type)]
        card.facts += [(label, text) for text, label in self._met.items()]
        self._met.clear()
        for condition, left, timer, _of in who.held:
            path = f"conditions.{condition}"
            text = name(capital(self.rules.label(path)))
            if left is not None:
                counted = plain(self.rules.label(f"timers.{timer}"))
                text += f" ({time_text(left, counted)})"
            if not self.rules.conditions[condition].quiet:
                card.facts.append((_("Conditions"), self._noted(text, path)))
        if _("Conditions") not in dict(card.facts) and self.rules.conditions:
            card.facts.append((_("Conditions"), "—"))
        return card

    def _label(self, record: Record, field: str) -> str:
        return plain(self.rules.label(f"sheets.{record.sheet}.{field}"))

    def _fields(self, record: Record) -> Iterator[tuple[str, Any, Type]]:
        """Not the blank ones, nor those that only keep track of a fight."""
        sheet = self.rules.sheets[record.sheet]
        built_in = ("name", "side", "conditions") if sheet.name == "character" else ()
        for field in sheet.fields:
            if field in (*built_in, *sheet.axes.values()) or sheet.path(field) in self._steering:
                continue
            with suppress(RulesError):
                value = self.machine.read(record, field)
                type = self.rules.field_type(sheet.name, field)
                is_told = all(map(self._is_told, records_in(value)))
                if is_told and self._is_wanted(record, field, value, type):
                    yield field, value, type

    def _is_wanted(self, record: Record, field: str, value: Any, type: Type) -> bool:
        stored, is_person = self.rules.stored(record.sheet, field), record.sheet == "character"
        is_given, is_blank = field in record.origin.fields, value == type.blank(self.rules)
        if stored and stored.for_one_fight:
            return False
        if field in self.rules.sheets[record.sheet].shown:
            return type == NUMBER or not is_blank
        if not stored:
            return is_person and type == NUMBER and not is_blank
        if is_person and field in self._maxima:  # it shows beside what is left of it
            return False
        if is_given:  # a zero or a no tells something where it is not the default
            return not is_blank or bool(stored.default and type in (NUMBER, FLAG))
        if stored.default and variables_in(stored.default):
            return not is_blank and type.kind != "word"
        if is_person and type == NUMBER:
            return value not in (0, 1)
        return not is_blank and (type.kind == "dice" or type.holds_records)

    def _is_told(self, record: Record) -> bool:
        return record.sheet != "character" or record in self.records

    def _amount(self, record: Record, field: str, value: Any) -> str:
        text = NUMBER.shown(value, self.rules)
        if most := self.rules.filled_to(record.sheet, field):
            return f"{text} / {NUMBER.shown(self.machine.read(record, most), self.rules)}"
        return text

    def _lines(self, who: Record, field: str, value: Any, type: Type) -> list[str]:
        """A line for each weapon, and for each word that has a note."""
        if type.kind == "list" and type.of.kind == "record":
            return self._counted([self._text(item, type.of, 0) for item in value])
        if type.kind == "list" and type.of.kind == "word":
            lines = [self._word(word, type.of) for word in value]
            if any(" — " in line for line in lines):
                return lines
        if type.kind == "by" and self.rules.sheets[who.sheet].printings.get(field):
            stored = self.rules.stored(who.sheet, field)
            if stored and stored.default:
                usual = self.machine.evaluate(stored.default, {stored.inputs[0].variable: who})
                value = {word: one for word, one in value.items() if one != usual[word]}
                return [self._by(value, type, blanks=True)] if value else []
        return [self._text(value, type, 0)]

    def _counted(self, texts: list[str]) -> list[str]:
        return [f"{n} × {text}" if n > 1 else text for text, n in Counter(texts).items()]

    def _word(self, word: str, type: Type) -> str:
        text = name(capital(self.rules.word_label(word, type)))
        return self._noted(text, f"words.{type.name}.{word}")

    def _noted(self, text: str, path: str) -> str:
        return f"{text} — {plain(note)}" if (note := self.rules.notes.get(path)) else text

    def _by(self, value: Any, type: Type, blanks: bool = False) -> str:
        words, blank = self.rules.words[type.name], type.of.blank(self.rules)
        texts = {
            w: self._text(v, type.of, _DEEPEST) for w, v in value.items() if blanks or v != blank
        }
        if len(texts) == len(words.words) > 1 and len(set(texts.values())) == 1:
            return _("{value} everywhere", value=texts[words.words[0]])
        return ", ".join(f"{plain(words.shown(w, self.rules))}\u00a0{t}" for w, t in texts.items())

    def _text(self, value: Any, type: Type, depth: int) -> str:
        if type.kind == "by":
            return self._by(value, type)
        if type.kind == "list":
            texts = [self._text(item, type.of, depth) for item in value]
            return ", ".join(self._counted(texts) if type.holds_records else texts)
        if not isinstance(value, Record) or value.sheet == "character" or depth >= _DEEPEST:
            return plain(type.shown(value, self.rules))
        facts = []
        for field, held, kind in self._fields(value):
            label = self._label(value, field)
            text = self._text(held, kind, depth + 1)
            fact = _("{name}: {text}", name=lowered(label), text=text)
            facts.append(lowered(label) if held is True else fact)
            if kind.kind == "list" and kind.of.kind == "word":
                lines = (self._word(word, kind.of) for word in held)
                self._met |= {line: capital(label) for line in lines if " — " in line}
        details = " · ".join(facts)
        if not (value.key or value.entry or value.origin.label):
            return details or plain(value.label)
        return name(capital(value.label)) + (f" — {details}" if details else "")
