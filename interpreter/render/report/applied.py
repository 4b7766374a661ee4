"""Where a house rule applied, line by line as its author wrote it, for any layout."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ...analysis.report.labels import SEPARATOR
from ...analysis.report.lines import Applied, Idle, Share
from ...analysis.report.report import Report
from ...base.language import _
from ..charts.figures import percent
from . import words


def applying(report: Report) -> list[Applied]:
    """Two lines of one step, such as its condition and its value, are counted once."""
    found: dict[tuple[str, float], Applied] = {}
    for line in _grouped([line for line in report.lines if not line.idle]):
        found.setdefault((line.label, line.times), line)
    return list(found.values())


def never_applied(report: Report, most: int, tried: int = 1) -> str:
    """`tried` is in how many encounters the lines were looked for."""

    def items(why: Idle) -> str:
        lines = _grouped([line for line in report.lines if line.idle == why])
        return words.listed([line.label for line in lines], most)

    said = []
    if unmet := items("unmet"):
        said.append(_("Never applied: {items}.", items=unmet))
        if all(one.idle for one in report.lines) and any(one.was_weighed for one in report.lines):
            said = [_("Weighed by tactics, but never applied: {items}.", items=unmet)]
        if report.is_same and not applying(report):
            nowhere = _("None of the {count} encounters tried brings it up.", count=tried)
            said.append(nowhere if tried > 1 else _("Try an encounter in which that can happen."))
    if unmissed := items("unmissed"):
        said.append(_("Removed, and never missed: {items}.", items=unmissed))
    if untaken := items("untaken"):
        why = _("On automatic, an action is taken only if it is allowed and wanted most.")
        said += [_("Never taken: {items}.", items=untaken), why]
    if unused := items("unused"):
        said.append(_("No rule uses {items} yet.", items=unused))
    if report.is_same and not report.lines:
        said.append(_("Nothing in it bears on a fight: labels don't, nor what no rule uses yet."))
    return " ".join(said)


def _grouped(lines: Sequence[Applied]) -> list[Applied]:
    """The paths that one `*` stands for are one line, as are a table's rows."""
    found = []
    for _line, same in groupby(lines, lambda line: line.line):
        group = sorted(same, key=lambda line: -line.times)
        owners, owns = zip(*(one.label.partition(SEPARATOR)[::2] for one in group), strict=True)
        label = words.listed([one.label for one in group], 2)
        if len(set(owns)) == 1 and owns[0]:
            label = words.listed(owners, 2) + SEPARATOR + owns[0]
        elif len(set(owners)) == 1 and all(owns):
            label = owners[0] + SEPARATOR + words.listed(owns, 3)
        olds = [one.without for one in group if one.without is not None]
        times, without = sum(one.times for one in group), sum(olds) if olds else None
        where = _pooled(group, [one.where for one in group])
        whom = _pooled(group, [one.whom for one in group])
        whole = replace(group[0], label=label, times=times, without=without, where=where, whom=whom)
        if not all(one.is_removed for one in group):
            whole = replace(whole, is_removed=False)
        found.append(replace(whole, differed=None) if group[1:] else whole)
    return found


def _pooled(lines: Sequence[Applied], lists: Sequence[Sequence[Share]]) -> tuple[Share, ...]:
    totals: dict[str, float] = defaultdict(float)
    for line, shares in zip(lines, lists, strict=True):
        for label, share in shares:
            totals[label] += share * (line.times or line.without or 0)
    ranked = sorted(totals, key=lambda label: -totals[label])
    return tuple(Share(label, totals[label] / sum(totals.values())) for label in ranked)


def details(line: Applied, places: int, people: int) -> str:
    def some(shares: Sequence[Share], most: int) -> str:
        items = [f"{one.label} {percent(one.share, 0)}" for one in shares[:most]]
        return ", ".join(items) + "…" * (len(shares) > most) if shares[1:] else shares[0].label

    where = line.where and places and _("in {places}", places=some(line.where, places))
    whom = line.whom and people and _("for {people}", people=some(line.whom, people))
    return _("{one}; {other}", one=where, other=whom) if where and whom else where or whom or ""
