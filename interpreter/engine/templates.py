"""A formula's text with holes, for the working to fill with numbers."""

import re
from typing import NamedTuple

from ..rules.expressions import Arithmetic, Bracket, Builtin, Const, Expr, Items, Operation


class Template(NamedTuple):
    formula: Expr
    pieces: tuple[str | Expr, ...]
    house_rule: str | None


def template(formula: Expr) -> Template:
    pieces = _pieces(formula)
    if len(pieces) > 1 and isinstance(formula, Bracket):
        pieces = _pieces(formula.parts[0])
    return Template(formula, tuple(pieces), formula.at.house_rule)


def _pieces(expr: Expr) -> list[str | Expr]:
    at = expr.at
    if isinstance(expr, Const) and at.text and expr.type.kind in ("number", "text"):
        return [at.text]
    shows_parts = isinstance(expr, Arithmetic | Operation | Bracket | Builtin | Items)
    if not shows_parts or expr.type.kind in ("by", "dice") or getattr(expr, "name", "") == "roll":
        return [expr]
    if isinstance(expr, Bracket) and at.scalar is not expr.parts[0].at.scalar:
        inner = _pieces(expr.parts[0])
        return ["(", *inner, ")"] if len(inner) > 1 else inner
    if any(part.at.scalar is not at.scalar for part in expr.parts) or not at.text:
        return (
            [expr]
            if not isinstance(expr, Builtin) or at != expr.parts[0].at
            else _pieces(expr.parts[0])
        )
    pieces: list[str | Expr] = []
    done = at.start
    for part in expr.parts:
        pieces += [_spaced(at.scalar.text[done : part.at.start]), *_pieces(part)]
        done = part.at.end
    return [piece for piece in (*pieces, _spaced(at.scalar.text[done : at.end])) if piece]


def _spaced(text: str) -> str:
    return re.sub(r"\s+", " ", text)
