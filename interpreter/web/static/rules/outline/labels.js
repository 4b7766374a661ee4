// Values as people read them: each name by its label, and the words of formulas in their language.

import { h } from "../../dom.js";
import { leavesOf, partOf, partsOf, perOutline, sectionOf, trailTo } from "./parts.js";
import { formulaWord, term, titleOf } from "./terms.js";
import { state } from "../../store.js";
import { capital, folded } from "../../words.js";

const PIECES = /("[^"]*"|\bis not\b|\bnot in\b|\border by\b|\bwhen set\b|[<>!]=|\.?[\p{L}\p{N}_]+)/u;
const UNSAID = ["rows", "steps", "value", "inputs", "columns", "to"];
const SIGNS = { ">=": "≥", "<=": "≤", "!=": "≠" };

const nameOf = (text) => folded(text).replaceAll(" ", "_");
const entriesOf = (...keys) => keys.flatMap((key) => sectionOf(key)?.parts ?? []);
const innerOf = (...keys) => entriesOf(...keys).flatMap((part) => part.parts ?? []);
const stepsOf = (part) => (part?.parts ?? []).filter(({ kind }) => kind === "steps").flatMap((list) => list.parts.flatMap((step) => [step, ...stepsOf(step)]));
const sheetOf = (name) => partOf(sectionOf("sheets"), name);
const glossed = (name) => (Object.hasOwn(state.rules.glossary, name) ? state.rules.glossary[name] : undefined);
const typeOf = (part) => partOf(part, "type")?.text.split(" ").at(-1);
export const labelOf = (part) => part.label ?? part.key.replaceAll("_", " ");

/** Where several have one name, the first that has a label. */
function byName(parts) {
  const found = new Map();
  for (const part of parts) if (!found.get(part.key)?.label) found.set(part.key, part);
  return found;
}

const names = perOutline(() => ({
  called: byName(entriesOf("formulas", "tables", "modifiers", "procedures", "actions")),
  values: byName([...entriesOf("settings", "conditions"), ...innerOf("words", "catalog"), ...entriesOf("formulas", "dice", "timers", "words")]),
  fields: byName([...(sheetOf("character")?.parts ?? []), ...innerOf("sheets")]),
}));

/** What can follow it after a dot. */
function membersOf(part) {
  const call = names().called.get(nameOf((partOf(part, "do") ?? partOf(part, "value"))?.text?.split("(")[0] ?? ""));
  return [part, call].flatMap((one) => [...(sheetOf(typeOf(one))?.parts ?? []), ...partsOf(one, "columns"), ...stepsOf(one)]);
}

function namesAt(leaf) {
  const [section, entry] = trailTo(leaf.path);
  if (["sheets", "checks"].includes(section?.key)) return byName(sheetOf(entry.key)?.parts ?? []);
  return byName(section?.key === "catalog" ? [] : [...partsOf(entry, "inputs"), ...stepsOf(entry)]);
}

