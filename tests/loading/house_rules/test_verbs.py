"""What each verb of a house rule does to the tree of a ruleset."""

import textwrap

import pytest

from rulewright.loading.paths import find, nearest_path, walk
from support import DATA
from support.trees import Loaded, plain

EXAMPLES = DATA / "examples"
BRAWL = EXAMPLES / "tavern-brawl.yaml"
BLOW = "procedures.take_blow.steps"


@pytest.fixture
def rule(write):
    def rule(text, name="mine", extends=BRAWL):
        head = f"house_rule: {name}\nextends: {extends}\n"
        return write(f"{name}.yaml", head + textwrap.dedent(text).lstrip("\n"))

    return rule


def names(steps):
    return [name for step in steps for name in step]


def test_the_four_verbs_apply_in_their_own_order_and_leave_the_base_alone():
    loaded = Loaded(EXAMPLES / "glass-jaws.yaml")
    assembly = loaded.assembly
    assert loaded.found == []
    assert [e.verb for e in assembly.edits] == [
        "remove",
        "add",
        "add",
        "insert",
        "change",
        "change",
    ]
    assert names(loaded.at(BLOW))[-2:] == ["daze", "sober_up"]
    assert loaded.at("settings.dazed_turns.value") == "2"
    assert loaded.at("settings.dazed_turns.label") == "Turns lost to a blow on the head"
    assert plain(assembly.base) == Loaded(BRAWL).rules
    assert "examples" not in loaded.rules
    source = find(assembly.rules, "settings.dazed_turns.value").span.source
    assert (source.layer, source.house_rule) == (1, "Glass jaws")


def test_each_edit_knows_the_rules_as_it_left_them():
    edits = Loaded(EXAMPLES / "glass-jaws.yaml").assembly.edits
    has_drinks = [find(edit.result, "sheets.character.drinks") is not None for edit in edits]
    assert has_drinks == [False, True, True, True, True, True]


@pytest.mark.parametrize(
    ("path", "new", "where", "result"),
    [
        ("settings.modifier_limit", "previous + 1", "", "(3) + 1"),
        ("Settings.Modifier Limit.value", "4", "", "4"),
        ("settings.modifier_limit", "{value: previous * 2}", "", {"value": "(3) * 2"}),
        ("settings.modifier_limit.label", "Cap", "settings.modifier_limit.value", "3"),
        ("settings.dazed_turns.label", "The previous one", "", "The previous one"),
        ("sheets.character.brawn", "previous + 1", ".default", "(2) + 1"),
        ("sheets.character.initiative", "5", "", {"type": "number", "default": "5"}),
        ("sheets.character.out", "previous or no", "", {"value": "(stamina <= 0) or no"}),
        ("tables.hit_location.rows.03 - 05", "head", "tables.hit_location.rows.3-5", "head"),
        ("modifiers.to_hit.rows.darkness", "-3", ".when", "scene.dark"),
        ("modifiers.to_hit.rows.quicker.when", "previous and no", "", "previous and no"),
        ("catalog.weapon.fists.tags", "[heavy]", "", ["heavy"]),
        ("catalog.weapon.stool", "{damage: previous + 1}", "", {"damage": "(1d6 + 1) + 1"}),
        ("conditions.dazed.on_end", "wake", "conditions.dazed.label", "Dazed"),
        ("timers.turn_end.label", "End", "timers", {"turn_end": {"label": "End"}}),
        ("actions.swing.steps.blow", "take_blow(target, 1)", ".do", "take_blow(target, 1)"),
        (
            "actions.swing.steps.blow",
            "max(1, 2)",
            "",
            {"when": "lands and not ducks", "value": "max(1, 2)"},
        ),
        ("actions.swing.steps.blow", "take_blwo(target, 1)", ".do", "take_blwo(target, 1)"),
        ("actions.swing.steps.lands", "{value: not previous}", ".value", "not (2d6 + bonus >= 7)"),
        ("actions.swing.cost.moves", "previous - 1", "", "(2) - 1"),
        ("fight.until", "round_number > 3", "", "round_number > 3"),
        ("procedures.play_round.steps.turns.steps.refresh.to", "3", "", "3"),
    ],
)
def test_change(rule, path, new, where, result):
    loaded = Loaded(rule(f"change:\n  {path}: {new}\n"))
    assert loaded.found == []
    assert loaded.at(path + where if where[:1] in "." else where) == result


def test_a_bare_call_that_gains_a_key_is_still_a_call(rule):
    text = """
        insert:
          - before: actions.swing.steps.bonus
            steps: [{again: roll_initiative()}]
        change:
          actions.swing.steps.again.when: no
        """
    assert Loaded(rule(text)).at("actions.swing.steps.again") == {
        "do": "roll_initiative()",
        "when": "no",
    }


