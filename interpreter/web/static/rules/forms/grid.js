// Rows of fields, such as a table's. When a range moves, its neighbours follow.

import { button, h, keyed, typed } from "../../dom.js";
import { _ } from "../../words.js";

const whole = (text) => (/^\s*[-+]?\d{1,15}\s*$/.test(text) ? Number(text) : undefined);
const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `control(field, slot, attributes)` draws a cell. */
export function grid(field, slot, control) {
  if (field.usual) slot.value = structuredClone(field.usual); // those that it had were empty, and no longer fit
  const rows = slot.value || [];
  const columns = field.fields;
  const keys = columns.filter((column) => column.key.startsWith("in_"));
  const replace = async (after, focus) => {
    await slot.change(after, true);
    keyed(slot.sheet.element, `${slot.path}.${focus}`)?.focus();
  };
  const add = (index) => {
    const id = `+${Math.max(0, ...rows.map((row) => Number(row.id) || 0)) + 1}`;
    const after = keys.length && rows.length ? split(rows, index, keys) : rows.toSpliced(index + 1, 0, { id, ...field.blank });
    return replace(after, `${index + 1}.${(keys.at(-1) ?? columns[0]).key}`);
  };
  const line = (row, index) => {
    const cell = (column) => {
      const at = slot.at(index).at(column.key);
      const label = `${column.label} ${index + 1}`;
      const drawn = column.kind === "range" ? range(label, at, slot, index, keys) : control(column, at, { "aria-label": label });
      return h("td", { "data-kind": column.kind, "data-field": at.path }, drawn);
    };
    const tool = (sign, label, run) => button(sign, run, { class: "quiet", "aria-label": label, title: label });
    const number = { number: index + 1 };
    const tools = [
      keys.length > 0 && tool("+", _("Add a row after row {number}", number), () => add(index)),
      tool("×", _("Remove row {number}", number), () => replace(without(rows, index, keys), "add")),
    ];
    const starts = keys.length > 1 && !areBeside(rows[index - 1], row, keys.slice(0, -1));
    return h("tr", { class: starts ? "starts" : "", "data-field": slot.at(index).path }, columns.map(cell), h("td.tools-of-row", tools));
  };
  const head = h("thead", h("tr", columns.map((column) => h("th", { scope: "col" }, column.label)), h("td")));
  return [
    rows.length > 0 && h(".scroller", h("table", (columns.length > 1 || keys.length > 0) && head, h("tbody", rows.map(line)))),
    button(field.adds, () => add(rows.length - 1), { class: "link", "data-key": `${slot.path}.add` }),
  ];
}

function areBeside(one, other, outer) {
  return Boolean(one) && outer.every(({ key }) => alike(one[key], other[key]));
}

/** The ranges of a column that must fit together with this row's, lowest first, each with the rows that have it. */
function runOf(rows, index, keys, key) {
  const outer = keys.slice(0, keys.findIndex((column) => column.key === key));
  const run = [];
  rows.forEach((row, at) => {
    if (!areBeside(row, rows[index], outer)) return;
    const { low = "", high = "" } = row[key] ?? {};
    const same = outer.length + 1 < keys.length && run.find((one) => one.low === low && one.high === high);
    if (same) same.rows.push(at);
    else run.push({ low, high, rows: [at] });
  });
  const start = ({ low, high }) => whole(low) ?? (high === "" ? Infinity : -Infinity);
  return run.sort((one, other) => start(one) - start(other) || 0);
}

/** Those past the bound that moved start right after it, and keep at least one number each. */
function follow(run, place, end) {
  const [way, near, far] = end === "high" ? [1, "low", "high"] : [-1, "high", "low"];
  let edge = whole(run[place][end]);
  for (let next = place + way; run[next] && edge !== undefined; next += way) {
    run[next][near] = String((edge += way));
    if (!((whole(run[next][far]) - edge) * way < 0)) break;
    run[next][far] = String(edge);
  }
}

function range(label, at, slot, index, keys) {
  const input = (end, name, placeholder) => {
    let before; // as they stood before this typing, so that a 2 on the way to 25 squeezes nothing for good
    const oninput = ({ target }) => {
      const run = structuredClone((before ??= runOf(slot.value, index, keys, at.key)));
      const place = run.findIndex((one) => one.rows.includes(index));
      run[place][end] = target.value;
      follow(run, place, end);
      for (const { low, high, rows } of run) {
        for (const cell of rows.map((row) => slot.at(row).at(at.key))) {
          cell.value = { low, high };
          const [first, last] = [cell.path, `${cell.path}.high`].map((key) => keyed(slot.sheet.element, key));
          if (first !== target) first.value = low;
          if (last !== target) last.value = high;
        }
      }
      return slot.sheet.changed();
    };
    const key = end === "low" ? at.path : `${at.path}.high`;
    return typed(at.value?.[end] ?? "", { "aria-label": name, placeholder, oninput, onblur: () => (before = undefined), "data-key": key });
  };
  return h(".bounds", input("low", _("{name}, from", { name: label }), "…"), _("to"), input("high", _("{name}, to", { name: label }), "…"));
}

/** A copy of the row comes after it. It takes the upper half of its range, or the next word that has no row. */
function split(rows, index, keys) {
  const [row, copy, { key, kind, options }] = [structuredClone(rows[index]), structuredClone(rows[index]), keys.at(-1)];
  delete copy.was;
  const after = rows.toSpliced(index, 1, row, copy);
  if (kind !== "range") {
    const used = rows.filter((other) => areBeside(other, row, keys.slice(0, -1))).map((other) => other[key]);
    copy[key] = options.find(({ value }) => !used.includes(value))?.value ?? "";
    return after;
  }
  const [low, high] = [whole(row[key]?.low), whole(row[key]?.high)];
  const middle = low === undefined ? high - 1 : Math.floor((low + (high ?? low)) / 2);
  if (Number.isNaN(middle)) return after;
  const run = runOf(rows, index, keys, key);
  const place = run.findIndex((one) => one.rows.includes(index));
  row[key].high = String(middle);
  copy[key].low = String(middle + 1);
  if (low === high) {
    copy[key].high = run[place].high = String(middle + 1);
    follow(run, place, "high");
    for (const one of run.slice(place + 1)) one.rows.forEach((at) => (rows[at][key] = { low: one.low, high: one.high }));
  }
  return after;
}

/** The row before it takes its numbers, or else the row after. */
function without(rows, index, keys) {
  const { key, kind } = keys.at(-1) ?? {};
  if (kind === "range") {
    const run = runOf(rows, index, keys, key);
    const place = run.findIndex((one) => one.rows.includes(index));
    const [heir, end] = place > 0 ? [run[place - 1], "high"] : [run[1], "low"];
    if (heir) rows[heir.rows[0]][key] = { low: heir.low, high: heir.high, [end]: run[place][end] };
  }
  return rows.toSpliced(index, 1);
}
