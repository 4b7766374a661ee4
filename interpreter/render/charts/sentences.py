"""The sentences that go with a chart: how it was made, and what changed."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...analysis.comparison import Comparison, Result, Shift, Study
from ...analysis.odds import Odds
from ...analysis.simulation import Share, Simulation
from ...analysis.statistics import widest_margin
from ...base.language import _, language, plural
from ...base.limits import ROUNDS
from ...game.game import Game
from .figures import difference, figure, percent, places_for


def title_of(study: Study, game: Game, result: Result | None = None) -> str:
    if study.formula is not None:
        formula, of = (" ".join(text.split()) for text in (study.formula, study.of or ""))
        return _("{of} after {formula}", of=of, formula=formula) if study.of else formula
    count = result.fights if isinstance(result, Simulation) else study.fights
    words = {"title": game.title, "count": figure(count, 0)}
    return plural(count, "{title}: {count} fight", "{title}: {count} fights", **words)


def so_far(result: Simulation) -> str:
    margin = widest_margin(result.fights) * 100
    return _("So far, chances are within ± {margin} points.", margin=figure(margin, 1))


def what_differs(before: Game, after: Game) -> str:
    return _("without and with {titles}", titles=differing(before, after))


def differing(before: Game, after: Game) -> str:
    old = {(layer.source.id, layer.source.text) for layer in before.layers}
    titles = [one.title for one in after.layers if (one.source.id, one.source.text) not in old]
    return " + ".join(titles)


def rounds(mean: float) -> str:
    """With its decimals, 1.00 is plural in English, while French has "1,50 round"."""
    count = float(f"{mean:.2f}") if language() == "fr" else 2
    return plural(count, "{mean} round", "{mean} rounds", mean=figure(mean))


def mean_text(odds: Odds) -> str:
    if odds.mean is None:
        return ""
    places = places_for(odds.mean / 10)
    margin = f" ± {figure(odds.mean_margin, places)}" if odds.mean_margin else ""
    return figure(odds.mean, places) + margin


def method(*results: Odds) -> str:
    """Of the least sure."""
    odds = max(results, key=lambda one: one.margin or 0)
    if odds.method == "exact":
        return _("These odds are exact.")
    return _(
        "Too many cases to count: these odds are sampled from {samples} tries, "
        "with a margin of error of ± {margin} points.",
        samples=figure(odds.samples or 0, 0),
        margin=_points(odds.margin or 0),
    )


def advice(odds: Odds) -> str:
    """For a whole procedure or record, whose outcomes are too wide to read."""
    value = odds.outcomes[0].value if odds.outcomes else None
    names = [name for name in value if name != "ran"] if isinstance(value, dict) else []
    if not names:
        return ""
    return _(
        "To chart one figure, add --of with CHARACTER.FIELD, or with result.NAME for one of: "
        "{names}.",
        names=", ".join(names[:12]),
    )


def length(result: Simulation) -> str:
    text = _(
        "A fight lasts {rounds} on average (± {margin}); 8 in 10 last {low} to {high}.",
        rounds=rounds(result.mean_rounds),
        margin=figure(result.rounds_margin),
        low=result.rounds_by(0.1),
        high=result.rounds_by(0.9),
    )
    if not result.endless:
        return text
    words = {"share": percent(result.endless / result.fights), "rounds": figure(ROUNDS, 0)}
    return f"{text} " + _("{share} of the fights were stopped after {rounds} rounds.", **words)


def deadliness(results: Sequence[Simulation]) -> str:
    """Of one set of rules, or before and after: the side and the character most at risk."""

    def chances(name: str, lists: Iterable[Sequence[Share]]) -> str:
        return " → ".join(percent(one.p, 0) for some in lists for one in some if one.name == name)

    last = results[-1]
    if not any(share.count for one in results for share in one.lost):
        return _("Nobody was lost in any fight.")
    sides = [
        f"{side.label} {chances(side.name, (one.loses_anybody for one in results))}"
        for side in last.loses_anybody
    ]
    first = {share.name: share.count for share in results[0].lost}
    who = max(last.lost, key=lambda share: (share.count, first.get(share.name, 0)))
    words = {"sides": ", ".join(sides), "name": who.label}
    words["chance"] = chances(who.name, (one.lost for one in results))
    if last.tells_lost:
        text = _("The chance of losing somebody for good: {sides}.", **words)
    else:
        text = _("The chance that somebody ends out: {sides}.", **words)
    if len(last.lost) <= len(sides):
        return text
    return f"{text} " + _("Most at risk: {name}, {chance}.", **words)


def summed_up(comparison: Comparison) -> dict[str, Any]:
    """Its JSON, with the sentences."""
    inner = {"of": summed_up(comparison.of)} if comparison.of else {}
    return comparison.as_json() | {"summary": what_changed(comparison)} | inner


def what_changed(comparison: Comparison) -> str:
    """A sentence or two, which say so when luck could account for the difference."""
    if isinstance(comparison.before, Simulation):
        return _fights_changed(comparison)
    shift, mean = comparison.headline, comparison.mean
    if mean is None or comparison.before.kind == "flag":
        text = _chance_changed(shift, shift.label or _("yes"))
    elif mean.moved:
        text = _mean_changed(mean)
    else:
        shift = max(comparison.chances, key=lambda one: round(abs(one.change), 9))
        stays = _("The mean stays at {mean}.", mean=figure(mean.before))
        text = f"{stays} {_chance_changed(shift, shift.label)}"
    if not shift.moved and comparison.within_noise:
        return _("The figures are the same: any difference is within the noise.")
    if not shift.moved:
        return _("Nothing changes.")
    return text if shift.is_clear else f"{text} {_('That is within the noise of sampling.')}"


def _points(chance: float) -> str:
    return figure(chance * 100, places_for(chance * 100, least=1))


def _places(shift: Shift) -> int:
    return places_for(shift.change * 100, least=1)


def _chances(shift: Shift) -> dict[str, str]:
    places = _places(shift)
    return {"old": percent(shift.before, places), "new": percent(shift.after, places)}


def _mean_changed(shift: Shift) -> str:
    places = places_for(shift.change)
    means = {"old": figure(shift.before, places), "new": figure(shift.after, places)}
    change = difference(shift.before, shift.after, places)
    if shift.change > 0:
        return _("The mean rises from {old} to {new} ({change}).", **means, change=change)
    return _("The mean falls from {old} to {new} ({change}).", **means, change=change)


def _chance_changed(shift: Shift, name: str) -> str:
    if shift.change > 0:
        return _("The chance of {name} rises from {old} to {new}.", name=name, **_chances(shift))
    return _("The chance of {name} falls from {old} to {new}.", name=name, **_chances(shift))


def _fights_changed(comparison: Comparison) -> str:
    old, new, lasts = comparison.before, comparison.after, comparison.mean
    assert isinstance(old, Simulation) and isinstance(new, Simulation) and lasts
    sentences = [_wins_changed(comparison.headline), _rounds_changed(lasts), _stopped(old, new)]
    if old == new:
        idle = _("Not one figure moved: if you expected more, see whether the rule ever applies.")
        sentences.append(idle)
    return " ".join(filter(None, sentences))


def _stopped(old: Simulation, new: Simulation) -> str:
    """To follow a sentence on the mean length of fights. Empty if none reached the limit."""
    counts = {"rounds": ROUNDS, "old": old.endless, "new": new.endless, "fights": new.fights}
    return bool(old.endless or new.endless) * _(
        "Fights that were stopped after {rounds} rounds weigh on that mean: {old} before and "
        "{new} after, out of {fights}.",
        **{name: figure(count, 0) for name, count in counts.items()},
    )


def _wins_changed(shift: Shift) -> str:
    if not shift.moved:
        return _("The win rates are the same: any difference is within the noise.")
    words = _chances(shift) | {"side": shift.label, "noise": _points(shift.noise)}
    if shift.is_clear:
        words["change"] = difference(shift.before * 100, shift.after * 100, _places(shift))
        return _(
            "The win rate of {side} goes from {old} to {new} ({change} points, ± {noise}).", **words
        )
    return _(
        "The win rate of {side} goes from {old} to {new}, which is within the noise "
        "(± {noise} points): more fights would tell.",
        **words,
    )


def _rounds_changed(shift: Shift) -> str:
    old, new = figure(shift.before), rounds(shift.after)
    if old == figure(shift.after):
        return _("Fights last as long, {new}.", new=new)
    if shift.is_clear:
        return _("Fights last {new} instead of {old}.", old=old, new=new)
    return _(
        "Fights last {new} instead of {old}, which is within the noise (± {noise}).",
        old=old,
        new=new,
        noise=rounds(shift.noise),
    )
