"""Fields, steps and settings that no rule reads."""

from collections.abc import Iterator

from ...base.language import _
from ...base.problems import Problem
from ...loading.growth.conflicts import READ_BY_THE_ENGINE
from ...model import expressions as x
from ...model.effects import consulted, fields_read_by, of_formulas
from ...model.expressions import Variable, split_place, variables_in
from ...model.rules import Procedure, Setting
from ...model.steps import Change, Loop, Step, Work, all_steps, variable_changed_by
from ...model.types import TEXT
from .reading import Edited, costs, idle


def unread_fields(edited: Edited) -> Iterator[Problem]:
    """A text is there to be read by people."""
    rules, read = edited.rules, _paths_read(edited)
    for edit in edited.edits:
        match edit.verb, edit.path.split("."):
            case "add" | "change", ["sheets", name, field] | [
                "sheets",
                name,
                field,
                "default" | "value",
            ]:
                pass
            case "change", ["catalog", name, _entry, field]:
                pass
            case _:
                continue
        sheet = rules.sheets.get(name)
        if not sheet or field not in sheet.fields or (path := sheet.path(field)) in read:
            continue
        is_told = (
            edit.path != path and edited.owns(rules.rules[path].span)
            if path in rules.rules
            else True
        )
        if not (
            is_told
            or field in (*sheet.shown, *sheet.shown_when_set, *sheet.axes.values())
            or rules.field_type(name, field) == TEXT
        ):
            message = _("no rule reads {path}, so it has no effect", path=path)
            hint = _("Read it in a formula or a step. To only see it at the table, add shown: yes.")
            yield idle(edit.span, message, hint)


def _paths_read(edited: Edited) -> set[str]:
    fields = {field for node in edited.nodes for field in fields_read_by(node)}
    fields = fields.union(*map(costs, edited.rules.actions))
    called = {node.path for node in edited.nodes if isinstance(node, x.Call)}
    return {*called, *(f"sheets.{s}.{f}" for s, f in fields), *map(".".join, READ_BY_THE_ENGINE)}


def unread_settings(edited: Edited) -> Iterator[Problem]:
    """The game's own, whose last reader a house rule has rewritten. `unused` covers new ones."""
    read = _paths_read(edited)
    for edit in edited.edits:
        rule = edited.rules.rules.get(edit.path.removesuffix(".value"))
        if isinstance(rule, Setting) and rule.path not in read and not rule.span.source.house_rule:
            message = _("no rule reads {path}, so it has no effect", path=rule.path)
            yield idle(
                edit.span, message, _("Use it in a formula or a step, or take this change back.")
            )


def unread_steps(edited: Edited) -> Iterator[Problem]:
    """New steps that work out a value, or change that of an earlier step, too late for anybody."""
    shapes, nodes = edited.rules.shapes, edited.nodes
    members = (node for node in nodes if isinstance(node, x.Member))
    owners = ((node.parts[0].type.name, node.index) for node in members)
    picked = {list(shapes[owner])[index] for owner, index in owners if owner in shapes}
    in_play = _paths_read(edited) | {action.path for action in edited.rules.actions}
    in_play |= {path for fight in edited.rules.fights for path in (fight.start, fight.round)}
    for rule in edited.procedures:
        # A procedure of the user's own, or one that nothing calls, may be run for its steps.
        if not edited.owns(rule.span):
            for step in filter(edited.lines.__contains__, all_steps(rule.steps)):
                variable = _worked_out(edited, step) if edited.owns(step.span) else None
                is_a_result = variable is step.variable and rule.path not in in_play
                if (
                    variable
                    and not is_a_result
                    and not _is_read_after(rule, step, variable, picked)
                ):
                    yield _unread_step(rule, step, variable)


def _worked_out(edited: Edited, step: Step) -> Variable | None:
    """If that is all that the step does. A roll is seen at the table."""
    if step.say or of_formulas(edited.rules, step.formulas).rolls:
        return None
    if isinstance(body := step.body, Change) and isinstance(split_place(body.place)[0], x.Local):
        return variable_changed_by(body)
    return step.variable if isinstance(body, Work) else None


def _is_read_after(rule: Procedure, step: Step, variable: Variable, picked: set[str]) -> bool:
    """`picked` names the steps that something reads after a dot, of whichever procedure."""
    steps = list(all_steps(rule.steps))
    loops = (one for one in steps if isinstance(one.body, Loop) and step in all_steps(one.inner))
    later = steps[steps.index(next(loops, step)) :]
    wanted = {variable, step.variable}
    reads = (
        variables_in(formula) for one in later if one is not step for formula in consulted(one)
    )
    return any(one.name in picked for one in wanted) or any(wanted & read for read in reads)


def _unread_step(rule: Procedure, step: Step, variable: Variable) -> Problem:
    if variable is step.variable:
        message = _("no step reads {name}, so it has no effect", name=step.name)
        hint = _("Read it in a later step. To alter an earlier step, use set, add or subtract.")
        return idle(step.span, message, hint)
    message = _("no step reads {name} after this, so the change has no effect", name=variable.name)
    changed = next(one for one in all_steps(rule.steps) if one.variable is variable)
    return idle(step.span, message, _('Put it "after: {path}".', path=changed.path))
