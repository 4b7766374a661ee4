"""The save format: the rules as they were, every entry, and what each led to."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from ...base.language import _
from ...base.problems import Problem, RulesError, Source, Span
from ...loading.bundled import PREFIX
from ...runtime.working.notes import Note
from ...syntax.yaml.keywords import KINDS
from ..entries import Dice, Rules
from .history import Story, Trace, dumped
from .lines import Line, fault_in
from .packed_rules import PackedRules
from .patches import Json
from .tables import Garbled, trusting
from .values import a

FORMAT = 2
_MARK = "saved_fight"


@dataclass
class Save:
    title: str
    seed: int
    rules: PackedRules
    entries: list[Line]
    undone: list[Line]  # the next to be redone comes first
    story: Story = field(default_factory=Story)  # of the last chapter, undone entries and all
    format: int = FORMAT  # of the file that it was read from
    version: str = ""  # that wrote that file
    # By party file, the digests of what `keep` wrote there. No undo takes that back.
    kept: dict[str, list[str]] = field(default_factory=dict)
    folder: str = ""  # that it is in, which later shows if it has moved

    def encoded(self) -> bytes:
        """JSON with one entry a line. Only what is new is worked out, so that it stays quick."""
        traces = [line.trace for line in self.entries + self.undone if line.trace]
        parts = {
            _MARK: dumped(self.title),
            "format": dumped(FORMAT),
            "version": dumped(_own_version()),
            "seed": dumped(self.seed),
            "rules": self.rules.encoded,
            "rules_digest": dumped(self.rules.digest),
            "entries": _listed(line.encoded for line in self.entries),
            "undone": _listed(line.encoded for line in self.undone),
            "history": _listed(trace.encoded for trace in traces),
            "last_round": self.story.encoded,
            "state": dumped(traces[len(self.entries) - 1].state),
        } | ({"kept": dumped(self.kept)} if self.kept else {})
        named = self.rules_after(len(self.entries)).files
        if self.folder and not all(id.startswith(PREFIX) for id in named):
            parts["folder"] = dumped(self.folder)
        return b"{\n%b}\n" % b",\n".join(b'"%b": %b' % (k.encode(), v) for k, v in parts.items())

    def rules_after(self, entry: int) -> PackedRules:
        rules = self.rules
        for line in self.entries[: entry + 1]:
            rules = rules.after(line.entry) if isinstance(line.entry, Rules) else rules
        return rules

    def story_after(self, entry: int) -> Sequence[Note]:
        """As much as was ever told of the chapter in which that entry left the fight."""
        later = (line.trace for line in (self.entries + self.undone)[entry + 1 :])
        return next((t.starts[0].before for t in later if t and t.starts), self.story)


def _listed(items: Iterable[bytes]) -> bytes:
    return b"[\n%b\n]" % b",\n".join(items)


@cache
def _own_version() -> str:
    from importlib.metadata import version  # slow to import

    return version("rulewright")


def is_save(path: str | os.PathLike[str]) -> bool:
    """Whether the file is a save, even a damaged one, rather than rules."""
    try:
        if not os.path.isfile(path):
            return False
        with open(path, "rb") as file:
            text = file.read(2**20).decode("utf-8-sig", "replace").lstrip()
    except (OSError, ValueError):
        return False
    if text.startswith("{") and f'"{_MARK}"' in text:
        return True
    if not os.fspath(path).lower().endswith(".json"):
        return False
    try:  # JSON is YAML too, so rules may be written in it
        return not any(kind in json.loads(text) for kind in KINDS)
    except (ValueError, TypeError, RecursionError):
        return True


def read_save(name: str, content: bytes) -> Save:
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        why = _("it is cut short or garbled at line {line}", line=error.lineno)
        raise damaged(name, why) from None
    except (ValueError, RecursionError):
        raise damaged(name, _("this file does not hold text")) from None
    if not isinstance(data, dict) or _MARK not in data:
        raise _problem(name, _("this is neither a saved fight nor an encounter"))
    if type(data.get("format")) is int and data["format"] > FORMAT:
        message = _("this save has format {found}, from a newer Rulewright", found=data["format"])
        raise _problem(name, message, "unknown-format", _("Install the newer Rulewright."))
    _check(name, data)
    entries, undone = (list(map(Line.read, data[key])) for key in ("entries", "undone"))
    rules = PackedRules(**data["rules"])
    rules = replace(rules, is_intact=rules.digest == data.get("rules_digest"))
    save = Save(data[_MARK], data["seed"], rules, entries, undone, format=data["format"])
    for number, line in enumerate(entries + undone, 1):
        if not all(1 <= face <= roll.sides for roll in line.rolled for face in roll.faces):
            raise damaged(name, _("the dice of entry {number} do not fit the rules", number=number))
    if save.format > 1:
        try:
            with trusting():
                _read_history(save, data)
        except Garbled as error:
            raise damaged(name, str(error)) from None
    return save


def retitled(name: str, content: bytes, title: str) -> bytes:
    """The same save, of whatever format, under another title."""
    found = re.search(rb'"%b"\s*:\s*("(?:[^"\\]|\\.)*")' % _MARK.encode(), content)
    if not found:
        raise damaged(name, _("this is neither a saved fight nor an encounter"))
    return content[: found.start(1)] + dumped(title) + content[found.end(1) :]


def _read_history(save: Save, data: Json) -> None:
    lines = save.entries + save.undone
    if len(lines) != len(data["history"]):
        raise Garbled(_("its entries and its history do not match"))
    save.version, save.story = data["version"], Story.read(data["last_round"])
    save.kept, save.folder = data.get("kept", {}), data.get("folder", "")
    state: Json = {}
    dice = 0
    for number, (line, written) in enumerate(zip(lines, data["history"], strict=True), 1):
        line.trace = trace = Trace.read(written, state)
        dice += sum(len(roll.faces) for roll in line.rolled)
        if a(int, trace.state["dice"]) != dice or not _fits(line, state):
            raise Garbled(_("the dice of entry {number} do not fit the rules", number=number))
        if number == len(save.entries) and data["state"] != trace.state:
            trace.state = data["state"]
        state = trace.state
        a(dict, state["prompt"])
        for one in (state, *(start.state for start in trace.starts)):
            if not (0 <= a(int, one["dice"]) <= dice and a(int, one["table"]["round"]) >= 0):
                raise ValueError(one)
        if any(start.rolls < 0 for start in trace.starts) or not (trace.starts or number > 1):
            raise ValueError(number)


def _fits(line: Line, before: Json) -> bool:
    """Whether the faces that were typed are those of the dice that were asked for."""
    if not isinstance(line.entry, Dice) or line.entry.faces is None:
        return True
    faces, asked = line.entry.faces, before["prompt"]
    return len(faces) == asked.get("count") and all(face <= asked["sides"] for face in faces)


def _check(name: str, data: dict[str, Any]) -> None:
    # Each entry against its own kind alone: that names the fault.
    lists = {key: data[key] for key in ("entries", "undone") if isinstance(data.get(key), list)}
    hollow = {"entries": [{"kind": "begin"}], "undone": []}
    history: Json = {"history": []} if isinstance(data.get("history"), list) else {}
    if fault := fault_in(data | {key: hollow[key] for key in lists} | history):
        raise damaged(name, fault)
    for number, entry in enumerate(lists["entries"] + lists["undone"], 1):
        if fault := fault_in(entry, entry=True):
            raise damaged(name, _("entry {number}: {fault}", number=number, fault=fault))
    if not data["entries"] or data["entries"][0]["kind"] != "begin":
        raise damaged(name, _("its first entry is missing"))


def damaged(name: str, why: str) -> RulesError:
    return _problem(name, _("this save is damaged: {why}", why=why.rstrip(".")))


def unreadable(name: str, version: str, why: str) -> RulesError:
    message = _("this save is sound, but this version can't read its rules: {why}", why=why)
    hint = _("Open it with Rulewright {version}, which wrote it.", version=version)
    return _problem(name, message, "unknown-format", hint)


def _problem(name: str, message: str, code: str = "damaged-save", hint: str = "") -> RulesError:
    hint = hint or _("The file has been left as it is.")
    return RulesError([Problem(Span(Source(name, ""), 0, 0), code, message, hint)])
