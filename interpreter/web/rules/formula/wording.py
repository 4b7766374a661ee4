"""Names, types and formulas as the formula box shows them."""

import re

from ....base.language import _
from ....model.expressions import Const, Expr
from ....model.rules import Ruleset
from ....model.types import CHARACTER, Type
from ....render.book.spoken.formulas import Spoken
from ....render.book.spoken.grammar import lowered
from .spots import TYPED, Tried

_ARTICLE = re.compile("^(a|une?|des) ")


class Said(Spoken):
    """Nothing is worked out, so a setting goes by its label, and rules with errors do no harm."""

    def __init__(self, tried: Tried) -> None:
        super().__init__(tried.game, characters=True, file=TYPED)
        if tried.reach.rule:
            self.meet(tried.reach.rule)
        self.answers.clear()

    def figure(self, expr: Expr) -> str:
        return super().figure(expr) if isinstance(expr, Const) else ""


def type_label(type: Type, rules: Ruleset) -> str:
    """Short, and with no name from a file where there is a label."""
    if type.kind == "record":
        return _("character") if type == CHARACTER else lowered(rules.label(f"sheets.{type.name}"))
    if type.kind == "word" and type.name in rules.words and type.name != "condition":
        return lowered(rules.label(f"words.{type.name}"))
    if type.kind in ("list", "by"):
        inner = type_label(type.of, rules)
        return _("{name}: {text}", name=_("list"), text=inner) if inner else _("list")
    return "" if type.kind in ("none", "unknown") else _ARTICLE.sub("", type.described())
