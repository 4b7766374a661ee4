"""Which of a house rule's lines applied, how often, where and to whom."""

import pytest

ALWAYS = """
remove: [modifiers.aim.rows.steady, actions.shoot.requires.alive]
add: {modifiers.aim.rows.lucky: 10}
change:
  settings.skill: 60
  tables.spots.rows.1: body
  catalog.weapon.pistol.damage: 1d8
  sheets.character.life: 15
  procedures.hit.steps.fury.when: no
  procedures.hit.steps.harm: previous + 1
  actions.shoot.preference: 6
  fight.until: previous
"""
NEVER = {
    "remove": ["modifiers.aim.rows.dazed", "actions.heave.requires.able"],
    "add": {"modifiers.aim.rows.dying": "{when: shooter.life > 99, value: 1}"},
    "change": {
        "settings.spare": 2,
        "settings.caution": -1,  # which tactics weigh at every turn, as they do the next
        "modifiers.nerve.rows.calm": "previous - 1",
        "tables.spots.rows.7+": "body",
        "formulas.bulk": "previous + 1",
        "catalog.weapon.cannon.damage": "4d10",
        "catalog.weapon.pistol.weight": 2,
        "sheets.character.shots": 2,  # which each turn overwrites
        "procedures.lift.steps.load": "previous * 2",
        "actions.heave.cost.shots": 0,
    },
}


def test_each_kind_of_line_is_seen_to_apply(report):
    found = report(ALWAYS, fights=20)
    assert found["never_applied"] == []
    assert len(found["applied"]) == 11


def test_each_kind_of_line_is_seen_not_to(report):
    text = "\n".join(f"{verb}: {lines}".replace("'", "") for verb, lines in NEVER.items())
    found = report(text, fights=20)
    assert found["never_applied"] == [path for lines in NEVER.values() for path in lines]
    assert found["moved"] == found["applied"] == []


def test_a_setting_that_only_sways_tactics_has_applied(report):
    found = report(
        "change: {actions.shoot.preference: previous + spare, settings.spare: -9}", fights=2
    )
    assert found["never_applied"] == []


def test_a_star_is_one_line_and_each_path_is_told_apart(report):
    rule = "change: {catalog.weapon.*.damage: previous + 1}"
    assert report(rule, fights=5)["never_applied"] == ["catalog.weapon.cannon.damage"]
    assert "Never applied: Cannon › Damage." in report(rule, fights=5, json=False)


def test_a_record_that_states_its_own_value_owes_nothing_to_the_catalog(report, write):
    own = "{weapon: {like: pistol, damage: 1d10}}"
    sides = f"{{red: {{ana: {own}}}, blue: {{bo: {{}}}}}}"
    write("duel.yaml", f"encounter: Duel\nrules: [game.yaml]\nsides: {sides}")
    [line] = report("change: {catalog.weapon.pistol.damage: 2d6}", fights=10)["applied"]
    assert line["whom"] == {"bo": 1}


def test_a_copy_of_an_entry_applies_only_to_those_who_have_the_copy(report, write):
    copy = "add: {catalog.weapon.relic: {like: pistol}}"
    assert report(copy, fights=5)["never_applied"] == ["catalog.weapon.relic"]
    write("copy.yaml", f"house_rule: Copy\nextends: game.yaml\n{copy}")
    sides = "{red: {ana: {weapon: relic}}, blue: {bo: {}}}"
    write("duel.yaml", f"encounter: Duel\nrules: [copy.yaml]\nsides: {sides}")
    [line] = report("change: {catalog.weapon.pistol.damage: 2d6}", fights=10)["applied"]
    assert line["whom"].keys() == {"ana", "bo"}


def test_each_part_of_a_step_is_named_and_counted_once(report):
    step = "procedures.hit.steps.fury"
    text = report(
        f"change: {{{step}.when: no, {step}.otherwise: 0, {step}.value: 2}}", fights=20, json=False
    )
    applied = text.partition("What moved")[0]
    assert applied.count("Fury: never") == applied.count("Fury › Otherwise: ") == 1


def test_how_often_where_and_to_whom(report, write):
    sure = "{settings.skill: 0, modifiers.aim.rows.steady: 100, procedures.hit.steps.harm: 10}"
    write("sure.yaml", f"house_rule: Sure\nextends: game.yaml\nchange: {sure}")
    sides = "{red: {ana: {}}, blue: {bo: {}}}"
    write("duel.yaml", f"encounter: Duel\nrules: [sure.yaml]\nsides: {sides}")
    # Ana hits twice and Bo once, and then it is over.
    [line] = report("change: {procedures.test.steps.roll: previous}", fights=3)["applied"]
    assert (line["times"], line["where"]) == (3, {"Duck": 1})
    assert line["whom"] == pytest.approx({"bo": 2 / 3, "ana": 1 / 3})


def test_words_alone_are_no_line(report):
    found = report("change: {procedures.lift.label: Heave ho}", fights=2)
    assert found["never_applied"] == found["applied"] == []


@pytest.mark.parametrize(
    ("formula", "share"),
    [("previous or roll <= 5", 0), ("previous or roll > 80", 0.2), ("no", None)],
)
def test_how_often_a_formula_differs_from_its_previous(report, formula, share):
    [line] = report(f"change: {{procedures.test.steps.passed: {formula}}}", fights=50)["applied"]
    assert line["differed"] == (share and pytest.approx(share, rel=0.25))


def test_an_otherwise_applies_when_its_step_does_not(report):
    found = report("change: {procedures.hit.steps.fury.otherwise: 1}", fights=20)["applied"]
    hits = report("change: {procedures.hit.steps.harm: previous}", fights=20)["applied"]
    assert found[0]["times"] > hits[0]["times"] / 2
