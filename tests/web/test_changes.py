"""What it changes: the lists to pick from, and the charts."""

import json
import threading
import time
from pathlib import Path

import httpx
import pytest
import uvicorn

from rulewright.analysis.sweeps.variants import variants
from rulewright.game.load import load
from rulewright.runtime.suppliers import Seeded
from rulewright.web.changes import figures, odds_form
from rulewright.web.changes.inputs import Form
from rulewright.web.changes.odds_form import Picks
from rulewright.web.changes.variables import numbers
from support.workbench import GAME, KICKS, NEW, SECRET, client_in

SWING = {
    "encounter": "closing-time.yaml",
    "formula": "swing(ana, rowdy_1)",
    "of": "rowdy_1.stamina",
}
HARDER = {"file": "mine.yaml", "text": NEW + "change:\n  actions.swing.steps.lands: 2d6 >= 11\n"}
CLOSING = SWING["encounter"]


def changing(line):
    return {"file": "mine.yaml", "text": f"{NEW}change:\n  {line}\n"}


@pytest.fixture
def client(tmp_path, monkeypatch):
    with client_in(tmp_path, monkeypatch) as client:
        yield client


def test_the_lists_open_on_a_blow_and_what_it_harms(client):
    lists = client.ask("choices", encounter="closing-time.yaml")
    assert (lists["formula"], lists["picks"]["figure"]) == (SWING["formula"], SWING["of"])


def test_picks_spell_the_call(client):
    picks = {
        "actor": "rowdy_2",
        "action": "swing",
        "inputs": {"target": "gone"},
        "figure": "ana.luck",
    }
    lists = client.ask("choices", encounter="closing-time.yaml", picks=picks)
    assert (lists["formula"], lists["picks"]["figure"]) == ("swing(rowdy_2, ana)", "ana.luck")


def test_an_action_that_is_not_allowed_says_why(client):
    lists = client.ask("choices", encounter="closing-time.yaml", picks={"action": "stand_up"})
    assert lists["formula"] == ""
    assert "floor" in lists["refusal"]


def test_a_procedure_can_be_picked_too(client):
    picks = {"actor": "ana", "action": "take_blow", "inputs": {"force": "7"}}
    lists = client.ask("choices", encounter="closing-time.yaml", picks=picks)
    assert (lists["formula"], lists["picks"]["figure"]) == ("take_blow(ana, 7)", "ana.stamina")


def test_the_catalog_stands_in_for_an_encounter(client):
    assert client.ask("choices")["formula"] == "swing(rowdy, rowdy_b)"


def test_odds_before_and_after(client):
    chart = client.ask("compare", **SWING | {"of": "result.lands"}, draft=HARDER)
    # Ana is at +1, so she needs 6 on 2d6; the house rule wants 11.
    assert chart["rows"][1]["chances"] == pytest.approx([26 / 36, 3 / 36])


def test_ticked_house_rules_are_set_against_the_game(client):
    chart = client.ask("compare", **SWING, against="game", **{"with": ["glass-jaws.yaml"]})
    assert "from 4.34 to 3.40" in chart["sentence"]


def test_a_figure_that_the_change_adds_stands_alone(client):
    request = SWING | {"of": "ana.drinks", "with": ["glass-jaws.yaml"], "against": "game"}
    assert [row["chances"] for row in client.ask("compare", **request)["rows"]] == [[1]]


def test_win_rates_before_and_after(client):
    feeble = {"file": "mine.yaml", "text": NEW + "change:\n  catalog.character.rowdy.brawn: 0\n"}
    chart = client.ask("compare", encounter="closing-time.yaml", fights=600, draft=feeble)
    before, after = chart["endings"][0]["rows"][0]["chances"]
    assert before == pytest.approx(0.813, abs=0.07)
    assert after > 0.97


@pytest.mark.parametrize("game", ["dark-earth", "dark-heresy", "srd5"])
def test_each_bundled_game_opens_on_odds_that_spread(client, game):
    request = {"game": game, "encounter": f"{game}/duel"}
    lists = client.ask("choices", **request)
    chart = client.ask("compare", **request, formula=lists["formula"], of=lists["picks"]["figure"])
    assert len(chart["rows"]) > 2
    assert sum(row["chances"][0] for row in chart["rows"]) == pytest.approx(1)


