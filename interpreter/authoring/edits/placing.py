"""Sets or takes out what stands at a path, with the fewest lines of a house rule."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...base.language import language
from ...loading.assembly import Assembly
from ...loading.house_rules.targets import Finder, is_optional
from ...loading.paths import HAVE_A_VALUE, NAME_LISTS, Keys, deepest, keys_of, opened
from ...syntax.keys import key_of
from ...syntax.tree import Map, Node, Scalar, Seq, entries_of, is_empty, items_of, text_of
from ...syntax.yaml.writer import Styled, Value
from ..excerpts import flow_text
from ..splicing import WRITER, Document, as_value, is_bracketed

_ROOM = 100  # of a line
_FORMULAS = (("value",), ("default",), ("do",))  # what a bare formula under `change` replaces


class _Own(NamedTuple):
    """Something that the house rule itself wrote."""

    verb: str
    keys: Keys
    node: Node
    holder: Node | None  # None for a whole line of `add`, `change` or `remove`


class Editing:
    """`assembly` holds the rules with `text` in force, as the file whose id is `own`."""

    def __init__(self, text: str, assembly: Assembly, own: str) -> None:
        self.assembly, self.own, self._file = assembly, own, Document(text)
        self._new: dict[str, dict[str, Value]] = {}  # by verb: many are written at once

    @property
    def text(self) -> str:
        self._write_new()
        return self._file.text

    def _write_new(self) -> None:
        for verb, lines in self._new.items():
            self._become(self._file.extend(self._file.top, verb, lines))
        self._new = {}

    def written(self, keys: Keys) -> Node | None:
        """As the house rule has it, if it says that at all, and no line with `*` comes after."""
        own = self._nearest(keys)
        own = None if own and self._is_overruled(own, keys) else own
        is_there = own and (own.keys == keys or _is_formula_of(own, keys))
        return own.node if own and is_there else None

    def made(self, keys: Keys) -> bool:
        """Whether the rules would lack it without this house rule."""
        for edit in self.assembly.edits:
            above = keys_of(edit.path)
            if edit.span.source.id == self.own and keys[: len(above)] == above:
                before = edit.before
                if keys != above and edit.verb == "change" and isinstance(edit.after, Scalar):
                    continue  # only its formula was replaced
                for key in keys[len(above) :]:
                    before = _inside(before, key)[0]
                return before is None
        return False

    def put(self, keys: Keys, value: Value) -> None:
        self._forget(keys, len(keys) + 1)
        if keys[0] == "tables":  # a cell's translation would hide its new text
            self._untranslate(keys)
        own = self._nearest(keys)
        if own and self._is_overruled(own, keys):
            if not own.holder and own.verb == "change" and _bare(own.keys) == _bare(keys):
                self._take_back(own)
            self._put_line(keys, value)
        elif own and (own.keys == keys or _is_formula_of(own, keys)):
            if self._restores(own, value):
                self._take_back(own)
            else:
                self._rewrite(own.node, value)
        elif own and (isinstance(own.node, Map) or own.verb != "change" or own.holder):
            self._put_inside(own, keys[len(own.keys) :], value)
        else:
            self._put_line(keys, value)

    def drop(self, keys: Keys) -> None:
        is_made = self.made(keys)
        if is_made:  # a line may lie over what the house rule added
            self._forget(keys, len(keys))
        own = self._nearest(keys)
        if own and own.holder and own.keys == keys:
            self._take_out(own, own.holder)
            is_made = True  # what it replaced went with the whole
        elif own and own.keys != keys and isinstance(own.node, Scalar) and own.verb != "change":
            self._rewrite(own.node, {})
            is_made = True
        self._forget(keys, len(keys))
        self._untranslate(keys)
        if not is_made and deepest(self.assembly.rules, keys).keys == keys:
            path, listed = ".".join(keys), self._file.top.get("remove")
            if isinstance(listed, Seq):
                self._become(self._file.add(listed, len(listed.items), [path]))
            elif listed:
                self._rewrite(listed, [*map(text_of, items_of(listed)), path], inline=False)
            else:
                self._become(self._file.append(self._file.top, {"remove": [path]}, gap=True))

    def translate(self, code: str, keys: Keys, text: str, part: str = "label") -> None:
        self._write_new()
        node: Node = self._file.top
        way = ["translations", code, "texts", ".".join(keys), part]
        while way and (inner := entries_of(node).get(key_of(way[0]))):
            node, way = inner.value, way[1:]
        if way == [part] and text_of(node) and part != "label":
            self._rewrite(node, {"label": text_of(node), part: text})
            return
        way = (
            way[:-1] if way[-1:] == ["label"] and not (way[1:] == [] and entries_of(node)) else way
        )
        if isinstance(node, Map) and way:
            gap = node is self._file.top
            self._become(self._file.append(node, {way[0]: _nested(way[1:], text)}, gap))
        else:
            self._rewrite(node, _nested(way, text), inline=False)

    def carry_translations(self, moves: Mapping[Keys, Keys]) -> None:
        """Texts that are written anew elsewhere keep their own translations, and the reader's."""
        layer = next(source.layer for source in self.assembly.sources if source.id == self.own)
        found = {}
        for one in self.assembly.translations:
            for path, entry in one.texts.entries.items():
                if (new := moves.get(keys := keys_of(path))) and text_of(entry.value):
                    is_for_it = (
                        one.layer >= deepest(self.assembly.rules, keys).node.span.source.layer
                    )
                    if is_for_it and (one.language == language() or one.layer == layer):
                        found[one.language, new] = text_of(entry.value)
        for (code, keys), text in found.items():
            self.translate(code, keys, text)

    def translates(self, keys: Keys) -> bool:
        return any(at == keys for at, _node in self._translations(language()))

    def _untranslate(self, keys: Keys) -> None:
        while stale := [node for at, node in self._translations() if at[: len(keys)] == keys]:
            self._become(self._file.remove(stale[0]))

    def _translations(self, only: str = "") -> Iterator[tuple[Keys, Node]]:
        for code, entry in entries_of(self._file.top.get("translations")).items():
            texts = entry.value.get("texts") if isinstance(entry.value, Map) else None
            for path, text in entries_of(texts).items() if only in ("", code) else ():
                yield keys_of(path), text.value

    def _become(self, text: str) -> None:
        self._file = Document(text)

    def _lines(self) -> Iterator[_Own]:
        """In the order that they apply."""
        top = self._file.top
        for item in items_of(top.get("remove")):
            yield _Own("remove", keys_of(text_of(item)), item, None)
        for path, entry in entries_of(top.get("add")).items():
            yield _Own("add", keys_of(path), entry.value, None)
        for item in items_of(top.get("insert")):
            block = keys_of(text_of(_inside(item, "before")[0] or _inside(item, "after")[0]))[:-1]
            for step in items_of(_inside(item, "steps")[0]):
                for name, entry in entries_of(step).items():
                    yield _Own("insert", (*block, name), entry.value, step)
        for path, entry in entries_of(top.get("change")).items():
            yield _Own("change", keys_of(path), entry.value, None)

    def _nearest(self, keys: Keys) -> _Own | None:
        """The house rule's last word on `keys`, or on what holds them."""
        for own in reversed([*self._lines()]):
            if own.verb == "remove" or keys[: len(own.keys)] != own.keys:
                continue
            for key in keys[len(own.keys) :]:
                inner, holder = _inside(own.node, key)
                if inner is None or (inner is holder and key != keys[-1]):
                    break
                own = _Own(own.verb, (*own.keys, key), inner, holder)
            if own.keys == keys or not self._only_adds(own, keys[len(own.keys)]):
                return own
        return None

    def _is_overruled(self, own: _Own, keys: Keys) -> bool:
        """Whether a later line changes that value again, as one of many."""
        return "*" not in keys and any(
            line.verb == "change"
            and (own.verb != "change" or line.node.span.start > own.node.span.start)
            and reaches(line.keys, keys)
            for line in self._lines()
        )

    def _only_adds(self, own: _Own, key: str) -> bool:
        """A line may add words to a list that holds others, and those are not its to change."""
        if own.verb != "add" or own.holder or self.made(own.keys):
            return False
        return not (isinstance(own.node, Seq) and _inside(own.node, key)[0])

    def _restores(self, own: _Own, value: Value) -> bool:
        """Whether it is what stood there before this line."""
        path = ".".join(own.keys)
        edits = [e for e in self.assembly.edits if e.span.source.id == self.own and e.path == path]
        if own.holder or own.verb == "add" or len(edits) != 1 or not edits[0].before:
            return False
        return flow_text(edits[0].before) == WRITER.flow(value)

    def _put_inside(self, own: _Own, rest: Keys, value: Value) -> None:
        if isinstance(own.node, Map) and not is_bracketed(own.node):
            entry = {rest[0]: laid_out(_nested(rest[1:], value), 20)}
            self._become(self._file.append(own.node, entry))
            return
        place = deepest(self.assembly.rules, own.keys)
        parts = opened(own.node, place.shape, self.assembly.rules)
        whole = as_value(parts) if parts else {}
        if place.shape.name in NAME_LISTS and parts is not own.node:
            whole = dict.fromkeys(whole)
        whole = {k: v for k, v in whole.items() if key_of(k) != rest[0] or k == rest[0]}
        first = {"label": None} if rest == ("label",) else {}
        self._rewrite(own.node, first | whole | {rest[0]: _nested(rest[1:], value)})

    def _put_line(self, keys: Keys, value: Value) -> None:
        rules, verb = self.assembly.rules, "add"
        for target in Finder().open(rules, keys, create=False)[:1]:
            is_value = keys[-1] == "value" and target.parent.shape.name in HAVE_A_VALUE
            if "*" in keys or target.node or is_optional(target, rules):
                verb, keys = "change", keys[:-1] if is_value and isinstance(value, str) else keys
        for own in [line for line in self._lines() if line.keys == keys and line.verb == "remove"]:
            verb, is_as_before = "change", self._restores(own, value)
            self._take_back(own)
            if is_as_before:
                return
        path = ".".join(keys)
        self._new.setdefault("change" if "*" in keys else verb, {})[path] = laid_out(
            value, len(path)
        )

    def _rewrite(self, node: Node, value: Value, inline: bool = True) -> None:
        is_dashed = isinstance(node, Seq) and not is_bracketed(node)
        if is_dashed and isinstance(value, list) and {*map(type, value)} == {str}:
            new = self._file.replace(node, value)  # its items keep their lines
        else:
            new = self._file.rewrite(node, laid_out(value, node.span.column) if inline else value)
        self._file = self._file.with_its_comments(new)

    def _forget(self, keys: Keys, depth: int) -> None:
        """Takes back the lines about what is inside `keys`, whose paths are at least that long."""

        def is_inside(own: _Own) -> bool:
            return own.keys[: len(keys)] == keys and len(own.keys) >= depth

        while own := next(filter(is_inside, self._lines()), None):
            self._take_out(own, own.holder) if own.holder else self._take_back(own)

    def _take_out(self, own: _Own, holder: Node) -> None:
        """What would be left empty goes too: a step's dash, an insertion, a line of more words."""
        file, node = self._file, own.node
        above = file.holder(holder) if holder is not node else None
        if isinstance(above, Seq) and len(entries_of(holder)) == 1:
            node = holder
            if len(above.items) == 1 and any(line.holder is holder for line in self._lines()):
                self._take_back(_Own("insert", own.keys, file.holder(above), None))
                return
        around = file.holder(node)
        is_last = len(entries_of(around) or items_of(around)) == 1
        for line in self._lines() if is_last else ():
            if line.node is around and line.verb == "add" and not self.made(line.keys):
                self._take_back(line)
                return
        if is_last and isinstance(around, Map):
            self._rewrite(around, {})
        else:
            self._become(file.remove(node))

    def _take_back(self, own: _Own) -> None:
        """A verb goes with its last line."""
        self._become(self._file.remove(own.node))
        section = self._file.top.get(own.verb)
        if section and (is_empty(section) or not (entries_of(section) or items_of(section))):
            self._become(self._file.remove(section).rstrip("\n").replace("\n\n\n", "\n\n") + "\n")


