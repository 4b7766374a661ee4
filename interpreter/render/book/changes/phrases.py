"""Words for how one part of the rules differs from what it was."""

from collections.abc import Iterator

from ....base.language import _
from ....model import expressions as ex
from ....model import rules as model
from ....model import steps as st
from ....model.types import FLAG
from ..parts import length
from ..tables import cell, signed
from ..written import bare, is_operation, previous_in
from .stages import Stage
from .units import Tests, Unit

LONGEST = 110  # of an old value that is still worth recalling
_HELD = (model.Setting, model.Stored, model.CatalogEntry, model.Table)  # whose flags test nothing


def differences(old: Stage, was: Unit, new: Stage, now: Unit) -> Iterator[str]:
    """In the part itself, apart from those inside it."""
    what = subject(now)
    if ex.is_never(now.when) or (was.value and not now.value and not now.step):
        yield _("{what} no longer applies", what=what)
        return
    if not _is_same(old, was.when, new, now.when):
        yield narrowed(old, was.when, new, now.when, what)
    if now.value and _place(old, was) == _place(new, now):
        if _is_same(old, was.value, new, now.value):
            return
        if now.value.type == FLAG and not (_place(new, now) or isinstance(now.rule, _HELD)):
            yield when(new, tests_of(now), narrowed(old, was.value, new, now.value, what))
        else:
            yield revalued(old, was, new, now, now.value)
    elif (before := _deed(old, was)) != (after := _deed(new, now)):
        yield when(new, tests_of(now), was_now(what, before, after))


def removal(old: Stage, was: Unit) -> str:
    if isinstance(was.rule, model.CatalogEntry) and not was.parent:
        return _("no longer in the catalog: {name}", name=was.title)
    text = _("{what} no longer applies", what=subject(was))
    is_change = was.step and not isinstance(was.step.body, st.Work)
    value = _deed(old, was) if is_change else value_of(old, was, was.value) if was.value else ""
    if value and not was.parts and length(value) <= LONGEST:
        text += _(" (it was: {old})", old=value)
    return when(old, tests_of(was), text)


def moved_rows(old: Stage, was: Unit, new: Stage) -> Iterator[tuple[Unit, str]]:
    """The new rows that give what a row that is gone gave, each with the words for that."""
    if not (was.range and was.parent and (whole := new.units.get(was.parent.path))):
        return
    result = contents(old, was)
    what = f"{subject(whole)} ({result})" if 0 < length(result) <= LONGEST else subject(whole)
    for row in whole.parts:
        if row.range and row.path not in old.units and contents(new, row) == result:
            yield row, was_now(what, was.range, row.range)


def _place(stage: Stage, unit: Unit) -> str:
    """What a step does with its value, if it does more than work it out."""
    body = unit.step.body if unit.step else None
    if isinstance(body, st.Change):
        return f"{body.verb} {stage.whole.place(body.place)}"
    return "" if body is None or isinstance(body, st.Work) else type(body).__name__


def _deed(stage: Stage, unit: Unit) -> str:
    rule = unit.rule
    return (
        stage.steps.deed(unit.step, rule) if unit.step and isinstance(rule, model.Procedure) else ""
    )


def subject(unit: Unit) -> str:
    whole = unit
    while whole.parent:
        whole = whole.parent
    return unit.title if whole is unit else f"{whole.title} ({unit.title})"


def tests_of(unit: Unit) -> Tests:
    return unit.within + (((unit.when, True),) if unit.when else ())


def when(stage: Stage, tests: Tests, text: str) -> str:
    return _("when {test}, {text}", test=stage.whole.tests(tests), text=text) if tests else text


def value_of(stage: Stage, unit: Unit, value: ex.Expr) -> str:
    text = cell(stage.words, value)
    if isinstance(unit.rule, model.Modifier) and ".rows." in unit.path:
        return signed(text, unit.rule)
    return (
        _("“{text}”", text=text)
        if isinstance(value, ex.Const) and value.type.kind == "text"
        else text
    )


def contents(stage: Stage, unit: Unit) -> str:
    if unit.value:
        return value_of(stage, unit, unit.value)
    parts = (part for part in unit.parts if not isinstance(part.value, ex.Blank))
    pairs = ((part.short or part.title, contents(stage, part)) for part in parts)
    return _("; ").join(_("{name}: {text}", name=name, text=text) for name, text in pairs)


def _is_same(old: Stage, was: ex.Expr | None, new: Stage, now: ex.Expr | None) -> bool:
    """Written alike counts too, or a new label would seem to change all that uses it."""
    if was is None or now is None:
        return was is now
    is_copy = was.at.text == now.at.text != "" and "previous" not in now.at.text.lower()
    return is_copy or old.whole.of(was) == new.whole.of(now)


def was_now(what: str, old: str, new: str) -> str:
    if not old or length(old) > LONGEST:
        return _("{what}: now {new}", what=what, new=new)
    return _("{what}: was {old}, now {new}", what=what, old=old, new=new)


def revalued(old: Stage, was: Unit, new: Stage, now: Unit, value: ex.Expr) -> str:
    """`if C then A else previous` is a change under one more condition."""
    tests, file = tests_of(now), new.words.file
    while is_operation(choice := bare(value), "if") and not previous_in(value, file):
        test, *branches = choice.parts
        kept = [previous_in(branch, file) for branch in branches]
        if not any(kept):
            break
        tests, value = (*tests, (test, kept[1])), branches[kept[0]]
    before, after = value_of(old, was, was.value) if was.value else "", value_of(new, now, value)
    if not new.words.figure(value) and any(previous_in(node, file) for node in value.walk()):
        before = ""
    text = was_now(subject(now), before, after)
    return _("when {test}, {text}", test=new.words.tests(tests), text=text) if tests else text


def narrowed(old: Stage, was: ex.Expr | None, new: Stage, now: ex.Expr | None, what: str) -> str:
    """A test that has changed."""
    if now is None or isinstance(bare(now), ex.Const):
        if ex.is_never(now):
            return _("{what} no longer applies", what=what)
        return _("{what} now always applies", what=what)
    test, words = bare(now), new.words
    rest = [(part, True) for part in test.parts if not previous_in(part, words.file)]
    if len(rest) < len(test.parts) and is_operation(test, "and"):
        return _("{what} now applies only when {test}", what=what, test=words.tests(rest))
    if len(rest) < len(test.parts) and is_operation(test, "or"):
        more = _(" or ").join(words.tight(part) for part, _holds in rest)
        return _("{what} now also applies when {test}", what=what, test=more)
    if was is None:
        return _("{what} now applies only when {test}", what=what, test=words.of(now))
    text = _("{what} now applies when {test}", what=what, test=words.of(now))
    if isinstance(bare(was), ex.Const) or length(before := old.words.of(was)) > LONGEST:
        return text
    return _("{text} (before, when {test})", text=text, test=before)