@pytest.mark.parametrize("game", ["dark-earth", "dark-heresy", "srd5"])
def test_every_action_and_procedure_spells_a_sound_call_or_says_what_it_lacks(game, monkeypatch):
    monkeypatch.setattr(figures, "_TRIES", 3)
    loaded = load(f"{game}/duel")
    machine, possible = loaded.machine(Seeded(0)), odds_form._possible(loaded.rules)
    form, spelt = Form(machine, machine.characters[0]), []
    for action in possible:
        lists = odds_form._lists(form, action, possible, Picks("", "", {}, ""))
        assert "as the encounter opens" in lists.refusal or loaded.query(lists.formula)
        spelt += [action.name] * bool(lists.formula)
    assert {"dark-heresy": "roll_to_hit", "srd5": "blast"}.get(game, "attack") in spelt


def test_the_lists_open_on_the_action_that_the_change_moves(client):
    Path("kicks.yaml").write_text(KICKS)
    draft = changing("settings.kick_force: 9")
    lists = client.ask("choices", encounter=CLOSING, draft=draft, **{"with": ["kicks.yaml"]})
    assert lists["title"] == "Rowdy_1 › Stamina, after “Kick” (Ana)"


def test_the_steps_of_what_an_action_calls_are_figures_too(client):
    offered = client.ask("choices", encounter=CLOSING)["figures"]
    groups = {one["value"]: one["group"] for one in offered}
    assert (groups["result.lands"], groups["result.blow.harm"]) == ("Its chances", "Its steps")


def test_what_the_action_no_longer_harms_is_still_what_the_lists_open_on(client):
    lists = client.ask(
        "choices", encounter=CLOSING, draft=changing("actions.swing.steps.lands: no")
    )
    assert lists["picks"]["figure"] == SWING["of"]


CONTEST = f"""{NEW}add:
  procedures.heave:
    inputs: {{who: character, needed: number}}
    steps:
      - face: 1d6
      - miss: {{when: face < needed, stop: procedure}}
      - done: yes
  actions.wrestle:
    inputs: {{edge: {{type: number, between: [-2, 2], default: 0}}}}
    steps: [ours: {{do: "heave(actor, 3 - edge)"}}, theirs: {{do: "heave(actor, 5)"}}]
"""


def test_two_calls_of_one_procedure_are_told_apart_and_a_range_opens_on_its_default(client):
    request = {"encounter": CLOSING, "draft": {"file": "mine.yaml", "text": CONTEST}}
    lists = client.ask("choices", **request, picks={"action": "wrestle"})
    assert lists["inputs"][0]["value"] == "0"
    offered = {one["label"]: one["value"] for one in lists["figures"]}
    for label, chance in {"Ours › Miss": 2 / 6, "Theirs › Miss": 4 / 6}.items():
        chart = client.ask("compare", **request, formula=lists["formula"], of=offered[label])
        assert chart["rows"][1]["chances"] == pytest.approx([chance])


def test_a_mistyped_number_stays_in_its_box_and_is_refused(client):
    picks = {"actor": "ana", "action": "take_blow", "inputs": {"force": "3O"}}
    lists = client.ask("choices", encounter=CLOSING, picks=picks)
    assert (lists["inputs"][0]["value"], lists["formula"]) == ("3O", "")
    assert "“3O” is not a number" in lists["refusal"]


def test_a_roll_to_hit_opens_on_its_success_with_the_weapon_in_hand(client):
    picks = {"actor": "krull", "action": "roll_to_hit"}
    lists = client.ask("choices", game="dark-heresy", encounter="dark-heresy/duel", picks=picks)
    assert lists["formula"] == "roll_to_hit(krull, sabeth, standard, krull.weapon)"
    assert lists["picks"]["figure"] == "result.passed"


@pytest.mark.parametrize("other", [CLOSING, "saved-too.yaml"])
def test_how_the_game_stands_leaves_out_the_house_rules_of_an_encounter(client, other):
    for name in ("saved.yaml", "saved-too.yaml"):
        Path(name).write_text(Path(CLOSING).read_text().replace(GAME, "glass-jaws.yaml"))
    Path(CLOSING).write_text(Path(CLOSING).read_text() + "# The shortest is tried first.\n")
    standing = client.ask("report", encounters=["saved.yaml", other], fights=20, against="game")
    assert standing["endings"] == client.ask("compare", encounter=CLOSING, fights=20)["endings"]


