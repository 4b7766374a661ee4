// Beside the rules: what the house rule being edited says so far, and its Save button.

import { button, fill, h, typed } from "../dom.js";
import { canRedo, canUndo, isUnsaved, open, redo, refresh, save, saveAs, undo } from "./draft.js";
import { problemList } from "../problems.js";
import { goTo, showText } from "./rules-view.js";
import { mine, on, state } from "../store.js";
import { switchPart } from "./switches.js";
import { _ } from "../words.js";

export const draftPanel = h("section.panel.draft");

function firstProblems() {
  const { problems } = state.rules;
  const all = _("See all {count} problems", { count: problems.length });
  return [problemList(problems.slice(0, 3), goTo), problems.length > 3 && button(all, showText, { class: "link more" })];
}

// The rest stays as it is, since the title may be half typed.
on("problems", () => {
  draftPanel.querySelectorAll(".problems, .more").forEach((old) => old.remove());
  draftPanel.querySelector(".buttons").before(...firstProblems().filter(Boolean));
});

on("rules", () => {
  const { title, lines, ok } = state.rules;
  const { file, stamp } = mine().draft;
  const rename = (event) => event.target.value.trim() && refresh({ do: "Retitle", title: event.target.value });
  const attributes = { class: "title", "aria-label": _("Title of the house rule"), "data-key": "title" };
  const small = (label, action, disabled) => button(label, action, { class: "quiet", disabled, repeats: true, "data-key": label });
  const saved = ok ? h("span.fine", _("saved")) : h("span.complaint", _("saved, but with errors"));
  const status = isUnsaved() ? h("span.unsaved", _("not saved")) : stamp && saved;
  const others = h(
    "span.others",
    stamp && button(_("Save as…"), () => saveAs(), { class: "link" }),
    (stamp || isUnsaved()) && button(_("New"), () => open(), { class: "link" }),
  );
  fill(
    draftPanel,
    typed(title, { ...attributes, onchange: rename, disabled: !lines }),
    h("p.file", button(file, showText, { class: "link", title: _("Text of the house rule") }), status, others),
    lines?.length ? h("ul.lines", lines.map(line)) : lines && h("p.hint", _("Your changes gather here, as a house rule.")),
    firstProblems(),
    h(
      ".buttons",
      button(_("Save"), save, { class: "primary", disabled: !isUnsaved(), "data-key": "save" }),
      small(_("Undo"), undo, !canUndo()),
      small(_("Redo"), redo, !canRedo()),
    ),
  );
});

function partAt(path) {
  const keys = path.split(".");
  const trail = [];
  for (let parts = state.sections; parts && keys.length; parts = trail.at(-1)?.parts) {
    const key = keys.shift();
    trail.push(parts.find((part) => part.key === key));
  }
  return keys.length || !trail.at(-1) ? null : trail;
}

function line({ verb, path: written, at, steps }) {
  // An insertion is written with the step beside it, but is known by the steps that it brings.
  const beside = (name) => written.replace(/[^.]*$/, () => name);
  const path = steps.length ? beside(steps[0]) : written;
  const verbs = { add: _("added"), remove: _("removed"), insert: _("steps inserted"), change: _("changed") };
  const [, stepPath, key] = (verb === "change" && path.match(/^(.*)\.(when|otherwise)$/)) || [];
  const isSwitch = stepPath && partAt(stepPath)?.at(-1).off;
  if (isSwitch && key === "otherwise") return null; // the other half of switching a step off
  const trail = partAt(isSwitch ? stepPath : path);
  const part = trail?.at(-1);
  const leaf = part?.parts?.find((inner) => "at" in inner && inner.text !== undefined) ?? part;
  const isPlain = !isSwitch && verb === "change" && leaf?.text !== undefined;
  const was = leaf?.was && leaf.was.length < 16 && [h("del", leaf.was), " → "];
  const what = isPlain ? h("code", was, leaf.written ?? leaf.text) : h("span.hint", isSwitch ? _("switched off") : verbs[verb]);
  const names = trail?.map((step) => step.label ?? step.key) ?? path.split(".");
  const first = names.slice(1).filter((key) => !["rows", "steps"].includes(key)).join(" › ") || path;
  const name = [first, ...steps.slice(1).map((key) => partAt(beside(key))?.at(-1).label ?? key)].join(", ");
  const back = () => (isSwitch ? switchPart(part, true) : refresh({ do: "TakeBack", at }));
  const label = _("Take back: {name}", { name });
  return h(
    "li",
    h("div", button(name.replaceAll("_", " "), () => goTo({ path }), { class: "link", title: path }), what),
    button("×", back, { class: "quiet", "aria-label": label, title: label }),
  );
}
