"""The engine is altered under a save: the program says so, and nothing is lost."""

import json
import math
from dataclasses import replace
from pathlib import Path

import pytest

from rulewright.base.language import speaking
from rulewright.base.problems import RulesError
from rulewright.checking import build
from rulewright.model.functions import FUNCTIONS
from rulewright.render.tracker import log
from rulewright.runtime import operators, primitives
from rulewright.tracker.entries import Action, Answer, Continue, Dice, Finish, Pass, Run, Set
from rulewright.tracker.replay.player import Player
from rulewright.tracker.saves import packed_rules
from rulewright.tracker.session import Session
from support.tavern import CLOSING_TIME, GAMBLERS, WAGER, everything, play
from support.workbench import client_in

SAVE = Path("fight.json")
# A blow does round(5 / 2): 3 today, and 2 once rounding goes down.
RING = """
    ruleset: Ring
    sheets:
      character:
        life: {type: number, default: 20, shown: yes}
        moves: number
        out: {value: life <= 0}
    procedures:
      play:
        steps:
          - turns:
              for_each: c in (c for c in characters order by c.out, c.out)
              steps:
                - refresh: {set: c.moves, to: 1}
                - go: {act: c}
    actions:
      hit:
        inputs:
          target: {type: character, options: c for c in characters where c != actor}
        cost: {moves: 1}
        preference: 1
        steps:
          - harm: {value: round(5 / 2), say: "{target} takes {harm}."}
          - hurt: {subtract: harm, from: target.life}
          - cry: {when: target.life = 14, ask: "Cry out?", who: target}
    fight: {round: play}
"""
TRIO = "encounter: Trio\nrules: [ring.yaml]\nsides: {a: {ann: {}}, b: {bob: {}}, c: {cy: {}}}\n"


@pytest.fixture(autouse=True)
def ring(write):
    write("ring.yaml", RING)
    write("trio.yaml", TRIO)
    yield
    packed_rules._unpacked.cache_clear()


@pytest.fixture
def alter(monkeypatch):
    def rounding():
        monkeypatch.setitem(FUNCTIONS, "round", replace(FUNCTIONS["round"], work=math.floor))

    def ties():
        def ordered(rows, descending):
            return operators.ordered(rows[::-1], descending)

        monkeypatch.setattr(primitives, "_PURE", (*primitives._PURE, ordered))

    def check():
        def stricter(context, tree, original=build._fight):
            original(context, tree)
            context.error(tree.span, "wrong-type", "a check that is new")

        monkeypatch.setattr(build, "_fight", stricter)

    def alter(what):
        {"rounding": rounding, "ties": ties, "check": check}[what]()
        packed_rules._unpacked.cache_clear()

    return alter


def hit(name):
    return Action("hit", {"target": name})


def saved(*entries, encounter="trio.yaml", **options):
    """All that could be seen after each entry."""
    with Session.start(encounter, save=SAVE, seed=1, **options) as session:
        seen = [everything(session)]
        for entry in entries:
            session.play(entry)
            seen.append(everything(session))
    return seen


def lives(session):
    return [session.evaluate(f"{name}.life") for name in ("ann", "bob", "cy")]


def story(session):
    return [line.text for line in log(session.notes)]


TWO_ROUNDS = hit("bob"), hit("cy"), hit("ann"), Pass()  # then bob's turn, with everybody at 17


def test_an_unchanged_engine_has_nothing_to_say_and_replays_one_round(monkeypatch):
    seen, rounds = saved(*TWO_ROUNDS), []
    original = Player._play_round
    monkeypatch.setattr(Player, "_play_round", lambda self: (rounds.append(1), original(self)))
    with Session.open(SAVE) as session:
        assert (everything(session), session.notices, len(rounds)) == (seen[-1], [], 1)


def test_a_changed_figure_changes_neither_the_state_nor_the_story(alter):
    seen = saved(*TWO_ROUNDS[:2])
    content = SAVE.read_bytes()
    alter("rounding")
    with Session.open(SAVE) as session:
        assert (lives(session), everything(session)) == ([20, 17, 17], seen[-1])
        assert "plays round 1 differently" in session.take_notice()
        assert SAVE.read_bytes() == content
        session.play(hit("ann"))
        assert lives(session) == [18, 17, 17]  # what is new follows the new engine
    with Session.open(SAVE) as session:
        takes = [line for line in story(session) if "takes" in line]
        assert takes == ["bob takes 3.", "cy takes 3.", "ann takes 2."]
        assert session.notices == []


@pytest.mark.parametrize("what", ["rounding", "ties", "check"])
def test_undo_and_redo_pass_through_what_was_recorded(alter, what):
    def seen(session):
        return lives(session), story(session), session.prompt

    with Session.start("trio.yaml", save=SAVE) as session:
        stood = [seen(session)]
        for entry in (*TWO_ROUNDS, hit("ann"), Answer("yes"), hit("bob"), Answer("no")):
            session.play(entry)
            stood.append(seen(session))
    alter(what)
    with Session.open(SAVE) as session:
        for step, order in ((session.undo, stood[-2::-1]), (session.redo, stood[1:])):
            for *expected, prompt in order:
                step()
                *found, asked = seen(session)
                assert found == expected
                # Under the new rounding nobody comes to 14, so the question is not asked again.
                is_gone = (what, prompt.kind) == ("rounding", "question")
                assert asked.kind == "pause" if is_gone else asked == prompt


def test_a_round_that_has_begun_keeps_its_order(alter):
    seen = saved(hit("bob"))
    alter("ties")
    with Session.open(SAVE) as session:
        assert everything(session) == seen[-1]
        assert "differently" in session.take_notice()
        turns = []
        for _turn in range(5):
            turns.append(session.prompt.who)
            session.play(Pass())
        assert turns == ["bob", "cy", "cy", "bob", "ann"]


