"""The rules in force as one printable file: the whole book, or a handout."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from markupsafe import Markup

from ...base.language import _, language
from ...game.game import Game
from ...runtime.machine import Machine
from ..seal import MARKDOWN, MARKUP, sealed
from .cards import Dealer, chosen
from .changes.sentences import house_rules
from .chapters import Author
from .parts import Chapter, length, plain, runs
from .screen import screen
from .secrets import censor, characters

# Signs that mean something anywhere in Markdown, then those that do at the start of a line.
_MARKDOWN = re.compile(r"[\\`*_\[\]|~$#]|:(?=//)|^[-+=>](?![0-9])|^[0-9]+[.)](?= |$)")
_HTML = re.compile(r"<(?! )|&(?! )")

Only = Literal["house-rules", "screen", "cards"]
HANDOUTS: tuple[Only, ...] = ("house-rules", "screen", "cards")


@dataclass(frozen=True)
class Contents:
    """What to print. By default, the whole book without any character."""

    only: Only | None = None
    characters: bool = False
    sides: tuple[str, ...] = ()  # whose cards


_BOOK = Contents()


def book_html(game: Game, contents: Contents = _BOOK, table: Machine | None = None) -> str:
    """With the `table` of a fight, the cards of `contents.sides` are as they stand there."""
    template = "screen.html" if contents.only == "screen" else "book.html"
    return sealed(_render(template, game, contents, table) + "\n", MARKUP)


def book_markdown(game: Game, contents: Contents = _BOOK) -> str:
    text = re.sub(r"\n{3,}", "\n\n", _render("book.md", game, contents)).strip()
    return sealed(f"{text}\n\n", MARKDOWN)


def _render(template: str, game: Game, contents: Contents, table: Machine | None = None) -> str:
    # Slow to import, and the workbench starts without it.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

    only, ruleset, size = contents.only, game.layers[0], 0.0
    title, about, shown = ruleset.title, "", []
    if only == "house-rules":
        entries = house_rules(game, contents.characters)
        title = _("{name}: {text}", name=title, text=_("House rules").lower())
        about = "" if entries else _("There is no house rule to show.")
        chapters = [Chapter(only, "", entries)]
    elif only == "screen":
        chapters, size = screen(game, contents.characters)
    elif only == "cards" and table:
        who = [one for one in table.characters if one.side in contents.sides]
        shown = [one for one in characters(game) if table.named.get(one.key) in who]
        chapters = [Chapter(only, "", Dealer(table, who).cards())]
    elif only == "cards":
        shown = chosen(game, contents.sides, contents.characters)
        title = game.title if game.layers[-1].source in [p.source for p in game.parties] else title
        chapters = [Chapter(only, "", Dealer.of(game, shown).cards())]
    else:
        chapters, about = Author(game, contents.characters).chapters(), ruleset.about
        if contents.characters and (shown := characters(game)):
            chapters.append(Chapter("cards", _("Characters"), Dealer.of(game, shown).cards()))
    hide = str if contents.characters else censor(game, shown)
    escape = _markdown if template.endswith(".md") else str

    def finalize(value: object) -> str:
        """Everything printed stays text, and names no secret, unless a template made it."""
        return value if isinstance(value, Markup) else escape(hide(str(value)))

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=select_autoescape(["html"]),
        finalize=finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(runs=runs, letters=length)
    entries = [entry for chapter in chapters for entry in chapter.entries]
    paths = {entry.path for entry in entries} | {one.path for e in entries for one in e.lines}
    return environment.get_template(template).render(
        chapters=chapters,
        only=only or "book",
        size=Markup(size),
        paths=set() if only else paths - {""},
        title=plain(title),
        about=plain(about),
        language=Markup(language()),
        contents=_("Contents"),
        otherwise=_("Otherwise:"),
        colon=_(":"),
        mark=lambda title: _("House rule: {title}", title=title),
    )


def _markdown(text: str) -> str:
    """What escaping is for HTML."""
    text = _MARKDOWN.sub(lambda sign: f"{sign[0][:-1]}\\{sign[0][-1]}", text)
    return _HTML.sub(lambda sign: "&lt;" if sign[0] == "<" else "&amp;", text)
