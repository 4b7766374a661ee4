"""A rule's check is reused only where a new one would give the same."""

import random
from dataclasses import fields, is_dataclass, replace
from functools import cache

import pytest

from rulewright.base.problems import Problems, Source
from rulewright.checking.build import build, references
from rulewright.checking.context import Context
from rulewright.game.load import examine
from rulewright.loading import groundwork
from rulewright.loading.disk import FileReader
from rulewright.loading.loader import assemble
from support.workbench import GAME, furnish

# Each reaches the rules that it does not name in its own way.
EDITS = [
    "change: {sheets.character.stamina: previous > 2}",
    "change: {sheets.character.stamina: previous + round}",
    "change: {sheets.character.stamina: previous + luck}",
    "change: {sheets.character.speed.default: brawn}",
    "change: {sheets.bruise.points: text}",
    "change: {catalog.weapon.fists.damage: 2d10}",
    "change: {settings.modifier_limit: 1d4}",
    "change: {formulas.enemies: (c for c in previous where 1d2 = 1)}",
    "change: {dice.guts_die.sides: 8}",
    "add: {procedures.take_blow.inputs.wind: number}",
    "add: {procedures.take_blow.inputs.gust: {type: number, default: 1d6}}",
    "add: {conditions.dizzy: {label: Dizzy}}",
    "add: {words.location.tail: Tail}",
    "add: {timers.dawn: Dawn}",
    "add: {settings.force: 3}",
    "add: {sheets.weapon.heft: {type: number, default: 2}}",
    "add: {catalog.character.boss: {like: rowdy, weapon: stool}}",
    "add: {modifiers.to_hit.rows.tired: {when: target.luck > 1, value: 5}}",
    "change: {procedures.take_blow.steps.harm: previous + count(force.faces)}",
    "insert: [{before: procedures.take_blow.steps.guts, steps: [{sigh: {say: Oh.}}]}]",
    "add: {actions.swing.steps.lands.needs_at_least: nobody}",
    "remove: [conditions.prone]",
    "remove: [catalog.weapon.fists]",
    "remove: [procedures.take_blow.steps.guts]",
    "translations: {fr: {texts: {procedures.take_blow.steps.harm: Mal}}}",
    "change: {settings.nothing_here: 1}",
]


def assembled(write, *edits):
    texts = (f"house_rule: Mine\nextends: {GAME}\n{edit}\n" for edit in edits)
    names = [write(f"mine{number}.yaml", text) for number, text in enumerate(texts)]
    return assemble(GAME, names, Problems(), FileReader(), references)


def differs(one, other):
    """The first place where two checked things differ, or None. Identity does not count."""
    waiting, seen = [((), one, other)], set()
    while waiting:
        at, one, other = waiting.pop()
        if one is other or (id(one), id(other)) in seen:
            continue
        seen.add((id(one), id(other)))
        if type(one) is not type(other) or isinstance(one, Source):
            return at
        if is_dataclass(one):
            names = [field.name for field in fields(one)]
            waiting += [((*at, name), getattr(one, name), getattr(other, name)) for name in names]
        elif isinstance(one, dict) and list(one) == list(other):
            waiting += [((*at, key), one[key], other[key]) for key in one]
        elif isinstance(one, list | tuple) and len(one) == len(other):
            waiting += [(at, *pair) for pair in zip(one, other, strict=True)]
        elif getattr(one, "_known", one) != getattr(other, "_known", other):
            return at
    return None


def test_any_run_of_edits_gives_what_a_new_check_gives(write, tmp_path):
    furnish(tmp_path)
    pick = random.Random(16).sample
    for edits in [[], *([edit] for edit in EDITS), *(pick(EDITS, 3) for _ in range(15))]:
        assembly = assembled(write, *edits)
        reused = build(assembly, assembly.rules)
        new = build(replace(assembly, memo={}), assembly.rules)
        assert differs(reused[:4], new[:4]) is None, edits


@pytest.fixture
def checked(monkeypatch):
    """The paths of the rules that are checked anew."""
    paths, run = [], Context.run
    monkeypatch.setattr(Context, "run", lambda *given: paths.append((r := run(*given)).path) or r)
    return paths


def test_an_edit_checks_only_what_it_reaches(write, checked):
    for bonus in (1, 2):
        checked.clear()
        row = f"add: {{modifiers.to_hit.rows.mine: {{when: target.fatigue > 1, value: {bonus}}}}}"
        text = f"house_rule: Mine\nextends: dark-heresy/armoury\n{row}\n"
        assert examine(write("mine.yaml", text))[0]
    assert checked == ["modifiers.to_hit"]


def test_a_house_rule_that_moves_keeps_its_place_in_the_earlier_game(write):
    one, two = (write(f"{n}.yaml", f"house_rule: {n}\nextends: srd5\n") for n in ("one", "two"))
    games = [examine("srd5", order, FileReader())[0] for order in ((one, two), (two, one))]
    for game in games:
        assert [layer.source.layer for layer in game.layers] == [0, 1, 2]


def test_the_next_run_starts_from_this_ones_checks(write, checked, monkeypatch, tmp_path):
    monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path / "home"))
    for speed in (25, 35):
        monkeypatch.setattr(groundwork, "_fetched", cache(groundwork._fetched.__wrapped__))
        checked.clear()
        change = f"change: {{catalog.weapon.dagger.label: Knife {speed}}}"
        assert examine(write("mine.yaml", f"house_rule: Mine\nextends: srd5\n{change}\n"))[0]
    assert "catalog.weapon.dagger" in checked
    assert len(checked) < 10
