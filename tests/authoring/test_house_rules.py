"""Edits to a house rule's text, with no workbench."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from rulewright.authoring.house_rules import change, retitle, summary, take_back
from rulewright.authoring.splicing import CannotEdit, Document

NEW = "house_rule: Mine\nextends: srd5\n"


@settings(max_examples=80)
@given(st.text("ab1 :#,-[]{}'\"\\!&*é\n😀", min_size=1).map(str.strip).filter(bool), st.booleans())
def test_whatever_is_typed_is_read_back(value, in_brackets):
    text = change(Document(NEW + "change: {}\n" * in_brackets), "a.say", f"{value}.")
    assert Document(text).top.get("change").get("a.say").text == f"{value}."
    assert YAML(typ="base", pure=True).load(text)["change"]["a.say"] == f"{value}."


def test_a_title_in_brackets_stays_a_text():
    assert retitle(Document(NEW), "[draft]") == 'house_rule: "[draft]"\nextends: srd5\n'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("change:\n  settings.a:  # to do\n", "change:\n  settings.a: 2  # to do\n"),
        ("change: {settings.a: , settings.b: 1}\n", "change: {settings.a: 2 , settings.b: 1}\n"),
        ("change:  # to do\n", "change:  # to do\n  settings.a: 2\n"),
    ],
)
def test_a_key_with_nothing_after_it_gets_its_value(before, after):
    assert change(Document(NEW + before), "settings.a", "2") == NEW + after


@pytest.mark.parametrize(
    "lines",
    [
        "remove: settings.a\n",
        "remove:\n  - settings.a\n",
        "insert:\n  - after: procedures.p.steps.s\n    steps: [{t: 1}]\n",
        "insert:\n  after: procedures.p.steps.s\n  steps: [{t: 1}]\n",
    ],
)
def test_the_last_line_is_taken_back_with_its_verb(lines):
    _title, [line] = summary(NEW + lines)
    assert take_back(Document(NEW + lines), line.at) == NEW


@pytest.mark.parametrize(
    ("text", "edit", "reason"),
    [
        (NEW + "change: [a\n", partial(change, path="a", value="1"), "has a mistake"),
        (NEW + "change: 3\n", partial(change, path="a", value="1"), "has a mistake"),
        (NEW + "change: {a: {b: 1}}\n", partial(change, path="a", value="1"), "has a already"),
        (NEW, partial(change, path="a", value="1", at=3), "has changed"),
        (NEW, partial(take_back, at=NEW.index("srd5")), "has changed"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused(text, edit, reason):
    with pytest.raises(CannotEdit, match=reason):
        edit(Document(text))


def test_a_typed_value_goes_after_a_change_to_many_that_would_alter_it():
    head, many = "house_rule: Mine\nchange:\n", "  tables.cover.rows.*: previous + 1\n"
    file = Document(f"{head}  tables.cover.rows.half: 3\n{many}")
    typed = change(file, "tables.cover.rows.half", "7")
    assert typed == f"{head}{many}  tables.cover.rows.half: 7\n"
