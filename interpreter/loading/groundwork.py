"""A bundled game's parsed files and checks, kept between runs for all that builds on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache as once
from typing import Any

from ..base.edition import is_format_1
from ..base.language import language
from ..base.problems import Source
from ..syntax.formula import parser
from . import cache
from .bundled import game_of


@dataclass
class Groundwork:
    parsings: dict[tuple[str, ...], Any] = field(default_factory=dict)
    is_kept: bool = False


def groundwork_of(game: str) -> Groundwork:
    return _fetched(game, language())


@once
def _fetched(game: str, _language: str) -> Groundwork:
    if not (found := cache.fetch(("groundwork", game))):
        return Groundwork()
    parsings, formulas = found
    parser.known.update(formulas)
    return Groundwork(parsings, is_kept=True)


def keep(sources: Sequence[Source], stamps: Mapping[str, str]) -> None:
    """After a check of those files, of which the first is the ruleset."""
    game = game_of(sources[0].id)
    if not game or is_format_1() or (groundwork := groundwork_of(game)).is_kept:
        return
    groundwork.is_kept = True
    parsings = {
        key: one for key, one in groundwork.parsings.copy().items() if one.source in sources
    }
    texts = "\n".join(one.source.text for one in parsings.values())
    formulas = {key: tree for key, tree in parser.known.copy().items() if key[0][:20] in texts}
    own = {one.source.id: stamps[one.source.id] for one in parsings.values()}
    cache.keep(("groundwork", game), own, (parsings, formulas))
