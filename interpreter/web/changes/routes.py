"""What the view of changes may ask."""

from ..requests import Handler
from . import comparing, odds_form, reporting, sides, sweeping, variables

ROUTES: dict[str, Handler] = {
    "report": reporting.report,
    "swaps": sides.swaps,
    "choices": odds_form.choices,
    "compare": comparing.compare,
    "numbers": variables.listed,
    "sweep": sweeping.swept,
}
