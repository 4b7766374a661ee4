"""`keep`: works out each party's new text, proves it, and only then replaces the files."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from ...base import writing
from ...base.language import _
from ...base.problems import RulesError, UsageError
from ...game.game import Game
from ...game.lineage import lineage
from ...game.load import load
from ...loading.assembly import Party
from ...loading.disk import FileReader, Unreadable
from ...loading.file_names import reference_to, untaken
from ...model.records import Record
from ...runtime.machine import Machine
from ...syntax.yaml.decoding import encoded_like
from ...tracker.cards import character
from ...tracker.entries import Refused
from ...tracker.saves.storage import unwritten
from ...tracker.session import Session
from ...tracker.value_names import EVERYBODY, label_of
from ...tracker.views import Option
from ..records import Records, afresh, written_name
from ..survivors import lost
from .draft import Draft, portraits
from .portraits import Painter, Portrait, changes


@dataclass
class Kept:
    """What `keep` does to one party's file. People and things go by their labels."""

    path: Path
    text: str
    changes: dict[str, list[str]]  # since the fight began
    lost: list[str]  # their lines are comments now
    joined: list[str]
    absent: list[str]  # taken off the table, and left as they were
    strangers: list[str]  # on its side, but not in it
    house_rules: list[str] = field(default_factory=list)  # that it has come to need
    former: Path | None = None  # where the former version is, if the file was replaced
    optional: list[Option] = field(default_factory=list)  # the lost and the strangers


class Outdated(Refused):
    """The party's file is not as the fight knows it."""

    def __init__(self, why: str) -> None:
        instead = _("To write the party to a new encounter instead: survivors FILE")
        super().__init__(f"{why} {instead}")
        self.why = why


def keep(session: Session, also: Sequence[str] = (), root: Path | None = None) -> list[Kept]:
    """`also` names the lost to keep, and others to take in. With `root`, only files in it."""
    return carried_out(session, planned(session, also, root), root)


def carried_out(session: Session, found: list[Kept], root: Path | None = None) -> list[Kept]:
    for party in session.for_the_next_fight()[0].parties:  # planning takes a moment
        _require_unchanged(session, party, root)
    session.note_kept({str(one.path): _digest(one.text) for one in found})
    for one in found:
        _write(one)
    return found


def planned(session: Session, also: Sequence[str] = (), root: Path | None = None) -> list[Kept]:
    """What `keep` would do. It writes nothing."""
    game, machine = session.for_the_next_fight()
    if not game.parties:
        raise Refused(_("This fight has no party. To write who is left: survivors FILE"))
    for party in game.parties:
        _require_unchanged(session, party, root)
    drafts = {one: Draft(game, one.source.id, one.source.text) for one in game.parties}
    named = [character(machine, name) for name in also if name != EVERYBODY]
    members = {key for draft in drafts.values() for key in draft.now}
    others = [who for who in machine.characters if who.key not in members]
    hosts = {who: _host(game, who) for who in others if who in named}
    gone, found = lost(machine, also), []
    for party, draft in drafts.items():
        joining = [who for who, host in hosts.items() if host is party]
        try:
            with afresh(machine):
                found.append(kept := _planned(game, machine, party, draft, gone, joining))
        except (RulesError, UsageError) as error:
            why = error.problems[0].message if isinstance(error, RulesError) else str(error)
            message = _(
                "{name} is left as it is, since it would not load as the party stands: {why}",
                name=_shown(party),
                why=why,
            )
            raise Refused(message) from None
        beside = [who for who in others if party.is_on(who.side) and who not in (*hosts, *gone)]
        kept.strangers = [label_of(who, machine) for who in beside]
        optional = [who for who in gone if who.key in draft.members] + beside
        kept.optional = [Option(who.key, label_of(who, machine)) for who in optional]
    return found


def _host(game: Game, who: Record) -> Party:
    hosts = [party for party in game.parties if party.is_on(who.side)] or game.parties
    if len(hosts) > 1:
        raise Refused(_("It is not clear which party {name} would join.", name=who.label))
    return hosts[0]


def _shown(party: Party) -> str:
    return reference_to(party.source.id, Path.cwd())


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()