def test_previous_in_a_plain_text_is_only_a_word(write, rule):
    table = "{inputs: {n: number}, columns: {effect: text}, rows: {1: {effect: Ouch}}}"
    write("game.yaml", f"ruleset: G\ntables:\n  wound: {table}\n")
    path = "tables.wound.rows.1.effect"
    loaded = Loaded(rule(f"change:\n  {path}: The previous wound opens\n", extends="game.yaml"))
    assert loaded.at(path) == "The previous wound opens"


@pytest.mark.parametrize(
    ("text", "path", "result"),
    [
        (
            "add: {words.quality: [sharp, Two-Handed]}",
            "words.quality",
            ["heavy", "sharp", "Two-Handed"],
        ),
        ("add: {words.quality: sharp}", "words.quality", ["heavy", "sharp"]),
        (
            "add: {words.quality.sharp: {label: S}}",
            "words.quality",
            {"heavy": "", "sharp": {"label": "S"}},
        ),
        ("add: {conditions: [drunk]}", "conditions.drunk", ""),
        ("add: {words.mood: [calm]}", "words.mood", ["calm"]),
        ("add: {actions.swing.tags: [attack]}", "actions.swing.tags", ["attack"]),
        ("add: {catalog.weapon.stool.tags: [big]}", "catalog.weapon.stool.tags", ["heavy", "big"]),
        ("add: {catalog.bruise.big: {points: 3}}", "catalog.bruise", {"big": {"points": "3"}}),
        ("add: {actions.stand_up.inputs.fast: flag}", "actions.stand_up.inputs", {"fast": "flag"}),
        ("add: {actions.*.requires.awake: yes}", "actions.stand_up.requires.awake", "yes"),
        ("add: {actions.stand_up.steps.last: 1}", "actions.stand_up.steps.last", "1"),
        ("remove: words.location.body", "words.location", ["head", "legs"]),
        ("remove: [catalog.weapon.stool.tags.heavy]", "catalog.weapon.stool.tags", []),
        ("remove: [actions.*.requires]", "actions.swing.requires", None),
    ],
)
def test_add_and_remove(rule, text, path, result):
    loaded = Loaded(rule(text))
    assert loaded.found == []
    assert loaded.at(path) == result


def test_adding_to_a_section_that_the_game_lacks(write, rule):
    write("game.yaml", "ruleset: Empty\n")
    loaded = Loaded(rule("add: {settings.a: 1, sheets.scene.dark: flag}", extends="game.yaml"))
    assert loaded.rules == {"settings": {"a": "1"}, "sheets": {"scene": {"dark": "flag"}}}


def test_a_star_stands_only_for_entries_that_state_the_rest(rule):
    loaded = Loaded(rule("change:\n  catalog.weapon.*.tags: []\n  sheets.*.*.max: previous + 1\n"))
    assert [edit.path for edit in loaded.assembly.edits] == [
        "catalog.weapon.stool.tags",
        "sheets.character.brawn.max",
        "sheets.character.speed.max",
    ]