def laid_out(value: Value, used: int) -> Value:
    """Between brackets where that fits the line and needs no quotes, else one key to a line."""
    if not isinstance(value, Mapping | list):
        return value
    line = WRITER.flow(value)
    is_flat = len(value) < 2 or line.count("{") < 2
    if len(line) + used + 4 <= _ROOM and (isinstance(value, list) or ('"' not in line and is_flat)):
        return Styled(value, inline=True)
    if isinstance(value, list):
        return [laid_out(item, 8) for item in value]
    return {key: laid_out(item, len(key) + 6) for key, item in value.items()}


def reaches(many: Keys, keys: Keys) -> bool:
    """Whether a path with `*` stands for that one, among others."""
    many, keys = _bare(many), _bare(keys)
    is_alike = all(one in ("*", key) for one, key in zip(many, keys, strict=False))
    return "*" in many and len(many) == len(keys) and is_alike


def _bare(keys: Keys) -> Keys:
    return keys[:-1] if keys[-1] == "value" and keys[0] not in ("tables", "catalog") else keys


def _nested(keys: Keys | list[str], value: Value) -> Value:
    return {keys[0]: _nested(keys[1:], value)} if keys else value


def _is_formula_of(own: _Own, keys: Keys) -> bool:
    is_line = own.verb == "change" or (own.verb == "add" and keys[0] == "settings")
    is_bare = is_line and not own.holder and not isinstance(own.node, Map)
    return is_bare and keys[len(own.keys) :] in _FORMULAS


def _inside(node: Node | None, key: str) -> tuple[Node | None, Node | None]:
    """What a key leads to, and the mapping that holds it. A word of a list is both."""
    for holder in items_of(node):
        if inner := entries_of(holder).get(key):
            return inner.value, holder
        if holder is not node and key_of(text_of(holder)) == key:
            return holder, holder
    return None, None
