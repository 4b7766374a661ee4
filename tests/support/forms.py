"""Fills in the workbench's forms as the page does, on a house rule that grows with each."""

import json

from rulewright.web.requests import read
from rulewright.web.routes import as_json
from rulewright.web.rules.forms import asking
from rulewright.web.selection import Draft, Selection


class Forms:
    """In the current folder. `lines` are those of the house rule, after its head."""

    def __init__(self, game, lines="", ticked=()):
        self.ticked = [*ticked]
        self.game_name, self.head = game, f"house_rule: Mine\nextends: {game}\n"
        self.text = self.head + lines

    @property
    def lines(self):
        return self.text.removeprefix(self.head).strip("\n") + "\n"

    @property
    def game(self):
        return self._asked()[0].bench().game()

    def _asked(self):
        draft = Draft("mine.yaml", self.text, "")
        return Selection(self.game_name, self.ticked, draft), draft

    def _filled(self, what, path, values):
        form, how = ("entry", what) if what in ("add", "copy", "edit") else (what, "")
        form, how = ("step", what) if what in ("before", "after") else (form, how)
        return read({"form": form, "path": path, "how": how, "values": values}, asking.Filled)

    def open(self, what, path, values=None):
        """`what` is add, copy or edit; before or after, for a step; or the name of another form."""
        described = asking.describe(*self._asked(), self._filled(what, path, values))
        return json.loads(as_json(described))

    def check(self, what, path, /, **values):
        filled = self._filled(what, path, self.open(what, path)["values"] | values)
        return asking.check(*self._asked(), filled)

    def problems(self, what, path, /, **values):
        return [(one.field, one.message) for one in self.check(what, path, **values).problems]

    def apply(self, what, path, /, **values):
        """Gives the lines. The form must bring no error."""
        filled = self._filled(what, path, self.open(what, path)["values"] | values)
        problems = asking.check(*self._asked(), filled).problems
        assert [one for one in problems if one.severity == "error"] == []
        self.text = filled.written(*self._asked())
        return self.lines
