"""Parties, keep, sheets and saves, as the Table asks for them."""

import shutil
from pathlib import Path
from textwrap import dedent

import pytest

import rulewright
from support import DATA, camp
from support.workbench import Client

SKILLS = """\
house_rule: Skills
extends: rules.yaml
add:
  formulas.untrained: -1
  sheets.character.skills: {type: number by place, unlisted: untrained}
"""
BAND = "party: Band\nrules: [rules.yaml]\ncharacters:\n  kit: {WS: 3}  # ours\n  sam: thug\n"
YARD = "encounter: Yard\nrules: [rules.yaml]\nsides:\n  us: band.yaml\n  them: {ox: thug}\n"


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"rules": dedent(camp.RULES), "skills": SKILLS, "band": BAND, "yard": YARD}
    for name, text in files.items():
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")
    now = {}

    def ask(route, status=200, **request):
        answer = client.ask(route, status, game="rules.yaml", **now, **request)
        if isinstance(answer, dict) and "version" in answer:
            now.update(save=answer["save"], version=answer["version"])
        return answer

    with Client() as client:
        yield ask


def member(**changes):
    return {"base": "band.yaml", "sides": [{"characters": [{"key": "kit", **changes}]}]}


def test_a_party_names_a_house_rule_once_it_needs_it(ask):
    ticked = {"with": ["skills.yaml"]}
    assert ask("party/change", form=member(fields={"skill": "5"}), **ticked) == []
    assert Path("band.yaml").read_text() == BAND.replace("WS: 3", "WS: 5")
    sheet = {"form": member(), "entrant": {"key": "kit"}, **ticked}
    described = ask("encounter/sheet", values={"skill": "5", "skills": {"head": "0"}}, **sheet)
    assert described["changes"] == {"skills": {"head": "0"}}
    [skills] = [one for one in described["fields"] if one["key"] == "skills"]
    assert {one["default"] for one in skills["fields"]} == {"untrained"}
    skilled = member(fields={"skills": {"head": "10"}})
    ask("party/change", 409, form=skilled, draft={"file": "new.yaml", "text": SKILLS})
    assert ask("party/change", form=skilled, **ticked) == []
    assert rulewright.load("band.yaml").run("kit.skills[head]").value == 10
    [fault] = ask("party/change", form=member(fields={"health": "11"}))
    assert (fault["place"], fault["field"]) == ("Kit › Health", "health")
    ask("party/change", 404, form=member(key="gone", fields={"skill": "1"}))
    ask("party/change", 400, form=member(fields={"health": [None]}))


def test_keep_shows_who_is_lost_or_may_join_and_never_overwrites_an_edit(ask):
    ask("fight/start", encounter="yard.yaml")
    ask("fight/enter", entry={"kind": "give", "condition": "dead", "who": "sam"})
    ask("fight/add", side="us", character={"name": "Ivy"})
    [band] = ask("fight/keeping")["parties"]
    assert [[one["name"] for one in band[key]] for key in ("lost", "strangers")] == [
        ["sam"],
        ["ivy"],
    ]
    assert ask("fight/keeping", also=["sam"])["parties"][0]["changes"] == {"sam": ["+ dead"]}
    assert Path("band.yaml").read_text() == BAND
    ask("party/change", form=member(name="Kitty"))
    assert ask("fight/keeping")["obstacle"].endswith("so it is left as it is.")
    ask("fight/keep", 400)
    ask("fight/party", side="us", title="Band")
    assert list(rulewright.load("band-2.yaml").run("characters").value) == ["kit", "ivy"]


def test_a_member_is_based_on_the_catalog_and_not_on_another_member(ask):
    described = ask("encounter/sheet", form={"base": "band.yaml"}, entrant={"key": "sam"})
    [like] = [one for one in described["fields"] if one["key"] == "like"]
    assert [one["value"] for one in like["options"]] == [described["values"]["like"]] == ["thug"]


def test_real_dice_are_for_the_party_and_a_rest_starts_without_any(ask):
    Path("ambush.yaml").write_text(YARD.replace("sides:", "sides:\n  rats: {rat: thug}"))
    cards = ask("fight/start", encounter="ambush.yaml", players_roll=True)["cards"]
    assert [card["name"] for card in cards if card["typed"]] == ["kit", "sam"]
    Path("cell.yaml").write_text("party: Cell\nrules: [dark-heresy]\ncharacters: {al: trooper}")
    now = ask("fight/start", encounter="cell.yaml", typed=["all"])
    assert (now["prompt"]["kind"], now["cards"][0]["typed"]) == ("over", True)


