"""Checks how a fight's map is measured."""

from contextlib import suppress

from ...base.language import _
from ...model.rules import Measures
from ...syntax.tree import Node, entries_of, text_of
from ..context import Context
from ..plain_keys import flag


def measures(context: Context, node: Node | None) -> Measures:
    keys = {key: entry.value for key, entry in entries_of(node).items()}
    square = 0.0 if "square" in keys else 1.0
    with suppress(ValueError):
        square = float(text_of(keys.get("square")).replace(",", "."))
    if not 0.001 <= square <= 1e9:
        message = _("the side of a square is a number above 0")
        context.error(keys["square"].span, "wrong-type", message, _("Write {call}.", call="5"))
    if node is not None:
        context.describe("fight.map", node)
    return Measures(square, flag(context, keys.get("grid")))
