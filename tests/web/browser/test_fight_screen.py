"""A fight of thirteen, on a laptop and by touch."""

from itertools import combinations
from math import dist
from time import time

from playwright.sync_api import expect

from support import arena
from support.browser import entered, from_the_menu, press, roll

FITS = """() => {
  const isInView = (one) => {
    const [box, pane] = [one, one.closest(".panel")].map((it) => it.getBoundingClientRect());
    const end = Math.min(pane.bottom + 1, innerHeight);
    return box.height > 20 && box.top >= pane.top && box.bottom <= end;
  };
  const isStill = (it) => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return all(".character, .prompt h2, .ground, .story").every(isInView)
    && all("html, .table").every(isStill);
}"""


def start(page, url):
    page.goto(f"{url}#table")
    page.locator(".lobby").get_by_label("Dice").select_option("typed")
    press(page, "Play · Thirteen")
    expect(page.locator(".token")).to_have_count(13)


def token(page, name):
    return page.locator(f'.token[data-key="{name}"]')


def centre(page, name):
    box = token(page, name).locator("circle").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_map(page, x, y):
    """Old Vex stands at the origin, and the queen 60 feet east."""
    (left, top), (right, _top) = centre(page, "old_vex"), centre(page, "queen")
    return left + x * (right - left) / 60, top - y * (right - left) / 60


def test_on_a_laptop(page, workbench, tmp_path):
    heading, rows = page.locator(".prompt h2"), page.locator(".character")
    with workbench(arena.furnish(tmp_path)) as url:
        start(page, url)
        for width, height in (1366, 768), (1280, 720):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(FITS)
        order = ["Old Vex", "Cy", *(f"Rat {n}" for n in range(1, 10)), "Queen", "Bo"]
        expect(rows.locator("strong")).to_have_text(order)
        expect(rows.nth(1)).to_contain_text("Shelter: Behind a wallJammedScars: 2")
        rats = [centre(page, f"rat_{n}") for n in range(1, 10)]
        assert min(dist(*pair) for pair in combinations(rats, 2)) >= 24

        # A token that is dragged comes back with one undo.
        page.mouse.move(*centre(page, "old_vex"))
        goal = on_map(page, 10, 15)
        page.mouse.down()
        page.mouse.move(*goal)
        expect(page.locator(".map")).to_contain_text("To 10; 15, which is 15 ft away.")
        entered(page, page.mouse.up)
        expect(token(page, "old_vex")).to_have_attribute("aria-label", "Old Vex (10; 15)")
        entered(page, lambda: press(page, "Undo"))
        expect(token(page, "old_vex")).to_have_attribute("aria-label", "Old Vex (0; 0)")
        expect(page.locator("#notice")).to_have_text("Undone: the move of Old Vex")

        # The target opens on a foe, though friends are nearer and come first in the rules' list.
        press(page, "Shoot")
        target = page.locator(".choice").get_by_label("Target")
        expect(target).to_have_value("rat_1")
        friends = target.locator('optgroup[label="Friends"] option')
        expect(friends).to_have_text(["Bo · 5 ft", "Cy · 5 ft"])
        page.mouse.click(*centre(page, "queen"))
        expect(page.locator(".choice .complaint")).to_have_text("Needs: a target in range")
        page.mouse.click(*centre(page, "rat_7"))
        expect(target).to_have_value("rat_7")
        press(page, "Odds")
        expect(page.locator(".choice .chart").first).to_contain_text("66.4%")  # 861 of 1,296
        entered(page, lambda: press(page, "Do it"))
        expect(page.locator(".stakes")).to_have_text("Against Rat 7. Needs 13 or more.")
        roll(page, "4432")
        expect(rows.nth(8).locator(".figure").first).to_have_text("17")

        # Neither a slow double click nor a key that is held answers a second prompt.
        box = page.get_by_role("button", name="End the turn").bounding_box()
        page.mouse.move(box["x"] + 9, box["y"] + 9)
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            expect(heading).to_have_text("What does Rat 1 do?")
        page.get_by_role("button", name="End the turn").focus()
        entered(page, lambda: page.keyboard.down("Enter"))
        page.keyboard.down("Enter")
        page.keyboard.up("Enter")

        # Undo in a tab that is behind takes nothing back.
        other = page.context.new_page()
        other.goto(f"{url}#table")
        expect(other.locator(".prompt h2")).to_have_text("What does Rat 2 do?")
        entered(other, lambda: press(other, "End the turn"))
        entered(page, lambda: press(page, "Undo"))
        expect(heading).to_have_text("What does Rat 3 do?")
        expect(page.locator("[aria-current].character")).to_contain_text("Rat 3")

        # In a low window the list follows the turn.
        page.set_viewport_size({"width": 1280, "height": 330})
        expect(page.locator(".character.acting")).to_be_in_viewport(ratio=0.9)


