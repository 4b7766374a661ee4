"""Journeys around a fight: a party from one to the next, sheets, handouts and saves."""

from pathlib import Path
from textwrap import dedent

import pytest
from playwright.sync_api import expect

import rulewright
from rulewright.tracker.session import Session
from support import camp
from support.browser import from_the_menu, press

YARD = """\
encounter: Yard
rules: [rules.yaml]
sides:
  us: {ana: {skill: 4, weapon: machete}, bo: {conditions: [dead]}, cy: {health: 0}}
  them: {ox: {like: thug, x: 20}}
"""


@pytest.fixture
def lobby(page, workbench, tmp_path):
    (tmp_path / "rules.yaml").write_text(dedent(camp.RULES), encoding="utf-8")
    (tmp_path / "yard.yaml").write_text(YARD)
    with workbench(tmp_path) as url:
        page.goto(f"{url}#table")
        yield page


def dialog(page):
    return page.locator("dialog").last


def send(page, verb):
    """Presses the button that ends a dialog."""
    box = dialog(page).element_handle()
    dialog(page).get_by_role("button", name=verb, exact=True).click()
    box.wait_for_element_state("hidden")


def open_sheet(page, name):
    page.locator(".fight").get_by_role("button", name=name, exact=True).first.click()
    return page.locator("dialog .correcting")


def test_a_party_goes_from_fight_to_fight(lobby):
    page = lobby
    press(page, "New party…")
    page.get_by_label("Name of the party").fill("The <b>watch</b>")
    send(page, "Make the party")
    press(page, "Add a member…")
    dialog(page).get_by_label("Name").fill("Zoé")
    page.get_by_label("Start from").select_option("thug")
    send(page, "Add")
    press(page, "Sheet… · Zoé")
    dialog(page).get_by_label("Most").fill("l2")
    press(page, "Apply")
    expect(page.locator('[data-field="most"] .fault')).to_contain_text("Zoé › Most")
    dialog(page).get_by_label("Most").fill("12")
    [party] = Path().glob("the-*.yaml")
    if is_served := not page.locator("meta[name=site]").count():  # others can reach the files
        party.write_bytes(party.read_bytes().replace(b"like: thug", b"like: thug\n    skill: 7"))
    send(page, "Apply")
    assert rulewright.load(party).run("zoe.skill").value == (7 if is_served else 0)
    expect(dialog(page)).to_contain_text("Health 12 / 12")
    send(page, "Close")

    press(page, "Set up a fight… · The <b>watch</b>")
    new = page.locator(".setup", has_text="Set up a new encounter")
    new.get_by_label("Title").fill("Half filled")
    press(page, "Add foes… · Yard")
    expect(page.locator(".setup[open]")).to_have_count(2)
    page.reload()
    expect(new.get_by_label("Title")).to_have_value("Half filled")
    changed = page.locator(".setup", has_text="Changes to Yard")
    changed.get_by_label("How many").nth(3).fill("3")
    changed.get_by_role("button", name="Save as an encounter…").click()
    send(page, "Save")
    assert "ox: {like: thug, x: 20, count: 3}, thug: {" in Path("yard.yaml").read_text()

    new.get_by_role("button", name="Start the fight").dblclick()
    open_sheet(page, "Zoé").get_by_label("Health").fill("5")
    send(page, "Close")
    from_the_menu(page, "Keep the party…")
    expect(page.locator(".kept")).to_have_text("ZoéHealth 12 → 5")
    assert "health" not in party.read_text(encoding="utf-8")
    send(page, "Keep")
    assert rulewright.load(party).run("[zoe.health, zoe.most]").value == [5, 12]

    from_the_menu(page, "Print…")
    expect(dialog(page).get_by_label("Heroes")).to_be_checked()
    with page.expect_popup() as cards:
        press(page, "Open · Character sheets")
    expect(cards.value.locator("body")).to_contain_text("5 / 12")
    expect(cards.value.locator("body")).not_to_contain_text("Thug")
    send(page, "Close")

    press(page, "Leave")
    [save] = Path("saves").glob("*.json")
    press(page, "Rename… · Half filled")
    dialog(page).get_by_label("Name").fill("Week 1")
    send(page, "Rename")
    expect(page.locator(".lobby .rows")).to_contain_text("Week 1 · Round 1")
    press(page, "Delete… · Week 1")
    if is_served:
        with Session.open(save):
            press(page, "Delete")
            expect(dialog(page)).to_contain_text("open in another program")
    send(page, "Delete")
    assert list(Path("saves").iterdir()) == []


def test_a_sheet_loses_nothing_and_latecomers_and_survivors_are_asked_about(lobby):
    page = lobby
    press(page, "Play · Yard")
    sheet = open_sheet(page, "Ana")
    sheet.get_by_label("Skill").fill("7")
    page.keyboard.press("Tab")
    expect(page.locator(".story")).to_contain_text("skill is now 7")
    page.locator("body:not([data-waiting])").wait_for()
    page.keyboard.type("9")
    page.keyboard.press("Tab")
    expect(page.locator(".story")).to_contain_text("most is now 9 (was 10)")

    weapon = sheet.get_by_role("group", name="Weapon")
    press(page, "Details · weapon")
    weapon.get_by_label("Ammo").fill("1")
    page.keyboard.press("Tab")
    for name, ammo in (("Knife", "0"), ("Machete", "1")):
        weapon.get_by_role("combobox").first.select_option(label=name)
        expect(weapon.get_by_label("Ammo")).to_have_value(ammo)

    held = []  # the wrong figure is typed while another correction is still on its way
    page.route("**/fight/set", lambda request: held.append(request), times=1)
    sheet.get_by_label("Most").fill("12")
    sheet.get_by_label("Skill").fill("3O")
    press(page, "Close")
    held[0].continue_()
    expect(dialog(page)).to_contain_text('Skill · "3O" is not a number. Correct it')
    expect(sheet.get_by_label("Skill")).to_have_value("3O")
    send(page, "Close")

    automatic = page.get_by_role("button", name="Them on automatic")
    automatic.click()
    from_the_menu(page, "Add a latecomer…")
    expect(dialog(page).get_by_label("x", exact=True)).to_have_value("20")
    dialog(page).get_by_label("x", exact=True).fill("33")
    send(page, "Add")
    expect(automatic).to_have_attribute("aria-pressed", "true")  # the latecomer too

    from_the_menu(page, "Run an action or a procedure…")
    page.get_by_label("What to run").select_option("heal")
    expect(page.locator('dialog optgroup[label="Them"] option')).to_have_text(["Ox", "Thug"])
    send(page, "Cancel")

    from_the_menu(page, "Save the survivors…")
    expect(dialog(page).get_by_role("checkbox")).to_have_count(1)  # cy is only out
    dialog(page).get_by_label("Bo").check()
    send(page, "Save")
    left = rulewright.load("survivors.yaml").run("[count(characters), thug.x, ana.skill]")
    assert left.value == [5, 33, 7]
