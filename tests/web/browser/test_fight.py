"""Journeys through a fight."""

from itertools import combinations
from urllib.parse import urlsplit

from playwright.sync_api import expect

from support import cards
from support.browser import entered, press, roll
from support.workbench import furnish, serving


def swing_at_the_second_rowdy(page, url):
    """Ana goes first and hits with 3 + 3, which leaves the damage die to be typed."""
    page.goto(url)
    page.get_by_role("link", name="Table").click()
    page.locator(".lobby").get_by_label("Dice").select_option("typed")
    press(page, "Play · Closing time")
    roll(page, "6", "1", "1", "1")
    press(page, "Swing")
    page.locator(".prompt").get_by_label("Target").select_option("rowdy_2")
    entered(page, lambda: press(page, "Do it"))
    roll(page, "3 3")


def stamina(page):
    return page.locator(".character .figure")


def test_cards_are_named_and_equal_dice_are_picked_one_by_one(page, workbench, tmp_path):
    with workbench(cards.furnish(tmp_path)) as url:
        page.goto(url)
        page.get_by_role("link", name="Table").click()
        page.locator(".lobby").get_by_label("Dice").select_option("typed")
        press(page, "Play · Saloon")
        page.get_by_label("What was drawn").fill("quen, king")
        page.keyboard.press("Enter")
        expect(page.locator(".prompt")).to_contain_text("Did you mean queen?")
        page.get_by_label("What was drawn").fill("la dame")
        page.get_by_label("Pick from what is left").select_option(label="Ace of spades")
        entered(page, lambda: page.keyboard.press("Enter"))
        roll(page, "1 1 5")
        five, one, other = page.locator(".prompt").get_by_role("checkbox").all()
        expect(other).to_be_checked()
        five.check()
        expect(page.get_by_role("button", name="Answer")).to_be_disabled()
        one.uncheck()
        entered(page, lambda: press(page, "Answer"))
        roll(page, "6 6")
        expect(page.locator("body")).to_contain_text("rerolls 5, 1 and scores 39")


def test_play_a_fight_with_a_typed_die_and_an_undo(page, workbench, tmp_path):
    with workbench(furnish(tmp_path)) as url:
        swing_at_the_second_rowdy(page, url)
        roll(page, "2", "4", "5 1")  # 2 + 1 + 4 to the body, less one success
        expect(stamina(page)).to_have_text(["14", "10", "4", "10"])
        entered(page, lambda: press(page, "Undo"))
        expect(stamina(page)).to_have_text(["14", "10", "10", "10"])
        roll(page, "1 1")
        expect(stamina(page)).to_have_text(["14", "10", "3", "10"])
        page.locator(".story .is-action summary").first.click()
        expect(page.locator(".story [open] .working")).to_contain_text("harm")

        page.get_by_text("Game master", exact=True).click()
        press(page, "Finish on automatic")
        expect(page.get_by_role("button", name="Leave the table")).to_be_visible()


def test_reload_and_restart_in_mid_fight(page, tmp_path):
    with serving(furnish(tmp_path)) as url:
        swing_at_the_second_rowdy(page, url)
        question = page.locator(".prompt h2").inner_text()
        page.reload()
        expect(page.locator(".prompt h2")).to_have_text(question)
        roll(page, "2")
    with serving(tmp_path, urlsplit(url).port) as new_url:
        page.get_by_label("What the dice show").fill("4")
        page.keyboard.press("Enter")
        expect(page.locator("#locked")).to_contain_text("Open the whole address")
        page.context.new_page().goto(new_url)
        expect(page.locator("#locked")).to_be_hidden()
        roll(page, "4")
        page.reload()
        roll(page, "5 1")
        expect(stamina(page)).to_have_text(["14", "10", "4", "10"])


def test_names_on_the_map_stay_apart(page, workbench, tmp_path):
    (tmp_path / "heap.yaml").write_text(
        "encounter: Heap\nrules: [dark-heresy]\nscene: {covers: [sandbags]}\n"
        "sides: {a: {cultist: {like: cultist, count: 3}}, b: {trooper: {like: trooper}}}\n"
    )
    with workbench(tmp_path) as url:
        page.goto(f"{url}#table")
        page.get_by_label("Game", exact=True).select_option("dark-heresy")
        press(page, "Play · Heap")
        expect(page.locator(".token .name")).to_have_count(5)
        boxes = [name.bounding_box() for name in page.locator(".token .name").all()]
    for a, b in combinations(boxes, 2):
        assert any(
            a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at]
            for at, size in (("x", "width"), ("y", "height"))
        )
