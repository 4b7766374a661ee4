"""Builds the checked ruleset and encounter from an assembled tree."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..base.language import _
from ..base.names import name_of
from ..base.problems import Problem
from ..loading import bundled
from ..loading.assembly import Assembly, only_plays
from ..loading.growth.renaming import Reference
from ..model.expressions import Where
from ..model.rolls import Flows, Place
from ..model.rules import Action, Condition, Example, Fight, Procedure, Ruleset, Setup
from ..model.types import CHARACTER, FLAG, UNKNOWN, Type, fits
from ..syntax.tree import Map, Node, Scalar, entries_of, scalars_in
from .cancelling import warn_of_cancelling
from .context import Context
from .declarations import declare, listed
from .plain_keys import flag, keys_of, lasts_one_fight
from .reuse import Reuser
from .scope import Scope
from .sections import outcomes, setups
from .sections.map import measures
from .sections.record_checks import record_checks
from .sections.sheets import order_fields
from .written_values import steady

_ONE_SIDE_LEFT = """all(
    a.side = first(b.side for b in characters where not b.out) for a in characters where not a.out
)"""


class Built(NamedTuple):
    rules: Ruleset
    setup: Setup
    examples: list[Example]
    problems: list[Problem]
    references: list[Reference]


def build(
    assembly: Assembly, tree: Map, sound: bool = True, kept: frozenset[Place] | None = None
) -> Built:
    """`tree` is the assembly's rules, or an earlier state. `sound`: its files had no error.

    `kept` is where the faces of rolls are kept, once that is known.
    """
    flows = Flows(kept=kept or frozenset())
    rules = Ruleset(glossary=assembly.glossary(), flows=flows, in_play=assembly.history.in_play)
    known = assembly.translations, assembly.complete, assembly.history
    context = Context(rules, *known, knows_faces=kept is not None)
    context.last_layer = max((edit.span.source.layer for edit in assembly.edits), default=0)
    declare(context, tree)
    context.check_pending(Reuser(context, assembly.memo).check)
    for sheet in rules.sheets.values():
        order_fields(context, sheet)
    for name, entry in listed(tree.get("conditions")):
        keys = keys_of(entry.value, "label")
        on_end = _procedure(context, keys.get("on_end"), (CHARACTER,))
        quiet, lasts = flag(context, keys.get("quiet")), lasts_one_fight(context, keys.get("lasts"))
        rules.conditions[name] = Condition(on_end, quiet, lasts)
    actions = (rules.rules.get(f"actions.{name}") for name in entries_of(tree.get("actions")))
    rules.actions.extend(action for action in actions if isinstance(action, Action))
    _fight(context, tree)
    record_checks(context, tree.get("checks"))
    written = {} if only_plays(assembly.layers) else entries_of(tree.get("examples"))
    examples = [setups.example(context, name, entry) for name, entry in written.items()]
    setup = setups.encounter(context, assembly.encounter) if assembly.encounter else Setup()
    if kept is None and ((kept := rules.flows.to_keep()) or context.awaits_faces):
        return build(assembly, tree, sound, kept)
    # What an error cut short may well have been the one use of a rule.
    if sound and all(problem.severity == "warning" for problem in context.found()):
        _warn_ungiven(context, assembly, tree)
        _warn_unused(context, assembly, tree)
        warn_of_cancelling(context)
    return Built(rules, setup, examples, context.found(), context.references)


def references(assembly: Assembly) -> list[Reference]:
    return build(assembly, assembly.rules, sound=False).references


def _procedure(context: Context, node: Node | None, given: tuple[Type, ...]) -> str:
    """The path of the procedure that `node` names, which the engine will call with `given`."""
    if not isinstance(node, Scalar) or name_of(node.text) in ("", "none"):
        return ""
    name, at = name_of(node.text.removesuffix("()")), Where.all_of(node)
    path = context.rules.calls.get(name, "")
    if context.rules.kinds.get(path) is not Procedure:
        known = [n for n, p in context.rules.calls.items() if context.rules.kinds[p] is Procedure]
        context.no_such(_("procedure"), node.text, at, name, known)
        return ""
    context.refer(at, path)
    rule = context.need(path, at)
    inputs = rule.inputs if rule else ()
    if (
        len(inputs) < len(given)
        or not all(fits(type, input.type) for type, input in zip(given, inputs, strict=False))
        or not all(input.choice.default for input in inputs[len(given) :])
    ):
        hint = _("Remove its inputs, or give them defaults.")
        hint = _("Give it one input, a character.") if given else hint
        message = _("{name} has the wrong inputs for this", name=name)
        context.error(at, "argument-count", message, hint)
    return path


def _fight(context: Context, tree: Map) -> None:
    if not isinstance(tree.get("fight"), Map):
        return
    entry, rules = tree.entries["fight"], context.rules
    keys = keys_of(entry.value, "round")
    start, round = (_procedure(context, keys.get(key), ()) for key in ("start", "round"))
    all_known = context.complete and not context.problems.errors
    if all_known and not round and isinstance(keys.get("round"), Scalar):
        message = _("a fight needs a procedure for its round")
        context.error(keys["round"].span, "missing-key", message)
    until = None
    if written := keys.get("until"):
        if isinstance(written, Scalar) and not written.previous and written.span.source.house_rule:
            written = replace(written, previous=Scalar(_ONE_SIDE_LEFT, written.span))
        until = steady(context, Scope(), written, FLAG, "until")
    winner = outcomes.winner(context, keys.get("winner"))
    lost = outcomes.lost(context, keys.get("lost"))
    corrected = _procedure(context, keys.get("corrected"), ())
    map = measures(context, keys.get("map"))
    rules.fights.append(Fight(start, round, until, entry.key.span, winner, lost, corrected, map))
    character = rules.sheets["character"]
    context.used.add(character.path("out"))
    sound = "out" in character.fields and rules.field_type("character", "out") in (FLAG, UNKNOWN)
    if not sound and context.complete and character.path("") not in context.broken:
        message = _("a fight needs characters to have a yes-or-no field called out")
        example = "{value: life <= 0}"
        hint = _("Under sheets, give character a field such as out: {example}.", example=example)
        context.error(entry.key.span, "missing-out", message, hint)


def _warn_ungiven(context: Context, assembly: Assembly, tree: Map) -> None:
    given = context.given | set(_starting_conditions(assembly.base.get("examples")))
    for name, entry in listed(tree.get("conditions")):
        if name not in given:
            message = _("nothing gives the condition {name}", name=name)
            hint = _("Add a step with give: {name}, or remove the condition.", name=name)
            context.problems.warning(entry.key.span, "never-given", message, hint)


def _starting_conditions(node: Node | None) -> Iterator[str]:
    for key, entry in entries_of(node).items():
        if key == "conditions":
            yield from (name_of(scalar.text) for scalar in scalars_in(entry.value))
        else:
            yield from _starting_conditions(entry.value)


def _warn_unused(context: Context, assembly: Assembly, tree: Map) -> None:
    """A ruleset where nothing runs is a set of formulas to look up, and any of them may be."""
    plays = any(tree.get(section) for section in ("fight", "actions"))
    runs = plays or any(tree.get(section) for section in ("procedures", "examples"))
    # Under a house rule, the ruleset's examples are left out.
    alone = all(layer.kind != "house_rule" for layer in assembly.layers)
    alone = alone and not only_plays(assembly.layers)
    # So are those of a bundled house rule that is only extended.
    tried = {entry.key.span.source for entry in entries_of(tree.get("examples")).values()}
    for section in ("settings", "dice", "tables", "formulas", "modifiers", "procedures"):
        for name, entry in entries_of(tree.get(section)).items():
            source = entry.key.span.source
            own = runs and alone and (plays or section != "procedures")
            added = source.house_rule and (source in tried or not bundled.game_of(source.id))
            if f"{section}.{name}" not in context.used and (added or own):
                message = _("nothing uses {name}, so it has no effect", name=f"{section}.{name}")
                hint = _("Use it in a formula, a step or an example, or remove it.")
                context.problems.warning(entry.key.span, "unused", message, hint)
