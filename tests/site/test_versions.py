"""Offline, a new version, and the house rules that a site comes with."""

import pytest
from playwright.sync_api import expect

from rulewright.site.build import Gathered, site_of
from rulewright.site.offers import offers_of
from rulewright.site.writing import write_site
from support.browser import press
from support.hosting import compressed_size, files_in, stored
from support.workbench import furnish

IS_KEPT = "() => Boolean(navigator.serviceWorker.controller)"
# Gives the state in which a look for a new version ends.
UPDATE = """async () => {
  const own = await (await navigator.serviceWorker.getRegistration()).update();
  const next = own.installing;
  return new Promise((done) => {
    next.onstatechange = () => /activated|redundant/.test(next.state) && done(next.state);
  });
}"""
# Python gets no request until a new version has come, as happens on a slow device.
SLOW = """if (!sessionStorage.wasSlow) {
  sessionStorage.wasSlow = true;
  const { postMessage } = Worker.prototype;
  const come = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
  Worker.prototype.postMessage = function (message) {
    come.then(() => postMessage.call(this, message));
  };
}"""


@pytest.fixture
def rebuild(site, tmp_path, monkeypatch):
    """The site again, with the house rule `offer.yaml`, without the minute that a build takes."""
    [version] = site.glob("v-*")
    shared = {name: data for name, data in files_in(site).items() if name.startswith(("py", "lic"))}
    monkeypatch.chdir(furnish(tmp_path / "own"))

    def rebuild(title):
        (tmp_path / "own/offer.yaml").write_text(f"house_rule: {title}\nextends: glass-jaws.yaml\n")
        files = site_of(Gathered(files_in(version), shared), offers_of(["offer.yaml"]))
        write_site(tmp_path / "site", files)
        return tmp_path / "site"

    return rebuild


def test_a_version_is_taken_whole_and_works_offline(page, host, rebuild):
    url = host.publish(rebuild("First"))
    page.goto(url)
    expect(page.get_by_role("checkbox", name="First")).to_be_checked()
    page.wait_for_function(IS_KEPT)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

    rebuild("Second")
    host.fails = lambda path: path.endswith("/openpyxl.pack")
    assert page.evaluate(UPDATE) == "redundant"
    assert len(page.evaluate("caches.keys()")) == 1
    expect(page.locator("#newer")).to_have_count(0)
    page.add_init_script(SLOW)
    host.fails = lambda path: False
    page.reload()
    page.evaluate("navigator.serviceWorker.ready.then((own) => void own.update())")
    expect(page.locator("#newer")).to_contain_text("A new version")

    host.fails = lambda path: True
    press(page, "Reload")
    expect(page.get_by_role("checkbox", name="Second")).to_be_checked()
    press(page, "Rule book")  # which needs a library that is fetched late
    with page.expect_popup() as opening:
        press(page, "Open · Rule book")
    expect(opening.value.locator("body")).to_contain_text("Tavern")
    assert b"Second" in stored(page.context, url)["offer.yaml"]


def test_a_start_that_fails_says_so(page, site, host):
    host.fails = lambda path: path.endswith(".wasm")
    page.goto(host.publish(site))
    expect(page.locator("#starting .complaint")).to_be_visible()
    expect(page.locator("#starting")).not_to_contain_text("opened as a file")
    with page.context.browser.new_page() as local:
        local.goto((site / "index.html").resolve().as_uri())
        expect(local.get_by_text("opened as a file")).to_be_visible()


def test_the_site_is_small_and_carries_its_licences(site):
    files = files_in(site)
    assert compressed_size(files.values()) < 12e6
    licences = files["licences.txt"].decode()
    assert all(f"\n{name}" in licences for name in ("MPL-2.0", "rpds-py", "openpyxl", "lark"))