def test_by_touch(browser, workbench, tmp_path):
    tablet = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
    with workbench(arena.furnish(tmp_path)) as url, browser.new_context(**tablet) as context:
        page = context.new_page()
        start(page, url)

        def tap(name):
            page.get_by_role("button", name=name, exact=True).last.tap()

        assert page.evaluate(FITS)
        page.set_viewport_size({"width": 1024, "height": 768})
        assert page.evaluate(FITS)
        sizes = "all => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight))"
        assert min(page.locator(".fight button:visible").evaluate_all(sizes)) >= 44

        tap("Walk")
        expect(page.locator(".reach")).to_be_visible()
        page.touchscreen.tap(*on_map(page, 40, 0))
        expect(page.locator(".choice .complaint")).to_have_text("Needs: a spot within 15")
        page.touchscreen.tap(*on_map(page, 15, -10))
        expect(page.locator(".map")).to_contain_text("To 15; -10, which is 15 ft away.")
        entered(page, lambda: tap("Do it"))
        expect(token(page, "old_vex")).to_have_attribute("aria-label", "Old Vex (15; -10)")

        (x, y), (left, _y) = centre(page, "queen"), centre(page, "old_vex")
        finger = context.new_cdp_session(page)
        flick = ("Start", [x]), ("Move", [x - 30]), ("Move", [left]), ("End", [])
        began = time()  # so quick that the browser could spend the next tap on stopping it
        for frame, (phase, points) in enumerate(flick):
            touch = {"type": f"touch{phase}", "touchPoints": [{"x": one, "y": y} for one in points]}
            finger.send("Input.dispatchTouchEvent", touch | {"timestamp": began + frame / 60})
        expect(token(page, "queen")).to_have_attribute("aria-label", "Queen (15; 0)")

        # A group gets a marker, a change and a note. The change reorders the next round.
        tap("Groups…")
        dialog = page.locator("dialog")
        dialog.get_by_label("Who").select_option("rat")
        dialog.get_by_role("textbox", name="Marker").fill("on the roof")
        tap("Give")
        expect(page.locator(".character .marker")).to_have_text(["On the roof"] * 9)
        dialog.get_by_label("Figure to change").select_option("speed")
        dialog.get_by_label("How").select_option("+")
        dialog.get_by_label("Amount").fill("20")
        tap("Apply")
        expect(dialog.get_by_label("Amount")).to_have_value("")
        dialog.get_by_role("textbox", name="Note").fill("<b>hungry</b>")
        tap("Close")
        expect(dialog).to_contain_text("“<b>hungry</b>” has not been entered.")
        tap("Note it")
        expect(page.locator(".notes li")).to_contain_text("Rat — <b>hungry</b>")
        tap("Clear: on the roof")
        dialog.get_by_label("On automatic").tap()
        expect(page.locator(".character .marker")).to_have_text(["Note"] * 9)
        tap("Close")
        page.get_by_role("button", name="Erase the note").tap()
        expect(page.locator(".character .marker")).to_have_count(0)
        for _turn in ("Cy", "Queen", "Bo"):
            entered(page, lambda: page.get_by_role("button", name="End the turn").press("Enter"))
        expect(page.locator(".character strong").first).to_have_text("Rat 1")

        from_the_menu(page, "Run an action or a procedure…")
        page.get_by_label("What to run").select_option("oath")
        press(page, "Run")
        expect(page.locator(".prompt")).to_contain_text("This answer is secret")
        expect(page.locator(".prompt input")).to_have_count(0)
        entered(page, lambda: tap("Yes"))
        entered(page, lambda: tap("No"))
        expect(page.locator(".story")).to_contain_text("Does Old Vex swear? yes")
