// Draws each kind of rule, with every value as a button that opens its editor.

import { button, h, notify } from "../dom.js";
import { refresh } from "./draft.js";
import { editValue } from "./editor.js";
import { problemList } from "../problems.js";
import { state } from "../store.js";
import { term, titleOf } from "./terms.js";
import { toolButton, toolButtons, toolMenu, toolsAt } from "./tools.js";
import { _ } from "../words.js";

const SWITCHED_OFF = /^no( and \(.*\))?$/;
const AS_LINES = ["settings", "conditions", "timers"];

const partOf = (part, key) => part?.parts?.find((inner) => inner.key === key);
const partsOf = (part, key) => partOf(part, key)?.parts ?? [];
export const isOff = (part) => SWITCHED_OFF.test(partOf(part, "when")?.text ?? "");

/** `keep` says which rules, and which lines of a long list, a search leaves. */
export function sectionCards(section, keep) {
  if (section.key === "fight") return keep(section) ? [h("article.card", section.parts.map(keyLine))] : [];
  const entries = section.parts.filter(keep);
  if (!entries.length) return [];
  if (AS_LINES.includes(section.key)) return [h("article.card", entries.map((entry) => entryLine(entry, section)))];
  const bodies = { tables: table, modifiers: modifier, catalog: lines, sheets: lines, checks: lines, words: wordList };
  return entries.map((entry) => card(entry, (bodies[section.key] ?? keyLines)(entry, keep), section));
}

function card(entry, body, parent) {
  const heading = h("h3", titleOf(namesake(entry)), h("code.name", entry.key), badge(entry), toolMenu("entry", entry, { parent }));
  return h("article.card", { "data-path": entry.path }, heading, note(entry), troubles(entry), body, toolButtons("foot", entry, { parent }));
}

const sectionOf = (key) => state.sections.find((section) => section.key === key);

/** A part of the catalog takes its label from its sheet, and a table's input from its word list. */
function namesake(part) {
  if (["records", "sheet_checks"].includes(part.kind)) return partOf(sectionOf("sheets"), part.key) ?? part;
  const list = part.kind === "input" && !part.label && partOf(sectionOf("words"), partOf(part, "type")?.text);
  return list?.label ? list : part;
}

function note(part) {
  return part.note && h("p.note", part.note);
}

function badge(part) {
  return part.by && h("span.badge", { class: "at" in part ? "own" : "" }, part.by);
}

function troubles(...parts) {
  const paths = new Set(parts.map((part) => part.path));
  return problemList(state.rules.problems.filter((problem) => paths.has(problem.path)));
}

function leavesOf(part) {
  return part.parts ? part.parts.filter((inner) => inner.kind !== "steps").flatMap(leavesOf) : [part];
}

function value(leaf) {
  const faulty = state.rules.problems.some((p) => p.path === leaf.path && p.severity === "error");
  const look = [!leaf.absent && "at" in leaf ? "own" : leaf.by && "ruled", faulty && "faulty", leaf.absent && "absent"];
  const opener = button(leaf.text || leaf.shown || "—", () => editValue(opener, leaf), {
    class: ["value", leaf.kind === "text" && "prose", ...look].filter(Boolean).join(" "),
    title: leaf.by && _("Set by {name}", { name: leaf.by }),
    disabled: !state.rules.sections,
    "data-key": leaf.path,
    "data-path": leaf.path,
  });
  const was = leaf.was && leaf.was !== leaf.text && leaf.was.length < 16 && h("del", leaf.was);
  return [was, opener];
}

/** A part and all that is in it, running on as a phrase. */
function phrase(part, name = term(part.key)) {
  if (!part.parts) return h("span.pair", h("span.term", name), value(part));
  const isNamed = ["content", "given_inputs", "record"].includes(part.kind);
  const inner = part.parts.map((p) => phrase(p, isNamed && p.key !== "like" ? p.key : undefined));
  return h("span.pair.group", h("span.term", name), inner);
}

function phrases(part) {
  if (!part.parts) return value(part);
  if (part.parts.length === 1 && part.parts[0].key === "value") return leavesOf(part).map(value);
  const isRecord = ["record", "content"].includes(part.kind);
  return part.parts.map((p) => phrase(p, isRecord && p.key !== "like" ? fieldName(part, p.key) : undefined));
}

function fieldName(record, key) {
  return partOf(partOf(sectionOf("sheets"), record.path.split(".")[1]), key)?.label ?? key.replaceAll("_", " ");
}

function entryLine(entry, parent) {
  const added = entry.by && !leavesOf(entry).some((leaf) => leaf.was !== undefined);
  const name = h(".what", titleOf(entry), entry.label && h("code.name", entry.key), added && badge(entry), note(entry));
  const line = h(".line.entry", { "data-path": entry.path }, name, h(".phrases", phrases(entry)), toolMenu("entry", entry, { parent }));
  return [line, troubles(entry, ...leavesOf(entry))];
}

function narrowed(parts, keep) {
  return parts.some(keep) ? parts.filter(keep) : parts;
}

function lines(entry, keep) {
  return narrowed(entry.parts, keep).map((part) => entryLine(part, entry));
}

function wordList(entry) {
  const menu = (part) => toolMenu("entry", part, { parent: entry });
  const word = (part) => h("li", { title: part.note }, titleOf(part), part.label && h("code.name", part.key), badge(part), menu(part));
  return h("ul.words", entry.parts.map(word));
}

