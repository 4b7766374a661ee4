"""The Rules view: what the forms write, and what they leave as it was."""

from pathlib import Path

import pytest

from support.workbench import GAME, NEW, client_in

HARM = "procedures.take_blow.steps.harm"
BY_HAND = f"""\
# Agreed on Friday.
house_rule: Mine   # a working title
extends: {GAME}

change:
    # Too gentle before.
    settings.dazed_turns: 2  # was 1
    {HARM}: >-  # twice
        previous
        * 2

# New things come last.
add:
    modifiers.to_hit.rows.tall: {{when: attacker.brawn > 3, value: +1}}
"""


@pytest.fixture
def client(tmp_path, monkeypatch):
    with client_in(tmp_path, monkeypatch) as client:
        yield client


def part(answer, path):
    found = {"parts": answer["sections"]}
    for key in path.split("."):
        found = next(inner for inner in found["parts"] if inner["key"] == key)
    return found


def change(client, text, path, value):
    """As the page does it: from what the outline says of that value."""
    leaf = part(client.rules(text), path)
    edit = {"do": "Change", "path": leaf["change"], "at": leaf.get("at"), "value": value}
    return client.rules(text, edit=edit)


def test_the_library_knows_each_files_game(client):
    files = {file["name"]: file for file in client.ask("library")["files"]}
    assert (files["glass-jaws.yaml"]["title"], files["glass-jaws.yaml"]["game"]) == (
        "Glass jaws",
        GAME,
    )
    assert (files["srd5/duel"]["kind"], files["srd5/duel"]["game"]) == ("encounter", "srd5")


def test_ticked_house_rules_show_with_what_they_replaced(client):
    leaf = part(client.rules(**{"with": ["glass-jaws.yaml"]}), "settings.dazed_turns.value")
    assert (leaf["text"], leaf["was"], leaf["by"]) == ("2", "1", "Glass jaws")


@pytest.mark.parametrize(
    ("path", "value", "line"),
    [
        ("settings.modifier_limit.value", "4", "settings.modifier_limit: 4"),
        ("tables.hit_location.rows.3-5", "head", "tables.hit_location.rows.3-5: head"),
        ("modifiers.to_hit.rows.darkness.value", "-3", "modifiers.to_hit.rows.darkness: -3"),
        ("catalog.weapon.stool.tags", "[]", "catalog.weapon.stool.tags: []"),
        (f"{HARM}.value", "max(1, force)", f"{HARM}: max(1, force)"),
        (
            "procedures.take_blow.steps.shrugged_off.say",
            "{target}: unhurt #1",
            'procedures.take_blow.steps.shrugged_off.say: "{target}: unhurt #1"',
        ),
    ],
)
def test_a_change_is_one_line_that_can_be_taken_back(client, path, value, line):
    answer = change(client, NEW, path, value)
    assert answer["text"] == f"{NEW}\nchange:\n  {line}\n"
    assert (answer["problems"], part(answer, path)["text"]) == ([], value)
    back = {"do": "TakeBack", "at": answer["lines"][0]["at"]}
    assert client.rules(answer["text"], edit=back)["text"] == NEW


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("settings.dazed_turns.value", "3", "turns: 2  #", "turns: 3  #"),
        (
            f"{HARM}.value",
            "previous + 1",
            ">-  # twice\n        previous\n        * 2",
            "previous + 1  # twice",
        ),
        ("modifiers.to_hit.rows.tall.value", "min(1, 2)", "+1}", '"min(1, 2)"}'),
        ("settings.modifier_limit.value", "5", "* 2\n", "* 2\n    settings.modifier_limit: 5\n"),
    ],
)
def test_a_hand_written_file_keeps_its_comments_and_order(client, path, value, old, new):
    answer = change(client, BY_HAND, path, value)
    assert (answer["text"], answer["problems"]) == (BY_HAND.replace(old, new), [])


