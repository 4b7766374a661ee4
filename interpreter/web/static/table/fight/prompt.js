// What the fight is waiting for: an action, an answer, dice or cards.

import { actionForm } from "./choice.js";
import { control, valueOf } from "./controls.js";
import { button, fill, h, keyed, select, tick, typed } from "../../dom.js";
import { answerPrompt, fight, leave } from "./server.js";
import { runProcedure } from "./corrections.js";
import { afterItems } from "./keeping.js";
import { aimAt, isOnMap } from "./map/pane.js";
import { errorBox } from "../../problems.js";
import { _, capital } from "../../words.js";

const MOST_BUTTONS = 21;
const DOUBLE_TAP = 500;
let pickedAt = -Infinity; // a token is no button, so its double click is caught here

// A key that is held down must not answer one prompt after another.
const onkeydown = (event) => event.repeat && ["Enter", " "].includes(event.key) && event.preventDefault();

export const promptPane = h("section.panel.prompt", { onkeydown });

const [complaint, barred] = [h("div"), h("details.barred")];

/** A wrong entry changes nothing: say why, and leave the form as it is. */
async function attempt(action) {
  try {
    await action();
  } catch (error) {
    fill(complaint, errorBox(error)).scrollIntoView({ block: "nearest" });
  }
}

const answer = (entry) => attempt(() => answerPrompt("enter", { entry }));

const isAlone = () => new Set(fight.now.cards.map(({ side }) => side)).size < 2;

export function drawPrompt() {
  const { prompt } = fight.now;
  const hadFocus = promptPane.contains(document.activeElement) || document.activeElement === document.body;
  aimAt(null);
  const body = { turn, question, dice, draw: cards, pause, over }[prompt.kind](prompt);
  const who = prompt.kind !== "turn" && prompt.who_label && !prompt.text.includes(prompt.who_label);
  fill(complaint);
  promptPane.replaceChildren();
  const isVoid = prompt.kind === "over" && !fight.now.round && isAlone();
  const stakes = prompt.stakes && h("p.stakes", prompt.stakes);
  const heading = isVoid ? _("No fight yet") : capital(prompt.text);
  fill(promptPane, who && h("p.who", capital(prompt.who_label)), h("h2", { role: "status" }, heading), stakes, body, complaint);
  promptPane.scrollTo(0, 0);
  // On a tablet, the focus in a box would bring up a keyboard over the fight.
  const start = keyed(promptPane, "first");
  const wouldCover = start?.matches("input") && prompt.kind !== "dice" && matchMedia("(pointer: coarse)").matches;
  if (hadFocus && !wouldCover) start?.focus({ preventScroll: true });
}

function first(label, action, more = {}) {
  return button(label, action, { class: "primary", "data-key": "first", ...more });
}

function turn({ offers, suggestion }) {
  const { would_pass } = fight.now;
  const [choosing, overview] = [h("div"), h(".overview")];
  const back = () => {
    aimAt(null);
    overview.hidden = false;
    fill(choosing);
    fill(complaint);
    keyed(overview, "first").focus({ preventScroll: true });
  };
  const choose = async (one) => {
    const form = await actionForm(one, { answer, attempt, back });
    if (!choosing.isConnected) return;
    overview.hidden = true;
    fill(complaint);
    fill(choosing, form.element);
    form.begin();
  };
  const offer = (one) => button(capital(one.label), () => attempt(() => choose(one)), { title: one.note, class: "offer" });
  const refused = offers.filter((one) => one.refusal);
  const reason = (one) => h("li", h("strong", capital(one.label)), " ", one.refusal);
  const title = h("summary.hint", _("Not allowed now ({count})", { count: refused.length }));
  fill(
    overview,
    h(
      ".buttons",
      button(_("End the turn"), () => answer({ kind: "pass" }), { class: would_pass && "primary", "data-key": (would_pass || !suggestion) && "first" }),
      suggestion && !would_pass && first(_("Suggested: {action}", { action: suggestion }), () => answer({ kind: "action" })),
    ),
    h(".offers", offers.filter((one) => !one.refusal).map(offer)),
    refused.length > 0 && fill(barred, title, h("ul", refused.map(reason))),
  );
  return [overview, choosing];
}

function typing(input, label, send, ...more) {
  const onsubmit = (event) => {
    event.preventDefault();
    return send(input.value.trim());
  };
  return h("form.buttons.typing", { onsubmit }, input, h("button.primary", label), more);
}

