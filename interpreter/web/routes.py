"""What the page may ask, whatever carries it: JSON in, and JSON or a status and a reason out."""

import json
import logging
from dataclasses import dataclass
from pathlib import Path

from ..base.language import _, language
from ..base.problems import RulesError, UsageError
from ..tracker.entries import Refused
from . import folder, offered
from .changes.routes import ROUTES as CHANGES
from .exchange.routes import exchange_routes
from .problems import Shown, shown_problems
from .requests import Handler, Refusal
from .rules.routes import ROUTES as RULES
from .setup.routes import ROUTES as SETUP
from .table import fights
from .table.routes import table_routes

LOCALE = Path(__file__).parent.parent / "locale"


class Library:
    def __init__(self) -> None:
        self.folder, self.language = str(folder.root()), language()
        self.texts = _texts("page/*.json")  # the page's own, in that language
        self.terms = _texts("terms.json")  # for the format's keys
        self.files = offered.listing()


@dataclass(frozen=True)
class Failure:
    status: int
    error: str
    problems: list[Shown] | None = None


def routes(table: fights.Table) -> dict[str, Handler]:
    of_the_table = table_routes(table) | exchange_routes(table)
    return {"library": Library, **RULES, **CHANGES, **SETUP, **of_the_table}


def as_json(value: object) -> str:
    return json.dumps(value, default=vars, separators=(",", ":"))


def _texts(pattern: str) -> dict[str, str]:
    files = (LOCALE / language() / "web").glob(pattern)  # apart from the messages of the program
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


def failure(error: Exception) -> Failure:
    match error:
        case Refusal():
            return Failure(error.status, str(error))
        case Refused() | UsageError():
            return Failure(400, str(error))
        case RulesError():
            first, *_others = problems = shown_problems(error.problems)
            return Failure(422, f"{first.file}: {first.message}\n{first.hint}".strip(), problems)
        case ConnectionError():  # on a site, which fetches some libraries when they are needed
            return Failure(503, _("A part of the workbench could not be fetched. Reload the page."))
        case OSError():
            return Failure(400, _("The disk refused: {why}.", why=error.strerror))
    logging.getLogger(__name__).debug("unexpected", exc_info=error)
    return Failure(500, _("Rulewright met a fault of its own: {fault}", fault=repr(error)))
