"""`play`, with its input piped in."""

import json
from pathlib import Path

import pytest

from rulewright.cli.play.help import usages
from rulewright.game.load import load
from rulewright.render.terminal import width
from rulewright.runtime.fight import fight
from rulewright.runtime.suppliers import Seeded
from rulewright.tracker.session import Session
from support.tavern import (
    CLOSING_TIME,
    GAMBLERS,
    HEAD_BLOW,
    WAGER,
    brawl,
    copy_tavern,
    everything,
    play,
    values,
)

pytestmark = pytest.mark.usefixtures("write")


@pytest.mark.parametrize("seed", range(4))
def test_a_fight_on_automatic_is_the_one_that_its_seed_gives_anywhere(seed):
    result = json.loads(play(CLOSING_TIME, "--auto", "--seed", str(seed), "--format", "json"))
    expected = fight(load(CLOSING_TIME).machine(Seeded(seed)))
    assert (result["winner"], result["rounds"]) == (expected.winner, expected.rounds)
    assert sum(line.startswith("Round ") for line in result["log"]) == expected.rounds


def test_pressing_enter_throughout_plays_as_automatic_would():
    arguments = CLOSING_TIME, "--seed", "3", "--format", "json"
    assert play(*arguments, "--typed", "ana", lines=[""] * 120) == play(*arguments, "--auto")


def test_explain_adds_the_working_to_the_story():
    story, working = (play(CLOSING_TIME, "--auto", "--seed", "1", *f) for f in ([], ["--explain"]))
    assert "2d6" in working
    assert "2d6" not in story


def test_a_blow_with_real_dice():
    output = brawl(*HEAD_BLOW, "show")
    assert "ana rolls 2d6" in output
    assert "rowdy_1 rolls 2d6" in output  # the guts dice are the target's
    assert "rowdy_1 is now: Dazed" in output
    assert values("rowdy_1.stamina", "rowdy_2.stamina") == ["4", "10"]


@pytest.mark.parametrize(
    "typed", [["1", "2"], ["sw rowdy 2"], ["swing(rowdy_2)"], ["Swing target=rowdy_2"], ["1 2"]]
)
def test_an_action_may_be_typed_in_several_ways(typed):
    brawl(*typed, "66", "1", "3", "1,1")  # 1 + 1 + 4 to the body
    assert values("rowdy_2.stamina") == ["4"]


def test_it_says_why_an_action_is_not_allowed():
    output = brawl("actions", "stand up", "why stand up")
    assert output.count("on the floor") == 3


@pytest.mark.parametrize(
    "wrong",
    [
        *("swign", "swing ana", "swing rowdy", "9", "set", "set ana.stamina 3", "set bo.luck 1"),
        *("set ana.luck banana", "set ana.luck 1/0", "give ana dazde", "give ana dazed soon"),
        *("clear ana dazed", "remove nobody", "add staff ana rowdy", "add staff x: {brawn: 9}"),
        *("do take_blow(ana)", "do hit_location(7)", "undo 0", "redo", "continue", "odds", "/"),
        *("show 1d6", "auto nobody", "with nothing.yaml", "\x1b[2J", "set ana.weapon {", "²"),
    ],
)
def test_a_wrong_entry_changes_nothing_and_asks_again(wrong):
    brawl(save="clean.json")
    output = brawl(wrong)
    assert Path("fight.json").read_bytes() == Path("clean.json").read_bytes()
    assert output.split("]> ")[-1].partition("\n")[2].count("\n") > 2  # a message, then goodbye
    assert "\x1b" not in output


@pytest.mark.parametrize("wrong", ["3", "3 7", "0 1", "3 3 3", "three", "-1 2", "9" * 900 + " 1"])
def test_impossible_dice_are_asked_for_again(wrong):
    brawl(HEAD_BLOW[0], wrong, *HEAD_BLOW[1:])
    assert values("rowdy_1.stamina") == ["4"]


def test_a_failing_rule_is_shown_in_its_file_and_changes_nothing():
    output = brawl("set ana.weapon none", "swing rowdy_1", "6 6", "1")
    assert "tavern-brawl.yaml:" in output
    with Session.open(Path("fight.json")) as session:
        assert (session.prompt.count, session.prompt.sides) == (2, 6)


def test_zero_is_the_top_face_of_a_d10_and_a_d100(write):
    write("wager.yaml", WAGER)
    lines = ["1", "1", "0", "00", "1", "07"]
    play(write("g.yaml", GAMBLERS), "--typed", "all", "--save", "fight.json", lines=lines)
    assert values("ida.luck", "max.luck") == ["10100", "1007"]


