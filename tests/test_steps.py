from dataclasses import replace
from pathlib import Path

import pytest

from rulewright import load
from rulewright.engine import loading
from rulewright.engine.fight import fight
from rulewright.engine.suppliers import Scripted, Seeded

DATA = Path(__file__).parent / "data"
STEPS = str(DATA / "steps.yaml")


def test_every_kind_of_step_does_what_the_format_says(rulewright):
    result = rulewright("test", STEPS, "--format", "json").json
    assert (result["passed"], result["problems"]) == (13, [])
    assert result["unreached"] == ["procedures.branch.steps.never"]


@pytest.mark.parametrize("name", [STEPS, "dark-heresy", "dark-earth", "srd5"])
def test_examples_hold_without_tracing_too(name):
    game = loading.load(name)
    machine = game.machine(Scripted())
    empty = machine.snapshot()
    for example in (example for example in game.rules.examples if not example.fails):
        answers = example.answers and [answer.text for answer in example.answers]
        machine.restore(empty)
        machine.supplier = Scripted([die.text for die in example.dice], answers)
        machine.set_up(example.setup)
        result = machine.run(replace(example.query, after=()))
        assert all(machine.compiled(holds)(result) for holds in example.query.after), example.path


def test_a_seed_gives_one_fight_whether_traced_or_not():
    game = loading.load(str(DATA / "examples" / "closing-time.yaml"))
    outcomes = [[fight(game.machine(Seeded(n), traced)) for n in range(30)] for traced in (0, 1)]
    assert outcomes[0] == outcomes[1]
    assert len(set(outcomes[0])) > 5


@pytest.mark.parametrize(
    ("sides", "until", "winner", "rounds"),
    [
        ("{a: {ana: {}}, b: {bo: {life: 4}}}", "", "a", 1),
        ("{a: {ana: {}}, b: {bo: {}}}", "", None, 1000),
        ("{a: {ana: {life: 0}}, b: {bo: {life: 0}}}", "", None, 0),
        ("{a: {ana: {}}, b: {bo: {}}}", "round_number >= 3", None, 3),
    ],
)
def test_how_a_fight_ends(write, sides, until, winner, rounds):
    write("end.yaml", f"house_rule: End\nextends: {STEPS}\nchange:\n  fight.until: {until}\n")
    rules = "end.yaml" if until else STEPS
    fought = load(write("e.yaml", f"encounter: E\nrules:\n  - {rules}\nsides: {sides}\n")).fight()
    assert (fought.winner, fought.rounds) == (winner, rounds)


def test_the_working_marks_what_a_house_rule_set():
    examples = DATA / "examples"
    rules = load(examples / "closing-time.yaml", [examples / "glass-jaws.yaml"])
    run = rules.run("swing(ana, rowdy_1)", of="rowdy_1.stamina", dice=[3, 3, 2, 6, 5, 1])
    marked = [line.split()[0] for line in run.working.splitlines() if "Glass jaws" in line]
    assert run.value == 10 - 2 * (2 + 1 + 4 - 1)
    assert marked[:2] == ["harm", "dazed_turns"]
