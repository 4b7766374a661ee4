"""The rules in force as a tree for the page: what each part says, who set it, how to change it."""

from collections import Counter
from functools import lru_cache
from typing import TypedDict

from ...authoring.switches import is_off
from ...base.language import language
from ...base.names import FLAGS, name_of
from ...base.problems import Problem
from ...loading.assembly import Assembly
from ...loading.house_rules.targets import holds_text
from ...loading.paths import NAME_LISTS, Keys, Place, children, filled_text, find, top
from ...syntax.tree import Map, Node, Scalar, Seq, entries_of, text_of

_ENTRIES = (
    *("setting", "tally", "named_formula", "modifier_row", "need", "step_body", "field"),
    *("input", "action_input", "column", "check", "word", "condition", "steps", *NAME_LISTS),
)
_LOCALS = ("input", "action_input", "step_body")
_SWITCHED = ("step_body", "modifier_row")


class Part(TypedDict, total=False):
    key: str
    path: str
    kind: str  # of its shape
    label: str
    note: str
    by: str  # the house rule that set it
    at: int  # where it starts in the house rule being edited, if that alone wrote it
    parts: list["Part"]
    off: bool  # of a step or a modifier's row
    main: bool  # of a setting or a table: it is on the first page
    # Of a single value:
    text: str
    written: str  # with `previous` left in
    was: str  # in the game itself
    older: str  # under the house rule being edited
    change: str  # the path under which to change it
    no_previous: bool
    shared: bool  # the house rule being edited wrote it, but as one of many


Leaves = list[tuple[Place, Part]]


@lru_cache(maxsize=4)
def _drawn(*_labels: object) -> dict[Keys, tuple[Node, Part, Leaves]]:
    """A game's entries as last drawn with those labels. An edit leaves most the very same nodes."""
    return {}


class Outline:
    """`own` is the id of the house rule being edited."""

    def __init__(self, assembly: Assembly, own: str) -> None:
        self.assembly, self.own = assembly, own
        self.translated = {
            path: (translation.layer, entry.value)
            for translation in assembly.translations
            if translation.language == language()
            for path, entry in translation.texts.entries.items()
        }
        self.glossary = assembly.glossary()
        newer = (path for path, (layer, _text) in self.translated.items() if layer > 0)
        self.relabelled = {tuple(path.split(".")[:2]) for path in newer}
        texts = (one.texts for one in assembly.translations if one.layer == 0)
        labels = (*texts, *self.glossary.items())
        self.drawn = _drawn(assembly.layers[0].source.id, language(), *labels)
        self.leaves: Leaves = []
        places = children(top(assembly.rules), assembly.rules)
        self.sections = [self._part(place) for place in places if place.keys != ("examples",)]
        self._unshare()

    def _entry(self, place: Place) -> Part:
        section, name = place.keys
        games_own = entries_of(self.assembly.base.get(section)).get(name)
        if not games_own or games_own.value is not place.node or place.keys in self.relabelled:
            return self._part(place)
        known = self.drawn.get(place.keys)
        if known and known[0] is place.node:
            self.leaves += known[2]
            return known[1]
        first, part = len(self.leaves), self._part(place)
        self.drawn[place.keys] = place.node, part, self.leaves[first:]
        return part

    def _part(self, place: Place) -> Part:
        part: Part = {"key": place.keys[-1], "path": place.path, "kind": place.shape.name}
        source = place.node.span.source
        if source.house_rule:
            part["by"] = source.house_rule
        if source.id == self.own:
            part["at"] = place.node.span.start
        if isinstance(place.node, Map) or place.shape.name in _ENTRIES:
            inner = list(children(place, self.assembly.rules))
            texts = {p.keys[-1]: p.node for p in inner if _describes(p)}
            draw = self._part if place.keys[1:] else self._entry
            part["parts"] = [draw(p) for p in inner if not _describes(p)]
            for key in ("label", "note"):
                if text := self._translation(place.path, key, texts.get(key)):
                    part[key] = text
            if FLAGS.get(name_of(text_of(texts.get("shown")))):
                part["main"] = True
            if place.shape.name in _LOCALS and (label := self.glossary.get(place.keys[-1])):
                part.setdefault("label", label)
            tests = (p.node for p in inner if p.keys[-1] == "when")
            if place.shape.name in _SWITCHED and any(is_off(flat(test)) for test in tests):
                part["off"] = True
        else:
            self._leaf(place, part)
        return part

    def _leaf(self, place: Place, part: Part) -> None:
        node, (*parent, key) = place.node, place.keys
        part["text"] = flat(node)
        if "at" in part and isinstance(node, Scalar):
            part["written"] = " ".join(node.text.split())
            part["older"] = flat(node.previous)
        # A value that the house rule itself brought in is rewritten, with nothing under it.
        has_older = isinstance(node, Scalar) and node.previous is not None
        if ("at" in part and not has_older) or holds_text(self.assembly.rules, place.keys):
            part["no_previous"] = True
        if place.shape.name == "text":
            part["text"] = self._translation(".".join(parent), key, node)
        elif place.keys[0] == "tables":
            part["text"] = self._translation(place.path, "label", node) or part["text"]
        # A bare formula is short for its value, and reads better in the file.
        is_value = key == "value" and place.keys[0] not in ("tables", "catalog")
        part["change"] = ".".join(parent) if is_value and "with" not in parent else place.path
        if "by" in part and (before := find(self.assembly.base, place.path)):
            part["was"] = flat(before)
        self.leaves.append((place, part))

    def _translation(self, path: str, key: str, node: Node | None) -> str:
        layer, entry = self.translated.get(path, (-1, None))
        text = entry.get(key) if isinstance(entry, Map) else entry if key == "label" else None
        is_newer = node is not None and node.span.source.layer > layer
        return flat(node if is_newer or not text_of(text) else text)

    def _unshare(self) -> None:
        """A line with `*` wrote several values: changing one must not change the others."""
        uses = Counter(part["at"] for _place, part in self.leaves if "at" in part)
        for _place, part in self.leaves:
            if "at" in part and uses[part["at"]] > 1:
                part["shared"] = True
                del part["at"]
                part.pop("written", None)

    def path_of(self, problem: Problem) -> str:
        """The part of the rules that a problem is about, or ""."""
        for place, _part in self.leaves:
            if place.node.span.holds(problem.span):
                return place.path
        for edit in self.assembly.edits:
            spans = [edit.span, edit.after.span] if edit.after else [edit.span]
            if any(span.holds(problem.span) for span in spans):
                return edit.path
        return ""


def flat(node: Node | None) -> str:
    """A value on one line."""
    if isinstance(node, Scalar):
        return " ".join(filled_text(node).split())
    if isinstance(node, Seq):
        return f"[{', '.join(map(flat, node.items))}]"
    entries = entries_of(node).items()
    return f"{{{', '.join(f'{key}: {flat(e.value)}' for key, e in entries)}}}" if entries else ""


def _describes(place: Place) -> bool:
    if place.keys[0] in ("settings", "tables") and place.keys[2:] == ("shown",):
        return True
    return place.keys[-1] in ("label", "note") and place.shape.name == "text"
