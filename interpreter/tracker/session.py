"""A fight at the table, with no interface: the terminal and the web page both drive this.

Whatever raises leaves the fight and its save as they were: `Refused` for a wrong entry,
`RulesError` for a failing rule or a damaged save, `UsageError` for a save that can't be used.
"""

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from ..analysis.odds import Progress
from ..base.language import _
from ..base.problems import RulesError
from ..game.game import Game
from ..loading.disk import FileReader
from ..model import rules as model
from ..model.types import Type
from ..runtime.fight import Outcome
from ..runtime.machine import Machine
from ..runtime.suppliers import Supplier
from ..runtime.turns import Turn
from ..runtime.working.notes import Note
from . import answers, cards, chances, groups, markers, prompts, queries, spellings
from .described import described
from .entries import Action, Add, Begin, Entry, Refused
from .replay import stories
from .replay.migration import migrated
from .replay.recovery import Recovery
from .rule_switch import carried
from .saves import packed_rules
from .saves.format import FORMAT, Save, damaged, read_save, unreadable
from .saves.lines import Line, read_entry
from .saves.moving import folder_of, found_at
from .saves.storage import SaveFile
from .saves.tables import Garbled
from .state import Jotting, State
from .value_names import choose
from .views import Blank, Card, Chances, Figure, Group, Offer, Option, Prompt


