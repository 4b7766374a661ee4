"""A problem for somebody who sees labels, where the checker's words have names."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from ...base.language import _
from ...base.names import name_of
from ...base.problems import Problem
from ...model.rules import Ruleset


@dataclass(frozen=True)
class Labelling:
    rules: Ruleset
    in_formula: bool = True  # where a name has to be typed, and its label won't do

    def __call__(self, problem: Problem) -> Problem:
        message, hint, (source, start, end) = problem.message, problem.hint, problem.span
        if problem.code == "unknown-path":
            message = _("this house rule changes something that is not in the rules")
            hint = _(
                "Tick the house rule that brings it, or take that change back. "
                "If that house rule builds on this one, make the change there."
            )
            return replace(problem, message=message, hint=hint)
        not_listed = _('"{word}" is not in the list {list}').partition("{word}")[2]
        found = _pattern(not_listed).search(message)
        offered = self._offering(f"words.{found['list']}" if found else "")
        message = _refilled(message, not_listed, list=self._under("words"))
        ungiven = _("nothing gives the condition {name}")
        message = _refilled(message, ungiven, name=self._under("conditions"))
        for template, section in (
            (_("a record of the sheet {name}"), "sheets"),
            (_("a word of the list {name}"), "words"),
        ):
            label = self._under(section)
            message, hint = (_refilled(text, template, name=label) for text in (message, hint))
        no_entry = _('the catalog has no {sheet} called "{name}"').partition("{name}")[0]
        message = _refilled(message, no_entry, sheet=self._under("sheets"))
        # Or a name that starts the message would get a capital.
        for written in (source.text[start:end], *re.findall(r"^\w+(?:\.\w+)+", message)):
            if written[:1].islower() and message.startswith(f"{written} "):
                message = _("“{name}”", name=written) + message[len(written) :]
        for template in (_("Did you mean {names} or {last}?"), _("Did you mean {name}?")):
            hint = _refilled(hint, template, names=offered, last=offered, name=offered)
        for template in (_("Choose from: {names}."), _("Here there are: {names}.")):
            hint = _refilled(hint, template, names=offered)
        if _("It can be written {ways}.").partition("{")[0] in hint:
            hint = re.sub(r"\{(\w+)\}", lambda field: f"{{{self.label(field[1])}}}", hint)
        return replace(problem, message=message, hint=hint)

    def _under(self, section: str) -> Callable[[str], str]:
        return lambda name: _("“{name}”", name=self.rules.label(f"{section}.{name}"))

    def _offering(self, owner: str) -> Callable[[str], str]:
        def offered(name: str) -> str:
            label = self.label(name, owner)
            if not self.in_formula:
                return label
            return name if name_of(label) == name else f"{name} ({label})"

        return offered

    def label(self, name: str, owner: str = "") -> str:
        """Of what has that name under `owner`, or else anywhere."""
        labels = self.rules.labels
        anywhere = (label for path, label in labels.items() if path.endswith(f".{name}"))
        known = labels.get(f"{owner}.{name}") or self.rules.glossary.get(name)
        return known or next(anywhere, name)


def unknown_name(problem: Problem) -> str:
    found = _pattern(_('nothing is called "{name}" here')).search(problem.message)
    return found["name"] if found else ""


def _pattern(template: str) -> re.Pattern[str]:
    """For a message whose blanks were each filled with a name, or `names` with several."""
    escaped = re.escape(template).replace(r"\{names\}", r"(?P<names>\w+(?:, [\w…]+)*)")
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>\\w+)", escaped))


def _refilled(text: str, template: str, **ways: Callable[[str], str]) -> str:
    def refill(found: re.Match[str]) -> str:
        parts = found.groupdict()
        for key in parts.keys() & ways.keys():
            parts[key] = ", ".join(map(ways[key], parts[key].split(", ")))
        return template.format(**parts)

    return _pattern(template).sub(refill, text)