def test_a_prompt_that_no_longer_comes_gives_way_to_a_pause_that_says_what_is_next(alter):
    *_earlier, before = saved(*TWO_ROUNDS, hit("ann"))
    assert before[0].text == "Cry out?"
    alter("rounding")
    with Session.open(SAVE) as session:
        assert (lives(session), session.prompt.kind) == ([14, 17, 17], "pause")
        assert "what is left of the turn of bob" in session.take_notice()
        session.play(Set("cy.life", "10"))
    with Session.open(SAVE) as session:
        assert (session.prompt.kind, session.notices) == ("pause", [])
        session.play(Continue())
        assert (session.round, session.prompt.who, lives(session)) == (2, "cy", [14, 17, 10])
        assert story(session).count("ann takes 3.") == 2
        session.play(Finish())
        assert session.outcome


def test_a_prompt_that_is_new_is_passed_over(alter):
    """At 16, a blow of 2 leaves 14, and bob would be asked."""
    seen = saved(Set("bob.life", "16"), hit("bob"), hit("ann"))
    alter("rounding")
    with Session.open(SAVE) as session:
        assert everything(session) == seen[-1]
        assert session.notices
        session.play(hit("ann"))
        assert (session.round, lives(session)) == (2, [15, 13, 20])


def test_a_round_that_can_no_longer_be_played_is_followed_by_the_next(alter, write):
    fails = '- risk: "if round_number = 1 then 1 / (round(5 / 2) - 2) else 0"\n          - turns:'
    write("ring.yaml", RING.replace("- turns:", fails))
    saved(hit("bob"))
    alter("rounding")
    with Session.open(SAVE) as session:
        assert (lives(session), "bob takes 3." in story(session)) == ([20, 17, 20], True)
        assert "Next comes a new round" in session.take_notice()
        session.play(Continue())
        assert (session.round, session.prompt.who, lives(session)) == (2, "ann", [20, 17, 20])


def test_a_finished_fight_keeps_its_winner_and_its_story(alter):
    first = play("trio.yaml", "--auto", "--explain", "--save", "fight.json", "--format", "json")
    alter("rounding")
    alter("ties")
    assert play("fight.json", "--auto", "--explain", "--format", "json") == first


def test_a_secret_stays_secret(alter, write):
    write("wager.yaml", WAGER.replace("subtract: bid", "subtract: round(bid / 2)"))
    seen = saved(Answer("33"), encounter=write("gamblers.yaml", GAMBLERS))
    assert "33" not in json.dumps(json.loads(SAVE.read_text())["last_round"]["story"])
    alter("rounding")
    with Session.open(SAVE) as session:
        assert session.notices
        assert (everything(session), session.value("ida.coins")) == (seen[-1], "50")
        session.play(Answer("10"))
        assert [session.value(f"{name}.coins") for name in ("ida", "max")] == ["33", "45"]
        assert "ida: What does ida stake? 33" in story(session)


def test_a_newer_check_warns_and_refuses_nothing(alter):
    seen = saved(*TWO_ROUNDS)
    alter("check")
    with Session.open(SAVE) as session:
        assert everything(session) == seen[-1]
        assert [(p.severity, p.message) for p in session.game.warnings] == [
            ("warning", "a check that is new")
        ]


def test_a_newer_check_does_not_stand_in_the_way_of_a_house_rule(alter, write):
    saved()
    alter("check")
    rule = "house_rule: Tough\nextends: ring.yaml\nchange: {sheets.character.life.default: %s}"
    with Session.open(SAVE) as session:
        with pytest.raises(RulesError):
            session.add_house_rules([write("wrong.yaml", rule % "thirty")])
        assert session.add_house_rules([write("tough.yaml", rule % 30)])
        for _turn in range(3):
            session.play(Pass())
        assert lives(session) == [30, 30, 30]


def test_the_terminal_and_json_say_so(alter):
    saved(hit("bob"))
    alter("rounding")
    assert play("fight.json", lines=["show"]).count("plays round 1 differently") == 1
    [notice] = json.loads(play("fight.json", "--auto", "--format", "json"))["notices"]
    assert "nothing is lost" in notice


def test_the_workbench_says_so(alter, tmp_path, monkeypatch):
    saved(hit("bob"))
    content = SAVE.read_bytes()
    alter("rounding")
    with client_in(tmp_path, monkeypatch) as client:
        SAVE.write_bytes(content)
        assert "differently" in client.ask("fight/open", save="fight.json")["notice"]


def test_another_language_changes_nothing_that_was_told():
    rolls = [Dice([face]) for face in (6, 3, 2, 1)]
    entries = *rolls, Run("take_blow(ana, 5)"), Dice([6]), Dice([1, 1, 1, 1]), *[Pass()] * 4
    seen = saved(*entries, encounter=CLOSING_TIME, typed=["all"])
    with speaking("fr"), Session.open(SAVE) as session:
        told = seen[-1][3].index("Round 2")  # which has told nothing yet
        assert (everything(session)[3][:told], session.notices) == (seen[-1][3][:told], [])
        assert session.prompt.text.startswith("Que fait")


def test_why_reaches_into_rounds_that_are_not_replayed():
    with Session.start("trio.yaml", save=SAVE) as session:
        for entry in TWO_ROUNDS:
            session.play(entry)
        before = [[line.text for line in log(session.recent(n), True)] for n in range(1, 6)]
    assert ["cy: hit (ann)" in lines for lines in before[:2]] == [False, True]
    with Session.open(SAVE) as session:
        assert [[x.text for x in log(session.recent(n), True)] for n in range(1, 6)] == before
