"""Twelve bundled house rules, made again with forms alone: the same fights, the same examples."""

import re

import pytest

from rulewright import load
from support import ROOT
from support.form_filling import Bench, Picked

HIT, DAMAGE = "procedures.take_hit.steps", "procedures.take_damage.steps"
TO_HIT = "procedures.roll_to_hit.steps"
REBUILT = {}


def rebuilds(game):
    def register(function):
        REBUILT[f"{game}/{function.__name__.replace('_', '-')}"] = function

    return register


def add_a_modifier(bench, label, value, *clauses):
    bench.button(
        "Add a modifier", "modifiers.to_hit", label=label, when=Picked(clauses), value=value
    )


@rebuilds("dark-heresy")
def aimed_fire(bench):
    add_a_modifier(bench, "Single shot", "+10", ("shooting", "yes"), ("kind", "=", "standard"))
    bench.value("modifiers.to_hit.rows.semi_auto.value", "0")
    bench.value("modifiers.to_hit.rows.full_auto.value", "-10")
    bench.value("settings.burst_time.value", "half_action")


@rebuilds("dark-heresy")
def close_range(bench):
    bench.button("Add a word", "words.band", label="close")
    add_a_modifier(bench, "Close range", "+20", ("band", "=", "close"))
    closer = "if previous = short and metres < range / 4 then close else previous"
    bench.value("formulas.range_band.value", closer)


@rebuilds("dark-heresy")
def chase(bench):
    bench.button("Add a word", "words.attack_kind", label="chasing")
    add_a_modifier(bench, "Chase", "+10", ("kind", "=", "chasing"))
    bench.button("Add an action", "actions", label="Chase", preference="66")
    near = "enemies_within(actor, movement(actor.pace).run + melee_reach)"
    path, runners = "actions.chase", f"c for c in {near} where c is running"
    bench.button("Add an input", path, label="target", options=runners)
    able = "actor.wielded is melee and can_sprint(actor) and can_take(actor, full_action)"
    bench.button("Add a requirement", path, label="freedom to run", value=able)
    for field, amount in (("half_actions", "full_action"), ("attacks", "1")):
        bench.button(
            "Add a cost", path, field=field, value=f"if fight_is_over then 0 else {amount}"
        )
    rush = {"does": "do", "do": "rush_at", "with__kind": "chasing", "label": "rush"}
    bench.button("Add a step", f"{path}.steps", **rush)
    bench.value("formulas.can_avoid.value", "previous and kind != chasing")


@rebuilds("dark-heresy")
def dodge_first(bench):
    avoids = Picked([("kind", "!=", "grabbing"), ("can_avoid(target, attacker, kind)", "yes")])
    given = {"with__defender": "target", "with__allowed": "[dodge]"}
    bench.after(f"{TO_HIT}.needed", "do", do="react", **given, when=avoids, label="early")
    less = {"subtract": "5 * early.dodged.test.degrees", "from_": "needed", "label": "harder"}
    dodged = Picked([("early.dodged.test.passed", "yes")])
    bench.after(f"{TO_HIT}.early", "subtract", **less, when=dodged)
    bench.value("procedures.react.inputs.allowed.default", "[parry]")


@rebuilds("dark-heresy")
def fortune(bench):
    bench.button(
        "Add a field", "sheets.character", label="Fortune", default="2", min="0", shown="yes"
    )
    has_some = Picked([("attacker.fortune", ">", "0")])
    asks = {"ask": "Reroll {roll} against {needed}?", "who": "attacker", "default": "roll > needed"}
    bench.after(f"{TO_HIT}.roll", "ask", **asks, when=has_some, label="rerolls")
    pay = {"subtract": "1", "label": "pay"}
    bench.after(f"{TO_HIT}.rerolls", "subtract", from_="attacker.fortune", when="rerolls", **pay)
    bench.after(f"{TO_HIT}.pay", "set", set="roll", to="1d100", when="rerolls", label="Reroll")
    asks = {"ask": "Spend fortune?", "who": "target", "default": "taken > target.wounds_left"}
    may = "target.fortune > 0 and target is not dead"
    bench.after(f"{DAMAGE}.taken", "ask", **asks, when=may, label="cancels")
    less = {"subtract": "1d5", "from_": "taken", "label": "cancel"}
    bench.after(f"{DAMAGE}.cancels", "subtract", **less, when="cancels")
    bench.after(f"{DAMAGE}.cancel", "subtract", from_="target.fortune", when="cancels", **pay)


@rebuilds("dark-heresy")
def knockouts(bench):
    when = "location = head and harm > 0 and not target.out and 1d100 <= 5 * harm"
    lasting = {"for_": "1d10", "timer": "minute"}
    bench.after(f"{HIT}.injury", "give", give="unconscious", to="target", **lasting, when=when)


@rebuilds("dark-heresy")
def minions(bench):
    bench.button("Add a word", "words.trait", label="minion")
    when = Picked([("target", "is", "minion"), ("target.critical_damage", ">", "0")])
    bench.after(f"{DAMAGE}.wound", "give", give="dead", to="target", when=when)
    neither = "previous and attacker is not minion and target is not minion"
    bench.value(f"{HIT}.furious.value", neither)


