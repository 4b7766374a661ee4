"""Reads the keys that hold no formula: a yes or no, or a name from a list."""

from collections.abc import Sequence

from ..base.language import _
from ..base.names import FLAGS, name_of
from ..model.expressions import Where
from ..syntax.tree import Broken, Map, Node, Scalar, text_of
from .context import Context


def keys_of(node: Node | None, bare: str) -> dict[str, Node]:
    """An entry's keys, where anything but a mapping is short for `{bare: it}`."""
    if isinstance(node, Map):
        return {key: entry.value for key, entry in node.entries.items()}
    return {} if node is None else {bare: node}


def lasts_one_fight(context: Context, node: Node | None) -> bool:
    if isinstance(node, Scalar) and name_of(node.text) == "fight":
        return True
    if isinstance(node, Scalar) and name_of(node.text) not in ("", "none"):
        hint = _("Write lasts: fight, or leave it out for what is carried to the next fight.")
        context.error(node.span, "unknown-name", _("lasts can only be fight"), hint)
    return False


def listed_name(
    context: Context, node: Node, known: Sequence[str], what: str, owner: str = ""
) -> str:
    name = name_of(text_of(node))
    if name in known:
        return name
    if len(names := context.rules.other_names.meant(owner, name)) == 1:
        return names[0]
    if not isinstance(node, Broken):
        context.no_such(what, text_of(node), Where.around(node.span), name, known, owner)
    return ""


def flag(context: Context, node: Node | None) -> bool:
    """A yes or no that must be known before anything runs."""
    name = name_of(text_of(node))
    if node is not None and not isinstance(node, Broken) and name not in FLAGS:
        message = _("only yes or no can stand here")
        context.error(node.span, "wrong-type", message, _("Write yes or no."))
    return FLAGS.get(name, False)