class Session(AbstractContextManager["Session"]):
    """Holds the lock on its save until it is closed. One thread at a time may use it."""

    def __init__(self, save: Save, game: Game, file: SaveFile | None) -> None:
        self._save = save
        self._file = file
        self._replay = Recovery(save, game)
        self.notices: list[str] = []  # of replays that did not arrive at what is recorded
        self._noticed = 0

    @classmethod
    def start(
        cls,
        encounter: str,
        house_rules: Sequence[str] = (),
        *,
        save: Path | None = None,
        seed: int | None = None,
        automatic: Sequence[str] = (),
        typed: Sequence[str] = (),
        reader: FileReader | None = None,
    ) -> Self:
        """A new fight, played up to its first prompt. `save` must not hold anything yet."""
        game = packed_rules.load_encounter(encounter, house_rules, reader)
        seed = secrets.randbelow(10**9) if seed is None else seed
        begin = Line(Begin(automatic, typed))
        session = cls(Save(game.title, seed, packed_rules.pack(game), [begin], []), game, None)
        session._replay.play(fresh=True)
        if save:
            session.save_as(save)
        return session

    @classmethod
    def open(cls, path: Path) -> Self:
        """A saved fight, at the prompt where it was left. Opening it writes nothing."""
        file = SaveFile(path)
        try:
            return cls._opened(str(path), file)
        except BaseException:
            file.close()
            raise

    @classmethod
    def _opened(cls, name: str, file: SaveFile) -> Self:
        save = read_save(name, content := file.read())
        try:
            if save.format < FORMAT:
                save, file.original = migrated(name, content), content
            save = found_at(save, file.path)
            session = cls(save, packed_rules.unpack(save.rules), file)
            session._replay.play()
        except Garbled as error:
            raise damaged(name, str(error)) from None
        except (Refused, RulesError) as error:
            why = str(error.problems[0] if isinstance(error, RulesError) else error)
            if save.rules.is_intact:
                raise unreadable(name, save.version, why) from None
            raise damaged(name, why) from None
        if file.original is None or session._replay.has_moved:  # a migration is to stray
            session._note_straying()
        return session

    def _note_straying(self) -> None:
        if self._replay.has_strayed:
            text = _(
                "This version of Rulewright plays round {number} differently from the one that "
                "saved it ({version}). The fight stands as it was recorded, and nothing is lost.",
                number=self.round,
                version=self._save.version,
            )
            self.notices.append(f"{text} {self.prompt.text}" if self._replay.has_moved else text)

    def take_notice(self) -> str:
        """Those of `notices` that have not been taken yet."""
        new, self._noticed = self.notices[self._noticed :], len(self.notices)
        return " ".join(new)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def __exit__(self, *_details: object) -> None:
        self.close()

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def game(self) -> Game:
        """The rules now in force."""
        return self._replay.state.game

    @property
    def machine(self) -> Machine:
        """The fight as it stands, to be read and not changed."""
        return self._replay.machine

    @property
    def title(self) -> str:
        """The encounter's, unless the save has been renamed."""
        return self._save.title

    @property
    def seed(self) -> int:
        return self._save.seed

    @property
    def round(self) -> int:
        return self.machine.round_number

    @property
    def prompt(self) -> Prompt:
        return self._replay.prompt

    @property
    def in_action(self) -> bool:
        """Whether the prompt comes in the middle of an action."""
        return any(note.kind == "action" for note in self.machine.tracer.stack)

    @property
    def outcome(self) -> Outcome | None:
        """None while the fight goes on."""
        return self._replay.state.outcome

    @property
    def chapters(self) -> Sequence[Sequence[Note]]:
        """The log, in parts that are replayed as one. An entry changes only the last and adds."""
        return self._replay.chapters

    @property
    def notes(self) -> list[Note]:
        return [note for chapter in self.chapters for note in chapter]

    def recent(self, entries: int = 1) -> list[Note]:
        """What the last entries led to, from the start of the action that they were part of."""
        return stories.recent(self.chapters, len(self._save.entries) - max(1, entries))

    @property
    def cards(self) -> tuple[Card, ...]:
        """While secret answers are being given, as they stood before the first."""
        replay, in_turn = self._replay, self.prompt.kind == "turn" or self.in_action
        now = cards.cards(replay.state, replay.actor if in_turn and not replay.is_veiled else None)
        with replay.veiled() as state:
            before = {c.name: c for c in cards.cards(state, None)} if replay.is_veiled else {}
        # Who is there, and who plays them, is no secret.
        return tuple(
            replace(before.get(c.name, c), automatic=c.automatic, typed=c.typed) for c in now
        )

    @property
    def order(self) -> Sequence[str]:
        """The names of those whom the rules have given turns, in the order last seen."""
        return self._replay.state.order

    @property
    def cards_in_order(self) -> list[Card]:
        """In the order of play, as far as the rules have shown one. The others come last."""
        places = {key: place for place, key in enumerate(self.order)}
        return sorted(self.cards, key=lambda card: places.get(card.name, len(places)))

    @property
    def groups(self) -> tuple[Group, ...]:
        """What a correction or a switch may name instead of one character."""
        return groups.groups(self._replay.state)

    @property
    def jottings(self) -> Sequence[Jotting]:
        """The game master's notes, oldest first."""
        return self._replay.state.notes

    def require_no_typo(self, marker: str) -> None:
        markers.require_no_typo(self._replay.state, marker)

    def with_fields(self, formula: str) -> str:
        return spellings.with_fields(self._replay.state, formula)

    def with_place(self, text: str) -> str:
        return spellings.with_place(self._replay.state, text)

    def spelt_in(self, owner: str, text: str) -> list[Option]:
        return spellings.spelt_in(self.game.rules, owner, text)

    def readings(self, line: str) -> list[str]:
        return spellings.readings(self._replay.state, line)

    def each(self, formula: str) -> list[str]:
        """The formula, or if it names a group, one for each member."""
        return groups.each(self._replay.state, formula)

    def sheet(self, name: str) -> tuple[Figure, ...]:
        """Every field of a character, a shared thing or `scene`."""
        with self._replay.veiled() as state:
            return cards.sheet(state.machine, name)

    @contextmanager
    def as_shown(self) -> Iterator[Machine]:
        """To be read: without the secret answers that are still being given."""
        with self._replay.veiled() as state:
            yield state.machine

    def type_of(self, formula: str) -> Type:
        return queries.checked(self._replay.state, formula).type

    def names(self, kind: str) -> tuple[Option, ...]:
        """The characters, sides, things, conditions, timers, markers or catalog."""
        return cards.names(self._replay.state, kind)

    @property
    def procedures(self) -> tuple[Offer, ...]:
        """The actions and procedures that a `run` entry may call."""
        return prompts.procedures(self.game.rules)

    def procedure_inputs(self, name: str) -> tuple[Blank, ...]:
        path = self.game.rules.calls[choose(name, self.procedures, _("a procedure"))]
        return tuple(answers.open_blanks(self.machine, self.game.rules.procedure(path)))

    def call(self, procedure: str, inputs: Mapping[str, str]) -> str:
        """The formula for a `run` entry. An input that is left out takes its default."""
        return queries.call(self.game.rules, procedure, inputs)

    def inputs(self, action: str, chosen: Mapping[str, str] | None = None) -> tuple[Blank, ...]:
        """An action's inputs at this turn. One that isn't chosen yet counts as its default."""
        filled = answers.filled(*self.turn_for(action), chosen or {})
        return tuple(slot.blank for _input, slot, _name, _value in filled)

    def turn_for(self, name: str) -> tuple[Turn, model.Action]:
        """The present turn and the action of that name, if it is allowed."""
        turn = self._replay.turn()
        action = answers.action_named(turn, name)
        for offer in self.prompt.offers:
            if offer.name == action.name and offer.refusal:
                raise answers.not_allowed(offer.label, offer.refusal)
        return turn, action

    def veiled(self) -> AbstractContextManager[State]:
        """The fight as everybody may know it, to be read and not changed."""
        return self._replay.veiled()

    def odds(
        self,
        action: str,
        inputs: Mapping[str, str] | None = None,
        of: str | None = None,
        progress: Progress | None = None,
    ) -> tuple[Chances, ...]:
        """What an action would do to the formula `of`, else to its target's key figures."""
        turn, found = self.turn_for(action)
        with self._replay.veiled() as state:
            values = [turn.actor, *answers.arguments(turn, found, inputs or {})[1].values()]
            if of:
                query = queries.called(state, found, values, of)
                return (chances.of_query(state, query, of, progress),)
            return tuple(chances.of_figures(state, found, values, progress))

    def odds_of(self, formula: str, of: str | None = None) -> tuple[Chances, ...]:
        with self._replay.veiled() as state:
            return (chances.of_query(state, queries.checked(state, formula, of), of or formula),)

    def value(self, formula: str) -> str:
        """What a formula comes to now, for people. It changes nothing."""
        with self._replay.veiled() as state:
            return queries.shown(state, queries.checked(state, formula)) or _("none")

    def evaluate(self, formula: str) -> Any:
        """The same as the engine holds it: a flag is a bool, a number an int or a Fraction."""
        with self._replay.veiled() as state:
            return queries.value(state, queries.checked(state, formula))

    def enter(self, data: Mapping[str, Any]) -> None:
        """Plays an entry that comes as JSON, in a shape that schemas/save.schema.json gives."""
        self.play(read_entry(data))

    def play(self, entry: Entry) -> None:
        """Plays on to the next prompt, and saves."""
        if isinstance(entry, Action) and entry.action is not None:
            self.turn_for(entry.action)
        if isinstance(entry, Add) and entry.start is None:
            entry = replace(entry, start=True)
        self._step([*self._save.entries, Line(entry)], [], fresh=True)

    def add_house_rules(self, house_rules: Sequence[str], reader: FileReader | None = None) -> bool:
        """They apply from the next round on. False if they are all in force already."""
        if entry := packed_rules.change(self._replay.state.rules, house_rules, reader):
            self.play(entry)
        return entry is not None

    def for_the_next_fight(self) -> tuple[Game, Machine]:
        """The table under the rules that a new fight would have: a save carries its own."""
        state = self._replay.state
        if game := packed_rules.as_bundled_now(state.rules):
            return game, carried(state, game, Supplier())
        return self.game, self.machine

    @property
    def kept(self) -> Mapping[str, Sequence[str]]:
        """By party file, the digests of what this fight has written to it."""
        return self._save.kept

    def note_kept(self, digests: Mapping[str, str]) -> None:
        """Before the files are written, so that a crash between the two refuses no later `keep`."""
        for id, digest in digests.items():
            self._save.kept[id] = list(dict.fromkeys([*self.kept.get(id, ()), digest]))
        if self._file:
            self._file.write(self._save.encoded())

    @property
    def can_undo(self) -> int:
        """How many entries can be taken back."""
        return len(self._save.entries) - 1

    @property
    def can_redo(self) -> int:
        return len(self._save.undone)

    def undo(self, steps: int = 1) -> list[str]:
        """Takes back that many entries, or as many as there are, and says which."""
        if not self.can_undo:
            raise Refused(_("There is nothing to undo."))
        kept = max(1, len(self._save.entries) - max(1, steps))
        gone = self._save.entries[kept:]
        self._step(self._save.entries[:kept], gone + self._save.undone)
        return [described(line.entry, self._replay.state) for line in reversed(gone)]

    def redo(self, steps: int = 1) -> list[str]:
        if not self.can_redo:
            raise Refused(_("There is nothing to redo."))
        back = self._save.undone[: max(1, steps)]
        said = [described(line.entry, self._replay.state) for line in back]
        self._step(self._save.entries + back, self._save.undone[len(back) :])
        return said

    def _step(self, entries: list[Line], undone: list[Line], fresh: bool = False) -> None:
        save = self._save
        before = save.entries, save.undone, save.story
        # What was undone may hold the story of the round, so a new entry drops it last.
        save.entries, save.undone = entries, save.undone if fresh else undone
        try:
            self._replay.play(fresh)
            save.undone = undone
            if self._file:
                self._file.write(save.encoded())
        except BaseException as error:  # Ctrl-C too: what is shown must be what is saved
            save.entries, save.undone, save.story = before
            self._replay.play()
            if isinstance(error, Garbled):
                raise damaged(str(self.path), str(error)) from None
            raise
        self._note_straying()

    def reseed(self, seed: int) -> None:
        """For the dice that are not rolled yet. The save has it from the next entry on."""
        self._save.seed = seed
        self._replay.journal.reseed(seed)

    def save_as(self, path: Path) -> None:
        """Goes on in another file, which must not hold anything yet."""
        if self.path and os.path.realpath(path) == os.path.realpath(self.path):
            return
        folder = folder_of(path)
        file = SaveFile.create(path, replace(self._save, folder=folder).encoded())
        self.close()
        self._file, self._save.folder = file, folder
