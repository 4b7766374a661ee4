"""What the Rules view may ask."""

from ..requests import Handler
from . import drafts

ROUTES: dict[str, Handler] = {
    "rules": drafts.rules,
    "trial": drafts.trial,
    "book": drafts.book,
    "draft/open": drafts.open_draft,
    "draft/save": drafts.save_draft,
}
