"""A game master's gestures in the Rules view, by the paths of what they act on."""

from playwright.sync_api import expect

from .browser import press

OTHER = "…"  # in a list, to write a formula instead


class Picked(list):
    """A condition, as clauses to pick in the builder: a subject, a test, and its object."""


class Bench:
    def __init__(self, page):
        self.page, self.dialog = page, page.locator("dialog[open]")

    def card(self, path):
        """Turns to the rule that holds it, and unfolds that."""
        keys = path.split(".")
        self.page.locator(f'nav.contents [data-key="{keys[0]}"]').click()
        card = self.page.locator(f'.page [data-path="{".".join(keys[:2])}"]').first
        if keys[1:] and card.evaluate("card => card.open === false"):
            card.locator("summary").first.click()

    def value(self, path, text):
        self.card(path)
        self.page.locator(f'.value[data-path="{path}"]').click()
        self.page.locator(".editor textarea").fill(text)
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".editor")).to_have_count(0)

    def button(self, label, path, /, **values):
        self.card(path)
        self.page.locator(f'[data-key="{label} {path}"]').click()
        self.send(**values)

    def menu(self, label, path, /, **values):
        self.card(path)
        self.page.locator(f'[data-key="more {path}"]').click()
        self.page.get_by_role("menuitem", name=label, exact=True).click()
        self.send(**values)

    def after(self, path, does, **values):
        self.menu("Insert a step after", path, does=does, **values)

    def send(self, **values):
        for key, value in values.items():
            self.fill(key.rstrip("_").replace("__", "."), value)
        self.dialog.locator("button.primary").click()
        expect(self.dialog).to_have_text([])  # which shows what it objects to

    def fill(self, key, value):
        expect(self.dialog.locator("[aria-busy]")).to_have_count(0)
        control = self.dialog.locator(f'[data-key="{key}"]')
        tag = control.evaluate("one => one.type")
        if not control.is_visible():
            control.locator("xpath=ancestor::details[1]/summary").click()
        if isinstance(value, Picked):
            self._pick(self.dialog.locator(f'[data-field="{key}"]'), value)
        elif tag == "checkbox":
            control.set_checked(value)
        elif tag != "select-one":
            control.fill(value)
        elif control.locator(f'option[value="{value}"]').count():
            control.select_option(value)
        else:
            control.select_option(OTHER)
            control.fill(value)

    def _pick(self, field, clauses):
        def settled(locator):
            expect(field.locator(".builder")).not_to_have_attribute("aria-busy", "true")
            return locator

        for index, (subject, verb, *others) in enumerate(clauses):
            field.locator('[data-key="new clause"]').click()
            choices = [*enumerate(subject.split(".") if "(" not in subject else [subject])]
            for key, choice in (*choices, ("verb", verb), *(("object", one) for one in others)):
                control = settled(field.locator(f'[data-key="clause {index} {key}"]'))
                is_list = control.evaluate("one => one.matches('select')")
                (control.select_option if is_list else control.fill)(choice)
            settled(field)

    def save(self, name):
        press(self.page, "Save")
        self.page.get_by_label("File name").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#notice")).to_have_text(f"Saved {name}.")
