"""What the Rules view may ask."""

from ..requests import Handler
from . import drafts, switching, told
from .forms import asking, spreadsheets
from .formula import names, reading

ROUTES: dict[str, Handler] = {
    "rules": drafts.rules,
    "switch/plan": switching.plan,
    "trial": drafts.trial,
    "formula/names": names.names,
    "formula/read": reading.read,
    "draft/open": drafts.open_draft,
    "draft/turn": drafts.turn_to,
    "draft/told": told.told,
    "draft/save": drafts.save_draft,
    "form": asking.describe,
    "form/check": asking.check,
    "form/export": spreadsheets.export,
}
