"""The rule files that a save carries, so that it needs none on the disk."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path

from ...base.edition import is_format_1
from ...base.language import _, language
from ...base.problems import Problem, RulesError, UsageError
from ...game.accepted import accepted
from ...game.game import Game
from ...game.load import load
from ...loading.bundled import PREFIX
from ...loading.disk import LINK, FileReader
from ...runtime.machine import Machine
from ...runtime.suppliers import Supplier
from ..entries import Refused, Rules


@dataclass(frozen=True)
class PackedRules:
    encounter: str
    house_rules: Sequence[str] = field(hash=False)
    files: Mapping[str, str] = field(hash=False)
    is_intact: bool = False  # the files are known to be those that a release accepted

    @cached_property
    def encoded(self) -> bytes:
        data = {"encounter": self.encounter, "house_rules": self.house_rules, "files": self.files}
        return json.dumps(data, ensure_ascii=False, indent=1).encode("utf-8", "backslashreplace")

    @cached_property
    def digest(self) -> str:
        return blake2b(self.encoded, digest_size=16).hexdigest()

    def after(self, entry: Rules) -> "PackedRules":
        return replace(self, house_rules=entry.house_rules, files={**self.files, **entry.files})


class _CarriedFiles(FileReader):
    def listing(self, folder: str) -> list[str]:
        """Not the files that a bundled game has gained since."""
        return [path for path in super().listing(folder) if self.locate(path) in self.texts]


def load_encounter(target: str, house_rules: Sequence[str], reader: FileReader | None) -> Game:
    return _playable(load(target, tuple(house_rules), reader), target)


def _playable(game: Game, target: str) -> Game:
    if game.kind != "encounter":
        message = _("{name} holds rules, but no characters. Name an encounter.", name=target)
        raise UsageError(message)
    if game.rules.fight is None:
        raise UsageError(_("The rules of {name} have no fight to play.", name=target))
    return game


def pack(game: Game) -> PackedRules:
    house_rules = [layer.source.id for layer in game.layers if layer.kind == "house_rule"]
    files = {source.id: source.text for source in game.sources}
    return PackedRules(game.layers[-1].source.id, house_rules, files, is_intact=True)


def unpack(rules: PackedRules) -> Game:
    return _loaded(rules) if is_format_1() else _unpacked(rules, language())


@lru_cache(maxsize=8)  # a round that changes the rules is replayed at each of its entries
def _unpacked(rules: PackedRules, _language: str) -> Game:
    return _loaded(rules)


def _loaded(rules: PackedRules) -> Game:
    reader = _CarriedFiles(_texts(rules), root=Path(os.devnull))  # the user's disk has no say
    target, house_rules = here(rules.encounter), [*map(here, rules.house_rules)]
    try:
        return _playable(accepted(target, house_rules, reader, rules.is_intact), target)
    except UsageError as error:
        raise Refused(str(error)) from None


def as_bundled_now(rules: PackedRules) -> Game | None:
    """The same with today's bundled files, if the save carries others and its own still fit."""
    own = {id: text for id, text in _texts(rules).items() if not id.startswith(PREFIX)}
    bundled, reader = rules.files.keys() - own.keys(), FileReader(own, root=Path(os.devnull))
    if all(rules.files[id] == reader.read(id) for id in bundled if reader.has(id)):
        return None
    try:
        return load(here(rules.encounter), [*map(here, rules.house_rules)], reader)
    except (RulesError, UsageError):
        return None


def machine_for(game: Game, supplier: Supplier) -> Machine:
    """A value that the files were once allowed to hold is kept within its bounds, not refused."""
    machine = Machine(game.program, supplier, traced=True)
    if any(problem.code == "out-of-bounds" for problem in game.warnings):
        machine.records.faults = []
    with suppress(RulesError):  # it is among the warnings, and the save has the records
        machine.set_up(game.setup)
    return machine


def change(
    rules: PackedRules, house_rules: Sequence[str], reader: FileReader | None
) -> Rules | None:
    """The entry that adds those house rules, unless they are in force as they now read."""
    reader = reader or FileReader()
    saved, in_force = _texts(rules), [*map(here, rules.house_rules)]
    named = [reader.locate(os.path.expanduser(name)) for name in house_rules]
    reread = [id for id in named if id in in_force and reader.has(id)]
    texts = {id: text for id, text in saved.items() if id not in reread}
    reader = FileReader({**reader.texts, **texts}, reader.root)
    target, wanted = here(rules.encounter), [*in_force, *house_rules]
    try:
        packed = pack(load_encounter(target, wanted, reader))
    except RulesError as error:
        waived = set(map(_identity, unpack(rules).warnings))
        if any(p.severity == "error" and _identity(p) not in waived for p in error.problems):
            raise
        packed = pack(accepted(target, wanted, reader, is_sure=True))
    files = {id: text for id, text in packed.files.items() if saved.get(id) != text}
    return Rules(packed.house_rules, files) if files or packed.house_rules != in_force else None


def _identity(problem: Problem) -> tuple[str, int, str]:
    return problem.span.source.id, problem.span.start, problem.code


def _texts(rules: PackedRules) -> dict[str, str]:
    files = rules.files.items()
    return {here(id): here(text) if id.startswith(LINK) else text for id, text in files}


def here(id: str) -> str:
    """The id as this system would spell it: the save may come from another."""
    if id.startswith(LINK):
        return LINK + here(id.removeprefix(LINK))
    if id.startswith(PREFIX):
        return id
    return os.path.abspath(id if os.path.isabs(id) else id.replace("\\", "/"))