def test_the_report_names_an_encounters_own_rules_and_one_that_it_leaves_out(client):
    Path("saved.yaml").write_text(Path(CLOSING).read_text().replace(GAME, "glass-jaws.yaml"))
    Path("giant.yaml").write_text(Path(CLOSING).read_text().replace("like: rowdy", "like: giant"))
    draft = {"file": "mine.yaml", "text": NEW + "add:\n  catalog.character.giant: {brawn: 5}\n"}
    report = client.ask("report", encounters=["saved.yaml", "giant.yaml"], fights=5, draft=draft)
    assert report["remark"] == (
        "The encounter also brings Glass jaws, before and after. "
        "Left out, as it can't be played without the change: Closing time."
    )
    alone = client.ask("report", encounters=["giant.yaml"], fights=5, draft=draft)
    assert alone["remark"].startswith("This needs the house rule")


def adding(line):
    return {"file": "mine.yaml", "text": f"{NEW}add:\n  {line}\n"}


def test_a_new_weapon_is_offered_for_trial_in_the_hands_of_whoever_is_picked(client):
    request = {"game": "srd5", "encounter": "srd5/duel"}
    text = "house_rule: M\nextends: srd5\nadd: {catalog.weapon.pin: {like: longsword, damage: 1}}"
    request["draft"] = {"file": "mine.yaml", "text": text}
    report = client.ask("report", **request, encounters=["srd5/duel"], fights=2, brief=True)
    assert report["offers"] == [{"path": "catalog.weapon.pin", "label": "Pin"}]
    request["swap"] = {"entry": "catalog.weapon.pin"}
    assert client.ask("swaps", **request)["swap"]["seat"] == "maren"  # who has its model
    assert client.ask("numbers", **request)["path"] == "catalog.weapon.pin.damage"
    request["swap"]["seat"] = "ogre"
    report = client.ask("report", **request, encounters=["srd5/duel"], fights=5, brief=True)
    assert report["remark"].startswith("For this trial, Ogre has Pin in place of Greatclub.")
    assert report["applied"][0]["note"].endswith("for Ogre")
    chart = client.ask("compare", **request, formula="average(ogre.weapon.damage)")
    assert "from 9.00 to 1.00" in chart["sentence"]


def test_a_new_character_takes_a_place_until_it_is_taken_back(client):
    request = {"encounter": CLOSING, "swap": {"entry": "catalog.character.giant"}}
    request["formula"] = "rowdy_1.brawn + rowdy_2.brawn + rowdy_3.brawn"
    chart = client.ask("compare", **request, draft=adding("catalog.character.giant: {brawn: 5}"))
    assert "Giant takes the place of Rowdy (× 3)" in chart["remark"]
    assert (chart["rows"][-1]["label"], chart["rows"][-1]["chances"]) == ("15", [0, 1])
    assert client.ask("compare", **request, draft=HARDER)["remark"] == ""


@pytest.mark.parametrize(
    ("draft", "said"),
    [
        (adding("settings.grit: 2"), "No rule uses Grit yet."),
        (adding("sheets.character.poise: {type: number}"), "No rule uses Poise yet."),
        (adding("actions.yawn: {steps: [done: 1]}"), "Never taken: Yawn."),
        (adding("conditions.sleepy: {}"), "Nothing in it bears on a fight"),
        (changing("sheets.character.brawn.also: muscle"), "Nothing in it bears on a fight"),
        (changing("actions.swing.label: Punch"), "Nothing in it bears on a fight"),
        (changing("modifiers.to_hit.rows.darkness.value: -1"), "Never applied: "),
    ],
)
def test_the_report_says_why_nothing_differs(client, draft, said):
    report = client.ask("report", encounters=[CLOSING], fights=3, draft=draft, brief=True)
    assert report["is_void"]
    assert report["idle"].startswith(said)
    assert ("encounter" in report["idle"]) == said.startswith("Never applied")


