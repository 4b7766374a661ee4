"""An encounter names a party's file as a side."""

import pytest

from rulewright.authoring.encounters import Entrant, Plan, Side
from rulewright.authoring.revisions import revised
from rulewright.game.load import examine, load
from support.camp import FIGHT, PARTY, pitch
from support.command import run
from support.workbench import Client

LUCK = "house_rule: Luck\nextends: rules.yaml\nadd: {sheets.character.luck: number}\n"


@pytest.fixture(autouse=True)
def camp(write):
    pitch(write)


def value(target, formula, *more):
    return run("run", target, formula, *more).output.splitlines()[-1].removeprefix("= ")


def with_watch(text):
    return FIGHT.replace("party.yaml", text.replace("\n", "\n        "))


def test_a_party_loads_alone_and_as_a_side():
    assert value("party.yaml", "[vesna.skill, count(characters)]") == "[35, 5]"
    assert value("night.yaml", 'count(c for c in characters where c.side = "watch")') == "5"


def test_the_encounter_says_what_holds_in_this_fight(write):
    here = "vesna: {x: 7, skill: 1}, guard: {x: 2}, bo: {conditions: [prone]}"
    write("night.yaml", with_watch(f"\nparty.yaml: {{{here}}}\nguide: thug"))
    figures = "[vesna.x, vesna.skill, guard_2.x, count(bo.conditions), guide.most]"
    assert value("night.yaml", figures) == "[7, 1, 2, 2, 6]"


def test_a_party_brings_its_house_rules_things_and_translations(write):
    write("luck.yaml", LUCK)
    write("last.yaml", "house_rule: Last\nextends: rules.yaml\nchange: {catalog.gun.knife.clip: 1}")
    write(
        "ours/more.yaml",
        """
        party: More
        rules: [../luck.yaml]
        things: {gun: {relic: {clip: 4}}}
        characters: {ida: {luck: 3, weapon: relic}}
        translations: {fr: {texts: {characters.ida: Idée}}}
        """,
    )
    text = with_watch("\nparty.yaml:\nours/more.yaml:")
    write("night.yaml", text.replace("[rules.yaml]", "[rules.yaml, last.yaml]"))
    assert [layer.title for layer in load("night.yaml").layers] == ["Camp", "Luck", "Last", "Night"]
    assert value("night.yaml", "[ida.luck, relic.clip, vesna.luck]") == "[3, 4, 0]"
    assert "Idée" in run("play", "night.yaml", "--lang", "fr").output


@pytest.mark.parametrize(
    ("side", "code", "file"),
    [
        ("partie.yaml", "missing-file", "night.yaml"),
        ("thug", "wrong-kind", "night.yaml"),
        ("rules.yaml", "wrong-kind", "night.yaml"),
        ("other.yaml", "other-game", "other.yaml"),
        ("\nparty.yaml:\nbo: thug", "name-taken", "night.yaml"),
        ("\nparty.yaml:\n./party.yaml:", "name-taken", "night.yaml"),
        ("\nparty.yaml: {bo: {like: thug}}", "unknown-key", "night.yaml"),
        ("\nparty.yaml: {bo: thug}", "wrong-type", "night.yaml"),
        ("\nparty.yaml: {bo: {helth: 1}}", "unknown-field", "night.yaml"),
        ("wrong.yaml", "unknown-field", "wrong.yaml"),
    ],
)
def test_a_mistake_is_shown_once_where_it_is(write, side, code, file):
    write("game.yaml", "ruleset: Another\n")
    write("other.yaml", "party: Other\nrules: [game.yaml]\ncharacters: {ida: {}}\n")
    write("wrong.yaml", PARTY.replace("WS:", "wits:"))
    write("night.yaml", with_watch(side))
    found = [(p.code, p.file) for p in examine("night.yaml")[1] if p.severity == "error"]
    assert found == [(code, file)]


def test_new_writes_a_party_and_then_an_encounter_for_it():
    run("new", "party", "rules.yaml", "ours")
    run("new", "encounter", "ours.yaml", "next")
    assert list(load("next.yaml").setup.names) == ["ana", "kit", "bo"]


def test_the_workbench_plays_a_party_and_adds_to_its_side(write):
    with Client() as client:
        now = client.ask("fight/start", game="rules.yaml", encounter="night.yaml")
        assert len(now["cards"]) == 8
    plan = Plan([Side([Entrant("thug", name="Guide")], key="watch")])
    write("night.yaml", revised(load("night.yaml"), plan))
    assert value("night.yaml", "[guide.side, vesna.side]").count("watch") == 2
