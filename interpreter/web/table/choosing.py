"""An action that is being chosen: what its inputs stand at, and what the map can fill in."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ...base.problems import RulesError
from ...model.records import Record
from ...model.rules import Action
from ...model.types import CHARACTER, NUMBER
from ...runtime.turns import Pick, Turn
from ...tracker import answers
from ...tracker.cards import is_out
from ...tracker.entries import Refused
from ...tracker.session import Session
from ...tracker.views import Blank

_FURTHEST = 60  # squares, in looking for the end of a move's reach
_GAP = 3  # squares in a row that are refused, after which it is not just that they are taken


@dataclass(frozen=True)
class Input:
    blank: Blank
    value: str | None  # the name that it stands at
    hindrances: Mapping[str, str]  # why each character that can't be chosen can't


class Choice:
    """Of what is `inputs`, only what is still on offer counts."""

    def __init__(self, session: Session, name: str, inputs: Mapping[str, str]) -> None:
        turn, action = session.turn_for(name)
        self.inputs: list[Input] = []
        self.refusal, self.spot = "", _spot(turn, action)
        given, chosen = dict[str, str](), dict[str, Any]()
        for input in action.inputs[1:]:
            filled = answers.filled(turn, action, given)
            slot, text, value = next(found[1:] for found in filled if found[0] is input)
            blank, hindrances = slot.blank, {}
            if input.type == CHARACTER and input.is_chosen and slot.values:
                ways = {key: chosen | {input.name: who} for key, who in slot.values.items()}
                hindrances = {key: turn.hindrance(action, way) for key, way in ways.items()}
                text = text or _likeliest(session, name, ways, hindrances, input.name)
            elif text is None and input.name not in self.spot and (blank.options or blank.between):
                text = blank.options[0].name if blank.options else str(min(blank.between or ()))
            text = inputs.get(input.name, text) if _is_offered(inputs, blank) else text
            if text is not None and text != blank.default:
                try:
                    text, value = slot.read(text)
                    given[input.name] = text
                except Refused as error:
                    self.refusal = self.refusal or f"{blank.label}: {error}"
            chosen[input.name] = value
            self.inputs.append(Input(blank, text, hindrances))
        self.reach = _reach(turn, action, self.spot, chosen) if self.spot and not inputs else 0
        if not self.refusal and all(one.value is not None for one in self.inputs):
            picked = {key: chosen[key] for key in answers.arguments(turn, action, given)[0]}
            self.refusal = turn.refusal(Pick(action, picked))


def _is_offered(inputs: Mapping[str, str], blank: Blank) -> bool:
    return not blank.options or any(one.name == inputs.get(blank.name) for one in blank.options)


def _likeliest(
    session: Session,
    name: str,
    ways: Mapping[str, dict[str, Any]],
    hindrances: Mapping[str, str],
    input: str,
) -> str:
    """Whom automatic would pick. Failing that a foe who stands, even one who is out of reach."""
    turn, action = session.turn_for(name)

    def rank(key: str) -> tuple[float, bool, bool, float]:
        who, liking = ways[key][input], 0.0
        with suppress(RulesError):
            liking = 0 if hindrances[key] else max(0, turn.preference(action, ways[key]))
        is_foe = bool(who) and who.side != turn.actor.side and not is_out(session.machine, who)
        pairs = zip(_position(turn, who or turn.actor), _position(turn, turn.actor), strict=True)
        return -liking, not is_foe, bool(hindrances[key]), sum((a - b) ** 2 for a, b in pairs)

    return min(ways, key=rank)


def _position(turn: Turn, who: Record) -> list[Any]:
    axes = turn.rules.sheets["character"].axes
    return [turn.machine.read(who, field) for _axis, field in sorted(axes.items())]


def _spot(turn: Turn, action: Action) -> dict[str, str]:
    """By input, its axis: one number named for each field of a position, as `x` or `to_x` is."""
    axes = sorted(turn.rules.sheets["character"].axes.items())
    numbers = [input.name for input in action.inputs if input.type == NUMBER]
    found = {
        next((name for name in numbers if f"_{name}".endswith(f"_{field}")), ""): axis
        for axis, field in axes
    }
    return {} if "" in found else found


def _reach(turn: Turn, action: Action, spot: Mapping[str, str], chosen: dict[str, Any]) -> float:
    """How far the furthest spot that is allowed lies, along the axes. 0 if there is no end."""
    square, furthest = turn.rules.fights[0].map.square, 0
    step = NUMBER.parse(f"{square:f}", turn.rules)
    home = dict(zip(spot, _position(turn, turn.actor), strict=True))
    picked = {one.name: chosen[one.name] for one in action.inputs[1:] if one.is_chosen}
    for name, sign in ((name, sign) for name in spot for sign in (1, -1)):
        count = furthest
        while (count := count + 1) <= min(furthest + _GAP, _FURTHEST):
            there = picked | home | {name: home[name] + sign * count * step}
            with suppress(RulesError):
                furthest = furthest if turn.refusal(Pick(action, there)) else count
    return furthest * square if furthest < _FURTHEST else 0
