"""What the view of changes may ask."""

from ..requests import Handler
from . import comparing, numbers, odds_form, reporting, sweeping

ROUTES: dict[str, Handler] = {
    "report": reporting.report,
    "choices": odds_form.choices,
    "compare": comparing.compare,
    "numbers": numbers.listed,
    "sweep": sweeping.swept,
}
