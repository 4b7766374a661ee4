"""Completing names, and building a condition from lists."""

from playwright.sync_api import expect

from support.browser import press
from support.workbench import furnish


def test_names_are_completed_and_conditions_built(page, workbench, tmp_path):
    with workbench(furnish(tmp_path)) as url:
        page.goto(url)
        page.get_by_label("Search the rules").fill("lamp")
        page.locator('.value[data-path="modifiers.to_hit.rows.darkness.when"]').click()
        box, options = page.locator(".editor textarea"), page.locator(".completions [role=option]")
        expect(page.get_by_label("Which part")).to_have_value("dark")

        asked = []
        page.on("request", lambda request: asked.append(request.post_data_json))
        page.keyboard.type("tar")
        expect(options.first).to_have_attribute("aria-selected", "true")
        expect(box).to_have_attribute("aria-activedescendant", options.first.get_attribute("id"))
        page.keyboard.press("Enter")
        page.keyboard.type(" is on the floo")  # by its label, of several words
        expect(options).to_have_count(1)
        options.click()
        expect(box).to_have_value("target is prone")
        expect(page.locator(".in-words")).to_have_text("The target is on the floor")
        assert [one.get("before") for one in asked].count("target is ") == 1

        page.keyboard.press("ArrowDown")
        expect(box).to_have_attribute("aria-expanded", "true")
        page.keyboard.press("Escape")  # the list alone
        expect(page.get_by_label("Compared with")).to_have_value("prone")
        press(page, "Add another condition")
        second = page.locator(".clause").nth(1)
        second.get_by_label("What is tested").select_option(label="the attacker")
        second.get_by_label("Which part").select_option(label="luck")
        expect(second.get_by_label("The test")).to_have_value("=")
        second.get_by_label("The test").select_option(label="is at most")
        second.get_by_label("How the conditions join").select_option(label="or")
        expect(page.locator(".builder")).not_to_have_attribute("aria-busy", "true")
        second.get_by_label("Compared with").fill("3")
        expect(box).to_have_value("target is prone or attacker.luck <= 3")
        press(page, "Apply")
        expect(page.locator(".value.own")).to_have_text(
            "target is On the floor or attacker.luck ≤ 3"
        )