@pytest.mark.parametrize(
    "text",
    [
        NEW.rstrip(),
        NEW + "change:\n",
        NEW + "change: {}\n",
        NEW + "change: {settings.dazed_turns: 2,}\n",
        f"---\n{NEW}...\n",
        f"{{house_rule: Mine, extends: {GAME}}}",
        NEW + "about: |\n  Two\n  lines\n\n",
        NEW + "remove:\n- procedures.take_blow.steps.trip\n",
        NEW.replace("\n", "\r\n"),
    ],
)
def test_any_layout_takes_a_change(client, text):
    answer = change(client, text, "settings.modifier_limit.value", "5")
    assert answer["ok"]
    assert part(answer, "settings.modifier_limit.value")["text"] == "5"


def test_one_value_of_a_starred_line_changes_alone(client):
    text = NEW + "change:\n  catalog.weapon.*.damage: 1d8\n"
    answer = change(client, text, "catalog.weapon.fists.damage", "1d2")
    damage = [part(answer, f"catalog.weapon.{name}.damage")["text"] for name in ("fists", "stool")]
    assert damage == ["1d2", "1d8"]


def test_a_new_house_rule_has_no_problem_in_any_bundled_game(client):
    for game in ("dark-earth", "dark-heresy", "srd5"):
        draft = client.ask("draft/open", game=game)
        assert client.ask("rules", game=game, draft=draft, problems_only=True)["problems"] == []


def test_a_problem_is_at_its_place(client):
    answer = change(client, NEW, f"{HARM}.value", "force - target.brwan")
    [problem] = answer["problems"]
    assert (problem["path"], problem["line"], problem["quote"][1]) == (f"{HARM}.value", 5, "brwan")
    assert "brawn" in problem["hint"]
    assert not answer["ok"]


def test_a_broken_text_is_not_edited_blindly(client):
    edit = {"do": "Change", "path": "settings.modifier_limit", "value": "4"}
    assert "Mend it" in client.rules(NEW + "change: [a\n", 400, edit=edit)["error"]


def test_a_file_edited_elsewhere_is_read_again(client):
    client.rules()
    Path(GAME).write_text(Path(GAME).read_text().replace("modifier_limit: 3", "modifier_limit: 9"))
    assert part(client.rules(), "settings.modifier_limit.value")["text"] == "9"


def test_saving_keeps_windows_line_ends(client):
    written = b"\xef\xbb\xbf" + BY_HAND.replace("\n", "\r\n").encode()
    Path("mine.yaml").write_bytes(written)
    draft = client.ask("draft/open", file="mine.yaml")
    draft["text"] = change(client, draft["text"], "settings.dazed_turns.value", "3")["text"]
    assert client.ask("draft/save", draft=draft)[1] == []
    assert Path("mine.yaml").read_bytes() == written.replace(b"turns: 2", b"turns: 3")


def test_a_saved_file_extends_what_it_needs_from_where_it_is(client):
    draft = {"file": "mine.yaml", "text": NEW + "change:\n  modifiers.to_hit.rows.drunk: -2\n"}
    request = {"with": ["glass-jaws.yaml"], "file": "ours/drunk.yaml"}
    _saved, problems = client.ask("draft/save", draft=draft, **request)
    assert "error" not in [problem["severity"] for problem in problems]
    assert "extends: ../glass-jaws.yaml\n" in Path("ours/drunk.yaml").read_text()


def test_french_reaches_labels_and_problems(client):
    text = "house_rule: Mienne\nextends: srd5\nchange:\n  formulas.ability_modifier: scor\n"
    answer = client.rules(text, game="srd5", lang="fr")
    assert part(answer, "sheets.character.strength")["label"] == "Force"
    assert "Did you mean" not in answer["problems"][0]["hint"]


def test_the_book_holds_the_draft(client):
    draft = {"file": "mine.yaml", "text": BY_HAND.replace("Mine", "A <b>bold</b> rule")}
    assert "A &lt;b&gt;bold&lt;/b&gt; rule" in client.ask("book", draft=draft)


def test_an_entry_that_was_drawn_before_follows_a_house_rules_translation(client):
    path = "settings.dazed_turns"
    text = f"{NEW}translations:\n  fr:\n    texts:\n      {path}: Tours sonné\n"
    labels = [part(client.rules(one, lang="fr"), path).get("label") for one in (NEW, text, NEW)]
    assert labels[1] == "Tours sonné" != labels[0] == labels[2]
