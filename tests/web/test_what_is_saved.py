"""After any run of edits, ticks and saves, the files give the rules that the screen shows."""

import os
import random
import re
from pathlib import Path

import pytest

from rulewright.base.problems import Problems
from rulewright.checking.build import references
from rulewright.game.load import examine
from rulewright.loading.disk import FileReader
from rulewright.loading.loader import assemble
from rulewright.web.rules.tree import Outline
from support.drafts import Desk, leaves, random_edit
from support.workbench import GAME, NEW, client_in

FILES = {
    "base.yaml": f"""\
house_rule: Base  # 1
extends: {GAME}  # 2
add:
  settings.tab: 3  # 3
change:
  settings.dazed_turns: previous + 1
  catalog.weapon.stool.tags:
    # 4
    - heavy  # 5
""",
    "top.yaml": """\
house_rule: Top
extends:
  # 6
  - base.yaml  # 7
change:
  settings.dazed_turns: 7
  settings.tab: previous * 2
""",
    "more/limit.yaml": f"house_rule: Limit\nextends: ../{GAME}\n"
    "change:\n  settings.modifier_limit: previous + 2\n",
    "more/both.yaml": "house_rule: Both\nextends: [limit.yaml, ../top.yaml]  # 8\n",
}
LONGER = os.environ.get("RULEWRIGHT_NET", "")
TURNS = "settings.dazed_turns.value"


@pytest.fixture
def desk(tmp_path, monkeypatch):
    with client_in(tmp_path, monkeypatch) as client:
        Path("more").mkdir()
        for name, text in FILES.items():
            Path(name).write_text(text)
        yield Desk(client)


def as_the_command_reads(name, heirs=()):
    assembly = assemble(name, heirs, Problems(), FileReader(), references)
    loads = examine(name, heirs, FileReader())[0] is not None
    return loads, assembly and leaves(Outline(assembly, "").sections)


def save_and_compare(desk, name=""):
    seen = desk.shown["ok"], leaves(desk.shown["sections"] or [])
    heirs = desk.heirs
    desk.save(name)
    loads, values = as_the_command_reads(desk.draft["file"], desk.heirs)
    assert loads == desk.shown["ok"], desk.draft["text"]
    if loads:
        assert values == leaves(desk.shown["sections"])
    if heirs == desk.heirs:  # saving changes nothing on the screen
        assert (loads, loads and values) == (seen[0], seen[0] and seen[1])


def comments(text):
    return set(re.findall(r"# \d", text))


@pytest.mark.parametrize("seed", range(int(LONGER.rpartition("-")[2] or 2)))
def test_the_files_give_what_the_screen_shows(desk, seed):
    dice, names = random.Random(seed), [*FILES, "glass-jaws.yaml"]
    for turn in range(24):
        move, name = dice.random(), dice.choice(names)
        there, before = Path(name).exists(), desk.draft["text"]
        if move < 0.3:
            random_edit(desk, dice)
        elif move < 0.55 and name in desk.ticked:
            desk.untick(name)
            assert name not in desk.ticked
        elif move < 0.55 and there and name != desk.draft["file"]:
            earlier = desk.ticked
            desk.tick(name)
            assert {name, *earlier} <= set(desk.ticked)
        elif 0.55 <= move < 0.67:
            desk.open(name if there and dice.random() < 0.8 else "")
            continue
        elif 0.67 <= move < 0.8 and desk.draft["stamp"]:
            save_and_compare(desk)
        elif 0.67 <= move < 0.92:
            names.append(f"{dice.choice(['', 'more/', 'a/b/'])}saved-{turn}.yaml")
            save_and_compare(desk, names[-1])
        elif move >= 0.92 and name != desk.draft["file"] and there and dice.random() < 0.5:
            Path(name).write_text(Path(name).read_text() + "remove: [settings.nothing]\n")
            desk.refresh()
        elif move >= 0.92 and there:
            Path(name).rename(f"{name}.away")
            desk.refresh()
        assert comments(before) <= comments(desk.draft["text"])
    save_and_compare(desk, "last/one.yaml")


def test_a_broken_base_is_still_extended_from_a_subfolder(desk):
    desk.open("top.yaml")
    Path("base.yaml").write_text(FILES["base.yaml"] + "  settings.nothing: 1\n")
    desk.save("sub/top.yaml")
    assert Path("sub/top.yaml").read_text() == FILES["top.yaml"].replace("- base", "- ../base")


