"""Plays numbered fights in batches, here or in other processes, and gives the tallies so far.

A fight's dice depend only on the seed and its number, and batches are added up in order, so the
figures do not depend on who plays which batch, and those so far are those of a shorter run.
"""

import os
import signal
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, fields
from time import perf_counter
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from ..base.language import speaking
from ..base.problems import RulesError
from ..game.game import Game

_BATCH_SECONDS = 0.1
_WORTH_SHARING_SECONDS = 0.5
_OPENING = 10  # the most fights that a player has before the next one comes in


class Addable(Protocol):
    def plus(self, other: Self) -> Self: ...


T = TypeVar("T", bound=Addable)


@dataclass
class Player(ABC, Generic[T]):
    """Plays one encounter again and again, and notes what it cares about in a kind of tally.

    Another process may get its fields alone, so what is made from them is a cached property.
    """

    game: Game
    seed: int

    batch_seconds: ClassVar[float] = _BATCH_SECONDS

    def __getstate__(self) -> dict[str, Any]:
        return {one.name: getattr(self, one.name) for one in fields(self)}

    def seed_of(self, number: int) -> int:
        return self.seed * 2**32 + number

    @abstractmethod
    def blank(self) -> T: ...

    @abstractmethod
    def play(self, number: int, tally: T) -> None: ...

    def close(self, tally: T) -> None:
        """Completes the tally of a batch."""


class Played(NamedTuple, Generic[T]):
    fights: int
    tally: T
    failed: bool = False  # a rule did, in the fight after these, and the player went no further

    def plus(self, later: "Played[T]") -> "Played[T]":
        if self.failed:
            return self
        return Played(self.fights + later.fights, self.tally.plus(later.tally), later.failed)


def cores() -> int:
    if sys.platform == "emscripten":  # a browser starts no process
        return 1
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def tallies(
    players: Iterable[Player[T]], fights: int, jobs: int | None, beat: float | None = None
) -> Generator[list[Played[T]], None, None]:
    """After each batch, what each player has played so far: the same fights for all of them.

    The list grows at first, as they come in one by one, since each may be slow to get ready.
    `jobs` is every core if None, and `beat` the seconds of a batch. Close it to stop early.
    """
    ready: list[Player[T]] = []
    totals: list[Played[T]] = []
    done, each = 1, 1e-6
    for player in players:
        total = _played(player, range(1))  # whose time is mostly that of compiling the rules
        began, most = perf_counter(), done if ready else min(_OPENING, fights)
        while total.fights < most and not total.failed:
            total = total.plus(_played(player, range(total.fights, total.fights + 1)))
            if not ready and perf_counter() - began > _BATCH_SECONDS:
                break
        done = max(done, total.fights)
        each += (perf_counter() - began) / max(1, done - 1)
        ready.append(player)
        totals = [*totals, total]
        yield totals
    jobs = min(jobs or cores(), 4 * cores())
    failed = {index for index, total in enumerate(totals) if total.failed}
    seconds = beat or (ready[0].batch_seconds if ready else 0)
    with closing(_batches(ready, failed, range(done, fights), each, jobs, seconds)) as batches:
        while len(failed) < len(totals) and (batch := next(batches, None)):
            totals = [total.plus(more) for total, more in zip(totals, batch, strict=True)]
            failed.update(index for index, total in enumerate(totals) if total.failed)
            yield totals


def _played(player: Player[T], numbers: range) -> Played[T]:
    tally = player.blank()
    for count, number in enumerate(numbers):
        try:
            player.play(number, tally)
        except RulesError:
            return Played(count, tally, failed=True)
    player.close(tally)
    return Played(len(numbers), tally)


def _batch(players: Sequence[Player[T]], failed: set[int], numbers: range) -> list[Played[T]]:
    """Those that have `failed` sit out, since reaching a limit again and again would be slow."""
    return [_played(one, range(0) if n in failed else numbers) for n, one in enumerate(players)]


def _batches(
    players: Sequence[Player[T]],
    failed: set[int],
    numbers: range,
    each: float,
    jobs: int,
    seconds: float,
) -> Generator[list[Played[T]], None, None]:
    """In order. `each` is about the seconds that one fight takes all the players."""
    size, since = 1, perf_counter()
    while numbers:
        size = max(1, min(max(size, _OPENING) * 8, int(seconds / each)))
        began = perf_counter()
        batch = _batch(players, failed, numbers[:size])
        each, numbers = max(perf_counter() - began, 1e-6) / size, numbers[size:]
        yield batch
        # The figures stand still while processes start, so they should first be worth a look.
        if jobs > 1 and min(perf_counter() - since, len(numbers) * each) > _WORTH_SHARING_SECONDS:
            yield from _shared(players, failed, numbers, max(1, int(seconds / each)), jobs)
            return


def _shared(
    players: Sequence[Player[T]], failed: set[int], numbers: range, size: int, jobs: int
) -> Generator[list[Played[T]], None, None]:
    from multiprocessing.connection import wait  # slow to import, and only long runs need it

    firsts = range(0, len(numbers), size)
    waiting = iter(firsts)
    workers: dict[Any, Any] = {}
    busy: dict[Any, int] = {}
    early: dict[int, list[Played[T]]] = {}

    def hand_out(pipe: Any) -> None:
        if (first := next(waiting, None)) is not None:
            busy[pipe] = first
            with suppress(OSError):  # a lost worker is noticed when its answer is read
                pipe.send((failed, numbers[first : first + size]))

    try:
        with _uninterrupted(), suppress(OSError):  # if some are refused, the others will do
            for _job in range(min(jobs, len(numbers) // size, 60)):  # Windows waits on 63 at most
                pipe, process = _started(players)
                workers[pipe] = process
                hand_out(pipe)
        for first in firsts:
            while first in busy.values():
                ready: list[Any] = wait(list(busy))
                for pipe in ready:
                    with suppress(EOFError, OSError):
                        start = busy.pop(pipe)
                        early[start] = pipe.recv()
                        hand_out(pipe)
            yield early.pop(first, []) or _batch(players, failed, numbers[first : first + size])
    finally:
        for pipe, process in workers.items():
            process.kill()
            process.join()
            pipe.close()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back, so that it never meets a process that is half started."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _started(players: Sequence[Player[T]]) -> tuple[Any, Any]:
    from multiprocessing import get_context

    # Forking keeps the compiled rules, but is safe only on Linux and with no other thread.
    forks = sys.platform == "linux" and threading.active_count() == 1
    context: Any = get_context("fork" if forks else "spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(players, theirs), daemon=True)
    process.start()
    theirs.close()
    return ours, process


def _work(players: Sequence[Player[T]], pipe: Any) -> None:
    from multiprocessing import connection, parent_process

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
    parent = parent_process()
    assert parent
    with suppress(EOFError, OSError), speaking(players[0].game.language):
        while parent.sentinel not in connection.wait([pipe, parent.sentinel]):
            pipe.send(_batch(players, *pipe.recv()))
