// What every chart is asked about: which two sets of rules meet which characters, in how many fights.

import { field, h, select } from "../dom.js";
import { filesOf, inForce, keep, mine, state, tell, ticked } from "../store.js";
import { post, work } from "../server.js";
import { _, decimal, language } from "../words.js";

const [CHOSEN, ALL, CATALOG] = ["?", "*", ""];
const FIGHTS = [200, 1000, 5000, 20000, 100000];
const [GLANCE, NO_SWAPS] = [30, { entries: [], seats: [], swap: {} }];
let picked, pickedFor; // the encounter that a report chose, and what that report was asked
let [swaps, swapsFor] = [NO_SWAPS, ""];

export const choice = () => mine().odds;

export function choose(changes) {
  Object.assign(choice(), changes);
  keep();
  tell("question");
}

export function notePicked(name) {
  if (setting() !== CHOSEN) return;
  pickedFor = choiceKey();
  if (!name || name === picked) return;
  picked = name;
  tell("picked");
}

const choiceKey = () => JSON.stringify([reportQuestion(), state.rules.version]);

/** Whether the encounter was chosen for other rules. */
export const isPickStale = () => setting() === CHOSEN && names().length > 1 && isChanged() && pickedFor !== choiceKey();

/** As the report would. If that fails, the question itself will say why. */
export async function pickAnew(signal) {
  const answer = await work("report", { ...reportQuestion(), brief: true, fights: GLANCE }, signal).catch(() => ({}));
  if (!signal.aborted) notePicked(answer.encounter);
}

/** Keeps the lists of what can be put into the encounter up to date. */
async function listSwaps() {
  const key = JSON.stringify([question(), state.rules.version, language]);
  if (key === swapsFor) return;
  swapsFor = key;
  const found = state.rules.ok && isChanged() ? await post("swaps", question()).catch(() => NO_SWAPS) : NO_SWAPS;
  if (key !== swapsFor || JSON.stringify(found) === JSON.stringify(swaps)) return;
  swaps = found;
  tell("picked");
}

export const putIn = (entry, seat) => ({ swap: { entry, seat }, picks: {}, typed: null });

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
const rules = () => ({ ...inForce(), against: hasTwoBases() ? (choice().against ?? "ticked") : "game", swap: choice().swap });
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
  const { entries, seats, swap } = swaps;
  const seatLabel = swap.entry?.startsWith("catalog.character.") ? _("In place of") : _("Given to");
  // Whoever is picked belongs to this encounter, so it is no longer chosen anew.
  const seatPicker = picker("seat", seatLabel, seats, swap.seat, (seat) => ({ ...putIn(swap.entry, seat), encounter: encounter() }));
  listSwaps();
  return [
    picker("encounter", _("Try it on"), encounters, shown, (name) => ({ encounter: name, picks: {}, typed: null })),
    entries.length > 0 && picker("entry", _("Put into it"), [{ value: "", label: _("Nothing: as it is written") }, ...entries], swap.entry, putIn),
    seats.length > 0 && seatPicker,
    hasTwoBases() && picker("base", _("Before means"), bases, rules().against, (base) => ({ against: base })),
    playsFights && picker("fights", _("Number of fights"), counts, String(fights()), (count) => ({ fights: Number(count) })),
  ];
}
