"""What a step's form can offer in lists: the characters, places and calls that are in reach."""

from collections.abc import Iterator, Sequence

from .....base.language import _
from .....checking.reach import GAP
from .....checking.scope import Scope
from .....model.rules import Action, Input, Procedure
from .....model.types import CHARACTER, SCENE, Type
from .....render.book.parts import in_words
from ...formula.names import handed_on
from ...formula.spots import Spot, Tried
from ...formula.wording import Said
from ..base import Choice, Desk, capital

_COUNTED = ("number", "roll", "dice", "list")


class AtHand:
    def __init__(self, desk: Desk, spot: Spot) -> None:
        tried = Tried(desk.assembly, desk.rules, desk.own, spot, GAP)
        self.rules, self.path, self.said = desk.rules, tried.reach.path, Said(tried)
        self.scope = (tried.reach.gap and tried.reach.gap[0]) or Scope()

    def label(self, name: str) -> str:
        return capital(in_words(self.said.variable(self.scope.variables[name])))

    def holding(self, type: Type) -> list[Choice]:
        names = (name for name, one in self.scope.variables.items() if one.type == type)
        return [Choice(value=name, label=self.label(name)) for name in names]

    def places(self, counted: bool) -> list[Choice]:
        """With `counted`, only those that can be added to."""
        return [one for one, type in self._places() if type.kind in _COUNTED or not counted]

    def _places(self) -> Iterator[tuple[Choice, Type]]:
        owners = {}
        for name, variable in self.scope.variables.items():
            is_step = ".steps." in self.scope.paths.get(variable, "")
            if is_step and variable.type.kind != "steps":
                choice = Choice(value=name, label=self.label(name), group=_("An earlier step"))
                yield choice, variable.type
            if variable.type.kind == "record":
                owners[name] = variable.type.name, self.label(name)
        for name, (sheet, owner) in (owners | {"scene": (SCENE.name, _("The scene"))}).items():
            fields = self.rules.sheets[sheet].fields
            stored = {field: type for field, type in fields.items() if type}
            labels = {field: in_words(self.said.field(sheet, field)) for field in stored}
            for field in sorted(stored, key=lambda field: labels[field].casefold()):
                if sheet != CHARACTER.name or field not in ("name", "conditions"):
                    label = _("{name}: {text}", name=owner, text=labels[field])
                    yield Choice(value=f"{name}.{field}", label=label, group=owner), stored[field]

    def procedures(self) -> list[Choice]:
        found = [
            Choice(
                value=rule.name,
                label=capital(self.rules.label(path)),
                group=_("Actions") if isinstance(rule, Action) else _("Procedures"),
            )
            for path, rule in self.rules.rules.items()
            if isinstance(rule, Procedure) and path != self.path
        ]
        return sorted(
            found, key=lambda one: (one["group"] == _("Actions"), one["label"].casefold())
        )

    def handed_on(self, inputs: Sequence[Input]) -> dict[str, str]:
        """For those that a call must give."""
        needed = [(one.name, one.type) for one in inputs if not one.choice.default]
        pairs = zip(needed, handed_on(needed, self.scope), strict=True)
        return {name: text for (name, _type), text in pairs if text}
