"""What the page may ask while it sets up a fight."""

from ..requests import Handler
from . import encounters, form

ROUTES: dict[str, Handler] = {
    "encounter/blanks": form.Blanks,
    "encounter/usual": form.usual,
    "encounter/check": encounters.check,
    "encounter/save": encounters.save,
}
