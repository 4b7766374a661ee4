"""What the game master does apart from answering: `do`, latecomers, and looking during a secret."""

from fractions import Fraction
from pathlib import Path

import pytest

from rulewright.tracker.session import Session
from support.tavern import CLOSING_TIME, GAMBLERS, WAGER, play, values

pytestmark = pytest.mark.usefixtures("write")

RACE = """
    ruleset: Race
    sheets:
      character: {place: number, lane: number, out: flag}
      scene: {starts: number}
    catalog:
      character: {runner: {}}
    procedures:
      line_up:
        steps:
          - gun: {add: 1, to: scene.starts}
          - draw: 2
          - places:
              for_each: c in characters
              steps:
                - rolled: {set: c.place, to: 1d6}
          - lanes:
              for_each: c in characters
              steps:
                - given: {set: c.lane, to: draw}
      lap:
        steps:
          - more: {ask: "Go on?"}
    fight: {start: line_up, round: lap}
"""
RUNNERS = "encounter: Runners\nrules: [race.yaml]\nsides: {east: {ida: {}}, west: {max: {}}}\n"


def duel(*lines):
    """Dark Earth's duel, and the name of one who is in it."""
    with Session.start("dark-earth/duel", seed=1, save=Path("fight.json")) as session:
        who = session.cards[0].name
    return play("fight.json", lines=[line.format(who) for line in lines]), who


def test_do_takes_an_action_by_its_name_and_its_inputs():
    output, who = duel("set {}.energy 0", "do sleep {}", "do heal {} yes")
    assert values(f"{who}.energy = {who}.max_energy") == ["yes"]
    assert "error" not in output


def test_a_refused_action_and_a_misspelt_one_are_plain_lines():
    output, _who = duel("do pick_up_weapon {}", "do heel {}")
    assert "can't take the action Pick up the weapon: needs: a dropped weapon.\n" in output
    assert "Did you mean heal?" in output
    assert "error" not in output


def test_do_lists_actions_and_puts_what_has_a_label_first():
    with Session.start("dark-heresy/duel", seed=1) as session:
        names = [offer.name for offer in session.procedures]
    assert names.index("charge") < names.index("wait") < names.index("start_fight")


def test_a_latecomer_gets_their_own_part_of_the_start_and_nothing_else_is_repeated(write):
    write("race.yaml", RACE)
    lines = ["1", "2", "add west Gros Louis runner", "5"]
    output = play(write("r.yaml", RUNNERS), "--typed", "all", "--save", "fight.json", lines=lines)
    assert "Gros Louis rolls 1d6" in output
    assert "for a latecomer: gros_louis.lane\n" in output
    assert values("c.place for c in characters", "scene.starts") == ["1, 2, 5", "1"]


def test_nothing_shows_a_secret_answer_before_the_last_is_in(write):
    write("wager.yaml", WAGER)
    lines = ["13", "show ida", "show ida.coins", "odds ida.coins", "why"]
    output = play(write("g.yaml", GAMBLERS), "--save", "fight.json", lines=lines)
    asked = output.partition("What does max stake?")[2]
    assert "coins: 50" in asked
    assert "37" not in asked
    assert "bids" not in asked
    assert "Enter: as on automatic" in asked
    with Session.open(Path("fight.json")) as session:
        assert session.value("ida.coins") == "50"
        session.enter({"kind": "answer", "answer": "1"})
        assert session.value("[ida.coins, max.coins]") == "37, 49"


def test_a_house_rule_added_at_a_roll_is_no_part_of_its_working():
    with Session.start("dark-earth/duel", seed=1, automatic=["all"], typed=["all"]) as session:
        while not session.prompt.text.endswith(": Attack"):
            assert session.prompt.kind == "dice"
            session.enter({"kind": "dice"})
        session.add_house_rules(["dark-earth/damage-dice"])
        session.enter({"kind": "dice"})
        assert session.prompt.text.endswith(": Defence (Attack)")
        assert list(around_corrections(session.notes)) == [False]


def around_corrections(notes, in_action=False):
    for note in notes:
        if note.kind == "correction":
            yield in_action
        yield from around_corrections(note.children, in_action or note.kind == "action")


def test_a_field_that_is_worked_out_names_its_sources_and_records_show_their_fields():
    lines = "set {}.life 5", "do take_wound {} 1", "show {}.wounds", "set {}.energy 99"
    output, who = duel(*lines)
    assert "what it comes from: wounds, resistance, trempe." in output
    assert "wound (Points 1" in output
    assert values(f"{who}.energy = {who}.max_energy") == ["yes"]


def test_figures_name_their_sheet_and_formulas_give_their_values_as_data():
    with Session.start(CLOSING_TIME, seed=1) as session:
        session.enter({"kind": "set", "place": "ana.padding[head]", "value": "3"})
        assert session.evaluate("ana.out") is False
        assert session.evaluate("ana.padding[head] / 9") == Fraction(1, 3)
        assert {figure.sheet for figure in session.sheet("scene")} == {"scene"}
        assert {figure.sheet for figure in session.sheet("ana")} == {"character"}
