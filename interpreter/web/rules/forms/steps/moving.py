"""The form that moves a step."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .....base.language import _
from .....base.problems import Problem
from .....loading.paths import Keys, Place, children
from ....requests import malformed
from ...labelling import Labelling, unknown_name
from ..base import Choice, Complaint, Desk, Field, Form, Values, capital, text_in


class Move(Form):
    def __init__(self, desk: Desk, keys: Keys, how: str) -> None:
        super().__init__(desk, keys, how)
        if desk.place(keys).shape.name != "step_body":
            raise malformed("path")

    def title(self) -> str:
        return _("Move: {name}", name=self.desk.title(self.keys))

    def verb(self) -> str:
        return _("Move")

    def start(self) -> dict[str, Any]:
        index = self.desk.editing().order(self.keys[:-1]).index(self.keys[-1])
        return {"to": f"{index} {'.'.join(self.keys[:-1])}"}

    def fields(self, values: Values) -> list[Field]:
        field = Field(key="to", label=_("Its new place"), kind="choice", required=True, wide=True)
        remark = Field(
            kind="remark", label=_("A step can read only the steps that come before it.")
        )
        return [field | Field(options=[*self._places()]), remark]

    def _places(self) -> Iterator[Choice]:
        desk, is_own = self.desk, self.desk.editing().owns(self.keys)
        lists = self._lists(desk.place(self.keys[:2])) if is_own else [desk.place(self.keys[:-1])]
        for listed in lists:
            group = desk.title(listed.keys[:-1])
            group = _("{name}, otherwise", name=group) if listed.keys[-1] == "otherwise" else group
            others = [one.keys for one in children(listed, desk.tree) if one.keys != self.keys]
            labels = [_("After: {name}", name=capital(desk.label(keys))) for keys in others]
            for index, label in enumerate([_("At the start"), *labels]):
                yield Choice(value=f"{index} {listed.path}", label=label, group=group)

    def _lists(self, place: Place) -> Iterator[Place]:
        for listed in children(place, self.desk.tree):
            if listed.shape.name == "steps":
                yield listed
                for step in children(listed, self.desk.tree):
                    yield from self._lists(step) if step.keys != self.keys else ()

    def write(self, values: Values) -> str:
        if (to := text_in(values.get("to"))) not in [one["value"] for one in self._places()]:
            raise Complaint("to")
        editing, (index, path) = self.desk.editing(), to.split(" ", 1)
        block = tuple(path.split("."))
        if block != self.keys[:-1] and self.keys[-1] in editing.order(block):
            raise Complaint("to", _("Another has this name already."))
        if to != self.start()["to"]:
            editing.move(self.keys, block, int(index))
        return editing.text

    def elsewhere(self, problem: Problem) -> Problem:
        if not (name := unknown_name(problem)):
            return super().elsewhere(problem)
        label = Labelling(self.desk.rules).label(name, ".".join(self.keys[:-1]))
        message = _("It reads “{name}”, which would no longer come before it.", name=label)
        return replace(problem, message=message, hint="")

    def place(self, values: Values) -> Keys:
        return ("nowhere",)  # its problems are those of other places, and name them
