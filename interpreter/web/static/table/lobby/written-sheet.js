// The sheet of a character, a thing or the scene, as a party or an encounter writes it.

import { ask, fill, h } from "../../dom.js";
import { fault, Sheet } from "../../rules/forms/sheet.js";
import { post } from "../../server.js";
import { inForce } from "../../store.js";
import { _, capital } from "../../words.js";

export function catalogOf({ catalog }) {
  return [...catalog.map(({ name, label }) => ({ value: name, label: capital(label) })), { value: "", label: _("Blank sheet") }];
}

/** `send` gets the fields that are to be written, and gives any faults for which it did not take them. */
export async function sheetDialog(title, entrant, plan, send, above = null) {
  const describe = (values) => post("encounter/sheet", { ...inForce(), form: plan, entrant: { ...entrant, was: undefined }, values });
  const verdict = h(".verdict-of-form", { "aria-live": "polite" });
  const sheet = new Sheet(describe, () => verdict.dispatchEvent(new Event("input", { bubbles: true })));
  await sheet.load();
  const opened = structuredClone(sheet.values);
  const isTouched = (key) => JSON.stringify(opened[key]) !== JSON.stringify(sheet.values[key]);
  ask(title, [above, sheet.element, verdict], _("Apply"), async () => {
    const { values } = await describe(null); // the file may have changed since
    for (const key of Object.keys({ ...opened, ...sheet.values }).filter(isTouched)) values[key] = sheet.values[key];
    const faults = await send((await describe(values)).changes);
    fill(verdict, sheet.show(faults).map(fault));
    if (!faults.length) return;
    sheet.element.querySelector("[aria-invalid]")?.focus();
    verdict.parentElement.querySelector(".fault").scrollIntoView({ block: "center" });
    throw new Error("");
  });
}
