"""French runs some small words together, which a sentence made of pieces must do afterwards."""

import re

_JOINED = {"de le": "du", "de les": "des", "à le": "au", "à les": "aux"}
_MARK = "(?:\x01[^\x02]*\x02)?"  # before a name, in a phrase of the book
_VOWEL = "(?i:[aeiouéèêâîôœ](?=\\w| \\w\\w)|h(?:émo|eure|orlo|abit|omm|ostil))"
_MEETING = re.compile(
    rf"«[^»]*»|(?<![\w\x02-])(?:(de|à) ({_MARK})(les?) |([Dd]|[Qq]u)e (?={_MARK}{_VOWEL})(?!oui\b))"
)


def run_together(phrase: str) -> str:
    """A text in quotes is the user's, and stays."""
    return _MEETING.sub(_joined, phrase)


def _joined(found: re.Match[str]) -> str:
    if found[1]:
        return f"{_JOINED[f'{found[1]} {found[3]}']} {found[2]}"
    return f"{found[4]}'" if found[4] else found[0]


def at_the_seam(before: str, value: str) -> str:
    """A text so far, then a value that is filled in. What was written stays, but at the seam."""
    start, space, word = before.removesuffix(" ").rpartition(" ")
    if word.lower() not in ("de", "à", "que") or not before.endswith(" "):
        return before + value
    return start + space + run_together(f"{word} {value[:6]}") + value[6:]