function question({ answer: blank, secret, text }) {
  const say = (value) => answer(value ? { kind: "answer", answer: value } : { kind: "answer" });
  const hint = secret && h("p.hint", _("This answer is secret: it shows once everybody has given theirs."));
  if (blank.several) return [hint, several(blank)];
  const [low, high] = blank.between ?? [];
  const numbers = high - low < MOST_BUTTONS && Array.from({ length: high - low + 1 }, (_item, index) => String(low + index));
  const few = numbers ? numbers.map((name) => ({ name, label: name })) : blank.options?.length <= MOST_BUTTONS && blank.options;
  const option = ({ name, label }) => (name === blank.default && !numbers ? first : button)(capital(label), () => say(name));
  const buttons = few && h(".offers", { class: secret ? "secret" : "" }, few.map(option));
  const pick = (name) => {
    if (performance.now() - pickedAt > DOUBLE_TAP) say(name);
    pickedAt = performance.now();
  };
  if (blank.kind === "record" && blank.options?.some(({ name }) => isOnMap(name))) aimAt({ names: blank.options.map(({ name }) => name), pick });
  if (few && !numbers) return [hint, buttons, secret && h(".buttons", button(_("As on automatic"), () => say(""), { class: "link", "data-key": "first" }))];
  const input = secret && !blank.options ? typed("", { type: "password", inputmode: blank.between && "numeric" }) : control(blank, valueOf(blank, {}), () => {});
  input.setAttribute("aria-label", text);
  input.dataset.key = "first";
  input.addEventListener("focus", () => input.select?.());
  return [hint, buttons, typing(input, _("Answer"), say, blank.between && h("span.hint", blank.between.join(" – ")))];
}

function howMany([low, high]) {
  return low === high ? _("Pick {count}.", { count: low }) : _("Pick from {low} to {high}.", { low, high });
}

/** A box for each place in the list, so that equal options are picked one by one. */
function several({ options, several: [least, most], ticked }) {
  const picked = new Set(ticked);
  const go = h("button.primary", { "data-key": "first", disabled: picked.size < least }, _("Answer"));
  const box = ({ label }, place) =>
    tick(capital(label), picked.has(place), (isOn) => {
      picked[isOn ? "add" : "delete"](place);
      go.disabled = picked.size < least || picked.size > most;
    });
  const onsubmit = (event) => {
    event.preventDefault();
    return answer({ kind: "answer", answer: [...picked].map((place) => options[place].name) });
  };
  return h("form.several", { onsubmit }, h(".offers", options.map(box)), h(".buttons", go, h("span.hint", howMany([least, most]))));
}

function cards({ answer: { options }, count, secret }) {
  const input = typed("", { type: secret ? "password" : "text", class: "names", "aria-label": _("What was drawn"), "data-key": "first" });
  const send = (text) => answer(text ? { kind: "draw", names: [text] } : { kind: "draw" });
  const spelt = ({ name, label }) => ({ value: /[,;+]/.test(label) ? name : label, label: capital(label) });
  const left = [{ value: "", label: _("Pick from what is left…") }, ...options.map(spelt)];
  const add = (text) => {
    input.value = [count > 1 && input.value.trim(), text].filter(Boolean).join(", ");
    list.value = "";
    input.focus();
  };
  const list = select(left, "", add, { "aria-label": _("Pick from what is left…") });
  const hint = count > 1 ? _("Type their names, with commas between. Left empty, they are drawn for you.") : _("Type its name. Left empty, it is drawn for you.");
  const atRandom = button(_("Draw for me"), () => answer({ kind: "draw" }));
  return [typing(input, _("Enter"), send), h(".buttons", !secret && list, atRandom), h("p.hint", hint)];
}

function dice({ count, sides, secret, fate }) {
  const label = _("What the dice show");
  const placeholder = fate ? "+ - 0" : `${count}d${sides}`;
  const input = typed("", { type: secret ? "password" : "text", inputmode: !fate && "tel", placeholder, "aria-label": label, "data-key": "first" });
  const send = (text) => attempt(() => answerPrompt("dice", { text }));
  const each = sides < 10 ? _("Type each die, with or without spaces. Left empty, they are rolled for you.") : _("Type each die, with spaces between. Left empty, they are rolled for you.");
  const hint = count > 1 ? each : _("Left empty, it is rolled for you.");
  return [typing(input, _("Enter"), send, button(_("Roll for me"), () => send(""))), h("p.hint", hint)];
}

function pause() {
  return h(".buttons", first(_("Next round"), () => answer({ kind: "continue" })));
}

function over({ can_continue }) {
  const isResting = fight.now.cards.every(({ side }) => side === "party");
  const more = can_continue && button(_("Fight on"), () => answer({ kind: "continue" }));
  const rest = _("Run the game's procedures for rest and healing, or correct a sheet. Then keep the party.");
  const alone = _("Only one side is here, so there is nobody to fight. Add a latecomer under Game master, or leave and choose “Add foes…” on the encounter.");
  const run = button(_("Run an action or a procedure…"), runProcedure);
  return [isAlone() && h("p", isResting ? rest : alone), h(".buttons", more, run, afterItems().slice(0, isResting ? 1 : 2), button(_("Leave the table"), leave))];
}
