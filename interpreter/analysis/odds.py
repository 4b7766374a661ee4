"""The odds of a formula or call: exact where the states are few enough, else sampled."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from ..engine.game import Game
    from ..engine.machine import Machine
    from ..rules.model import Query

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Chance:
    """One outcome and how likely it is."""

    value: Any  # as in JSON: a number, flag, text, list or mapping
    label: str  # for people
    p: float
    exact: Fraction | None = None  # unless sampled, or something is unresolved

    def as_json(self) -> dict[str, Any]:
        found = {"value": self.value, "label": self.label, "p": self.p}
        return found if self.exact is None else {**found, "exact": str(self.exact)}


@dataclass(frozen=True)
class Odds:
    """Outcomes are in order: numbers rising, no before yes, words as listed."""

    method: Literal["exact", "sampled"]
    outcomes: tuple[Chance, ...]
    mean: float | None  # of numbers; of a flag, the chance of yes; else None
    unresolved: float = 0.0  # the chance cut off from endless rerolls
    samples: int | None = None
    margin: float | None = None  # when sampled: the 95% margin of error of any one chance
    mean_margin: float | None = None  # the same for the mean
    kind: Literal["number", "flag", "other"] = "number"

    def as_json(self) -> dict[str, Any]:
        found = {
            "method": self.method,
            "outcomes": [outcome.as_json() for outcome in self.outcomes],
            "mean": self.mean,
            "unresolved": self.unresolved,
        }
        if self.method == "sampled":
            found.update(samples=self.samples, margin=self.margin, mean_margin=self.mean_margin)
        return found


def odds(
    game: "Game",
    formula: str,
    of: str | None = None,
    *,
    seed: int = 0,
    progress: Progress | None = None,
) -> Odds:
    """The odds of `formula`, or of `of` after it, from the encounter as written."""
    raise NotImplementedError


def odds_now(
    machine: "Machine",
    query: "Query",
    *,
    seed: int = 0,
    progress: Progress | None = None,
    effort: float = 1.0,
) -> Odds:
    """The same from a machine's present state, which is left unchanged.

    An `effort` below 1 gives up on exactness sooner and takes fewer samples, for a quick answer.
    """
    raise NotImplementedError
