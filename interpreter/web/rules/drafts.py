"""The Rules view's requests: read the rules with an edit made, open a house rule, save it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from ...analysis.odds import Progress
from ...authoring import house_rules, switches
from ...authoring.splicing import Document
from ...base.language import _
from ...syntax.yaml.decoding import tidy
from .. import folder, offered
from ..lineage import Lineage
from ..problems import Shown, shown_problems
from ..requests import arguments, malformed, read
from ..selection import Bench, Draft, Selection, file_id
from . import ticks
from .forms.asking import Filled
from .forms.base import Desk
from .labelling import Labelling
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
    is_untitled: bool
    lines: list[house_rules.Line] | None  # None if the text can't be read
    ticks: ticks.Ticks
    version: str  # of the other files on disk
    stamp: str  # of the draft's file, as it now is
    problems: list[Shown]
    sections: list[Part] | None
    glossary: dict[str, str]  # for the items of loops, which are no parts


def rules(
    asked: Selection, draft: Draft, edit: Edit | None, untick: Sequence[str], problems_only: bool
) -> Rules:
    """Nothing is kept or written: the page holds the draft, and sends it each time."""
    name, text = draft.file, tidy(draft.text)
    if edit is not None:
        text = Document(text).keeping_comments(_edited(asked, replace(draft, text=text), edit))
    text, ticked = ticks.settled(asked.game, name, text, asked.with_, untick)
    bench = Bench(asked.game, (name, *ticked.heirs)).with_text(name, text)
    game, problems, stamps = bench.examine()
    shown, sections, glossary = shown_problems(problems), None, {}
    if (problems or not problems_only) and (assembly := bench.assembly()):
        outline = Outline(assembly, file_id(name))
        shown = shown_problems(problems, outline.path_of, Labelling(Desk(bench, name, text).rules))
        if not problems_only:
            sections, glossary = outline.sections, outline.glossary
    title, lines = house_rules.summary(text) or ("", None)
    version = str(hash(frozenset(stamps.items())))
    ok, stamp, is_untitled = game is not None, folder.stamp(name), title == house_rules.untitled()
    return Rules(
        text, ok, title, is_untitled, lines, ticked, version, stamp, shown, sections, glossary
    )


def _edited(asked: Selection, draft: Draft, edit: Edit) -> str:
    if edit.get("do") == "Form":
        filled: Filled = read(edit, Filled)
        return filled.written(asked, draft)
    if not (make := _EDITS.get(str(edit.get("do")))):
        raise malformed("do")
    text = make(Document(draft.text), **arguments(edit, make, skip=1))
    if make is house_rules.take_back and asked.bench().examine().game:
        return _without_the_needy(asked.bench(), draft.file, text)
    return text


def _without_the_needy(bench: Bench, name: str, text: str) -> str:
    """A form may write several lines. Those that can't stand without the one taken back go too."""
    while True:
        errors = [
            one.span
            for one in bench.with_text(name, text).examine().problems
            if one.severity == "error"
        ]
        starts = [span.start for span in errors if span.source.id == file_id(name)]
        _title, lines = house_rules.summary(text) or ("", [])
        needy = {line.group for line in lines if any(line.holds(start) for start in starts)}
        if not needy:
            return text
        first, *others = (line.at for line in lines if line.group in needy)
        text = house_rules.take_back(Document(text), first, others)


def trial(asked: Selection, draft: Draft) -> Callable[[Progress], list[Shown]]:
    """The warnings of `check` that take too long to come with an edit."""
    bench = asked.bench()

    def work(_progress: Progress) -> list[Shown]:
        if not (warnings := bench.trial()):
            return []
        game = bench.game()
        outline = Outline(game.assembly, file_id(draft.file))
        # Their command would replay the file on disk, and not the draft.
        replay = _("To see it happen: {command}", command="")
        warnings = [replace(one, hint=one.hint.partition(replay)[0].strip()) for one in warnings]
        return shown_problems(warnings, outline.path_of, Labelling(game.rules))

    return work


def open_draft(game: str, file: str) -> Draft:
    """That file, or without one, a new house rule."""
    if file:
        return Draft(file, *folder.read(file, "house_rule"))
    name = folder.free_name(_("my-house-rule"))
    return Draft(name, house_rules.new_text(offered.reference(game, name)), "")


def turn_to(game: str, file: str, ticked: Sequence[str]) -> tuple[Draft, list[str]]:
    """As `open_draft`, with those of the ticked house rules that build on it."""
    draft = open_draft(game, file)
    return draft, Lineage(game, folder.reader()).heirs(draft.file, list(ticked))


def save_draft(asked: Selection, draft: Draft, file: str, title: str) -> tuple[Draft, list[Shown]]:
    """With what `check` will find in the file on its own."""
    name = folder.inside(file or draft.file).relative_to(folder.root()).as_posix()
    text, _ticked = ticks.settled(asked.game, draft.file, tidy(draft.text), asked.with_)
    if title.strip() and title.strip() != (house_rules.summary(text) or [""])[0]:
        text = Document(text).keeping_comments(house_rules.retitle(Document(text), title))
    text = ticks.moved(asked.game, draft.file, text, name)
    stamp = folder.write(name, text, draft.stamp if name == draft.file else "")
    problems = Bench(name).with_text(name, text).examine().problems
    return Draft(name, text, stamp), shown_problems(problems)
