"""An encounter's or a party's own text with a plan's changes. All else stays, comments too."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ..base.language import _
from ..base.names import name_of
from ..game.game import Game
from ..loading.parties import references
from ..syntax.keys import key_of
from ..syntax.tree import Entry, Map, Node, entries_of, is_empty, items_of, text_of
from ..syntax.yaml.keywords import file_kind
from ..syntax.yaml.writer import Styled, Value
from .edits.placing import laid_out
from .encounters import (
    Entrant,
    Plan,
    Side,
    entrants,
    key_for,
    mapped_sheets,
    members,
    seated_names,
    side_name,
    values,
)
from .splicing import WRITER, Document, as_value

Way = tuple[str, ...]  # keys, from the top of the file


def revised(game: Game, plan: Plan) -> str:
    """`game` is the file that the plan builds on."""
    return _Reviser(game, plan).file.text


def rekeyed(text: str, key: str, new: str) -> str:
    """A party, with a member known to formulas by another name."""
    _source, start, end = entries_of(Document(text).top.get("characters"))[key].key.span
    return text[:start] + WRITER.flow(new) + text[end:]


def rules_in(text: str) -> list[str]:
    return [text_of(item) for item in items_of(Document(text).top.get("rules"))]


def with_rules(text: str, files: Sequence[str]) -> str:
    if list(files) == rules_in(text):
        return text
    file = Document(text)
    return file.with_its_comments(file.replace(file.top.entries["rules"].value, files)).text


def moved(text: str, reference: Callable[[str], str]) -> str:
    """An encounter for another folder, from which its parties are reached another way."""
    for _side, party in reversed([*references(Document(text).top)]):
        if (new := reference(party.text.strip())) != party.text.strip():
            text = text[: party.span.start] + WRITER.flow(new) + text[party.span.end :]
    return text


class _Reviser:
    def __init__(self, game: Game, plan: Plan) -> None:
        self.rules, self.file = game.rules, Document(game.layers[-1].source.text)
        self.is_party = file_kind(self.file.text) == "party"
        self.taken = {*game.setup.names, *seated_names(plan)}
        self.sides = {key_for(side) for side in game.setup.sides}
        if plan.title.strip() not in ("", game.title):
            self._put(("party" if self.is_party else "encounter",), plan.title.strip())
            for code in entries_of(self._node(("translations",))):
                self._drop(("translations", code, "title"))
        for side in plan.sides:
            if self.is_party:
                self._entrants(("characters",), side.characters)
            else:
                self._side(side)
        self._fields(("scene",), "scene", plan.scene)
        for sheet, holders in mapped_sheets(self.rules).items():
            things = [one for one in plan.things if one.sheet == sheet]
            new = self._entrants(("things", sheet), things)
            gone = {one.key for one in things if one.gone}
            for holder, is_list in list(holders.items())[:1] if new or gone else ():
                way = "scene", self._keys(("scene",), "scene", holder)[0]
                held = (o for o in items_of(self._node(way)) if name_of(text_of(o)) not in gone)
                items = [*map(as_value, held), *new]  # some are written in place, with no name
                self._put(way, items if is_list else (items or ["none"])[-1])

    def _side(self, side: Side) -> None:
        way = ("sides", side.key)
        if not (side.key and self._node(way)):
            if not side.gone and (new := members(side, self.taken, self.rules)):
                self._add(("sides", side_name(side.name, self.sides)), new)
            return
        if not side.gone:
            self._members(way, side)
        if side.gone or not (entries_of(self._node(way)) or text_of(self._node(way))):
            self._remove(way)
        elif side.name.strip():
            self.sides.discard(key_for(side.key))
            self._rename(way, side_name(side.name, self.sides))

    def _members(self, way: Way, side: Side) -> None:
        edits = [s.gone or not s.key or any(m.fields for m in s.members) for s in side.parties]
        if (node := self._node(way)) and text_of(node) and (side.characters or any(edits)):
            self._take(self.file.replace(node, {text_of(node): {}}))  # the party becomes a key
        for seat in side.parties:
            key = seat.key or seat.file
            if not (seat.key or seat.gone):
                self._add(way, {key: {}})
            for one in seat.members if self._node((*way, key)) else ():
                self._fields((*way, key, one.key), "character", one.fields)
            for one in (one for one in seat.departed if one.gone):
                self._drop((*way, key, one.key))
        self._entrants(way, side.characters)
        for seat in side.parties:
            if seat.gone and seat.key:
                self._drop((*way, seat.key))

    def _entrants(self, way: Way, planned: Sequence[Entrant]) -> list[str]:
        """Gives the names of the new ones."""
        if new := entrants([one for one in planned if not one.key], self.taken, self.rules):
            opened = {key: one.value for key, one in new.items() if isinstance(one, Styled)}
            self._add(way, opened if self.is_party else new)
        for one in planned:
            if one.key and self._node(own := (*way, one.key)):
                self._remove(own) if one.gone else self._entrant(own, one)
        return list(new)

    def _entrant(self, way: Way, one: Entrant) -> None:
        typed = dict(one.fields)
        typed |= {} if one.like is None else {"like": one.like}
        typed |= {} if one.count is None else {"count": "" if one.count == 1 else str(one.count)}
        if (node := self._node(way)) and text_of(node) and (typed or one.name.strip()):
            self._take(self.file.replace(node, {"like": text_of(node)}))
        self._fields(way, one.sheet, typed)
        if one.name.strip():
            self._put((*way, "label"), one.name.strip())
            for translation in [*self._translations(way)]:
                self._drop(translation)

    def _fields(self, way: Way, sheet: str, typed: Mapping[str, object]) -> None:
        """Each under the name that the file knows it by. An empty one is taken out."""
        new = values(typed, sheet, self.rules)
        for field in typed:
            key, *others = self._keys(way, sheet, field)
            for other in others:  # a list under two names has the items of both
                self._drop((*way, other))
            self._put((*way, key), new[field]) if field in new else self._drop((*way, key))

    def _keys(self, way: Way, sheet: str, field: str) -> list[str]:
        written, meant = entries_of(self._node(way)), self.rules.other_names.meant
        keys = [k for k, e in written.items() if meant(f"sheets.{sheet}", e.key.text) == [field]]
        return [*dict.fromkeys([field] * (field in written) + keys)] or [field]

    def _remove(self, way: Way) -> None:
        for translation in [*self._translations(way, below=True)]:
            self._drop(translation)
        if self.is_party and (node := self._node(way)):  # so that nothing of a sheet is lost
            self._take(self.file.commented(node, _("Left the party")))
        else:
            self._drop(way)

    def _rename(self, way: Way, name: str) -> None:
        for translation in [*self._translations(way)]:
            self._drop(translation)
        for translation in [*self._translations(way, below=True)]:
            self._rekey(translation, f"sides.{name_of(name)}.{translation[-1].split('.', 2)[2]}")
        self._rekey(way, name)

    def _translations(self, way: Way, below: bool = False) -> Iterator[Way]:
        path = key_of(".".join(way))
        for code in entries_of(self._node(("translations",))):
            for key in entries_of(self._node(("translations", code, "texts"))):
                if key == path or (below and key.startswith(f"{path}.")):
                    yield "translations", code, "texts", key

    def _entry(self, way: Way) -> Entry | None:
        return entries_of(self._node(way[:-1])).get(key_of(way[-1]))

    def _node(self, way: Way) -> Node | None:
        return (entry.value if (entry := self._entry(way)) else None) if way else self.file.top

    def _take(self, text: str) -> None:
        self.file = Document(text)

    def _put(self, way: Way, value: Value) -> None:
        if node := self._node(way):
            self.file = self.file.with_its_comments(self.file.rewrite(node, laid_out(value, 20)))
        else:
            self._add(way[:-1], {way[-1]: laid_out(value, 20)})

    def _add(self, way: Way, entries: Mapping[str, Value]) -> None:
        """Under the last key, which may be new, as may those before it."""
        node, holder = self._node(way), self._node(way[:-1])
        if isinstance(node, Map) and (node.entries or not way):
            self._take(self.file.append(node, entries))
        elif (node and not is_empty(node)) or isinstance(node, Map):
            self._take(self.file.replace(node, entries))
        elif isinstance(holder, Map):
            self._take(self.file.extend(holder, way[-1], entries))
        else:
            self._add(way[:-1], {way[-1]: entries})

    def _drop(self, way: Way) -> None:
        if node := self._node(way):
            self._take(self.file.remove(node))

    def _rekey(self, way: Way, key: str) -> None:
        if entry := self._entry(way):
            text, (_source, start, end) = self.file.text, entry.key.span
            self._take(text[:start] + WRITER.flow(key) + text[end:])