def test_secret_answers_stay_hidden_until_all_are_given(write):
    write("wager.yaml", WAGER)
    lines = ["31", "undo", "31", "show", "why", "log", "# now the second", "23"]
    output = play(write("g.yaml", GAMBLERS), "--seed", "1", "--save", "f.json", lines=lines)
    hidden, _, revealed = output.rpartition("max [secret")
    assert "31" not in hidden
    assert "19" not in hidden  # the coins that ida has left
    assert "stake? 31\n" in revealed
    assert "stake? 23\n" in revealed
    assert values("ida.coins", "max.coins", save="f.json") == ["19", "27"]


def test_undo_and_redo_restore_everything():
    brawl(*HEAD_BLOW, "undo 5", save="undone.json")
    assert values("rowdy_1.stamina", "ana.moves", save="undone.json") == ["10", "2"]
    play("undone.json", lines=["redo all"])
    assert values("rowdy_1.stamina", "ana.moves", save="undone.json") == ["4", "0"]


def test_why_shows_the_working_of_the_whole_action():
    working = brawl(*HEAD_BLOW, "why").rpartition("> why")[2]
    assert "unwieldy" in working
    assert "harm" in working
    assert "initiative" not in working


def test_the_odds_of_an_action_come_before_it_is_taken():
    # The blow lands on 6 or more, 26 times in 36, and then harms: 6 or more, less 2 at most.
    output = brawl("odds swing rowdy_1", "odds swing rowdy_1 of result.lands", "odds 2d6 = 7")
    assert "10   27.8%" in output
    assert "yes   72.2%" in output
    assert "yes   16.7%" in output
    assert values("ana.moves") == ["2"]


def test_asking_for_odds_or_values_leaves_the_fight_as_it_was():
    brawl()
    with Session.open(Path("fight.json")) as session:
        before = everything(session)
        [stamina, *_others] = session.odds("swing", {"target": "rowdy_2"})
        assert (stamina.now, stamina.exact) == ("10", True)
        session.odds_of("take_blow(ana, 5)", "ana.stamina")
        assert session.value("enemies(ana)") == "rowdy_1, rowdy_2, rowdy_3"
        assert everything(session) == before


def test_a_correction_is_told_before_the_action_that_follows_it():
    story = brawl("set ana.luck 5", *HEAD_BLOW, "log").rpartition("> log")[2]
    assert story.index("Game master: ana, luck is now 5 (was 2)") < story.index("ana: swing")


def test_corrections_change_the_fight_and_are_logged_as_the_game_masters():
    output = brawl(
        *("set ana.luck 5", "set ana luck -= 1", "set scene.dark yes", "set ana.padding[head] 2"),
        *("set rowdy_2.side staff", "set rowdy_2.weapon {like: stool, damage: 3}"),
        *("give rowdy 3 dazed 2", "give prone to ana", "give rowdy_2 prone", "clear rowdy_2 prone"),
        *("add watch bo rowdy", "add drinkers rowdy", "add watch cy: {brawn: 5}", "remove rowdy_1"),
    )
    assert output.count("Game master:") == 14
    assert "Dazed (2 × turn end)" in output
    assert values("ana.luck", "scene.dark", "ana.padding[head]", "rowdy_2.weapon.damage") == (
        ["4", "yes", "2", "3"]
    )
    assert values("ana is prone", "rowdy_2 is prone", "cy.stamina") == ["yes", "no", "16"]
    with Session.open(Path("fight.json")) as session:
        assert [(card.name, card.side) for card in session.cards] == [
            *(("ana", "staff"), ("rowdy_2", "staff"), ("rowdy_3", "drinkers")),
            *(("bo", "watch"), ("rowdy_4", "drinkers"), ("cy", "watch")),
        ]


def test_a_correction_in_the_middle_of_an_action_counts_for_the_rest_of_it():
    brawl(*HEAD_BLOW[:-1], "set rowdy_1.padding[head] 4", HEAD_BLOW[-1])
    assert values("rowdy_1.stamina") == ["8"]


def test_procedures_run_after_the_fight_and_ask_for_their_dice():
    removals = [f"remove rowdy_{n}" for n in (1, 2, 3)]
    output = brawl(*removals, "do take blow ana 5", "3", "1 1 1 6")
    assert "Victory for staff in round 1." in output
    assert values("ana.stamina") == ["11"]  # 14 - (5 - 1 success - 1 padding)


def test_a_latecomer_may_start_a_finished_fight_again():
    removals = [f"remove rowdy_{n}" for n in (1, 2, 3)]
    brawl(*removals, "add watch bo rowdy", "1", "continue")
    assert values("round_number") == ["2"]