function formula(text, leaf) {
  const [pieces, near, { called, values, fields }] = [text.split(PIECES), namesAt(leaf), names()];
  let last;
  return pieces.map((piece, index) => {
    if (index % 2 === 0 || /^["\d]|^\.\d/.test(piece)) return piece;
    if (Object.hasOwn(SIGNS, piece)) return SIGNS[piece];
    const isMember = piece.startsWith(".");
    const name = nameOf(piece.slice(isMember));
    const isCall = pieces[index + 1].startsWith("(") || (index === 1 && (leaf.key === "do" || leaf.kind === "name"));
    if (isMember) last = membersOf(last).find(({ key }) => key === name) ?? fields.get(name);
    else last = isCall ? (called.get(name) ?? values.get(name)) : (near.get(name) ?? values.get(name) ?? called.get(name));
    const shown = last ? labelOf(namesake(last)) : formulaWord(name, glossed(name) ?? piece.slice(isMember));
    const isGrammar = !last && /^(if|then|else|and|or|not|is|in|for|where|is_not|not_in|order_by)$/.test(name);
    return [isMember && ".", h(isGrammar ? "i" : "span", { "data-name": last && name }, shown), figure(last, pieces)];
  });
}

/** A value that is just a setting's name says what that comes to. */
function figure(part, pieces) {
  const text = part?.kind === "setting" && pieces.length === 3 && partOf(part, "value")?.text;
  return text?.length < 8 && !/[\p{L}]{2}/u.test(text) && ` (${text})`;
}

/** `isProse` for a text that holds no formula. */
export function worded(leaf, isProse = false) {
  if (isProse || ["notation", "other_names"].includes(leaf.kind)) return leaf.text;
  if (leaf.kind === "type") return typeName(leaf.text);
  const inBraces = (piece, index) => (index % 2 ? ["{", formula(piece, leaf), "}"] : piece);
  if (leaf.kind === "text") return leaf.text.split(/\{([^{}]+)\}/).map(inBraces);
  return formula(leaf.text.replace(/^\[([\p{L}_, ]+)\]$/u, "$1").replace(/^(\(*)\((\d+)\)(?= [-+*])/, "$1$2"), leaf);
}

/** For a setting or a table's cell that holds a word, all those of its list, as options. */
export function wordsFor(leaf) {
  const [section, entry] = trailTo(leaf.path);
  const isCell = section?.key === "tables" && leaf.path.startsWith(`${entry?.path}.rows.`);
  if (!isCell && !(section?.key === "settings" && leaf.key === "value")) return [];
  const column = isCell && partOf(partOf(entry, "columns"), leaf.key);
  const type = partOf(column || entry, "type")?.text;
  const cells = isCell && !type ? leavesOf(partOf(entry, "rows")) : [leaf];
  const held = (list) => cells.filter(({ text }) => partOf(list, nameOf(text))).length;
  const named = type === "condition" ? sectionOf("conditions") : (partOf(sectionOf("words"), type) ?? partOf(sectionOf("catalog"), type));
  const list = type ? named : entriesOf("words").filter(held).sort((one, other) => held(other) - held(one))[0];
  const words = list?.parts.map((word) => ({ value: word.key, label: capital(labelOf(word)) })) ?? [];
  const none = { value: "none", label: capital(formulaWord("none", "none")) };
  return words.length && (column || leaf.text === "none") ? [...words, none] : words;
}

export function typeName(text) {
  const named = (name) => (partOf(sectionOf("words"), name) ?? sheetOf(name))?.label ?? formulaWord(name, name);
  return text.replace(/list of|[\p{L}\p{N}_]+/gu, (name) => named(nameOf(name)));
}

/** A part of the catalog takes its label from its sheet, and a table's input from its word list. */
export function namesake(part) {
  if (["records", "sheet_checks"].includes(part.kind)) return sheetOf(part.key) ?? part;
  const list = part.kind === "input" && part.path.startsWith("tables.") && !part.label && partOf(sectionOf("words"), typeOf(part));
  return list?.label ? list : part;
}

/** The key of a table's row or of a value by word: a range, or a word of the list that `input` takes. */
export function keyName(key, input = undefined) {
  const word = partOf(partOf(sectionOf("words"), typeOf(input)), key) ?? names().values.get(key);
  return word ? labelOf(word) : formulaWord(key, key).replace(/^up to /, "≤ ").replace(/(\d)(-| to )/, "$1 – ");
}

/** Of a key in `part`: a field, a word or an input where the user chooses the keys, and else one of the format's. */
export function innerName(part, key) {
  const isChosen = ["content", "given_inputs", "record"].includes(part.kind) || part.key === "cost";
  if (!isChosen || key === "like") return term(key);
  const { values, fields } = names();
  const known = [part.kind === "record" && fieldOf(part, key), ...(part.kind === "content" ? [values, fields] : [fields, values]).map((some) => some.get(key))];
  return (part.kind === "given_inputs" && glossed(key)) || (known.find((one) => one?.label)?.label ?? glossed(key) ?? keyName(key));
}

export function fieldOf(record, key) {
  return partOf(sheetOf(record.path.split(".")[1]), key);
}

/** The name of each thing on the way to `path`, after its section. */
export function namesTo(path) {
  const [keys, trail] = [path.split("."), trailTo(path)];
  const name = (key, n) => {
    const [above, part, isCell] = [trail[n - 1], trail[n], keys[0] === "tables" && keys[2] === "rows" && n > 2];
    const named = (isCell && partOf(partOf(trail[1], "columns"), key)) || (part && namesake(part));
    if (named?.label) return titleOf(named);
    if (UNSAID.includes(key)) return "";
    return capital(isCell ? keyName(key) : above ? innerName(above, key) : term(key));
  };
  return keys.map(name).slice(keys[0] === "catalog" && keys.length > 3 ? 2 : 1).filter(Boolean);
}

/** Such as "Righteous Fury › Test": the rule, and the part of it. */
export function placeName(path) {
  const names = namesTo(path);
  return (names.length > 3 ? [names[0], ...names.slice(-2)] : names).join(" › ");
}
