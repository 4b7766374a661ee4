"""The house rules that a site comes with."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..base.problems import RulesError
from ..game.load import examine
from ..loading.disk import is_yaml
from ..web import folder, offered


@dataclass(frozen=True)
class Offers:
    ticked: list[str]
    files: dict[str, str]  # the folder's own that they need, in base64


def offers_of(house_rules: Sequence[str]) -> Offers:
    ticked, reader = offered.to_tick(house_rules), folder.reader()
    if ticked:
        game, problems = examine(ticked[0], ticked[1:], reader)
        if game is None:
            raise RulesError(problems)
    root = folder.root()
    read = [path for path in map(Path, sorted(reader.stamps)) if path.is_relative_to(root)]
    files = {
        path.relative_to(root).as_posix(): b64encode(path.read_bytes()).decode()
        for path in read
        if is_yaml(path.name) and path.is_file()
    }
    return Offers(ticked, files)
