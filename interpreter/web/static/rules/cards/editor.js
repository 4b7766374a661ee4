// The small form that opens under a value. Problems show as one types; Enter applies.

import { ask, button, debounced, field, fill, h, keyed, select } from "../../dom.js";
import { refresh, relocated } from "../draft/state.js";
import { formulaBox } from "../formula/box.js";
import { placeName, wordsFor } from "../outline/labels.js";
import { errorBox, problemList } from "../../problems.js";
import { newest, post } from "../../server.js";
import { bench, state } from "../../store.js";
import { watch } from "../draft/typing.js";
import { _ } from "../../words.js";

const OTHER = "…";
const nextSignal = newest();
let current = null;

export function editValue(opener, leaf) {
  const start = leaf.written ?? leaf.text;
  const isText = leaf.kind === "text";
  const box = formulaBox({ label: placeName(leaf.change), value: start, spot: { path: leaf.path }, isText });
  const { input } = box;
  const hints = [
    leaf.was !== undefined && h("p.hint", _("In the game itself:"), " ", h("code", leaf.was)),
    !isText && !leaf.absent && !leaf.no_previous && h("p.hint", _("Write “previous” for what stood here, as in: previous + 1")),
  ];
  const edit = () =>
    input.value.trim() !== start && { do: "Change", path: leaf.change, at: leaf.at, value: input.value, is_new: leaf.absent === "cell" };
  const formula = h(".form", box, hints);
  const list = wordList(leaf, start, formula, input);
  openEditor(opener, [list, formula], edit);
  if (list) return;
  if (start.length < 20) input.select();
  else input.setSelectionRange(start.length, start.length);
}

/** A word is picked from its list, which stands in for the formula until something else is wanted. */
function wordList(leaf, start, formula, input) {
  const words = wordsFor(leaf);
  if (!words.length || (start && !words.some(({ value }) => value === start))) return null;
  const pick = (value) => {
    if (value !== OTHER) input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    if (value !== OTHER) return;
    [list.hidden, formula.hidden] = [true, false];
    input.focus();
  };
  const options = [...(start ? [] : [{ value: "", label: "" }]), ...words, { value: OTHER, label: _("Something else, by a formula…") }];
  const list = field(placeName(leaf.change), select(options, start, pick, { "data-applies": "" }));
  formula.hidden = true;
  return list;
}

/**
 * A form under `opener`. `edit()` gives what its controls now say, as an edit of the draft, or nothing if they say nothing new.
 * It outlives a redraw. What it holds is applied before a save, a tick, another form or a reload.
 */
export function openEditor(opener, content, edit) {
  const { key } = opener.dataset;
  // Applying the open form redraws the rules, and so what this one was made from.
  if (current?.pending()) return current.finish().then((isDone) => isDone && keyed(document, key)?.click());
  current?.close();
  const shown = state.rules.text;
  const verdict = h(".verdict", { "aria-live": "polite" });
  const check = debounced(() => preview(edit(), shown, verdict), 200);
  let applying = null;
  let focused;

  const close = () => {
    check.cancel();
    nextSignal();
    observer.disconnect();
    unwatch();
    holder.remove();
    opener.removeAttribute("aria-expanded");
    if (current?.close === close) current = null;
  };
  const leave = () => {
    close();
    if (document.activeElement === document.body) keyed(document, key)?.focus();
  };
  const apply = async () => {
    check.cancel();
    nextSignal();
    try {
      if (!form.reportValidity()) return false;
      form.inert = true;
      if (edit()) await refresh(edit(), { shown });
      leave();
      return true;
    } catch (error) {
      fill(verdict, errorBox(error));
      return false;
    }
  };
  const finish = () =>
    (applying ??= apply().then((isDone) => {
      [applying, form.inert] = [null, false];
      if (isDone) return true;
      if (!holder.isConnected) attach();
      if (form.checkVisibility()) focused.focus();
      else rescue();
      return false;
    }));
  const rescue = () => {
    close();
    askEdit(_("Finish this change"), content, _("Apply"), edit, shown);
  };
  const attach = () => {
    if (!opener.isConnected) opener = keyed(document, key) ?? opener;
    if (!opener.isConnected) return false;
    (opener.closest("tr") ?? opener.closest(".line")).after(holder);
    opener.setAttribute("aria-expanded", "true");
    if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
    return true;
  };
  const onkeydown = (event) => {
    if (event.defaultPrevented) return;
    if (event.key === "Escape") leave();
    if (event.key === "Enter" && event.target.matches("textarea, [data-applies]") && !event.isComposing) {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  const listeners = { onkeydown, oninput: check, onsubmit: (event) => (event.preventDefault(), finish()), onfocusin: (event) => (focused = event.target) };
  const form = h("form.editor", listeners, content, verdict, h(".buttons", h("button.primary", _("Apply")), button(_("Cancel"), leave)));
  const holder = opener.closest("tr") ? h("tr.editing", h("td", { colspan: 99 }, form)) : form;
  const observer = new MutationObserver(() => holder.isConnected || applying || attach() || (pending() ? finish() : close()));
  const untouched = JSON.stringify(edit());
  const boxes = () => [...form.querySelectorAll("textarea, input[type=text]")].map(({ value }) => value).filter(Boolean);
  const pending = () => edit() && JSON.stringify(edit()) !== untouched && { edit: edit(), shown, typed: boxes().join(", ") };
  const unwatch = watch({ pending, finish });
  current = { close, pending, finish };
  attach();
  observer.observe(document.body, { childList: true, subtree: true });
  (focused = form.elements[0]).focus();
  form.scrollIntoView({ block: "nearest" });
}

/** The same in a dialog. Gives whether the edit was made. */
export function askEdit(title, content, verb, edit, shown = state.rules.text) {
  const verdict = h(".verdict", { "aria-live": "polite" });
  const check = debounced(() => preview(edit(), shown, verdict), 200);
  return ask(title, [h(".form", { oninput: check }, content), verdict], verb, async () => {
    check.cancel();
    nextSignal();
    fill(verdict);
    if (edit()) await refresh(edit(), { shown });
  }).finally(check.cancel);
}

async function preview(edit, shown, verdict) {
  const signal = nextSignal();
  if (!edit) return fill(verdict);
  const same = (problem) => `${problem.code} ${problem.message}`;
  const old = new Set(state.rules.problems.map(same));
  try {
    const { problems, ok } = await post("rules", { ...bench(), edit: relocated(edit, shown), problems_only: true }, signal);
    const fresh = problemList(problems.filter((problem) => !old.has(same(problem))));
    fill(verdict, fresh ?? (ok ? h("p.fine", _("No problem found.")) : problemList(problems)));
  } catch (error) {
    if (!signal.aborted) fill(verdict, errorBox(error));
  }
}
