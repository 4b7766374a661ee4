"""What `check` does once the rules load. No other command pays for it."""

from collections.abc import Sequence

from ...base.problems import Problem, Problems
from ...game.game import Game
from ...game.load import examine
from ...loading import cache
from ...loading.disk import FileReader
from ..no_effect.changes import without_effect
from .blame import warnings_of
from .cases import cases_of
from .running import Runner


def checked(
    target: str, house_rules: Sequence[str] = (), reader: FileReader | None = None
) -> list[Problem]:
    """Every problem. With a reader of its own, nothing is cached."""
    question = ("checked", target, *house_rules)
    if reader is None and (cached := cache.fetch(question)) is not None:
        return list(cached)
    game, found = examine(target, house_rules, reader)
    if game is None:
        return found
    problems, files = Problems(), reader or FileReader()
    problems.extend([*found, *trial(game, files)])
    if reader is None:
        cache.keep(question, files.stamps | game.stamps, list(problems))
    return list(problems)


def trial(game: Game, reader: FileReader) -> list[Problem]:
    """Warnings about the user's own files. `reader` finds the game's encounters."""
    if not game.users_files or not (game.setup.entrants or game.assembly.edits):
        return []
    failures = Runner(game).failures(cases := cases_of(game, reader))
    return [*without_effect(game), *warnings_of(game, list(failures), cases)]
