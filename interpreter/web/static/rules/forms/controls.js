// Draws the fields that the program describes. Each control writes straight into the form's values.

import { button, field as labelled, h, select, tick, typed } from "../../dom.js";
import { formulaBox } from "../formula/box.js";
import { grid } from "./grid.js";
import { _ } from "../../words.js";

const MOST_UNFOLDED = 12; // fields of a group
const OTHER = "…";

const textOf = ({ value }) => (typeof value === "object" ? JSON.stringify(value).replaceAll('"', "") : (value ?? ""));

export function drawFields(fields, slot) {
  const drawn = (some) => h(".filled", some.map((one) => drawField(one, slot.at(one.key))));
  const [common, rare] = [false, true].map((is) => fields.filter((one) => Boolean(one.more) === is));
  return [drawn(common), rare.length > 0 && fold(_("More ({count})", { count: rare.length }), `${slot.path} more`, slot, drawn(rare))];
}

function fold(title, key, { sheet }, content) {
  const ontoggle = (event) => sheet.unfolded[event.target.open ? "add" : "delete"](key);
  return h("details", { open: sheet.unfolded.has(key), ontoggle }, h("summary", { "data-key": key }, title), content);
}

function drawField(field, slot) {
  if (field.kind === "remark") return h("p.wide", field.label);
  const whole = WHOLES[field.kind]?.(field, slot);
  const hint = field.hint && h("p.hint", field.hint);
  const isWide = field.wide || (whole && (field.kind !== "list" || field.fields.length > 0)) || field.hint?.length > 110;
  const content = whole ? h("fieldset", field.label && h("legend", field.label), hint, whole) : [single(field, slot), hint];
  return h(".slot", { class: isWide ? "wide" : "", "data-field": slot.path }, content);
}

function single(field, slot) {
  if (field.kind === "flag") return flag(field, slot, field.label);
  if (["formula", "text"].includes(field.kind) && field.spot) return formula(field, slot);
  const drawn = labelled(field.label, control(field, slot));
  return field.kind === "record" ? h(".held", drawn, adjuster(field, slot)) : drawn;
}

/** With options, it is a list, until something else is wanted. */
function formula(field, slot) {
  const { label, spot, options = [] } = field;
  const [value, typing] = [textOf(slot), `${slot.path} typed`];
  if (options.length && !slot.sheet.unfolded.has(typing) && (!value || options.some((one) => one.value === value))) {
    const pick = (picked) => {
      if (picked !== OTHER) return slot.change(picked, field.reloads);
      slot.sheet.unfolded.add(typing);
      return slot.sheet.draw();
    };
    const unsaid = { value: "", label: field.default ? _("({default})", field) : "" };
    const other = { value: OTHER, label: _("Something else, by a formula…"), group: options.at(-1).group && _("Other") };
    return labelled(label, select([unsaid, ...options, other], value, pick, { "data-key": slot.path }));
  }
  const oninput = (event) => slot.change(event.target.value, field.reloads && "soon");
  return formulaBox({ label, spot, value, isText: field.kind === "text", placeholder: field.default, oninput, "data-key": slot.path });
}

/** One that fits a cell. */
function control(field, slot, attributes = {}) {
  const common = { "data-key": slot.path, "aria-required": field.required && "true", ...attributes };
  if (field.kind === "flag") return flag(field, slot, "", common);
  if (field.options?.length || field.kind === "choice") {
    const unsaid = field.default ? _("({default})", field) : "";
    const options = [...(field.required && field.options.some(({ value }) => value === slot.value) ? [] : [{ value: "", label: unsaid }]), ...field.options];
    return select(options, slot.value ?? "", (value) => slot.change(value, field.reloads), common);
  }
  const oninput = (event) => slot.change(event.target.value, field.reloads && "soon");
  const given = { placeholder: field.default, oninput, ...common };
  if (field.kind === "cells") return h("textarea.code", { rows: 4, wrap: "off", value: textOf(slot), ...given });
  return typed(textOf(slot), { class: field.kind === "formula" ? "code" : "", ...given });
}

