"""The Rules view's requests: read the rules with an edit made, open a house rule, save it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ...authoring import house_rules, switches
from ...authoring.splicing import Document
from ...base.language import _
from ...syntax.yaml.decoding import tidy
from .. import folder, offered
from ..problems import Shown, shown_problems
from ..requests import arguments, malformed, read
from ..selection import Bench, Draft, Selection, file_id
from .forms.asking import Filled
from .tree import Outline, Part

Edit = Mapping[str, object]
_EDITS: dict[str, Callable[..., str]] = {  # by an edit's key `do`
    "Change": house_rules.change,
    "Switch": switches.switch,
    "TakeBack": house_rules.take_back,
    "Retitle": house_rules.retitle,
}


@dataclass(frozen=True)
class Rules:
    text: str
    ok: bool
    title: str
    lines: list[house_rules.Line] | None  # None if the text can't be read
    version: str  # of the files on disk
    problems: list[Shown]
    sections: list[Part] | None


def rules(asked: Selection, draft: Draft, edit: Edit | None, problems_only: bool) -> Rules:
    """Nothing is kept or written: the page holds the draft, and sends it each time."""
    name, text = draft.file, tidy(draft.text)
    if edit is not None and edit.get("do") == "Form":
        text = read(edit, Filled).written(asked, draft)
    elif edit is not None:
        if not (make := _EDITS.get(str(edit.get("do")))):
            raise malformed("do")
        given = arguments(edit, make, skip=1)
        text = make(Document(text), **given)
    bench = asked.bench().with_text(name, text)
    game, problems, stamps = bench.examine()
    shown, sections = shown_problems(problems), None
    if assembly := None if problems_only else bench.assembly():
        outline = Outline(assembly, file_id(name))
        shown, sections = shown_problems(problems, outline.path_of), outline.sections
    title, lines = house_rules.summary(text) or ("", None)
    version = str(hash(frozenset(stamps.items())))
    return Rules(text, game is not None, title, lines, version, shown, sections)


def trial(asked: Selection, draft: Draft) -> list[Shown]:
    """The warnings of `check` that take too long to come with an edit."""
    bench = asked.bench()
    if not (warnings := bench.trial()):
        return []
    game = bench.game()
    return shown_problems(warnings, Outline(game.assembly, file_id(draft.file)).path_of)


def open_draft(game: str, file: str) -> Draft:
    """That file, or without one, a new house rule."""
    if file:
        return Draft(file, *folder.read(file, "house_rule"))
    name = folder.free_name(_("my-house-rule"))
    return Draft(name, house_rules.new_text(offered.reference(game, name)), "")


def save_draft(asked: Selection, draft: Draft, file: str) -> tuple[Draft, list[Shown]]:
    """With what `check` will find in the file on its own."""
    name, text = file or draft.file, tidy(draft.text)
    if not _stands(name, text) and house_rules.summary(text):
        # A file that moved, or that builds on a ticked house rule, must extend the right thing.
        bases = (offered.reference(base, name) for base in (asked.game, *reversed(asked.with_)))
        trials = (house_rules.rebase(Document(text), base) for base in bases)
        text = next((trial for trial in trials if _stands(name, trial)), text)
    stamp = folder.write(name, text, draft.stamp if name == draft.file else "")
    problems = Bench(name).with_text(name, text).examine().problems
    return Draft(name, text, stamp), shown_problems(problems)


def _stands(name: str, text: str) -> bool:
    return Bench(name).with_text(name, text).examine().game is not None
