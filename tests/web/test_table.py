"""The Table view's requests."""

import subprocess
from pathlib import Path

import pytest

from support.workbench import NEW, Client, client_in, command

FORM = {
    "title": "Row: at the bar",
    "scene": {"dark": "yes"},
    "sides": [
        {"name": "Héros", "characters": [{"name": "<b>Zoé</b>, 1st", "fields": {"brawn": "5"}}]},
        {"name": "no", "characters": [{"like": "rowdy", "count": 2}, {"like": "rowdy"}]},
    ],
}


@pytest.fixture
def client(tmp_path, monkeypatch):
    with client_in(tmp_path, monkeypatch) as client:
        yield client


def act(client, now, verb="enter", status=200, **request):
    return client.ask(f"fight/{verb}", status, save=now["save"], version=now["version"], **request)


def sheet(client, now, name):
    return {one["place"]: one for one in act(client, now, "sheet", name=name)}


def stamina(now):
    return [card["figures"][0]["value"] for card in now["cards"]]


def after_a_blow(client):
    """Ana goes first, and hits with 3 + 3: 2 + 1 + 4 to the body, less one success, is 6."""
    now = client.ask("fight/start", encounter="closing-time.yaml", typed=["all"])
    swing = {"kind": "action", "action": "swing", "inputs": {"target": "rowdy_2"}}
    for entry in ([6], [1], [1], [1], swing, [3, 3], [2], [4], [5, 1]):
        entry = entry if isinstance(entry, dict) else {"kind": "dice", "faces": entry}
        now = act(client, now, entry=entry)
    return now


def test_a_blow_with_typed_dice_and_its_working(client):
    now = after_a_blow(client)
    assert stamina(now) == [14, 10, 4, 10]
    line = next(line for line in now["log"] if line["kind"] == "action")
    working = [one["text"] for one in act(client, now, "working", at=line["at"])]
    assert any("harm" in text and "6" in text for text in working)
    assert stamina(act(client, now, "undo")) == [14, 10, 10, 10]


def test_a_wrong_entry_changes_nothing(client):
    now = client.ask("fight/start", encounter="closing-time.yaml", typed=["all"])
    assert "1 to 6" in act(client, now, status=400, entry={"kind": "dice", "faces": [7]})["error"]
    assert act(client, now, "open") == now


def test_an_entry_from_a_stale_page_is_refused(client):
    now = after_a_blow(client)
    act(client, now, "undo")
    act(client, now, "undo", 409)


def test_the_save_is_listed_and_opens_in_another_server_and_in_play(client):
    now = after_a_blow(client)
    act(client, now, "close")
    assert [(s["name"], s["title"]) for s in client.ask("saves")] == [(now["save"], "Closing time")]
    with Client() as other:
        assert act(other, now, "open") == now
    done = subprocess.run(command("play", now["save"], "--auto"), capture_output=True, text=True)
    assert done.returncode == 0
    assert act(client, now, "open")["prompt"]["kind"] == "over"


def test_a_damaged_save_gets_a_message_and_is_left_alone(client):
    Path("cut.json").write_text('{"saved_fight": "Cut", "for')
    assert "cut.json" in client.ask("fight/open", 422, save="cut.json")["error"]
    assert Path("cut.json").read_text() == '{"saved_fight": "Cut", "for'


def test_a_form_becomes_a_fight_whatever_the_names(client):
    now = client.ask("fight/start", form=FORM)
    assert (now["title"], now["cards"][0]["label"]) == ("Row: at the bar", "<b>Zoé</b>, 1st")
    assert stamina(now) == [16, 10, 10, 10]
    now = act(
        client, now, "add", side=now["names"]["sides"][0]["name"], character={"like": "rowdy"}
    )
    labels = [card["label"] for card in now["cards"][1:]]
    assert labels == ["Rowdy 1", "Rowdy 2", "Rowdy B", "Rowdy"]


def test_a_sheet_is_corrected_word_by_word_and_a_procedure_is_run(client):
    now = after_a_blow(client)
    fields = sheet(client, now, "ana")
    assert {one["place"]: one["text"] for one in fields["ana.padding"]["parts"]}[
        "ana.padding[body]"
    ] == "1"
    now = act(client, now, entry={"kind": "set", "place": "ana.padding[body]", "value": "4"})
    now = act(client, now, "run", name="take_blow", inputs={"target": "ana", "force": "7"})
    for faces in ([3], [1, 1, 1, 1]):
        now = act(client, now, entry={"kind": "dice", "faces": faces})
    assert stamina(now)[0] == 14 - (7 - 4)


