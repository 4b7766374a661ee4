"""Reading the rules: the first page, folds, search and switches."""

import pytest
from playwright.sync_api import expect

from support.browser import press

GAME = """\
ruleset: Storm
settings:
  use_fury: {value: yes, label: Fury is in play}
  untrained_divisor: {value: 2, label: Untrained skills are divided by, shown: yes}
  reach: {value: 2, label: Reach}
  boldness: {value: 3, label: Boldness}
words:
  weather: {dry: Dry, wet: Heavy rain}
sheets:
  character: {out: flag}
  scene: {sky: weather}
modifiers:
  to_hit:
    rows:
      burst: {label: Full-auto burst, value: +20}
      recoil: {label: Full-auto recoil, value: -10}
      aim: {label: Aim, value: +10}
      soaked: {label: Détrempé, when: scene.sky = wet, value: -untrained_divisor}
procedures:
  fury:
    steps:
      - roll: {value: 1d100, label: Second test}
      - extra: {when: roll <= 50 + to_hit, value: 1d10, otherwise: 0, label: More damage}
  long:
    steps: [MANY]
actions:
  hit:
    preference: boldness
    steps:
      - die: 1d10
      - rage: {when: use_fury and die = 10, do: fury}
""".replace("MANY", ", ".join(f"s{n}: {n}" for n in range(40)))
QUICK = "house_rule: Quick\nextends: storm.yaml\nchange:\n  actions.hit.steps.rage.when: no\n"


@pytest.fixture
def storm(page, workbench, tmp_path):
    (tmp_path / "storm.yaml").write_text(GAME)
    (tmp_path / "quick.yaml").write_text(QUICK)
    with workbench(tmp_path) as url:
        page.goto(url)
        expect(page.locator(".page h2")).to_have_text("Main rules")
        yield page


def turn_to(page, section):
    page.locator("nav.contents").get_by_text(section).click()


def test_the_first_page_folds_and_search(storm):
    page, lines = storm.locator(".page"), storm.locator(".draft .lines li")
    expect(page).not_to_contain_text("Boldness")  # only tactics read it
    expect(page.locator(".entry .what")).to_have_text(
        ["Fury is in play", "Untrained skills are divided by"], use_inner_text=True
    )
    expect(page.locator("tr", has_text="Détrempé")).to_contain_text("scene.sky = Heavy rain")
    fury = storm.get_by_role("switch", name="Fury is in play")
    for count in (1, 0):
        fury.click()
        expect(lines).to_have_count(count)

    turn_to(storm, "Procedures")
    expect(page.locator(".steps")).to_have_count(0)
    page.get_by_text("Long", exact=True).click()
    switch = storm.get_by_role("switch", name="S30")
    switch.focus()
    place = switch.bounding_box()["y"]
    storm.keyboard.press("Space")
    expect(page.locator("li.off")).to_contain_text("switched off")
    expect(switch).to_be_focused()
    assert switch.bounding_box()["y"] == pytest.approx(place, abs=2)

    for words, rows, marked in [
        ("full-auto bonus", ["Full-auto burst"], ["Full", "auto"]),
        ("DETREMP", ["Détrempé"], ["Détrempé"]),
        ("rain", [], ["rain"]),  # the word's label, and not "untrained"
    ]:
        storm.get_by_label("Search the rules").fill(words)
        expect(page.locator("mark:visible")).to_have_text(marked)
        expect(page.locator("tr.modifier th")).to_have_text(rows, use_inner_text=True)


def test_switching_steps(storm):
    off = storm.locator("li.off .step-name")
    storm.get_by_label("Quick", exact=True).check()
    turn_to(storm, "Actions")
    expect(off).to_have_text(["Rage"])
    storm.get_by_role("switch", name="Rage").click()
    expect(storm.locator(".value.own")).to_have_text("Fury is in play and die = 10")

    storm.get_by_label("Search the rules").fill("fury")
    roll = storm.get_by_role("switch", name="Second test")
    roll.click()
    storm.get_by_label("put something in its place").check()
    press(storm, "Switch off")
    expect(storm.locator("dialog .complaint")).to_have_text("Say what stands in its place.")
    press(storm, "Cancel")
    expect(roll).to_be_checked()
    roll.click()
    press(storm, "Switch off")
    expect(off).to_have_text(["Second test", "More damage"])
    storm.get_by_role("switch", name="More damage").click()
    press(storm, "Switch on")
    expect(off).to_have_count(0)
    expect(storm.locator(".draft .lines li")).to_have_count(1)
