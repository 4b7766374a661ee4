// Beside the rules: what the house rule being edited says so far, and its Save button.

import { button, fill, h, typed } from "../../dom.js";
import { canRedo, canUndo, hasOwnChanges, isBlank, redo, refresh, undo } from "./state.js";
import { share } from "../../exchange/share.js";
import { lineList } from "./lines.js";
import { problemList } from "../../problems.js";
import { goTo, showText } from "../view.js";
import { open, save, saveAs } from "./saving.js";
import { mine, on, state, titleOfFile } from "../../store.js";
import { watch } from "./typing.js";
import { _ } from "../../words.js";

export const draftPanel = h("section.panel.draft");
const problems = h(".found");

function newTitle() {
  const title = draftPanel.querySelector("input.title")?.value.trim();
  return title && state.rules && title !== state.rules.title && { edit: { do: "Retitle", title }, typed: title };
}

const retitle = async () => (newTitle() && (await refresh(newTitle().edit)), true);

watch({ pending: newTitle, finish: retitle });

function drawProblems() {
  const all = state.rules.problems;
  const more = all.length > 3 && button(_("See all {count} problems", { count: all.length }), showText, { class: "link more" });
  fill(problems, problemList(all.slice(0, 3), goTo, (problem) => !problem.path && problem.plain === problem.message), more);
}

function status() {
  const { stamp, text, saved } = mine().draft;
  if (stamp && !state.rules.stamp) return h("span.unsaved", _("no longer in the folder"));
  if (stamp && stamp !== state.rules.stamp) return h("span.unsaved", _("changed by another program"));
  if (hasOwnChanges()) return h("span.unsaved", _("not saved"));
  if (!stamp) return null;
  if (text !== saved) return h("span.unsaved", _("ticks not saved"));
  return state.rules.ok ? h("span.fine", _("saved")) : h("span.complaint", _("saved, but with errors"));
}

function bases() {
  const { below } = state.rules.ticks;
  return below.length > 0 && !isBlank() && h("p.hint", _("Builds on: {names}.", { names: below.map(titleOfFile).join(", ") }));
}

on("problems", drawProblems);

on("rules", () => {
  const { title, lines } = state.rules;
  const { file, stamp } = mine().draft;
  const attributes = { class: "title", "aria-label": _("Title of the house rule"), "data-key": "title" };
  const small = (label, action, disabled) => button(label, action, { class: "quiet", disabled, repeats: true, "data-key": label });
  const others = h(
    "span.others",
    (!isBlank() || state.rules.ticks.below.length > 0) && button(_("Share…"), share, { class: "link", "data-key": "share" }),
    stamp && button(_("Save as…"), () => saveAs(), { class: "link" }),
    !isBlank() && button(_("New"), () => open(), { class: "link" }),
  );
  drawProblems();
  fill(
    draftPanel,
    typed(title, { ...attributes, onchange: retitle, disabled: !lines }),
    h("p.file", button(file, showText, { class: "link", title: _("Text of the house rule") }), status(), others),
    bases(),
    lines?.length ? lineList : lines && h("p.hint", _("Your changes gather here, as a house rule.")),
    problems,
    h(
      ".buttons",
      // Never disabled: the first change may still be in its form.
      button(_("Save"), save, { class: status()?.matches(".unsaved") ? "primary" : "", "data-key": "save" }),
      small(_("Undo"), undo, !canUndo()),
      small(_("Redo"), redo, !canRedo()),
    ),
  );
});
