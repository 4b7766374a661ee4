"""What the Rules view keeps and sends, without a browser."""

import re

from support.workbench import GAME


class Desk:
    def __init__(self, client, game=GAME):
        self.client, self.game, self.heirs, self.shown = client, game, [], None
        self.draft = {"file": "", "stamp": ""}
        self.open("")

    @property
    def ticked(self):
        return [*self.shown["ticks"]["below"], *self.shown["ticks"]["above"]] if self.shown else []

    def ask(self, route, tick=(), **request):
        named = {"game": self.game, "with": [*self.heirs, *tick], "draft": self.draft}
        return self.client.ask(route, **named, **request)

    def refresh(self, **request):
        return self._show(self.ask("rules", **request))

    def _show(self, answer):
        self.shown = answer
        self.draft["text"], self.heirs = self.shown["text"], self.shown["ticks"]["heirs"]
        return self.shown

    def try_edit(self, edit):
        """A form may be refused, which leaves the draft as it was."""
        request = {"game": self.game, "with": self.heirs, "draft": self.draft, "edit": edit}
        response = self.client.post("/api/rules", json=request)
        assert response.status_code in (200, 400, 422), (edit, response.text)
        return response.is_success and self._show(response.json())

    def tick(self, name):
        self.refresh(tick=[name])

    def untick(self, name):
        self.refresh(untick=[name])

    def type(self, text):
        self.draft["text"] = text
        self.refresh()

    def change(self, path, value):
        leaf = next(part for part in parts_in(self.shown["sections"]) if part["path"] == path)
        edit = {"do": "Change", "path": leaf["change"], "at": leaf.get("at"), "value": value}
        self.refresh(edit=edit)

    def open(self, file):
        ticked = [*self.ticked, *([self.draft["file"]] if self.draft["stamp"] else [])]
        opened, heirs = self.client.ask("draft/turn", game=self.game, file=file, ticked=ticked)
        self._adopt(opened, heirs if file else ticked)

    def save(self, file=""):
        written, _problems = self.ask("draft/save", file=file)
        self._adopt(written, self.heirs if written["file"] == self.draft["file"] else [])

    def _adopt(self, draft, heirs):
        self.draft, self.heirs = {**draft, "saved": draft["text"]}, heirs
        self.refresh()


def parts_in(parts):
    for part in parts:
        yield part
        yield from parts_in(part.get("parts", []))


def leaves(sections):
    return {part["path"]: part["text"] for part in parts_in(sections) if "change" in part}


def random_edit(desk, dice):
    """One of the edits that the page offers for the rules on show."""
    parts = list(parts_in(desk.shown["sections"] or []))
    if edits := parts and dice.choice(_KINDS)(desk, parts, dice):
        desk.try_edit(dice.choice(edits))


def _values(_desk, parts, dice):
    def edit(leaf, *values):
        value = dice.choice(values)
        return {"do": "Change", "path": leaf["change"], "at": leaf.get("at"), "value": value}

    numbers = (one for one in parts if one["path"].startswith("settings.") and "change" in one)
    lists = (one for one in parts if one["path"].endswith("stool.tags"))
    return [
        *(
            edit(one, "4", "9", "5" if one.get("no_previous") else "previous + 1")
            for one in numbers
        ),
        *(edit(one, "[]", "[heavy]") for one in lists),
    ]


def _switches(desk, parts, dice):
    step = dice.choice([one for one in parts if one["kind"] in ("step_body", "modifier_row")])
    if not desk.shown["ok"]:
        return []
    on = bool(step.get("off"))
    plan = desk.ask("switch/plan", path=step["path"], on=on)
    return [{"do": "Switch", "on": on, **plan["flip"], "others": plan["others"]}]


def _taking_back(desk, _parts, _dice):
    return [{"do": "TakeBack", "at": line["at"]} for line in desk.shown["lines"] or []]


def _forms(desk, parts, dice):
    def some(*kinds):
        return dice.choice([one["path"] for one in parts if one["kind"] in kinds])

    label, step = f"New {dice.randrange(1000)}", some("step_body")
    weapon = dice.choice([one["path"] for one in parts if _WEAPON.fullmatch(one["path"])])
    form, how, path, values = dice.choice(
        [
            ("entry", "copy", weapon, {"label": label}),
            ("entry", "edit", weapon, {"label": label, "damage": "2d4"}),
            ("entry", "edit", some("setting", "field", "condition"), {"label": label}),
            ("entry", "edit", "tables.hit_location", {"rows": _rows(dice.randint(1, 4))}),
            ("import", "", "catalog.weapon", {"cells": f"name;damage\n{label};1d3\nfists;2\n"}),
            ("many", "", "catalog.weapon", {"what": "damage", "value": "1"}),
            ("move", "", step, {"to": f"{dice.randrange(3)} {step.rpartition('.')[0]}"}),
            ("entry", "add", "conditions", {"label": label}),
            ("entry", "add", "sheets.character", {"label": label, "default": "1"}),
            ("entry", "add", "settings", {"label": label, "value": "2"}),
            ("entry", "add", "words.quality", {"label": label}),
            ("entry", "add", "modifiers.to_hit.rows", {"label": label, "value": "1"}),
            ("entry", "copy", some("action"), {"label": label}),
            ("entry", "edit", step, {"label": label}),
            ("step", "after", step, {"label": label, "value": "1"}),
            ("remove", "", dice.choice([weapon, some("modifier_row")]), {}),
        ]
    )
    if not desk.shown["ok"]:
        return []
    subject = {"form": form, "how": how, "path": path}
    return [
        {"do": "Form", **subject, "values": desk.ask("form", filled=subject)["values"] | values}
    ]


def _rows(last):
    ranges = {"legs": (1, last), "head": (last + 1, 6)}
    return [
        {"in_face": {"low": str(low), "high": str(high)}, "value": spot}
        for spot, (low, high) in ranges.items()
    ]


_WEAPON = re.compile(r"catalog\.weapon\.\w+")
_KINDS = [_values, _values, _switches, _forms, _forms, _taking_back]
