// Finds the parts of the rules that hold some words, best first, and marks those words.

import { h } from "../../dom.js";
import { labelOf, keyName, namesake } from "./labels.js";
import { leavesOf, partOf, perOutline, sectionOf } from "./parts.js";
import { state } from "../../store.js";
import { isSwitch } from "../cards/switches.js";
import { MACHINERY } from "./terms.js";
import { _, folded } from "../../words.js";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const LINES = ["step_body", "modifier_row", "record", "field", "word", "check"];
const MOST = 40; // shown at once
// What a word counts for, by where it is found.
const [TITLE, NAME, KIND, AROUND, TEXT] = [10, 8, 5, 4, 2];

export const wordsOf = (...texts) => folded(texts.join(" ")).replaceAll("œ", "oe").match(WORD) ?? [];

/** What people call it, though it may not say so itself. */
function kindOf(part) {
  if (part.kind !== "modifier_row" && !(part.kind === "setting" && /^[+-]/.test(partOf(part, "value")?.text))) return "";
  const text = partOf(part, "value")?.text ?? "";
  const amount = partOf(partOf(sectionOf("settings"), text), "value")?.text ?? text;
  return `${_("Modifier")} ${amount.startsWith("-") ? _("penalty") : _("bonus")}`;
}

/** Each thing that can be found: a card, or a line of one. */
const index = perOutline(() => {
  const found = [];
  const add = (part, trail) => {
    const isLine = trail.length === 1 || LINES.includes(part.kind);
    if (isLine) {
      const own = ownParts(part);
      const names = own.flatMap((inner) => inner.text?.match(/[\p{L}_]{3,}/gu) ?? []);
      const keys = own.map((inner) => (inner.kind === "content" ? inner.key : ""));
      const texts = [part.note, part.by, ...own.flatMap((inner) => [inner.text, inner.label, inner.note]), ...[...names, ...keys].map((key) => keyName(key))];
      const around = trail.slice(1, 2).flatMap((card) => [labelOf(namesake(card)), card.key]);
      const fields = [[TITLE, labelOf(namesake(part))], [NAME, part.key], [KIND, kindOf(part)], [AROUND, ...around], [TEXT, ...texts]];
      found.push({ part, trail, fields: fields.map(([weight, ...all]) => [weight, wordsOf(...all)]) });
    }
    part.parts?.forEach((inner) => add(inner, [...trail, part]));
  };
  state.sections.forEach((section) => section.parts?.forEach((entry) => add(entry, [section])));
  return found;
});

function ownParts(part) {
  const inner = part.parts?.filter(({ kind }) => !LINES.includes(kind));
  return inner ? inner.flatMap((one) => (one.parts ? [one, ...ownParts(one)] : [one])) : leavesOf(part);
}

function score({ part, trail, fields }, words) {
  const worth = (word) => Math.max(0, ...fields.map(([weight, held]) => (held.includes(word) ? weight : held.some((one) => one.startsWith(word)) ? weight * 0.8 : 0)));
  const scores = words.map(worth);
  // A card's own words find the card, not each of its lines.
  const isOwn = fields.some(([weight, held]) => weight !== AROUND && held.some((one) => words.some((word) => one.startsWith(word))));
  if (!isOwn || scores.includes(0)) return { total: 0 };
  // What is changed most comes first, and then the title that says least else.
  const isInner = part.kind === "step_body" || MACHINERY.includes(trail[0].key);
  const rank = (isInner ? 0.7 : isSwitch(part) ? 1.1 : 1) - fields[0][1].length / 1000;
  return { total: scores.reduce((a, b) => a + b) * rank, isNamed: Math.min(...scores) > TEXT };
}

/** Those that the words name, then those that only mention them. Each has its `groups`, by section and best first. */
export function find(words) {
  const hits = index().map((one) => ({ ...one, ...score(one, words) })).filter(({ total }) => total > 0);
  hits.sort((one, other) => other.total - one.total);
  const [named, others] = [true, false].map((is) => hits.filter(({ isNamed }) => isNamed === is));
  const shown = new Set(named.map(({ part }) => part));
  return [named, others.filter(({ trail }) => !trail.some((part) => shown.has(part)))].map(grouped);
}

function grouped(all) {
  const hits = all.slice(0, MOST);
  const [parts, above] = [new Set(hits.map(({ part }) => part)), new Set(hits.flatMap(({ trail }) => trail))];
  const groups = new Map();
  for (const { part, trail } of hits) groups.set(trail[0], (groups.get(trail[0]) ?? new Set()).add(trail[1] ?? part));
  const best = (part) => hits.findIndex((hit) => hit.part === part);
  /** Of the lines of a card, those to show. Steps stay in their order. */
  const keep = (lines) => {
    const kept = lines.filter((line) => parts.has(line) || above.has(line));
    return kept.length ? kept.sort((one, other) => (one.kind === "step_body" ? 0 : best(one) - best(other))) : lines;
  };
  return { count: all.length, isCut: all.length > MOST, groups: [...groups].map(([section, entries]) => ({ section, entries: [...entries], keep, isHit: (part) => parts.has(part) })) };
}

export function markWords(element, words) {
  const isMatch = (text) => wordsOf(text).some((one) => words.some((word) => one.startsWith(word)));
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    if (node.parentElement.closest("h2, .buttons, .link, .minor > summary, thead")) continue;
    const mark = (text) => h("mark.found", text);
    if (isMatch(node.data)) node.replaceWith(...node.data.split(/([\p{L}\p{M}\p{N}]+)/u).map((text) => (isMatch(text) ? mark(text) : text)));
    else if (isMatch(node.parentElement.dataset.name ?? "")) node.replaceWith(mark(node.data)); // by the name behind a label
  }
  return element;
}
