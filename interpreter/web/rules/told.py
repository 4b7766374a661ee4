"""Each line of the draft in the sentences of the handouts."""

from dataclasses import dataclass

from ...authoring.house_rules import summary
from ...render.book.changes.sentences import Summary
from ...render.book.changes.stages import Stages
from ...render.book.parts import Item, in_words
from ..selection import Bench, Draft, Selection, file_id
from .ticks import settled

_MOST_LINES, _MOST_SENTENCES = 60, 3


@dataclass(frozen=True)
class Told:
    sentences: list[str]
    overruled: list[str]  # the titles of the house rules that go on to change the same thing


def told(asked: Selection, draft: Draft) -> list[Told]:
    game = asked.bench().game()
    below = settled(asked.game, draft.file, draft.text, ())[1].below
    # Those rules stay checked from one edit to the next.
    stages = Stages(game, True, Bench(asked.game, tuple(below)).examine().game)
    own = file_id(draft.file)
    edits = [edit for edit in stages.edits if edit.span.source.id == own]
    _title, lines = summary(draft.text) or ("", [])
    found, groups = list[Told](), dict[int, Summary]()
    for line in lines[:_MOST_LINES]:
        said = groups.setdefault(line.group, Summary(stages, True, set()))
        count = len(said.items(False, flat=True))
        its = [edit for edit in edits if line.holds(edit.span.start)]
        for edit in its:
            said.tell(edit)
        sentences = [_opening(item) for item in said.items(False, flat=True)[count:]]
        sentences[_MOST_SENTENCES:] = ["…"] if sentences[_MOST_SENTENCES:] else []
        later = (one.span.source.house_rule for edit in its for one in stages.later(edit))
        found.append(Told(sentences, [*dict.fromkeys(filter(None, later))]))
    return found + [Told([], []) for _line in lines[_MOST_LINES:]]


def _opening(item: Item) -> str:
    """A phrase that opens a list goes on with the first of it."""
    words = in_words(item.text)
    if not (item.items and words.endswith(":")):
        return words
    return f"{words} {_opening(item.items[0])}{' …' if item.items[1:] else ''}"
