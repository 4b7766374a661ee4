// Builds an ordinary condition from lists: "the target" "is" "prone", and several such joined.

import { completing } from "./completion.js";
import { button, fill, h, select, typed } from "../../dom.js";
import { _, language } from "../../words.js";

const HAS_PARTS = ["record", "steps", "row", "tally"];
const CHAIN = /^[\p{L}_][\p{L}\p{N}_]*(\.[\p{L}_][\p{L}\p{N}_]*)*$/u;
const ALONE = { yes: (s) => s, no: (s) => `not ${s}`, exists: (s) => `${s} is not none`, missing: (s) => `${s} is none` };

function verbLabels(kind) {
  const same = { "=": _("is"), "!=": _("is not") };
  const there = { exists: _("exists"), missing: _("is missing") };
  const sizes = { "<=": _("is at most"), ">=": _("is at least"), "<": _("is less than"), ">": _("is more than") };
  return {
    flag: { yes: _("is true"), no: _("is false") },
    number: { ...same, ...sizes },
    roll: { ...same, ...sizes },
    word: { ...same, ...there },
    text: same,
    record: { is: _("is"), "is not": _("is not"), "=": _("is the same as"), "!=": _("is not the same as"), ...there },
    list: { has: _("includes"), lacks: _("does not include") },
  }[kind];
}

const subjectOf = (row) => row.chain.map((term) => term.text).join(".");
const kindOf = (row) => row.chain.at(-1)?.kind;
const isUseful = (name) => !name.blank && (verbLabels(name.kind) || HAS_PARTS.includes(name.kind));

/** "" until every list has its choice. */
function textOf(row) {
  const [subject, { verb }, typedObject] = [subjectOf(row), row, row.object.text.trim()];
  if (!verb || ALONE[verb]) return verb && ALONE[verb](subject);
  if (!typedObject) return "";
  const isLoose = /\b(if|and|or|not|for|is|in)\b|[<>=]/.test(typedObject) && !row.object.label;
  const object = isLoose ? `(${typedObject})` : typedObject;
  return { has: `${object} in ${subject}`, lacks: `${object} not in ${subject}` }[verb] ?? `${subject} ${verb} ${object}`;
}

