"""Every type of value goes through every form."""

from pathlib import Path

import pytest

from rulewright.tracker.session import Session
from support.workbench import client_in

# A field's type, a value as the setup form takes it, and that value as it is shown.
FIELDS = {
    "share": ("number", "1/3", "1/3"),
    "half": ("number", "1,5", "1.5"),
    "brave": ("flag", "yes", "yes"),
    "motto": ("text", """[a], "b" l'été #1""", """[a], "b" l'été #1"""),
    "bracketed": ("text", "[a, b]", "[a, b]"),
    "harm": ("dice", "2d6 + 1", "2d6 + 1"),
    "fear": ("condition", "dazed", "dazed"),
    "aim": ("spot", "low", "low"),
    "held": ("tool", "rope", "rope"),
    "friend": ("character", "none", "none"),
    "shares": ("list of number", "[1/3, 2]", "1/3, 2"),
    "votes": ("list of flag", "[yes, no, yes]", "yes, no, yes"),
    "sayings": ("list of text", '["a, b", "c"]', "a, b, c"),
    "harms": ("list of dice", "[1d4, 2d6 + 1]", "1d4, 2d6 + 1"),
    "fears": ("list of condition", "[dazed]", "dazed"),
    "aims": ("list of spot", "[high, low]", "high, low"),
    "bag": ("list of tool", "[rope, rope]", "rope, rope"),
    "armour": ("number by spot", "{high: 1/3, low: 2}", "high 1/3, low 2"),
    "bare": ("flag by spot", "{high: yes}", "high yes, low no"),
    "marks": ("text by spot", '{high: "a, b", low: c}', "high a, b, low c"),
    "blows": ("dice by spot", "1d4", "high 1d4, low 1d4"),
}
TYPES = "".join(f"    {name}: {type}\n" for name, (type, _typed, _shown) in FIELDS.items())
ACTIONS = "".join(
    f"  use_{name}:\n    inputs:\n      given: {{type: {type}, default: actor.{name}}}\n"
    f"      after: {{type: number, between: [1, 2]}}\n    steps: [same: given = actor.{name}]\n"
    for name, (type, _typed, _shown) in FIELDS.items()
)
GAME = f"""\
ruleset: Types
words: {{spot: [high, low]}}
conditions: {{dazed: }}
sheets:
  tool: {{points: number}}
  door: {{points: number by spot}}
  character:
    out: flag
{TYPES}catalog: {{tool: {{rope: {{points: 1}}}}}}
actions:
{ACTIONS}procedures: {{wait: {{steps: [going: {{ask: Go on}}]}}}}
fight: {{round: wait}}
"""
ANA = {"name": "Ana", "fields": {name: typed for name, (_type, typed, _shown) in FIELDS.items()}}
FORM = {"sides": [{"characters": [ANA]}, {"characters": [{"name": "Bo"}]}]}
SHOWN = {name: shown for name, (_type, _typed, shown) in FIELDS.items()}


@pytest.fixture
def ask(tmp_path, monkeypatch):
    with client_in(tmp_path, monkeypatch) as client:
        Path("types.yaml").write_text(GAME, encoding="utf-8")
        yield lambda route, **request: client.ask(route, game="types.yaml", **request)


def test_the_setup_form(ask):
    assert ask("encounter/check", form=FORM) == []
    ask("encounter/save", form=FORM, file="row.yaml")
    ana = {"form": {"base": "row.yaml"}, "entrant": {"key": "ana"}}
    values = ask("encounter/sheet", **ana)["values"]
    assert ask("encounter/sheet", values=values, **ana)["changes"] == {}
    bo = {"key": "bo"}
    bo["fields"] = ask("encounter/sheet", form=ana["form"], entrant=bo, values=values)["changes"]
    form = {"base": "row.yaml", "sides": [{"key": "Side B", "characters": [bo]}]}
    with Session.open(Path(ask("fight/start", form=form)["save"]).rename("moved.json")) as fight:
        assert {name: fight.value(f"bo.{name}") for name in FIELDS} == SHOWN


def test_the_odds_form(ask):
    ask("encounter/save", form=FORM, file="row.yaml")
    for name in FIELDS:
        lists = ask("choices", encounter="row.yaml", picks={"action": f"use_{name}"})
        chart = ask("compare", encounter="row.yaml", formula=lists["formula"], of="result.same")
        chances = {row["label"]: row["chances"] for row in chart["rows"]}
        assert chances["yes"] == [1], lists["formula"]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_sheet_is_copied_to_another_as_the_page_would(ask, lang):
    now = ask("fight/start", form=FORM)
    save = {"save": now["save"], "lang": lang}

    def sheet(name):
        return ask("fight/sheet", name=name, **save)[: len(FIELDS) + 1]

    def change(asked):
        nonlocal now
        now = ask("fight/set", version=now["version"], **asked, **save)

    def copy(control):
        place, text = control["place"].replace("ana.", "bo."), control["text"]
        choices = {one["name"]: one["change"] | {"place": place} for one in control["choices"]}
        if control["kind"] in ("typed", "flag"):
            change({"place": place, "value": text, "do": control["kind"].replace("flag", "set")})
        elif control["kind"] == "choice":
            change(choices[text])
        for part in control["parts"]:
            if control["kind"] == "list":
                named = (one["name"] for one in control["choices"] if one["label"] == part["label"])
                change(choices[next(named, "new")])
            copy(part)

    def texts(controls):
        return [(one["label"], one["text"], texts(one["parts"])) for one in controls]

    change({"place": "ana.bag[2].points", "value": "7", "do": "typed"})
    for control in sheet("ana"):
        copy(control)
    assert texts(sheet("bo")) == texts(sheet("ana"))
    lists = [control for control in sheet("bo") if control["kind"] == "list"]
    for control in lists:
        change(control["parts"][0]["removal"])
    assert [[p["text"] for p in one["parts"]] for one in sheet("bo") if one["kind"] == "list"] == [
        [part["text"] for part in one["parts"][1:]] for one in lists
    ]


def test_a_sheet_is_not_taken_for_another_with_the_same_fields(ask):
    Path("gate.yaml").write_text(
        "encounter: Gate\nrules: [types.yaml]\nsides: {one: {ana: {}}, two: {bo: {}}}\n"
        "things: {door: {gate: {points: 2}}, tool: {saw: {points: 3}}}\n"
    )
    save = ask("fight/start", encounter="gate.yaml")["save"]
    found = {
        part["place"]: part["text"]
        for name in ("gate", "saw")
        for control in ask("fight/sheet", name=name, save=save)
        for part in control["parts"] or [control]
    }
    assert found == {"gate.points[high]": "2", "gate.points[low]": "2", "saw.points": "3"}
