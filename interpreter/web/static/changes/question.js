// What every chart is asked about: which two sets of rules meet which characters, in how many fights.

import { field, h, select } from "../dom.js";
import { filesOf, inForce, keep, mine, tell, ticked } from "../store.js";
import { _, decimal } from "../words.js";

const [CHOSEN, ALL, CATALOG] = ["?", "*", ""];
const FIGHTS = [200, 1000, 5000, 20000, 100000];
let picked; // the encounter that the last report chose

export const choice = () => mine().odds;

export function choose(changes) {
  Object.assign(choice(), changes);
  keep();
  tell("question");
}

export function notePicked(name) {
  if (!name || name === picked || setting() !== CHOSEN) return;
  picked = name;
  tell("picked");
}

const names = () => filesOf("encounter").map(({ name }) => name);

function setting() {
  const { encounter } = choice();
  if (!names().length) return CATALOG;
  return [...names(), ALL, CATALOG].includes(encounter) ? encounter : CHOSEN;
}

/** The one encounter, for whatever can't take several. */
function encounter() {
  if (![CHOSEN, ALL].includes(setting())) return setting();
  return [picked, ...names().filter((name) => /\bduel\b/.test(name)), ...names()].find((name) => names().includes(name));
}

export const titleOf = (name) => filesOf("encounter").find((file) => file.name === name)?.title;
export const isChanged = () => Boolean(inForce().draft) || ticked().length > 0;
const hasTwoBases = () => Boolean(inForce().draft) && ticked().length > 0;
const rules = () => ({ ...inForce(), against: hasTwoBases() ? (choice().against ?? "ticked") : "game" });
export const fights = () => choice().fights || 1000;

export function question() {
  return { ...rules(), encounter: encounter() };
}

/** Null without an encounter. */
export function reportQuestion() {
  if (setting() === CATALOG) return null;
  return { ...rules(), encounters: [CHOSEN, ALL].includes(setting()) ? names() : [setting()], together: setting() === ALL };
}

export const needsEncounter = () => h("p.hint", _("Fights need an encounter: pick one under “Try it on”, or set one up under Table."));

export function scopeFields({ playsFights, takesAll }) {
  const chosen = _("Chosen for you: {title}", { title: titleOf(encounter()) });
  const several = [
    { value: CHOSEN, label: setting() === CHOSEN && (picked || !takesAll) ? chosen : _("One in which the change comes up") },
    takesAll && names().length > 1 && { value: ALL, label: _("All the encounters together") },
  ];
  const encounters = [
    ...(names().length ? several.filter(Boolean) : []),
    ...names().map((name) => ({ value: name, label: titleOf(name) })),
    { value: CATALOG, label: _("The catalog's characters") },
  ];
  const bases = [
    { value: "ticked", label: _("the ticked house rules") },
    { value: "game", label: _("the game as published") },
  ];
  const counts = FIGHTS.map((count) => ({ value: String(count), label: decimal(count) }));
  const picker = (key, label, options, value, changes) =>
    field(label, select(options, value, (value) => choose(changes(value)), { "data-key": key }));
  const shown = setting() === ALL && !takesAll ? encounter() : setting();
  return [
    picker("encounter", _("Try it on"), encounters, shown, (name) => ({ encounter: name, picks: {}, typed: null })),
    hasTwoBases() && picker("base", _("Before means"), bases, rules().against, (base) => ({ against: base })),
    playsFights && picker("fights", _("Number of fights"), counts, String(fights()), (count) => ({ fights: Number(count) })),
  ];
}
