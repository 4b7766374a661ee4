"""The loop at the table: tell what happened, show how things stand, ask, and take the entry."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import assert_never

from ...base.language import _
from ...base.problems import RulesError, UsageError
from ...render.tracker import choices, jottings, log
from ...tracker import entries
from ...tracker.entries import Entry, Refused
from ...tracker.saves.storage import Unwritten
from ...tracker.typed_dice import faces_in
from ...tracker.value_names import matches
from ...tracker.views import Prompt
from .any_prompt import carry_out
from .asking import GivenUp, action_in
from .completion import completions
from .help import command_in, gives_way, unknown
from .screen import Screen, Slip
from .words import by_number, leading, listed, names_in, words_of

_LINES_ON_RESUMING = 30
_RESPELT = ("set", "do", "odds", "show", "add")


def run(screen: Screen, resumed: bool) -> Slip | None:
    """Until the input ends, or a script slips."""
    session = screen.session
    screen.say(session.game.title, "bold")
    screen.say(_("Every entry is saved in {path}", path=session.path), "dim")
    screen.say(_("Type help for what you can do at any prompt."), "dim")
    if resumed:
        screen.tell(log(session.notes, screen.explain)[-_LINES_ON_RESUMING:])
        screen.skip_story()
        screen.show(jottings(session, screen.width))
    slip = None
    try:
        with suppress(EOFError, KeyboardInterrupt), screen.listening():
            screen.catch_up()
            while True:
                _take_one(screen)
    except Slip as error:
        slip = error
    screen.say()
    path = shlex.quote(str(session.path))
    screen.say(_("Saved. To come back: rulewright play {path}", path=path))
    return slip


def _take_one(screen: Screen) -> None:
    session, prompt = screen.session, screen.session.prompt
    line = screen.read(_asking(prompt), partial(completions, session), prompt.secret)
    try:
        if (is_option := _is_option(line, prompt)) or not line.startswith("#"):
            _take(line, screen, is_command=not is_option)
    except Unwritten as error:
        if not screen.is_terminal:
            raise  # the rest of a script would answer the wrong questions
        screen.say(f"{error} {_('Nothing has changed.')}", "red")
        screen.say(_("Make room, or go on in another file with: save FILE"), "red")
    except (Refused, UsageError) as error:
        screen.refuse(str(error))
    except RulesError as error:
        screen.complain(error)


def _is_option(line: str, prompt: Prompt) -> bool:
    """The game's own names come before commands, unless the line starts with a slash."""
    words, begun = words_of(line), gives_way(line)
    if prompt.kind == "turn":
        return bool(
            leading(words, prompt.options, False) or (begun and leading(words, prompt.allowed))
        )
    is_text = begun and prompt.answer is not None and prompt.answer.kind == "text"
    return bool(matches(line, prompt.options, begun)) or (is_text and not prompt.options)


def _take(line: str, screen: Screen, is_command: bool) -> None:
    try:
        if is_command and (command := command_in(line)):
            carry = partial(carry_out, screen, command[0])
            _however_spelt(screen, command[1], carry) if command[0] in _RESPELT else carry(
                command[1]
            )
        else:
            _however_spelt(screen, line, partial(_answer, screen))
    except GivenUp as instead:
        if str(instead):
            _take(str(instead), screen, is_command=True)


def _however_spelt(screen: Screen, text: str, take: Callable[[str], None]) -> None:
    """Only what is refused is read again, for the other names of words and catalog entries."""
    asked = screen.inputs_asked
    try:
        take(text)
    except Refused:
        for reading in screen.session.readings(text):
            with suppress(Refused):
                if screen.inputs_asked == asked:
                    return take(reading)
        raise
    return None


def _answer(screen: Screen, line: str) -> None:
    if entry := _reply(line, screen):
        screen.play(entry)


def _reply(line: str, screen: Screen) -> Entry | None:
    prompt = screen.session.prompt
    match prompt.kind:
        case "turn":
            return entries.Action(*action_in(line, screen)) if line else entries.Action()
        case "question" if prompt.answer and prompt.answer.several:
            return entries.Answer(names_in(line, prompt.options) if line else None)
        case "draw":
            return entries.Draw(names_in(line, listed(prompt)) if line else None)
        case "question":
            is_listed = prompt.answer and prompt.answer.kind != "flag"
            return entries.Answer((by_number(line, prompt.options) if is_listed else line) or None)
        case "dice":
            return entries.Dice(faces_in(line, prompt) if line else None)
        case "pause" | "over":
            if line:
                raise unknown(line, prompt)
            return entries.Continue() if prompt.kind == "pause" else None
    assert_never(prompt.kind)


def _asking(prompt: Prompt) -> str:
    usual = {"dice": _("roll"), "draw": _("draw at random"), "pause": _("next round")}
    enter = usual.get(prompt.kind, prompt.suggestion)
    if prompt.secret and not enter:  # to name the default would give the answer away
        enter = _("as on automatic")
    hints = [
        _("secret") if prompt.secret else "",
        choices(prompt.answer) if prompt.answer else "",
        _("Enter: {what}", what=enter) if enter else "",
    ]
    hint = "; ".join(filter(None, hints))
    return " ".join(filter(None, [prompt.who_label, hint and f"[{hint}]"])) + "> "
