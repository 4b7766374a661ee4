"""The page's own files: French for every text, nothing from the network, no way in for markup."""

import json
import re

from rulewright.loading.schemas.shapes import shape_of
from rulewright.web.app import STATIC
from rulewright.web.routes import LOCALE

SCRIPTS = "\n".join(file.read_text(encoding="utf-8") for file in sorted(STATIC.rglob("*.js")))
FILES = [json.loads(file.read_bytes()) for file in (LOCALE / "fr/web/page").glob("*.json")]
FRENCH = {english: french for texts in FILES for english, french in texts.items()}


def test_every_text_has_its_french_and_none_is_left_over():
    assert set(re.findall(r'\b_\(\s*"([^"]*)"', SCRIPTS)) == set(FRENCH)


def test_no_text_has_two_translations():
    assert [key for texts in FILES for key, french in texts.items() if french != FRENCH[key]] == []


def test_every_key_of_a_step_has_its_french():
    terms = json.loads((LOCALE / "fr" / "web" / "terms.json").read_text(encoding="utf-8"))
    step = shape_of("ruleset").child("procedures").child("any").child("steps").items.others
    assert "tick" in step.keys
    assert set(step.keys) - set(terms) == {"label", "note", "steps", "value", "to"}


def test_texts_are_written_out_where_they_are_used():
    assert re.findall(r'(?<!function )\b_\(\s*[^"\s].*', SCRIPTS) == []


def test_french_has_the_same_placeholders():
    for english, french in FRENCH.items():
        assert sorted(re.findall(r"\{\w+\}", english)) == sorted(re.findall(r"\{\w+\}", french))


def test_nothing_comes_from_the_network():
    everything = "\n".join(file.read_text(encoding="utf-8") for file in STATIC.rglob("*.*"))
    assert set(re.findall(r"https?://[^\s\"')]+", everything)) == {"http://www.w3.org/2000/svg"}


def test_no_text_is_ever_read_as_markup():
    assert not re.search(
        r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(", SCRIPTS
    )
