"""The lines in which two games differ, and how often, where and to whom each applied."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ...game.game import Change, Game
from ...lowering.passes.watching.marks import FIGHT, Part, site_of
from ...model import expressions as x
from ...model.effects import fields_read_by
from ...model.rules import Action, CatalogEntry, Fight, ModifierRow, Rule, Ruleset, Stored, Table
from ...model.steps import Step
from ..watching.tallies import Seen
from .labels import Labels

_WORDS_ONLY = {"label", "note", "say", "ask", "shown", "quiet", "secret", "who", "lasts", "axis"}
_WORDS_ONLY |= {"needs_at_least", "needs_at_most", "map", "square", "grid", "also"}

# Why a line never applied: what it adds is in no rule or is never taken, what it removes never
# came up, or else its occasion never came.
Idle = Literal["", "unused", "untaken", "unmissed", "unmet"]


class Line(NamedTuple):
    change: Change
    before: str  # its site in each game, or "" where that lacks it
    after: str
    is_gate: bool  # it decides whether something happens, so it may apply by preventing that


class Share(NamedTuple):
    label: str
    share: float


@dataclass(frozen=True)
class Applied:
    path: str
    label: str
    line: tuple[str, int]  # where it is written: the paths of one `*` have the same
    is_removed: bool
    times: float  # in a fight, on average
    without: float | None  # the same without the house rule, for what is removed or may be barred
    differed: float | None  # the share of those times in which it was unlike its `previous`
    where: tuple[Share, ...]
    whom: tuple[Share, ...]
    was_weighed: bool  # in choosing actions, which may be why fights went otherwise
    idle: Idle

    def as_json(self) -> dict[str, Any]:
        shares = {"where": dict(self.where), "whom": dict(self.whom)}
        counts = {"times": self.times, "times_before": self.without, "differed": self.differed}
        return {"path": self.path, "label": self.label, **counts, **shares}


def lines_between(before: Game, after: Game) -> list[Line]:
    def identity(change: Change) -> tuple[object, ...]:
        return change.path, change.span.source.id, change.span.source.text, change.span.start

    old, new = ({identity(one): one for one in game.changes} for game in (before, after))
    olds, news = Labels(before.rules).parts, Labels(after.rules).parts
    found: dict[str, Line] = {}
    for key, change in (new | old).items():
        *_above, parent, last = ["", *change.path.split(".")]
        is_text = last in _WORDS_ONLY and parent not in ("steps", "rows", "formulas", "settings")
        if (key in old) == (key in new) or is_text:
            continue
        for path in _narrowed(change.path, before.rules, after.rules):
            was, now = _site(before, path), _site(after, path)
            gates = isinstance(news.get(now), Action) or _when(olds.get(was)) != _when(
                news.get(now)
            )
            if was or now:
                line = Line(change._replace(path=path), was, now, bool(was and now and gates))
                found.setdefault(path, line)
    return sorted(found.values(), key=_place)


def _site(game: Game, path: str) -> str:
    """A value that is taken from a catalog entry is gone, though its field is still there."""
    site, last = site_of(game.rules, path), [one for one in game.changes if one.path == path][-1:]
    return "" if site == path and last and last[0].removes else site


def _narrowed(path: str, before: Ruleset, after: Ruleset) -> list[str]:
    """Of a table or an entry that is written anew, only the rows or the fields that differ."""
    whole = path.removesuffix(".rows").removesuffix(".like")
    olds, news = (_contents(rules.rules.get(whole)) for rules in (before, after))
    differing = [part for part, texts in news.items() if olds.get(part) != texts]
    if whole.startswith("catalog."):
        differing += [part for part in olds if part not in news]
    return differing if news and olds and differing and differing != list(news) else [path]


def _contents(rule: Part | None) -> dict[str, list[str]]:
    match rule:
        case Table():
            return {row.path: [cell.at.text for cell in row.cells] for row in rule.leaves()}
        case CatalogEntry(value=x.Make() as made):
            own = zip(made.fields, made.parts, strict=True)
            # A part of a printed notation has no text of its own.
            return {f"{rule.path}.{name}": [part.at.text or repr(part)] for name, part in own}
    return {}


def _place(line: Line) -> tuple[bool, int, int]:
    """As they are written, but what is only added for other lines to use comes last."""
    path, span, _removes = line.change
    is_part = line.before or any(key in path.split(".") for key in ("actions", "steps", "rows"))
    return not is_part, span.source.layer, span.start


def _when(part: Part | None) -> str:
    return part.when.at.text if isinstance(part, Step | ModifierRow) and part.when else ""


def subjects_of(lines: Iterable[Line], *games: Game) -> dict[str, list[str]]:
    """For each site, the names that its formulas mention, with or without the house rule."""
    found: dict[str, list[str]] = {site: [] for one in lines for site in (one.before, one.after)}
    for game in games:
        for path, part in Labels(game.rules).parts.items():
            formulas: Iterable[x.Expr | None] = ()
            if isinstance(part, Step) and path in found:
                formulas = *part.formulas[bool(part.when) :], part.when
            elif isinstance(part, ModifierRow) and path in found:
                formulas = part.value, part.when
            for node in (node for formula in formulas if formula for node in formula.walk()):
                found[path] += [node.variable.name] if isinstance(node, x.Local) else []
    return found


def applied(
    line: Line, olds: Sequence[Seen], news: Sequence[Seen], labels: Labels, is_same: bool
) -> Applied:
    """`is_same`: the fights went as they do without the house rule."""
    path, span, site = line.change.path, line.change.span, line.after or line.before
    was, now = (_of_line(path, (seen.places for seen in side)) for side in (olds, news))
    fights, has_past = sum(seen.fights for seen in news), line.is_gate or not line.after
    places, side = (was, olds) if has_past and not now else (now, news)
    whom = _of_line(path, (seen.subjects for seen in side))
    del whom[""]
    compared = _of_line(path, (seen.compared for seen in news))
    was_weighed = any(path in seen.weighed for seen in side)
    # A row applies or it doesn't. A figure that tactics go by can do its work with nothing done.
    sways = was_weighed and not is_same and not site.startswith(("modifiers.", "tables."))
    is_whole = site == FIGHT or isinstance(labels.parts.get(site), Action)
    return Applied(
        path,
        labels.whole(path),
        (span.source.id, span.start),
        not line.after,
        now.total() / fights,
        was.total() / fights if has_past else None,
        compared[True] / compared.total() if compared else None,
        () if is_whole else _where(places, site, labels),
        _shares(whom),
        was_weighed and not is_same,
        "" if places or sways else _why_idle(line, labels.rulesets[0]),
    )


def _why_idle(line: Line, rules: Ruleset) -> Idle:
    if not line.after:
        return "unmissed"
    added = None if line.before else rules.rules.get(line.after)
    if added is None or isinstance(added, CatalogEntry):
        return "unmet"
    if isinstance(added, Action):
        return "untaken"
    owners: list[Rule | Fight] = [*rules.rules.values(), *rules.fights]
    nodes = [node for one in owners for formula in one.formulas() for node in formula.walk()]
    used = {node.path for node in nodes if isinstance(node, x.Call)}
    used |= {path for one in rules.fights for path in (one.start, one.round, one.corrected)}
    used |= {one.on_end for one in rules.conditions.values()}
    if isinstance(added, Stored):
        fields = {field for node in nodes for field in fields_read_by(node)}
        fields = fields.union(*(one.effects.writes for one in rules.rules.values()))
        used |= {f"sheets.{sheet}.{field}" for sheet, field in fields}
    return "unmet" if added.path in used else "unused"


def _of_line(path: str, tallies: Iterable[Counter[tuple[str, Any]]]) -> Counter[Any]:
    found = Counter[Any]()
    for tally in tallies:
        found.update({key: count for (line, key), count in tally.items() if line == path})
    return found


def _where(trails: Counter[tuple[str, ...]], site: str, labels: Labels) -> tuple[Share, ...]:
    """The nearest callers that tell the cases apart, going no further out than the action."""
    own = ".".join(site.split(".")[:2])
    callers = [([path for path in reversed(t) if path != own], n) for t, n in trails.items()]
    first = Counter[str]()
    for depth in range(max((len(paths) for paths, _count in callers), default=0)):
        found = Counter[str]()
        for paths, count in callers:
            actions = (n for n, path in enumerate(paths) if path.startswith("actions."))
            if paths and not own.startswith("actions."):
                found[labels.own(paths[min(depth, next(actions, len(paths) - 1))])] += count
        if max(found.values(), default=0) < 0.9 * found.total():
            return _shares(found)
        first = first or found
    return _shares(first)


def _shares(counts: Counter[str]) -> tuple[Share, ...]:
    ranked = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    return tuple(Share(label, count / counts.total()) for label, count in ranked)