def test_an_encounter_saved_elsewhere_still_finds_its_party(ask):
    ask("encounter/save", form={"base": "yard.yaml"}, file="later/yard.yaml")
    seated = {"sides": [{"parties": [{"file": "band.yaml"}]}]}
    ask("encounter/save", form=seated, file="later/new.yaml")
    for name in ("later/yard.yaml", "later/new.yaml"):
        assert rulewright.load(name).run("kit.skill").value == 3
        [seat] = ask("encounter/blanks", form={"base": name})["sides"][0]["parties"]
        assert (seat["file"], seat["title"]) == ("band.yaml", "Band")


def test_an_unlisted_word_shows_no_number(ask, rulewright):
    def skills():
        return next(c for c in ask("fight/sheet", name="kit") if c["place"] == "kit.skills")

    ask("fight/start", encounter="yard.yaml", **{"with": ["skills.yaml"]})
    assert (skills()["parts"], len(skills()["choices"])) == ([], 3)
    now = ask("fight/set", **skills()["choices"][0]["change"])
    assert "kit, skills, head is now 0 (was untrained)" in str(now["log"])
    assert ask("fight/keeping")["parties"][0]["changes"] == {"kit": ["skills, head untrained → 0"]}
    ask("fight/close")
    shown = rulewright("play", now["save"], input="show kit\nshow kit.skills\n").stdout
    assert (shown.count("head 0"), shown.count("arm -1")) == (3, 0)
    ask("fight/open")
    ask("fight/set", **skills()["parts"][0]["removal"])
    assert skills()["parts"] == []


def test_saves_of_every_format_are_renamed_and_tell_their_result(ask):
    ask("fight/start", encounter="yard.yaml")
    ask("fight/set", place="ox.health", value="0")
    ask("fight/enter", entry={"kind": "finish"})
    ask("fight/close")
    assert [one["stage"] for one in ask("saves")] == ["Victory for us in round 1."]
    shutil.copyfile(DATA / "saves" / "format-1.json", "old.json")
    Path("notes.json").write_text("{}")
    with Client() as client:
        client.ask("save/delete", 404, save="notes.json")
        client.ask("save/rename", save="old.json", title='L\'"été"')
        assert client.ask("fight/open", save="old.json")["title"] == 'L\'"été"'


VETERAN = """\
party: Band
rules: [rules.yaml, printed.yaml]
characters:
  kit:
    conditions: [cursed, {give: sick, for: 3, timer: day}]
    rank: 2/8
    weapon: {damage: 1d8 E, burst: -/3, clip: 9, ammo: 1d1 + 4}
"""
PRINTED = """\
house_rule: Printed
extends: rules.yaml
add:
  sheets.character.rank: {type: number, notations: {both: "{rank}/{most}"}}
"""


@pytest.mark.parametrize(
    ("typed", "formula", "expected"),
    [
        ({"rank": "3"}, "[kit.rank, kit.most]", [3, 8]),
        ({"most": "9"}, "[kit.rank, kit.most]", [2, 9]),
        ({"most": ""}, "[kit.rank, kit.most]", [2, 10]),
        ({"weapon": {"clip": "7"}}, "[kit.weapon.clip, kit.weapon.ammo]", [7, 5]),
        ({"weapon": {"damage": "1d4"}}, "[kit.weapon.harm = energy]", [True]),
        ({"weapon": {"burst": "2"}}, "[kit.weapon.single]", [False]),
    ],
)
def test_a_sheet_keeps_all_that_a_printed_line_gives(ask, typed, formula, expected):
    Path("printed.yaml").write_text(PRINTED)
    Path("band.yaml").write_text(VETERAN)
    sheet = {"form": member(), "entrant": {"key": "kit"}}
    values = ask("encounter/sheet", **sheet)["values"]
    values |= typed | {"weapon": values["weapon"] | typed.get("weapon", {})}
    changes = ask("encounter/sheet", values=values, **sheet)["changes"]
    assert ask("party/change", form=member(fields=changes)) == []
    assert list(rulewright.load("band.yaml").run(formula).value) == expected
    assert "ammo: 1d1 + 4" in Path("band.yaml").read_text()


def test_a_condition_keeps_its_time_when_another_is_ticked(ask):
    Path("printed.yaml").write_text(PRINTED)
    Path("band.yaml").write_text(VETERAN)
    entrant = {"key": "kit"}
    for ticked in (["sick"], ["sick", "dead"]):  # the second, on a change not yet written
        values = ask("encounter/sheet", form=member(), entrant=entrant)["values"]
        assert "sick" in values["conditions"]
        values["conditions"] = ticked
        described = ask("encounter/sheet", form=member(), entrant=entrant, values=values)
        entrant["fields"] = described["changes"]
    assert ask("party/change", form=member(**entrant)) == []
    assert "[{give: sick, for: 3, timer: day}, dead]" in Path("band.yaml").read_text()


