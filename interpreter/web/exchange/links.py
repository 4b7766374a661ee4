"""Share: the draft in a link, what such a link would change, and keeping it."""

from dataclasses import dataclass

from ...authoring.house_rules import summary
from ...base.language import _
from ...game.game import Game
from ...loading import bundled
from ...render.book.changes.sentences import Summary
from ...render.book.changes.stages import Stages
from ...render.book.parts import Item, in_words
from .. import folder, offered
from ..lineage import Lineage
from ..problems import Shown, shown_problems
from ..requests import Refusal
from ..selection import Bench, Draft
from .parcels import Parcel, decoded, encoded
from .placing import Placing, files_of_game
from .strangers import create_all
from .zips import zipped

_MOST_SENTENCES = 200


@dataclass(frozen=True)
class Made:
    fragment: str
    files: list[str]


@dataclass(frozen=True)
class Sentence:
    text: str
    inner: "list[Sentence]"


@dataclass(frozen=True)
class Brought:
    title: str
    about: str
    sentences: list[Sentence]


@dataclass(frozen=True)
class Preview:
    title: str
    game: str  # its title; "" if the files have errors
    house_rules: list[Brought]  # the last to apply first
    ok: bool
    problems: list[Shown]
    new: dict[str, str]  # the files that keeping it would write


def make(game: str, draft: Draft, name: str) -> Made:
    parcel = _parcel(game, draft, name)
    return Made(encoded(parcel), list(parcel.files))


def as_zip(game: str, draft: Draft, name: str) -> str:
    return zipped({one: text.encode() for one, text in _parcel(game, draft, name).files.items()})


def _parcel(game: str, draft: Draft, name: str) -> Parcel:
    """The draft goes under `name`, unless a file that it needs has that name."""
    reader = Bench(game).with_text(draft.file, draft.text).reader()
    lineage, files = Lineage(game, reader), dict[str, str]()
    if not summary(draft.text) or lineage.kind(draft.file) != "house_rule":
        raise Refusal(_("The file's text has a mistake. Mend it in the text view first."))
    for one in lineage.files(draft.file):
        is_circular = one in lineage.files(*lineage.parents(one))
        if is_circular or lineage.kind(one) not in ("ruleset", "house_rule"):
            raise Refusal(
                _("This house rule builds on {name}, which this workbench lacks.", name=one)
            )
        if not lineage.id(one).startswith(bundled.PREFIX):
            own = files_of_game(one, reader) if lineage.kind(one) == "ruleset" else [one]
            files |= {file: reader.read(lineage.id(file)) for file in own}
    main = name if name and name not in files else draft.file
    files[main] = files.pop(draft.file)
    return Parcel(game, main, files)


def look(link: str) -> Preview:
    """Nothing is written: the files are tried where they would go."""
    parcel = decoded(link)
    placing = Placing(parcel)
    bench = Bench(placing.main)
    for name, text in placing.new.items():
        bench = bench.with_text(name, text)
    game, problems, _stamps = bench.examine()
    shown = shown_problems(problems)
    if game is None:
        title = (summary(parcel.files[parcel.main]) or [""])[0] or placing.main
        return Preview(title, "", [], False, shown, placing.new)
    return Preview(
        game.layers[-1].title, game.layers[0].title, _brought(game), True, shown, placing.new
    )


def _brought(game: Game) -> list[Brought]:
    stages, found = Stages(game, True), []
    for layer in reversed(game.layers[1:]):
        said = Summary(stages, True, set())
        edits = [edit for edit in stages.edits if edit.span.source is layer.source]
        for edit in edits[:_MOST_SENTENCES]:
            said.tell(edit)
        more = [Sentence("…", [])] if edits[_MOST_SENTENCES:] else []
        found.append(Brought(layer.title, layer.about, [*map(_sentence, said.items(True)), *more]))
    return found


def _sentence(item: Item) -> Sentence:
    otherwise = [Item(_("Otherwise:"), items=item.otherwise)] if item.otherwise else []
    return Sentence(in_words(item.text), [*map(_sentence, (*item.items, *otherwise))])


def keep(link: str) -> str:
    """Gives the house rule's name in the folder."""
    placing = Placing(decoded(link))
    create_all({name: text.encode() for name, text in placing.new.items()})
    return offered.game_name(str(folder.inside(placing.main)))
