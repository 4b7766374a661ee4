"""A value of every type comes out of every door as it went in."""

import json
import shutil
from pathlib import Path

import pytest

import rulewright
from rulewright.authoring.survivors import survivors
from rulewright.tracker.session import Session
from support.command import run
from support.typed_values import SAMPLES, write_holding
from support.ways import json_at_the_table
from support.workbench import Client

# An input of any other type can only be picked from its options.
TYPED_IN = "number", "flag", "text", "dice", "condition", "spot", "character"
# A sheet offers these as a box to type in, and the others as lists to pick from.
IN_A_BOX = "number", "text", "dice"


def samples(where=lambda sample: True):
    cases = [pytest.param(sample, id=name) for name, sample in SAMPLES.items() if where(sample)]
    return pytest.mark.parametrize("sample", cases)


@pytest.fixture(autouse=True)
def _folder(sample, tmp_path_factory, monkeypatch):
    """One for each sample, so that its rules are checked once and then found in the cache."""
    folder = tmp_path_factory.getbasetemp() / f"holding-{id(sample)}"
    folder.mkdir(exist_ok=True)
    write_holding(sample, folder)
    monkeypatch.chdir(folder)


@pytest.fixture
def table(tmp_path):
    with Session.start("two.yaml", seed=1, save=tmp_path / "fight.json") as session:
        yield session


def same(found, sample, way=""):
    """Through text, which tells 0 from false."""
    assert json.dumps(found) == json.dumps(sample.json), way


@samples()
def test_json(sample):
    same(run("run", "two.yaml", "bo.held", json=True)["value"], sample)
    [outcome] = run("odds", "two.yaml", "bo.held", json=True)["outcomes"]
    same(outcome["value"], sample)


@samples()
def test_an_answer_on_the_command_line(sample):
    rules = rulewright.load("two.yaml")
    [shown] = rules.odds("bo.held").outcomes
    same(rules.run("wonder(ana)", of="ana.held", answers=[shown.label]).value, sample)


def entries(sample, table):
    """Each way to give Ana the value. Those of one way are made as they are needed."""

    def act(action, **inputs):
        return {"kind": "action", "action": action, "inputs": inputs}

    def answered():
        yield act("wonder")
        yield {"kind": "answer", "answer": table.prompt.answer.options[1].name}

    ways = {
        "answered": answered(),
        "picked": [act("pick", one=table.inputs("pick")[0].options[1].name)],
        "set": [{"kind": "set", "place": "ana.held", "value": sample.formula}],
    }
    if sample.type in TYPED_IN and sample.json is not None:
        ways["typed"] = [act("take", one=sample.json if sample.type == "text" else sample.formula)]
    return ways


@samples()
def test_an_entry_at_the_table_and_its_save(sample, table, tmp_path):
    for way, made in entries(sample, table).items():
        for entry in made:
            table.enter(entry)
        same(json_at_the_table(table, "ana.held"), sample, way)
        with Session.open(shutil.copy(table.path, tmp_path / f"{way}.json")) as reopened:
            same(json_at_the_table(reopened, "ana.held"), sample, f"{way}, then reopened")
        table.undo(table.can_undo)


@samples()
def test_the_odds_of_an_action_at_the_table(sample, table):
    [blank] = table.inputs("pick")
    [chances] = table.odds("pick", {"one": blank.options[1].name}, of="ana.held")
    assert chances.outcomes == table.odds_of("bo.held")[0].outcomes
    assert chances.outcomes != table.odds_of("ana.held")[0].outcomes


@samples()
def test_survivors(sample, table):
    table.enter({"kind": "run", "formula": "take(ana, bo.held)"})
    Path("next.yaml").write_text(survivors(table, Path()), encoding="utf-8")
    after = rulewright.load("next.yaml")
    for who in ("ana", "bo"):
        same(after.run(f"{who}.held").value, sample)


@pytest.fixture
def form():
    """Sends a request as the workbench's page would."""
    with Client() as client:
        yield lambda route, **request: client.ask(route, game="rules.yaml", **request)


@samples(lambda sample: sample.json != "")  # an empty box keeps the default
def test_the_form_for_an_encounter(sample, form):
    typed = sample.json if sample.type == "text" else sample.formula
    characters = [{"name": "ana", "fields": {"held": typed}}, {"name": "bo"}]
    form("encounter/save", form={"sides": [{"characters": characters}]}, file="new.yaml")
    same(rulewright.load("new.yaml").run("ana.held").value, sample)


@samples()
def test_the_form_for_odds(sample, form):
    def choices(**inputs):
        picks = {"actor": "ana", "action": "pick", "inputs": inputs, "figure": ""}
        return form("choices", encounter="two.yaml", picks=picks)

    [picker] = choices()["inputs"]
    call = choices(one=picker["options"][1]["value"])["formula"]
    same(rulewright.load("two.yaml").run(call, of="ana.held").value, sample)


@samples(lambda sample: sample.type in IN_A_BOX)
def test_what_a_sheet_shows_can_be_typed_back_into_it(sample, form):
    now = form("fight/start", encounter="two.yaml")
    at = {"save": now["save"], "version": now["version"]}
    controls = form("fight/sheet", name="bo", **at)
    [shown] = [control for control in controls if control["place"] == "bo.held"]
    now = form("fight/set", place="ana.held", value=shown["text"], do="typed", **at)
    form("fight/close", save=now["save"], version=now["version"])
    with Session.open(Path(now["save"])) as session:
        same(json_at_the_table(session, "ana.held"), sample)
