"""The report of `compare`, on an encounter in which the change comes up."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import chain
from typing import Any, NamedTuple

from ...analysis.comparison import Study
from ...analysis.odds import Progress
from ...analysis.report.questions import MOST_ENCOUNTERS, Question, SoFar
from ...analysis.report.report import report_on
from ...base.language import _
from ...base.problems import Problems, RulesError
from ...game.game import Game
from ...loading.documents import Documents
from .. import folder
from ..requests import Refusal
from ..selection import Selection
from .comparing import answers
from .pacing import Work, now_and_then, study_of
from .report_page import Page
from .sides import Sides

Answers = Generator[dict[str, Any] | None, None, None]

_GLANCE = 30  # fights, to see whether the change comes up
_MOST_TRIED = 8
_OFTEN_ENOUGH = 0.7
_BRIEF_TOIL = (
    10_000  # turns, after which the headlines of a large fight make do with what they have
)


class Tried(NamedTuple):
    score: float
    name: str
    so_far: SoFar
    rest: Iterator[SoFar]


def report(
    asked: Selection,
    encounters: list[str],
    against: str,
    together: bool,
    brief: bool,
    fights: int = 1000,
) -> Work[dict[str, Any]]:
    """On the most telling of the `encounters`, or on all `together`. With no change, its fights."""
    study = study_of("", "", fights)

    def shown(so_far: SoFar, name: str) -> dict[str, Any]:
        return vars(Page(so_far, brief)) | {"encounter": name}

    def followed(stream: Iterator[SoFar], name: str, size: int = 1) -> Answers:
        def played(so_far: SoFar) -> int:
            return (
                so_far.fought[0].new.fights * (len(so_far.fought) == size) if so_far.fought else 0
            )

        def until_examples() -> Iterator[SoFar]:
            for so_far in stream:
                yield so_far
                if (
                    brief
                    and played(so_far)
                    and (played(so_far) == study.fights or _toil(so_far) > _BRIEF_TOIL)
                ):
                    return

        yield from now_and_then(until_examples(), played, lambda so_far: shown(so_far, name))

    def work(progress: Progress) -> Answers:
        stages = _playable(asked, encounters, against)
        tried: list[Tried] = []
        pairs: list[tuple[Game, Game]] = []
        alone: list[tuple[str, Game, bool]] = []
        with ExitStack() as streams:
            for name, sides in stages:
                yield None
                games, is_alone = sides.both()
                if not games[1:] or (encounters[1:] and not asked.bench().house_rules):
                    alone.append((name, games[0], is_alone))
                    if is_alone or games[1:]:  # its own house rules are not how the game stands
                        continue
                    break
                yield None
                if together:
                    pairs += [(games[0], games[1])][: MOST_ENCOUNTERS - len(pairs)]
                    continue
                if tried:
                    yield {"trying": games[1].title}
                stream = Question([(games[0], games[1])], 1).stream(study, progress)
                streams.enter_context(closing(stream))
                tried.append((yield from _glanced(name, stream, study)))
                if tried[-1].score >= _OFTEN_ENOUGH:
                    break
            if pairs:
                stream = Question(pairs, len(pairs)).stream(study, progress)
                yield from followed(streams.enter_context(closing(stream)), "", len(pairs))
            elif tried:
                best = max(tried, key=lambda one: one.score)
                yield from followed(chain([best.so_far], best.rest), best.name)
            else:
                name, game, is_alone = alone[-1]
                for answer in answers(study, [game], is_alone, progress):
                    yield answer and answer | {"encounter": name}

    return work


def _toil(so_far: SoFar) -> int:
    return sum(
        length * count * len(one.pair.after.setup.entrants)
        for one in so_far.fought
        for length, count in one.new.outcomes.rounds.items()
    )


def _playable(asked: Selection, names: Sequence[str], against: str) -> Iterator[tuple[str, Sides]]:
    """The shortest first. If there is none, the first one's problem is raised."""
    reader, found, errors = folder.reader(), False, []
    documents = Documents(reader, Problems())
    for name in sorted(names, key=lambda one: len(reader.read(documents.typed(one).id)))[
        :_MOST_TRIED
    ]:
        sides = Sides(asked, name, against)
        try:
            is_a_fight = len(sides.after.setup.sides) > 1 or not names[1:]
        except RulesError as error:
            errors.append(error)
            continue
        if is_a_fight:
            found = True
            yield name, sides
    if not found:
        raise (
            errors[0]
            if errors
            else Refusal(_("No encounter has two sides. Set one up under Table."))
        )


def _glanced(name: str, stream: Iterator[SoFar], study: Study) -> Generator[None, None, Tried]:
    """Its score is 1 if every line of the change comes up in every fight."""
    for so_far in stream:
        if so_far.fought and so_far.fought[0].new.fights >= min(_GLANCE, study.fights):
            break
        yield None
    lines = report_on(*so_far).lines
    rates = [max(one.times, one.without or 0, 0.1 * (not one.is_idle)) for one in lines]
    score = sum(min(1, rate) ** 0.5 for rate in rates) / len(rates) if rates else 1
    return Tried(score, name, so_far, stream)
