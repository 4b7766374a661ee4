// Draws each kind of rule.

import { h } from "../../dom.js";
import { toolsAt } from "../forms/offers.js";
import { fold } from "./folds.js";
import { keyName, labelOf, namesake, typeName } from "../outline/labels.js";
import { allIn, isChanged, leavesOf, partOf, partsOf, sectionOf } from "../outline/parts.js";
import { state } from "../../store.js";
import { isSwitch, onOff } from "./switches.js";
import { term, titleOf } from "../outline/terms.js";
import { toolButton, toolButtons, toolMenu } from "./tools.js";
import { absent, addedBy, badge, holdsText, note, ownName, phrase, phrases, troubles, value } from "./values.js";
import { _ } from "../../words.js";

const AS_LINES = ["settings", "conditions", "timers"];
const BODIES = { tables: table, modifiers: modifier, catalog: lines, sheets: lines, checks: lines, words: wordList };
const SPELLINGS = ["also", "units", "notations", "unlisted"];
const SHORT = 60; // parts in a section that is shown unfolded
const all = (parts) => parts;

/** With `found`, from a search, cards are open and show the lines that it keeps. */
export function sectionCards(section, entries = section.parts, found = undefined) {
  if (!entries.length) return [];
  if (section.key === "fight") return h("article.card", entries.map(keyLine));
  if (AS_LINES.includes(section.key)) return h("article.card", entries.map(entryLine));
  const isOpen = Boolean(found) || allIn(section).length <= SHORT;
  return h("article.card.folds", entries.map((entry) => card(entry, section, isOpen, found)));
}

function card(entry, parent, isOpen, found) {
  const hasProblem = state.rules.problems.some(({ path }) => `${path}.`.startsWith(`${entry.path}.`));
  const heading = [
    h("h3", titleOf(namesake(entry)), ownName(namesake(entry)), badge(entry)),
    hasProblem && h("span.complaint", _("has a problem")),
    !entry.by && isChanged(entry) && changedDot(),
    h("span.gist", gist(entry)),
  ];
  const body = () => {
    const isWhole = !found || found.isHit(entry);
    return [
      toolMenu("entry", entry),
      isWhole && note(entry),
      troubles(entry),
      (BODIES[parent.key] ?? keyLines)(entry, isWhole ? all : found.keep, isWhole),
      isWhole ? toolButtons("foot", entry) : found.rest(entry),
    ];
  };
  return fold(found ? `${found.words} ${entry.path}` : entry.path, heading, body, { isOpen, "data-path": entry.path });
}

export function changedDot() {
  return h("span.dot", { role: "img", "aria-label": _("changed"), title: _("changed") });
}

/** What a folded card holds. */
function gist(entry) {
  const rows = { records: entry.parts, word_list: entry.parts, sheet: entry.parts, modifier: partsOf(entry, "rows") }[entry.kind];
  return rows ? rows.slice(0, 8).map(labelOf).join(", ") : entry.note;
}

function entryLine(entry) {
  const name = h(".what", titleOf(entry), ownName(entry), isSwitch(entry) ? badge(partOf(entry, "value")) : addedBy(entry), note(entry));
  const spellings = entry.kind === "field" ? entry.parts.filter(({ key }) => SPELLINGS.includes(key)) : [];
  const spelt = spellings.length > 0 && fold(`${entry.path}.also`, _("How it may be written"), () => h(".phrases", spellings.map((part) => phrase(part))), { class: "minor" });
  const rest = spelt ? { ...entry, parts: entry.parts.filter((part) => !spellings.includes(part)) } : entry;
  const content = h(".phrases", isSwitch(entry) ? onOff(entry) : phrases(rest), spelt);
  const line = h(".line.entry", { "data-path": entry.path }, name, content, toolMenu("entry", entry));
  return [line, troubles(entry, ...leavesOf(entry))];
}

function lines(entry, keep) {
  return keep(entry.parts).map(entryLine);
}

function wordList(entry) {
  const word = (part) => h("li", { title: part.note }, titleOf(part), ownName(part), badge(part), toolMenu("entry", part));
  return h("ul.words", entry.parts.map(word));
}

function keyLines(entry, keep, isWhole) {
  const [stepLists, others] = [true, false].map((is) => entry.parts.filter((p) => (p.kind === "steps") === is));
  const tactic = partOf(entry, "preference");
  return [
    isWhole && others.filter((part) => part !== tactic).map(keyLine),
    stepLists.map((list) => steps(list, keep)),
    isWhole && tactic && fold(tactic.path, _("When a character on automatic chooses it"), () => keyLine(tactic), { class: "minor" }),
  ];
}

