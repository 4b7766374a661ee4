"""The report's phrases and sentences, for any layout."""

from collections.abc import Sequence

from ...analysis.comparison import Shift
from ...analysis.report.examples import Examples
from ...analysis.report.lines import Applied
from ...analysis.report.moves import Move
from ...analysis.report.outcomes import Ending, Luck
from ...analysis.report.report import Report
from ...base.language import _, plural
from ...base.limits import ROUNDS
from ..charts.figures import by_kind, difference, figure, percent, places_for, tells_lost

UPSETS = ("error", "differs", "other_dice")


def title(report: Report, rules: str) -> str:
    """`rules` is the titles of the house rules."""
    [first, *_others] = by_kind([report.after])[1]
    fights = plural(first.fights, "{count} fight", "{count} fights", count=figure(first.fights, 0))
    words = {"rules": rules, "fights": fights, "count": len(report.encounters)}
    if len(report.encounters) > 1:
        return _("{rules}: {fights} without and with it, in each of {count} encounters", **words)
    encounter = report.encounters[0].title
    return _("{title}: {fights}, without and with {rules}", title=encounter, **words)


def listed(items: Sequence[str], most: int) -> str:
    if len(items) > most:
        rest = len(items) - most
        return _("{items} and {count} more", items=", ".join(items[:most]), count=rest)
    if len(items) < 2:
        return "".join(items)
    return _("{items} and {last}", items=", ".join(items[:-1]), last=items[-1])


def _rate(times: float) -> str:
    if not times:
        return _("never")
    if times < 0.5:
        return _("once in {count} fights", count=figure(1 / times, 0))
    count = figure(times, int(times < 10))
    return plural(
        max(1.1, round(times, 1)), "{count} time a fight", "{count} times a fight", count=count
    )


def how_often(line: Applied) -> str:
    if line.path.startswith("catalog."):  # one blow may read it many times
        if line.is_removed and line.without:
            return _("removed; it was read {rate}", rate=_rate(line.without))
        if line.times:
            return _("read {rate}", rate=_rate(line.times))
    if line.is_removed and line.without:
        return _("removed; it applied {rate}", rate=_rate(line.without))
    if line.without is not None and (line.times or line.without):
        return _("{rate} (before: {old})", rate=_rate(line.times), old=_rate(line.without))
    if line.differed is not None and line.differed < 1:
        words = {
            "rate": _rate(line.times),
            "share": percent(line.differed, int(line.differed < 0.1)),
        }
        if line.differed:
            return _("{rate}, changing {share} of results", **words)
        return _("{rate}, changing no result", **words)
    return _rate(line.times) if line.times else _("only in choosing what to do")


def missed(move: Move) -> str:
    old, new = means(move)
    return _(
        "{label} is another step, which the rule leaves alone, and did not move ({old} → {new}).",
        label=move.label,
        old=old,
        new=new,
    )


def means(move: Move) -> tuple[str, str]:
    shown = percent if move.kind == "chance" else figure
    return shown(move.before, _places(move)), shown(move.after, _places(move))


def _places(move: Move) -> int:
    """Enough decimals for a real gap to show."""
    gap = max(abs(move.after - move.before), move.margin) * (100 if move.kind == "chance" else 1)
    places = min(4, places_for(gap, least=1))
    if move.kind == "chance":
        return places
    if _is_fixed(move) and move.before.is_integer() and move.after.is_integer():
        return 0
    return max(places, 2 if max(abs(move.before), abs(move.after)) < 10 else 1)


def _is_fixed(move: Move) -> bool:
    return bool(move.ranges) and all(low == high for low, high in move.ranges)


def note(move: Move) -> str:
    """What has become possible or impossible, else what a chance is of, where that isn't plain."""
    if _is_fixed(move):
        return ""
    if move.kind == "chance" and not move.news:
        if move.path.startswith("modifiers."):
            return _("how often it counts")
        return _("of the actions taken") * (move.path.count(".") == 1)
    ends = move.ranges[1] if move.ranges else (0, 0)
    low, high = (figure(end, int(end != int(end))) for end in ends)
    if move.ranges and move.news and ends[0] == ends[1]:
        return _("now always {value}", value=low)
    phrases = {
        "impossible": _("no longer happens"),
        "possible": _("never happened before"),
        "always": _("now always"),
        "higher": _("now reaches {value}", value=high),
        "lower": _("now down to {value}", value=low),
        "capped": _("never over {value}", value=high),
        "floored": _("never under {value}", value=low),
    }
    return next((phrases[one] for one in move.news), "")


def change(move: Move) -> str:
    """Between the means as they are shown, with its margin unless luck has no part in it."""
    scale, places = 100 if move.kind == "chance" else 1, _places(move)
    gap = difference(scale * move.before, scale * move.after, places)
    return gap if _is_fixed(move) else f"{gap} ± {figure(scale * move.margin, places)}"


def gain(shift: Shift) -> str:
    gap = difference(100 * shift.before, 100 * shift.after, 0)
    return f"{gap} ± {figure(100 * shift.noise, 1)}"


def arrow(shift: Shift | None) -> str:
    return f"{percent(shift.before, 0)} → {percent(shift.after, 0)}" if shift else ""