def test_ticks_are_what_the_file_extends(desk):
    desk.tick("base.yaml")
    desk.tick("more/limit.yaml")
    desk.change("settings.tab.value", "previous + 1")
    desk.change("settings.modifier_limit.value", "previous * 2")
    desk.save("mine.yaml")
    assert "extends: [base.yaml, more/limit.yaml]\n" in Path("mine.yaml").read_text()
    loads, values = as_the_command_reads("mine.yaml")
    assert (loads, values["settings.modifier_limit.value"]) == (True, "((3) + 2) * 2")


def test_unticking_takes_away_what_builds_on_it_and_no_more(desk):
    desk.tick("more/both.yaml")
    assert desk.ticked == ["more/limit.yaml", "base.yaml", "top.yaml", "more/both.yaml"]
    desk.untick("top.yaml")
    assert desk.ticked == ["more/limit.yaml", "base.yaml"]
    desk.untick("base.yaml")
    desk.untick("more/limit.yaml")
    assert desk.draft["text"] == desk.draft["saved"]


def test_unticking_what_a_change_needs_is_told_without_paths(desk):
    desk.tick("base.yaml")
    desk.change("settings.tab.value", "5")
    desk.untick("base.yaml")
    [problem] = desk.shown["problems"]
    assert problem["plain"] == "this house rule changes something that is not in the rules"


def test_a_ticked_file_that_has_gone_can_be_unticked(desk):
    desk.open("top.yaml")
    Path("base.yaml").unlink()
    assert desk.refresh()["ticks"]["missing"] == ["base.yaml"]
    desk.untick("base.yaml")
    assert f"  - {GAME}  # 7\n" in desk.draft["text"]


def test_a_rule_that_builds_on_the_draft_stays_above_it_and_says_so(desk):
    desk.tick("top.yaml")
    desk.open("base.yaml")
    desk.change(TURNS, "4")
    assert (desk.ticked, leaves(desk.shown["sections"])[TURNS]) == (["top.yaml"], "7")
    assert desk.draft["text"].splitlines()[1] == f"extends: {GAME}  # 2"
    assert [one["overruled"] for one in desk.ask("draft/told")] == [["Top"], ["Top"], []]


def test_a_dashed_list_keeps_its_dashes_and_comments(desk):
    listed = "    # a\n    - blunt  # b\n    # c\n    - heavy  # d\n"
    desk.type(f"{NEW}change:\n  catalog.weapon.stool.tags:\n{listed}")
    desk.change("catalog.weapon.stool.tags", "[heavy, sharp]")
    kept = "    # a\n    # b\n    # c\n    - heavy  # d\n    - sharp\n"
    assert desk.draft["text"].endswith(f"tags:\n{kept}")


def test_changes_are_told_in_sentences(desk):
    desk.tick("base.yaml")
    desk.change("settings.tab.value", "5")
    assert desk.ask("draft/told") == [{"sentences": ["Tab: was 3, now 5."], "overruled": []}]


def test_a_moved_range_and_a_removed_entry_are_told_as_such(desk):
    rows = "change:\n  tables.hit_location.rows: {1-3: legs, 4-5: body, 6: head}\n"
    desk.type(f"{NEW}{rows}remove: [catalog.weapon.stool]\n")
    assert [one["sentences"] for one in desk.ask("draft/told")] == [
        ["Hit location (legs): was 1-2, now 1-3.", "Hit location (body): was 3-5, now 4-5."],
        ["No longer in the catalog: stool."],
    ]


def test_what_needs_a_line_is_taken_back_with_it(desk):
    alone = "  settings.modifier_limit: 5\n"
    desk.type(f"{NEW}add:\n  settings.tab: 2\nchange:\n  settings.dazed_turns: tab\n{alone}")
    desk.refresh(edit={"do": "TakeBack", "at": desk.shown["lines"][0]["at"]})
    assert desk.draft["text"] == f"{NEW}change:\n{alone}"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_form_gets_a_problem_without_the_files_syntax(desk, lang):
    text = f"{NEW}add:\n  modifiers.to_hit.rows.tall: {{when: attacker.brwan > 3, value: 1}}\n"
    [problem] = desk.client.rules(text, lang=lang)["problems"]
    assert (problem["value"], problem["advice"]) == (
        ["attacker.", "brwan", " > 3"],
        problem["hint"],
    )
    [problem] = desk.client.rules(f"{NEW}add:\n  settings.dazed_turns: 1\n", lang=lang)["problems"]
    assert ("change:" in problem["hint"], problem["advice"]) == (True, "")
