"""The values that a line of a house rule takes away and brings, as they are written."""

import re

from ..files.assembly import Edit
from ..files.tree import Map, Node, Scalar, Seq, text_of
from ..language import _
from .book_parts import plain

_LONGEST = 120  # a longer value is better read in its own chapter


def old_and_new(edit: Edit) -> str:
    """To follow the name of what is edited. Empty where there is no short value to give."""
    if edit.path.endswith((".note", ".say", ".ask")):
        return ""
    old, new = _value(edit.before), _value(edit.after)
    if edit.verb == "change" and old and new and old != new:
        return _(": from {old} to {new}", old=plain(old), new=plain(new))
    if edit.verb == "remove":
        return _(", which was {old}", old=plain(old)) if old else ""
    return _(": {new}", new=plain(new)) if new and edit.verb != "move" else ""


def _value(node: Node | None) -> str:
    if isinstance(node, Map):
        return _value(node.get("value"))
    if isinstance(node, Seq):
        items = list(map(_value, node.items))
        text = ", ".join(items) if all(items) else ""
    else:
        text = " ".join(text_of(node).split())
    if isinstance(node, Scalar) and (old := _value(node.previous)):
        old = f"({old})" if " " in old and "(previous," not in text else old
        text = re.sub(r"\bprevious\b", lambda _found: old, text)
    return text if len(text) <= _LONGEST else ""
