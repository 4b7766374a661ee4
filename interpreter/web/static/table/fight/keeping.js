// What is carried from one fight to the next: a party, or the survivors.

import { ask, button, field, fill, h, notify, select, tick, typed } from "../../dom.js";
import { enter, fight, look } from "./server.js";
import { inTurn } from "../../server.js";
import { inForce } from "../../store.js";
import { _, capital } from "../../words.js";

/** The buttons, for the menu and for the end of the fight. */
export function afterItems() {
  return [button(_("Keep the party…"), keepParty), button(_("Save the survivors…"), saveSurvivors)];
}

/** A box for each of `people`, whose names come and go in `also`. */
function ticks(lead, people, also, then = () => {}) {
  const box = ({ name, label }) => tick(capital(label), also.has(name), (on) => then(also[on ? "add" : "delete"](name)));
  return people.length > 0 && h("fieldset.result", h("legend.hint", lead), h(".modes", people.map(box)));
}

async function keepParty() {
  const { parties, obstacle } = await look("keeping", inForce());
  if (!parties.length) return newParty(obstacle);
  const [also, changes, queued] = [new Set(), h(".result", { "aria-live": "polite" }), inTurn()];
  const report = ({ title, changes, remarks, is_current }) => [
    h("h3", title),
    is_current && h("p.fine", _("It is up to date already.")),
    h("dl.kept", Object.entries(changes).map(([who, lines]) => [h("dt", capital(who)), h("dd", lines.map((line) => h("div", capital(line))))])),
    remarks.map((text) => h("p.remark", text)),
  ];
  const redraw = () =>
    queued(() => look("keeping", { ...inForce(), also: [...also] })).then(
      (found) => fill(changes, found.obstacle, found.parties.map(report)),
      (error) => fill(changes, h("p.complaint", error.message)),
    );
  const content = [
    h("p.hint", _("This is written to the party, and its next fight starts from there. Its former version is kept beside it.")),
    fight.now.prompt.kind !== "over" && h("p.remark", _("The fight is not over. You can keep the party again later.")),
    fill(changes, parties.map(report)),
    ticks(_("These are lost, and leave the party unless you tick them:"), parties.flatMap((one) => one.lost), also, redraw),
    ticks(_("These join the party if you tick them:"), parties.flatMap((one) => one.strangers), also, redraw),
  ];
  ask(_("Keep the party"), content, _("Keep"), async () => {
    await enter("keep", { ...inForce(), also: [...also] });
    notify(fight.now.said);
  });
}

async function newParty(obstacle) {
  const [lost, also, others] = [await look("lost"), new Set(), h("div")];
  const { cards, names } = fight.now;
  const sides = names.sides.filter(({ name }) => cards.some((card) => card.side === name));
  const title = typed("", { required: true });
  const draw = (side) => {
    const isOnIt = ({ name }) => cards.some((card) => card.name === name && card.side === side);
    fill(others, ticks(_("These are left out, unless you tick them:"), lost.filter(isOnIt), also));
  };
  const side = select(sides.map(({ name, label }) => ({ value: name, label: capital(label) })), undefined, draw);
  draw(side.value);
  const content = [
    obstacle ? h("p.remark", obstacle) : h("p", _("This fight has no party yet.")),
    h("p.hint", _("A side can become a new party as it stands, with its wounds and gear.")),
    field(_("Name of the party"), title),
    field(_("Side"), side),
    others,
  ];
  ask(_("Keep the party"), content, _("Make the party"), async () => {
    await look("party", { ...inForce(), side: side.value, title: title.value, also: [...also] });
    notify(_("{name} is now among your parties.", { name: title.value.trim() }));
  });
}

async function saveSurvivors() {
  const name = typed(_("survivors.yaml"), { required: true });
  const hint = h("p.hint", _("Everybody who lives goes into a new encounter, without what lasts only one fight. “Add foes…” on it sets up the next."));
  const [lost, also] = [await look("lost"), new Set()];
  const others = ticks(_("These are left out, unless you tick them:"), lost, also);
  ask(_("Save the survivors"), [hint, others, field(_("File name"), name)], _("Save"), async () => {
    if (lost.length === fight.now.cards.length && !also.size) throw new Error(_("Nobody is left. Tick those to keep."));
    const saved = { file: yamlName(name.value) };
    const loads = await look("survivors", { name: saved.file, also: [...also] });
    const lacking = _("Saved {file}. To play it, save the house rules that it names too.", saved);
    const names = lost.filter((one) => !also.has(one.name)).map((one) => one.label).join(", ");
    notify(`${loads ? _("Saved {file}.", saved) : lacking} ${names && _("Left out: {names}.", { names })}`.trim(), !loads);
  });
}

export function yamlName(text) {
  return /\.ya?ml$/i.test(text.trim()) ? text.trim() : `${text.trim()}.yaml`;
}
