"""What the game master reads: what happened, how things stand, and what is asked."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from getpass import getpass
from shutil import get_terminal_size

from ...base.language import _
from ...base.problems import RulesError
from ...render import tracker as render
from ...render.roster import roster
from ...render.terminal import safe
from ...render.terminal import width as columns
from ...runtime.narration import Line
from ...tracker.entries import Correction, Entry
from ...tracker.session import Session
from ...tracker.views import Blank, Card, Figure
from ..common import Output
from .words import Complete, is_numbered, listed


class Slip(Exception):
    """A line of a script was refused, and the rest would answer the wrong questions."""


def is_script() -> bool:
    return sys.stdin is None or not sys.stdin.isatty()


class Screen:
    def __init__(self, session: Session, out: Output, explain: bool) -> None:
        self.session, self.explain = session, explain
        self._out = out
        self._aside = out.format != "text"  # then standard output holds the result alone
        self._told: tuple[int, list[Line]] = (0, [])  # a chapter, and its lines so far
        self._tracked: tuple[Card, ...] = ()
        self._scene: tuple[Figure, ...] = ()
        self._moment: object = None  # the turn at which they were shown
        self._lines_read = 0
        self.inputs_asked = 0  # a line that has led to questions is not read a second way
        self.say = partial(out.line, err=self._aside)
        self.show = partial(out.show, err=self._aside)
        self.read: Callable[[str, Complete, bool], str] = self._read_piped  # or raise EOFError
        self.listening: Callable[[], AbstractContextManager[None]] = nullcontext
        self.is_terminal = not self._aside and os.isatty(0) and sys.stdout.isatty()
        if self.is_terminal:
            from . import terminal_reader

            self.read, self.listening = terminal_reader.read, terminal_reader.listening

    @property
    def width(self) -> int:
        return get_terminal_size().columns

    def _read_piped(self, prompt: str, _complete: Complete, secret: bool) -> str:
        if sys.stdin is not None and sys.stdin.isatty():  # but the output goes elsewhere
            if secret:
                return getpass(safe(prompt))
            print(safe(prompt), end="", file=sys.stderr, flush=True)
        if not (data := sys.stdin.buffer.readline() if sys.stdin else b""):
            raise EOFError
        self._lines_read += 1
        line = data.decode("utf-8-sig", "replace").strip()
        self.say((prompt + ("" if secret else line)).rstrip())
        if ("\ufffd" in line or "\0" in line) and is_script() and not line.startswith("#"):
            self.refuse(_("This line is not in UTF-8. Save the script as UTF-8."))
        return line

    def refuse(self, why: str) -> None:
        """A person is asked again, but a script ends here."""
        if not is_script():
            self.say(why, "red")
            return
        self._out.line(why, "red", err=True)
        raise Slip(_("The script stops at line {number}.", number=self._lines_read))

    def tell(self, lines: Sequence[Line]) -> None:
        if self._aside:
            self.show(line.indented for line in lines)
        else:
            self._out.lines(lines)

    def doubt(self, formula: str, of: str | None) -> None:
        self._out.warn(self.session.game.doubts(formula, of))

    def complain(self, error: RulesError) -> None:
        self._out.problems(error.problems, err=self._aside or is_script())
        self.refuse(_("Nothing has changed."))

    def play(self, entry: Entry) -> None:
        unseen = self.session.prompt.secret and isinstance(entry, Correction)
        self.session.play(entry)
        if unseen and self.session.prompt.secret:
            self.say(_("Done. It will show when the secrets are revealed."), "yellow")
        self.catch_up()

    def catch_up(self) -> None:
        """Tells what is new, and shows the next prompt."""
        chapters = self.session.chapters
        first, before = self._told
        for index in range(first, len(chapters)):
            lines = render.log(chapters[index], self.explain)
            self.tell(_news(before, lines))
            self._told, before = (index, lines), []
        self.present()

    def skip_story(self) -> None:
        """Counts the log as told, as after an undo."""
        chapters = self.session.chapters
        self._told = len(chapters) - 1, render.log(chapters[-1], self.explain)
        self._tracked = ()

    def present(self, tracker: bool = False, folded: bool = True) -> None:
        prompt = self.session.prompt
        self._track(tracker, folded)
        self.give_notice()
        self.say(prompt.text, "cyan")
        if prompt.stakes:
            self.say(f"  {prompt.stakes}", "cyan")
        if prompt.kind == "turn":
            self.show(render.numbered([offer.label for offer in prompt.allowed], self.width))
        elif prompt.answer and listed(prompt):
            self.list_options(prompt.answer)
        elif prompt.kind == "over":
            more = _("Type continue to fight on.") if prompt.can_continue else ""
            self.say(more or _("You can still: do, set, survivors, log, undo, quit."), "dim")
            if self.session.game.parties:
                self.say(_("Type keep to write the party back to its file."), "dim")

    def give_notice(self) -> None:
        if notice := self.session.take_notice():
            self.show((line, "yellow") for line in render.wrapped(notice, self.width - 1))

    def _track(self, whole: bool, folded: bool) -> None:
        """All of the tracker at a new turn, and otherwise only what has changed."""
        session, cards = self.session, tuple(self.session.cards_in_order)
        # In the middle of an action, it would only push the story off the screen.
        if (
            self._tracked
            and not whole
            and (session.in_action or session.prompt.kind in ("dice", "draw"))
        ):
            return
        turn = [(card.name, card.acting, card.typed, card.automatic) for card in cards]
        moment = session.round, session.outcome, turn
        scene = render.scene_figures(session)
        if whole or not self._tracked or moment != self._moment:
            number = session.round
            title = _("Round {number}", number=number) if number else _("Before the first round")
            self.say(f"── {title} " + "─" * (min(self.width - 1, 60) - columns(title) - 4), "dim")
            self.show([*render.scene(scene, self.width), *roster(cards, self.width, folded=folded)])
            self.show(render.jottings(session, self.width) if whole else ())
        else:
            self.show(render.scene(scene if scene != self._scene else (), self.width))
            if changed := {card.name for card in cards if card not in self._tracked}:
                self.show(roster(cards, self.width, only=changed))
        self._tracked, self._scene, self._moment = cards, scene, moment

    def list_options(self, blank: Blank) -> None:
        if blank.options and blank.kind != "flag":
            labels = [option.label for option in blank.options]
            lay_out = render.numbered if is_numbered(blank.options) else partial(render.flowed, "")
            self.show(lay_out(labels, self.width))


def _news(before: Sequence[Line], lines: Sequence[Line]) -> list[Line]:
    """The lines not told yet. The working of an open step is reshaped, so places say nothing."""
    told = Counter((line.kind, line.text) for line in before)
    news = []
    for line in lines:
        told[line.kind, line.text] -= 1
        if told[line.kind, line.text] < 0:
            news.append(line)
    return news
