"""What the rule book says, apart from how it is printed. Every text here is a phrase."""

from ...base.language import _
from ...game.game import Game
from ...model import rules as model
from ...model.expressions import Const, Expr, Make, is_never, unbracketed
from ...model.types import NUMBER, Type
from ...runtime.suppliers import Seeded
from ...syntax.tree import entries_of
from .changes.sentences import house_rules
from .formulas import Wording
from .parts import Chapter, Entry, Item, Line, capital, listed, name, plain
from .secrets import is_secret
from .spoken.formulas import Spoken
from .steps import StepWording
from .tables import cell, in_order, signed, table
from .tactics import tactics

_MOST_COLUMNS = 10


class Author:
    def __init__(self, game: Game, characters: bool = False) -> None:
        self.game, self.rules, self.characters = game, game.rules, characters
        self.words, self.spoken = Wording(game.rules, characters), Spoken(game, characters)
        self.steps = StepWording(self.words, self._marks)
        self._unmarked = [e for e in game.assembly.edits if characters or not is_secret(e.path)]
        self._house_rules = house_rules(game, characters, in_full=False)
        # A house rule that is itself a secret takes its gear with it.
        told = {entry.title for entry in self._house_rules}
        hidden = {layer.source.id for layer in game.layers if plain(layer.title) not in told}
        self._hidden = {edit.path for edit in self._unmarked if edit.span.source.id in hidden}
        self._unmarked = [edit for edit in self._unmarked if edit.path not in self._hidden]

    def chapters(self) -> list[Chapter]:
        steering = tactics(self.rules)
        formulas = [
            one
            for one in in_order(self.game, "formulas", model.Formula)
            if one.path not in steering
        ]
        procedures = map(self._procedure, in_order(self.game, "procedures", model.Procedure))
        modifiers = map(self._modifier, in_order(self.game, "modifiers", model.Modifier))
        tables = map(self._table, in_order(self.game, "tables", model.Table))
        sheets = [sheet for sheet in self.rules.catalog if self.characters or sheet != "character"]
        found = [
            Chapter("fight", _("How a fight goes"), self._fight()),
            Chapter("actions", _("Actions"), [self._procedure(a) for a in self.rules.actions]),
            Chapter("procedures", _("Procedures"), list(procedures)),
            Chapter("modifiers", _("Modifiers"), list(modifiers)),
            Chapter("tables", _("Tables"), list(tables)),
            Chapter("conditions", _("Conditions"), self._conditions()),
            Chapter(
                "settings",
                _("Settings"),
                self._values(in_order(self.game, "settings", model.Formula)),
            ),
            Chapter("formulas", _("Formulas"), self._values(formulas)),
            Chapter("dice", _("Dice"), [self._die(*pair) for pair in self.rules.dice.items()]),
            Chapter("sheets", _("Sheets"), list(map(self._sheet, self.rules.sheets.values()))),
            Chapter("catalog", _("Catalog"), list(map(self._catalog, sheets))),
            Chapter("words", _("Words"), self._word_lists()),
        ]
        found.insert(0, Chapter("house-rules", _("House rules"), self._house_rules))
        for chapter in found:
            chapter.entries = [e for e in chapter.entries if e.lines or not e.head]
            for entry in chapter.entries:
                entry.head = list(map(capital, entry.head))
        return [chapter for chapter in found if chapter.entries]

    def _marks(self, path: str) -> list[str]:
        """The house rules that touch `path` and that none of its parts, made earlier, shows."""
        own = [edit for edit in self._unmarked if f"{edit.path}.".startswith(f"{path}.")]
        self._unmarked = [edit for edit in self._unmarked if edit not in own]
        return list(dict.fromkeys(plain(edit.span.source.house_rule or "") for edit in own))

    def _label(self, path: str) -> str:
        return plain(self.rules.label(path))

    def _entry(self, path: str, entry: Entry) -> Entry:
        entry.title, entry.path = capital(self._label(path)), path
        entry.note, entry.marks = self.words.note(path), self._marks(path)
        return entry

    def _line(self, path: str, *cells: str, first: str = "") -> Line:
        cells = (capital(first or self._label(path)), *cells)
        return Line(list(cells), path, self.words.note(path), self._marks(path))

    def _fight(self) -> list[Entry]:
        if not (fight := self.rules.fight):
            return []
        link = self.words.link
        until = _("at most one side has somebody who is not out")
        steps = [
            fight.start and _("To begin, follow {rule}.", rule=link(fight.start)),
            _("Each round, follow {rule}.", rule=link(fight.round)),
            _("It is over when {test}.", test=self.words.of(fight.until) if fight.until else until),
        ]
        if fight.corrected:
            steps.append(_("After a correction, follow {rule}.", rule=link(fight.corrected)))
        if fight.winner:
            steps.append(_("The side that wins is {side}.", side=self.words.of(fight.winner)))
        if fight.lost:
            self.words.labels[fight.lost.inputs[0].variable] = _("the character")
            test = self.words.of(fight.lost.value)
            steps.append(_("A character is lost for good when {test}.", test=test))
        note = self.words.note("fight")
        return [Entry(note=note, steps=[Item(s) for s in steps if s], marks=self._marks("fight"))]

    def _inputs(self, rule: model.Rule) -> list[str]:
        found = []
        for one in rule.inputs[isinstance(rule, model.Action) :]:
            if label := self.rules.labels.get(one.path):
                self.words.labels[one.variable] = label
            details = [self.steps.choice(one.choice)]
            if one.choice.default and not details[0]:
                details.append(_("normally {value}", value=self.words.of(one.choice.default)))
            details.append(self.words.note(one.path))
            text = "; ".join(filter(None, details))
            found.append(self.words.variable(one.variable) + (f" ({text})" if text else ""))
        return found

    def _procedure(self, rule: model.Procedure) -> Entry:
        facts = [(_("Given"), ", ".join(self._inputs(rule)))]
        if isinstance(rule, model.Action):
            facts = [
                (_("Costs"), self.spoken.costs(rule, self.words)),
                *((_("Needs"), self._need(need.path, need.value)) for need in rule.requires),
                (_("Choose"), facts[0][1]),
                (_("Tags"), ", ".join(map(self.words.word, sorted(rule.tags)))),
            ]
        facts = [fact for fact in facts if fact[1]]
        return self._entry(rule.path, Entry(facts=facts, steps=self.steps.items(rule.steps)))

    def _need(self, path: str, test: Expr) -> str:
        label = self.rules.labels.get(path)
        return f"{plain(label)} ({self.words.of(test)})" if label else self.words.of(test)

    def _modifier(self, rule: model.Modifier) -> Entry:
        of, inputs = self.words.of, ", ".join(self._inputs(rule))
        self.words.labels[rule.values] = _("the rows that apply")

        def when(test: Expr | None) -> str:
            return _("switched off") if is_never(test) else of(test) if test else _("always")

        lines = [
            self._line(row.path, when(row.when), signed(of(row.value), rule)) for row in rule.rows
        ]
        total = _("{total}, in dice", total=of(rule.total)) if rule.in_dice else of(rule.total)
        facts = [(_("Given"), inputs)] * bool(inputs) + [(_("Result"), total)]
        head = ["", _("When"), _("Value")] if lines else []
        return self._entry(rule.path, Entry(facts=facts, head=head, lines=lines))

    def _table(self, rule: model.Table) -> Entry:
        self._inputs(rule)
        return self._entry(rule.path, table(self.words, rule, self._marks))

    def _conditions(self) -> list[Entry]:
        lines = []
        for key, condition in self.rules.conditions.items():
            line = self._line(f"conditions.{key}")
            end = condition.on_end and self.words.link(condition.on_end)
            line.cells.append(f"{line.note} {end and _('When it ends, follow {rule}.', rule=end)}")
            if condition.for_one_fight:
                line.cells[-1] = line.cells[-1].rstrip() + " " + _("It lasts one fight at most.")
            line.note = ""
            lines.append(line)
        return [Entry(head=["", _("Meaning")], lines=lines, marks=self._marks("conditions"))]

    def _values(self, rules: list[model.Formula]) -> list[Entry]:
        lines = []
        for rule in rules:
            inputs = ", ".join(self._inputs(rule))
            first = self._label(rule.path) + (f" ({inputs})" if inputs else "")
            lines.append(self._line(rule.path, cell(self.words, rule.value), first=first))
        return [Entry(head=["", _("Value")], lines=lines)]

    def _die(self, key: str, die: model.Die) -> Entry:
        path = f"dice.{key}"
        faces = [str(face + 1) for face in range(die.sides)]
        labels = [self._label(tally) for tally in die.tallies]
        machine = self.game.machine(Seeded(0))
        tallies = (machine.call(tally) for tally in die.tallies)
        columns = [[NUMBER.shown(value, self.rules) for value in tally] for tally in tallies]
        table = [[_("Face"), *labels], *map(list, zip(faces, *columns, strict=True))]
        head, *rows = map(list, zip(*table, strict=True)) if die.sides <= 12 else table
        return self._entry(path, Entry(head=head, lines=[Line(row) for row in rows]))

    def _sheet(self, sheet: model.Sheet) -> Entry:
        of, lines = self.words.of, []
        for key in sheet.fields:
            rule = self.rules.rules.get(sheet.path(key))
            if isinstance(rule, model.Formula):
                lines.append(self._line(rule.path, _("always {value}", value=of(rule.value))))
            elif isinstance(rule, model.Stored) and key in sheet.order:
                details = (
                    self._kind(rule.type),
                    _("at least {limit}", limit=of(rule.low)) if rule.low else "",
                    _("at most {limit}", limit=of(rule.high)) if rule.high else "",
                    _("normally {value}", value=of(rule.default)) if rule.default else "",
                    _("for one fight") if rule.for_one_fight else "",
                )
                lines.append(self._line(rule.path, "; ".join(filter(None, details))))
        return self._entry(f"sheets.{sheet.name}", Entry(head=["", _("Value")], lines=lines))

    def _kind(self, type: Type) -> str:
        match type.kind:
            case "list":
                return _("a list, each {item}", item=self._kind(type.of))
            case "by":
                words = self.words.link(f"words.{type.name}")
                return _("{item} for each {source}", item=self._kind(type.of), source=words)
            case "record":
                return self.words.link(f"sheets.{type.name}")
            case "word" if type == self.rules.any_die:
                return type.described()
            case "word" if type.name != "condition":
                return self.words.link(f"words.{type.name}")
        kinds = {"flag": _("yes or no"), "text": _("a text"), "dice": _("dice")}
        return kinds.get(type.kind, _("a condition") if type.kind == "word" else _("a number"))

    def _catalog(self, sheet: str) -> Entry:
        records = {}
        for path in self.rules.catalog[sheet].values():
            rule = self.rules.rules[path]
            make = unbracketed(rule.value) if isinstance(rule, model.Formula) else None
            if isinstance(make, Make) and path not in self._hidden:
                records[path] = dict(
                    zip(make.fields, (cell(self.words, part) for part in make.parts), strict=True)
                )
        given = {key for record in records.values() for key in record}
        fields = [key for key in self.rules.sheets[sheet].fields if key in given]
        labels = {key: self.words.field(sheet, key) for key in fields}
        if len(fields) <= _MOST_COLUMNS:
            head = ["", *labels.values()]
            usual = {key: self._usual(sheet, key) for key in fields}
            lines = [self._line(path, *(usual | own).values()) for path, own in records.items()]
        else:
            head, lines = ["", _("Value")], []
            for path, own in records.items():
                text = "; ".join(f"{labels[key]} {own[key]}" for key in fields if key in own)
                lines.append(self._line(path, text))
        entry = self._entry(f"catalog.{sheet}", Entry(head=head, lines=lines))
        entry.title = capital(self._label(f"sheets.{sheet}"))
        return entry

    def _usual(self, sheet: str, field: str) -> str:
        stored = self.rules.stored(sheet, field)
        return (
            cell(self.words, stored.default) if stored and isinstance(stored.default, Const) else ""
        )

    def _word_lists(self) -> list[Entry]:
        written = entries_of(self.game.assembly.rules.get("words"))
        lists = {f"words.{key}": self.rules.words[key].words for key in written}
        lines = []
        for path, words in (lists | {"timers": tuple(self.rules.timers)}).items():
            notes = {f"{path}.{word}": self.words.note(f"{path}.{word}") for word in words}
            texts = [name(self._label(at)) + (note and f" ({note})") for at, note in notes.items()]
            if texts:
                first = _("what durations count") if path == "timers" else ""
                lines.append(self._line(path, listed(texts), first=first))
        return [Entry(head=["", _("Words")], lines=lines)]