def test_only_those_who_are_not_on_automatic_are_asked():
    output = play(CLOSING_TIME, "--seed", "1", "--automatic", "drinkers", lines=[""] * 4)
    assert "What does ana do?" in output
    assert "What does rowdy" not in output


def test_a_round_that_asks_nothing_ends_in_a_pause():
    lines = ["set ana.luck 0", "give ana dazed", "rolled", "auto drinkers", "pass"]
    assert "Round 2 is over." in brawl("set ana.padding[body] 9", "set ana.brawn 6", *lines)
    assert values("round_number") == ["2"]


def test_the_survivors_keep_their_wounds_in_the_next_encounter():
    copy_tavern()
    Path("next").mkdir()
    lines = ["6", "3", "2", "1", *HEAD_BLOW, "give ana dazed 3", "set rowdy_3.brawn 0"]
    lines += ["do take_blow(rowdy_3, 9)", "3", "set rowdy_2.weapon ana.weapon", "survivors next/a"]
    play("closing-time.yaml", "--with", "glass-jaws.yaml", "--typed", "all", lines=lines)
    with Session.start("next/a.yaml", typed=["all"]) as session:
        # With glass jaws the blow on the head did 12, which put rowdy_1 out.
        assert [card.name for card in session.cards] == ["ana", "rowdy_2"]
        assert session.cards[0].conditions[0].left == 3
        assert session.value("rowdy_2.weapon = ana.weapon") == "yes"
        assert session.value("ana.padding[body] + ana.drinks") == "1"


def test_wounds_are_written_as_records():
    brawl(*HEAD_BLOW, "survivors next.yaml")
    with Session.start("next.yaml", typed=["all"]) as session:
        assert session.value("rowdy_1.stamina") == "4"
        assert session.value("rowdy_1.bruises[1].spot") == "head"


def test_the_log_is_written_as_markdown_and_over_nothing():
    output = brawl('add staff bo: {label: "<b>*Bo*"}', *HEAD_BLOW, "log night", "log night.md")
    text = Path("night.md").read_text("utf-8")
    assert text.startswith("# Closing time\n")
    assert "\n## Round 1\n" in text
    assert r"\<b\>\*Bo\*" in text
    assert "night.md is there already" in output


def test_rules_without_characters_cannot_be_played():
    copy_tavern()
    assert "Name an encounter" in play("tavern-brawl.yaml", status=2)


WORKSHOP = """
    ruleset: Workshop
    sheets:
      tool: {edge: number}
      character: {motto: text, tools: list of tool, out: flag}
    actions:
      undo:
        inputs: {tool: {type: tool, options: actor.tools}, amount: number, shout: text}
        steps:
          - hone: {add: amount + 1d2, to: tool.edge}
          - cry: {set: actor.motto, to: shout}
    procedures:
      work: {steps: [{all: {for_each: c in characters, steps: [{turn: {act: c}}]}}]}
    fight: {round: work}
"""


def test_free_inputs_nameless_options_and_an_action_named_like_a_command(write):
    write("workshop.yaml", WORKSHOP)
    sides = "{Old Guard: {Élise Roy: {tools: [{edge: 1}, {edge: 1}]}}, guests: {al: {}}}"
    write("e.yaml", f"encounter: Honing\nrules: [workshop.yaml]\nsides: {sides}")
    odds = "odds undo 2 10 ho of elise_roy.tools[2].edge"
    lines = [odds, "undo 1 5 ha", "1", "/undo 2", "undo", "2", "1,5", "hey there", "2"]
    output = play("e.yaml", "--typed", "old guard", "--save", "fight.json", lines=lines)
    assert "13   50.0%" in output
    edges = "t.edge for t in elise_roy.tools"
    assert values(edges, "elise_roy.motto") == ["1, 4.5", "hey there"]


def test_wide_names_keep_the_columns_of_the_tracker():
    rows = brawl("add staff bo: {label: 剣士さん}", "1", "show").rpartition("> show")[2].split("\n")
    assert len({width(row.partition("stamina")[0]) for row in rows if "stamina" in row}) == 1


def test_a_command_typed_for_an_input_is_carried_out_in_place_of_the_action():
    brawl("swing", "odds swing", "set ana.luck 9")
    assert values("ana.luck", "ana.moves") == ["9", "2"]


def test_every_command_that_help_lists_is_understood():
    output = brawl(*(f"/{name}" for name in usages()))
    assert "cannot be typed here" not in output
    assert "Saved. To come back" in output
