"""What `keep` has done, as lines of text."""

from collections.abc import Iterator

from ..authoring.keeping.keep import Kept
from ..base.language import _
from .saves import near
from .terminal import Styled
from .tracker import wrapped


def kept_lines(kept: Kept, width: int) -> Iterator[Styled]:
    path = near(kept.path)
    if kept.former:
        words = {"path": path, "former": near(kept.former)}
        yield _("Written to {path}. The former version is {former}.", **words), "bold"
    else:
        yield _("{path} is up to date already.", path=path), "bold"
    for label, changes in kept.changes.items():
        yield from wrapped("; ".join(changes), max(width - 1, len(label) + 24), f"  {label}  ")
    for remark in remarks(kept):
        yield from ((line, "yellow") for line in wrapped(remark, max(width - 1, 30)))
    if kept.lost or kept.strangers:
        yield _("To have any of them in the party: keep with WHO"), "dim"


def remarks(kept: Kept) -> Iterator[str]:
    found = (
        (kept.joined, _("New in the party: {names}.")),
        (kept.lost, _("Lost, and now only a comment in the file: {names}.")),
        (kept.absent, _("Off the table, and so left as they were: {names}.")),
        (kept.strangers, _("Not in the party: {names}.")),
        (kept.house_rules, _("It now names the house rules that it needs: {names}.")),
    )
    return (remark.format(names=", ".join(names)) for names, remark in found if names)
