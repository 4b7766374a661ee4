"""Steps as numbered sentences."""

from collections.abc import Callable, Sequence
from typing import assert_never

from ...base.language import _
from ...model import steps as st
from ...model.expressions import Const, Expr
from ...model.types import FLAG
from .formulas import Wording
from .parts import Item, sentence
from .written import is_operation


class StepWording:
    def __init__(self, words: Wording, marks: Callable[[str], list[str]]) -> None:
        self.words, self.rules, self.marks = words, words.rules, marks

    def items(self, steps: Sequence[st.Step]) -> list[Item]:
        read = {
            getattr(node, "variable", None)
            for step in st.all_steps(tuple(steps))
            for formula in (*step.formulas, *step.told)
            for node in formula.walk()
        }
        return [self._item(step, step.variable in read) for step in steps]

    def _item(self, step: st.Step, is_read: bool) -> Item:
        words, body = self.words, step.body
        if label := self.rules.labels.get(step.path):
            words.labels[step.variable] = label
        own = words.variable(step.variable)
        said = _("say {text}", text=words.text(step.say)) if step.say else ""
        if step.is_off:
            instead = self.items(body.otherwise) if isinstance(body, st.Group) else []
            text = sentence(self.switched_off(step, own))
            return Item(text, "", self.marks(step.path), [], instead)
        if isinstance(body, st.Work) and not only_says(step):
            text = sentence(_("{name}: {text}", name=own, text=self._work(step, body)))
            text += f" {sentence(said)}" if said else ""
        else:
            clauses = [self._body(step), said]
            opens = isinstance(body, st.Group | st.Loop)
            first = step.says_first or opens or isinstance(body, st.Stop)
            text = _(", and ").join(filter(None, clauses[::-1] if first else clauses))
            if step.when:
                text = _("if {test}, {text}", test=words.of(step.when), text=text)
            if is_read or label:
                text = _("{name}: {text}", name=own, text=text)
            text = sentence(text, _(":") if opens else ".")
        items = self.items(body.steps) if isinstance(body, st.Group | st.Loop) else []
        otherwise = self.items(body.otherwise) if isinstance(body, st.Group) else []
        return Item(text, words.note(step.path), self.marks(step.path), items, otherwise)

    def switched_off(self, step: st.Step, name: str) -> str:
        if isinstance(work := step.body, st.Work) and work.otherwise and not only_says(step):
            value = self.words.of(work.otherwise)
            return _("{name}: switched off, counts as {value}", name=name, value=value)
        return _("{name}: switched off", name=name)

    def _work(self, step: st.Step, work: st.Work) -> str:
        words = self.words
        if step.when is None or work.otherwise is None:
            value = words.of(work.value)
            return _("whether {test}", test=value) if _is_test(work.value) else value
        return words.either(step.when, work.value, work.otherwise)

    def _body(self, step: st.Step) -> str:
        of, body = self.words.of, step.body
        match body:
            case st.Do():
                return _("follow {rule}", rule=self.words.call(body.call))
            case st.Change():
                return self._change(body)
            case st.Give():
                return self._give(body)
            case st.Clear():
                who, condition = of(body.holder), of(body.condition)
                return _("{who} is no longer {condition}", who=who, condition=condition)
            case st.Tick():
                timer = self.words.link(f"timers.{body.timer}")
                by, who = of(body.by) if body.by else "1", of(body.of) if body.of else _("everyone")
                return _("count {by} × {timer} for {who}", by=by, timer=timer, who=who)
            case st.Ask():
                who = of(step.who) if step.who else _("the game master")
                text = _("ask {who}: {question}", who=who, question=self.words.text(body.text))
                answer = self._several(body) or self.choice(body.choice) or _("yes or no")
                return f"{text} ({answer})"
            case st.Act():
                text = _("{who} takes actions", who=of(body.actor))
                limits = [
                    body.among and _("only those tagged {tag}", tag=self.words.word(body.among)),
                    _("at most {limit}", limit=of(body.at_most)) if body.at_most else "",
                ]
                return ", ".join([text, *filter(None, limits)])
            case st.Group():
                return _("do this in secret") if body.secret else _("do this")
            case st.Loop():
                return self._loop(body) + _(", in secret") * body.secret
            case st.Stop():
                return _("stop repeating") if body.what == "loop" else _("stop here")
            case st.Work():
                return ""  # it only speaks
            case _:
                assert_never(body)

    def choice(self, choice: st.Choice) -> str:
        if choice.options and (source := self.words.pick(choice.options)):
            return _("any {source}", source=source)
        if choice.options:
            return _("one of {options}", options=self.words.of(choice.options))
        if choice.between:
            low, high = map(self.words.enclosed, choice.between)
            return _("from {low} to {high}", low=low, high=high)
        return ""

    def _several(self, ask: st.Ask) -> str:
        enclosed, options = self.words.enclosed, ask.choice.options
        bounds = [_("at least {limit}", limit=enclosed(ask.at_least))] if ask.at_least else []
        bounds += [_("at most {limit}", limit=enclosed(ask.at_most))] if ask.at_most else []
        if not (bounds and options):
            return ""
        return ", ".join([_("some of {options}", options=self.words.tight(options)), *bounds])

    def _change(self, change: st.Change) -> str:
        place, value = self.words.place(change.place), self.words.tight(change.value)
        if change.verb == "add":
            return _("add {value} to {place}", value=value, place=place)
        if change.verb == "subtract":
            return _("take {value} from {place}", value=value, place=place)
        return _("set {place} to {value}", place=place, value=self.words.of(change.value))

    def _give(self, give: st.Give) -> str:
        of = self.words.of
        text = _("{who} becomes {condition}", who=of(give.to), condition=of(give.condition))
        if give.duration is None:
            return text
        count = self.words.enclosed(give.duration)
        timer = self.words.link(f"timers.{give.timer}")
        text = _("{text} for {count} × {timer}", text=text, count=count, timer=timer)
        return _("{text}, counted on {who}", text=text, who=of(give.of)) if give.of else text

    def _loop(self, loop: st.Loop) -> str:
        if loop.item:
            item = self.words.noun(loop.item)
            if source := self.words.pick(loop.over):
                return _("taking as {item} each {source}", item=item, source=source)
            return _("for each {item} among {items}", item=item, items=self.words.tight(loop.over))
        if loop.kind == "repeat":
            count = self.words.enclosed(loop.over)
            return _("once") if count == "1" else _("repeat {count} times", count=count)
        return _("for as long as {test}", test=self.words.of(loop.over))


def only_says(step: st.Step) -> bool:
    work = step.body
    constant = isinstance(work, st.Work) and isinstance(work.value, Const)
    return constant and step.variable.type == FLAG and step.say is not None


def _is_test(expr: Expr) -> bool:
    return expr.type == FLAG and not isinstance(expr, Const) and not is_operation(expr, "if")
