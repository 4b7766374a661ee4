"""Small changes to a YAML text that leave every other character, comments included, as it was."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any

from ..base.language import _
from ..base.problems import Problems, Source, UsageError
from ..syntax.keys import key_of
from ..syntax.tree import Map, Node, Scalar, Seq, entries_of, is_empty, text_of
from ..syntax.yaml.reader import read
from ..syntax.yaml.writer import Styled, Value, Verbatim, Writer

WRITER = Writer(cautious=True)

_LIST = re.compile(r"\[(?!.* for )[\w ,.+\-{}:\[\]]*\]")
_MAPPING = re.compile(r"\{.*\}")


class CannotEdit(UsageError):
    """The file is left as it was."""


def typed_value(text: str, mapping: bool = False) -> Value:
    """What a person typed is one text, but for a simple list, or if asked, a mapping."""
    text = text.strip()
    is_yaml = _LIST.fullmatch(text) or (mapping and _MAPPING.fullmatch(text))
    if not (is_yaml and text.isprintable() and " #" not in text):
        return text
    return text if read(Source("", f"rules: {text}\n"), Problems()).problems else Verbatim(text)


def is_bracketed(node: Map | Seq) -> bool:
    return node.span.source.text.startswith(("{", "["), node.span.start)


def as_value(node: Node) -> Any:
    """In the words that its writer used, to be written somewhere else."""
    if isinstance(node, Map):
        return {key.text: as_value(value) for key, value in node.entries.values()}
    return [*map(as_value, node.items)] if isinstance(node, Seq) else text_of(node)


class Document:
    """A text and its tree. Each change returns a new text, and leaves this one as it is."""

    def __init__(self, text: str) -> None:
        reading = read(Source("", text), Problems())
        if reading.damaged or not isinstance(reading.tree, Map):
            raise _mistake()
        self.text, self.top = text, reading.tree
        self._holders = dict(_descendants(self.top))

    def at(self, start: int, among: Iterable[Node] | None = None) -> Node:
        """The value that starts at that offset."""
        for node in self._holders if among is None else among:
            if node.span.start == start:
                return node
        raise CannotEdit(_("The file has changed since it was shown. Try again."))

    def under(self, start: int) -> Node:
        """The value of the key that starts at that offset."""
        return next(n for n in self._holders if (key := self._key(n)) and key.span.start == start)

    def mapping_at(self, start: int) -> Map | None:
        return next(
            (n for n in self._holders if isinstance(n, Map) and n.span.start == start), None
        )

    def extent(self, node: Node) -> tuple[int, int]:
        """Where it starts and ends, with its key."""
        if key := self._key(node):
            return key.span.start, max(_end(node), key.span.end)
        return node.span.start, _end(node)

    def replace(self, node: Node, value: Value) -> str:
        text, start, end = self.text, node.span.start, _end(node)
        if isinstance(node, Seq) and (relisted := self._relisted(node, value)):
            return relisted
        is_text = isinstance(value, str) and not self._is_inline(self._holders[node])
        new = WRITER.scalar(str(value)) if is_text else WRITER.flow(value)
        if (key := self._key(node)) and key.span == node.span:  # nothing follows its colon
            start = end = text.index(":", end) + 1
        elif isinstance(node, Scalar) and node.style in ("|", ">"):
            new += "".join(re.findall(r" +#.*", text[start : _line_end(text, start)]))
        elif isinstance(node, Seq) and not is_bracketed(node):
            new = f"  {new}"  # a list's dashes may stand right under its key, but nothing else may
        return (
            text[:start] + (new if re.match(r"[\s\[]", text[start - 1]) else f" {new}") + text[end:]
        )

    def holder(self, node: Node) -> Map | Seq:
        return self._holders[node]

    def rewrite(self, node: Node, value: Value) -> str:
        """As `replace`, but a value with parts may take lines of its own, or give them up."""
        key, text = self._key(node), self.text
        if not key or self._is_inline(self._holders[node]):
            return self.replace(node, value)
        first, *others = WRITER.block({key.text: value})
        lines = [first, *(" " * (key.span.column - 1) + line for line in others)]
        end = text.index(":", key.span.end) + 1 if key.span == node.span else _end(node)
        if key.span.line == node.span.line and "\n" not in text[node.span.start : end]:
            lines[0], end = lines[0] + text[end : _line_end(text, end)], _line_end(text, end)
        return text[: key.span.start] + "\n".join(lines) + text[end:]

    def _relisted(self, listed: Seq, value: Value) -> str | None:
        """A dashed list stays dashed, and the items that stay keep their lines and comments."""
        text, new = self.text, _flow_items(value)
        if is_bracketed(listed) or not new:
            return None
        start = text.rfind("\n", 0, listed.span.start) + 1
        dash = re.match(r" *- ", text[start:])
        if not dash or dash.end() != listed.span.start - start + 2:
            return None
        ends = [_line_end(text, _end(item)) for item in listed.items]
        lines = [text[a + 1 : b] for a, b in pairwise([start - 1, *ends])]
        old, result = [WRITER.flow(as_value(item)) for item in listed.items], list[str]()
        for how, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if how == "equal":
                result += lines[a:b]
                continue
            for n, item in zip_longest(range(a, b), new[c:d]):
                above = [] if n is None else re.findall(r"^ *#.*", lines[n], re.MULTILINE)
                after = "" if n is None else text[_end(listed.items[n]) : ends[n]].rstrip()
                rest = f"{dash[0]}{item}{after}" if item else dash[0][:-2] + after.lstrip()
                result += [*above, rest] if rest.strip() else above
        return text[:start] + "\n".join(result) + text[ends[-1] :]

    def put(self, mapping: Map, key: str, value: Value) -> str:
        """Sets `key`, after the others if it is new. No mapping replaces, or is replaced."""
        old = mapping.get(key_of(key))
        if old is None:
            return self.append(mapping, {key: value})
        if isinstance(old, Map) or isinstance(value, Mapping):
            raise CannotEdit(_("This house rule has {path} already.", path=key))
        return self.replace(old, value)

    def extend(self, holder: Node | None, key: str, entries: Mapping[str, Value]) -> str:
        """Adds entries under `key`, which may be new or have nothing under it yet."""
        if not isinstance(holder, Map):
            raise _mistake()
        group = holder.get(key_of(key))
        if group is None:
            return self.append(holder, {key: entries}, gap=holder is self.top)
        if isinstance(group, Map):
            return self.append(group, entries)
        if not is_empty(group):
            raise _mistake()
        if self._is_inline(holder):
            return self.replace(group, entries)
        return self._insert(holder, group, WRITER.block(entries, indent=2))

    def remove(self, node: Node) -> str:
        """Takes out a value with its key or dash. Comments on lines of their own stay."""
        text, key, (start, end) = self.text, self._key(node), self.extent(node)
        if is_bracketed(self._holders[node]):
            comma = re.match(r"\s*, *", text[end:])
            before = None if comma else re.search(r", *\Z", text[:start])
            return (
                text[: before.start() if before else start]
                + text[end + len(comma[0] if comma else "") :]
            )
        if not key:
            start = text.rfind("-", 0, start)
        start, end = text.rfind("\n", 0, start) + 1, _line_end(text, end)
        comments = re.findall(r"^ *#.*\n", text[start:end], re.MULTILINE)
        return text[:start] + "".join(comments) + text[end + 1 :]

    def add(self, listed: Seq, index: int, values: Sequence[Value]) -> str:
        """Puts items into a list, before the one at `index`."""
        text, items, new = self.text, listed.items, [*map(WRITER.flow, values)]
        if is_bracketed(listed):
            at = _end(items[index - 1]) if index else listed.span.start + 1
            added = ", ".join(["", *new] if index else [*new, ""] if items else new)
            return text[:at] + added + text[at:]
        dash = text.rfind("-", 0, items[0].span.start)
        line = text.rfind("\n", 0, dash)
        at = _line_end(text, _end(items[index - 1])) if index else line
        return text[:at] + "".join(f"\n{' ' * (dash - line - 1)}- {one}" for one in new) + text[at:]

    def add_lines(self, listed: Seq, index: int, value: Value) -> str:
        """As `add`, in a list with dashes, for one item that may take several lines."""
        text, items = self.text, listed.items
        dash = text.rfind("-", 0, items[0].span.start)
        line = text.rfind("\n", 0, dash)
        at = _line_end(text, _end(items[index - 1])) if index else _above_comments(text, line)
        _head, *lines = WRITER.block({"list": [value]})
        return text[:at] + "".join(f"\n{' ' * (dash - line - 1)}{n[2:]}" for n in lines) + text[at:]

    def precede(self, node: Node, entries: Mapping[str, Value]) -> str:
        """Puts entries right before the one whose value is `node`."""
        key, text = self._key(node), self.text
        assert key
        start, line = key.span.start, text.rfind("\n", 0, key.span.start)
        if self._is_inline(self._holders[node]):
            return f"{text[:start]}{WRITER.flow(entries)[1:-1]}, {text[start:]}"
        at, lines = _above_comments(text, line), WRITER.block(entries, start - line - 1)
        return text[:at] + "".join(f"\n{one}" for one in lines) + text[at:]

    def follow(self, node: Node, entries: Mapping[str, Value]) -> str:
        """Puts entries right after the one whose value is `node`."""
        holder = self._holders[node]
        assert isinstance(holder, Map)
        if self._is_inline(holder):
            return (
                f"{self.text[: _end(node)]}, {WRITER.flow(entries)[1:-1]}{self.text[_end(node) :]}"
            )
        inline = {key: Styled(value, inline=True) for key, value in entries.items()}
        return self._insert(holder, node, WRITER.block(inline))

    def commented(self, node: Node, why: str = "") -> str:
        """Turns an entry into a comment. One between brackets moves above its line."""
        key, text = self._key(node), self.text
        assert key
        start, end = text.rfind("\n", 0, key.span.start) + 1, max(_end(node), key.span.end)
        margin = " " * (len(text[start:]) - len(text[start:].lstrip(" ")))
        if self._is_inline(self._holders[node]):
            lines, rest = text[key.span.start : end].split("\n"), self.remove(node)[start:]
        else:
            end = _line_end(text, end)
            lines, rest = text[start:end].split("\n"), text[end + 1 :]
        lines = [*filter(None, [" ".join(why.split())]), *(n.removeprefix(margin) for n in lines)]
        return text[:start] + "".join(f"{margin}# {line}".rstrip() + "\n" for line in lines) + rest

    def with_its_comments(self, text: str) -> "Document":
        """`text` is this one, changed. The comments that it lost are put back above the change."""
        changed = Document(text)
        if not (lost := Counter(self._comments()) - Counter(changed._comments())):
            return changed
        differing = (n for n, (a, b) in enumerate(zip(self.text, text, strict=False)) if a != b)
        start = text.rfind("\n", 0, next(differing, len(text))) + 1
        margin = " " * (len(text[start:]) - len(text[start:].lstrip(" ")))
        above = "".join(f"{margin}{comment}\n" for comment in lost.elements())
        return Document(text[:start] + above + text[start:])

    def keeping_comments(self, text: str) -> str:
        return self.with_its_comments(text).text if "#" in self.text else text

    def _comments(self) -> Iterator[str]:
        scalars = [node.span for node in self._holders if isinstance(node, Scalar)]
        done = 0
        for sign in re.finditer(r"(?<!\S)(?=(#.*))", self.text):
            if sign.start() >= done and not any(s.start <= sign.start() < s.end for s in scalars):
                done = sign.end(1)
                yield sign[1]

    def _key(self, node: Node) -> Scalar | None:
        entries = entries_of(self._holders[node]).values()
        return next((key for key, value in entries if value is node), None)

    def _is_inline(self, node: Map | Seq) -> bool:
        return is_bracketed(node) or (node is not self.top and self._is_inline(self._holders[node]))

    def append(self, mapping: Map, entries: Mapping[str, Value], gap: bool = False) -> str:
        if not self._is_inline(mapping):
            return self._insert(mapping, mapping, [""] * gap + list(WRITER.block(entries)))
        inner = _children(mapping)
        at = _end(inner[-1]) if inner else mapping.span.start + 1
        added = (", " if inner else "") + WRITER.flow(entries)[1:-1]
        return self.text[:at] + added + self.text[at:]

    def _insert(self, mapping: Map, after: Node, lines: Iterable[str]) -> str:
        """Below `after`, in line with the mapping's keys."""
        text, first = self.text, next(iter(mapping.entries.values())).key.span
        margin = re.sub(r"\S", " ", text[first.start - first.column + 1 : first.start])
        at = _line_end(text, _end(after))
        added = "".join(f"\n{margin}{line}" if line else "\n" for line in lines)
        return text[:at] + added + (text[at:] or "\n")


