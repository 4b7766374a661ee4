"""A formula's text with labels in place of its names, for those who don't read those."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

from ...base.language import _, language
from ...base.names import name_of
from ...model.rules import Ruleset

_CHAIN = re.compile(r'"[^"]*"|(?<!\w)(?:(?:is not|not in|order by)\b|[^\W\d]\w*(?:\.[^\W\d]\w*)*)')


def labelled(text: str, rules: Ruleset, path: str = "", own: Mapping[str, str] = {}) -> str:
    """`path` is where it is written, if that is known. The labels in `own` come before all."""
    keywords = _keywords(language())
    home = ".".join(path.split(".")[: 3 if path.startswith("sheets.") else 2])

    def chain(found: re.Match[str]) -> str:
        if found[0][0] == '"':
            return found[0]
        word, *fields = found[0].split(".")
        name = name_of(word)
        if text[found.end() :].startswith("(") and name in rules.calls:
            return rules.label(rules.calls[name])
        label, sheet = _meant(rules, home, name)
        labels = [own.get(name) or keywords.get(word) or label]
        for field in map(name_of, fields):
            label, sheet = _field(rules, sheet, field) or (_usual(rules, field), "")
            labels.append(label)
        return ".".join(labels)

    return _CHAIN.sub(chain, text)


def _meant(rules: Ruleset, home: str, name: str) -> tuple[str, str]:
    """Its label, and the sheet that it may be a record of."""
    rule = rules.rules.get(home)
    if home.startswith("sheets.") and name in rules.sheets[sheet := home.split(".")[1]].fields:
        return _field(rules, sheet, name) or (name, "")
    for input in rule.inputs if rule else ():
        if input.name == name:
            return rules.labels.get(input.path) or _usual(rules, name), input.type.name
    near = (f"{home}.steps.{name}", rules.values.get(name, ""))
    return next(filter(None, map(rules.labels.get, near)), "") or _usual(rules, name), name


def _field(rules: Ruleset, sheet: str, name: str) -> tuple[str, str] | None:
    for one in (sheet, *rules.sheets):
        if one in rules.sheets and name in rules.sheets[one].fields:
            return rules.label(f"sheets.{one}.{name}"), rules.field_type(one, name).name
    return None


def _usual(rules: Ruleset, name: str) -> str:
    labels = None if name in rules.glossary else _labels(rules).get(name)
    return labels.most_common(1)[0][0] if labels else rules.called(name)


@lru_cache(maxsize=4)
def _labels(rules: Ruleset) -> Mapping[str, Counter[str]]:
    """By name. Rows and requirements are read by no formula."""
    found = defaultdict[str, Counter[str]](Counter)
    for path, label in rules.labels.items():
        *above, name = path.split(".")
        if above and above[-1] not in ("rows", "requires", "cost"):
            found[name][label] += 1
    return found


@lru_cache
def _keywords(_language: str) -> dict[str, str]:
    english = (
        "when|while|if|then|else|and|or|not|is|is not|in|not in|for|where|order by|with|yes|no|"
        "none|self|actor|characters|scene|round_number|fight_is_over|"
        "sum|count|first|any|all|floor|ceil|round|clamp|roll|average"
    )
    words = _(
        "when|while|if|then|else|and|or|not|is|is not|in|not in|for|where|order by|with|yes|no|"
        "none|self|actor|characters|scene|round number|fight is over|"
        "sum|count|first|any|all|floor|ceil|round|clamp|roll|average"
    )
    return dict(zip(english.split("|"), words.split("|"), strict=True))
