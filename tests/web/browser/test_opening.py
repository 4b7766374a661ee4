"""The language and the game that the page opens in."""

from playwright.sync_api import expect

from support.browser import press


def test_a_french_browser_opens_in_french_unless_told_otherwise(browser, workbench, tmp_path):
    (tmp_path / "mine.yaml").write_text("house_rule: Mine\nextends: srd5\n")
    with workbench(tmp_path) as url, browser.new_context(locale="fr-CA") as context:
        page = context.new_page()
        first_tab = page.locator("nav.tabs a").first
        page.goto(url)
        expect(first_tab).to_have_text("Règles")
        expect(page.get_by_label("Jeu", exact=True)).to_have_value("srd5")
        page.goto(f"{url}&lang=en")
        expect(first_tab).to_have_text("Rules")
        press(page, "Français")
        expect(first_tab).to_have_text("Règles")
        press(page, "English")
        expect(first_tab).to_have_text("Rules")
        page.goto(url)
        expect(first_tab).to_have_text("Rules")
