"""What can be typed at any prompt."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...authoring.keeping.keep import keep
from ...authoring.survivors import left_out, survivors
from ...base.folders import saves_folder
from ...base.language import _, plural
from ...render import tracker as render
from ...render.keeping import kept_lines
from ...render.roster import roster
from ...render.saves import saves_lines
from ...runtime.narration import working
from ...tracker import entries
from ...tracker.entries import Automatic, Entry, Refused, Typed
from ...tracker.saves.listing import saves_in
from ...tracker.session import Session
from ...tracker.value_names import EVERYBODY, choose, matches
from ...tracker.views import Blank, Chances, Option
from ..writing import create_file
from .asking import action_in, ask
from .conditions import clear_in, give_in
from .corrections import add_in, characters_in, note_in, players_in, remove_in, set_in
from .help import command_in, help_lines, miswritten
from .labels import as_typed_or_named, groups_in, owners, split_at_of, with_owner
from .screen import Screen
from .words import count_in, inputs_in, leading, take, words_of

_CALL = re.compile(r"\w+\(|\w+\s+\(.*\)\s*(?![\w\s])|[({]")
_WITH = "(?:with|avec)"
_NEED_MORE = ("odds", "remove", "with", "survivors", "note")


def carry_out(screen: Screen, name: str, text: str) -> None:
    session = screen.session
    if name == "quit":
        raise EOFError  # as at the end of the input
    if name in _NEED_MORE and not text:
        raise miswritten(name)
    commands: dict[str, Callable[[], Entry | None]] = {
        "pass": entries.Pass,
        "continue": entries.Continue,
        "finish": entries.Finish,
        "set": lambda: _set(screen, text),
        "give": lambda: give_in(session, text),
        "clear": lambda: clear_in(session, text),
        "add": lambda: add_in(session, text),
        "remove": lambda: remove_in(session, text),
        # Alone, it is for the one who is asked. Everybody would end the fight at once.
        "auto": lambda: Automatic(players_in(session, text, session.prompt.who), on=True),
        "manual": lambda: Automatic(players_in(session, text), on=False),
        "typed": lambda: Typed(players_in(session, text), on=True),
        "rolled": lambda: Typed(players_in(session, text), on=False),
        "help": lambda: screen.show(help_lines(screen.width)),
        "actions": lambda: _actions(screen),
        "odds": lambda: _odds(screen, text),
        "why": lambda: _why(screen, text),
        "undo": lambda: _undo(screen, text),
        "redo": lambda: _redo(screen, text),
        "show": lambda: _show(screen, text),
        "do": lambda: _do(screen, text),
        "with": lambda: _with(screen, text),
        "log": lambda: _log(screen, text),
        "survivors": lambda: _survivors(screen, text),
        "note": lambda: _note(screen, text),
        "notes": lambda: _notes(screen, text),
        "saves": lambda: _saves(screen),
        "keep": lambda: _keep(screen, text),
        "save": lambda: _save(screen, text),
    }
    if entry := commands[name]():
        screen.play(entry)


def _set(screen: Screen, text: str) -> None:
    entry = set_in(screen.session.with_place(with_owner(screen.session, text)))
    as_typed_or_named(screen.session, entry.value, lambda to: screen.play(replace(entry, value=to)))


def _undo(screen: Screen, text: str) -> None:
    for what in _summed(screen.session.undo(count_in(text, "undo"))):
        screen.say(_("Undone: {what}", what=what), "yellow")
    screen.skip_story()
    screen.present()


def _redo(screen: Screen, text: str) -> None:
    for what in _summed(screen.session.redo(count_in(text, "redo"))):
        screen.say(_("Redone: {what}", what=what), "yellow")
    screen.catch_up()


def _why(screen: Screen, text: str) -> None:
    if not (found := re.fullmatch(r"([0-9]+|all|)\s*(full)?", text)):
        _why_not(screen, text)
        return
    notes = screen.session.recent(count_in(found[1], "why"))
    lines = working(notes if found[2] else render.gist(notes))
    screen.tell([line for line in lines if not (line.note.secret and line.note.open)])
    if screen.session.prompt.secret:
        screen.say(_("What is secret will show when the last answer is in."), "yellow")
    elif not notes:
        screen.say(_("Nothing has happened yet."))


def _why_not(screen: Screen, text: str) -> None:
    offers = screen.session.prompt.offers
    if not offers:
        raise miswritten("why")
    name = take(words_of(text.removeprefix("not ")), offers, _("an action"))[0]
    screen.show(render.offers([o for o in offers if o.name == name], screen.width))


def _actions(screen: Screen) -> None:
    if not screen.session.prompt.offers:
        raise Refused(_("It is nobody's turn to choose an action."))
    screen.show(render.offers(screen.session.prompt.offers, screen.width))


def _odds(screen: Screen, text: str) -> None:
    session = screen.session
    what, of = split_at_of(session, text)
    actions = session.prompt.offers
    is_action = what.split()[0].isdigit() and not re.search(r"[-+*/<>]", what)
    is_action = is_action or (not _CALL.match(what) and bool(leading(words_of(what), actions)))
    if actions and is_action:
        action, inputs = action_in(what, screen)
        odds = partial(session.odds, action, inputs)
        found = as_typed_or_named(session, of, odds) if of else odds()
    else:
        found = as_typed_or_named(session, what, lambda call: _odds_of(screen, call, of))
        screen.doubt(what, of)
    screen.show(render.chances(found, screen.width))


def _odds_of(screen: Screen, formula: str, of: str | None) -> tuple[Chances, ...]:
    odds = partial(screen.session.odds_of, formula)
    return as_typed_or_named(screen.session, of, odds) if of else odds()


def _show(screen: Screen, text: str) -> None:
    session = screen.session
    words = words_of(text)
    is_own = matches(text, owners(session), begun=False)
    named = [] if is_own else matches(text, groups := groups_in(session, words), begun=False)
    if not text or named == [EVERYBODY]:
        screen.present(tracker=True, folded=not text)
    elif named:
        members = next(group.members for group in groups if group.name == named[0])
        screen.show(roster(session.cards_in_order, screen.width, only=members))
        screen.show(render.jottings(session, screen.width, about=members))
    else:
        screen.show(_sheet_or_value(screen, text))
    if text and session.prompt.secret:
        screen.say(_("What is secret will show when the last answer is in."), "yellow")


def _sheet_or_value(screen: Screen, text: str) -> list[str]:
    """A whole name comes before a formula, and a formula before a name's first letters."""
    session, known = screen.session, owners(screen.session)
    if not matches(text, known, begun=False):
        try:
            formula = with_owner(session, text) if "." in text else text
            return as_typed_or_named(session, formula, partial(_values, session))
        except Refused:
            if not matches(text, known):
                raise
    name = choose(text, known, _("a character"))
    held = [
        f"[{one.text}]" for card in session.cards if card.name == name for one in card.conditions
    ]
    lines = render.sheet(session.sheet(name), screen.width) + render.flowed("", held, screen.width)
    return lines + render.jottings(session, screen.width, about=[name])


