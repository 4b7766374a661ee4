"""The report of `compare`, on an encounter in which the change comes up."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from ...analysis.comparison import Study
from ...analysis.odds import Progress
from ...analysis.report.questions import MOST_ENCOUNTERS, Question, SoFar
from ...analysis.report.report import report_on
from ...base.language import _
from ...base.problems import Problems, RulesError
from ...loading.documents import Documents
from .. import folder
from ..requests import Refusal
from ..selection import Selection
from .comparing import answers
from .findings import Page
from .pacing import Work, now_and_then, study_of
from .sides import Compared, Sides, Unplayable
from .swaps import Swap

Answers = Generator[dict[str, Any] | None, None, None]

_GLANCE = 30  # fights, to see whether the change comes up
_MOST_TRIED = 8
_OFTEN_ENOUGH = 0.7
_BRIEF_TOIL = 10_000  # turns, after which the headlines make do with what they have


class Tried(NamedTuple):
    score: float
    name: str
    so_far: SoFar
    rest: Iterator[SoFar]


def report(
    asked: Selection,
    encounters: list[str],
    against: str,
    swap: Swap,
    together: bool,
    brief: bool,
    fights: int = 1000,
) -> Work[dict[str, Any]]:
    """On the most telling of the `encounters`, or on all `together`. With no change, its fights."""
    study = study_of("", "", fights)
    has_no_change = bool(encounters[1:]) and not asked.bench().house_rules

    def work(progress: Progress) -> Answers:
        stages: dict[str, Compared] = {}
        every: dict[str, Sides] = {}
        tried: list[Tried] = []
        broken: dict[str, str] = {}
        with ExitStack() as streams:

            def stream(names: Sequence[str]) -> Iterator[SoFar]:
                pairs = [(stages[name].games[0], stages[name].games[1]) for name in names]
                question = Question(pairs, len(pairs))
                return streams.enter_context(closing(question.stream(study, progress)))

            for name, sides in _playable(asked, encounters, against, swap, broken):
                yield None
                every[name] = sides
                stages[name] = stage = sides.both()
                yield None
                if not (stage.is_alone or stage.games[1:]):  # nothing is changed
                    break
                if stage.is_alone or has_no_change or together:
                    continue
                if tried:
                    yield {"trying": stage.games[1].title}
                tried.append((yield from _glanced(name, stream([name]), study)))
                if tried[-1].score >= _OFTEN_ENOUGH:
                    break

            names = [name for name, one in stages.items() if one.games[1:]][:MOST_ENCOUNTERS]
            if tried:
                best = max(tried, key=lambda one: one.score)
                names, fought = [best.name], chain([best.so_far], best.rest)
            elif names and not has_no_change:
                fought = chain(stream(names))
            else:
                yield from _standing(study, stages, progress)
                return
            first, *others = (every[name] for name in names)
            said = first.trial(*others) if others else stages[names[0]].remark
            about = {
                "encounter": names[0] * (not together),
                "remark": " ".join(filter(None, [said, *_left_out(stages, broken)])),
                "is_trial": bool(first.swapped),
            }
            entries = [] if first.swapped else first.entries
            shown = partial(Page, brief=brief, tried=len(tried or names), entries=entries)
            for page in _pages(fought, len(names), study, brief, shown):
                yield page and page | about

    return work


def _standing(study: Study, stages: dict[str, Compared], progress: Progress) -> Answers:
    """The fights of one encounter, without house rules of its own unless it needs them."""
    name, (games, is_alone, remark) = max(
        reversed(stages.items()), key=lambda one: not one[1].is_alone
    )
    for answer in answers(study, Compared(games[:1], is_alone, remark * is_alone), progress):
        yield answer and answer | {"encounter": name}


def _left_out(stages: dict[str, Compared], broken: dict[str, str]) -> Iterator[str]:
    if titles := ", ".join(one.games[0].title for one in stages.values() if one.is_alone):
        yield _("Left out, as it can't be played without the change: {titles}.", titles=titles)
    if broken:
        yield str(Unplayable(broken))


def _pages(
    stream: Iterator[SoFar],
    encounters: int,
    study: Study,
    brief: bool,
    shown: Callable[[SoFar], Page],
) -> Answers:
    def played(so_far: SoFar) -> int:
        return so_far.fought[0].new.fights if len(so_far.fought) == encounters else 0

    def until_examples() -> Iterator[SoFar]:
        for so_far in stream:
            yield so_far
            count = played(so_far)
            if brief and count and (count == study.fights or _toil(so_far) > _BRIEF_TOIL):
                return

    yield from now_and_then(until_examples(), played, lambda so_far: vars(shown(so_far)))


def _toil(so_far: SoFar) -> int:
    return sum(
        length * count * len(one.pair.after.setup.entrants)
        for one in so_far.fought
        for length, count in one.new.outcomes.rounds.items()
    )


def _playable(
    asked: Selection, names: Sequence[str], against: str, swap: Swap, broken: dict[str, str]
) -> Iterator[tuple[str, Sides]]:
    """The shortest first. `broken` gets those that the change makes unplayable."""
    reader, found, errors = folder.reader(), False, list[RulesError]()
    documents = Documents(reader, Problems())
    for name in sorted(names, key=lambda one: len(reader.read(documents.typed(one).id)))[
        :_MOST_TRIED
    ]:
        sides = Sides(asked, name, against, swap)
        try:
            is_a_fight = len(sides.after.setup.sides) > 1 or not names[1:]
        except Unplayable as refusal:
            broken |= refusal.causes
            continue
        except RulesError as error:
            errors.append(error)
            continue
        if is_a_fight:
            found = True
            yield name, sides
    if broken and not found:
        raise Unplayable(broken)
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
    rates = [max(one.times, one.without or 0, 0.1 * (not one.idle)) for one in lines]
    score = sum(min(1, rate) ** 0.5 for rate in rates) / len(rates) if rates else 1
    return Tried(score, name, so_far, stream)
