"""Journeys through What it changes."""

from playwright.sync_api import expect

from support.browser import press
from support.workbench import furnish


def test_first_figures_are_refined_in_place_and_outlive_a_cancel(page, workbench, tmp_path):
    def endless(route):
        route.continue_(post_data=route.request.post_data_json | {"fights": 10**8})

    with workbench(furnish(tmp_path)) as url:
        page.route("**/api/compare", endless)
        page.goto(url)
        press(page, "Play them out")
        wins = page.locator(".wins")
        expect(wins).to_contain_text("So far, chances are within ±")
        count = wins.locator(".result p.hint").first
        expect(count).not_to_have_text(count.inner_text())
        wins.get_by_role("button", name="Cancel").click()
        expect(wins).to_contain_text("Cancelled. So far")
        expect(wins.locator("tbody th").first).to_have_text("staff")
        expect(wins).to_contain_text("Loses anybody")