function keyLines(entry) {
  const [stepLists, others] = [true, false].map((is) => entry.parts.filter((p) => (p.kind === "steps") === is));
  return [others.map(keyLine), stepLists.map((list) => steps(list, entry))];
}

function keyLine(part) {
  const named = (inner) => h(".named", { title: inner.note }, h("span.input", inputName(part, inner)), details(inner));
  const content = part.parts ? part.parts.map(named) : value(part);
  const isShort = part.parts?.every((inner) => leavesOf(inner).length < 2) && part.key !== "requires";
  const line = h(".line.keyed", h("span.term", term(part.key)), h(".phrases", { class: isShort ? "" : "stacked" }, content));
  return [line, troubles(part, ...leavesOf(part))];
}

function inputName(list, input) {
  return list.key === "inputs" ? input.key : titleOf(input);
}

/** An input's type is there to be read; what it may be is there to be changed. */
function details(input) {
  const type = partOf(input, "type");
  if (!type) return phrases(input);
  return [h("span.type", type.text), input.parts.filter((part) => part !== type).map((part) => phrase(part))];
}

function onOff(part) {
  const off = isOff(part);
  if (part.blank === "" && !off) return null; // later steps need its value, and no formula is its blank
  return h("input.switch", {
    type: "checkbox",
    role: "switch",
    checked: !off,
    disabled: !state.rules.sections,
    "aria-label": titleOf(part),
    title: off ? _("Switch on") : _("Switch off"),
    "data-key": `switch ${part.path}`,
    onchange: async () => {
      await refresh({ do: "Switch", path: part.path, on: off, blank: part.blank });
      const warning = _("Later steps now read {name} as {value}. See that the odds move as you meant.", { name: part.key, value: part.blank });
      if (!off && part.blank) notify(warning);
    },
  });
}

function steps(list, parent) {
  const title = list.key === "otherwise" && h("p.term", term("otherwise"));
  return [title, h("ol.steps", list.parts.map((part) => step(part, list))), toolButtons("steps", list, { parent })];
}

function step(part, parent) {
  const flat = part.parts.filter((inner) => inner.kind !== "steps");
  const added = part.by && !leavesOf(part).some((leaf) => leaf.was !== undefined);
  const name = h(".what", h("span.step-name", part.key), added && badge(part));
  const said = part.label && h("p.note", part.label);
  const body = h(".phrases", flat.map((inner) => phrase(inner)), said, note(part));
  return h(
    "li",
    { class: isOff(part) ? "off" : "", "data-path": part.path },
    h(".line.step", name, body, h(".ends", onOff(part), toolMenu("step", part, { parent }))),
    troubles(part, ...leavesOf(part)),
    part.parts.filter((inner) => inner.kind === "steps").map((list) => steps(list, part)),
  );
}

function grid(headings, rows) {
  const head = h("thead", h("tr", headings.map((text) => h("th", { scope: "col" }, text))));
  return h(".scroller", h("table", head, h("tbody", rows)));
}

function tableRow(part, cells, attributes = {}) {
  const found = troubles(part, ...leavesOf(part));
  return [h("tr", { "data-path": part.path, ...attributes }, cells), found && h("tr", h("td", { colspan: 99 }, found))];
}

function absent(parent, key, more) {
  const path = `${parent.path}.${key}`;
  return { key, path, change: path, text: "", ...more };
}

function modifier(entry, keep) {
  const row = (part) => {
    const when = partOf(part, "when") ?? absent(part, "when", { absent: "key", shown: _("always") });
    const amount = partOf(part, "value");
    const name = h("th", { scope: "row" }, titleOf(part), amount?.was === undefined && badge(part), note(part));
    const cells = [name, h("td", value(when)), h("td.amount", amount && value(amount)), h("td.last", h(".ends", onOff(part), toolMenu("row", part, { parent: entry })))];
    return tableRow(part, cells, { class: `modifier ${isOff(part) ? "off" : ""}` });
  };
  return [
    entry.parts.filter((part) => part.key !== "rows").map(keyLine),
    grid([_("Modifier"), _("When"), _("Value"), ""], narrowed(partsOf(entry, "rows"), keep).map(row)),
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
    const isProse = (index) => partOf(columns[index], "type")?.text === "text";
    const drawn = cells.map((c, index) => h("td", { class: isProse(index) ? "prose" : "" }, phrases(c)));
    const heading = (key, index) => {
      const [tool] = toolsAt("key", part, { parent: entry, keys, index });
      const attributes = { class: "value", title: tool?.label };
      return h("th.key", { scope: "row" }, tool ? toolButton(keyName(key), tool.run, `key ${index} ${part.path}`, attributes) : keyName(key));
    };
    const menu = toolMenu("row", part, { parent: entry, keys });
    return tableRow(part, [keys.map(heading), drawn, menu && h("td.last", menu)]);
  });
  return grid([...inputs.map(namesake).map(titleOf), ...(columns.length ? columns.map(titleOf) : [_("Result")])], rows);
}

function keyName(key) {
  const lists = sectionOf("words")?.parts ?? [];
  const label = lists.map((list) => partOf(list, key)?.label).find(Boolean);
  return label ?? key.replace(/^up to /, "≤ ").replace(/(\d)(-| to )/, "$1 – ").replaceAll("_", " ");
}
