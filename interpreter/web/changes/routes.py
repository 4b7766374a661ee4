"""What the view of changes may ask."""

from ..requests import Handler
from . import comparing, odds_form

ROUTES: dict[str, Handler] = {
    "choices": odds_form.choices,
    "compare": comparing.compare,
}
