"""The forms for steps and actions, and the house rule that they write."""

import random

import pytest

from rulewright.base.language import speaking
from rulewright.model.steps import STEP_KINDS, all_steps
from rulewright.web.rules.forms.steps.kinds import kinds
from support.forms import Forms
from support.workbench import GAME, furnish

BLOW = "procedures.take_blow.steps"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(furnish(tmp_path))


def order(forms, procedure="take_blow"):
    return [step.name for step in forms.game.rules.procedure(f"procedures.{procedure}").steps]


def options(described, key):
    return [o["value"] for one in described["fields"] if one["key"] == key for o in one["options"]]


def test_steps_in_a_row_make_one_insertion():
    forms = Forms(GAME)
    asks = {"does": "ask", "ask": "Grit your teeth?", "who": "target", "default": "harm > 2"}
    forms.apply("after", f"{BLOW}.harm", label="grits", when="target.luck > 0", **asks)
    forms.apply(
        "before", f"{BLOW}.shrugged_off", does="give", give="dazed", to="target", when="grits"
    )
    less = {"does": "subtract", "subtract": "min(harm, 1d4)", "from": "harm", "when": "grits"}
    assert forms.apply("after", f"{BLOW}.grits", label="Less harm", **less) == (
        "insert:\n"
        f"  - after: {BLOW}.harm\n"
        "    steps:\n"
        "      - grits:\n"
        "          when: target.luck > 0\n"
        "          ask: Grit your teeth?\n"
        "          who: target\n"
        "          default: harm > 2\n"
        "      - less_harm:\n"
        "          label: Less harm\n"
        "          when: grits\n"
        "          subtract: min(harm, 1d4)\n"
        "          from: harm\n"
        "      - becomes_dazed: {label: Becomes dazed, when: grits, give: dazed, to: target}\n"
    )
    forms.apply("edit", f"{BLOW}.grits", label="endures", when="")
    assert "grits" not in forms.text
    assert "target.luck" not in forms.text


def test_every_kind_of_step_can_be_added_and_opens_as_it_was_written():
    filled = {
        "value": {"value": "1d6", "when": "force > 1", "otherwise": "0"},
        "do": {"do": "stand_up"},
        "say": {"say": "{target}: ouch"},
        "give": {"give": "dazed", "to": "target", "for": "2", "timer": "turn_end"},
        "clear": {"clear": "dazed", "from": "target"},
        "set": {"set": "scene.dark", "to": "yes"},
        "add": {"add": "{points: 1, spot: head}", "to": "target.bruises"},
        "subtract": {"subtract": "1", "from": "target.luck"},
        "tick": {"tick": "turn_end", "by": "2"},
        "ask": {"ask": "Well?"},
        "ask_number": {"ask": "How many?", "low": "0", "high": "max(1, force)"},
        "ask_one": {"ask": "Where?", "options": "[head, legs]"},
        "ask_several": {"ask": "Where?", "options": "location", "at_most": "2"},
        "act": {"act": "target", "at_most": "1"},
        "steps": {"secret": "yes"},
        "for_each": {"for_each": "characters where not c.out", "item": "c"},
        "repeat": {"repeat": "2"},
        "while": {"while": "force < 0"},
        "stop": {"stop": "procedure", "when": "force = 0"},
    }
    assert [*filled] == [*kinds()]
    assert set(STEP_KINDS) <= set(filled)
    for does, values in filled.items():
        forms = Forms(GAME)
        lines = forms.apply("before", f"{BLOW}.spot", does=does, label="New", **values)
        assert (values | {"does": does}).items() <= forms.open("edit", f"{BLOW}.new")[
            "values"
        ].items()
        assert forms.apply("edit", f"{BLOW}.new") == lines


def test_the_lists_hold_what_is_in_reach():
    forms = Forms(GAME)
    places = options(forms.open("after", f"{BLOW}.harm", {"does": "subtract"}), "from")
    assert {"harm", "target.luck", "target.bruises"} < set(places)
    assert not {"force", "target.stamina", "scene.dark", "daze"} & set(places)
    inner = "procedures.play_round.steps.turns.steps.choose"
    assert options(forms.open("before", inner, {"does": "give"}), "to") == ["fighter"]
    assert forms.problems("before", inner, does="do", do="take_blow")[0][0] == "with.force"
    lines = forms.apply("before", inner, does="do", do="take_blow", **{"with": {"force": "1"}})
    assert "do: take_blow(fighter, 1)" in lines


def test_a_new_name_hides_nothing():
    forms = Forms(GAME)
    for label in ("Head", "Force", "Dazed turns", "Roll initiative"):
        forms.apply("before", f"{BLOW}.spot", does="value", value="1", label=label)
    assert order(forms)[:4] == ["head_2", "force_2", "dazed_turns_2", "roll_initiative_2"]


def test_only_what_changes_in_a_step_of_the_game_is_written():
    forms = Forms(GAME)
    assert forms.apply("edit", f"{BLOW}.trip", when="") == f"remove:\n  - {BLOW}.trip.when\n"
    assert Forms(GAME).problems("edit", f"{BLOW}.harm", when="force > 1")[0][0] == "otherwise"
    assert Forms(GAME).apply("edit", f"{BLOW}.harm", when="force > 1", otherwise="0") == (
        f"change:\n  {BLOW}.harm.when: force > 1\n  {BLOW}.harm.otherwise: 0\n"
    )


