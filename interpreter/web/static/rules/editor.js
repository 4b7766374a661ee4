// The small form that opens under a value. Problems show as one types; Enter applies.

import { ask, button, debounced, fill, h, keyed } from "../dom.js";
import { refresh } from "./draft.js";
import { formulaBox } from "./formula/box.js";
import { errorBox, problemList } from "../problems.js";
import { newest, post } from "../server.js";
import { bench, state } from "../store.js";
import { _ } from "../words.js";

const nextSignal = newest();
let close = () => {};

export function editValue(opener, leaf) {
  const start = leaf.written ?? leaf.text;
  const isText = leaf.kind === "text";
  const box = formulaBox({ label: leaf.change, value: start, spot: { path: leaf.path }, isText });
  const { input } = box;
  const hints = [
    leaf.was !== undefined && h("p.hint", _("In the game itself:"), " ", h("code", leaf.was)),
    !isText && !leaf.absent && !leaf.no_previous && h("p.hint", _("Write “previous” for what stood here, as in: previous + 1")),
  ];
  const edit = () =>
    input.value.trim() !== start && { do: "Change", path: leaf.change, at: leaf.at, value: input.value, is_new: leaf.absent === "cell" };
  openEditor(opener, [box, hints], edit);
  if (start.length < 20) input.select();
  else input.setSelectionRange(start.length, start.length);
}

/** A form under `opener`. `edit()` gives what its controls now say, as an edit of the draft, or nothing if they say nothing new. */
export function openEditor(opener, content, edit) {
  close();
  const verdict = h(".verdict", { "aria-live": "polite" });
  const check = debounced(() => preview(edit(), verdict), 200);
  const leave = () => {
    close();
    keyed(document, opener.dataset.key)?.focus();
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    check.cancel();
    nextSignal();
    if (form.inert) return;
    try {
      form.inert = true;
      if (edit()) await refresh(edit());
      leave();
    } catch (error) {
      form.inert = false;
      fill(verdict, errorBox(error));
      form.elements[0].focus();
    }
  };
  const onkeydown = (event) => {
    if (event.key === "Escape") leave();
    if (event.key === "Enter" && event.target.matches("textarea") && !event.isComposing) {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  const buttons = h(".buttons", h("button.primary", _("Apply")), button(_("Cancel"), leave));
  const form = h("form.editor", { onsubmit, onkeydown, oninput: check }, content, verdict, buttons);
  const row = opener.closest("tr");
  const holder = row ? h("tr.editing", h("td", { colspan: 99 }, form)) : form;
  (row ?? opener.closest(".line")).after(holder);
  opener.setAttribute("aria-expanded", "true");
  close = () => {
    check.cancel();
    nextSignal();
    holder.remove();
    opener.removeAttribute("aria-expanded");
  };
  form.elements[0].focus();
  form.scrollIntoView({ block: "nearest" });
}

/** The same in a dialog. Gives whether the edit was made. */
export function askEdit(title, content, verb, edit) {
  const verdict = h(".verdict", { "aria-live": "polite" });
  const check = debounced(() => preview(edit(), verdict), 200);
  return ask(title, [h(".form", { oninput: check }, content), verdict], verb, async () => {
    check.cancel();
    nextSignal();
    fill(verdict);
    if (edit()) await refresh(edit());
  }).finally(check.cancel);
}

async function preview(edit, verdict) {
  const signal = nextSignal();
  if (!edit) return fill(verdict);
  const same = (problem) => `${problem.code} ${problem.message}`;
  const old = new Set(state.rules.problems.map(same));
  try {
    const { problems, ok } = await post("rules", { ...bench(), edit, problems_only: true }, signal);
    const fresh = problemList(problems.filter((problem) => !old.has(same(problem))));
    fill(verdict, fresh ?? (ok ? h("p.fine", _("No problem found.")) : problemList(problems)));
  } catch (error) {
    if (!signal.aborted) fill(verdict, errorBox(error));
  }
}
