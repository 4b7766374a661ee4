// What is carried from one fight to the next: a party, or the survivors.

import { ask, button, field, h, notify, tick, typed } from "../dom.js";
import { look } from "./fight-server.js";
import { _, capital } from "../words.js";

/** The buttons, for the menu and for the end of the fight. */
export function afterItems() {
  return [button(_("Save the survivors…"), saveSurvivors)];
}

async function saveSurvivors() {
  const name = typed(_("survivors.yaml"), { required: true });
  const hint = h("p.hint", _("Everybody who lives goes into a new encounter, without what lasts only one fight. “Add foes…” on it sets up the next."));
  const [lost, kept] = [await look("lost"), new Set()];
  const ticks = lost.map((one) => tick(capital(one.label), false, (on) => (on ? kept.add(one) : kept.delete(one))));
  const others = lost.length > 0 && [h("p", _("These are left out, unless you tick them:")), ticks];
  return ask(_("Save the survivors"), [hint, others, field(_("File name"), name)], _("Save"), async () => {
    const saved = { file: name.value.trim() };
    const loads = await look("survivors", { name: saved.file, also: [...kept].map((one) => one.name) });
    const lacking = _("Saved {file}. To play it, save the house rules that it names too.", saved);
    const names = lost.filter((one) => !kept.has(one)).map((one) => one.label).join(", ");
    notify(`${loads ? _("Saved {file}.", saved) : lacking} ${names && _("Left out: {names}.", { names })}`.trim(), !loads);
  });
}
