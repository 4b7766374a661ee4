"""The saves in some folders, as far as they can be told without being opened."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...base.language import language
from ...base.names import name_of
from ...base.problems import Problems, Source
from ...syntax.tree import entries_of, text_of
from ...syntax.yaml.reader import read
from .format import is_save


@dataclass(frozen=True)
class Listed:
    path: Path
    time: float
    title: str = ""  # empty if it is damaged
    round: int | None = None  # not known of format 1
    over: bool = False
    winner: str = ""  # the side's label


def saves_in(folders: Iterable[Path]) -> list[Listed]:
    """The latest first."""
    paths = {Path(os.path.realpath(path)) for folder in folders for path in folder.glob("*.json")}
    return sorted((one for path in paths for one in listed(path)), key=lambda one: -one.time)


def listed(path: Path) -> Iterator[Listed]:
    with suppress(OSError):
        if not is_save(path) or b'"saved_fight"' not in (content := path.read_bytes()):
            return
        time = path.stat().st_mtime
        try:
            data = json.loads(content)
            title, state = str(data["saved_fight"]), data.get("state")
            number = int(state["table"]["round"]) if state else None
            outcome = state.get("outcome") if state else None
            winner = _side(data["rules"], outcome.get("winner", "")) if outcome else ""
            yield Listed(path, time, title, number, outcome is not None, winner)
        except (
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            yield Listed(path, time)


def _side(rules: Any, side: str) -> str:
    """Its label, from the encounter's own text, since loading the rules would take long."""
    node = read(Source("", rules["files"][rules["encounter"]]), Problems()).tree if side else None
    for key in ("translations", language(), "texts", f"sides.{name_of(side)}"):
        node = entry.value if (entry := entries_of(node).get(key)) else None
    return text_of(node) or side.replace("_", " ")
