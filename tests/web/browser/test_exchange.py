"""A house rule goes to another folder by a link, and back by a zip."""

from playwright.sync_api import expect

from support.browser import press
from support.workbench import GAME, SECRET, furnish

TITLE = "<img src=x> jaws"
RULE = f"house_rule: {TITLE}\nextends: glass-jaws.yaml\nchange:\n  settings.dazed_turns: 9\n"


def test_a_link_and_a_zip(page, workbench, tmp_path):
    sender, visitor = furnish(tmp_path / "sender"), furnish(tmp_path / "visitor")
    (sender / "jaws.yaml").write_text(RULE)
    (visitor / "jaws.yaml").write_text(theirs := f"house_rule: Theirs\nextends: {GAME}\n")
    with workbench(sender) as url:
        page.goto(url)
        press(page, "Edit jaws.yaml")
        expect(page.locator(".draft .file")).to_contain_text("jaws.yaml")
        press(page, "Share…")
        link = page.get_by_label("Link", exact=True)
        code = link.input_value().removeprefix(url)  # a site gives its own address too
        assert code.startswith("#share=") and SECRET not in code
        if SECRET in url:
            page.get_by_label("its address makes").fill(url)
            expect(link).to_have_value(code)
            page.get_by_label("its address makes").fill("example.org/rules/?token=x")
            expect(link).to_have_value(f"https://example.org/rules/{code}")
        with page.expect_download() as downloading:
            press(page, "Download it as a zip")
        downloading.value.save_as(tmp_path / "jaws.zip")

    with workbench(visitor) as url:
        page.goto(url + code)
        expect(page.locator("dialog h2")).to_have_text(TITLE)
        expect(page.locator("dialog .sentences").first).to_contain_text("was 2, now 9")
        press(page, "Keep it")
        expect(page.get_by_role("checkbox", name=TITLE)).to_be_checked()
        assert (visitor / "jaws-2.yaml").read_text() == RULE

        press(page, "Open a link or a zip…")
        page.get_by_label("Paste a link").fill(code[:200])
        press(page, "Open the link")
        expect(page.locator("dialog .complaint")).to_contain_text("cut short")
        with page.expect_file_chooser() as choosing:
            press(page, "Open a zip…")
        choosing.value.set_files(tmp_path / "jaws.zip")
        press(page, "Add to my files")
        expect(page.get_by_label("Game", exact=True)).to_contain_text(f"(jaws/{GAME})")
    assert (visitor / "jaws" / "jaws.yaml").read_text() == RULE
    assert (visitor / "jaws.yaml").read_text() == theirs