def test_a_rewritten_table_applies_in_the_rows_that_differ(client):
    draft = changing("tables.hit_location.rows: {1-2: legs, 3-4: body, 5-6: head}")
    report = client.ask("report", encounters=[CLOSING], fights=10, draft=draft, brief=True)
    assert report["applied"][0]["label"] in (
        "Hit location › 3-4 and 5-6",
        "Hit location › 5-6 and 3-4",
    )


def test_what_is_removed_had_applied_and_an_encounter_that_needs_it_is_named(client):
    draft = {"file": "mine.yaml", "text": NEW + "remove: [catalog.character.rowdy.brawn]\n"}
    report = client.ask("report", encounters=[CLOSING], fights=10, draft=draft, brief=True)
    assert report["applied"][0]["cells"][0].startswith("removed; it was read")
    draft["text"] = draft["text"].replace(".brawn", "")
    refusal = client.ask("report", encounters=[CLOSING], draft=draft)["error"]
    assert refusal == "With the change to Rowdy, “Closing time” can't be played."


def test_a_record_that_the_change_alters_is_told_from_what_it_was(client):
    text = "house_rule: M\nextends: dark-earth\nchange: {catalog.weapon.spear.damage: 4}"
    request = {"game": "dark-earth", "encounter": "dark-earth/duel", "formula": "ilse.weapon"}
    chart = client.ask("compare", **request, draft={"file": "mine.yaml", "text": text})
    assert [row["label"] for row in chart["rows"]] == [f"Spear (Damage bonus {n})" for n in (2, 4)]


def test_a_game_with_no_rule_for_death_has_nobody_lost_for_good(client):
    draft = changing("catalog.character.rowdy.brawn: 0")
    report = client.ask("report", encounters=[CLOSING], fights=150, draft=draft, brief=True)
    assert report["fates"].startswith("Ends out: ")


def test_the_report_finds_an_encounter_in_which_the_change_comes_up(client):
    Path("night.yaml").write_text(Path(CLOSING).read_text() + "scene: {dark: yes}\n")
    Path("broken.yaml").write_text(f"encounter: x\nrules: [{GAME}]\nsides: 3")
    request = {"encounters": ["night.yaml", "broken.yaml", CLOSING], "fights": 40}
    dark = changing("modifiers.to_hit.rows.darkness.value: -1")
    report = client.ask("report", **request, draft=dark)
    assert (report["encounter"], report["idle"]) == ("night.yaml", "")
    assert report["moved"][0]["cells"] == ["-2 → -1", "+1"]
    assert client.ask("report", **request, draft=HARDER, brief=True)["encounter"] == CLOSING
    together = client.ask("report", **request, draft=dark, together=True)
    assert "each of 2 encounters" in together["title"]


@pytest.mark.parametrize("ticked", [[], ["glass-jaws.yaml"]])
def test_before_is_without_a_rule_that_the_encounter_names(client, ticked):
    Path("saved.yaml").write_text(Path(CLOSING).read_text().replace(GAME, "glass-jaws.yaml"))
    request = SWING | {"encounter": "saved.yaml", "with": ticked, "against": "game"}
    assert "from 4.34 to 3.40" in client.ask("compare", **request)["sentence"]


def test_before_keeps_the_ticked_rules_that_the_draft_extends(client):
    draft = HARDER | {"text": HARDER["text"].replace(GAME, "glass-jaws.yaml")}
    request = SWING | {"draft": draft, "with": ["glass-jaws.yaml"]}
    assert "from 3.40 to" in client.ask("compare", **request, against="ticked")["sentence"]
    assert "from 4.34 to" in client.ask("compare", **request, against="game")["sentence"]


def test_a_moved_mean_opens_on_the_chance_of_each_result(client):
    draft = changing("procedures.take_blow.steps.harm: 1d2")
    report = client.ask("report", encounters=[CLOSING], fights=150, draft=draft, brief=True)
    [chart] = next(one for one in report["moved"] if one["label"] == "Take blow › Harm")["charts"]
    after = {row["label"]: row["chances"][1] for row in chart["rows"] if row["chances"][1]}
    assert after == pytest.approx({"1": 0.5, "2": 0.5}, abs=0.05)
    low, high = next(row for row in chart["rows"] if row["label"] == "1")["intervals"][1]
    assert 0.35 < low < 0.5 < high < 0.65  # as of 150 tosses