function flag(field, slot, label, attributes = { "data-key": slot.path }) {
  const usual = field.usual ?? (field.default ? "" : "no");
  const onchange = (checked) => {
    const value = checked ? "yes" : "no";
    return slot.change(value === usual ? "" : value, field.reloads);
  };
  return tick(label, (slot.value || usual) === "yes", onchange, attributes);
}

async function take(file, slot) {
  if (!file) return;
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, 5_000_001)); // just past the limit, so that the program refuses it
  await new Promise((done) => reader.addEventListener("loadend", done));
  return slot.change({ name: file.name, data: reader.result?.split(",")[1] ?? "" }, true);
}

/** Turns a choice from the catalog into a record with fields of its own. */
function adjuster(field, slot) {
  const adjust = () => {
    const now = slot.value || field.usual;
    return slot.change(typeof now === "object" ? structuredClone(now) : { like: now === "none" ? "" : now }, true);
  };
  return button(_("Adjust"), adjust, { class: "link", "data-key": `${slot.path} adjust`, title: _("Give it values of its own") });
}

const WHOLES = {
  // The browser's own button would speak the browser's language.
  file(field, slot) {
    const input = h("input", { type: "file", hidden: true, onchange: () => take(input.files[0], slot) });
    return h(".buttons", input, button(_("Choose a file"), () => input.click(), { "data-key": slot.path }), slot.value?.name);
  },

  grid: (field, slot) => grid(field, slot, control),

  ticks(field, slot) {
    const now = () => slot.value || field.usual || [];
    const box = ({ value, label }) => {
      const onchange = (checked) => slot.change([...now().filter((one) => one !== value), ...(checked ? [value] : [])]);
      return tick(label, now().includes(value), onchange, { "data-key": `${slot.path} ${value}` });
    };
    return h(".ticks", field.options.map(box));
  },

  group(field, slot) {
    const isRare = (one) => field.fields.length > MOST_UNFOLDED && !one.usual && !slot.value?.[one.key];
    return drawFields(field.fields.map((one) => ({ ...one, more: one.more || isRare(one) })), slot);
  },

  record(field, slot) {
    const plain = () => slot.change(slot.value.like ?? "", true);
    return field.fields && [drawFields(field.fields, slot), button(_("Take it as the catalog has it"), plain, { class: "link" })];
  },

  list(field, slot) {
    const items = () => slot.value || structuredClone(field.usual) || [];
    const more = (added) => slot.change([...items(), ...added], true);
    const item = (inner, index) => {
      const remove = button("×", () => slot.change(items().toSpliced(index, 1), true), { class: "quiet", "aria-label": _("Remove"), title: _("Remove") });
      const drawn = inner.fields ? drawField(inner, slot.at(index)) : control({ ...inner, required: true }, slot.at(index), { "aria-label": `${field.label} ${index + 1}` });
      return h(".item", { class: inner.fields ? "wide" : "", "data-field": slot.at(index).path }, drawn, inner.kind === "record" && !inner.fields && adjuster(inner, slot.at(index)), remove);
    };
    if (!slot.value && field.usual?.length) return h(".buttons", h("span.hint", field.default), button(_("Change"), () => more([]), { class: "link" }));
    const key = { "data-key": `${slot.path} add` };
    const options = [{ value: "", label: _("Add…") }, ...field.options];
    const adder = field.options.length ? select(options, "", (value) => value && more([value]), { "aria-label": _("Add to {name}", { name: field.label }), ...key }) : button(_("Add…"), () => more([field.blank ?? ""]), key);
    const all = field.each && button(_("One of each"), () => more(field.options.map(({ value }) => value)), { class: "link" });
    return h(".items", field.fields.map(item), adder, all);
  },
};
