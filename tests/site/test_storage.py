"""Nothing is lost: a closed tab, two tabs, a full storage, and files one by one."""

from playwright.sync_api import expect
from web.browser.test_fight import stamina, swing_at_the_second_rowdy

from support.browser import press, roll
from support.hosting import files_in, server_of, stored
from support.workbench import GAME, NEW, furnish

# Both workers read the save before either has written it.
AT_ONCE = """async ({ post }) => {
  const { save, version } = await post("fight/open", { save: (await post("saves"))[0].name });
  const go = new BroadcastChannel("go");
  window.undone = new Promise((heard) => (go.onmessage = heard))
    .then(() => post("fight/undo", { save, version }))
    .then(() => 200, (error) => error.status);
}"""
# Chromium heeds a smaller quota only half a minute after its last write.
FULL_ONCE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    IDBObjectStore.prototype.put = put;
    throw new DOMException("", "QuotaExceededError");
  };
}"""


def test_a_fight_outlives_its_tab_two_tabs_and_a_full_storage(page, site, host, tmp_path):
    context, url = page.context, host.publish(site)
    stored(context, url, files_in(furnish(tmp_path)))
    swing_at_the_second_rowdy(page, url)
    question = page.locator(".prompt h2").inner_text()
    before = stored(context, url)

    page.workers[0].evaluate(FULL_ONCE)
    page.get_by_label("What the dice show").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_contain_text("storage is full")
    expect(page.locator(".prompt h2")).to_have_text(question)
    assert stored(context, url) == before
    roll(page, "2", "4")

    other = context.new_page()
    other.goto(f"{url}#table")
    roll(other, "5 1")
    expect(stamina(other)).to_have_text(["14", "10", "4", "10"])
    page.get_by_label("What the dice show").fill("1 1")
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_contain_text("The fight has moved on elsewhere")
    expect(stamina(page)).to_have_text(["14", "10", "4", "10"])

    for tab in (page, other):
        server_of(tab).evaluate(AT_ONCE)
    page.evaluate("new BroadcastChannel('go').postMessage(1)")
    assert sorted(tab.evaluate("undone") for tab in (page, other)) == [200, 409]

    page.close()
    other.reload()
    expect(stamina(other)).to_have_text(["14", "10", "10", "10"])
    assert stored(context, host.publish(site)) == {}  # a site below another path


def test_files_are_added_downloaded_and_deleted_one_by_one(page, site, host, tmp_path):
    url = host.publish(site)
    page.goto(url)
    press(page, "Your files")
    dialog = page.get_by_role("dialog", name="Your files")
    expect(dialog).to_contain_text("never been downloaded")
    legacy = NEW.replace("Mine", "Épée à côté, très légère").encode("cp1252")
    (furnish(tmp_path) / "mine.yaml").write_bytes(legacy)
    (tmp_path / "notes.yaml").write_text("shopping: [ale]\n")

    def add(*names):
        with page.expect_file_chooser() as choosing:
            press(page, "Add files or a zip…")
        choosing.value.set_files([tmp_path / name for name in names])

    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    add(GAME)
    expect(dialog).to_contain_text("storage is full")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    add(GAME, "notes.yaml", "mine.yaml")
    expect(dialog).to_contain_text("notes.yaml is neither a rule file nor a saved fight")
    expect(dialog).to_contain_text("Épée à côté")

    with page.expect_download() as downloading:
        press(page, "Download · mine.yaml")
    assert downloading.value.path().read_bytes() == legacy
    with page.expect_download():
        press(page, "Download all your files")
    expect(dialog).to_contain_text("Last downloaded in full")
    press(page, f"Delete… · {GAME}")
    expect(page.locator(".caution")).to_contain_text("without it: mine.yaml.")
    press(page, "Delete")
    expect(dialog.locator("li")).to_have_count(1)
    assert list(stored(page.context, url)) == ["mine.yaml"]

    press(page, "Close")
    page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full'); })")
    page.get_by_label("Title of the house rule").fill("Unkept")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("its changes will end with this page")
