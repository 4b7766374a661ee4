"""Tells what kind of step some keys make, and which of them don't belong."""

from ...base.language import _
from ...model.steps import STEP_KINDS, StepKind
from ...syntax.tree import Broken, Entry, Node, entries_of
from ..context import Context

_ANY_STEP = ("when", "say", "who", "label", "note")
NEEDS = ("needs_at_least", "needs_at_most")


def kind_of(context: Context, step: Entry, keys: dict[str, Node]) -> StepKind | None:
    """What the step does, or None if that can't be told."""
    found = [key for key in keys if key in STEP_KINDS and key not in ("steps", "say")]
    kind = next(iter(found or [key for key in ("steps", "say") if key in keys]), "")
    if not kind:
        if not any(isinstance(node, Broken) for node in keys.values()) and context.complete:
            hint = _("Give it one of: {keys}.", keys=", ".join(STEP_KINDS))
            message = _("the step {name} does nothing", name=step.key.text)
            context.error(step.key.span, "step-keys", message, hint)
        return None
    allowed = (*STEP_KINDS[kind].needed, *STEP_KINDS[kind].optional, *_ANY_STEP)
    strays = [key for key in keys if key != kind and key not in (*allowed, *NEEDS)]
    missing = [key for key in STEP_KINDS[kind].needed if key not in keys]
    for key in strays:
        hint = _("A step does one thing: put {key} in a step of its own.", key=key)
        if missing and key not in STEP_KINDS:
            hint = _("Write {call}.", call=missing[0])
        elif key not in STEP_KINDS:
            hint = _("With {kind}, a step may have: {keys}.", kind=kind, keys=", ".join(allowed))
        message = _("{key} does not go with {kind}", key=key, kind=kind)
        context.error(entries_of(step.value)[key].key.span, "step-keys", message, hint)
    if missing and not strays:
        message = _("a step with {kind} also needs {key}", kind=kind, key=missing[0])
        hint = _("Add {key}, lined up with {kind}.", kind=kind, key=missing[0])
        context.error(step.key.span, "missing-key", message, hint)
    return None if missing or len(found) > 1 else STEP_KINDS[kind]
