"""The forms for data: what they offer, and the house rule that they write."""

import base64
import io
from random import Random

import pytest
from openpyxl import Workbook

from rulewright.base.language import speaking
from rulewright.loading.paths import walk
from rulewright.web.rules.forms.spreadsheets import export
from rulewright.web.selection import Selection
from support.forms import Forms
from support.workbench import GAME, furnish

MAUL = "add:\n  catalog.weapon.maul: {label: Maul, damage: 2d6}\n"
PRINTED = """\
ruleset: Printed
words: {harm: {impact: {also: I}, energy: {also: E}}}
sheets:
  gun:
    damage: {type: dice, notations: {with_harm: "{damage} {harm}"}}
    harm: harm
    range: {type: number, min: 0, label: Reach}
tables:
  falls:
    inputs: {ground: harm, metres: number}
    columns: {harm: number, effect: text}
    rows:
      impact: {up to 3: {effect: Winded}, 4+: {harm: 2, effect: A broken leg}}
      energy: {1+: {harm: 1}}
translations:
  fr: {texts: {tables.falls.rows.impact.4+.effect: Une jambe cassée}}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(furnish(tmp_path))
    (tmp_path / "printed.yaml").write_text(PRINTED, encoding="utf-8")


def fields(described):
    return {one.get("key"): one for one in described["fields"]}


def test_a_record_has_a_control_for_each_type_and_shows_what_it_inherits():
    found = fields(Forms(GAME).open("copy", "catalog.character.rowdy"))
    kinds = {key: found[key]["kind"] for key in ("brawn", "weapon", "padding", "bruises")}
    assert kinds == {"brawn": "formula", "weapon": "record", "padding": "group", "bruises": "list"}
    assert [found[key]["default"] for key in ("speed", "moves", "weapon")] == ["1", "2", "Fists"]
    assert [found[key]["more"] for key in ("speed", "moves")] == [False, True]
    assert "stamina" not in found


def test_a_copy_says_only_what_differs():
    weapon, bruises = {"like": "stool", "damage": "1d8"}, [{"points": "2", "spot": "head"}]
    given = {"weapon": weapon, "bruises": bruises, "padding": {"body": "1", "head": ""}}
    assert Forms(GAME).apply("copy", "catalog.character.rowdy", label="Épée d'or", **given) == (
        "add:\n  catalog.character.epee_d_or:\n    like: rowdy\n    label: Épée d'or\n"
        "    weapon: {like: stool, damage: 1d8}\n    padding: {body: 1}\n"
        "    bruises: [{points: 2, spot: head}]\n"
    )


@pytest.mark.parametrize(
    ("label", "line"),
    [
        ("9mm", "catalog.weapon.weapon_9mm: {label: 9mm}"),
        ("Fists!", "catalog.weapon.fists_2: {label: Fists!}"),
        ("[a]: #b\n\x07", 'catalog.weapon.a_b:\n    label: "[a]: #b"'),
        ("club", "catalog.weapon.club: {}"),
    ],
)
def test_any_label_makes_a_name(label, line):
    lines = Forms(GAME).apply("add", "catalog.weapon", label=label)
    assert lines == f"add:\n  {line}\n"


def test_a_problem_goes_to_its_field():
    forms = Forms(GAME)
    assert forms.problems("add", "catalog.weapon", label="STOOL") == [
        ("label", "Another has this name already.")
    ]
    assert forms.problems("add", "catalog.character", label="Ox", brawn="9") == [
        ("brawn", "Brawn is 9, but may be at most 6")
    ]
    nested = forms.problems("add", "catalog.character", label="Ox", weapon={"damage": "lots"})
    assert [key for key, _message in nested] == ["weapon.damage"]
    (unfilled,) = forms.check("add", "settings", label="Tab").problems
    assert (unfilled.field, unfilled.unfilled) == ("value", True)


def test_a_games_entry_is_changed_field_by_field_and_back():
    forms = Forms(GAME)
    assert forms.apply("edit", "catalog.character.rowdy", label="Lout", brawn="3", luck="") == (
        "remove:\n  - catalog.character.rowdy.luck\n\nchange:\n"
        "  catalog.character.rowdy.label: Lout\n  catalog.character.rowdy.brawn: 3\n"
    )
    lines = forms.apply("edit", "catalog.character.rowdy", brawn="2", luck="0")
    assert lines == "change:\n  catalog.character.rowdy.label: Lout\n"


def test_a_form_that_is_left_as_it_opens_writes_nothing():
    for game in (GAME, "printed.yaml"):
        forms = Forms(game)
        for path, _node in walk(forms.game.assembly.rules):
            keys = path.split(".")
            depth = 3 if keys[0] in ("catalog", "sheets", "words") else 2
            if len(keys) == depth and keys[0] not in ("fight", "examples"):
                assert forms.apply("edit", path) == "\n", path


def test_a_new_name_is_carried_through_formulas_paths_and_translations():
    before = (
        "add:\n  settings.tab: {label: Tab, value: 1}  # unpaid\n"
        '  formulas.due: "max(tab, 1) + count([1])"\n'
        "change:\n  settings.tab.note: Owed\n  settings.dazed_turns: tab + 1\n"
        "translations: {fr: {texts: {settings.tab: Ardoise}}}\n"
    )
    after = before.replace("Tab", "Bar bill").replace("tab", "bar_bill")
    assert Forms(GAME, before).apply("edit", "settings.tab", label="Bar bill") == after


def test_a_name_that_another_file_uses_stays_and_its_removal_names_that_file(tmp_path):
    camp = "encounter: The camp\nrules: [mine.yaml]\nsides: {a: {ox: {weapon: maul}}}\n"
    (tmp_path / "camp.yaml").write_text(camp)
    forms = Forms(GAME, MAUL)
    assert forms.apply("edit", "catalog.weapon.maul", label="Mallet") == MAUL.replace(
        "Maul", "Mallet"
    )
    assert "The camp" in forms.open("remove", "catalog.weapon.maul")["fields"][0]["label"]


def test_what_used_a_removed_entry_gets_another_or_goes_without():
    lines = MAUL + "  catalog.character.ox: {brawn: 5, weapon: maul}\n"
    assert Forms(GAME, lines).open("remove", "catalog.weapon.maul")["fields"][0]["label"] == (
        "It is used by: Ox › Weapon."
    )
    ox = "add:\n  catalog.character.ox: {brawn: 5%s}\n"
    assert Forms(GAME, lines).apply("remove", "catalog.weapon.maul") == ox % ""
    replaced = Forms(GAME, lines).apply("remove", "catalog.weapon.maul", instead="stool")
    assert replaced == ox % ", weapon: stool"


def test_a_formula_that_reads_what_is_removed_is_named():
    (problem,) = Forms(GAME).check("remove", "words.quality.heavy").problems
    assert (problem.severity, problem.place) == ("error", "To hit › Unwieldy")
    assert Forms(GAME).apply("remove", "modifiers.to_hit.rows.unwieldy") == (
        "remove:\n  - modifiers.to_hit.rows.unwieldy\n"
    )


def test_a_modifier_is_added_renamed_and_its_condition_emptied():
    forms, row = Forms(GAME), {"when": "attacker.brawn > 3", "value": "+1"}
    assert forms.apply("add", "modifiers.to_hit.rows", label="Très grand", **row) == (
        "add:\n  modifiers.to_hit.rows.tres_grand: "
        "{label: Très grand, when: attacker.brawn > 3, value: +1}\n"
    )
    lines = forms.apply("edit", "modifiers.to_hit.rows.tres_grand", label="Luck", when="")
    assert lines == "add:\n  modifiers.to_hit.rows.luck: {label: Luck, value: +1}\n"


def test_words_a_bag_and_a_deck():
    forms = Forms(GAME)
    words = [{"id": "+1", "label": "White"}, {"id": "+2", "label": "black"}, {"id": "+3"}]
    forms.apply("add", "words", label="Stone", words=words)
    forms.apply("add", "words.stone", label="Red")
    forms.apply("add", "settings", label="Bag", type="list of stone", value=["red", "red", "white"])
    forms.apply("add", "sheets.scene", label="Deck", type="list of stone", default=["red", "black"])
    forms.apply("add", "conditions", label="Cursed", lasts="fight", also="hexed, maudit")
    assert forms.apply("remove", "words.stone.red") == (
        "add:\n  words.stone:\n    label: Stone\n    white: White\n    black:\n"
        "  settings.bag: {label: Bag, type: list of stone, value: [white]}\n"
        "  sheets.scene.deck: {label: Deck, type: list of stone, default: [black]}\n"
        "  conditions.cursed: {label: Cursed, lasts: fight, also: [hexed, maudit]}\n"
    )


def test_a_word_among_those_that_a_line_adds():
    forms = Forms(GAME, "add:\n  words.quality: [sharp, long]\n")
    forms.apply("edit", "words.quality.heavy", label="Weighty")
    forms.apply("remove", "words.quality.long")
    assert forms.apply("edit", "words.quality.sharp", note="It cuts.") == (
        "add:\n  words.quality: {sharp: {note: It cuts.}}\n\n"
        "change:\n  words.quality.heavy.label: Weighty\n"
    )
    lines = forms.apply("remove", "words.quality.sharp")
    assert lines == "change:\n  words.quality.heavy.label: Weighty\n"


def test_a_new_word_gets_its_rows():
    forms = Forms("printed.yaml")
    assert forms.problems("add", "words.harm", label="Acid")[0][0] == "in_tables.falls"
    lines = forms.apply("add", "words.harm", label="Acid", in_tables={"falls": "energy"})
    assert lines.endswith("  tables.falls.rows.acid: {1+: {harm: 1}}\n")


def test_ranges_are_given_anew_and_a_cell_alone():
    forms, path = Forms(GAME), "tables.hit_location"
    rows = forms.open("edit", path)["values"]["rows"]
    rows[2]["value"] = "body"
    assert forms.apply("edit", path, rows=rows) == f"change:\n  {path}.rows.6: body\n"
    rows[0]["in_face"]["high"] = "1"
    assert forms.problems("edit", path, rows=rows)[0][0] == "rows.1"
    rows[1]["in_face"]["low"] = "2"
    lines = forms.apply("edit", path, rows=rows)
    assert lines == f"change:\n  {path}.rows: {{1: legs, 2-5: body, 6: body}}\n"


def test_a_text_that_moves_with_its_range_keeps_its_translation():
    with speaking("fr"):
        forms = Forms("printed.yaml")
        rows = forms.open("edit", "tables.falls")["values"]["rows"]
        assert rows[1]["of_effect"] == "Une jambe cassée"
        rows[0]["in_metres"]["high"], rows[1]["in_metres"]["low"] = "5", "6"
        assert forms.apply("edit", "tables.falls", rows=rows) == (
            "change:\n  tables.falls.rows.impact:\n    up to 5: {effect: Winded}\n"
            "    6+: {harm: 2, effect: A broken leg}\n\ntranslations:\n  fr:\n    texts:\n"
            "      tables.falls.rows.impact.6+.effect: Une jambe cassée\n"
        )


def test_a_table_is_added_and_gains_a_column():
    forms = Forms(GAME)
    inputs = [{"id": "+1", "label": "face", "type": "number"}]
    columns = [{"id": "+1", "label": "harm", "type": "number"}]
    rows = [{"in_+1": {"high": "5"}}, {"in_+1": {"low": "6"}, "of_+1": "1d4"}]
    forms.apply("add", "tables", label="Falls", inputs=inputs, columns=columns, rows=rows)
    values = forms.open("edit", "tables.falls")["values"]
    values["columns"].append({"id": "+1", "label": "What", "type": "text"})
    values["rows"][0]["of_+1"] = "Nothing"
    assert forms.apply("edit", "tables.falls", **values) == (
        "add:\n  tables.falls:\n    label: Falls\n    inputs: {face: number}\n    columns:\n"
        "      harm: number\n      what: {label: What, type: text}\n"
        "    rows:\n      up to 5: {what: Nothing}\n      6+: {harm: 1d4}\n"
    )


def test_many_at_once_shows_each_and_builds_on_itself():
    forms, given = Forms(GAME), {"what": "damage", "how": "add", "value": "2"}
    assert forms.check("many", "catalog.weapon", **given).outcome == [
        ("Fists", "1d4 → 1d4 + 2"),
        ("Stool", "1d6 + 1 → 1d6 + 3"),
    ]
    forms.apply("many", "catalog.weapon", **given)
    lines = forms.apply("many", "catalog.weapon", how="formula", value="previous with ro1")
    assert lines == "change:\n  catalog.weapon.*.damage: (previous + 2) with ro1\n"


def test_an_export_that_comes_back_writes_only_what_was_changed():
    forms = Forms(GAME)
    cells = export(Selection(GAME, [], None), "catalog.weapon").replace("1d4", "1d3") + "Mug,1d2\n"
    assert forms.check("import", "catalog.weapon", cells=cells).outcome == [
        ("Added (1)", "Mug"),
        ("Mug", "damage 1d2"),
        ("Fists", "damage 1d4 → 1d3"),
    ]
    assert forms.apply("import", "catalog.weapon", cells=cells) == (
        "add:\n  catalog.weapon.mug: {label: Mug, damage: 1d2}\n\n"
        "change:\n  catalog.weapon.fists.damage: 1d3\n"
    )


def test_a_row_keeps_what_it_leaves_out_unless_told():
    cells = "name\tdamage\nstool\t1d8\n"
    lines = Forms(GAME).apply("import", "catalog.weapon", cells=cells)
    assert lines == "change:\n  catalog.weapon.stool.damage: 1d8\n"
    lines = Forms(GAME).apply("import", "catalog.weapon", cells=cells, whole="yes")
    assert lines == "change:\n  catalog.weapon.stool: {damage: 1d8}\n"


def test_a_french_row_is_the_entry_with_that_label_and_its_problems_have_labels():
    forms = Forms("dark-heresy")
    with speaking("fr"):
        cells = "Nom;Dégâts;Type de dégâts\nÉpée;1d10 + 1;perforant\n"
        [problem] = forms.check("import", "catalog.weapon", cells=cells).problems
        assert problem.message.endswith("la liste «\xa0Type de dégâts\xa0»")
        assert problem.hint.endswith("impact, pénétrant, énergie, explosif.")
        lines = forms.apply("import", "catalog.weapon", cells=cells.replace("perforant", ""))
    assert lines == "change:\n  catalog.weapon.sword.damage: 1d10 + 1\n"


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("cible is prone", "target (cible)"),
        ("target.force > 3", "strength (Force)"),
        ("kind = rafale", "full_auto (automatique)"),
        ("target.wielded", "«\xa0target.wielded\xa0» est une fiche du modèle «\xa0Arme\xa0», mais"),
        ("target.size", "un mot de la liste «\xa0Taille\xa0»"),
        ("target.wounds.left", "«\xa0target.wounds\xa0» est"),
    ],
)
def test_a_name_that_a_problem_offers_comes_with_its_label(when, said):
    with speaking("fr"):
        given = {"label": "Mine", "when": when, "value": "1"}
        [problem] = Forms("dark-heresy").check("add", "modifiers.to_hit.rows", **given).problems
    assert said in f"{problem.message} {problem.hint}"


def test_a_workbook_has_its_problems_placed_and_its_worksheets_offered():
    book, data = Workbook(), io.BytesIO()
    for sheet, reach in ((book.active, -1), (book.create_sheet("Good"), 9)):
        sheet.append(["Name", "Damage", "Reach"])
        sheet.append(["Lance", "2d10 E", reach])
    book.save(data)
    forms, file = (
        Forms("printed.yaml"),
        {"name": "a.xlsx", "data": base64.b64encode(data.getvalue()).decode()},
    )
    assert (
        len(fields(forms.open("import", "catalog.gun", {"file": file}))["worksheet"]["options"])
        == 2
    )
    verdict = forms.check("import", "catalog.gun", file=file, worksheet="Sheet")
    assert not verdict.writes
    assert verdict.problems[-1].message.startswith("Row 2, column C (Reach)")

    forms.apply("import", "catalog.gun", file=file, worksheet="Good")
    assert forms.apply("edit", "catalog.gun.lance", harm="impact") == (
        "add:\n  catalog.gun.lance: {label: Lance, damage: 2d10, range: 9, harm: impact}\n"
    )


def test_a_form_mends_rules_that_have_an_error():
    forms = Forms(GAME, MAUL.replace("2d6", "lots"))
    assert forms.apply("edit", "catalog.weapon.maul", damage="2d6") == MAUL


def test_a_new_table_has_a_row_for_each_word_and_may_give_texts():
    forms, inputs = Forms(GAME), [{"id": "+1", "label": "spot", "type": "location"}]
    values = forms.open("add", "tables")["values"] | {"inputs": inputs, "gives": "text"}
    rows = fields(forms.open("add", "tables", values))["rows"]["usual"]
    assert rows == [{"in_+1": "head"}, {"in_+1": "body"}, {"in_+1": "legs"}]
    values["rows"] = [row | {"value": "Oh, my " + row["in_+1"]} for row in rows]
    assert "usual" not in fields(forms.open("add", "tables", values))["rows"]
    assert """      head: "\\"Oh, my head\\""\n""" in forms.apply(
        "add", "tables", label="Cries", **values
    )


def test_after_any_run_of_forms_each_shows_what_it_was_last_given():
    random = Random(5)
    for _run in range(2):
        forms = Forms(GAME, "# mine\nadd:\n  catalog.character.ox: rowdy  # big\n")
        known = {"rowdy": {"brawn": "2", "speed": "1", "luck": "0"}, "ox": {"like": "rowdy"}}
        for turn in range(12):
            name = random.choice([*known])
            given = {
                "brawn": random.choice(["", "2", "3"]),
                "luck": random.choice(["", "0", "modifier_limit"]),
                "weapon": random.choice(["", "stool", {"like": "fists", "tags": ["heavy"]}]),
            }
            if random.random() < 0.2:
                forms.apply("add", "catalog.character", label=(name := f"new{turn}"), **given)
            else:
                forms.apply("edit", f"catalog.character.{name}", **given)
            known[name] = {k: v for k, v in (known.get(name, {}) | given).items() if v}
            shown = forms.open("edit", f"catalog.character.{name}")["values"]
            assert shown == known[name] | {"label": name, "note": ""}, forms.text
        assert "# mine" in forms.text
        assert "# big" in forms.text


@pytest.mark.parametrize("entry", ["stool", "maul"])
def test_what_is_typed_has_the_last_word_over_a_change_to_many(entry):
    forms = Forms(GAME, MAUL)
    forms.apply("edit", f"catalog.weapon.{entry}", damage="3")
    forms.apply("many", "catalog.weapon", what="damage", how="add", value="2")
    assert forms.open("edit", f"catalog.weapon.{entry}")["values"]["damage"] == "(3) + 2"
    forms.apply("edit", f"catalog.weapon.{entry}", damage="8")
    assert forms.open("edit", f"catalog.weapon.{entry}")["values"]["damage"] == "8"
    assert forms.lines.count(f"{entry}.damage") == 1
    forms.apply("edit", f"catalog.weapon.{entry}", damage="")
    assert "damage" not in forms.open("edit", f"catalog.weapon.{entry}")["values"]


def test_one_field_of_an_entry_changes_and_the_others_stay_as_written():
    lines = "add:\n  settings.far: 9\n  catalog.gun.colt: {damage: 1d6 E, range: far + 1}\n"
    forms = Forms("printed.yaml", lines)
    assert forms.open("edit", "catalog.gun.colt")["values"]["range"] == "far + 1"
    assert "{damage: 1d6 E, range: 4}" in forms.apply("edit", "catalog.gun.colt", range="4")
    forms = Forms("printed.yaml", lines)
    assert "{damage: 2d6, range: far + 1, harm: energy}" in forms.apply(
        "edit", "catalog.gun.colt", damage="2d6"
    )


def test_a_condition_keeps_its_duration_when_another_is_added():
    timed = "{give: prone, for: 2, timer: turn_end}"
    forms = Forms("srd5", f"add:\n  catalog.character.sot: {{like: orc, conditions: [{timed}]}}\n")
    lines = forms.apply("edit", "catalog.character.sot", conditions=["prone", "dodging"])
    assert f"[{timed}, dodging]" in lines


@pytest.mark.parametrize(
    ("path", "values", "name"),
    [
        ("settings", {"label": "Target", "value": "1"}, "settings.target_2"),  # an input hides it
        ("sheets", {"label": "Number"}, "sheets.number_2"),
        ("words", {"label": "Text", "words": [{"id": "+1", "label": "Ode"}]}, "words.text_2"),
    ],
)
def test_a_new_name_is_one_that_formulas_can_reach(path, values, name):
    assert name in Forms(GAME).apply("add", path, **values)


def test_a_field_goes_with_the_change_to_many_that_names_it():
    forms = Forms(GAME)
    forms.apply("add", "sheets.weapon", label="Weight", default="0")
    forms.apply("edit", "catalog.weapon.stool", weight="2")
    forms.apply("many", "catalog.weapon", what="weight", how="add", value="1")
    assert forms.apply("remove", "sheets.weapon.weight") == "\n"


def test_a_copied_die_keeps_its_tallies_and_gains_one_typed_as_bare_numbers():
    forms = Forms(GAME, "add:\n  dice.coin: {sides: 2, tallies: {heads: [1, 0]}}\n")
    tallies = forms.open("copy", "dice.coin")["values"]["tallies"]
    tallies.append({"id": "+1", "label": "tails", "value": "0 1"})
    lines = forms.apply("copy", "dice.coin", label="penny", tallies=tallies)
    assert "{heads: [1, 0], tails: [0, 1]}" in lines


def test_a_dashed_bag_keeps_its_lines():
    lines = "add:\n  settings.bag:\n    - 1  # low\n    # high\n    - 9\n"
    assert Forms(GAME, lines).apply("edit", "settings.bag", value=["1", "9", "9"]) == (
        f"{lines}    - 9\n"
    )


def test_a_base_is_kept_from_using_or_breaking_what_builds_on_it(tmp_path):
    forms = Forms(GAME, MAUL, ticked=["top.yaml"])
    (tmp_path / "mine.yaml").write_text(forms.text)
    top = "add: {catalog.weapon.pike: {damage: 1d10}}\nchange: {catalog.weapon.maul.damage: 3d6}\n"
    (tmp_path / "top.yaml").write_text(f"house_rule: Top\nextends: mine.yaml\n{top}")
    for what, values in (("copy", {"label": "Lance"}), ("edit", {"damage": "1d12"})):
        [(_field, message)] = forms.problems(what, "catalog.weapon.pike", **values)
        assert "builds on yours" in message
    [problem] = forms.check("remove", "catalog.weapon.maul").problems
    assert (problem.place, problem.message) == ("Top", "This would no longer work without it.")
    assert forms.problems("copy", "catalog.weapon.maul", label="Sledge") == []
