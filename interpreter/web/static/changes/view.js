// What it changes: its questions as tabs, or beside the Rules, the report's headlines. One works at a time.

import { button, debounced, fill, h } from "../dom.js";
import { deadliness } from "./deadliness.js";
import { odds } from "./odds.js";
import { choice, choose, isPickStale, pickAnew, scopeFields } from "./question.js";
import { headlines, report } from "./report.js";
import { filesOf, kept, on, state } from "../store.js";
import { sweep } from "./sweep.js";
import { _, language } from "../words.js";

// Each has `elements`, a `request()` to tell when it is out of date, `start(request)`, and its `place` of work.
// One with a form of its own also has `stop()` and `clear()` for that. One that may play no fights has `playsFights()`.
const TABS = { report, deadliness, odds, sweep };
const answered = new Map(); // by tab, what it shows or is working out
const [scope, body] = [h(".scope"), h("section.panel")];
let [view, game] = ["", ""];
let picking; // the tab that waits for its encounter to be chosen

export const changesPanel = h(".changes", scope, body);

const tabName = () => (Object.hasOwn(TABS, choice().tab) ? choice().tab : "report");
const current = () => ({ rules: headlines, changes: TABS[tabName()] })[view];
const keyOf = (tab) => JSON.stringify([tab.request(), state.rules.ok, state.rules.version, filesOf("encounter"), language]);

const soon = debounced(update, 400);
const afterTyping = debounced(() => (document.body.hasAttribute("data-waiting") ? afterTyping() : update()), 1500);

export function showChanges(name) {
  view = name;
  if (draw()) update();
}

on("question", () => draw() && update());
on("picked", drawScope);
on("rules", () => {
  afterTyping.cancel();
  if (!draw()) return;
  if (answered.get(current()) !== keyOf(current())) halt(current());
  soon();
});
addEventListener("resize", soon);

// Whoever is editing gets the processor.
for (const type of ["input", "submit"]) {
  addEventListener(type, () => {
    if (view !== "rules" || !state.rules) return;
    if (headlines.place.isRunning()) halt(headlines);
    soon.cancel();
    afterTyping();
  }, true);
}

function halt(tab) {
  tab.place.hold();
  tab.stop?.();
  if (picking === tab) picking = null;
  answered.delete(tab);
}

/** Whether there is anything to work out. */
function draw() {
  const tab = state.rules && current();
  changesPanel.hidden = !tab;
  for (const other of [headlines, ...Object.values(TABS)]) {
    if (game !== kept.game || (other !== tab && (other === picking || other.place.isRunning()))) halt(other);
    if (game !== kept.game) [other.place.show, other.clear].forEach((clear) => clear?.());
  }
  game = kept.game;
  if (!tab) return false;
  drawScope();
  if (body.firstChild !== tab.elements[0]) fill(body, tab.elements);
  body.className = `panel ${view === "rules" ? "headlines" : tabName()}`;
  return true;
}

function drawScope() {
  scope.hidden = view !== "changes";
  if (scope.hidden || !state.rules) return;
  const titles = {
    report: _("Report"),
    deadliness: _("How deadly is it?"),
    odds: _("Odds of an action"),
    sweep: _("Try several values"),
  };
  const tab = ([name, title]) =>
    button(title, () => choose({ tab: name }), { "aria-current": name === tabName() && "page", "data-key": name });
  const fields = scopeFields({ playsFights: current().playsFights?.() ?? true, takesAll: current() === report });
  fill(scope, h("nav.questions", { "aria-label": _("What it changes") }, Object.entries(titles).map(tab)), h(".fields", fields));
}

function update() {
  const tab = state.rules && current();
  if (!tab || !changesPanel.offsetParent || answered.get(tab) === keyOf(tab)) return;
  halt(tab);
  answered.set(tab, keyOf(tab));
  if (!state.rules.ok) tab.place.show(h("p.hint", _("The figures come back once the problems are mended.")));
  else if (tab !== report && tab !== headlines && isPickStale()) pickThenStart(tab);
  else tab.start(tab.request());
}

async function pickThenStart(tab) {
  tab.place.show(h("progress", { "aria-label": _("Progress") }), h("p.hint", _("Looking for an encounter in which the change comes up.")));
  const signal = tab.place.hold();
  picking = tab;
  await pickAnew(signal);
  if (signal.aborted) return;
  halt(tab);
  update();
}
