// A value as a button that opens its editor, and what is shown around it.

import { button, h } from "../../dom.js";
import { editValue } from "./editor.js";
import { openForm } from "../forms/form.js";
import { fieldOf, innerName, worded } from "../outline/labels.js";
import { leavesOf, partOf, trailTo } from "../outline/parts.js";
import { problemList } from "../../problems.js";
import { state } from "../../store.js";
import { term } from "../outline/terms.js";
import { _ } from "../../words.js";

export const holdsText = (declared) => partOf(declared, "type")?.text === "text";

export function note(part) {
  return part.note && h("p.note", part.note);
}

export function badge(part) {
  return part.by && h("span.badge", { class: "at" in part ? "own" : "" }, part.by);
}

/** Of a part that a house rule brought in, rather than changed. */
export function addedBy(part) {
  return !leavesOf(part).some((leaf) => leaf.was !== undefined) && badge(part);
}

/** Seen only when a search has found it. */
export function ownName(part) {
  return part.label && h("code.name", part.key);
}

export function troubles(...parts) {
  const paths = new Set(parts.map((part) => part.path));
  return problemList(state.rules.problems.filter((problem) => paths.has(problem.path)));
}

/** In the catalog, what is picked from a list is picked in the entry's form. */
function edit(opener, leaf) {
  const [section, , record, part] = trailTo(leaf.path);
  const type = section.key === "catalog" && part && partOf(fieldOf(record, part.key), "type")?.text;
  if (!type || /^(number|dice|text)\b/.test(type) || part !== leaf) return editValue(opener, leaf);
  return openForm({ form: "entry", path: record.path, how: "edit" }, () => part.key);
}

export function value(leaf, isProse = false) {
  const faulty = state.rules.problems.some((p) => p.path === leaf.path && p.severity === "error");
  const look = [!leaf.absent && ("at" in leaf || leaf.shared) ? "own" : leaf.by && "ruled", faulty && "faulty", leaf.absent && "absent"];
  const opener = button(leaf.shown ?? (leaf.text ? worded(leaf, isProse) : "—"), () => edit(opener, leaf), {
    class: ["value", (isProse || leaf.kind === "text") && "prose", ...look].filter(Boolean).join(" "),
    title: leaf.by && _("Set by {name}", { name: leaf.by }),
    disabled: !state.rules.sections,
    "data-key": leaf.path,
    "data-path": leaf.path,
  });
  const was = !leaf.shown && leaf.was && leaf.was !== leaf.text && leaf.was.length < 16 && h("del", worded({ ...leaf, text: leaf.was }, isProse));
  return [was, opener];
}

/** A part and all that is in it, running on as a phrase. */
export function phrase(part, name = term(part.key), isProse = false) {
  if (!part.parts) return h("span.pair", h("span.term", name), value(part, isProse));
  return h("span.pair.group", h("span.term", name), innerPhrases(part));
}

function innerPhrases(part) {
  return part.parts.map((inner) => phrase(inner, innerName(part, inner.key), part.kind === "record" && holdsText(fieldOf(part, inner.key))));
}

export function phrases(part, isProse = false) {
  if (!part.parts) return value(part, isProse);
  if (part.parts.length === 1 && part.parts[0].key === "value") return leavesOf(part).map((leaf) => value(leaf));
  return innerPhrases(part);
}

/** Stands for a key that is not written, so that it can be. */
export function absent(parent, key, more) {
  const path = `${parent.path}.${key}`;
  return { key, path, change: path, text: "", ...more };
}
