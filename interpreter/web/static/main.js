// Starts the page, and holds its top bar: the game, the views, the language and the theme.

import { changesPanel, showChanges } from "./changes/view.js";
import { button, fill, h, notify, select } from "./dom.js";
import { openLinkInAddress } from "./exchange/receive.js";
import { draftPanel } from "./rules/draft/panel.js";
import { catchUp, hasOwnChanges, isBlank, resume, shareDrafts } from "./rules/draft/state.js";
import { save } from "./rules/draft/saving.js";
import { settle } from "./rules/draft/typing.js";
import { fight } from "./table/fight/server.js";
import { buildRules, focusSearch, rulesPane, shelfPane } from "./rules/view.js";
import { dropFromAddress, onNewSecret } from "./secret.js";
import { site } from "./server.js";
import { keep, kept, mine, on, readLibrary, recall, remember, state, wantedLanguage } from "./store.js";
import { showTable, tablePane } from "./table/table-view.js";
import { _, language, speak } from "./words.js";

const [top, main] = ["top", "main"].map((id) => document.getElementById(id));
const workshop = h(".workshop", shelfPane, rulesPane, h("aside.beside", draftPanel, changesPanel));

const games = () => state.files.filter((file) => file.kind === "ruleset");
const view = () => ["changes", "table"].find((name) => location.hash === `#${name}`) ?? "rules";

/** The one last in hand, or else the one that most of the folder's files are for. */
function usualGame() {
  const weight = ({ name }) => (name === kept.game ? Infinity : state.files.filter((file) => file.own && file.game === name).length);
  return games().reduce((best, game) => (weight(game) > weight(best) ? game : best)).name;
}

async function start(offered = []) {
  const library = await readLibrary({ lang: wantedLanguage() });
  speak(library);
  Object.assign(kept, recall(state.folder));
  tickAsked(offered);
  fill(main, workshop, tablePane);
  await takeUp(usualGame());
}

/** `serve --with` names house rules in the address, and a site offers its own. They are ticked once, not at each reload. */
function tickAsked(offered) {
  const names = [...offered, ...new URLSearchParams(location.search).getAll("with")];
  const files = names.flatMap((name) => state.files.filter((file) => file.name === name));
  if (!files.length) return;
  dropFromAddress("with");
  const game = files.find((file) => file.game)?.game ?? usualGame();
  if (game !== kept.game) turnTo(game);
  if (!offered.length && mine().draft && isBlank()) mine().draft = null;
  mine().with = [...new Set([...(offered.length ? mine().with : []), ...files.map((file) => file.name)])];
}

async function takeUp(game) {
  kept.game = game;
  keep();
  buildRules();
  fill(draftPanel);
  const resumed = resume();
  route();
  await resumed;
}

/** Each game keeps its place at the table. */
function turnTo(game) {
  if (kept.game) mine().fight = kept.fight;
  kept.fight = kept.games[game]?.fight;
  kept.game = game;
}

async function changeGame(game) {
  if (!(await settle())) return drawTop();
  leaveFor(game);
  return takeUp(game);
}

function leaveFor(game) {
  turnTo(game);
  fight.now = null;
  fill(tablePane);
}

// A link or a zip has brought files, perhaps with a house rule to tick.
on("files", ({ detail }) => {
  const file = state.files.find(({ name }) => name === detail.tick);
  if (file?.game && file.game !== kept.game) leaveFor(file.game);
  if (file) mine().with = [...mine().with, file.name];
  takeUp(usualGame());
});

on("resumed", openLinkInAddress);
on("unkept", () => mine().draft && hasOwnChanges() && notify(_("The browser's storage is full or turned off. Save your house rule, or its changes will end with this page."), true));

on("fight", () => {
  const game = fight.now?.game;
  if (game === kept.game || !games().some(({ name }) => name === game)) return;
  mine().fight = undefined;
  takeUp(game);
});

function route() {
  document.body.dataset.view = view();
  drawTop();
  showChanges(view());
  return view() === "table" && showTable();
}

function drawTop() {
  const tab = (name, title) =>
    h("a", { href: `#${name}`, "aria-current": view() === name && "page", "data-key": name }, title);
  const options = games().map(({ name, title, own }) => ({
    value: name,
    label: own && games().some((other) => other.title === title && other.name !== name) ? `${title} (${name})` : title,
    group: own ? _("In this folder") : _("Bundled games"),
  }));
  const other = language === "fr" ? ["en", "English"] : ["fr", "Français"];
  fill(
    top,
    h("h1", h("img", { src: new URL("icon.svg", import.meta.url), alt: "" }), h("span", "Rulewright")),
    select(options, kept.game, changeGame, { "aria-label": _("Game"), "data-key": "game" }),
    h("nav.tabs", tab("rules", _("Rules")), tab("changes", _("What it changes")), tab("table", _("Table"))),
    h(
      ".tools",
      site && button(_("Your files"), () => import("./site/files.js").then(({ showFiles }) => showFiles()), { class: "quiet", "data-key": "files" }),
      button(other[1], () => changeLanguage(other[0]), { class: "quiet", lang: other[0], "data-key": "language" }),
      button("◐", changeTheme, { class: "quiet", "aria-label": _("Light or dark"), title: _("Light or dark") }),
    ),
  );
}

async function changeLanguage(code) {
  if (!(await settle())) return;
  remember("language", code);
  dropFromAddress("lang");
  return start();
}

function changeTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  remember("theme", dataset.theme);
}

onNewSecret(() => (state.folder ? readLibrary() : start()));
addEventListener("hashchange", () => (view() === "rules" ? route() : settle().finally(route)));
addEventListener("hashchange", () => state.rules && openLinkInAddress());
addEventListener("focus", () => state.rules && view() !== "table" && catchUp());
addEventListener("storage", () => state.rules && shareDrafts());
addEventListener("unhandledrejection", (event) => {
  if (event.reason.name !== "AbortError" && event.reason.status !== 401) notify(event.reason.message, true);
  if (event.reason.status) event.preventDefault(); // a refusal, now shown, and no fault of the page
});
addEventListener("beforeunload", (event) => {
  if (mine().draft && hasOwnChanges() && !state.isKept) event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (view() === "table" || document.querySelector("dialog")) return;
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    save();
  } else if (event.key === "/" && !event.target.matches("input[type=text], input[type=search], textarea")) {
    event.preventDefault();
    focusSearch();
  }
});

if (recall("theme")) document.documentElement.dataset.theme = recall("theme");
if (site) import("./site/visit.js").then(({ visit }) => visit(start));
else start();
