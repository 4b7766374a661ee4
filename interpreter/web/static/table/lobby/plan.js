// What a set-up form holds. For an encounter that exists, only the changes: `was` is what its file says.

import { _ } from "../../words.js";

const GAP = { x: 10, y: 5 };

export const isHere = (one) => !one.gone;

export function freshPlan(base, blanks) {
  const plan = { base, title: base ? "" : _("New encounter"), sides: [], scene: {}, things: [] };
  if (!base) for (const name of [_("Heroes"), _("Foes")]) addCharacter(plan, addSide(plan, name), blanks);
  return plan;
}

/** Those that the file has, with any changes planned for them, then the new ones. */
function merged(planned, present, blank, isNew = (one) => !one.key) {
  const known = present.map((was) => Object.assign(planned.find((one) => one.key === was.key) ?? blank(was), { was }));
  return [...known, ...planned.filter(isNew)];
}

const entrant = ({ key, sheet }) => ({ key, sheet, fields: {} });

/** Brings the plan in line with its file, which may have changed since. */
export function catchUp(plan, blanks) {
  // As the page of version 1 kept them.
  for (const side of plan.sides.filter((one) => one.present)) Object.assign(side, { key: side.name, name: "", present: null });
  for (const { holder } of blanks.things) delete plan.scene[holder];
  plan.things = merged(plan.things ?? [], blanks.placed, entrant);
  plan.sides = merged(plan.sides, blanks.sides, ({ key }) => ({ key, characters: [] }));
  for (const side of plan.sides) {
    side.characters = merged(side.characters, side.was?.characters ?? [], entrant);
    side.parties = merged(side.parties ?? [], side.was?.parties ?? [], ({ key, file }) => ({ key, file, members: [] }));
    for (const seat of side.parties.filter((one) => one.key))
      for (const kind of ["members", "departed"]) seat[kind] = merged(seat[kind] ?? [], seat.was[kind], entrant);
  }
}

export function addSide(plan, name) {
  plan.sides.push({ name, characters: [], parties: [] });
  return plan.sides.at(-1);
}

const everybodyOn = (side) => [...side.parties.filter(isHere).flatMap((seat) => seat.members), ...side.characters].filter(isHere);

/** Sides face each other across the map, each in a line. */
function nextSpot(plan, side, { axes }) {
  const along = (axis, people) => people.map((one) => parseFloat(one.fields[axes[axis]] ?? one.was?.spot[axes[axis]]) || 0);
  const [own, all] = [everybodyOn(side), plan.sides.filter(isHere).flatMap(everybodyOn)];
  const first = plan.sides.filter(isHere)[0] === side || !all.length ? 0 : Math.max(...along("x", all)) + GAP.x;
  const spot = own.length ? { x: along("x", own).at(-1), y: Math.max(...along("y", own)) + GAP.y } : { x: first, y: 0 };
  return placed(axes, spot);
}

export function placed(axes, spot) {
  return Object.fromEntries(Object.entries(axes).map(([axis, name]) => [name, String(spot[axis])]));
}

export function addCharacter(plan, side, { character }) {
  const [{ catalog }, last] = [character, side.characters.at(-1)];
  const like = last?.like ?? last?.was?.like ?? catalog[plan.sides.indexOf(side) % catalog.length]?.name ?? "";
  side.characters.push({ name: "", like, count: 1, fields: nextSpot(plan, side, character) });
}

/** Seats a party, or for one that is seated but not yet in the file, finds places for its new members. */
export function seatParty(plan, side, party) {
  if (!side.parties.some(({ file, gone }) => file === party.file && !gone)) side.parties.push({ file: party.file, members: [] });
  const seat = side.parties.findLast(({ file }) => file === party.file);
  const before = seat.members;
  Object.assign(seat, { was: { title: party.title }, members: [] });
  for (const was of party.members) {
    const member = before.find(({ key }) => key === was.key) ?? { ...entrant(was), fields: nextSpot(plan, side, party.character) };
    seat.members.push({ ...member, was });
  }
}

/** What the file has is marked, so that it is taken out when the plan is saved. */
export function remove(list, one) {
  if (one.key) one.gone = true;
  else list.splice(list.indexOf(one), 1);
}

/** Without what only the form needs. */
export function sent(plan) {
  return JSON.parse(JSON.stringify(plan, (key, value) => (key === "was" && typeof value === "object" ? undefined : value)));
}
