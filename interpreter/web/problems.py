"""Problems as the page shows them."""

import re
from collections.abc import Callable, Iterable

from ..base.problems import Problem
from ..syntax.yaml.keywords import SECTIONS

_MOST = 50
# In any language: a command, a dash, a key with its colon or after "under", or a path.
_OF_THE_FILE = re.compile(
    r"""rulewright \w|--\w|"-|\b(?!(?:of|are|holds|has|names|from|in|as)\b)[a-z_]+:[ "]"""
    rf"|\b(?:{'|'.join(SECTIONS)})\.\w|\b(?:[Uu]nder|[Ss]ous) \W?[a-z_]+\b"
)
_UP_TO_THE_VALUE = re.compile(r'^(?:.*[{,] ?\w+|(?:- )?[^\s"]+|"[^"]*"): +"?')
_FROM_THE_NEXT_KEY = re.compile(r'"?(?:, \w+: .*|\}+| +#.*)?$')


class Shown:
    def __init__(self, one: Problem, path: str, labelled: Problem) -> None:
        source, start, end = one.span
        self.severity, self.code = one.severity, one.code
        self.message, self.hint = one.message, one.hint
        self.file, self.line, self.column = source.name, one.span.line, one.column
        self.path = path  # the part of the rules that it is about
        rest = source.text[start:].partition("\n")[0]
        whole = source.text[start - one.column + 1 : start].lstrip()[-2000:]
        self.quote = _tail(whole), rest[: end - start][:200], rest[end - start :][:40]
        # For a form, where nobody sees the file: the value alone, and no advice on how to write.
        head = _UP_TO_THE_VALUE.match(whole)
        after = _FROM_THE_NEXT_KEY.sub("", rest[end - start :], 1)[:40]
        self.value = (_tail(whole[head.end() :]), self.quote[1], after) if head else ("", "", "")
        self.plain, self.advice = labelled.message, advice(labelled.hint)


def advice(hint: str) -> str:
    """Less what tells how to write a file or to run a command, which is no help in a form."""
    sentences = re.split(r"(?<=[.?!]) +(?=[A-ZÀ-Ý])|\n", hint)
    return " ".join(part for part in sentences if not _OF_THE_FILE.search(part))


def _tail(text: str) -> str:
    return text if len(text) <= 40 else f"…{text[-40:]}"


def shown_problems(
    problems: Iterable[Problem],
    path_of: Callable[[Problem], str] = lambda _problem: "",
    labelled: Callable[[Problem], Problem] = lambda problem: problem,
) -> list[Shown]:
    worst = sorted(problems, key=lambda problem: problem.severity)[:_MOST]
    return [Shown(one, path_of(one), labelled(one)) for one in worst]
