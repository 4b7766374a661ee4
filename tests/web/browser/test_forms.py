"""Journeys through the forms for data."""

from playwright.sync_api import expect

from support.browser import press
from support.form_filling import Bench
from support.workbench import furnish


def test_a_weapon_a_range_and_a_modifier_with_forms_alone(page, workbench, tmp_path):
    dialog = page.get_by_role("dialog")

    def turn_to(section):
        page.locator("nav.contents").get_by_role("button", name=section).click()

    def send(verb):
        dialog.get_by_role("button", name=verb, exact=True).click()
        expect(dialog).to_have_count(0)

    with workbench(furnish(tmp_path)) as url:
        page.goto(url)
        turn_to("Catalog")
        press(page, "Add: Weapon")
        dialog.get_by_label("Name", exact=True).fill("<b>Épée</b>")
        dialog.get_by_label("Damage").fill("lots")
        expect(dialog.locator('[data-field="damage"] .fault')).to_contain_text("lots")
        dialog.get_by_label("Heavy").check()
        page.reload()  # and what was typed is still there
        dialog.get_by_label("Damage").fill("2d6")
        send("Add")
        expect(page.locator('.entry[data-path="catalog.weapon.b_epee_b"]')).to_be_in_viewport()

        page.locator('.value[data-path="catalog.weapon.b_epee_b.damage"]').click()
        expect(page.locator(".editor label")).to_have_text("<b>Épée</b> › Damage")
        page.locator('.value[data-path="catalog.weapon.b_epee_b.tags"]').click()  # to be ticked
        expect(dialog.locator('[data-field="tags"] input').first).to_be_focused()
        send("Cancel")

        page.locator('[data-key="Import a spreadsheet catalog.weapon"]').click()
        file = {"name": "mugs.csv", "mimeType": "text/csv", "buffer": b"name;damage\nmug;1d2\n"}
        dialog.locator("[type=file]").set_input_files(file)
        expect(dialog.locator(".outcome")).to_contain_text("Mug")
        expect(dialog).to_contain_text("mugs.csv")
        send("Import")

        turn_to("Tables")
        page.get_by_role("button", name="1 – 2").click()
        expect(dialog.get_by_label("Face 1, to")).to_be_focused()
        dialog.get_by_label("Face 1, to").fill("5")  # which pushes both rows after it
        expect(dialog.get_by_label("Face 3, from")).to_have_value("7")
        dialog.get_by_label("Face 1, to").fill("1")  # and lets them come back
        press(page, "Add a row after row 2")
        dialog.get_by_label("Result 3").select_option("legs")
        press(page, "Remove row 1")
        expect(dialog.get_by_label("Result 4")).to_have_count(0)
        send("Apply")
        page.locator('.value[data-path="tables.hit_location.rows.6"]').click()
        page.locator(".editor select").select_option(label="Body")
        page.keyboard.press("Enter")
        expect(page.locator(".editor")).to_have_count(0)

        turn_to("Modifiers")
        press(page, "Add a modifier")
        dialog.get_by_label("Name", exact=True).fill("Big")
        dialog.get_by_label("When", exact=True).fill("attacker.brawn > 3")
        dialog.get_by_label("Value", exact=True).fill("+1")
        send("Add")
        press(page, "More for Big")
        page.get_by_role("menuitem", name="Edit or rename").click()
        dialog.get_by_label("Name", exact=True).fill("Lucky")
        dialog.get_by_label("When", exact=True).fill("")
        other = page.context.new_page()  # what it changes meanwhile is not undone
        other.goto(url)
        other.get_by_role("dialog").get_by_role("button", name="Cancel").click()
        Bench(other).value("modifiers.to_hit.rows.big.value", "+2")
        expect(page.locator(".lines")).to_contain_text("+2")
        send("Apply")

        turn_to("Text of the house rule")
        assert page.locator(".source textarea").input_value().partition("\n\n")[2] == (
            'add:\n  catalog.weapon.b_epee_b:\n    label: "<b>Épée</b>"\n    damage: 2d6\n'
            "    tags: [heavy]\n  catalog.weapon.mug: {damage: 1d2}\n"
            "  modifiers.to_hit.rows.lucky: {label: Lucky, value: +2}\n\n"
            "change:\n  tables.hit_location.rows: {1-3: body, 4-5: legs, 6: body}\n"
        )


def test_a_bare_game_gets_a_scene_and_a_catalog(page, workbench, tmp_path):
    game = "ruleset: Bare\nsheets: {character: {out: flag}}\nactions: {wave: {steps: [a: 1]}}\n"
    (tmp_path / "bare.yaml").write_text(game)
    with workbench(tmp_path) as url:
        page.goto(url)
        expect(page.locator(".page")).to_contain_text("Wave")
        bench = Bench(page)
        for section, label in (
            ("sheets", "Add a field to the scene"),
            ("catalog", "Add a character"),
        ):
            bench.card(section)
            press(page, label)
            bench.send(label="din")
        bench.save("mine.yaml")
    saved = (tmp_path / "mine.yaml").read_text()
    assert saved.endswith("  sheets.scene.din: {type: number}\n  catalog.character.din: {}\n")
