// Conditions, markers, figures and notes, for one character or a whole group. Each change is one entry.

import { ask, button, field, fill, h, keyed, select, tick, typed } from "../../dom.js";
import { enter, fight, look, play } from "./server.js";
import { guardClosing } from "./closing.js";
import { editSheet } from "./sheet.js";
import { _, capital } from "../../words.js";

export const notesPane = h("section.panel.notes");

const listed = (options, group) => options.map(({ name, label }) => ({ value: name, label: capital(label), group }));
const labelOf = (who) => capital([...fight.now.cards, ...fight.now.groups].find(({ name }) => name === who)?.label ?? who);

/** A row of controls with its button, which Enter presses too. */
function line(controls, label, action, key) {
  const go = button(label, action, { "data-key": key });
  const onkeydown = (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    if (!event.repeat) go.click();
  };
  return h(".entrant", { onkeydown }, controls, go);
}

function notes(isAbout, send) {
  const item = (note, index) => {
    const erase = button("×", () => send({ kind: "note", erase: index + 1 }), { class: "quiet", "aria-label": _("Erase the note: {text}", { text: note.text }) });
    return isAbout(note) && h("li", h("span", note.who && [h("strong", labelOf(note.who)), " — "], note.text), erase);
  };
  return h("ul.jottings", fight.now.notes.map(item));
}

const fightNote = typed("", { maxlength: 2000, "data-key": "note" });

export function drawNotes() {
  const add = async () => {
    if (fightNote.value.trim()) await play({ kind: "note", text: fightNote.value });
    fightNote.value = "";
  };
  fightNote.placeholder = fightNote.ariaLabel = _("A note on the fight");
  notesPane.ariaLabel = _("Notes");
  fill(notesPane, notes(() => true, play), line(fightNote, _("Note it"), add, "add note"));
}

/** Who plays them, and what they have. */
function states(who, cards, send) {
  const held = new Map(cards.flatMap((card) => card.conditions).map((one) => [`${one.marker} ${one.name}`, one]));
  const chip = ({ name, label, text, marker }) => {
    const clear = button("×", () => send({ kind: "clear", who, condition: name, marker }), { class: "link", "aria-label": _("Clear: {name}", { name: label }) });
    return h("li", { class: marker ? "marker" : "" }, capital(cards.length > 1 ? label : text), clear);
  };
  const mode = (kind, label) => tick(label, cards.every((card) => card[kind]), (on) => send({ kind, names: [who], on }), { "data-key": kind });
  const remove = async ({ target }) => {
    await play({ kind: "remove", who });
    target.closest("dialog").close();
  };
  return [
    h(".modes", mode("automatic", _("On automatic")), mode("typed", _("Real dice, typed in")), button(_("Take off the table"), remove, { class: "link" })),
    h("ul.conditions", [...held.values()].map(chip)),
  ];
}

export function editCharacter(who) {
  const card = () => fight.now.cards.find(({ name }) => name === who);
  return editSheet(who, capital(card().label), (send) => h(".marks", states(who, [card()], send), giver(() => who, send), h("hr")));
}

function giver(whom, send) {
  const { conditions, timers } = fight.now.names;
  const word = typed("", { maxlength: 60 });
  const own = field(_("Marker"), word);
  const sorted = listed(conditions, _("Conditions")).sort((one, other) => one.label.localeCompare(other.label));
  const counts = (isMarker) => [...(isMarker || !timers.length ? [{ value: "round", label: _("Rounds") }] : []), ...listed(timers)];
  const [length, counting] = [typed("", { type: "number", min: 1, placeholder: "∞" }), h("div")];
  const show = (name) => {
    own.hidden = Boolean(name);
    fill(counting, field(_("Counting"), select(counts(!name))));
    length.disabled = counting.hidden = Boolean(name) && !timers.length;
  };
  const condition = select([{ value: "", label: _("A marker of your own") }, ...sorted], "", show);
  show("");
  const give = async () => {
    if (!length.reportValidity()) return;
    const lasting = length.value && !length.disabled && { for: Number(length.value), timer: counting.querySelector("select").value };
    if (await send({ kind: "give", who: whom(), condition: condition.value || word.value, marker: !condition.value, ...lasting })) word.value = "";
  };
  return line([field(_("Condition or marker"), condition), own, h(".narrow", field(_("For"), length)), counting], _("Give"), give, "give");
}

function changer(numbers, chosen, whom, send) {
  const options = listed(numbers.map(([option]) => option)).sort((one, other) => one.label.localeCompare(other.label));
  const [number, value] = [select(options, chosen), typed("", { inputmode: "tel", "data-key": "amount" })];
  const ways = [["", _("Set to")], ["+", _("Add")], ["-", _("Take away")]];
  const way = select(ways.map(([sign, label]) => ({ value: sign, label })));
  const change = async () => {
    const request = { place: `${whom()}.${number.value}`, sign: way.value, amount: value.value };
    if (value.value.trim() && (await send(request, "adjust"))) value.value = "";
  };
  return numbers.length > 0 && line([field(_("Figure to change"), number), field(_("How"), way), h(".narrow", field(_("Amount"), value))], _("Apply"), change, "change");
}

/** `figure` is the key figure that is to be changed. Without `who`, it opens on the first group. */
export async function mark(who, figure) {
  const numbers = await look("numbers");
  const chosen = numbers.find(([, keys]) => keys.includes(figure ?? fight.now.cards[0]?.figures[0]?.name))?.[0].name;
  const [complaint, standing, written] = [h("p.complaint", { role: "alert" }), h(".standing"), h("div")];
  const members = () => {
    const names = fight.now.groups.find(({ name }) => name === who)?.members ?? [who];
    return fight.now.cards.filter(({ name }) => names.includes(name));
  };
  const send = async (entry, verb) => {
    try {
      await (verb ? enter(verb, entry) : play(entry));
      fill(complaint);
      return true;
    } catch (error) {
      fill(complaint, error.message);
      return false;
    } finally {
      draw();
    }
  };
  const draw = () => {
    const cards = members();
    const names = cards.map(({ name }) => name);
    const sheet = cards.length === 1 && button(_("Open the sheet, and correct it"), () => (body.closest("dialog").close(), editCharacter(names[0])), { class: "link" });
    const facts = cards.length > 1 ? cards.map(({ label }) => capital(label)) : cards.flatMap((card) => card.figures).map(({ label, text }) => `${capital(label)} ${text || "—"}`);
    fill(standing, h("p.hint", facts.join(" · "), " ", sheet), states(who, cards, send));
    fill(written, notes((note) => note.members.some((name) => names.includes(name)), send));
  };
  const groups = fight.now.groups.filter((group) => group.members.length > 1);
  const whose = select([...listed(groups, _("Several at once")), ...listed(fight.now.cards, _("Characters"))], who, (name) => draw((who = name)));
  const note = typed("", { maxlength: 2000 });
  const jot = async () => note.value.trim() && (await send({ kind: "note", who, text: note.value })) && (note.value = "");
  who = whose.value;
  draw();
  const body = h(".marks", field(_("Who"), whose), standing, giver(() => who, send), changer(numbers, chosen, () => who, send), line(field(_("Note"), note), _("Note it"), jot, "jot"), written, complaint);
  const closed = ask(_("Markers, figures and notes"), body);
  guardClosing(body.closest("dialog"), complaint);
  if (figure && chosen) keyed(body, "amount").focus();
  return closed;
}
