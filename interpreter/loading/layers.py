"""Follows `rules` and `extends` to the ruleset and the house rules, in the order they apply."""

import os

from ..base.language import _
from ..base.names import name_of
from ..base.problems import Problems, Span, UsageError
from ..syntax.tree import Node, Scalar, items_of
from . import bundled, parties
from .disk import SUFFIXES, path_of
from .documents import Document, Documents, Location
from .file_names import sibling
from .includes import included, rulesets_around


class Stack:
    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.problems = documents.problems
        self.ruleset: Document | None = None
        self.house_rules: list[Document] = []
        self.encounter: Document | None = None
        self.seats: list[parties.Seat] = []
        self.named: list[Document] = []  # the house rules asked for, not merely extended
        self.extended: dict[Document, set[str]] = {}  # ids: the house rule and those it extends
        self._met: set[Document] = set()

    def start(self, at: Location) -> Document | None:
        """Takes in the file that was asked for. Returns it, or the ruleset that it is part of."""
        if self.documents.reader.kind(at.id) in ("part", "translation"):
            at = self._ruleset_of(at) or at
        file = self.documents.open(at, None)
        if file is None:
            return None
        if file.kind in ("encounter", "party"):
            self.encounter = file
            self._follow_parties(file)
            self._follow_rules(file)
        elif file.kind in ("ruleset", "house_rule"):
            self._take(file, None)
        else:
            self._report_orphan(file)
        return file

    def add_typed(self, text: str) -> None:
        file = self.documents.open(self.documents.typed(text, self._game(text)), None)
        if file and file.kind != "house_rule":
            raise UsageError(_("{name} is not a house rule.", name=text))
        if file:
            self._take(file, None)

    def _game(self, name: str) -> str | None:
        """The bundled game in play, or the one that has such a house rule if a copy is."""
        if self.ruleset is None:
            return None
        if game := bundled.game_of(self.ruleset.source.id):
            return game
        return next((g for g in bundled.games() if f"{g}/{name}" in bundled.house_rules(g)), None)

    def _follow_parties(self, encounter: Document) -> None:
        """A party brings its house rules, ahead of the encounter's, which so have the last word."""
        for side, reference in parties.references(encounter.tree):
            if file := self._party(reference, encounter):
                self.seats.append(parties.Seat(side, reference, file))
        for game in items_of(encounter.tree.get("rules"))[:1] if self.seats else ():
            if (file := self._follow(game, encounter)) and file.kind == "ruleset":
                self._take(file, game.span)
        for seat in self.seats:
            self._follow_rules(seat.file)

    def _party(self, reference: Scalar, encounter: Document) -> Document | None:
        path, name = sibling(encounter.source, text := reference.text.strip())
        at = self.documents.at_path(path, name)
        if at is None and text.lower().endswith(SUFFIXES):
            self.documents.report_missing(reference, path)
            return None
        file = self.documents.open(at, reference.span) if at else None
        if at is None or (file and file.kind != "party"):
            message = _("{name} is not a party", name=text[:200])
            hint = _('Indent characters under the side, or name a file that starts with "party:".')
            self.documents.lose(reference.span, "wrong-kind", message, hint)
        elif file and any(seat.file is file for seat in self.seats):
            message = _("the party {name} is in this encounter already", name=text[:200])
            self.documents.lose(reference.span, "name-taken", message, _("Remove it."))
        else:
            return file
        return None

    def _follow_rules(self, encounter: Document) -> None:
        rules = encounter.tree.get("rules")
        if rules and not items_of(rules):
            message = _("the encounter does not say which rules it is played under")
            if encounter.kind == "party":
                message = _("the party does not say which rules it is written for")
            self._report_no_rules(message, rules, "rules")
        for reference in items_of(rules):
            if self.problems.errors < 1000 and (file := self._follow(reference, encounter)):
                self._take(file, reference.span)

    def _follow(self, reference: Node | None, origin: Document) -> Document | None:
        if not isinstance(reference, Scalar):
            self.documents.complete = False
            return None
        at = self.documents.named(reference, origin, self._game(reference.text))
        file = self.documents.open(at, reference.span) if at else None
        if file and file.kind not in ("ruleset", "house_rule"):
            message = _("{name} is neither a ruleset nor a house rule", name=file.source.name)
            hint = _('Name a file that starts with "ruleset:" or "house_rule:".')
            self.documents.lose(reference.span, "wrong-kind", message, hint)
            return None
        return file

    def _take(self, file: Document, reference: Span | None) -> None:
        """Adds `file` after everything that it extends."""
        is_placed = self._place(file, reference, [])
        if is_placed and file.kind == "house_rule" and file not in self.named:
            self.named.append(file)

    def _place(self, file: Document, reference: Span | None, heirs: list[Document]) -> bool:
        """False if the way from it to the ruleset is lost."""
        if file.kind == "ruleset":
            return self._accepts(file, reference)
        if file in self._met:
            return file in self.extended
        self._met.add(file)
        chain, known, extends = [*heirs, file], {file.source.id}, file.tree.get("extends")
        if extends and not items_of(extends):
            self._report_no_rules(_("the house rule does not say what it changes"), extends)
        for one in items_of(extends) or [None]:
            if not (one and (parent := self._follow(one, file))):
                self.documents.complete = False
                return False
            if parent in chain:
                self._report_cycle(chain[chain.index(parent) :], one.span)
                return False
            if not self._place(parent, one.span, chain):
                return False
            known |= self.extended.get(parent, set())
        self.extended[file] = known
        self.house_rules.append(file)
        return True

    def _report_no_rules(self, message: str, empty: Node, key: str = "extends") -> None:
        hint = _('Add "{key}:", then the name of a game or the path of its file.', key=key)
        self.problems.error(empty.span, "missing-key", message, hint)

    def _accepts(self, ruleset: Document, reference: Span | None) -> bool:
        if self.ruleset is None:
            self.ruleset = ruleset
        if ruleset is self.ruleset:
            return True
        is_bundled = bundled.game_of(ruleset.source.id)
        if is_bundled and name_of(ruleset.title) == name_of(self.ruleset.title):
            return True  # the rules in play are the user's copy of that game
        message = _(
            "this is for {other} ({file}), but the rules in play are {game} ({main})",
            other=ruleset.title,
            file=ruleset.source.name,
            game=self.ruleset.title,
            main=self.ruleset.source.name,
        )
        hint = _("Use one ruleset, and only house rules that extend it.")
        self.documents.lose(reference or ruleset.tree.span, "other-game", message, hint)
        return False

    def _report_cycle(self, cycle: list[Document], span: Span) -> None:
        names = " → ".join(file.source.name for file in (*cycle, cycle[0]))
        message = _("house rules extend each other in a circle: {names}", names=names)
        self.documents.lose(span, "extends-cycle", message, _("Make one of them extend the game."))

    def _ruleset_of(self, part: Location) -> Location | None:
        reader = self.documents.reader
        folder = os.path.dirname(path_of(part.id))
        for at in rulesets_around(part, self.documents):
            if reader.kind(at.id) != "ruleset":
                continue
            trial = Documents(reader, Problems())
            ruleset = trial.open(at, None)
            if ruleset:
                included(ruleset, trial)
            if any(source.id == part.id for source in trial.sources):
                return at
            # A folder's ruleset that can't be read may well include the part once it is mended.
            translates = ruleset and sibling(ruleset.source, "translations")[0] == folder
            if os.path.basename(at.name).startswith("ruleset.") and (translates or not ruleset):
                return at
        return None

    def _report_orphan(self, file: Document) -> None:
        if file.damaged:  # its title may be on the line that was lost
            return
        message = _("this file has no title, and no ruleset includes it")
        hint = _('Start it with "ruleset: TITLE", or list it under "include:" in its ruleset.')
        if file.kind == "translation":
            message = _("this translation belongs to no ruleset")
            hint = _("Put it in a folder called translations, beside the game's ruleset.yaml.")
        self.problems.error(file.tree.span.first_line, "no-ruleset", message, hint)