def test_steps_go_inside_a_group_and_out_again():
    forms = Forms(GAME)
    forms.apply("after", f"{BLOW}.trip", does="steps", label="hard", when="force > 3")
    forms.apply("add", f"{BLOW}.hard.steps", does="say", say="Oof", label="oof")
    forms.apply("add", f"{BLOW}.hard.otherwise", does="say", say="Ha", label="ha")
    assert forms.apply("move", f"{BLOW}.hard.steps.oof", to=f"0 {BLOW}") == (
        "insert:\n"
        f"  - after: {BLOW}.trip\n"
        "    steps:\n"
        "      - hard:\n"
        "          when: force > 3\n"
        "          steps: []\n"
        "          otherwise:\n"
        "            - ha: {say: Ha}\n"
        f"  - before: {BLOW}.spot\n"
        "    steps:\n"
        "      - oof: {say: Oof}\n"
    )


def test_a_move_says_what_it_would_break_and_can_be_undone():
    forms = Forms(GAME)
    [(_field, message)] = forms.problems("move", f"{BLOW}.trip", to=f"0 {BLOW}")[:1]
    assert message == "It reads “spot”, which would no longer come before it."
    assert forms.apply("move", f"{BLOW}.trip", to=f"1 {BLOW}") == (
        f"insert:\n  - after: {BLOW}.spot\n    move: {BLOW}.trip\n"
    )
    assert forms.apply("move", f"{BLOW}.trip", to=f"6 {BLOW}") == "\n"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["says.yaml", "empty.yaml"])
def test_any_run_of_edits_leaves_the_steps_in_the_order_asked(tmp_path, game, seed):
    body = "procedures.p:\n    steps:\n" + "".join(f"      - {n}: 1  # {n}\n" for n in "abcd")
    (tmp_path / "says.yaml").write_text("ruleset: S\n" + body.replace(".", ":\n  ", 1))
    (tmp_path / "empty.yaml").write_text("ruleset: E\nsettings: {x: 1}\n")
    forms = Forms(game, "# Mine\n" + f"add:\n  {body}" * (game == "empty.yaml"))
    chance, wanted, steps = random.Random(seed), [*"abcd"], "procedures.p.steps"
    for number in range(14):
        what = chance.choice(["before", "after", "move", "move", "remove"]) if wanted else "add"
        name = chance.choice(wanted or [""])
        index, path = wanted.index(name) if name else 0, f"{steps}.{name}".rstrip(".")
        if what in ("move", "remove"):
            wanted.remove(name)
            to = chance.randint(0, len(wanted))
            wanted[to:to] = [name] * (what == "move")
            forms.apply(what, path, to=f"{to} {steps}")
        else:
            wanted.insert(index + (what == "after"), f"n{number}")
            forms.apply(what, path, does="value", value="1", label=f"n{number}")
        assert order(forms, "p") == wanted, forms.text
        assert "# Mine" in forms.text
        assert game == "says.yaml" or all(f"# {n}" in forms.text for n in {*wanted} & {*"abcd"})


def test_an_action_is_built_part_by_part():
    forms, path = Forms(GAME), "actions.second_wind"
    forms.apply("add", "actions", label="Second wind", preference="5")
    forms.apply(
        "add", f"{path}.steps", does="clear", clear="dazed", label="wake", **{"from": "actor"}
    )
    forms.apply("add", f"{path}.cost", field="moves", value="1")
    forms.apply("add", f"{path}.cost", field="luck", value="1", label="some luck")
    forms.apply("add", f"{path}.requires", label="a daze", value="actor is dazed")
    assert forms.apply("add", f"{path}.inputs", label="foe", options="enemies(actor)") == (
        "add:\n"
        "  actions.second_wind:\n"
        "    label: Second wind\n"
        "    inputs:\n"
        "      foe: {type: character, options: enemies(actor)}\n"
        "    requires:\n"
        "      a_daze: {label: a daze, value: actor is dazed}\n"
        "    cost:\n"
        "      moves: 1\n"
        "      luck: {label: some luck, value: 1}\n"
        "    preference: 5\n"
        "    steps:\n"
        "      - wake: {clear: dazed, from: actor}\n"
    )
    for part in ("inputs.foe", "requires.a_daze", "cost.luck", "steps.wake"):
        forms.apply("remove", f"{path}.{part}")
    action = forms.game.rules.rules[path]
    assert (len(action.inputs), action.requires, len(action.cost), action.steps) == (1, (), 1, ())
    assert forms.apply("remove", path) == "\n"


def test_a_copy_of_an_action_speaks_the_readers_language(tmp_path):
    with (tmp_path / GAME).open("a", encoding="utf-8") as game:
        game.write("translations:\n  fr:\n    texts:\n      actions.swing.steps.bonus: Prime\n")
        game.write("      actions.swing.steps.ducks: {ask: Esquiver ?}\n")
    with speaking("fr"):
        forms = Forms(GAME)
        lines = forms.apply("copy", "actions.swing", label="Coup bas")
        rules = forms.game.rules
    assert "ask: Esquiver ?" in lines
    assert rules.label("actions.coup_bas.steps.bonus") == "Prime"
    one, other = (rules.rules[f"actions.{name}"] for name in ("swing", "coup_bas"))
    assert [f.at.text for f in one.formulas()] == [f.at.text for f in other.formulas()]
    assert [s.name for s in all_steps(one.steps)] == [s.name for s in all_steps(other.steps)]


def test_steps_that_nothing_reads_name_themselves_and_a_group_says_what_goes_with_it():
    forms, step = Forms("srd5"), "procedures.weapon_attack.steps.natural"
    for _twice in range(2):
        lines = forms.apply("after", step, does="set", set="natural", to="1d20")
    assert "label: Changes Roll to hit," in lines
    assert "label: Changes Roll to hit 2," in lines
    forms = Forms("srd5", "add:\n  procedures.p: {steps: [{twice: {repeat: 2, steps: [a: 1]}}]}\n")
    verdict = forms.check("edit", "procedures.p.steps.twice", does="value", value="2")
    assert ("Removed with it", "All the steps inside it.") in verdict.outcome
