"""The requests of a form: what its fields are, and what is wrong with what they hold."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from ....authoring.edits.references import spot_of, spots
from ....base.language import _
from ....base.problems import Problem
from ....loading.paths import Keys, keys_of
from ....syntax.yaml.decoding import tidy
from ...problems import advice
from ...requests import malformed
from ...selection import Draft, Selection
from ..labelling import Labelling
from .base import Complaint, Desk, Field, Form, capital
from .entries import EntryForm
from .many import Many
from .records import RecordForm
from .removal import Removal
from .spreadsheets import Import
from .steps.actions import action_form
from .steps.moving import Move
from .steps.step import StepForm
from .tables import TableForm
from .words import WordForm

_MOST_PROBLEMS = 30
_EARLY = ("unused", "never-given")


def _entry(desk: Desk, keys: Keys, how: str) -> Form:
    depth = len(keys) + (how == "add")
    if how not in ("add", "copy", "edit") or depth < 2:
        raise malformed("how")
    if keys[0] in ("actions", "procedures"):
        return (StepForm if keys[2:3] == ("steps",) else action_form)(desk, keys, how)
    if keys[0] == "catalog" and depth == 3 and keys[1] in desk.rules.sheets:
        return RecordForm(desk, keys, how)
    if keys[0] == "words" and depth == 3 and how == "add":
        return WordForm(desk, keys, how)
    return (TableForm if keys[0] == "tables" and depth == 2 else EntryForm)(desk, keys, how)


FORMS: dict[str, Callable[[Desk, Keys, str], Form]] = {
    "entry": _entry,
    "remove": Removal,
    "many": Many,
    "import": Import,
    "step": StepForm,
    "move": Move,
}


@dataclass(frozen=True)
class Filled:
    """A form, the part of the rules that it was opened on, and what its fields hold."""

    form: str
    path: str
    how: str
    values: Mapping[str, object] | None

    def opened(self, asked: Selection, draft: Draft) -> Form:
        if self.form not in FORMS:
            raise malformed("form")
        desk = Desk(asked.bench(), draft.file, tidy(draft.text))
        return FORMS[self.form](desk, keys_of(self.path), self.how)

    def written(self, asked: Selection, draft: Draft) -> str:
        return self.opened(asked, draft).write(self.values or {})


@dataclass(frozen=True)
class Described:
    title: str
    verb: str
    fields: list[Field]
    values: Mapping[str, object]


@dataclass(frozen=True)
class Fault:
    field: str  # its keys with dots between, or "" for the whole form
    message: str
    severity: str = "error"
    hint: str = ""
    place: str = ""  # in the rules, if it is not in the form
    unfilled: bool = False  # which is no fault until the form is sent


@dataclass(frozen=True)
class Verdict:
    problems: list[Fault]
    writes: bool = False  # it can be applied, if only despite its errors
    outcome: list[tuple[str, str]] = field(default_factory=list)
    path: str = ""  # of what it writes


def describe(asked: Selection, draft: Draft, filled: Filled) -> Described:
    form = filled.opened(asked, draft)
    values = form.start() if filled.values is None else filled.values
    return Described(form.title(), form.verb(), form.fields(values), values)


def check(asked: Selection, draft: Draft, filled: Filled) -> Verdict:
    """Only the problems that the form would bring."""
    form, values = filled.opened(asked, draft), filled.values or {}
    told, labelled = form.problems(values), Labelling(form.desk.rules, filled.form != "import")
    own = [_fault(labelled(problem), "") for problem in told[:_MOST_PROBLEMS]]
    try:
        after = Desk(form.desk.bench, draft.file, form.write(values))
    except Complaint as complaint:
        return Verdict(own or [Fault(complaint.key, str(complaint), unfilled=complaint.unfilled)])
    known, fresh = Counter((one.code, one.message) for one in form.desk.problems), []
    for problem in sorted(after.problems, key=lambda one: one.severity):
        known[problem.code, problem.message] -= 1
        is_told = any(one.message.endswith(problem.message[1:]) for one in told)
        # What was added a moment ago is not used yet, and that is no news.
        if known[problem.code, problem.message] < 0 and not is_told and problem.code not in _EARLY:
            fresh.append(problem)
    if _needs_an_heir(form.desk, after, fresh):
        message = _(
            "This uses something from a house rule that builds on yours, so yours would not work"
            " alone. Make the change in that one."
        )
        return Verdict([Fault("", message)])
    place, everywhere = form.place(values), [*spots(after.tree)] if fresh else []
    for problem in fresh[:_MOST_PROBLEMS]:
        spans = (problem.span, *(span for span, _remark in problem.related))
        found = [spot.keys for span in spans if (spot := spot_of(everywhere, span))]
        if inside := [keys[len(place) :] for keys in found if keys[: len(place)] == place]:
            keys = form.field_at(inside[0], values)
            named = _by_label(problem, keys, form.fields(values))
            own.append(_fault(labelled(named), ".".join(keys)))
        else:
            source = problem.span.source
            other = (source.id != after.own and source.house_rule) or ""
            title = after.title(found[0]) if found else other
            own.append(_fault(labelled(form.elsewhere(problem)), "", title))
    return Verdict([*dict.fromkeys(own)], True, [*form.outcome(values, after)], ".".join(place))


def _needs_an_heir(before: Desk, after: Desk, fresh: list[Problem]) -> bool:
    """What the ticked house rules above it add is on the screen, but not under it."""
    files = before.bench.house_rules
    if files[-1] == before.file or not before.game:
        return False
    if not after.game:
        return any(one.code == "unknown-path" and one.span.source.id == after.own for one in fresh)
    alone = files[: files.index(before.file) + 1]
    old, new = (replace(desk.bench, house_rules=alone).examine().game for desk in (before, after))
    return bool(old and not new)


def _by_label(problem: Problem, keys: Keys, fields: list[Field]) -> Problem:
    """A value past its bounds is told by its field's name."""
    for key in keys if problem.code == "out-of-bounds" else ():
        found = next((one for one in fields if one.get("key") == key), Field())
        if problem.message.startswith(f"{key} ") and "label" in found:
            return replace(problem, message=found["label"] + problem.message[len(key) :], hint="")
        fields = found.get("fields", [])
    return problem


def _fault(problem: Problem, key: str, place: str = "") -> Fault:
    return Fault(key, capital(problem.message), problem.severity, advice(problem.hint), place)
