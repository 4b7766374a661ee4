"""A roll stays a roll, and an input's default may roll."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from rulewright import RulesError, load
from rulewright.tracker.entries import Action, Dice
from rulewright.tracker.session import Session
from support.workbench import Client

RULES = """
ruleset: Faces
dice:
  pool: {sides: 4, tallies: {hits: [0, 0, 1, 2]}}
  risky: {sides: 4, tallies: {hits: [0, 0, 1, 1], ones: [1, 0, 0, 0]}}
sheets:
  character:
    life: {type: number, default: 30}
    moves: {type: number, default: 1}
    out: {value: life <= 0}
formulas:
  halved: {inputs: {n: number}, value: floor(n / 2)}
  tops: {inputs: {n: number}, value: n.maxed}
  half_again: {inputs: {n: number}, value: n + floor(n / 2)}
  best: {inputs: {all: list of number}, value: max(all)}
  digits:
    inputs: {n: {type: number, default: 1d4}, m: {type: number, default: n + 1}}
    value: 10 * m + n
tables:
  wound:
    inputs: {n: number}
    columns: {harm: number}
    rows: {up to 2: {harm: n}, 3+: {harm: 1d4 + 10}}
procedures:
  blow:
    inputs: {n: number}
    steps:
      - raised: n + 1
      - more: {add: 1d4, to: raised}
      - again: {value: 0}
      - anew: {set: again, to: 2 * n}
  bag:
    steps:
      - dice: []
      - twice: {repeat: 2, steps: [{one: 1d4 + 1}, {put: {add: one, to: dice}}]}
      - drop: {subtract: min(dice), from: dice}
  each_round:
    steps:
      - go: {for_each: c in characters, steps: [{up: {set: c.moves, to: 1}}, {turn: {act: c}}]}
actions:
  hit:
    inputs:
      target: {type: character, options: c for c in characters where c != actor}
      force: {type: number, default: 1d4}
    cost: {moves: 1}
    preference: 1
    steps:
      - harm: {subtract: 11 * force + force.maxed, from: target.life}
