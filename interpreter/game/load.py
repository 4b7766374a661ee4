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
    problems, files = Problems(), reader or FileReader()
    game = attempt(target, house_rules, problems, files)
    if game is None or problems.errors:
        return None, list(problems)
    if reader is None:
        game.stamps = files.stamps
        cache.keep(("game", target, *house_rules), files.stamps, game)
    return game, list(problems)


def attempt(
    target: str, house_rules: Sequence[str], problems: Problems, reader: FileReader
) -> Game | None:
    """As much as could be checked. If `problems` gets an error, it can be read but not run."""
    from ..loading.loader import assemble  # slow to import, and not needed for cached rules

    if not (assembly := assemble(target, house_rules, problems, reader, references)):
        return None
    game = _checked(assembly, problems, target, house_rules)
    if not problems.errors:
        groundwork.keep((game.layers[0].source, *game.sources), reader.stamps)
    return game


def game_of(
    assembly: Assembly, problems: Problems, target: str = "", house_rules: Sequence[str] = ()
) -> Game | None:
    """Checks files that are already put together. `problems` holds those found so far."""
    game = _checked(assembly, problems, target, house_rules)
    return None if problems.errors else game


def _checked(
    assembly: Assembly, problems: Problems, target: str, house_rules: Sequence[str]
) -> Game:
    built = build(assembly, assembly.rules, sound=not problems.errors)
    problems.extend(blame(assembly, built.problems))
    game = Game(target, house_rules, assembly, built)
    if not problems.errors:
        problems.extend(rehearse(game))
    game.warnings = list(problems)
    return game