def test_steps_are_inserted_and_moved_in_order(rule):
    text = f"""
        insert:
          - after: {BLOW}.spot
            steps: [{{a: 1}}, {{b: 2}}]
          - before: {BLOW}.spot
            steps:
              - c:
                  when: yes
                  steps: [{{d: 1}}]
                  otherwise: [{{e: 1}}]
          - after: {BLOW}.c.otherwise.e
            move: {BLOW}.guts
        change:
          {BLOW}.c.otherwise.e: previous + 1
        """
    loaded = Loaded(rule(text))
    assert names(loaded.at(BLOW))[:5] == ["c", "spot", "a", "b", "harm"]
    assert loaded.at(f"{BLOW}.c.otherwise") == [
        {"e": "(1) + 1"},
        {"guts": "roll(target.brawn, guts_die)"},
    ]


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("change: {procedures.take_blow.harm: 1}", "unknown-path", f"{BLOW}.harm?"),
        ("change: {procedures.swing.steps.lands: 1}", "unknown-path", "actions.swing.steps.lands?"),
        ("change: {setings.dazed_turn: 1}", "unknown-path", "settings.dazed_turns?"),
        ("change: {actions.take_blow.labl: X}", "unknown-path", "procedures.take_blow.label?"),
        ("change: {dazed_turns: 1}", "unknown-path", "settings.dazed_turns?"),
        ("change: {actions.*.cost.move: 1}", "unknown-path", "actions.*.cost.moves?"),
        ("change: {actions.swing.steps.pay.wehn: 1}", "unknown-path", "pay.when?"),
        ("change: {catalog.weapon.fists.damag: 1}", "unknown-path", "fists.damage?"),
        ("change: {tables.hit_location.rows.4: head}", "unknown-path", "3-5"),
        ("add: {modifiers.to_hti.rows.x: 1}", "unknown-path", "modifiers.to_hit.rows.x?"),
        ("add: {modifiers.to_hit.row.x: 1}", "unknown-path", "modifiers.to_hit.rows.x?"),
        ("add: {modifiers.to_hit.drunk: 1}", "unknown-path", "modifiers.to_hit.rows.drunk?"),
        ("add: {words.quality: [Heavy]}", "already-there", "words.quality.heavy"),
        ("add: {settings: {luck: 1}}", "already-there", "settings.luck"),
        ("add: {settings.luck: {valeu: 1}}", "unknown-key", "value?"),
        ("remove: [dice.guts_die.sides]", "missing-key", "sides"),
        ("change: {modifiers.to_hit: previous + 1}", "no-value", "to_hit.total"),
        (f"change: {{{BLOW}.daze: 1}}", "no-value", f"{BLOW}.daze."),
        ("insert: [{after: settings.dazed_turns, steps: []}]", "bad-insertion", "not a step"),
        (f"insert: [{{after: {BLOW}.harm, move: {BLOW}.harm}}]", "bad-insertion", "itself"),
        ("settings: {dazed_turns: 2}", "unknown-key", "change:"),
    ],
)
def test_a_mistake_is_told_on_the_house_rules_line(rule, text, code, says):
    [problem] = Loaded(rule(text)).problems
    assert (problem.file, problem.line, problem.code) == ("mine.yaml", 3, code)
    assert says in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("first", "second", "extends", "clashes"),
    [
        ("settings.dazed_turns: 2", "settings.dazed_turns: 3", BRAWL, True),
        ("settings.modifier_limit: 2", "settings.modifier_limit.value: 3", BRAWL, True),
        ("settings.dazed_turns: 2", "settings.dazed_turns: {value: 3}", BRAWL, True),
        ("actions.*.cost.moves: 1", "actions.swing.cost.moves: 3", BRAWL, True),
        ("settings.dazed_turns: 2", "settings.dazed_turns: Previous + 1", BRAWL, False),
        ("settings.dazed_turns: 2", "settings.dazed_turns: 3", "first.yaml", False),
        ("settings.dazed_turns: 2", "settings.dazed_turns.label: Out", BRAWL, False),
    ],
)
def test_clashes(rule, first, second, extends, clashes):
    files = rule(f"change:\n  {first}", "first"), rule(f"change:\n  {second}", "second", extends)
    found = [(p.file, p.code, p.severity) for p in Loaded(BRAWL, *files).problems]
    assert found == [("second.yaml", "clash", "warning")] * clashes


def test_several_extended_files_apply_in_order_and_once_each(rule):
    text = "change: {settings.modifier_limit: previous %s}"
    rule(text % "+ 1", "base")
    rule(text % "* 2", "left", "base.yaml")
    rule(text % "- 5", "right", "base.yaml")
    loaded = Loaded(rule(text % "+ 9", "top", "[right.yaml, left.yaml]"))
    assert loaded.at("settings.modifier_limit") == "((((3) + 1) - 5) * 2) + 9"


@pytest.mark.parametrize(
    ("extends", "code"),
    [
        ("[]", "missing-key"),
        ("[base.yaml, gone.yaml]", "missing-file"),
        ("[base.yaml, top.yaml]", "extends-cycle"),
        ("[base.yaml, srd5]", "other-game"),
    ],
)
def test_a_wrong_list_of_extended_files(rule, extends, code):
    rule("", "base")
    assert [problem.code for problem in Loaded(rule("", "top", extends)).problems] == [code]


def test_each_file_applies_once_and_only_named_ones_bring_examples(rule):
    text = "change: {settings.modifier_limit: previous + %d}\nexamples: {same: {expect: [%s]}}"
    first, second = rule(text % (1, "a"), "first"), rule(text % (2, "b"), "second", "first.yaml")
    loaded = Loaded(second, second)
    assert loaded.at("settings.modifier_limit") == "((3) + 1) + 2"
    assert loaded.at("examples") == {"same": {"expect": ["b"]}}
    both = Loaded(BRAWL, second, f"./{first}")
    assert both.at("settings.modifier_limit") == "((3) + 1) + 2"
    assert len(both.at("examples")) == 2


def test_every_path_that_walk_gives_is_found():
    rules = Loaded(BRAWL).assembly.rules
    paths = dict(walk(rules))
    assert {f"{BLOW}.daze.for", "words.location.head", "tables.hit_location.rows.3-5"} < set(paths)
    assert all(plain(find(rules, path)) == plain(node) for path, node in paths.items())
    assert find(rules, "settings.nothing") is None
    assert nearest_path(rules, "zzz.qqq") is None
