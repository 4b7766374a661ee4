"""A save names the user's files by their whole paths. When it moves with them, those follow."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ...base.problems import RulesError
from ...loading.bundled import PREFIX
from ...loading.disk import LINK
from ..entries import Refused, Rules
from .format import Save
from .lines import Line
from .packed_rules import PackedRules, here, unpack


def folder_of(path: Path) -> str:
    return os.path.dirname(os.path.realpath(path))


def found_at(save: Save, path: Path) -> Save:
    """As it reads at `path`. A save that has moved alone still names the files that it left."""
    old, new = save.folder and here(save.folder), folder_of(path)
    save = replace(save, folder=new)
    if old in ("", new):
        return save

    def follow(id: str) -> str:
        if id.startswith(LINK):
            return LINK + follow(id.removeprefix(LINK))
        if id.startswith(PREFIX):
            return id
        return os.path.normpath(os.path.join(new, os.path.relpath(here(id), old)))

    try:
        moved = _renamed(save, follow)
        rules = moved.rules
        if not any(map(os.path.isfile, moved.rules_after(len(moved.entries)).files)):
            return save
        unpack(rules)  # which fails if one file names another by its whole path
        for line in moved.entries + moved.undone:
            if isinstance(line.entry, Rules):
                unpack(rules := rules.after(line.entry))
    except (Refused, RulesError, ValueError):  # on Windows, there is no path between two drives
        return save
    return moved


def _renamed(save: Save, follow: Callable[[str], str]) -> Save:
    def renamed(old: PackedRules | Rules) -> Rules:
        files = {
            follow(id): follow(text) if id.startswith(LINK) else text
            for id, text in old.files.items()
        }
        return Rules([*map(follow, old.house_rules)], files)

    def line(old: Line) -> Line:
        return replace(old, entry=renamed(old.entry)) if isinstance(old.entry, Rules) else old

    return replace(
        save,
        rules=replace(
            save.rules, encounter=follow(save.rules.encounter), **vars(renamed(save.rules))
        ),
        entries=[*map(line, save.entries)],
        undone=[*map(line, save.undone)],
        kept={follow(id): digests for id, digests in save.kept.items()},
    )
