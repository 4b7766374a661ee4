"""Every name that a person can meet in a bundled file has its French."""

import html
import re

import pytest

from rulewright.base.language import _, contracted, joined, speaking
from rulewright.base.names import name_of
from rulewright.game.load import load
from rulewright.loading import bundled
from rulewright.loading.disk import FileReader
from rulewright.loading.growth.names import Names, either_branch
from rulewright.loading.paths import walk
from rulewright.model.expressions import Each, Local
from rulewright.render.book.printing import book_html
from rulewright.syntax.tree import Map, entries_of, text_of

EVERYWHERE = {"x", "y", "", "self", "actor"}  # axes, and what the program itself words


def in_french(name):
    with speaking("fr"):
        return load(name, (), FileReader())


def untranslated(game):
    assembly, glossary = game.assembly, game.rules.glossary
    french = {
        (either_branch(tuple(path.split("."))), key)
        for translation in assembly.translations
        if translation.language == "fr"
        for path, entry in translation.texts.entries.items()
        for key in entries_of(entry.value) or ["label"]
    }
    for path, node in walk(assembly.rules):
        *above, key = keys = either_branch(tuple(path.split(".")))
        is_text = key in ("label", "note", "say", "ask") and not isinstance(node, Map)
        has_words = re.search(r"[a-z]{2}", re.sub(r"\{.*?\}", "", text_of(node)))
        if is_text and has_words and keys[0] != "examples" and (tuple(above), key) not in french:
            yield path
    (names := Names()).read_ruleset(assembly.rules)
    for name in names.added:
        is_glossed = name.kind in ("input", "step") and name.name in glossary
        if not ((name.keys, "label") in french or is_glossed or name.name in EVERYWHERE):
            yield ".".join(name.keys)
    declared = {name.name for name in names.added if name.kind in ("input", "step")}
    formulas = (formula for rule in game.rules.rules.values() for formula in rule.formulas())
    nodes = (node for formula in formulas for node in formula.walk())
    items = {node.variable.name for node in nodes if isinstance(node, Each | Local)}
    yield from items - declared - glossary.keys() - EVERYWHERE
    for one in game.setup.entrants:
        path = f"sides.{name_of(one.side)}"
        yield from [path] * (one.side != "" and path not in game.rules.labels)


@pytest.mark.parametrize("game", bundled.games())
def test_nothing_is_left_in_english(game):
    for name in (game, *bundled.house_rules(game), *bundled.encounters(game)):
        loaded = in_french(name)
        assert sorted(set(untranslated(loaded))) == [], name
        text = loaded.layers[-1].source.text
        assert name == game or re.search(r"^  fr:\n    title:", text, re.M), name


@pytest.mark.parametrize("game", bundled.games())
def test_small_words_run_together_in_the_book(game):
    with speaking("fr"):
        text = html.unescape(re.sub(r"<[^>]+>", "", book_html(in_french(game))))
    text = re.sub("«[^»]*»", "", text)
    assert re.findall(r"\b(?:(?:de|que) (?:une?|[aéeiou]\w+)|(?:de|à) les?) \w+", text) == []


@pytest.mark.parametrize(
    ("before", "value", "whole"),
    [
        ("l'arme de ", "Orlan", "l'arme d'Orlan"),
        ("plus vite que ", "Ilse", "plus vite qu'Ilse"),
        ("court à ", "le parapet", "court au parapet"),
        ("loin de ", "les caisses", "loin des caisses"),
        ("loin de ", "Le Bœuf", "loin de Le Bœuf"),
        ("un jet de ", "11", "un jet de 11"),
        ("il regarde ", "Orlan", "il regarde Orlan"),
    ],
)
def test_a_value_runs_into_the_word_before_it(before, value, whole):
    with speaking("fr"):
        assert joined(before, value) == whole
    assert joined(before, value) == before + value


def test_a_message_runs_into_its_values():
    with speaking("fr"):
        assert _("the draw of {names}", names="Orlan") == "le tirage d'Orlan"


def test_quoted_text_stays_as_written():
    with speaking("fr"):
        assert contracted("de un « de un »") == "d'un « de un »"
