"""Journeys through the set-up of a fight."""

from playwright.sync_api import expect

from support.browser import from_the_menu, press
from support.workbench import furnish


def test_one_side_rests_then_gets_foes_and_is_resumed_from_another_game(page, workbench, tmp_path):
    (furnish(tmp_path) / "left.yaml").write_text(
        "encounter: Left\nrules: [dark-earth]\nsides:\n  us:\n    ana: {energy: 0}\n"
        "    band.yaml: {jo: {load: 1}}\n"
    )
    (tmp_path / "band.yaml").write_text("party: Band\nrules: [dark-earth]\ncharacters:\n")
    with workbench(tmp_path) as url:
        page.goto(f"{url}#table")
        game = page.get_by_label("Game", exact=True)
        game.select_option("dark-earth")
        press(page, "Play · Left")
        expect(page.locator(".prompt")).to_contain_text("Only one side is here")
        from_the_menu(page, "Run an action or a procedure…")
        page.get_by_label("What to run").select_option("sleep")
        expect(page.locator("dialog .note")).to_contain_text("Energy comes back")
        press(page, "Run")
        expect(page.locator(".story")).to_contain_text("wakes with")
        press(page, "Leave")
        press(page, "Add foes… · Left")
        expect(page.locator(".setup[open]")).to_contain_text("Changes to Left")
        press(page, "Forget Jo")
        expect(page.locator(".seat")).not_to_contain_text("Jo")
        press(page, "Start the fight")
        expect(page.locator(".team")).to_have_count(2)

        game.select_option("tavern-brawl.yaml")
        resume = page.get_by_role("button", name="Resume · Left").first
        resume.wait_for()
        held = []  # the game's rules arrive only after the menu is used
        page.route("**/api/rules", lambda request: held.append(request))
        with page.expect_request("**/api/rules"):
            resume.click()
        expect(game).to_have_value("dark-earth")
        from_the_menu(page, "Use the house rules now ticked")
        assert held
        for request in held:
            request.continue_()
        expect(page.locator("#notice")).to_contain_text("in force already")