def _flow_items(value: Value) -> list[str]:
    """A list's items, each as it is written on one line."""
    if isinstance(value, Verbatim):
        tree = read(Source("", f"rules: {value.text}\n"), Problems()).tree
        value = as_value(tree)["rules"] if isinstance(tree, Map) else None
    return [*map(WRITER.flow, value)] if isinstance(value, list) else []


def _mistake() -> CannotEdit:
    return CannotEdit(_("The file's text has a mistake. Mend it in the text view first."))


def _descendants(node: Node) -> Iterator[tuple[Node, Map | Seq]]:
    """Every value under `node`, outermost first, with what holds it."""
    if isinstance(node, Map | Seq):
        for child in _children(node):
            yield child, node
            yield from _descendants(child)


def _children(node: Map | Seq) -> list[Node]:
    return list(node.items) if isinstance(node, Seq) else [e.value for e in node.entries.values()]


def _end(node: Node) -> int:
    """Just past its last visible character."""
    source, start, end = node.span
    if isinstance(node, Map | Seq) and not is_bracketed(node):
        return _end(_children(node)[-1])
    return start + len(source.text[start:end].rstrip())


def _above_comments(text: str, end: int) -> int:
    """From the end of a line, back to that of the last one that is not just a comment."""
    while text[(start := text.rfind("\n", 0, end)) + 1 : end].lstrip().startswith("#"):
        end = start
    return end


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end
