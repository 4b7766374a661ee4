"""Steps as one would say them to a player."""

from collections.abc import Sequence

from ....base.language import _, contracted
from ....model import expressions as ex
from ....model import rules as model
from ....model import steps as st
from ..parts import Item, name, sentence
from ..steps import StepWording, only_says
from .formulas import Spoken


class SpokenSteps(StepWording):
    """Leaves out what steps say, and the names that only other steps use."""

    words: Spoken

    def __init__(self, words: Spoken) -> None:
        super().__init__(words, lambda _path: [])

    def told(self, steps: Sequence[st.Step], rule: model.Procedure) -> list[Item]:
        """Steps in a row that have one condition make one sentence."""
        items: list[Item] = []
        last = None
        for step in (step for step in steps if not only_says(step)):
            is_choice = isinstance(step.body, st.Work)
            test = self.words.of(step.when) if step.when and not (is_choice or step.is_off) else ""
            text, note = self.deed(step, rule), "" if step.inner else self.words.note(step.path)
            inner = [] if step.is_off else self.told(getattr(step.body, "steps", ()), rule)
            other = self.told(step.body.otherwise, rule) if isinstance(step.body, st.Group) else []
            if test and test == last and not step.inner and not isinstance(step.body, st.Ask):
                before = items.pop()
                text = before.text.removesuffix(".") + _(", then ") + text
                note = f"{before.note} {note}".strip()
            elif test:
                text = _("when {test}, {text}", test=test, text=text)
            items.append(Item(sentence(text, _(":") if inner else "."), note, [], inner, other))
            last = None if step.inner or isinstance(step.body, st.Ask) else test
        return items

    def deed(self, step: st.Step, rule: model.Procedure) -> str:
        """What it does, apart from its condition."""
        own = name(self.rules.label(step.path))
        if step.is_off:
            return self.switched_off(step, own)
        if isinstance(step.body, st.Work):
            return _("{name}: {text}", name=own, text=self._work(step, step.body))
        text = contracted(self._body(step))
        if step.variable in self.words.answers and isinstance(step.body, st.Ask):
            self.words.last_asked = step.variable
            return text.removesuffix(f" ({_('yes or no')})")
        if isinstance(step.body, st.Do) and step.body.call.path.endswith(f".{step.name}"):
            return text
        is_read = any(step.variable in ex.variables_in(formula) for formula in rule.formulas())
        return _("{text}, which gives {name}", text=text, name=own) if is_read else text