def _values(session: Session, formula: str) -> list[str]:
    if len(each := session.each(formula)) == 1:
        return [session.value(each[0])]
    return [f"{one} = {session.value(one)}" for one in each]


def _note(screen: Screen, text: str) -> None:
    screen.session.play(note_in(screen.session, text))
    screen.show(render.jottings(screen.session, screen.width, last=True))


def _notes(screen: Screen, text: str) -> None:
    name, number = command_in(text) or ("", "")
    if name == "clear" and number:
        screen.session.play(entries.Note(erase=count_in(number, "notes")))
    elif text:
        raise miswritten("notes")
    screen.show(render.jottings(screen.session, screen.width) or [_("There are no notes.")])


def _saves(screen: Screen) -> None:
    beside = [screen.session.path.parent] if screen.session.path else []
    screen.show(saves_lines(saves_in([saves_folder(), Path(), *beside])))


def _or_group(blank: Blank, session: Session, groups: Sequence[Option]) -> Blank:
    """An input that takes a character takes a group too."""
    keys = {one.name for one in session.names("characters")}
    if blank.options and blank.kind == "record" and any(o.name in keys for o in blank.options):
        return replace(blank, options=(*blank.options, *groups))
    return blank


def _do(screen: Screen, text: str) -> None:
    session, procedures = screen.session, screen.session.procedures
    if not text:
        brief = [replace(offer, note="") for offer in procedures]
        screen.show(render.offers(brief, screen.width))
        return screen.say(_("Type do, a name, then its inputs: first who does it."), "dim")
    if not _CALL.match(text) and "{" not in text and (found := leading(words_of(text), procedures)):
        blanks = session.procedure_inputs(found[0])
        wider = [_or_group(blank, session, groups_in(session, found[1])) for blank in blanks]
        chosen = inputs_in(found[1], lambda _so_far: wider)
        for blank in blanks:
            if blank.name not in chosen and not blank.extra:
                chosen[blank.name] = ask(blank, screen)
        text = session.call(found[0], chosen)
    try:
        return as_typed_or_named(session, text, lambda call: screen.play(entries.Run(call)))
    except Refused:
        if re.fullmatch(r"[^\W\d][\w\s-]*", text) and not re.match(r"d\d", text):
            take(words_of(text), procedures, "do")  # a misspelt name, rather than a formula
        raise


def _with(screen: Screen, text: str) -> None:
    if screen.session.add_house_rules([text.strip("\"'")]):
        screen.catch_up()
    else:
        screen.say(_("Those house rules are in force already."))


def _log(screen: Screen, text: str) -> None:
    if not text:
        return screen.tell(render.log(screen.session.notes, screen.explain))
    return _write(screen, _path(text, ".md"), render.markdown(screen.session, screen.explain))


def _survivors(screen: Screen, text: str) -> None:
    found = re.fullmatch(rf"""("[^"]+"|'[^']+'|.+?)(?:\s+{_WITH}\s+(.+))?""", text, re.DOTALL)
    assert found
    session, path = screen.session, _path(found[1], ".yaml")
    also = characters_in(session, found[2] or "")
    _write(screen, path, survivors(session, path.parent, also))
    if names := ", ".join(one.label for one in left_out(session, also)):
        screen.say(_("Left out: {names}.", names=names), "yellow")
        screen.say(_("To keep any of them: survivors FILE with WHO"), "dim")


def _keep(screen: Screen, text: str) -> None:
    if not (found := re.fullmatch(rf"(?:{_WITH}\s+(.+))?", text, re.DOTALL | re.IGNORECASE)):
        raise miswritten("keep")
    for kept in keep(screen.session, characters_in(screen.session, found[1] or "")):
        screen.show(kept_lines(kept, screen.width))


def _write(screen: Screen, path: Path, text: str) -> None:
    create_file(path, text)
    screen.say(_("Written to {path}", path=path))


def _save(screen: Screen, text: str) -> None:
    if text:
        screen.session.save_as(_path(text, ".json"))
    screen.say(_("Every entry is saved in {path}", path=screen.session.path))


def _summed(described: list[str]) -> list[str]:
    count = len(described)
    return described if count <= 5 else [plural(count, "{count} entry", "{count} entries")]


def _path(text: str, suffix: str) -> Path:
    name = os.path.expanduser(text.strip("\"'").replace("\0", ""))
    return Path(name if os.path.splitext(name)[1] else name + suffix)