def rounds(end: Ending) -> str:
    return " → ".join(figure(mean, 1) for mean in end.rounds.shift[1:3])


def fates(report: Report, most: int) -> str:
    """In a duel, they would only repeat the sides' figures."""
    ends = [end for end in report.encounters if len(end.lost) > len(end.loses_anybody)]
    clear = [(one.shift, end) for end in ends for one in end.lost if one.luck == "no"]
    items = [
        f"{shift.label} {arrow(shift)}" + f" ({end.title})" * (len(report.encounters) > 1)
        for shift, end in sorted(clear, key=lambda pair: -abs(pair[0].change))
    ]
    if not items:
        return ""
    if tells_lost(by_kind([report.after])[1]):
        return _("Lost for good: {items}.", items=listed(items, most))
    return _("Ends out: {items}.", items=listed(items, most))


def unmoved(report: Report) -> str:
    if report.missed or not report.unmoved:
        return ""
    return _("No clear move in {items}.", items=listed(report.unmoved[:3], 3))


def nothing_moved(report: Report) -> str:
    count = figure(report.watched, 0)
    if report.is_same:
        return _("Not one figure moved, of {count} watched: the fights went the same.", count=count)
    return _("No figure moved by more than luck allows, of {count} watched.", count=count)


def about_examples(examples: Examples, most: int) -> list[str]:
    """`most` of each kind are named."""
    found: list[str] = []
    for how in UPSETS:
        names = [_("“{name}”", name=one.label) for one in examples.upset if one.how == how]
        words = {"total": examples.total, "count": len(names)}
        if how == "differs":
            text = plural(
                len(names),
                "{count} of the game's {total} examples comes out differently",
                "{count} of the game's {total} examples come out differently",
                **words,
            )
        elif how == "other_dice":
            text = plural(
                len(names),
                "{count} example needs other dice or answers",
                "{count} examples need other dice or answers",
            )
        else:
            text = plural(
                len(names),
                "{count} example now ends in an error",
                "{count} examples now end in an error",
            )
        shown = most if not found or most > 3 else 0
        if names and shown:
            found.append(_("{what}: {items}.", what=text, items=listed(names, shown)))
        elif names:
            found.append(f"{text}.")
    if examples.total and not found:
        same = plural(
            examples.total,
            "The game's {count} example comes out the same.",
            "The game's {count} examples all come out the same.",
        )
        return [same]
    return found


def verdict(report: Report) -> str:
    """Who gains, how long fights last, and whether that could be luck."""
    ends, said = report.encounters, [_("Every fight ends as it did, so nobody gains.")]
    if any(end.comparison.before != end.comparison.after for end in ends):
        said = [*_gains(ends), *_lengths(ends)]
    return " ".join([*_endless(ends), *said])


def _endless(ends: Sequence[Ending]) -> list[str]:
    pairs = [by_kind([end.comparison.before, end.comparison.after])[1] for end in ends]
    titles = [end.title for end, (a, b) in zip(ends, pairs, strict=True) if a.endless or b.endless]
    old, new = (sum(pair[side].endless for pair in pairs) for side in (0, 1))
    counts = {"rounds": ROUNDS, "old": old, "new": new, "fights": pairs[0][1].fights * len(titles)}
    text = _(
        "Some fights never end in {titles}: {old} before and {new} after, out of {fights}, "
        "were stopped after {rounds} rounds.",
        titles=listed(titles, 2),
        **{name: figure(count, 0) for name, count in counts.items()},
    )
    return [text] if titles else []


def _gains(ends: Sequence[Ending]) -> list[str]:
    sides = [end.gainer.shift.label for end in ends]

    def named(luck: Luck) -> list[str]:
        return [
            f"{side} ({end.title})" if sides.count(side) > 1 else side
            for side, end in zip(sides, ends, strict=True)
            if end.gainer.luck == luck
        ]

    found = []
    if names := named("no"):
        text = _("The change for {sides} is too large to be luck.", sides=listed(names, 3))
        found.append(text)
    if names := named("perhaps"):
        text = _("That for {sides} may be luck: more fights would tell.", sides=listed(names, 3))
        first = _(
            "The change for {sides} may be luck: more fights would tell.", sides=listed(names, 3)
        )
        found.append(text if found else first)
    if noises := [end.gainer.shift.noise for end in ends if end.gainer.luck == "yes"]:
        noise = figure(100 * max(noises), 1)
        alone = _(
            "Nobody clearly gains: the wins are within the noise (± {noise} points), "
            "and could be luck.",
            noise=noise,
        )
        found.append(_("The rest could be luck.") if found else alone)
    return found


def _lengths(ends: Sequence[Ending]) -> list[str]:
    found = []
    for is_longer in (False, True):
        clear = (e for e in ends if e.rounds.luck == "no")
        titles = [e.title for e in clear if (e.rounds.shift.change > 0) == is_longer]
        if len(titles) == len(ends):
            return [
                _("Fights are clearly longer.") if is_longer else _("Fights are clearly shorter.")
            ]
        if titles and is_longer:
            found.append(_("Fights are clearly longer in {titles}.", titles=listed(titles, 3)))
        elif titles:
            found.append(_("Fights are clearly shorter in {titles}.", titles=listed(titles, 3)))
    return found or [_("Any change in the length of fights could be luck.")]
