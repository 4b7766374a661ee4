"""`compare`, and the sweeps of `--vary`."""

from pathlib import Path

import pytest

from rulewright.analysis.statistics import gap_margin
from support import DATA
from support.command import run

EXAMPLES = DATA / "examples"
CLOSING_TIME, GLASS_JAWS = EXAMPLES / "closing-time.yaml", EXAMPLES / "glass-jaws.yaml"
SWING = ("swing(ana, rowdy_1)", "--of", "rowdy_1.stamina")


def words(result):
    return " ".join(result.output.split())


@pytest.fixture
def change(write):
    write("game.yaml", "ruleset: Game\nsettings: {bonus: 1}\nformulas: {harm: 1d6 + bonus}")
    return lambda line: write("h.yaml", f"house_rule: H\nextends: game.yaml\nchange:\n  {line}")


def test_odds_before_and_after():
    found = run("compare", CLOSING_TIME, *SWING, "--with", GLASS_JAWS, json=True)
    assert found["before"]["mean"] == pytest.approx(4.342593, abs=1e-6)
    assert found["after"]["mean"] == pytest.approx(3.399691, abs=1e-6)
    assert found["summary"] == "The mean falls from 4.34 to 3.40 (-0.94)."


@pytest.mark.parametrize(
    ("line", "formula", "sentence"),
    [
        ("settings.bonus: 3", "harm", "The mean rises from 4.50 to 6.50 (+2.00)."),
        ("settings.bonus: 1.001", "harm", "The mean rises from 4.500 to 4.501 (+0.001)."),
        ("settings.bonus: 3", "harm >= 7", "The chance of yes rises from 16.7% to 50.0%."),
        ("settings.bonus: 3", "1d4", "Nothing changes."),
        ("formulas.harm: 1d2 + 3", "harm", "stays at 4.50. The chance of 4 rises from 16.7% to 50"),
    ],
)
def test_a_house_rule_alone_is_set_against_what_it_extends(change, line, formula, sentence):
    assert sentence in words(run("compare", change(line), formula))


def test_a_house_rule_on_several(change, write):
    change("settings.bonus: 3")
    write("idle.yaml", Path("h.yaml").read_text().partition("change:")[0])
    write("more.yaml", "house_rule: M\nextends: [h.yaml, idle.yaml]\nchange: {settings.bonus: 5}")
    found = run("compare", "more.yaml", "bonus", json=True)
    assert (found["before"]["mean"], found["after"]["mean"]) == (3, 5)


def test_a_house_rule_on_a_house_rule(change, write):
    change("settings.bonus: 3")
    write("more.yaml", "house_rule: More\nextends: h.yaml\nchange: {settings.bonus: 5}")
    found = run("compare", "more.yaml", "bonus", json=True)
    assert (found["before"]["mean"], found["after"]["mean"]) == (3, 5)


@pytest.mark.parametrize(("weapon", "noise"), [("10d6", False), ("1d4 + 0", True)])
def test_a_simulated_difference_is_weighed_against_the_noise(write, weapon, noise):
    rule = f"house_rule: H\nextends: {EXAMPLES / 'tavern-brawl.yaml'}\n"
    write("h.yaml", rule + f"change: {{catalog.weapon.fists.damage: {weapon}}}")
    found = run("compare", CLOSING_TIME, "--with", "h.yaml", "--fights", 200, json=True)
    assert found["before"]["fights"] == found["after"]["fights"] == 200
    assert found["within_noise"] is noise
    assert ("within the noise" in found["summary"]) is noise
    assert ("Not one figure moved" in found["summary"]) is noise


def test_the_noise_matches_the_textbook():
    assert gap_margin((56 / 70, 70), (48 / 80, 80)) == pytest.approx(0.2 - 0.0524, abs=1e-4)
    assert gap_margin((0.5, None), (0.6, None)) == 0


def test_there_must_be_something_to_compare():
    assert "--with" in run("compare", CLOSING_TIME, code=2).output


