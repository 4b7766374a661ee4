// The Table view: the lobby, with its parties, encounters and saves, and then the fight itself.

import { drawFight, fightPane } from "./fight/screen.js";
import { enter, fight } from "./fight/server.js";
import { button, field, fill, h, select } from "../dom.js";
import { handouts } from "../handouts.js";
import { newParty, openParty } from "./lobby/parties.js";
import { errorBox } from "../problems.js";
import { drawSaves, savesPane } from "./lobby/saves.js";
import { setupForm, setupPanes } from "./lobby/setup.js";
import { filesOf, inForce, keep, kept, mine, on, readLibrary, state, ticked, titleOfFile } from "../store.js";
import { _ } from "../words.js";

export const tablePane = h(".table");
const [hall, complaint] = [h(".lobby"), h("div")];
const lobby = { play: start, redraw: drawLobby };
let isBeginning = false;

on("fight", () => {
  if (!fight.now) return drawLobby();
  if (fightPane.parentNode !== tablePane) fill(tablePane, fightPane);
  drawFight();
});
on("rules", () => isShown() && !kept.fight && drawLobby());

const isShown = () => document.body.dataset.view === "table";

export async function showTable() {
  fill(complaint);
  if (kept.fight) await begin("open", { save: kept.fight });
  if (!fight.now) await drawLobby();
}

async function begin(verb, request) {
  try {
    await enter(verb, request);
    fill(complaint);
  } catch (error) {
    fill(complaint, errorBox(error));
    complaint.scrollIntoView({ block: "nearest" });
  }
}

/** One at a time, whichever buttons are pressed, since each start makes a save. */
async function start(what) {
  if (isBeginning) return;
  isBeginning = true;
  await begin("start", { ...inForce(), ...what, typed: kept.typed ? ["all"] : [], players_roll: kept.typed === "players" }).finally(() => (isBeginning = false));
}

async function drawLobby() {
  await Promise.all([readLibrary(), drawSaves((save) => begin("open", { save }))]);
  if (fight.now || !state.rules) return;
  const titles = [
    ...[kept.game, ...ticked()].map(titleOfFile),
    ...(inForce().draft ? [state.rules.title || mine().draft.file] : []),
  ];
  const dice = [
    { value: "", label: _("The program rolls them") },
    { value: "players", label: _("Real dice for the players only") },
    { value: "typed", label: _("We roll real dice and type them in") },
  ];
  const setDice = (value) => {
    kept.typed = value;
    keep();
  };
  const heading = h(
    ".lobby-head",
    h("div", h("h2", _("Start a fight")), h("p.hint", _("Rules in force: {names}", { names: titles.join(" + ") }))),
    h(
      ".entrant",
      field(_("Dice"), select(dice, kept.typed === true ? "typed" : kept.typed, setDice, { "data-key": "dice" })),
      button(_("Print…"), () => handouts(filesOf("party")[0]?.name), { "data-key": "print" }),
    ),
  );
  const parties = filesOf("party").map(partyTile);
  fill(
    hall,
    complaint,
    heading,
    h(".tiles", filesOf("encounter").map(encounterTile)),
    setupPanes(lobby),
    h(".lobby-head", h("h2", _("Parties")), button(_("New party…"), () => newParty(drawLobby), { "data-key": "new party" })),
    parties.length ? h(".tiles", parties) : h("p.hint", _("A party goes from fight to fight, and keeps its wounds and gear.")),
    savesPane,
  );
  if (hall.parentNode !== tablePane) fill(tablePane, hall);
}

function encounterTile(file) {
  const form = () => setupForm(file.name, lobby);
  return tile(file, [_("Play"), () => start({ encounter: file.name })], [_("Change…"), () => form().open()], [_("Add foes…"), () => form().addFoes()]);
}

function partyTile(file) {
  return tile(
    file,
    [_("Members…"), () => openParty(file.name, drawLobby)],
    [_("Set up a fight…"), () => setupForm("", lobby).bringIn(file.name)],
    [_("Rest and heal"), () => start({ encounter: file.name })],
  );
}

function tile({ name, title, about }, ...actions) {
  const act = ([verb, action], index) =>
    button(verb, action, { class: index ? "link" : "primary", "aria-label": `${verb} · ${title}`, "data-key": `${index} ${name}` });
  return h("article.card.tile", h("h3", title), h("p.note", about || name), h(".buttons", actions.map(act)));
}
