"""The notes that are open while traced rules run, and how they nest."""

from collections.abc import Callable
from itertools import filterfalse
from typing import Any

from ...model.expressions import Text
from ...model.records import Record
from ...model.rules import Procedure, Ruleset
from ...model.steps import Do
from ...model.values import tried
from . import events
from .events import Event
from .notes import Note

_DEEPEST = 60  # notes below this are left out
_MOST = 100_000  # notes in one call or round
_LINE = 200  # letters that count as one note more

Who = Record | Callable[[], Record | None] | None


def _tells(note: Note) -> bool:
    return isinstance(note.event, events.Story) or any(map(_tells, note.children))


class Mute:
    """Stands in for a tracer that has run out of room, so that a long run stays quick."""

    def _last(self, *arguments: Any) -> Any:
        return arguments[-1] if arguments else None

    def _first(self, value: Any, *_others: Any) -> Any:
        return value

    tested = close_rule = field = _first
    begin = hole = filled = argument = row = setting = say = worked = amount = changed = _last
    open_step = open_pass = open_rule = open_action = paid = bounded = close = _last

    def text(self, text: Text, *_values: Any) -> str:
        return text.at.text


class NoteStack:
    def __init__(
        self, rules: Ruleset, fallen: Callable[[], list[Record]], mute: Callable[[], None]
    ) -> None:
        self.rules, self._fallen, self._mute = rules, fallen, mute
        self.entry = 0  # at the table, the last that was made
        self.reset()

    def reset(self) -> None:
        self.notes: list[Note] = []
        self.stack: list[Note] = []
        self._rollers: list[Who] = []  # one for each note of the stack
        self._down: list[Record] | None = None
        self._count = 0
        self._letters = 0  # of the texts kept since the last note

    @property
    def secret(self) -> bool:
        return any(note.secret for note in self.stack)

    @property
    def _is_full(self) -> bool:
        return self._count >= _MOST

    def roller(self, since: int = 0) -> Record | None:
        """Whose dice come now, by the notes of the stack from that one on."""
        for roller in reversed(self._rollers[since:]):
            who: Record | None = tried(roller, None) if callable(roller) else roller
            if who:
                return who
        return None

    def _note(self, event: Event, path: str = "", house_rule: str | None = None) -> Note:
        return Note(event, self.rules, path, house_rule, began=self.entry, ended=self.entry)

    def add(self, event: Event, path: str = "", house_rule: str | None = None) -> Note:
        note = self._note(event, path, house_rule)
        if not self.stack:
            self.notes.append(note)
        elif self._has_room(note) and len(self.stack) < _DEEPEST:
            self.stack[-1].children.append(note)
        return note

    def add_apart(self, event: Event) -> None:
        """Before the action or the roll that is under way, of whose working it is no part."""
        note, siblings = self._note(event), self.notes
        for around in self.stack:
            whole = isinstance(around.event, events.Acted | events.Corrected) or around.secret
            if (whole or not _tells(around)) and around in siblings:
                siblings.insert(siblings.index(around), note)
                return
            siblings = around.children
        siblings.append(note)

    def _has_room(self, note: Note) -> bool:
        if self._is_full:
            return False
        letters = self._letters + len(self.rules.labels.get(note.path, note.path))
        self._count, self._letters = self._count + 1 + letters // _LINE, 0
        if self._count < _MOST:
            return True
        self.notes.append(self._note(events.CutShort()))
        self._mute()
        return False

    def _kept(self, text: str) -> str:
        self._letters += len(text)
        return text

    def open(
        self, event: Event, path: str = "", house_rule: str | None = None, who: Who = None
    ) -> Note:
        if not self.stack:
            self._count, self._letters, self._down = 0, 0, None
        self._roll_call(event)
        note = self.add(event, path, house_rule)
        note.open = True
        self.stack.append(note)
        self._rollers.append(who)
        return note

    def close(self) -> None:
        self._roll_call(self.stack[-1].event)
        note = self.stack.pop()
        self._rollers.pop()
        note.open, note.ended = False, self.entry
        siblings = self.stack[-1].children if self.stack else self.notes
        if siblings and siblings[-1] is note:
            siblings[-1:] = self._tidied(note)

    def _tidied(self, note: Note) -> list[Note]:
        """What stands for a note once it is closed."""
        event, children = note.event, note.children
        if isinstance(event, events.Called) and isinstance(event.rule, Procedure):
            caller = self.stack[-1].event if self.stack else None
            if isinstance(caller, events.Stepped) and isinstance(caller.step.body, Do):
                caller.call = event
            return children
        if not note.is_heading:
            return [note]
        if all(isinstance(child.event, events.Tested) for child in children):
            return []
        step = event.step if isinstance(event, events.Stepped) else None
        if step and not (step.inner or isinstance(step.body, Do)):
            # A step that changes something is told by the change.
            telling = events.Story | events.Changed | events.Answered
            if told := [child for child in children if isinstance(child.event, telling)]:
                told[0].children[:0] = [c for c in children if not isinstance(c.event, telling)]
                told[0].house_rule = told[0].house_rule or note.house_rule
                return told
        return [note]

    def unwind(self, depth: int) -> None:
        for note in self.stack[depth:]:
            note.open, note.ended = False, self.entry
        del self.stack[depth:], self._rollers[depth:]

    def _roll_call(self, around: Event) -> None:
        """Tells who has fallen, as a round or an action begins or ends."""
        if isinstance(around, (events.RoundBegun, events.Acted)):
            before, self._down = self._down, self._fallen()
            if before is not None and before != self._down:
                for character in filterfalse(set(before).__contains__, self._down):
                    self.add(events.Fell(self._kept(character.label)))
