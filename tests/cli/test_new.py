"""`new` and `schema`."""

import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from rulewright.game.load import load
from rulewright.loading.paths import walk
from support import DATA
from support.command import run

BRAWL = DATA / "examples/tavern-brawl.yaml"

pytestmark = pytest.mark.usefixtures("write")


def schema_of(file):
    return Path(file).read_text(encoding="utf-8").partition("\n")[0].partition("$schema=")[2]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_new_game_is_tested_changed_and_played(language):
    run("new", "ruleset", "games/mine", "--lang", language)
    run("new", "house-rule", "games/mine.yaml", "-o", "rules/h.yaml", "--lang", language)
    run("new", "encounter", "rules/h.yaml", "--lang", language)
    run("check", "--strict", ".")
    tested = run("test", "games/mine.yaml", json=True)
    assert (tested["passed"], tested["failed"], tested["unreached"]) == (2, 0, [])
    assert run("simulate", "my-encounter.yaml", "--fights", 5, json=True)["draws"] == 0


def test_new_files_for_a_bundled_game():
    game = "srd5"
    run("new", "house-rule", game)
    run("new", "encounter", game)
    run("check", "--strict", "my-encounter.yaml", "--with", "my-house-rule.yaml")
    assert f"\nextends: {game}\n" in Path("my-house-rule.yaml").read_text(encoding="utf-8")


def test_a_new_house_rule_builds_on_all_that_are_named(write):
    for name in "ab":
        write(f"{name}.yaml", f"house_rule: {name}\nextends: {BRAWL}\n")
    run("new", "house-rule", BRAWL, "h.yaml", "--with", "a.yaml", "--with", "b.yaml")
    assert "\nextends: [a.yaml, b.yaml]\n" in Path("h.yaml").read_text()


def test_change_starts_from_the_present_value():
    paths = ("Settings.dazed turns", "actions.*.cost.moves")
    run("new", "house-rule", BRAWL, "h.yaml", "--change", paths[0], "--change", paths[1])
    text = Path("h.yaml").read_text()
    assert "  settings.dazed_turns: 1\n" in text and "  actions.swing.cost.moves: 2\n" in text
    wrong = run("new", "house-rule", BRAWL, "--change", "settings.dazed_turn", code=1)
    assert "settings.dazed_turns" in wrong.output and not Path("my-house-rule.yaml").exists()


def test_starting_from_any_path_changes_nothing():
    paths = [p for p, _node in walk(load(str(BRAWL)).assembly.rules) if not p.startswith("exam")]
    fights = run("new", "encounter", BRAWL, json=True)["file"], "--fights", 20
    expected = run("simulate", *fights, json=True)
    for depth in range(7):
        changes = [f"--change={path}" for path in paths if path.count(".") == depth]
        run("new", "house-rule", BRAWL, f"h{depth}.yaml", *changes)
        run("check", "--strict", f"h{depth}.yaml")
        assert run("simulate", *fights, "--with", f"h{depth}.yaml", json=True) == expected


def test_nothing_is_overwritten(write):
    write("mine.yaml", "precious")
    assert "there already" in run("new", "ruleset", "mine.yaml", code=2).output
    run("new", "ruleset", "mine.yaml/inside.yaml", code=2)
    assert Path("mine.yaml").read_text() == "precious"


def test_new_files_point_at_their_schema():
    run("new", "ruleset", "a.yaml")
    installed = Path(url2pathname(urlparse(schema_of("a.yaml")).path))
    assert "ruleset" in json.loads(installed.read_bytes())["properties"]
    assert Path("schemas/house-rule.schema.json") in map(Path, run("schema", json=True)["files"])
    run("new", "encounter", "a.yaml", "b.yaml")
    assert schema_of("b.yaml") == "schemas/encounter.schema.json"
    assert "sides" in json.loads(Path(schema_of("b.yaml")).read_bytes())["properties"]
    run("schema", "a.yaml", code=2)
