"""One line of the working, with the lines that explain it."""

from dataclasses import dataclass, field

from ...model.rules import Ruleset
from .events import Event, Looped, Recalled, Stepped


@dataclass(slots=True, eq=False)
class Note:
    event: Event
    rules: Ruleset = field(repr=False)  # those in force then, for their labels
    path: str = ""  # of the rule, step, row, cost or condition that it is about
    house_rule: str | None = None
    children: "list[Note]" = field(default_factory=list)
    open: bool = False
    secret: bool = False
    quiet: bool = False  # bookkeeping, which the story leaves out
    began: int = 0  # at the table, after which entry
    ended: int = 0

    @property
    def kind(self) -> str:
        return self.event.kind

    @property
    def is_off(self) -> bool:
        return isinstance(self.event, Stepped) and self.event.step.is_off

    @property
    def is_heading(self) -> bool:
        """Whether it is a step or a pass with no value of its own."""
        event = self.event
        if isinstance(event, Recalled):
            return event.is_heading
        if isinstance(event, Stepped):
            return event.value is None and not self.is_off
        return isinstance(event, Looped)
