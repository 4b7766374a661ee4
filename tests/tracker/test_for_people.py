"""What the table says, and how it reads dice: nobody needs to know a name of the rules."""

from pathlib import Path

import pytest

from rulewright.base.language import speaking
from rulewright.base.problems import RulesError
from rulewright.render.tracker import log
from rulewright.tracker import entries
from rulewright.tracker.entries import Refused
from rulewright.tracker.session import Session
from rulewright.tracker.typed_dice import faces_in
from rulewright.tracker.views import Prompt
from support import arena
from support.tavern import play


@pytest.fixture
def session(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arena.furnish(Path())
    return Session.start("thirteen.yaml", typed=["all"])


@pytest.mark.parametrize(
    ("text", "count", "sides", "faces"),
    [
        ("4412", 4, 6, [4, 4, 1, 2]),
        ("44 12", 4, 6, [4, 4, 1, 2]),
        ("37", 2, 10, [3, 7]),
        ("07", 2, 10, [0, 7]),
        ("1073", 3, 10, [10, 7, 3]),
        ("1920", 2, 20, [19, 20]),
        ("0700", 2, 100, [7, 0]),
        ("15", 2, 20, [15]),  # one die of the two, which the table then refuses
        ("44", 1, 6, [44]),
    ],
)
def test_dice_need_no_spaces_where_there_is_one_way_to_read_them(text, count, sides, faces):
    assert faces_in(text, Prompt("dice", "", count=count, sides=sides)) == faces


def test_dice_that_could_be_two_throws_are_refused():
    with pytest.raises(Refused, match="1 15 or 11 5"):
        faces_in("115", Prompt("dice", "", count=2, sides=20))


def test_the_terminal_tells_the_target_the_number_needed_and_what_is_unusual(session):
    output = play(
        "thirteen.yaml", "--typed", "all", lines=["shoot rat_2", "4432", "show rat_2.life"]
    )
    assert "Against Rat 2. Needs 13 or more." in output
    assert "\n17\n" in output
    assert "Jammed" in output


def test_the_dice_of_a_correction_or_a_sheet_say_what_they_are_for(session):
    session.play(entries.Action("shoot", {"target": "rat_2"}))
    for entry, text in (
        (entries.Set("cy.life", "1d4"), "The game master rolls 1d4: Cy, Life"),
        (entries.Add("rats", "gus: {speed: 1d8}"), "The game master rolls 1d8: gus, Speed"),
    ):
        session.play(entry)
        assert (session.prompt.text, session.prompt.stakes) == (text, "")
        session.undo()
    assert session.prompt.text == "Old Vex rolls 4d6: Shot (shoot)"


def test_a_pool_needs_successes_and_a_time_left_is_no_fraction():
    session = Session.start("dark-earth/duel", seed=1, automatic=["all"], typed=["all"])
    while "Defence" not in session.prompt.text:
        session.play(entries.Dice([6] + [1] * (session.prompt.count - 1)))
    assert session.prompt.stakes.endswith("Successes needed: 2 or more.")  # a 6 is two
    session = Session.start("dark-heresy/duel", typed=["all"])
    session.play(entries.Run("{give: unconscious, to: krull, for: 91/12, timer: minute}"))
    [held] = next(card for card in session.cards if card.name == "krull").conditions
    assert "(8 × minute)" in held.text


def test_a_card_remarks_only_on_what_is_set(session):
    assert {card.name: card.remarks for card in session.cards if card.remarks} == {
        "cy": ("Shelter: Behind a wall", "Jammed", "Scars: 2")
    }


def test_a_number_needed_lapses_with_what_it_reads_unless_it_is_ones_own(session):
    Path("arena.yaml").write_text(arena.RULES.replace("least: 10 + target.speed", "least: luck"))
    with pytest.raises(RulesError, match="luck"):
        Session.start("thirteen.yaml")
    with Path("arena.yaml").open("a") as rules:
        rules.write("settings: {luck: 7}\n")
    Path("mine.yaml").write_text("house_rule: Mine\nextends: arena.yaml\nremove: [settings.luck]\n")
    luckless = Session.start("thirteen.yaml", ["mine.yaml"], typed=["all"])
    luckless.play(entries.Action("shoot", {"target": "bo"}))
    assert luckless.prompt.stakes == "On Bo."


def test_the_log_and_undo_go_by_labels(session):
    for entry in (
        entries.Run("take_damage(old_vex, 3)"),
        entries.Move("old_vex", [5, -2.5]),
        entries.Give("winded", "rat"),
        entries.Set("old_vex.life", "9"),
        entries.Pass(),
        entries.Action("shoot", {"target": "rat_2"}),
    ):
        session.play(entry)
    story = [line.text for line in log(session.notes)]
    assert "Game master: Take damage (Old Vex, 3)" in story
    assert "Game master: moves Old Vex to (5; -2.5)" in story
    assert session.undo(6) == [
        "shoot (Rat 2)",
        "the end of the turn of Old Vex",
        "the change to Old Vex, Life",
        "giving Out of breath to Rat",
        "the move of Old Vex",
        "Take damage (Old Vex, 3)",
    ]


def test_only_what_has_a_position_is_moved(session):
    with pytest.raises(Refused, match="no place on the map"):
        session.play(entries.Move("scene", [1, 1]))


def test_the_french_working_and_sheet_go_by_labels(session):
    with speaking("fr"):
        lines = ["shoot rat_2", "6666", "why full", "show rat_2"]
        output = play("thirteen.yaml", "--typed", "all", "--lang", "fr", lines=lines)
    assert "Subir des dégâts(Rat 2, 3)" in output
    assert "Rat 2.Vie = 20 - 3 = 17" in output
    assert "si 24 >= 10 + 3" in output
    assert "Vie: 17" in output
