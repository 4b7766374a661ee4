"""Checks the section in which a ruleset says what its records must be like."""

from ...base.language import _
from ...model.expressions import Const, Where
from ...model.rules import RecordCheck
from ...model.types import FLAG
from ...syntax.tree import Entry, Node, entries_of
from ..context import Context
from ..plain_keys import keys_of
from ..scope import Scope
from ..texts import text
from ..written_values import steady
from .sheets import is_sheet


def record_checks(context: Context, section: Node | None) -> None:
    """A game's check lapses if a house rule takes away what it reads, and refuses nothing."""
    for sheet, group in entries_of(section).items():
        for name, entry in entries_of(group.value).items():
            with context.on_trial() as problems:
                path = f"checks.{sheet}.{name}"
                context.is_good_name(name, entry.key)
                if is_sheet(context, sheet, group):
                    check = _record_check(context, path, sheet, entry)
                    context.rules.checks.extend(() if problems.errors else (check,))
            context.problems.extend(p for p in problems if not context.has_lapsed(p.span))


def _record_check(context: Context, path: str, sheet: str, entry: Entry) -> RecordCheck:
    keys, scope, place = keys_of(entry.value, "value"), Scope.of_sheet(sheet), _("a check")
    context.describe(path, entry.value)
    always = scope.replacing(Const(FLAG, Where.all_of(entry.key), (), True))
    return RecordCheck(
        path,
        entry.key.span,
        scope.variables["self"],
        steady(context, always, keys["when"], FLAG, place) if "when" in keys else None,
        steady(context, scope, keys.get("value", entry.value), FLAG, place),
        text(context, scope, path, "say", keys["say"]) if "say" in keys else None,
    )
