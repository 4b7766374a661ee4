"""Checks the records that a catalog or an encounter names, which are known before any fight."""

from ..base.language import _
from ..model.expressions import Make
from ..model.types import Type
from ..syntax.tree import Entry, Map, Node, Scalar, Seq
from .as_printed.rolled import averaged
from .context import Context
from .scope import Scope
from .written_values import constant, record


def rolled_record(
    context: Context, scope: Scope, node: Node, type: Type
) -> tuple[Make, Make | None]:
    """A record of an encounter: with its dice at their average, and with them if it has any."""
    made = _named_record(context, scope, node, type, "")
    if (usual := averaged(node, made)) is None:
        return _steadied(context, made), None
    return whole_record(context, scope, usual, type), made


def whole_record(context: Context, scope: Scope, node: Node, type: Type, name: str = "") -> Make:
    return _steadied(context, _named_record(context, scope, node, type, name))


def _named_record(context: Context, scope: Scope, node: Node, type: Type, name: str) -> Make:
    """A record that a file names, written as a mapping or as a catalog name."""
    if isinstance(node, Seq):
        message = _("a record is needed here, not a list")
        context.error(node.span, "wrong-type", message, _("Write its fields without dashes."))
    if not isinstance(node, Map):
        like = {"like": Entry(node, node)} if isinstance(node, Scalar) and node.text else {}
        node = Map(like, node.span)
    return record(context, scope, node, type, True, name)


def _steadied(context: Context, made: Make) -> Make:
    hint = _("Write its average. In an encounter, a character's field can be plain dice: 2d8 + 6.")
    for part in made.parts:
        constant(context, part, _("a record in a file"), hint)
    return made
