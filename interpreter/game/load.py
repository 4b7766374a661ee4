"""From a name or a path to a checked game, or to its problems."""

from collections.abc import Sequence

from ..base.problems import Problem, Problems, RulesError
from ..checking.blame import blame
from ..checking.build import build, references
from ..loading import cache, groundwork
from ..loading.assembly import Assembly
from ..loading.disk import FileReader
from .game import Game
from .rehearsal import rehearse


def load(target: str, house_rules: Sequence[str] = (), reader: FileReader | None = None) -> Game:
    game, problems = examine(target, house_rules, reader)
    if game is None:
        raise RulesError(problems)
    return game


def examine(
    target: str, house_rules: Sequence[str] = (), reader: FileReader | None = None
) -> tuple[Game | None, list[Problem]]:
    """There is no game if there is an error. With a reader of its own, nothing is cached."""
    if reader is None and (cached := cache.fetch(("game", target, *house_rules))):
        return cached, cached.warnings
    from ..loading.loader import assemble  # slow to import, and not needed for cached rules

    problems, files = Problems(), reader or FileReader()
    assembly = assemble(target, house_rules, problems, files, references)
    game = game_of(assembly, problems, target, house_rules) if assembly else None
    if game:
        groundwork.keep((game.layers[0].source, *game.sources), files.stamps)
    if game and reader is None:
        game.stamps = files.stamps
        cache.keep(("game", target, *house_rules), files.stamps, game)
    return game, list(problems)


def game_of(
    assembly: Assembly, problems: Problems, target: str = "", house_rules: Sequence[str] = ()
) -> Game | None:
    """Checks files that are already put together. `problems` holds those found so far."""
    built = build(assembly, assembly.rules, sound=not problems.errors)
    problems.extend(blame(assembly, built.problems))
    game = Game(target, house_rules, assembly, built)
    if not problems.errors:
        problems.extend(rehearse(game))
    game.warnings = list(problems)
    return None if problems.errors else game
