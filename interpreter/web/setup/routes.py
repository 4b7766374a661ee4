"""What the page may ask while it sets up a fight."""

from .. import handouts
from ..requests import Handler
from . import encounters, form, parties, saves, sheets

ROUTES: dict[str, Handler] = {
    "encounter/blanks": form.Blanks,
    "encounter/sheet": sheets.describe,
    "encounter/check": encounters.check,
    "encounter/save": encounters.save,
    "party/open": parties.Party,
    "party/new": parties.create,
    "party/change": parties.change,
    "saves": saves.saves,
    "save/rename": saves.rename,
    "save/delete": saves.delete,
    "book": handouts.handout,
    "book/sides": handouts.sides_of,
}