def test_an_encounter_can_forget_who_has_left_its_party(ask):
    text = YARD.replace("band.yaml", "\n    band.yaml:\n      kit: {x: 1}\n      old_jo: {x: 2}")
    Path("yard.yaml").write_text(text := text.replace("[rules.yaml]", "[./rules.yaml]"))
    [seat] = ask("encounter/blanks", form={"base": "yard.yaml"})["sides"][0]["parties"]
    assert [one["name"] for one in seat["departed"]] == ["old jo"]
    seat = {"key": "band.yaml", "file": "band.yaml", "departed": [{"key": "old_jo", "gone": True}]}
    form = {"base": "yard.yaml", "sides": [{"key": "us", "parties": [seat]}]}
    ask("encounter/save", form=form, file="yard.yaml")
    assert Path("yard.yaml").read_text() == text.replace("      old_jo: {x: 2}\n", "")


def test_renaming_a_member_ends_a_clash_and_breaks_no_encounter(ask):
    Path("yard.yaml").write_text(YARD.replace("ox", "kit"))
    ask("party/change", form=member(name="Kitty O'Shea"))
    assert rulewright.load("yard.yaml").run("kitty_o_shea.skill").value == 3
    ask("party/change", form=member(key="sam", name="Kit"))  # as the foe is called
    assert rulewright.load("yard.yaml").run("[sam.most, kit.most]").value == [6, 6]
    Path("yard.yaml").write_text(YARD.replace("band.yaml", "{band.yaml: {kitty_o_shea: {x: 4}}}"))
    ask("party/change", form=member(key="kitty_o_shea", name="Cat"))
    assert rulewright.load("yard.yaml").run("kitty_o_shea.x").value == 4


def test_a_party_is_never_kept_with_a_house_rule_that_is_on_no_disk(ask):
    draft = {"draft": {"file": "unsaved.yaml", "text": SKILLS}}
    ask("fight/start", encounter="yard.yaml", **draft)
    ask("fight/set", place="kit.skills[head]", value="10")
    for route in ("fight/keeping", "fight/keep", "fight/party"):
        assert "not saved" in ask(route, 400, side="us", title="New", **draft)["error"]
    assert Path("band.yaml").read_text() == BAND
    saved = {"with": ["skills.yaml"]}  # under another name
    ask("fight/keep", **saved)
    ask("fight/party", side="us", title="New", **saved)
    for name in ("band.yaml", "new.yaml"):
        assert rulewright.load(name).run("kit.skills[head]").value == 10
    # The party's house rule is not the encounter's, to untick or to write.
    assert ask("encounter/blanks", form={"base": "yard.yaml"})["house_rules"] == []
    ask("encounter/save", form={"base": "yard.yaml"}, file="yard.yaml")
    assert Path("yard.yaml").read_text() == YARD


@pytest.mark.parametrize(
    ("weapon", "pack"), [("weapon: {label: Gun, clip: 9, ammo: 4}, ", [4, 0]), ("", [0])]
)
def test_a_weapon_from_the_pack_is_not_doubled_nor_the_one_in_hand_lost(ask, weapon, pack):
    gear = "pack: [{like: machete, ammo: 1}, {label: Rock}]"
    Path("band.yaml").write_text(BAND.replace("WS: 3", weapon + gear))
    ask("fight/start", encounter="yard.yaml")
    [control] = [one for one in ask("fight/sheet", name="kit") if one["place"] == "kit.weapon"]
    [machete] = [one for one in control["choices"] if one["name"] == "like machete"]
    ask("fight/set", **machete["change"])
    ask("fight/keep")
    kept = rulewright.load("band.yaml").run("[kit.weapon.ammo] + (gun.ammo for gun in kit.pack)")
    assert list(kept.value) == [1, *pack]


def test_a_new_thing_leaves_those_that_the_scene_writes_in_place(ask):
    walls = (
        "  wall: {x: {type: number, axis: x}}\n  scene: {walls: {type: list of wall, also: murs}}"
    )
    Path("rules.yaml").write_text(dedent(camp.RULES).replace("sheets:", f"sheets:\n{walls}"))
    Path("yard.yaml").write_text(YARD + "scene:\n  murs:\n    - {x: 1}\n")
    form = {"base": "yard.yaml", "things": [{"sheet": "wall", "fields": {"x": "3"}}]}
    ask("encounter/save", form=form, file="yard.yaml")
    assert rulewright.load("yard.yaml").run("one.x for one in scene.walls").value == [1, 3]
