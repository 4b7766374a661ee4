"""What people call a thing in the rules: the rule that it is in, then its own label."""

from collections.abc import Iterator
from functools import cached_property

from ...base.language import _
from ...lowering.passes.watching.marks import Part, parts_of
from ...model import expressions as x
from ...model import steps as s
from ...model.rules import Ruleset

_NAMING = ("steps", "rows", "otherwise", "inputs", "requires", "tallies", "columns")
SEPARATOR = " › "


class Labels:
    """Of whichever of the rulesets has it, the first by choice."""

    def __init__(self, *rulesets: Ruleset) -> None:
        self.rulesets = rulesets

    @cached_property
    def parts(self) -> dict[str, Part]:
        rules = (rule for one in reversed(self.rulesets) for rule in one.rules.values())
        return {part.path: part for rule in rules for part in parts_of(rule)}

    def written(self, path: str) -> str:
        return next((one.labels[path] for one in self.rulesets if path in one.labels), "")

    def word(self, word: str) -> str:
        known = (one for one in self.rulesets if word in one.word_paths)
        return next(known, self.rulesets[0]).word_label(word)

    def is_labelled(self, path: str) -> bool:
        return any(map(self.written, self._namesakes(path)))

    def own(self, path: str) -> str:
        label = next(filter(None, map(self.written, self._namesakes(path))), "")
        label = " ".join(label.split()) or self.rulesets[0].label(path)
        return label[:1].upper() + label[1:]

    def _namesakes(self, path: str) -> Iterator[str]:
        """A step without a label goes by that of the one thing that it calls, reads or gives."""
        yield path
        step = self.parts.get(path)
        if not isinstance(step, s.Step) or step.span.source.house_rule:
            return  # its author knows it by its name
        match step.body:
            case s.Do(call=about) | s.Work(value=about) | s.Give(condition=about):
                named = x.unbracketed(about)
            case _:
                return
        match named:
            case x.Call(path=called):
                yield called
            case x.Read(sheet=sheet, field=field):
                yield f"sheets.{sheet}.{field}"
            case x.Const(value=str(condition)):
                yield f"conditions.{condition}"

    def _key(self, key: str) -> str:
        """Of a table's row. A path spells a range in English."""
        low, is_range, high = key.partition(" to ")
        if not is_range:
            return self.word(key)
        if low == "up":
            return _("up to {high}", high=high)
        return _("{low} to {high}", low=low, high=high)

    def whole(self, path: str) -> str:
        """`path` is that of a figure, or of any line of a house rule."""
        keys = path.split(".")
        match keys:
            case ["catalog", sheet, entry, field, *_rest]:
                names = [self.own(f"catalog.{sheet}.{entry}"), self.own(f"sheets.{sheet}.{field}")]
            case ["catalog" | "sheets", _sheet, _name, *_rest]:
                names = [self.own(".".join(keys[:3]))]
            case ["tables", name, "rows", *rows]:
                cells = (self.written(f"tables.{name}.columns.{k}") or self._key(k) for k in rows)
                names = [self.own(f"tables.{name}"), ", ".join(cells)]
            case ["actions", name, "preference"]:
                names = [self.own(f"actions.{name}"), _("Preference")]
            case ["actions", name, "cost", *_field]:
                names = [self.own(f"actions.{name}"), _("Cost")]
            case ["fight", *_rest]:
                names = [_("The fight"), *keys[1:2]]
            case _:
                depths = (n for n in range(len(keys), 3, -1) if keys[n - 2] in _NAMING)
                names = [self.own(".".join(keys[:depth])) for depth in (2, next(depths, 2))]
                names += [_("Otherwise")] * (keys[-1] == "otherwise" and keys[-2] != "steps")
        return SEPARATOR.join(dict.fromkeys(filter(None, names)))
