"""What becomes of a roll's faces when it is worked on. A plain number is a roll without any."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from ..base import limits
from .dice import Rolled
from .values import Failure, Number

# A step, an input, a result, a column or a loop's item: the path of what has it, and its name.
Place = tuple[str, str]
DICE_ROLLED: Place = ("", "")  # where all faces come from


def together(total: Number, rolls: Sequence[Rolled]) -> Rolled:
    """That total, with the faces of them all."""
    faces = [face for roll in rolls for face in roll[1]]
    if len(faces) > limits.LIST.most:
        raise Failure.past(limits.LIST)
    return total, tuple(sorted(faces, reverse=True)), sum([roll[2] for roll in rolls])


def chosen(pick: Callable[..., Rolled], rolls: Sequence[Rolled]) -> Rolled:
    """`pick` is min or max. A plain number may win, but it takes no roll's faces away."""
    total = itemgetter(0)
    best = pick([roll for roll in rolls if roll[1]], key=total, default=(0, (), 0))
    return pick(rolls, key=total, default=best)[0], best[1], best[2]


def clamped(roll: Rolled, low: Rolled, high: Rolled) -> Rolled:
    return chosen(max, (chosen(min, (roll, high)), low))


@dataclass
class Flows:
    """The ways that faces can take through a ruleset. They are kept only on the way to a reader."""

    sources: dict[Place, frozenset[Place]] = field(default_factory=dict)
    read: set[Place] = field(default_factory=set)
    lossy: set[Place] = field(default_factory=set)  # given more than dice alone
    kept: frozenset[Place] = frozenset()

    def keeps(self, place: Place | None) -> bool:
        return place in self.kept

    def lead_to(self, place: Place, sources: frozenset[Place], is_lossy: bool) -> None:
        self.sources[place] = self.sources.get(place, frozenset()) | sources
        if is_lossy:
            self.lossy.add(place)

    def read_at(self, places: frozenset[Place]) -> None:
        self.read |= places

    def for_a_question(self) -> "Flows":
        """A copy to add to, without the `result` of the examples, which is not the question's."""
        own = {place for place in self.sources if (place[0] or place[1]).split(".")[0] == "result"}
        sources = {place: some for place, some in self.sources.items() if place not in own}
        return Flows(sources, self.read - own, self.lossy - own, self.kept & frozenset(sources))

    def to_keep(self) -> frozenset[Place]:
        """The places between a die and a reader, at which faces would be lost."""
        wanted = _reached(self.read, self.sources)
        onward: dict[Place, frozenset[Place]] = {}
        for place in wanted:
            for source in self.sources.get(place, ()):
                onward[source] = onward.get(source, frozenset()) | {place}
        return self.kept | (_reached({DICE_ROLLED}, onward) & self.lossy)


def _reached(first: set[Place], ways: dict[Place, frozenset[Place]]) -> set[Place]:
    found, waiting = set(first), list(first)
    while waiting:
        new = ways.get(waiting.pop(), frozenset()) - found
        found |= new
        waiting += new
    return found