@pytest.mark.parametrize(
    ("sweep", "formula", "means"),
    [
        ("settings.dazed_turns=1,4", "dazed_turns", [1, 4]),
        ("Dazed Turns = 3..1", "dazed_turns", [3, 2, 1]),
        ("dazed_turns=1 to 2 by 0.5", "dazed_turns", [1, 1.5, 2]),
        ("dazed_turns=max(1, 2),-1", "dazed_turns", [2, -1]),
        ("ana.brawn=1-3", "ana.stamina", [8, 10, 12]),
        ("sides.staff.ana.brawn=0", "ana.stamina", [6]),
        ("rowdy.brawn=5", "rowdy_1.brawn + rowdy_3.brawn", [10]),
        ("rowdy_2.brawn=5", "100 * rowdy_1.brawn + 10 * rowdy_2.brawn + rowdy_2.speed", [251]),
        ("rowdy.count=1,5", "count(characters)", [2, 6]),
        ("ana.weapon=fists,stool", "roll(ana.weapon.damage)", [2.5, 4.5]),
        (
            "ana.weapon.damage=2d6",
            "if ana.weapon is heavy then roll(ana.weapon.damage) else 0",
            [7],
        ),
        ("rowdy_1.weapon.tags=heavy", "roll(rowdy_1.weapon.damage)", [2.5]),
        ("ana.padding.head=2", "ana.padding[head] + ana.padding[body]", [3]),
        ("ana.weapon=*", "roll(ana.weapon.damage)", [4.5, 2.5]),
        ("scene.dark=*", "to_hit(ana, rowdy_1)", [1, -1]),
        ("scene.dark=no,yes", "to_hit(ana, rowdy_1)", [1, -1]),
        ("modifiers.to_hit.rows.unwieldy=-2,previous + 2", "to_hit(ana, rowdy_1)", [0, 3]),
    ],
)
def test_a_sweep(sweep, formula, means):
    found = run("odds", CLOSING_TIME, formula, "--vary", sweep, json=True)
    assert [one["mean"] for one in found["vary"]] == pytest.approx(means)


def test_two_sweeps_give_every_pair():
    sweeps = ("--vary", "ana.brawn=1,6", "--vary", "rowdy.count=1,9")
    found = run("simulate", CLOSING_TIME, *sweeps, "--fights", 30, json=True)["vary"]
    assert [[*one["values"].values()] for one in found] == [[1, 1], [1, 9], [6, 1], [6, 9]]
    assert found[2]["wins"]["staff"] > 25 and found[1]["wins"]["staff"] < 5


@pytest.mark.parametrize(
    ("sweep", "wanted"),
    [
        ("ana.gun=bow", [3, 0, 1, 1]),
        ("ana.gun.shots=5", [5, 7, 1, 1]),
        ("ana.gun.shots=5/9", [5, 9, 1, 1]),
        ("ana.shield.left=4", [2, 7, 4, 1]),
    ],
)
def test_a_sweep_replaces_what_is_written_under_another_name(write, sweep, wanted):
    rules = """
        ruleset: Printed
        words: {arm: {left: {label: Gauche}, right: }}
        sheets:
          gun: {shots: {type: number, notations: {both: "{shots}/{clip}"}}, clip: number}
          character: {gun: {type: gun, label: Arme}, shield: number by arm}
        catalog: {gun: {bow: {shots: 3}}}
    """
    write("game.yaml", rules)
    ana = "{arme: {shots: 2/7}, shield: {gauche: 1, right: 1}}"
    write("e.yaml", f"encounter: E\nrules: [game.yaml]\nsides: {{a: {{ana: {ana}}}}}")
    formula = "[ana.gun.shots, ana.gun.clip, ana.shield[left], ana.shield[right]]"
    [found] = run("odds", "e.yaml", formula, "--vary", sweep, json=True)["vary"]
    assert found["outcomes"][0]["value"] == wanted