def test_a_dialog_takes_a_decimal_comma_and_refuses_without_the_rules_own_names(client):
    form = {"sides": [{"characters": [{"like": "ganger", "name": n}]} for n in ("Old Vex", "Ox")]}
    now = client.ask("fight/start", game="dark-heresy", form=form)
    newcomer = {"side": "a", "character": {"fields": {"x": "far"}}}
    for verb, request, refusal in (
        ("add", newcomer, '"far" is not a number.'),
        ("adjust", {"place": "all.damage", "sign": "+", "amount": "3O"}, '"3O" is not a number.'),
        ("run", {"name": "wait", "inputs": {"minutes": "long"}}, '"long" is not a number.'),
        ("run", {"name": "take_damage", "inputs": {"target": "ox"}}, "Fill in “amount”."),
        ("run", {"name": "stand_up", "inputs": {"actor": "ox"}}, "the action Stand up:"),
    ):
        assert refusal.lower() in act(client, now, verb, 400, **request)["error"].lower()
    now = act(client, now, "run", name="wait", inputs={"minutes": "1,5"})
    assert "Wait (1.5)" in str(now["log"])


def test_a_form_is_checked_and_saved(client):
    wrong = {"sides": [{"name": "a", "characters": [{"fields": {"brawn": "7"}}]}]}
    assert "6" in str(client.ask("encounter/check", form=wrong))
    client.ask("encounter/save", 422, form=wrong, file="wrong.yaml")
    client.ask("encounter/save", form=FORM, file="ours/row.yaml", **{"with": ["glass-jaws.yaml"]})
    assert subprocess.run(command("check", "ours/row.yaml"), capture_output=True).returncode == 0
    assert "glass-jaws.yaml" in Path("ours/row.yaml").read_text(encoding="utf-8")
    assert not Path("wrong.yaml").exists()


def edited(name, more=""):
    return {"file": name, "text": Path(name).read_text() + more}


def test_a_saved_encounter_names_the_house_rule_being_edited(client):
    form = {"sides": [{"name": "a", "characters": [{"fields": {"drinks": "3"}}]}]}
    client.ask("encounter/save", form=form, draft=edited("glass-jaws.yaml"), file="row.yaml")
    assert "rules: [tavern-brawl.yaml, glass-jaws.yaml]" in Path("row.yaml").read_text()


def test_an_encounter_is_not_saved_under_a_house_rule_that_is_not(client):
    for draft in (edited("glass-jaws.yaml", "# more\n"), {"file": "mine.yaml", "text": NEW}):
        refusal = client.ask("encounter/save", 409, form=FORM, draft=draft, file="row.yaml")
        assert draft["file"] in refusal["error"]
    assert not Path("row.yaml").exists()


@pytest.mark.parametrize(
    "sides",
    ["\n  staff:\n    rowdy: {luck: 2}  # ours\n", " {staff: {rowdy: {luck: 2}}}  # ours\n"],
)
def test_foes_are_added_to_an_encounter_which_loses_nothing(client, sides):
    old = f"# Notes\nencounter: Left\nrules: [glass-jaws.yaml]\nscene: {{dark: yes}}\nsides:{sides}"
    Path("left.yaml").write_text(old)
    [side] = client.ask("encounter/blanks", form={"base": "left.yaml"})["sides"]
    staff = {"key": side["key"]}
    rowdy = {"characters": [{"like": "rowdy"}]}
    form = {"base": "left.yaml", "sides": [staff | rowdy, {"name": "staff"} | rowdy]}
    client.ask("encounter/save", 409, form=form, file="closing-time.yaml")
    for name in ("deep/next.yaml", "left.yaml"):
        client.ask("encounter/save", form=form, file=name)
        cards = client.ask("fight/start", encounter=name)["cards"]
        assert sorted((card["name"], card["side"]) for card in cards) == [
            ("rowdy", "staff"),
            ("rowdy_b", "staff"),
            ("rowdy_c", "staff B"),
        ]
        text = Path(name).read_text()
        assert all(kept in text for kept in ("# Notes", "# ours", "glass-jaws", "dark: yes"))


def test_things_are_placed_marked_and_moved(client):
    things = [{"sheet": "cover", "like": "sandbags", "fields": {"x": x}} for x in ("4", "-7")]
    sides = [{"characters": [{"like": "trooper"}]}] * 2
    for form, expected in (
        ({"things": things}, [[4, 0], [-7, 0]]),
        ({"scene": {"covers": "[sandbags]"}}, [[0, 0]]),
    ):
        now = client.ask("fight/start", game="dark-heresy", form=form | {"sides": sides})
        assert now["game"] == "dark-heresy"
        assert [mark["position"] for mark in now["marks"]] == expected
        move = {"kind": "set", "place": f"{now['marks'][0]['name']}.y", "value": "3"}
        assert act(client, now, entry=move)["marks"][0]["position"][1] == 3


def test_a_side_is_changed_from_a_list(client):
    now = after_a_blow(client)
    fields = sheet(client, now, "rowdy_1")
    change = fields["rowdy_1.side"]["choices"][0]["change"]
    assert act(client, now, "set", **change)["cards"][1]["side"] == "staff"
