"""Switching a step or a row off and on: what is written, and what is asked first."""

from pathlib import Path

import pytest

import rulewright
from rulewright.authoring.switches import held_back
from rulewright.base.language import speaking
from rulewright.game.load import load
from rulewright.render.book.printing import book_markdown
from support.workbench import client_in

LUCK = """\
ruleset: Luck
tables:
  omens: {inputs: {n: number}, columns: {good: flag}, rows: {1+: {good: yes}}}
modifiers:
  bonus: {rows: {charm: {when: 1 < 2, value: 1}}}
procedures:
  fury:
    steps:
      - roll: 1d100
      - passed: roll <= 50
      - extra: {when: passed, value: 1d10, otherwise: 0}
  hit:
    steps:
      - die: 1d10
      - omen: omens(die)
      - rage: {when: die = 10, do: fury}
      - cry: {when: rage.ran, say: Fury!}
      - total: die + rage.extra + bonus
"""
NEW = "house_rule: Mine\nextends: luck.yaml\n"
ROLL, PASSED, EXTRA = (f"procedures.fury.steps.{name}" for name in ("roll", "passed", "extra"))
RAGE, TOTAL = "procedures.hit.steps.rage", "procedures.hit.steps.total"


class Page:
    def __init__(self, client):
        self.client, self.text, self.ticked = client, NEW, []

    def ask(self, route, **request):
        rules = {"game": "luck.yaml", "with": self.ticked}
        return self.client.ask(
            route, draft={"file": "mine.yaml", "text": self.text}, **rules, **request
        )

    def plan(self, path, on=False):
        return self.ask("switch/plan", path=path, on=on)

    def switch(self, path, on=False, **choice):
        """With all that goes with it, unless told."""
        plan = self.plan(path, on)
        edit = {"do": "Switch", "on": on, **plan["flip"], "others": plan["others"], **choice}
        answer = self.ask("rules", edit=edit)
        assert answer["ok"], answer["problems"]
        self.text = answer["text"]
        Path("mine.yaml").write_text(self.text)
        return self.text


@pytest.fixture
def page(tmp_path, monkeypatch):
    with client_in(tmp_path, monkeypatch) as client:
        Path("luck.yaml").write_text(LUCK)
        yield Page(client)


@pytest.mark.parametrize(
    "path", [ROLL, EXTRA, RAGE, TOTAL, "procedures.hit.steps.cry", "modifiers.bonus.rows.charm"]
)
def test_off_and_on_again_leaves_nothing(page, path):
    assert f"{path}.when: no\n" in page.switch(path)
    assert page.switch(path, on=True) == NEW


def test_a_condition_of_ones_own_is_kept(page):
    page.text = mine = f"{NEW}change:\n  {RAGE}.when: previous or die = 1\n"
    page.switch(RAGE)
    assert page.switch(RAGE, on=True) == mine


@pytest.mark.parametrize(("off", "on"), [("no", "die = 10"), ("no and (die > 8)", "die > 8")])
def test_a_step_that_a_ticked_rule_switched_off_gets_its_own_condition_back(page, off, on):
    Path("quick.yaml").write_text(f"{NEW}change:\n  {RAGE}.when: {off}\n")
    page.ticked = ["quick.yaml"]
    ticked = NEW.replace("luck.yaml", "quick.yaml")
    assert page.switch(RAGE, on=True) == f"{ticked}\nchange:\n  {RAGE}.when: {on}\n"
    assert page.switch(RAGE) == ticked


def test_what_hangs_on_a_step_goes_off_and_on_with_it(page):
    plan = page.plan(ROLL)
    assert (plan["readers"], plan["asks"], plan["suggested"]) == ([PASSED], "roll", "")
    page.switch(ROLL)
    assert rulewright.load("mine.yaml").run("hit", dice=[10]).value["total"] == 10 + 1
    assert [other["path"] for other in page.plan(EXTRA, on=True)["others"]] == [ROLL, PASSED]
    assert page.switch(EXTRA, on=True) == NEW


def test_a_step_is_asked_about_only_if_what_it_finds_is_read(page):
    assert page.plan(RAGE)["readers"] == [TOTAL]  # cry only asks whether it ran
    extra = page.plan(EXTRA)
    assert (extra["readers"], extra["others"], extra["suggested"]) == ([TOTAL], [], "0")
    assert (page.plan(TOTAL)["asks"], page.plan("procedures.hit.steps.omen")["asks"]) == ("", "row")


def test_the_working_and_the_book_say_that_a_step_is_off(page):
    page.switch(ROLL, otherwise="51", others=[])
    page.switch("procedures.hit.steps.cry")
    page.switch("modifiers.bonus.rows.charm")
    working = rulewright.load("mine.yaml").run("hit", dice=[10]).working
    assert "roll: switched off, counts as 51  [house rule: Mine]" in working
    assert "cry: switched off  [house rule: Mine]" in working
    book = book_markdown(load("mine.yaml")).replace("*", "").lower()
    assert "roll: switched off, counts as 51." in book and "cry: switched off." in book
    assert "| switched off |" in book and "if no" not in book
    with speaking("fr"):
        assert "étape désactivée, compte pour 51" in book_markdown(load("mine.yaml"))


def test_only_a_condition_that_can_never_hold_is_off():
    tests = ["Non", "(no) and a and b", "no and (a or b)", "no and (a) or (b)", "not a", "no and ("]
    assert [held_back(test) for test in tests] == ["", "a and b", "a or b", None, None, None]
