"""Journeys through the Rules view."""

import subprocess

from playwright.sync_api import expect

from support.browser import press
from support.workbench import command, furnish, serving


def test_change_a_rule_see_the_odds_move_and_save(page, workbench, tmp_path):
    with workbench(furnish(tmp_path)) as url:
        page.goto(url)
        expect(page.locator(".headlines")).to_contain_text("How the game stands")
        page.get_by_label("Search the rules").fill("guts harm")
        page.get_by_role("button", name="max(0, force").click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text("if spot = haed then previous * 2 else previous")
        expect(page.locator(".editor .problems")).to_contain_text("Did you mean head?")
        page.locator(".editor textarea").fill("if spot = head then previous * 2 else previous")
        page.keyboard.press("Enter")
        expect(page.locator(".headlines .applied")).to_contain_text("Take blow › Harm")

        page.get_by_label("Title of the house rule").fill("<i>Glass</i> heads")
        page.keyboard.press("Enter")
        expect(page.locator(".value.own")).to_have_attribute("title", "Set by <i>Glass</i> heads")
        page.reload()  # nothing is saved yet, and nothing is lost
        press(page, "Save")
        page.get_by_label("File name").fill("heads")
        page.keyboard.press("Enter")
        expect(page.get_by_role("checkbox", name="<i>Glass</i> heads")).to_be_checked()
    assert "previous * 2" in (tmp_path / "heads.yaml").read_text()
    assert subprocess.run(command("check", "--strict", "heads.yaml"), cwd=tmp_path).returncode == 0


def test_a_value_that_the_house_rule_added_has_no_previous(page, workbench, tmp_path):
    mine = "house_rule: Mine\nextends: tavern-brawl.yaml\nadd:\n  settings.tab: 77\n"
    (furnish(tmp_path) / "mine.yaml").write_text(mine + "change:\n  settings.dazed_turns: 55\n")
    with workbench(tmp_path) as url:
        page.goto(url)
        press(page, "Edit mine.yaml")
        expect(page.locator(".house-rules .count")).to_have_text("1 / 2")
        page.locator(".value.own", has_text="55").click()
        expect(page.locator(".editor")).to_contain_text("previous + 1")
        page.locator(".value.own", has_text="77").click()
        expect(page.locator(".editor")).not_to_contain_text("previous + 1")
        page.locator(".editor textarea").fill("previous + 1")
        page.keyboard.press("Enter")
        press(page, "Save")
        expect(page.locator(".draft .file")).to_contain_text("saved, but with errors")


def test_house_rules_named_on_the_command_line_are_ticked(page, tmp_path):
    with serving(furnish(tmp_path), options=("--with", "./glass-jaws.yaml")) as url:
        page.goto(url)
        expect(page.locator(".headlines")).to_contain_text("without and with Glass jaws")
        page.get_by_label("Glass jaws").uncheck()
        page.reload()
        expect(page.get_by_label("Glass jaws")).not_to_be_checked()


def test_the_trials_warnings_follow_the_others(page, workbench, tmp_path):
    with workbench(furnish(tmp_path)) as url:
        page.goto(url)
        press(page, "Text of the house rule")
        text = page.locator(".source textarea")
        text.fill(
            "house_rule: Luck\nextends: tavern-brawl.yaml\nadd:\n  sheets.scene.luck: number\n"
        )
        expect(page.locator(".draft .problems")).to_contain_text("No rule reads “Scene › Luck”")
        expect(page.locator(".source .warning")).to_have_count(1)
