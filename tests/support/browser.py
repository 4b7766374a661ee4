"""Gestures that the browser's journeys share."""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def entered(page, action):
    """Waits until the page shows what the entry led to."""
    prompt = page.locator(".prompt h2").element_handle()
    action()
    prompt.wait_for_element_state("hidden")


def roll(page, *throws):
    for faces in throws:
        page.get_by_label("What the dice show").fill(faces)
        entered(page, lambda: page.keyboard.press("Enter"))


def from_the_menu(page, name):
    page.get_by_text("Game master", exact=True).click()
    press(page.locator(".menu"), name)
