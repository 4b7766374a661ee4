"""With its switch off, a whole rule is gone, in the game and in its bundled house rules."""

import pytest
from click.testing import CliRunner

from rulewright.cli import rulewright

SHOOTERS = "ana: {ballistic_skill: 40, weapon: %s}, bo: {toughness: 30, wounds: 40, x: 60}"
GUNS = SHOOTERS % "autogun"  # 1d10 + 3, and 30 rounds
HIT = "take_hit(ana, bo, ana.weapon, body, 5, 40)"

# Each has the characters, what is run, all the dice that it may roll, and what must then hold.
DARK_HERESY = [
    (GUNS, HIT, [10], "bo.damage = 13 - 3"),
    (GUNS, "standard_attack(ana, bo)", [99], "not ana.weapon.jammed and ana.ammo = 30"),
    # 10 would be the head; no dodge is rolled.
    (GUNS, "standard_attack(ana, bo)", [10, 5], "result.attack.on_target.first_hit = body"),
    (GUNS, "test_pinning(bo)", [], "bo is not pinned"),
    (GUNS, "gain_fatigue(bo, 9)", [], "bo.fatigue = 0 and not bo.out"),
    ("ana: {weapon: sword}, bo: {x: 1}", "go_to(bo, 4, 0)", [], "bo.x = 4"),
    (
        "bo: {toughness: 90}",
        "suffer_critical(bo, 5, right_arm, rending)",
        [],
        "result.effect.bleeds and bo is not bleeding",
    ),
]
WITH_ADD_ONS = [
    (
        SHOOTERS % "{like: autogun, tags: [unreliable]}",
        "standard_attack(ana, bo)",
        [93],
        "not ana.weapon.jammed",
    ),
    (SHOOTERS % "frag_grenade", "roll_to_hit(ana, bo, standard, ana.weapon)", [1], "ana.ammo = 0"),
]
QUICK_FURY = [(GUNS, HIT, [10], "bo.damage = 10 and bo is not stunned")]
SUDDEN_DEATH = [
    (GUNS, "take_damage(bo, 40)", [], "bo is not dead"),
    (GUNS, "take_damage(bo, 41)", [], "bo is dead and bo.fatigue = 0"),
]
HURT = "ana: {resistance: 6, hargne: 3, survie: 3, wounds: [{points: 7}]}, bo: {}"
DARK_EARTH = [
    (HURT, "bleed(ana, 600)", [], "first(ana.wounds).points = 7"),
    (HURT, "take_wound(bo, 4)", [], "bo is not prone and bo.pain_penalty = 0"),
    (HURT, "spend_energy(ana)", [], "energy_allowed(ana) = 0 and ana.energy > 0"),
]
FOES = "ana: {like: fighter}, orc: {like: orc, x: 5}"
SRD5 = [
    (FOES, "weapon_attack(ana, orc)", [20, 1], "result.hits and result.critical_dice = 0"),
    (FOES, "walk(ana, -10, 0)", [], "ana.x = -10 and orc.reactions = 1"),
    (FOES, "take_damage(ana, 500, fire)", [], "ana.is_dying"),
]
HERESY_SWITCHES = (
    "fury hit_locations reactions jams ammunition pinning free_attacks fatigue blood_loss"
)


@pytest.mark.parametrize(
    ("rules", "switches", "cases"),
    [
        ("dark-heresy", HERESY_SWITCHES, DARK_HERESY),
        ("dark-heresy/armoury", HERESY_SWITCHES, WITH_ADD_ONS),
        ("dark-heresy/quick-fury", "fury", QUICK_FURY),
        ("dark-earth", "pain shock bleeding energy impressing special_moves", DARK_EARTH),
        ("srd5", "critical_hits opportunity_attacks massive_damage", SRD5),
        ("dark-heresy", "criticals", SUDDEN_DEATH),
        (
            "srd5",
            "death_saves",
            [(FOES, "take_damage(ana, ana.hit_points, fire)", [], "ana is dead")],
        ),
    ],
    ids=["heresy", "armoury", "quick-fury", "earth", "srd5", "criticals", "death-saves"],
)
def test_a_rule_that_is_switched_off_is_gone(write, rules, switches, cases):
    text = f"house_rule: Fewer\nextends: {rules}\nchange:\n"
    text += "".join(f"  settings.use_{name}: no\n" for name in switches.split()) + "examples:\n"
    for n, (given, run, dice, expected) in enumerate(cases):
        text += (
            f'  e{n}: {{given: {{{given}}}, run: "{run}", dice: {dice}, expect: ["{expected}"]}}\n'
        )
    if rules == "dark-earth":
        text += f'  cow: {{given: {{{HURT}}}, run: "impress(ana, bo)", fails: in_play}}\n'
    result = CliRunner().invoke(rulewright, ["test", str(write("fewer.yaml", text))])
    assert result.exit_code == 0, result.output