fight: {round: each_round}
"""
HITS = {1: 0, 2: 0, 3: 1, 4: 2}
DUEL = "encounter: Duel\nrules: [faces.yaml]\nsides: {a: {ana: {}}, b: {bo: {}}}\n"


@pytest.fixture
def game(write):
    write("faces.yaml", RULES)
    return load(write("duel.yaml", DUEL))


# Each is rolled with two d4, a then b: its total, and the faces that it keeps.
ROLLS = {
    "1d4 + 1d4 + 1": lambda a, b: (a + b + 1, [a, b]),
    "abs(-1d4 * 2 + 1d4)": lambda a, b: (abs(b - 2 * a), [a, b]),
    "ceil(1d4 / 1d4)": lambda a, b: (-(-a // b), [a, b]),
    "max(1d4 + 1, 1d4)": lambda a, b: (a + 1, [a]) if a + 1 >= b else (b, [b]),
    "max(3, 1d4, 1d4)": lambda a, b: (max(3, a, b), [max(a, b)]),
    "min([1d4, 2, 1d4])": lambda a, b: (min(2, a, b), [min(a, b)]),
    "clamp(2d4, 3, 6)": lambda a, b: (max(3, min(a + b, 6)), [a, b]),
    "sum(1d4 - 1 for n in [1, 2])": lambda a, b: (a + b - 2, [a, b]),
    "sum(d.maxed + d for d in [1d4, 1d4])": lambda a, b: (a + b + (a, b).count(4), [a, b]),
    "[1d4, 1d4][2]": lambda a, b: (b, [b]),
    "if 1d4 > 2 then 1d4 + 1 else 1d4": lambda a, b: (b + (a > 2), [b]),
    "half_again(halved(2d4))": lambda a, b: ((a + b) // 2 * 3 // 2, [a, b]),
    "best([1d4, 1d4])": lambda a, b: (max(a, b), [max(a, b)]),
    "roll(2, risky).hits + 1": lambda a, b: ((a > 2) + (b > 2) + 1, [a, b]),
}


def told(total, faces):
    return [total, faces.count(4), *sorted(faces, reverse=True)]


@pytest.mark.parametrize("formula", ROLLS)
def test_faces_go_with_the_roll(game, formula):
    of = "[result + 0, result.maxed] + result.faces"
    pairs = list(product(range(1, 5), repeat=2))
    for dice in ((4, 3), (1, 2)):
        assert game.run(formula, of=of, dice=dice).value == told(*ROLLS[formula](*dice))
    for read, part in ((of, tuple), ("result.maxed", lambda all: all[1])):
        expected = Counter(part(told(*ROLLS[formula](*dice))) for dice in pairs)
        odds = game.odds(formula, of=read)
        found = {tuple(o.value) if read is of else o.value: o.p * 16 for o in odds.outcomes}
        assert (odds.method, found) == ("exact", pytest.approx(expected))


@pytest.mark.parametrize(
    ("call", "of", "dice", "value"),
    [
        ("blow(1d4)", "[result.raised + 0] + result.raised.faces", [3, 2], [6, 3]),
        ("blow(1d4)", "result.again.faces", [3, 2], [3]),
        ("blow(3)", "result.raised.faces", [2], []),
        ("bag", "result.dice.faces", [1, 4], [[4]]),
        ("bag", "result.twice.one.maxed", [1, 4], [0, 1]),
        ("wound(1d4)", "result.harm.faces", [2], [2]),
        ("wound(1d4).harm.faces", None, [3, 1], [1]),
        ("tops(halved(2d4))", None, [4, 4], 2),
        ("[digits, digits(), digits(1)]", None, [2, 4], [32, 54, 21]),
    ],
)
def test_through_steps_inputs_and_tables(game, call, of, dice, value):
    assert game.run(call, of=of, dice=dice).value == value


@pytest.mark.parametrize(
    ("formula", "hits", "faces"),
    [
        ("roll(2, pool) + 1", lambda a, b: HITS[a] + HITS[b] + 1, [4, 3]),
        ("floor(-roll(2, pool) / 2)", lambda a, b: -(HITS[a] + HITS[b]) // 2, [4, 3]),
        ("max(roll(1, pool), roll(1, pool))", lambda a, b: max(HITS[a], HITS[b]), [4]),
        ("min(roll(1, pool) for n in [1, 2])", lambda a, b: min(HITS[a], HITS[b]), [3]),
        ("if yes then roll(2, pool) else 0", lambda a, b: HITS[a] + HITS[b], [4, 3]),
        ("roll(1, risky) + roll(1, risky)", lambda a, b: (a > 2) + (b > 2), [4, 3]),
    ],
)
def test_a_roll_of_a_games_own_dice_stays_one(game, formula, hits, faces):
    found = game.run(formula, of="[result.hits] + result.faces", dice=[3, 4]).value
    assert found == [hits(3, 4), *faces]
    odds = {o.value: o.p * 16 for o in game.odds(formula, of="result.hits").outcomes}
    assert odds == pytest.approx(Counter(hits(*dice) for dice in product(HITS, repeat=2)))
    assert game.odds(formula, of="count(result.faces)").mean == len(faces)


def test_faces_that_nothing_reads_are_not_kept(write):
    from rulewright.game.load import load

    kept = load(write("faces.yaml", RULES)).rules.flows.kept
    assert {path for path, _name in kept} == {"formulas.tops.inputs.n", "actions.hit.inputs.force"}


def test_the_total_stays_exact_where_another_rule_reads_the_faces(write):
    game = load(write("faces.yaml", RULES.replace("value: n.maxed", "value: halved(n).faces")))
    odds = game.odds("halved(30d10)")
    assert (odds.method, odds.mean) == ("exact", pytest.approx(82.25))


def test_a_default_is_rolled_once_a_call_in_odds_and_simulations(game):
    assert {o.value: o.p for o in game.odds("digits").outcomes} == dict.fromkeys(
        (21, 32, 43, 54), Fraction(1, 4)
    )
    left = game.simulate(fights=40, of="min(ana.life, bo.life)").of.outcomes
    blows = {a + b + c for a, b, c in product((0, 11, 22, 33, 45), repeat=3)}
    assert len(left) > 2 and {30 - outcome.value for outcome in left} <= blows


def test_at_the_table_a_default_is_rolled_when_the_action_is_taken(game):
    with Session.start("duel.yaml", typed=["all"]) as session:
        assert [blank.default for blank in session.inputs("hit")] == [None, "1d4"]
        (left,) = session.odds("hit", {"target": "bo"}, of="bo.life")
        assert left.mean == 30 - (11 + 22 + 33 + 45) / 4
        assert session.value("tops(halved(8))") == "0"
        session.play(Action("hit", {"target": "bo"}))
        assert session.prompt.kind == "dice"
        session.play(Dice([2]))
        session.play(Action("hit", {"target": "ana", "force": "1"}))
        assert (session.value("bo.life"), session.value("ana.life")) == ("8", "19")


@pytest.mark.parametrize(("inputs", "lives"), [({}, 4), ({"force": "2"}, 1)])
def test_the_workbench_leaves_a_default_to_the_dice(game, inputs, lives):
    with Client() as client:
        ask = partial(client.ask, game="faces.yaml", encounter="duel.yaml")
        lists = ask("choices", picks={"action": "hit", "inputs": inputs})
        assert lists["inputs"][1]["empty"] == "Rolled"
        assert len(ask("compare", formula=lists["formula"], of="bo.life")["rows"]) == lives


@pytest.mark.parametrize(
    ("old", "new"),
    [("cost: {moves: 1}", "cost: {moves: force}"), ("life <= 0", "life <= digits")],
)
def test_a_default_cannot_be_rolled_where_dice_are_refused(write, old, new):
    load(write("given.yaml", RULES.replace("life <= 0", "life <= digits(1, 2)")))
    with pytest.raises(RulesError) as raised:
        load(write("faces.yaml", RULES.replace(old, new)))
    assert [problem.code for problem in raised.value.problems] == ["dice-not-allowed"]
