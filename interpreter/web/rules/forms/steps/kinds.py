"""What a step can do, in plain words, and what its form asks for each."""

from typing import NamedTuple

from .....base.language import _
from ..base import Choice


class Kind(NamedTuple):
    label: str
    group: str
    asked: dict[
        str, str
    ]  # its fields' labels, by key. The first key is the one that says what it does
    optional: tuple[str, ...] = ()


def kinds() -> dict[str, Kind]:
    change, ask, flow = _("Change something"), _("Ask a question"), _("Decide what comes next")
    work, who = _("Work something out"), _("Whose")
    question = {"ask": _("The question"), "who": _("Who answers")}
    unanswered, loose = {"default": _("The answer on automatic")}, ("who", "default")
    lasting = {"for": _("For how long"), "timer": _("Counted in"), "of": _("Counted for")}
    choosing = {"among": _("Only actions of this sort"), "at_most": _("How many at most")}
    several = {"at_least": _("How many at least"), "at_most": _("How many at most")}
    options, between = (
        {"options": _("The list to pick from")},
        {"low": _("From"), "high": _("Up to")},
    )
    # fmt: off
    return {
        "value": Kind(_("Roll dice, or work out a value"), work,
            {"value": _("Value"), "otherwise": _("Its value otherwise")}, ("otherwise",)),
        "do": Kind(_("Follow a procedure or an action"), work, {"do": _("Which one")}),
        "say": Kind(_("Only tell the story"), work, {"say": _("What the story says")}),
        "give": Kind(_("Give a condition"), change,
            {"give": _("Condition"), "to": _("To whom"), **lasting}, tuple(lasting)),
        "clear": Kind(_("End a condition"), change, {"clear": _("Condition"), "from": who}),
        "set": Kind(_("Set a field or an earlier step"), change,
            {"set": _("What changes"), "to": _("Its new value")}),
        "add": Kind(_("Add to a number or a list"), change,
            {"add": _("What is added"), "to": _("Added to")}),
        "subtract": Kind(_("Take from a number or a list"), change,
            {"subtract": _("What is taken"), "from": _("Taken from")}),
        "tick": Kind(_("Let time pass"), change,
            {"tick": _("Counted in"), "by": _("How much"), "of": _("For whom")}, ("by", "of")),
        "ask": Kind(_("Ask yes or no"), ask, question | unanswered, loose),
        "ask_number": Kind(_("Ask for a number"), ask, question | between | unanswered, loose),
        "ask_one": Kind(_("Ask for one of a list"), ask, question | options | unanswered, loose),
        "ask_several": Kind(_("Ask for several of a list"), ask,
            question | options | several | unanswered, (*loose, *several)),
        "act": Kind(_("Let a character choose actions"), flow,
            {"act": _("Who acts"), **choosing}, tuple(choosing)),
        "steps": Kind(_("Group several steps"), flow, {}),
        "for_each": Kind(_("Repeat steps for each of a list"), flow,
            {"for_each": _("The list"), "item": _("What to call each one")}),
        "repeat": Kind(_("Repeat steps a number of times"), flow, {"repeat": _("How many times")}),
        "while": Kind(_("Repeat steps while something holds"), flow, {"while": _("As long as")}),
        "stop": Kind(_("Stop here"), flow, {"stop": _("What stops")}),
    }
    # fmt: on


def kind_options() -> list[Choice]:
    return [Choice(value=key, label=kind.label, group=kind.group) for key, kind in kinds().items()]


def kind_of(keys: set[str]) -> str:
    """Of a step that has those keys."""
    if "ask" in keys and "options" in keys:
        return "ask_several" if keys & {"at_least", "at_most"} else "ask_one"
    if "ask" in keys and "between" in keys:
        return "ask_number"
    last = ("steps", "say")
    return next(
        (
            key
            for key in sorted(kinds(), key=lambda key: (key in last, key == "say"))
            if key in keys
        ),
        "",
    )
