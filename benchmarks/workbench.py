"""The site's size, its first visit, and the time from an edit to its problems, here and on `serve`.

    python benchmarks/workbench.py [SITE]

It builds the site unless one is given. Times are by the clock, in headless Chromium on loopback,
so the machine must be quiet. An edit is timed from the keystroke, with the page's own pause.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from web.browser.conftest import CHROMIUM, QUIET

from support.hosting import compressed_size, files_in, hosting
from support.workbench import command, serving

GAMES = ("dark-earth", "dark-heresy", "srd5")
HOUSE_RULE = "dark-heresy/aimed-fire"  # on the largest game
VISITS, EDITS = 3, 5


def megabytes(files: list[bytes]) -> str:
    return f"{compressed_size(files) / 1e6:.1f} MB"


def visit(page: Page, url: str) -> float:
    began = time.perf_counter()
    page.goto(url)
    page.locator(".value").first.wait_for(state="attached")
    return time.perf_counter() - began


def edits(page: Page, game: str) -> list[float]:
    """A mistake typed into the game's first setting that is a number."""
    if page.get_by_label("Game", exact=True).input_value() != game:
        old = page.locator(".value").first.element_handle()
        page.get_by_label("Game", exact=True).select_option(game)
        old.wait_for_element_state("hidden")
    page.locator("nav.contents").get_by_text("Settings").click()
    page.locator(".value:text-matches('^[0-9]+$')").first.click()
    times = []
    for number in range(EDITS):
        began = time.perf_counter()
        page.locator(".editor textarea").fill(f"1 + zzyzx{number}")
        page.wait_for_function(
            "(name) => document.querySelector('.editor .problems')?.textContent.includes(name)",
            arg=f"zzyzx{number}",
        )
        times.append(time.perf_counter() - began)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    return times


def report_edits(page: Page, where: str) -> None:
    for game in GAMES:
        first, *later = edits(page, game)
        print(
            f"edit, {where:5} {game:12} first {first:.2f} s, then {statistics.median(later):.2f} s"
        )


@contextmanager
def new_browser(playwright: Playwright) -> Iterator[Page]:
    with playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET) as browser:
        page = browser.new_page(locale="en-GB")
        page.set_default_timeout(120_000)
        time.sleep(2)  # for the browser's own start
        yield page


def report_first_visits(playwright: Playwright, url: str, what: str) -> None:
    times = []
    for _ in range(VISITS):
        with new_browser(playwright) as page:
            times.append(visit(page, url))
    print(f"first visit, {what}: {statistics.median(times):.2f} s (target: 6 s)")


def measure(site: Path, folder: Path) -> None:
    files = files_in(site)
    print("whole site, compressed:", megabytes([*files.values()]), "(target: under 12 MB)")
    with sync_playwright() as playwright, hosting() as host:
        url = host.publish(site, "site")
        host.fails = lambda path: path.endswith("offline.js")  # which would ask for all the rest
        report_first_visits(playwright, url, "as it opens")
        asked = {path.removeprefix("/games/site/") for path in host.asked}
        print("before the rules show: ", megabytes([files[name] for name in asked & {*files}]))
        report_first_visits(playwright, f"{url}?with={HOUSE_RULE}", f"with {HOUSE_RULE}")
        with new_browser(playwright) as page, serving(folder) as served:
            visit(page, url)
            report_edits(page, "site")
            print(f"later visit: {visit(page, url):.2f} s")
            visit(page, served)
            report_edits(page, "serve")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["RULEWRIGHT_HOME"] = f"{scratch}/home"
        built = Path(sys.argv[1] if sys.argv[1:] else f"{scratch}/site")
        if not sys.argv[1:]:
            subprocess.run(command("site", str(built)), check=True)
        (empty := Path(scratch, "folder")).mkdir()
        measure(built, empty)
