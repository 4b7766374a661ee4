"""Inserts, moves and removes steps. The house rule is left saying where they end up, not how."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ...loading.paths import Keys, deepest, find, keys_of
from ...syntax.tree import Map, Node, Seq, entries_of, is_empty, items_of, text_of
from ...syntax.yaml.writer import Styled, Value
from ..splicing import as_value, is_bracketed
from .placing import Editing, _Own, laid_out

Steps = Mapping[str, Value]
# Of the keys of an action or a step; what a step does comes between its condition and the rest.
ORDER = (
    *("label", "note", "tags", "inputs", "requires", "cost", "preference", "when", "value", "do"),
    *("set", "give", "clear", "tick", "ask", "act", "for_each", "repeat", "while", "add"),
    *("subtract", "stop", "to", "from", "say", "steps", "otherwise"),
)


class _Insertion(NamedTuple):
    number: int  # among the items of `insert`
    side: str
    anchor: Keys
    moved: Keys
    steps: dict[str, Node]


class StepEditing(Editing):
    def order(self, block: Keys) -> list[str]:
        """The names in a list of steps, as the rules in force have them."""
        return [*steps_in(find(self.assembly.rules, ".".join(block)))]

    def insert(self, block: Keys, index: int, name: str, step: Value) -> None:
        order = self.order(block)
        self._arrange(block, [*order[:index], name, *order[index:]], {name: step})

    def move(self, keys: Keys, block: Keys, index: int) -> None:
        """`index` is among the other steps. Only its own can a house rule take to another list."""
        before, name = self._file, keys[-1]
        others = [one for one in self.order(keys[:-1]) if one != name]
        if block == keys[:-1]:
            self._arrange(block, [*others[:index], name, *others[index:]], {})
        else:
            step = as_value(self._own_steps(keys[:-1])[name])
            self._arrange(keys[:-1], others, {})
            self.insert(block, index, name, step)
            self._readdress(keys, (*block, name))
        self._file = before.with_its_comments(self.text)

    def owns(self, keys: Keys) -> bool:
        return keys[-1] in self._own_steps(keys[:-1])

    def drop(self, keys: Keys) -> None:
        place = deepest(self.assembly.rules, keys)
        if place.keys != keys or place.shape.name != "step_body":
            super().drop(keys)
            return
        inner = (one for one in self._insertions() if one.anchor[:-1][: len(keys)] == keys)
        self._withdraw([one.number for one in inner])
        self._arrange(keys[:-1], [one for one in self.order(keys[:-1]) if one != keys[-1]], {})
        if (whole := self._whole(keys[:-1])) is None:
            super().drop(keys)
        elif keys[-2] == "otherwise" and not items_of(whole):
            super().drop(keys[:-1])
        else:
            self._forget(keys, len(keys))
            self._untranslate(keys)

    def _put_inside(self, own: _Own, rest: Keys, value: Value) -> None:
        """A key that comes late still goes where a reader looks for it."""
        later = ORDER[ORDER.index(rest[0]) + 1 :] if rest[0] in ORDER else ()
        is_keyed = deepest(self.assembly.rules, own.keys).shape.keys
        following = next((e.value for k, e in entries_of(own.node).items() if k in later), None)
        if not (following and is_keyed):
            super()._put_inside(own, rest, value)
            return
        for key in reversed(rest[1:]):
            value = {key: value}
        self._become(self._file.precede(following, {rest[0]: _opened_out(value, len(rest))}))

    def _whole(self, block: Keys) -> Node | None:
        """The list, if this house rule writes all of it."""
        return None if any(self._insertions(block)) else self.written(block)

    def _own_steps(self, block: Keys) -> dict[str, Node]:
        inserted = {
            name: node for one in self._insertions(block) for name, node in one.steps.items()
        }
        return inserted or steps_in(self._whole(block))

    def _insertions(self, block: Keys = ()) -> Iterator[_Insertion]:
        """With `block`, those that have to do with that list and no other."""
        for number, item in enumerate(items_of(self._file.top.get("insert"))):
            parts = {key: entry.value for key, entry in entries_of(item).items()}
            side = "before" if "before" in parts else "after"
            anchor = keys_of(text_of(parts.get(side)))
            moved = keys_of(text_of(parts["move"])) if "move" in parts else ()
            if not block or (anchor[:-1] == block and moved[:-1] in ((), block)):
                yield _Insertion(number, side, anchor, moved, steps_in(parts.get("steps")))

    def _arrange(self, block: Keys, order: list[str], new: Steps) -> None:
        own = {name: as_value(node) for name, node in self._own_steps(block).items()} | dict(new)
        if self._whole(block) is not None:
            self._hold(partial(self.written, block), order, own)
        elif order and set(order) <= own.keys():  # none is left to stand beside
            self._withdraw([one.number for one in self._insertions(block)])
            self.put(block, Styled([_item(name, own[name]) for name in order]))
            self._write_new()
        else:
            self._insert_runs(block, order, own)

    def _insert_runs(self, block: Keys, order: list[str], own: Steps) -> None:
        """One insertion for each run of its own steps, after any moves of the others."""
        old, moves = (
            [*self._insertions(block)],
            self._moves(block, [n for n in order if n not in own]),
        )
        kept, fresh = list[int](), list[Value]()
        for run in ([*names] for is_own, names in groupby(order, own.__contains__) if is_own):
            start, end = order.index(run[0]), order.index(run[-1]) + 1
            places = [("after", (*block, name)) for name in order[:start][-1:]]
            places += [("before", (*block, name)) for name in order[end:][:1]]
            fitting = (one for one in old if one.steps and (one.side, one.anchor) in places)
            if found := next(fitting, None):
                self._hold(partial(self._steps_of, found.number), run, own)
                kept.append(found.number)
            else:
                steps = [_item(name, own[name]) for name in run]
                fresh.append({places[0][0]: ".".join(places[0][1]), "steps": steps})
        gone = [one.number for one in old if one.number not in kept]
        self._list_insertions(len(items_of(self._file.top.get("insert"))), fresh)
        first = min(kept, default=len(items_of(self._file.top.get("insert"))) - len(fresh))
        self._list_insertions(first, moves)
        self._withdraw([number + len(moves) * (number >= first) for number in gone])

    def _moves(self, block: Keys, wanted: list[str]) -> list[Value]:
        rules, edits = self.assembly.rules, self.assembly.edits
        for number, edit in reversed([*enumerate(edits)]):
            if (
                edit.verb == "move"
                and edit.span.source.id == self.own
                and keys_of(edit.path)[:-1] == block
            ):
                moved = [one.moved[-1:] for one in self._insertions(block)]
                if keys_of(edit.path)[-1:] in moved:
                    rules = edits[number - 1].result if number else self.assembly.base
        staying = _in_common([*steps_in(find(rules, ".".join(block)))], wanted)
        moves: list[Value] = []
        for index, name in enumerate(wanted):
            if staying and name not in staying:
                side, anchor = ("after", wanted[index - 1]) if index else ("before", staying[0])
                moves.append({side: ".".join((*block, anchor)), "move": ".".join((*block, name))})
        return moves

    def _steps_of(self, number: int) -> Node | None:
        return entries_of(items_of(self._file.top.get("insert"))[number])["steps"].value

    def _hold(self, listed: Callable[[], Node | None], order: list[str], steps: Steps) -> None:
        """Makes a written list have those steps. What stays in place keeps its very text."""
        node = listed()
        assert node
        staying = _in_common([*steps_in(node)], order)
        if not (staying and isinstance(node, Seq) and not is_bracketed(node)):
            self._rewrite(node, [_item(name, steps[name]) for name in order], inline=False)
            return
        for item in reversed(node.items):
            if not entries_of(item).keys() & staying:
                self._become(self._file.remove(self._file.at(item.span.start, items_of(listed()))))
        for index, name in enumerate(order):
            if name not in staying:
                self._splice(listed(), index, _item(name, steps[name]))

    def _splice(self, listed: Node | None, index: int, item: Value) -> None:
        assert isinstance(listed, Seq)
        self._become(self._file.add_lines(listed, index, item))

    def _list_insertions(self, index: int, items: Sequence[Value]) -> None:
        for offset, item in enumerate(items):
            file = self._file
            listed = file.top.get("insert")
            if listed is None:
                self._become(file.append(file.top, {"insert": [item]}, gap=True))
            elif isinstance(listed, Seq) and not is_bracketed(listed):
                self._splice(listed, index + offset, item)
            else:
                whole = [*map(as_value, items_of(listed))]
                whole.insert(index + offset, item)
                self._rewrite(listed, whole, inline=False)

    def _withdraw(self, numbers: list[int]) -> None:
        for number in sorted(numbers, reverse=True):
            self._become(self._file.remove(items_of(self._file.top.get("insert"))[number]))
        listed = self._file.top.get("insert")
        if numbers and listed and (is_empty(listed) or not items_of(listed)):
            self._become(self._file.remove(listed).rstrip("\n").replace("\n\n\n", "\n\n") + "\n")

    def _readdress(self, old: Keys, new: Keys) -> None:
        """Its changes and translations follow a step to its new path."""
        top, text = self._file.top, self._file.text
        languages = entries_of(top.get("translations")).values()
        sections = [
            top.get("change"),
            *(o.value.get("texts") for o in languages if isinstance(o.value, Map)),
        ]
        paths = [entry.key for section in sections for entry in entries_of(section).values()]
        for path in sorted(paths, key=lambda key: -key.span.start):
            if (keys := keys_of(path.text))[: len(old)] == old:
                text = (
                    text[: path.span.start]
                    + ".".join((*new, *keys[len(old) :]))
                    + text[path.span.end :]
                )
        self._become(text)


def steps_in(listed: Node | None) -> dict[str, Node]:
    return {name: e.value for item in items_of(listed) for name, e in entries_of(item).items()}


def step_layout(step: Value, used: int = 12) -> Value:
    """A formula alone needs no key, and steps within steps take lines of their own."""
    if not isinstance(step, Mapping):
        return step
    if [*step] == ["value"]:
        return step["value"]
    lists = {
        key: part for key, part in step.items() if key in ("steps", "otherwise") and "steps" in step
    }
    if not lists:
        return laid_out(step, used)
    parts = {key: laid_out(part, used + len(key)) for key, part in step.items()}
    for key, part in lists.items():
        items = [one for one in part if isinstance(one, Mapping)] if isinstance(part, list) else []
        parts[key] = [_item(name, inner) for one in items for name, inner in one.items()]
    return Styled(parts)


def _opened_out(value: Value, depth: int) -> Value:
    """A list of inputs, say, has each on a line of its own, since more will come."""
    if depth > 1 and isinstance(value, Mapping):
        return {key: laid_out(part, 8 + len(key)) for key, part in value.items()}
    return laid_out(value, 20) if not isinstance(value, Styled) else value


def _item(name: str, step: Value) -> Value:
    return {name: step_layout(step, 12 + len(name))}


def _in_common(old: list[str], new: list[str]) -> list[str]:
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return [name for start, _other, size in blocks for name in old[start : start + size]]
