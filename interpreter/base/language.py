"""The language of the program's own messages."""

import json
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter

from .elision import at_the_seam, run_together

LANGUAGES = ("en", "fr")

_current: ContextVar[str] = ContextVar("language", default="en")


def language() -> str:
    return _current.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _current.set(code)
    try:
        yield
    finally:
        _current.reset(token)


def locale_language() -> str:
    """The user's language if we speak it, else English."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "")
    if setting.partition(".")[0] not in ("C", "POSIX"):
        setting = os.environ.get("LANGUAGE") or setting
    if not setting:  # Windows keeps its locale outside the environment
        setting = locale.getlocale()[0] or ""
    code = setting[:2].lower()
    return code if code in LANGUAGES else "en"


@cache
def catalog(code: str) -> dict[str, str]:
    """English message to translated message."""
    messages: dict[str, str] = {}
    for file in sorted((Path(__file__).parent.parent / "locale" / code).glob("*.json")):
        messages.update(json.loads(file.read_text(encoding="utf-8")))
    return messages


def _(message: str, /, **values: object) -> str:
    """`message` in the current language, with its {placeholders} filled in."""
    code = _current.get()
    if code == "en":
        return message.format(**values) if values else message
    message, text = catalog(code).get(message, message), ""
    for words, name, _format, _conversion in Formatter().parse(message) if values else ():
        text = joined(text + words, str(values[name])) if name else text + words
    return text if values else message


def contracted(phrase: str) -> str:
    return run_together(phrase) if language() == "fr" else phrase


def joined(before: str, value: str) -> str:
    return at_the_seam(before, value) if language() == "fr" else before + value


def plural(n: float, one: str, many: str, /, **values: object) -> str:
    """The message that suits `n`, which is {count} unless that is given. French has "0 combat"."""
    is_one = abs(n) < 2 if language() == "fr" else n == 1
    return _(one if is_one else many, **{"count": n, **values})