/** `write(text)` is told of each change. `show(reading)` takes up a condition that was typed. */
export function conditionBuilder(reach, write) {
  const element = h("fieldset.builder", { "aria-label": _("Build the condition from lists") });
  let [rows, join, turn] = [[], "and", 0];

  const written = () => write(rows.map(textOf).filter(Boolean).join(` ${join} `));

  function changed(focus) {
    written();
    return draw(focus);
  }

  function picker(key, label, names, chosen, onpick, empty = "…") {
    const known = !chosen?.text || names.some((name) => name.text === chosen.text) ? names : [chosen, ...names];
    const groups = [...new Set(known.map((name) => name.group))];
    const order = (a, b) => groups.indexOf(a.group) - groups.indexOf(b.group) || a.label.localeCompare(b.label, language);
    const sorted = known.length > 12 ? known.toSorted(order) : known;
    const options = [{ value: "", label: empty }, ...sorted.map(({ text, label, group }) => ({ value: text, label: label || text, group: group || undefined }))];
    const pick = (text) => {
      onpick(known.find((name) => name.text === text));
      return changed();
    };
    return select(options, chosen?.text ?? "", pick, { "aria-label": label, "data-key": key, required: empty === "…" });
  }

  /** One list for the subject, then one for each part of it. */
  async function subjectPickers(row, key) {
    const pickers = [];
    for (let depth = 0; depth === 0 || HAS_PARTS.includes(row.chain[depth - 1]?.kind); depth++) {
      const owner = row.chain.slice(0, depth).map((term) => `${term.text}.`).join("");
      const names = (await reach.names(owner)).filter(isUseful);
      if (row.chain[depth]) row.chain[depth] = names.find((name) => name.text === row.chain[depth].text) ?? row.chain[depth];
      const onpick = (name) => {
        row.chain = [...row.chain.slice(0, depth), ...(name ? [name] : [])];
        Object.assign(row, { verb: Object.keys(verbLabels(kindOf(row)) ?? {})[0] ?? "", object: { text: "" } });
      };
      const itself = row.chain[depth - 1]?.kind === "record" ? _("(itself)") : "…";
      pickers.push(picker(`${key} ${depth}`, depth ? _("Which part") : _("What is tested"), names, row.chain[depth], onpick, itself));
    }
    return pickers;
  }

  function verbPicker(row, key) {
    const verbs = Object.entries({ ...(row.verb && { [row.verb]: row.verb }), ...verbLabels(kindOf(row)) });
    const pick = (verb) => {
      if (kindOf(row) === "record" && verb.startsWith("is") !== row.verb.startsWith("is")) row.object = { text: "" };
      row.verb = verb;
      return changed();
    };
    const order = Object.keys(verbLabels(kindOf(row)) ?? {});
    const options = verbs.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)).map(([value, label]) => ({ value, label }));
    return verbs.length > 0 && select(options, row.verb, pick, { "aria-label": _("The test"), "data-key": `${key} verb` });
  }

  async function objectPicker(row, key) {
    if (!row.verb || ALONE[row.verb]) return null;
    const [subject, kind] = [subjectOf(row), kindOf(row)];
    const lead = kind === "list" ? `first(${subject}) = ` : `${subject} ${row.verb} `;
    const names = ["word", "record", "list"].includes(kind) ? await reach.names(lead) : [];
    const isOther = (name) => name.kind === "record" && name.type === row.chain.at(-1).type && name.text !== subject;
    const choices = names.filter((name) => !name.blank && (kind === "record" && !row.verb.startsWith("is") ? isOther(name) : name.fits));
    const label = _("Compared with");
    if (choices.length) return picker(`${key} object`, label, choices, row.object, (name) => (row.object = name ?? { text: "" }));
    const oninput = () => {
      row.object = { text: input.value };
      written();
    };
    const input = typed(row.object.text, { class: "code", required: true, "aria-label": label, "data-key": `${key} object`, oninput });
    return h("span.completing", input, completing(input, (before, after) => reach.names(lead + before, after)));
  }

  async function line(row, index) {
    const key = `clause ${index}`;
    const joins = [{ value: "and", label: _("and") }, { value: "or", label: _("or") }];
    const rejoin = (value) => {
      join = value;
      return changed();
    };
    const drop = () => {
      rows.splice(index, 1);
      return changed("new clause");
    };
    const joiner = index > 0 && select(joins, join, rejoin, { class: "join", "aria-label": _("How the conditions join"), "data-key": `${key} join` });
    const pickers = [await subjectPickers(row, key), verbPicker(row, key), await objectPicker(row, key)];
    const title = _("Take out this condition");
    return h(".clause", h("div", joiner, pickers), button("×", drop, { class: "quiet", title, "aria-label": title }));
  }

  async function draw(focus) {
    const mine = ++turn;
    element.setAttribute("aria-busy", "true");
    const lines = await Promise.all(rows.map(line));
    if (mine !== turn) return;
    const add = () => draw(`clause ${rows.push({ chain: [], verb: "", object: { text: "" } }) - 1} 0`);
    fill(element, lines, button(rows.length ? _("Add another condition") : _("Pick a condition from lists"), add, { class: "link", "data-key": "new clause" }));
    element.removeAttribute("aria-busy");
    if (focus) element.querySelector(`[data-key="${focus}"]`)?.focus();
  }

  function rowOf({ subject, verb, object }) {
    const keys = CHAIN.test(subject.text) ? subject.text.split(".") : [subject.text];
    const chain = keys.map((text, n) => (n + 1 < keys.length ? { text, label: text, kind: "record" } : { ...subject, text }));
    return { chain, verb, object };
  }

  return {
    element,
    show(reading) {
      [rows, join] = [reading.clauses.map(rowOf), reading.join];
      return draw();
    },
  };
}
