"""A fight's log for the page: the story, and the working that each of its lines opens to."""

from dataclasses import dataclass
from itertools import chain, takewhile

from ...render.tracker import gist
from ...runtime.narration import Line as Told
from ...runtime.narration import told, working
from ...runtime.working.notes import Note
from ...tracker.session import Session
from ..requests import malformed

RECENT = 12  # chapters sent unasked, so that an entry costs no more late in a fight


@dataclass(frozen=True)
class Place:
    chapter: int
    index: int


@dataclass(frozen=True)
class Line:
    depth: int
    kind: str
    text: str
    house_rule: str | None
    at: Place | None = None  # if it opens to a working


def story(session: Session, first: int) -> list[Line]:
    return [
        _line(line, line.depth, Place(chapter, index))
        for chapter, notes in enumerate(session.chapters[first:], first)
        for index, line in enumerate(told(notes))
    ]


def working_of(session: Session, at: Place, full: bool) -> list[Line]:
    """All that an action did, or for any other line, what led to it since the line before."""
    if not (0 <= at.chapter < len(session.chapters) and at.index >= 0):
        raise malformed("at")
    notes = list(session.chapters[at.chapter])
    lines = working(notes if full else gist(notes))
    start, end = _stretch(told(notes)[: at.index + 1], lines)
    depths = sorted({line.depth for line in lines[start:end]})
    return [_line(_spaced(line), depths.index(line.depth)) for line in lines[start:end]]


def _spaced(line: Told) -> Told:
    """In English the working goes by names, which read as words once they have spaces."""
    is_formula = line.note.kind not in ("say", "ask", "action", "correction")
    return line._replace(text=line.text.replace("_", " ")) if is_formula else line


def _stretch(story: list[Told], lines: list[Told]) -> tuple[int, int]:
    """Where the working of the story's last line starts and ends among all the lines."""
    start = end = 0
    for said in story:
        if (found := _source(said.note, lines, end)) is not None:
            start, end = end if found > end else start, found + 1
    if not end:
        return 0, 0
    last = lines[end - 1]
    inner = len(list(takewhile(lambda line: line.depth > last.depth, lines[end:])))
    return (end if inner and last.kind == "action" else start), end + inner


def _source(said: Note, lines: list[Told], start: int) -> int | None:
    """The line of the same event, or else of the secret answer that the story says aloud."""
    rest = [(index, line.note) for index, line in enumerate(lines[start:], start)]
    same = (index for index, note in rest if note.event is said.event)
    answers = (i for i, note in rest if note.kind == "ask" and note.path == said.path)
    return next(chain(same, answers), None)


def _line(line: Told, depth: int, at: Place | None = None) -> Line:
    at = None if line.kind == "round" else at
    return Line(depth, line.kind, line.text, line.house_rule, at)
