// A fight at the table: its bar, the character cards, the prompt, the map and the log.

import { addLatecomer, editCharacter, runProcedure } from "./corrections.js";
import { button, download, fill, h, notify } from "../dom.js";
import { enter, fight, leave, look, play } from "./fight-server.js";
import { fightHandouts } from "../handouts.js";
import { editSheet } from "./sheet.js";
import { afterItems } from "./keeping.js";
import { drawLog, logPane } from "./log.js";
import { drawMap, mapPane } from "./map.js";
import { drawPrompt, promptPane } from "./prompt.js";
import { inForce, kept, loaded, on } from "../store.js";
import { _, capital, decimal } from "../words.js";

const [bar, cast] = [h(".fight-bar"), h("section.cast")];
const menu = h("details.menu", { onclick: (event) => event.target.matches("button") && (menu.open = false) });

export const fightPane = h(".fight", bar, cast, h(".middle", promptPane, mapPane), logPane);

export function drawFight() {
  drawBar();
  drawCast();
  drawMap();
  drawLog();
  drawPrompt();
}

on("rules", () => fight.now && drawBar());

async function travel(way) {
  await enter(way);
  notify(fight.now.said);
}

async function exportLog() {
  const name = fight.now.save.split("/").pop().replace(/\.\w+$/, ".md");
  download(name, await look("markdown"), "text/markdown");
}

async function applyRules() {
  await loaded();
  await enter("rules", inForce());
  notify(fight.now.said);
}

function drawBar() {
  const { title, round, save, can_undo, can_redo, names, prompt, notice } = fight.now;
  const items = [
    names.things.map(({ name, label }) => button(`${capital(label)}…`, () => editSheet(name, capital(label)))),
    button(_("Add a latecomer…"), addLatecomer),
    button(_("Run an action or a procedure…"), runProcedure),
    fight.now.game === kept.game && button(_("Use the house rules now ticked"), applyRules),
    prompt.kind !== "over" && button(_("Finish on automatic"), () => play({ kind: "finish" })),
    afterItems(),
    button(_("Print…"), fightHandouts),
    button(_("Download the log"), exportLog),
  ];
  fill(
    bar,
    h("h2", title),
    round > 0 && h("span.round", _("Round {number}", { number: round })),
    h("span.hint.saved", _("Saved as you play, in {file}", { file: save })),
    h(
      ".buttons",
      button(_("Undo"), () => travel("undo"), { disabled: !can_undo, "data-key": "undo" }),
      button(_("Redo"), () => travel("redo"), { disabled: !can_redo, "data-key": "redo" }),
      fill(menu, h("summary", _("Game master")), h("div", items)),
      button(_("Leave"), leave, { class: "quiet" }),
    ),
    notice && h("p.notice", { role: "alert" }, notice),
  );
}

function drawCast() {
  const { cards, names } = fight.now;
  const side = ({ name, label }, index) => {
    const members = cards.filter((card) => card.side === name);
    const isAutomatic = members.every((card) => card.automatic);
    const toggle = button(_("automatic"), () => play({ kind: "automatic", names: members.map((c) => c.name), on: !isAutomatic }), {
      class: "chip",
      "aria-pressed": String(isAutomatic),
      "aria-label": _("{name} on automatic", { name: label }),
      "data-key": `side ${name}`,
    });
    return members.length > 0 && h(".team", { class: `side-${index % 6}` }, h("header", h("h3", capital(label)), toggle), members.map(card));
  };
  cast.setAttribute("aria-label", _("Characters"));
  fill(cast, sceneCard(), names.sides.map(side));
}

function sceneCard() {
  const { scene, names } = fight.now;
  if (!scene.length) return null;
  const { label } = names.things.find(({ name }) => name === "scene");
  const open = { class: "link name", title: _("Open the sheet, and correct it"), "data-key": "scene card" };
  return h("article.card.character.scene", h("header", button(label, () => editSheet("scene", label), open)), h("dl", scene.map(figure)));
}

function card(one) {
  const marks = [one.out && _("out"), one.automatic && _("automatic"), one.typed && _("real dice")].filter(Boolean);
  const conditions = one.conditions.filter(({ quiet }) => !quiet);
  const name = button(capital(one.label), () => editCharacter(one.name), {
    class: "link name",
    title: _("Open the sheet, and correct it"),
    "data-key": `card ${one.name}`,
  });
  return h(
    "article.card.character",
    { class: `${one.acting ? "acting" : ""} ${one.out ? "out" : ""}`, "aria-current": one.acting && "true" },
    h("header", name, h("span.hint", marks.join(" · "))),
    h("dl", one.figures.map(figure)),
    h("ul.conditions", conditions.map(({ text }) => h("li", capital(text)))),
  );
}

function figure({ label, text, value, most }) {
  const isGauge = value !== null && most > 0;
  const gauge = isGauge && h("progress", { max: most, value: Math.max(0, value), "aria-hidden": "true" });
  const shown = isGauge ? [decimal(value), h("small", ` / ${decimal(most)}`)] : text || "—";
  return h("div", { class: value === null ? "wordy" : "" }, h("dt", capital(label)), h("dd", shown, gauge));
}

addEventListener("keydown", (event) => {
  const isFree = fightPane.offsetParent && !document.querySelector("dialog") && !event.target.value;
  if (event.key === "Escape") menu.open = false;
  if (!isFree || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  travel(event.shiftKey ? "redo" : "undo");
});
addEventListener("click", (event) => menu.contains(event.target) || (menu.open = false));
