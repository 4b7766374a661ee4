"""The secret of `serve`, as a browser meets it."""

from playwright.sync_api import expect

from support.browser import press
from support.workbench import furnish, serving


def test_the_secret_lets_in_every_tab_and_is_left_nowhere(page, tmp_path):
    with serving(furnish(tmp_path)) as url:
        bare, secret = url.split("?token=")
        page.goto(bare)
        expect(page.locator("#locked [lang=en]")).to_contain_text("Open the whole address")
        expect(page.locator("#locked [lang=fr]")).to_contain_text("Ouvrez l’adresse entière")
        referrers = []
        page.on("request", lambda request: referrers.append(request.headers.get("referer", "")))
        for address in (url, bare, f"{bare}?token=0ld"):
            page.goto(address)
            expect(page.get_by_role("link", name="Table")).to_be_visible()
            expect(page).to_have_url(bare)
        press(page, "Rule book")
        with page.expect_popup() as book:
            press(page, "Open · Rule book")
        expect(book.value.locator("h1")).to_be_visible()
        assert secret not in str(referrers)
        assert page.context.cookies() == []
