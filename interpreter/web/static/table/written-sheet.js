// The sheet of a character, a thing or the scene, as a party or an encounter writes it.

import { ask, field, h, select, tick, typed } from "../dom.js";
import { post } from "../server.js";
import { inForce } from "../store.js";
import { _, capital } from "../words.js";

const listed = ({ name, label }) => ({ value: name, label: capital(label) });

export function catalogOf({ catalog }) {
  return [...catalog.map(listed), { value: "", label: _("Blank sheet") }];
}

/** `send` gets the fields that are to be written. */
export async function sheetDialog(title, entrant, plan, { fields, sheet }, send, above = null) {
  const request = { ...inForce(), entrant: { ...entrant, fields: {} }, base: plan.base };
  const given = (await post("encounter/usual", request).catch(() => ({})))[sheet];
  const values = { ...entrant.fields };
  const content = [above, h("p.hint", _("What you leave empty stays as it is.")), h(".fields", fields.filter((one) => !one.axis).map(blankOf(values, given)))];
  return ask(title, content, _("Apply"), () => send(Object.fromEntries(Object.entries(values).filter(([, text]) => text))));
}

function blankOf(values, given = {}) {
  return ({ name, label, is_list, options, example }) => {
    const set = (value) => (values[name] = value);
    if (is_list && options.length) return several(capital(label), options, values[name], given[name] ?? [], set);
    const shown = [given[name] ?? []].flat().join(", ");
    const control = options.length
      ? select([{ value: "", label: shown ? `(${shown})` : "—" }, ...options.map(listed)], values[name] ?? "", set)
      : typed(values[name] ?? "", { oninput: ({ target }) => set(target.value), placeholder: shown || example || "—", title: example });
    return field(capital(label), control);
  };
}

function several(label, options, written, given, set) {
  let picked = written ? (written.match(/[^[\], ]+/g) ?? []) : given.filter(Boolean);
  const toggle = (value) => (checked) => {
    picked = checked ? [...picked, value] : picked.filter((other) => other !== value);
    set(picked.join() === given.join() ? "" : `[${picked.join(", ")}]`);
  };
  const boxes = options.map((one) => tick(one.label, picked.includes(one.name), toggle(one.name)));
  return h("fieldset.several", h("legend", label), boxes);
}