def _require_unchanged(session: Session, party: Party, root: Path | None) -> None:
    """It must read as the fight began with it, or as this fight has written it."""
    reader, id = FileReader(root=root), party.source.id
    try:
        text = reader.read(id)
    except Unreadable as error:
        why = error.message if reader.has(id) else _("there is no such file or folder")
        message = _("{name} cannot be opened: {why}.", name=_shown(party), why=why)
        raise Outdated(message) from None
    if text != party.source.text and _digest(text) not in session.kept.get(id, ()):
        message = _(
            "{name} has changed since this fight began, so it is left as it is.", name=_shown(party)
        )
        raise Outdated(message)


def _planned(
    game: Game,
    machine: Machine,
    party: Party,
    draft: Draft,
    gone: list[Record],
    joining: list[Record],
) -> Kept:
    before = draft.now
    present = [machine.named[key] for key in before if key in machine.named]
    dead = [who for who in present if who in gone]
    roots = [one for one in (*present, *joining) if one not in dead]
    own = {*before, *(who.key for who in joining)} - {who.key for who in dead}
    table = Records(machine, roots, own, placed=False)
    names = {record: record.key for record in roots} | table.shared
    wanted = {name: Painter(table).record(record) for record, name in names.items()}

    draft.part_groups(wanted)
    draft.add({written_name(who): table.fields(who) for who in joining}, table.things())
    draft.revise(table, wanted)
    draft.set_aside([who.key for who in dead], _("Lost in: {title}", title=game.title))
    text, needed = _standing_alone(game, party, draft, wanted)
    found = {
        label_of(one, machine): _counted([*changes(before[one.key], wanted[one.key], game.rules)])
        for one in roots
        if one.key in before
    }
    return Kept(
        Path(party.source.id),
        text,
        {label: lines for label, lines in found.items() if lines},
        lost=[label_of(who, machine) for who in dead],
        joined=[label_of(who, machine) for who in joining],
        absent=[one.value.label for key, one in before.items() if key not in machine.named],
        strangers=[],
        house_rules=needed,
    )


def _counted(lines: list[str]) -> list[str]:
    return [f"{line} × {times}" if times > 1 else line for line, times in Counter(lines).items()]


def _standing_alone(
    game: Game, party: Party, draft: Draft, wanted: Mapping[str, Portrait]
) -> tuple[str, list[str]]:
    """The text, loaded as next week's fight will, and the house rules that it had to name."""
    id, text = party.source.id, draft.file.text
    if text == party.source.text:
        return text, []
    in_force = {layer.source.id: layer.title for layer in game.layers if layer.kind == "house_rule"}
    files = {source.id: source.text for source in game.sources}

    def loaded(text: str, house_rules: Sequence[str] = ()) -> Game:
        return load(id, house_rules, FileReader(files | {id: text}))

    under_all = loaded(text, list(in_force))
    found = portraits(under_all, under_all.setup)
    if wrong := next((key for key in wanted if found.get(key) != wanted[key]), None):
        raise UsageError(_("{name} can't be written as it stands.", name=wrong))
    own = lineage(id, reader=FileReader(files))
    others = [
        one for one in in_force if own and reference_to(one, Path.cwd()) not in own.house_rules
    ]
    if not others:
        return text, []
    for needed in ([], *([one] for one in others if others[1:])):
        with suppress(RulesError):
            loaded(text, needed)
            break
    else:
        needed = others
    if needed:
        loaded(text := draft.name_rules([reference_to(one, Path(id).parent) for one in needed]))
    return text, [in_force[one] for one in needed]


def _write(kept: Kept) -> None:
    path = kept.path
    try:
        old = path.read_bytes()
        if (new := encoded_like(old, kept.text)) == old:
            return
        numbered = untaken(path.with_name(f"{path.name}.old"))
        writing.create_file(numbered, old, writing.writable_permissions(path))
        try:
            writing.replace_file(path, new)
        except OSError:  # it is as it was, and needs no copy
            with suppress(OSError):
                os.unlink(numbered)
            raise
    except OSError as error:
        raise UsageError(str(unwritten(path, error))) from None
    kept.former = numbered
