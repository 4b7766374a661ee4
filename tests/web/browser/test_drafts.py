"""Nothing typed in the Rules view is lost or doubled, and Save writes what is on show."""

from playwright.sync_api import expect

from support.browser import press
from support.workbench import GAME, furnish

BASE = f"house_rule: Base\nextends: {GAME}\nchange:\n  settings.dazed_turns: 22\n"
TOP = "house_rule: Top\nextends: base.yaml\nchange:\n  settings.dazed_turns: 33\n"


def value(page, setting):
    return page.locator(f'.value[data-path="settings.{setting}.value"]')


def start_typing(page, setting, text):
    value(page, setting).click()
    expect(page.locator(".editor")).to_have_count(1)
    expect(value(page, setting)).to_have_attribute("aria-expanded", "true")
    page.locator(".editor textarea").fill(text)


def test_a_value_still_in_its_editor_is_never_dropped(page, workbench, tmp_path):
    with workbench(furnish(tmp_path)) as url:
        page.goto(url)
        start_typing(page, "dazed_turns", "11")
        start_typing(page, "modifier_limit", "12")
        page.get_by_label("Glass jaws").check()
        expect(page.locator(".lines")).to_contain_text("was 2, now 11")
        expect(value(page, "modifier_limit")).to_have_text("12")

        start_typing(page, "dazed_turns", "13")
        page.reload()
        expect(value(page, "dazed_turns")).to_have_text("13")

        start_typing(page, "modifier_limit", "14")
        expect(page.locator(".editor")).not_to_contain_text("settings.")
        page.get_by_role("button", name="Save", exact=True).dblclick()
        expect(page.locator("dialog")).to_have_count(1)
        page.keyboard.type("Long daze")
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_contain_text("Press Escape again")
        page.keyboard.press("Enter")
        expect(page.get_by_role("checkbox", name="Long daze")).to_be_checked()
        file = tmp_path / "long-daze.yaml"
        changes = "change:\n  settings.dazed_turns: 13\n  settings.modifier_limit: 14\n"
        assert file.read_text() == f"house_rule: Long daze\nextends: glass-jaws.yaml\n\n{changes}"

        file.unlink()
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(page.locator(".draft .file")).to_contain_text("no longer in the folder")
        page.get_by_label("Title of the house rule").fill("Longer daze")
        page.keyboard.press("ControlOrMeta+s")
        expect(page.locator(".draft .file .fine")).to_have_text("saved")
        assert file.read_text().startswith("house_rule: Longer daze\n")


def test_two_tabs_share_a_draft_under_a_rule_that_overrides_it(page, workbench, tmp_path):
    (furnish(tmp_path) / "base.yaml").write_text(BASE)
    (tmp_path / "top.yaml").write_text(TOP)
    with workbench(tmp_path) as url:
        page.goto(url)
        page.get_by_label("Top", exact=True).check()
        expect(value(page, "dazed_turns")).to_have_text("33")
        press(page, "Edit base.yaml")
        expect(page.locator(".lines")).to_contain_text("“Top” comes after this house rule")
        page.get_by_label("Top", exact=True).uncheck()
        expect(value(page, "dazed_turns")).to_have_text("22")

        start_typing(page, "dazed_turns", "44")
        other = page.context.new_page()
        other.goto(url)
        press(other, "Text of the house rule")
        other.locator(".source textarea").fill(f"# Friday\n{BASE}  settings.modifier_limit: 55\n")
        expect(value(page, "modifier_limit")).to_have_text("55")
        page.locator(".editor textarea").press("Enter")
        expect(other.locator(".lines")).to_contain_text("now 44")
        press(other, "Undo")
        expect(value(page, "dazed_turns")).to_have_text("22")
        expect(value(page, "modifier_limit")).to_have_text("55")


def test_a_draft_left_by_the_first_release_is_taken_up_and_a_redraw_keeps_typing(
    page, workbench, tmp_path
):
    draft = {"file": "mine.yaml", "text": BASE, "stamp": "", "saved": ""}
    kept = {
        "game": GAME,
        "games": {GAME: {"with": ["glass-jaws.yaml"], "draft": draft, "odds": {}}},
    }
    with workbench(furnish(tmp_path)) as url:
        page.goto(url)
        expect(value(page, "dazed_turns")).to_have_text("1")
        store = "([key, kept]) => localStorage.setItem(key, JSON.stringify(kept))"
        page.evaluate(store, [f"rulewright:{tmp_path}", kept])
        page.reload()
        expect(page.locator(".draft")).to_contain_text("Builds on: Glass jaws.")
        expect(value(page, "dazed_turns")).to_have_text("22")

        redraw = "import('/static/store.js').then((store) => store.tell('rules'))"
        page.get_by_label("Title of the house rule").select_text()
        for letter in "Ours":
            page.evaluate(redraw)
            page.keyboard.type(letter)
        page.evaluate(redraw)
        page.keyboard.press("Tab")
        expect(value(page, "dazed_turns")).to_have_attribute("title", "Set by Ours")
