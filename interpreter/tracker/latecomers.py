"""What the start of a fight does to each character, done for those who come later."""

from dataclasses import replace

from ..model.effects import of_steps
from ..model.expressions import Expr, Global, unbracketed, variables_in
from ..model.rules import Procedure, Ruleset
from ..model.steps import CONDITIONS, Ask, Loop, Step, all_steps


def welcome(rules: Ruleset, newcomers: Expr) -> Procedure | None:
    """The start's own loops over all characters, over `newcomers` instead.

    Its other steps are about the whole fight, and would upset those who are in it already.
    """
    start = _start(rules)
    steps = tuple(
        replace(step, body=replace(step.body, over=newcomers), say=None)
        for step in (start.steps if start else ())
        if start and isinstance(step.body, Loop) and _is_personal(step, start)
    )
    return replace(start, steps=steps) if start and steps else None


def left_unset(rules: Ruleset) -> list[str]:
    """The characters' fields that only the rest of the start sets. A `while` just breaks ties."""
    start = _start(rules)
    if start is None:
        return []
    done = [step for step in start.steps if _is_personal(step, start)]
    rest = (s for s in start.steps if not (isinstance(s.body, Loop) and s.body.kind == "while"))
    settled = {CONDITIONS, *of_steps(rules, done).writes}
    changed = (field for field in of_steps(rules, rest).writes if field not in settled)
    return [name for sheet, name in changed if sheet == "character"]


def _start(rules: Ruleset) -> Procedure | None:
    return rules.procedure(rules.fight.start) if rules.fight and rules.fight.start else None


def _is_personal(step: Step, start: Procedure) -> bool:
    """A loop over all characters that reads nothing that the rest of the start works out."""
    over = unbracketed(step.body.over) if isinstance(step.body, Loop) else None
    if not (isinstance(over, Global) and over.name == "characters"):
        return False
    others = {other.variable for other in start.steps} | {one.variable for one in start.inputs}
    formulas = list(step.formulas)
    for inner in all_steps(step.inner):
        texts = inner.say, inner.body.text if isinstance(inner.body, Ask) else None
        formulas += filter(None, inner.needs)
        formulas += [*inner.formulas, *(f for text in texts if text for f in text.formulas)]
    return not any(variables_in(formula) & others for formula in formulas)