def test_a_shared_thing_is_swept_by_its_own_name(write):
    things = "things: {weapon: {bench: {damage: 1}}}\nsides: {a: {ana: {weapon: bench}}}"
    write("e.yaml", f"encounter: E\nrules: ['{EXAMPLES / 'tavern-brawl.yaml'}']\n{things}")
    asked = ("odds", "e.yaml", "roll(ana.weapon.damage)", "--vary")
    assert run(*asked, "bench.damage=2d6", json=True)["vary"][0]["mean"] == 7
    assert "bench.damage" in run(*asked, "ana.weapon.damage=2d6", code=2).output


def test_what_a_house_rule_adds_can_be_swept():
    asked = (CLOSING_TIME, "to_hit(ana, rowdy_1)", "--with", GLASS_JAWS)
    found = run("compare", *asked, "--vary", "ana.drinks=2,3", json=True)["vary"]
    assert [(one["before"]["mean"], one["after"]["mean"]) for one in found] == [(1, 1), (1, 0)]


@pytest.mark.parametrize(
    ("sweep", "code", "message"),
    [
        ("ana.brawn", 2, "PATH=VALUES"),
        ("ana.brawn=1,,2", 2, "PATH=VALUES"),
        ("ana.bran=1", 2, "Did you mean brawn?"),
        ("anna.brawn=1", 2, "Did you mean ana.brawn?"),
        ("dazed_turn=1", 2, "Did you mean dazed_turns?"),
        ("settings.dazed_turn=1", 2, "Did you mean settings.dazed_turns?"),
        ("ana.luck=1..1000000000", 2, "100 values at most"),
        ("ana.brawn=7,8", 1, "--vary:1:11"),
        ("ana.weapon=stool,stol", 1, "Did you mean stool?"),
        ("ana.brawn=*", 2, "Write its values"),
        ("ana.wepon=*", 2, "Did you mean weapon?"),
        ("ana.stamina=1", 1, "worked out"),
        ("dazed_turns=many", 1, "--vary:1:13"),
    ],
)
def test_a_wrong_sweep(sweep, code, message):
    assert message in run("odds", CLOSING_TIME, "1", "--vary", sweep, code=code).output


def test_rounds_within_the_noise_give_both_figures_and_the_fights_that_were_stopped(write):
    rules = """
        ruleset: Siege
        settings: {stalemates: 0}
        sheets:
          character: {out: flag}
          scene: {stuck: flag}
        procedures:
          dig_in:
            steps:
              - luck: {set: scene.stuck, to: 1d100 <= stalemates}
          storm:
            steps:
              - fall: {when: not scene.stuck, set: first(characters).out, to: yes}
        fight: {start: dig_in, round: storm}
    """
    write("siege.yaml", rules)
    write("long.yaml", "house_rule: Long\nextends: siege.yaml\nchange: {settings.stalemates: 2}\n")
    write("e.yaml", "encounter: E\nrules: [siege.yaml]\nsides: {a: {al: {}}, b: {bo: {}}}\n")
    text = words(run("compare", "e.yaml", "--with", "long.yaml", "--fights", "100"))
    assert "1.0 → " in text and "length of fights could be luck" in text
    assert "Some fights never end in E: 0 before" in text

    write("same.yaml", "house_rule: Same\nextends: long.yaml\nchange: {settings.stalemates: 2}\n")
    write("e.yaml", "encounter: E\nrules: [long.yaml]\nsides: {a: {al: {}}, b: {bo: {}}}\n")
    text = words(run("compare", "e.yaml", "--with", "same.yaml", "--fights", "100"))
    assert "stopped after 1,000 rounds" in text
    assert "Not one figure moved" in text


def test_what_cannot_be_compared_says_what_to_type(write, rulewright):
    write("new.yaml", "house_rule: New\nextends: srd5\nadd: {sheets.character.nerve: number}\n")
    result = rulewright("compare", "srd5/duel", "ogre.nerve", "--with", "new.yaml")
    assert "without the house rule" in result.output
    assert "use odds instead" in result.output