def test_examples_go_by_their_translated_names(client):
    texts = "translations: {fr: {texts: {examples.a_blow_on_the_head_dazes: un coup sonne}}}\n"
    Path(GAME).write_text(Path(GAME).read_text() + texts)
    draft = changing("procedures.take_blow.steps.harm: previous + 1")
    report = client.ask("report", encounters=[CLOSING], fights=5, draft=draft, lang="fr")
    assert report["examples"][0]["names"] == ["un coup sonne"]


@pytest.mark.parametrize(
    ("path", "bounds", "ways"),  # Ana needs 7 on 2d6 + her speed - 2
    [
        ("ana.speed", ["1", "3", "1"], [15, 21, 26]),
        ("actions.swing.steps.bonus", ["−1", "1", "1"], [21, 26, 30]),
        ("settings.modifier_limit", ["0", "0,5", "0,5"], [21, 21]),
    ],
)
def test_a_sweep_sets_a_number_or_adds_to_a_formula(client, path, bounds, ways):
    swept = client.ask("sweep", **SWING | {"of": "result.lands"}, path=path, bounds=bounds)
    assert swept["curves"][0]["points"] == pytest.approx([count / 36 for count in ways])


def test_a_sweep_goes_on_past_a_refused_value_and_refuses_a_bad_range(client):
    request = {"encounter": CLOSING, "path": "ana.brawn", "fights": 20}
    swept = client.ask("sweep", **request, bounds=["5", "7", "1"])
    assert [one["label"] for one in swept["values"]] == ["5", "6"]
    assert [value for value, _why in swept["refused"]] == ["7"]
    for bounds in (["1", "x", "1"], ["1", "3", "0"], ["1", "90", "1"], []):
        assert client.ask("sweep", 400, **request, bounds=bounds)["error"]


def test_a_sweep_knows_the_number_before_the_change(client):
    draft = changing("modifiers.to_hit.rows.darkness.value: -1")
    lists = client.ask("numbers", encounter=CLOSING, draft=draft)
    assert (lists["path"], lists["was"]) == ("modifiers.to_hit.rows.darkness", -2)


def test_a_sweep_picks_no_fairest_value_by_luck(client):
    request = {"encounter": CLOSING, "path": "modifiers.to_hit.rows.darkness", "fights": 20}
    swept = client.ask("sweep", **request, bounds=["-2", "-1", "1"])  # it is not dark
    assert swept["sentence"] == "None of these values clearly changes who wins."


def test_the_odds_of_one_who_is_multiplied_are_those_of_the_first(client):
    request = SWING | {"of": "result.lands", "path": "ana.count", "bounds": ["1", "2", "1"]}
    assert client.ask("sweep", **request)["curves"][0]["points"] == pytest.approx([26 / 36] * 2)


def test_a_range_of_a_table_is_named_in_french(client):
    request = {"game": "dark-earth", "encounter": "dark-earth/duel", "place": "Tables"}
    labels = [one["label"] for one in client.ask("numbers", **request, lang="fr")["numbers"]]
    assert {"jusqu'à -3", "-2 à -1"} <= {label.partition(",")[0] for label in labels}


def test_every_number_on_offer_can_be_varied(client):
    game = load(CLOSING)
    offered = {one.path: one for one in numbers(game)}
    assert (offered["rowdy.count"].now, offered["ana.padding.body"].now) == (3, 1)
    for path, number in offered.items():
        value = f"{number.formula} + 1" if number.now is None else "1"
        assert variants(game, [f"{path}={value}"])[0].game


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_long_work_shows_progress_and_stops_when_the_page_hangs_up(client):
    def is_working():
        return any(thread.name == "long work" for thread in threading.enumerate())

    server = uvicorn.Server(uvicorn.Config(client.app, port=0, log_level="critical", ws="none"))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        until(lambda: server.started)
        url = f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}/api/compare"
        url += f"?token={SECRET}"
        request = {"game": GAME, "encounter": "closing-time.yaml", "fights": 10**8}
        with httpx.stream("POST", url, json=request, trust_env=False, timeout=30) as response:
            lines = response.iter_lines()
            until(lambda: json.loads(next(lines))["progress"] > 0)
            assert is_working()
        until(lambda: not is_working())
    finally:
        server.should_exit = True
        thread.join()
