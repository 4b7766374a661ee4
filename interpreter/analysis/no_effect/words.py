"""New words that no rule looks for, and that are not mere labels."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...base.language import _
from ...base.problems import Problem
from ...model import expressions as x
from ...model.expressions import Expr, Field, Make, unbracketed
from ...model.rules import Action, CatalogEntry, Stored, Table
from ...model.steps import Step
from ...model.types import Type
from .reading import Edited, idle


def unread_words(edited: Edited) -> Iterator[Problem]:
    paths = ((edit, edit.path.split(".")) for edit in edited.edits if edit.verb == "add")
    added = {(k[1], k[2]): edit for edit, k in paths if k[0] == "words" and len(k) == 3}
    if not added:
        return
    uses = _Uses(edited)
    # Lists of kinds, such as those of weapons, where the game has words that only label.
    lists = edited.rules.words
    games = ((name, word) for name in lists for word in lists[name].words)
    kinds = uses.matched | {
        one[0] for one in games if one not in added and one[1] not in uses.named
    }
    for (name, word), edit in added.items():
        is_there = f"words.{name}.{word}" in edited.rules.word_paths.get(word, ())
        if is_there and uses.is_idle(name, word, name in kinds):
            message = _("no rule looks for {word}, so it has no effect", word=word)
            hint = _(
                "A word does nothing by itself. Test for it in a rule, as in: x is {word}.",
                word=word,
            )
            yield idle(edit.span, message, hint)


class _Bearer(NamedTuple):
    field: Field
    is_alone: bool  # in a field of one word, where it means "none of the others"
    is_new: bool  # in a record that the user wrote


def _list_of(type: Type) -> str:
    """The name of the word list whose words it holds."""
    return _list_of(type.of) if type.kind in ("list", "by") else type.name * (type.kind == "word")


def _words_in(formula: Expr) -> set[str]:
    """A list's own name stands for all its words."""
    values = (node.value for node in formula.walk() if isinstance(node, x.Const))
    listed = (value if isinstance(value, tuple) else (value,) for value in values)
    return {word for some in listed for word in some if isinstance(word, str)}


class _Uses:
    def __init__(self, edited: Edited) -> None:
        rules = edited.rules
        self.named: set[str] = set()  # words that a rule spells out
        self.whole: set[str] = set()  # lists of which any word is shown, looked up or offered
        self.matched: set[str] = set()  # lists whose words are compared with one another
        for owner, formula in edited.formulas:
            if not isinstance(owner, CatalogEntry | Stored) and owner is not edited.game.setup:
                self.named |= _words_in(formula)
            if isinstance(owner, Step) and any(formula in text.formulas for text in owner.texts):
                self.whole.add(_list_of(formula.type))
        for node in edited.nodes:
            self.whole.add(node.type.name * (node.type.kind == "by"))
            parts = [
                part
                for part in map(unbracketed, node.parts)
                if not isinstance(part, x.Const | x.Items)
            ]
            is_test = isinstance(node, x.Operation) and node.operator not in ("is", "is not")
            if not isinstance(node, Make) and not (is_test and len(parts) == 1):
                self.matched |= {_list_of(part.type) for part in parts}
        self.bearers: defaultdict[str, list[_Bearer]] = defaultdict(list)
        for record in edited.records:
            for field, part in zip(record.fields, record.parts, strict=True):
                self._note((record.type.name, field), part, edited.owns(record.at.span))
        for rule in rules.rules.values():
            offered = rule.inputs if isinstance(rule, Table | Action) else ()
            self.whole |= {_list_of(input.type) for input in offered}
            if isinstance(rule, Stored) and rule.default:
                self._note((rule.sheet, rule.name), rule.default, False)
            for formula in rule.formulas() if isinstance(rule, Stored) else ():
                tests = (node for node in formula.walk() if isinstance(node, x.Operation))
                self.named.update(*map(_words_in, tests))
        for sheet in rules.sheets.values():
            shown = *sheet.shown, *sheet.shown_when_set
            self.whole |= {_list_of(rules.field_type(sheet.name, field)) for field in shown}

    def _note(self, field: Field, value: Expr, is_new: bool) -> None:
        for word in _words_in(value) if not value.type.holds_records else ():
            self.bearers[word].append(_Bearer(field, value.type.kind == "word", is_new))

    def is_idle(self, name: str, word: str, is_a_kind: bool) -> bool:
        """A new kind of thing has a new word. Put on an old thing, it was meant to do something."""
        bearers = self.bearers[word]
        may_meet = name in self.matched and len({one.field for one in bearers}) > 1
        is_label = any(one.is_alone or (is_a_kind and one.is_new) for one in bearers)
        return not (word in self.named or name in self.whole or may_meet or is_label)
