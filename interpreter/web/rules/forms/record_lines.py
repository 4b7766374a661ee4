"""What a record's lines say beyond its form's fields, which a change must not lose."""

from collections.abc import Iterable
from typing import Any

from ....model.expressions import Holding, Make
from ....model.rules import Ruleset


def lines_of(rules: Ruleset, sheet: str, keys: Iterable[str]) -> dict[str, str]:
    """The key that gives each field, which may be another of its names."""
    fields, meant = rules.sheets[sheet].fields, rules.other_names.meant
    named = {key: [] if key in fields else meant(f"sheets.{sheet}", key) for key in keys}
    return {next(iter(found), key): key for key, found in named.items()}


def entwined(rules: Ruleset, sheet: str, keys: Iterable[str], stated: Iterable[str]) -> set[str]:
    """The fields that share a line, as `traits: [Fear (2)]` gives the fear too."""
    lines, printings = lines_of(rules, sheet, keys), rules.sheets[sheet].printings
    implied = {*stated} - lines.keys() - {"like", "label", "note", "conditions"}
    printed = {key for key in lines.keys() & printings.keys() if printings[key].notations}
    return implied and implied | printed


def with_durations(conditions: Iterable[Any], made: Make) -> list[Any]:
    """A form only ticks conditions. Those that `made` starts with keep how long they last."""
    timed = {one.condition: _as_written(one) for one in made.holdings}
    return [timed.get(str(one), one) for one in conditions]


def _as_written(held: Holding) -> str | dict[str, str]:
    terms = {"for": held.duration, "of": held.of}
    said = {key: term.at.text for key, term in terms.items() if term}
    said |= {"timer": held.timer} if held.timer else {}
    return {"give": held.condition} | said if said else held.condition