@rebuilds("dark-heresy")
def quick_fury(bench):
    bench.menu("Change its condition", f"{HIT}.fury", when="no")
    bench.value(f"{HIT}.harm.value", "if furious then max(1, previous) else previous")
    given = {"with__total": "1d5", "with__damage_type": "weapon.damage_type"}
    when = Picked([("furious", "yes"), ("rolled", ">", "soak")])
    call = {"do": "suffer_critical", **given, "say": "Righteous Fury!", "label": "Fury critical"}
    bench.after(f"{HIT}.harm", "do", **call, when=when)  # too early, and then moved
    steps = bench.page.locator(f'li[data-path="{HIT}.harm"]').locator("xpath=../li")
    bench.menu("Move", f"{HIT}.fury_critical", to=f"{steps.count() - 1} {HIT}")


@rebuilds("dark-heresy")
def shouted_warning(bench):
    steps = "procedures.dodge.steps"
    bench.button("Add a field", "sheets.character", label="Command", default="fellowship")
    best = "first(c for c in allies(defender) where can_react(c) order by c.command desc)"
    bench.after(f"{steps}.avoided", "value", value=best, label="ally")
    when = Picked([("avoided", "=", "0"), ("ally", "exists")])
    asks = {"ask": "Does {ally} shout a warning?", "who": "ally", "default": "yes"}
    bench.after(f"{steps}.ally", "ask", **asks, when=when, label="shouts")
    pay = {"subtract": "1", "from_": "ally.reactions", "label": "pay"}
    bench.after(f"{steps}.shouts", "subtract", **pay, when="shouts")
    given = {"with__fighter": "ally", "with__which": "fellowship", "with__score": "ally.command"}
    bench.after(f"{steps}.pay", "do", do="test", **given, when="shouts", label="warning")
    heeded = {"set": "avoided", "to": "1 + warning.degrees", "label": "heeded"}
    bench.after(f"{steps}.warning", "set", **heeded, when="warning.passed")


@rebuilds("dark-heresy")
def perfect_hits(bench):
    bench.card("formulas")
    bench.page.locator('[data-key="Add a formula formulas"]').click()
    bench.dialog.locator('[data-key="inputs.add"]').click()
    bench.send(inputs__0__label="roll", label="is double", value="roll mod 11 = 0 or roll = 100")
    for step in ("armour", "toughness"):
        bench.value(f"{HIT}.{step}.value", "if is_double(attack_roll) then 0 else previous")


@rebuilds("dark-earth")
def lighter_weapons(bench):
    less = {"what": "damage", "how": "formula", "value": "max(0, previous - 2)"}
    bench.button("Change many at once", "catalog.weapon", **less)


@rebuilds("dark-earth")
def quick_combat(bench):
    steps = "procedures.exchange.steps"
    loop = {"for_each": "one_of_each_pair", "item": "fighter", "label": "clashes"}
    bench.after(f"{steps}.blows", "for_each", **loop)
    for step in ("blows", "splits", "bids"):
        bench.menu("Remove", f"{steps}.{step}")
    one = {"with__one_dice": "fighter.potential", "with__other": "fighter.foe"}
    clash = {"does": "do", "do": "contest", **one, "with__other_dice": "fighter.foe.potential"}
    both = Picked([("fighter.out", "no"), ("fighter.foe.out", "no")])
    bench.button("Add a step", f"{steps}.clashes.steps", **clash, when=both, label="clash")
    given = {"with__attacker": "clash.winner", "with__defender": "clash.loser"}
    hit = {"do": "deal_damage", **given, "with__margin": "clash.margin"}
    bench.after(f"{steps}.clashes.steps.clash", "do", **hit, when="clash.margin > 0")


@pytest.mark.parametrize("name", REBUILT)
def test_the_forms_rebuild(page, workbench, tmp_path, rulewright, name):
    game, stem = name.split("/")
    with workbench(tmp_path) as url:
        # The odds and the trial are not what is tested, and would take most of the time.
        page.route(re.compile("/api/(report|compare|choices|trial)$"), lambda route: None)
        page.goto(url)
        page.locator("#top select").select_option(game)
        REBUILT[name](bench := Bench(page))
        bench.save("mine.yaml")
    mine, bundled = (
        tmp_path / "mine.yaml",
        ROOT / "rulesets" / game / "house-rules" / f"{stem}.yaml",
    )
    print(mine.read_text(encoding="utf-8"))

    def fights(*house_rules):
        return load(f"{game}/skirmish", house_rules).simulate(fights=15, seed=1).as_json()

    assert fights(str(mine)) == fights(name)
    # Nobody is chased there, nor a minion, so only their examples speak for those two.
    assert fights(name) != fights() or stem in ("chase", "minions")
    examples = re.search(r"(?ms)^examples:.*?(?=^\w|\Z)", bundled.read_text(encoding="utf-8"))
    mine.write_text(f"{mine.read_text(encoding='utf-8')}\n{examples[0]}", encoding="utf-8")
    assert re.search(r"Examples: [1-9]\d* passed, 0 failed", rulewright("test", mine).stdout)