function keyLine(part) {
  const named = (inner) => h(".named", { title: inner.note }, h("span.input", inputName(part, inner)), toolMenu("entry", inner), details(inner));
  const content = part.parts ? part.parts.map(named) : value(part);
  const isShort = part.parts?.every((inner) => leavesOf(inner).length < 2) && part.key !== "requires";
  const line = h(".line.keyed", h("span.term", term(part.key)), h(".phrases", { class: isShort ? "" : "stacked" }, content));
  return [line, troubles(part, ...leavesOf(part))];
}

function inputName(list, input) {
  const field = list.key === "cost" && partOf(partOf(sectionOf("sheets"), "character"), input.key);
  return titleOf(field?.label ? field : input);
}

/** An input's type is there to be read; what it may be is there to be changed. */
function details(input) {
  const type = partOf(input, "type");
  if (!type) return phrases(input);
  return [h("span.type", typeName(type.text)), input.parts.filter((part) => part !== type).map((part) => phrase(part))];
}

function steps(list, keep) {
  const title = list.key === "otherwise" && h("p.term", term("otherwise"));
  return [title, h("ol.steps", keep(list.parts).map((part) => step(part, list, keep))), keep === all && toolButtons("steps", list)];
}

function step(part, parent, keep) {
  const [inner, flat] = [true, false].map((is) => part.parts.filter(({ kind }) => (kind === "steps") === is));
  const name = h(".what", h("span.step-name", titleOf(part)), ownName(part), addedBy(part));
  const standIn = flat.find(({ key }) => key === "otherwise");
  const said = part.off ? [offBy(part), standIn && phrase(standIn, _("counts as"))] : [flat.map((one) => phrase(one)), note(part)];
  const number = { "data-number": parent.parts.indexOf(part) + 1 };
  return h(
    "li",
    { class: part.off ? "off" : "", "data-path": part.path },
    h(".line.step", number, name, h(".phrases", said), h(".ends", onOff(part), toolMenu("step", part))),
    troubles(part, ...leavesOf(part)),
    inner.filter(({ key }) => !part.off || key === "otherwise").map((list) => steps(list, keep)),
  );
}

function offBy(part) {
  return h("span.hint", _("switched off"), badge(partOf(part, "when")));
}

function grid(headings, rows) {
  const head = h("thead", h("tr", headings.map((text) => h("th", { scope: "col" }, text))));
  return h(".scroller", h("table", head, h("tbody", rows)));
}

function tableRow(part, cells, attributes = {}) {
  const found = troubles(part, ...leavesOf(part));
  return [h("tr", { "data-path": part.path, ...attributes }, cells), found && h("tr", h("td", { colspan: 99 }, found))];
}

function modifier(entry, keep, isWhole) {
  const row = (part) => {
    const when = partOf(part, "when") ?? absent(part, "when", { absent: "key", shown: _("always") });
    const amount = partOf(part, "value");
    const name = h("th", { scope: "row" }, titleOf(part), ownName(part), amount?.was === undefined && badge(part), note(part));
    const ends = h(".ends", onOff(part), toolMenu("entry", part));
    const cells = [name, h("td", part.off ? offBy(part) : value(when)), h("td.amount", amount && value(amount)), h("td.last", ends)];
    return tableRow(part, cells, { class: `modifier ${part.off ? "off" : ""}` });
  };
  const workings = () => entry.parts.filter((part) => part.key !== "rows").map(keyLine);
  return [
    grid([_("Modifier"), _("When"), _("Value"), ""], keep(partsOf(entry, "rows")).map(row)),
    isWhole && entry.parts.length > 1 && fold(`${entry.path}.total`, _("What it reads, and how it adds up"), workings, { class: "minor" }),
  ];
}

function table(entry) {
  const [inputs, columns] = [partsOf(entry, "inputs"), partsOf(entry, "columns")];
  const rowsUnder = (part, keys) =>
    keys.length < inputs.length && part.parts
      ? part.parts.flatMap((inner) => rowsUnder(inner, [...keys, inner.key]))
      : [{ part, keys }];
  const rows = rowsUnder(partOf(entry, "rows") ?? { parts: [] }, []).map(({ part, keys }) => {
    const cell = (column) => partOf(part, column.key) ?? absent(part, column.key, { absent: "cell", at: part.at });
    const cells = columns.length && part.parts ? columns.map(cell) : [part];
    const drawn = cells.map((c, index) => h("td", { class: holdsText(columns[index]) ? "prose" : "" }, phrases(c, holdsText(columns[index]))));
    const heading = (key, index) => {
      const [name, [{ label, run }]] = [keyName(key, inputs[index]), toolsAt("key", part, { parent: entry, index })];
      return h("th.key", { scope: "row" }, toolButton(name, run, `key ${index} ${part.path}`, { class: "value", title: label }));
    };
    return tableRow(part, [keys.map(heading), drawn]);
  });
  return grid([...inputs.map(namesake).map(titleOf), ...(columns.length ? columns.map(titleOf) : [_("Result")])], rows);
}
