// A fight at the table: its bar, the character cards, the prompt, the map and the log.

import { castPane, drawCast } from "./cast.js";
import { addLatecomer, runProcedure } from "./corrections.js";
import { button, download, fill, h, notify } from "../../dom.js";
import { enter, fight, leave, look, play } from "./server.js";
import { fightHandouts } from "../../handouts.js";
import { editSheet } from "./sheet.js";
import { afterItems } from "./keeping.js";
import { drawLog, logPane } from "./log.js";
import { drawMap, mapPane } from "./map/pane.js";
import { drawNotes, mark, notesPane } from "./marks.js";
import { drawPrompt, promptPane } from "./prompt.js";
import { inForce, kept, loaded, on } from "../../store.js";
import { _, capital } from "../../words.js";

const bar = h(".fight-bar");
const menu = h("details.menu", { onclick: (event) => event.target.matches("button") && (menu.open = false) });

export const fightPane = h(".fight", bar, castPane, h(".middle", promptPane, notesPane), mapPane, logPane);

export function drawFight() {
  drawBar();
  drawCast();
  drawMap();
  drawLog();
  drawNotes();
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
    sceneFigures(),
    h("span.hint.saved", _("Saved as you play, in {file}", { file: save })),
    h(
      ".buttons",
      button(_("Undo"), () => travel("undo"), { disabled: !can_undo, "data-key": "undo", repeats: true }),
      button(_("Redo"), () => travel("redo"), { disabled: !can_redo, "data-key": "redo", repeats: true }),
      button(_("Groups…"), () => mark(), { "data-key": "groups" }),
      fill(menu, h("summary", _("Game master")), h("div", items)),
      button(_("Leave"), leave, { class: "quiet" }),
    ),
    notice && h("p.notice", { role: "alert" }, notice),
  );
}

function sceneFigures() {
  const { scene, names } = fight.now;
  const open = () => editSheet("scene", capital(names.things.find(({ name }) => name === "scene").label));
  return scene.map(({ label, text }) => button([h("span.hint", capital(label)), " ", text || "—"], open, { class: "quiet scene" }));
}

addEventListener("keydown", (event) => {
  const isFree = fightPane.offsetParent && !document.querySelector("dialog") && !event.target.matches("textarea, input:not([data-key=first])") && !(event.target.type !== "number" && event.target.value);
  if (event.key === "Escape") menu.open = false;
  if (!isFree || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (!event.repeat) travel(event.shiftKey ? "redo" : "undo");
});
addEventListener("click", (event) => menu.contains(event.target) || (menu.open = false));
