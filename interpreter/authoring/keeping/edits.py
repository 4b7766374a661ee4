"""The next small change that brings a record's text nearer to the table.

Each method yields whole texts, the least change first. What a change leads to, through defaults
and notations, is found by reading the text again.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...base.names import name_of
from ...model.records import Record
from ...syntax.tree import Map, Node, Scalar, Seq, is_empty, items_of, text_of
from ...syntax.yaml.writer import Styled
from ...tracker.places import listed
from ..records import DEFAULT, Records
from ..splicing import Document, as_value
from .portraits import Portrait


class Edits:
    def __init__(self, file: Document, table: Records, first: Document, id: str) -> None:
        """`first` is the file `id` as it was when the fight began."""
        self._file, self._table, self._rules = file, table, table.rules
        self._first, self._id = first, id

    def value(self, node: Node, now: Portrait, wanted: Portrait) -> Iterator[str]:
        is_open = DEFAULT not in (now.text, wanted.text) and not now.is_unsure
        if now.is_like(wanted):
            yield from self._record(node, now, wanted)
        elif is_open and wanted.type.kind == "list":
            yield from self._list(node, now, wanted)
        elif is_open and wanted.type.kind == "by" and isinstance(node, Map):
            word = next(word for word in wanted.parts if wanted.parts[word] != now.parts[word])
            keys = self._keys(node, f"words.{wanted.type.name}", word, set(wanted.parts))
            yield from self._part(node, keys, word, now, wanted)
        yield self._file.replace(node, self._written(wanted, as_it_was=True))
        yield self._file.replace(node, self._written(wanted))

    def _written(self, one: Portrait, as_it_was: bool = False) -> Any:
        """With `as_it_was`, gear that has only moved keeps the words that its owner wrote."""
        if one.text == DEFAULT and one.type.holds_records:
            return DEFAULT
        if one.type.kind == "list":
            return [self._written(item, as_it_was) for item in one.items]
        if not one.is_whole:
            return self._table.value(one.value, one.type)
        span = one.value.origin.at.span
        own = self._first.mapping_at(span.start) if span.source.id == self._id else None
        if as_it_was and own and not one.value.key:
            return as_value(own.without("count"))
        fields = self._table.fields(one.value)
        return fields["like"] if list(fields) == ["like"] and not one.value.key else fields

    def _keys(self, node: Map, owner: str, name: str, names: set[str]) -> list[Node]:
        """What is written for it, under any of its names."""
        meant = self._rules.other_names.meant
        return [
            value
            for key, (written, value) in node.entries.items()
            if key == name or (key not in names and meant(owner, written.text) == [name])
        ]

    def _part(
        self, node: Map, written: list[Node], key: str, now: Portrait, wanted: Portrait
    ) -> Iterator[str]:
        if written[1:]:  # a list under two names, which has the items of both
            yield self._file.remove(written[-1])
        part = wanted.parts[key]
        if (
            part.type.kind == "by"
            and wanted.is_whole
            and not any(isinstance(one, Map) for one in written)
        ):
            part = replace(part, value=listed(self._table.machine, wanted.value, key, part.value))
        if written:
            yield from self.value(written[0], now.parts[key], part)
        elif key not in node.entries:
            new = self._written(part, as_it_was=True)
            yield self._file.append(node, {key: Styled(new, inline=True)})

    def _record(self, node: Node, now: Portrait, wanted: Portrait) -> Iterator[str]:
        if not isinstance(node, Map):
            yield self._file.replace(node, {"like": text_of(node)} if now.value.entry else {})
            return
        sheet = self._rules.sheets[wanted.type.name]
        owner, names = f"sheets.{sheet.name}", {*sheet.fields, "like", "label", "note", "count"}
        differing = (f for f in sheet.order if wanted.parts.get(f) != now.parts.get(f))
        if (field := next(differing, None)) is None:
            yield from self._conditions(node, now, wanted)
            return
        yield from self._in_notation(node, now.value, field, wanted.parts[field])
        yield from self._part(node, self._keys(node, owner, field, names), field, now, wanted)
        # Another field's notation must be what fills it, so that one is spelt out.
        for other, printing in sheet.printings.items():
            filled = [name for one in printing.notations for name in (*one.pieces, *dict(one.sets))]
            if field in filled and other in wanted.parts:
                for value in self._keys(node, owner, other, names):
                    yield self._file.replace(value, self._written(wanted.parts[other]))

    def _in_notation(self, node: Map, now: Record, field: str, wanted: Portrait) -> Iterator[str]:
        """Only its own part of a value that fills several fields, as the I of `1d10+4 I`."""
        parts = dict(zip(now.origin.fields, now.origin.parts, strict=True))
        if field not in parts or not isinstance(new := self._written(wanted), str):
            return
        source, start, end = parts[field].at.scalar.span
        for _key, value in node.entries.values() if source.id == self._id else ():
            _source, first, last = value.span
            is_within = first <= start < end <= last and end - start < last - first
            if (
                is_within
                and isinstance(value, Scalar)
                and parts[field].at.scalar.text != value.text
            ):
                yield self._file.text[:start] + new + self._file.text[end:]

    def _conditions(self, node: Map, now: Portrait, wanted: Portrait) -> Iterator[str]:
        file, listed = self._file, node.get("conditions")
        if listed is None:
            givings = [one for held in wanted.held.values() for one in held]
            yield file.append(node, {"conditions": Styled(givings, inline=True)})
            return
        if not isinstance(listed, Seq):
            yield file.replace(listed, [*map(as_value, items_of(listed))])
            return
        name = next(n for n in {**now.held, **wanted.held} if now.held.get(n) != wanted.held.get(n))
        given = zip(listed.items, now.value.origin.holdings, strict=False)
        old, new = [item for item, one in given if one.condition == name], wanted.held.get(name, [])
        if len(old) == len(new) == 1:
            yield file.replace(old[0], new[0])
        yield self._without(listed, old[0]) if old else file.add(listed, len(listed.items), new)

    def _without(self, listed: Seq, item: Node) -> str:
        return self._file.remove(item) if listed.items[1:] else self._file.replace(listed, [])

    def _list(self, node: Node, now: Portrait, wanted: Portrait) -> Iterator[str]:
        file = self._file
        if not isinstance(node, Seq):
            names = [name.strip() for name in text_of(node).split(",")]
            if isinstance(node, Map) or (len(names) == len(now.items) and not is_empty(node)):
                yield file.replace(node, [as_value(node)] if isinstance(node, Map) else names)
            return
        places = [(n, nth) for n, item in enumerate(node.items) for nth in range(count_in(item))]
        if len(places) != len(now.items):
            return
        pairs = zip(now.items, wanted.items, strict=False)
        at = next((n for n, (a, b) in enumerate(pairs) if a != b), None)
        at = min(len(now.items), len(wanted.items)) if at is None else at
        have, want = now.items[at:], wanted.items[at:]
        is_spare = bool(have) and have.count(have[0]) > want.count(have[0])
        is_lacking = bool(want) and want.count(want[0]) > have.count(want[0])
        index, nth = places[at] if have else (len(node.items), 0)
        if is_spare and is_lacking and have[0].is_like(want[0]):
            item, size = node.items[index], count_in(node.items[index])
            if nth or want[:size] != [want[0]] * size:
                yield self._parted(node, index, nth or 1)
            else:
                yield from self.value(item, have[0], want[0])
        elif is_spare or not is_lacking:
            yield self._recounted(node.items[index], -1) or self._without(node, node.items[index])
        elif at and now.items[at - 1] == want[0] and _count(node.items[places[at - 1][0]]):
            yield self._recounted(node.items[places[at - 1][0]], +1)
        elif nth:
            yield self._parted(node, index, nth)
        else:
            yield file.add(node, index, [self._written(want[0], as_it_was=True)])
            yield file.add(node, index, [self._written(want[0])])

    def _recounted(self, item: Node, more: int) -> str:
        """Empty if none would be left."""
        count, left = _count(item), count_in(item) + more
        return self._file.replace(count, left) if count and left else ""

    def _parted(self, listed: Seq, index: int, first: int) -> str:
        """An item with a count as two, of which the former stands for `first`."""
        item = listed.items[index]
        rest = as_value(item) | {"count": count_in(item) - first}
        file = Document(self._file.add(listed, index + 1, [rest]))
        count = _count(item)
        assert count
        return file.replace(file.at(count.span.start), first)


def _count(node: Node) -> Node | None:
    return node.get("count") if isinstance(node, Map) else None


def count_in(node: Node) -> int:
    text = name_of(text_of(_count(node)))
    return int(text) if text.isdecimal() else 1
