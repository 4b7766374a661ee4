// The Rules view: its contents, and the page on show, which is a section, a search or the draft's text.

import { button, debounced, fill, h, keyed } from "../dom.js";
import { fold, unfold } from "./cards/folds.js";
import { toolsAt } from "./forms/offers.js";
import { openBook } from "../handouts.js";
import { houseRules } from "./draft/ticks.js";
import { isChanged, sectionOf, tactics } from "./outline/parts.js";
import { problemList } from "../problems.js";
import { changedDot, sectionCards } from "./cards/kinds.js";
import { find, markWords, wordsOf } from "./outline/search.js";
import { keep, mine, on, state } from "../store.js";
import { isSwitch } from "./cards/switches.js";
import { MACHINERY, sectionTitles } from "./outline/terms.js";
import { goToLine, textView } from "./draft/text.js";
import { toolButtons } from "./cards/tools.js";
import { _ } from "../words.js";

const [MAIN, TEXT] = ["main", "text"];
const MOST_CHANGED = { settings: 6, catalog: 5, modifiers: 5, tables: 9 }; // with how many the first page shows, unless the game says which

export const shelfPane = h("aside.shelf");
export const rulesPane = h("section.reading");
const [contents, page] = [h("nav.contents"), h(".page")];
let search;

export function buildRules() {
  const label = _("Search the rules");
  const oninput = debounced(drawAnew, 150);
  search = h("input.search", { type: "search", placeholder: label, "aria-label": label, oninput });
  fill(shelfPane, contents, houseRules);
  fill(rulesPane, h(".toolbar", search, button(_("Rule book"), openBook)), page);
  fill(page, h("p.hint", _("Reading the rules…")));
}

on("rules", redraw);
on("problems", () => page.querySelector("form.editor") || redraw());

export function focusSearch() {
  search.focus();
}

/** An empty one is there if something can be added to it. */
function sections() {
  const every = Object.keys(sectionTitles()).map((key) => ({ key, path: key, kind: key, parts: [], ...sectionOf(key) }));
  return state.sections ? every.filter((section) => section.parts.length || toolsAt("section", section).length) : [];
}

function current() {
  if (!state.sections) return TEXT;
  return [...sections().map(({ key }) => key), TEXT].includes(mine().section) ? mine().section : MAIN;
}

function turnTo(key) {
  mine().section = key;
  search.value = "";
  keep();
  location.hash = "rules";
  drawAnew();
}

export const showText = () => turnTo(TEXT);

/** Shows the rule at `path`, or else that line of the draft. */
export function goTo({ path, file, line }) {
  const keys = path?.split(".") ?? [];
  const isDraft = file === mine().draft.file;
  if (!sections().some((section) => section.key === keys[0]) || (isDraft && current() === TEXT)) {
    showText();
    return isDraft && goToLine(line);
  }
  const places = keys.map((key, index) => keys.slice(0, keys.length - index).join("."));
  places.forEach(unfold);
  turnTo(keys[0]);
  const found = places.map((p) => page.querySelector(`[data-path="${CSS.escape(p)}"]`)).find(Boolean);
  requestAnimationFrame(() => {
    found?.scrollIntoView({ block: found.matches("details") ? "start" : "center" });
    (keyed(page, path) ?? found?.querySelector("summary, button, input"))?.focus({ preventScroll: true });
  });
}

function drawAnew() {
  draw();
  rulesPane.scrollTo(0, 0);
}

/** What was being looked at stays where it is on the screen, though lines above it come or go. */
function redraw() {
  const top = (element) => element.getBoundingClientRect().top;
  const isSeen = (element) => element.checkVisibility() && top(element) >= Math.max(0, top(rulesPane)) && top(element) < innerHeight;
  const marks = [document.activeElement, ...page.querySelectorAll("[data-key]")];
  const mark = marks.find((element) => page.contains(element) && element.dataset.key && isSeen(element));
  const before = mark && top(mark);
  draw();
  const twin = mark && keyed(page, mark.dataset.key);
  const scroller = rulesPane.scrollHeight > rulesPane.clientHeight ? rulesPane : window;
  if (twin) scroller.scrollBy(0, top(twin) - before);
}

function draw() {
  if (!state.rules) return;
  drawContents();
  const words = wordsOf(search.value);
  if (words.length && state.sections) return drawFound(words);
  if (current() === TEXT) return textView(page);
  const across = [...page.querySelectorAll(".scroller")].map((one) => [one.closest("details").dataset.path, one.scrollLeft]);
  const hint = stale() || h("p.hint", _("Click any value to change it. The game's own files are never altered."));
  if (current() === MAIN) fill(page, h("h2", _("Main rules")), hint, mainRules());
  else fill(page, h("h2", sectionTitles()[current()]), hint, wholeSection(sections().find(({ key }) => key === current())));
  for (const [path, left] of across) if (left) page.querySelector(`[data-path="${CSS.escape(path)}"] .scroller`)?.scrollTo(left, 0);
}

function wholeSection(section) {
  const [forTactics, others] = [true, false].map((is) => section.parts.filter((part) => tactics().has(part) === is));
  return [
    toolButtons("section", section),
    sectionCards(section, others),
    forTactics.length > 0 && [h("h3.group", _("Only for characters on automatic")), sectionCards(section, forTactics)],
  ];
}

/** The switches, then the first few of what is changed most, and whatever of it a house rule has touched. */
function mainRules() {
  const group = (title, section, entries, rest) => {
    const more = rest && button(_("See all {count}", { count: section.parts.length }), () => turnTo(section.key), { class: "link", "data-key": `all ${section.key}` });
    return entries.length > 0 && [h("h3.group", title, more), sectionCards(section, entries)];
  };
  const switches = sectionOf("settings")?.parts?.filter(isSwitch) ?? [];
  const firstOf = (section) => {
    const entries = section.parts.filter((part) => !switches.includes(part));
    const isChosen = entries.some((part) => part.main && !part.by);
    const isFirst = (part, n) => part.main || (!isChosen && n < MOST_CHANGED[section.key]) || isChanged(part);
    const shown = entries.filter((part) => !tactics().has(part)).filter(isFirst);
    return group(sectionTitles()[section.key], section, shown, shown.length < entries.length);
  };
  const groups = sections().filter(({ key }) => key in MOST_CHANGED).map(firstOf).filter(Boolean);
  const actions = sectionOf("actions");
  return [
    h(".switches", group(_("Optional rules"), sectionOf("settings"), switches)),
    groups.length ? groups : actions && group(sectionTitles().actions, actions, actions.parts), // all that a small game has
  ];
}

function stale() {
  if (state.rules.sections) return null;
  return [h("p.complaint", _("Mend this before changing anything else.")), problemList(state.rules.problems, goTo)];
}

function drawFound(words) {
  const rest = ({ path }) => h(".line", button(_("Show all of it"), () => goTo({ path }), { class: "link" }));
  const drawn = ({ groups, isCut }) => {
    const cards = groups.map(({ section, entries, ...found }) => [h("h2", sectionTitles()[section.key]), sectionCards(section, entries, { ...found, words, rest })]);
    return h(".results", cards, isCut && h("p.hint", _("These are the best matches. Type more to find the others.")));
  };
  const [named, others] = find(words);
  const more = _("{count} more, in formulas and notes", { count: others.count });
  if (!named.count && !others.count) return fill(page, stale(), h("p.empty", _("No rule holds “{words}”.", { words: search.value })));
  const marked = (found) => markWords(drawn(found), words);
  const folded = named.count > 0 && others.count > 0 && fold(`more ${words}`, more, () => marked(others), { class: "minor" });
  fill(page, stale(), marked(named.count ? named : others), folded);
}

function drawContents() {
  const link = (key, title, more) =>
    button([h("span", title), more], () => turnTo(key), {
      "aria-current": !search.value && key === current() && "page",
      "data-key": key,
    });
  const entry = (section) => {
    const count = section.key !== "fight" && h("span.count", section.parts.length);
    return link(section.key, sectionTitles()[section.key], [isChanged(section) && changedDot(), count]);
  };
  const [inner, main] = [true, false].map((is) => sections().filter(({ key }) => MACHINERY.includes(key) === is).map(entry));
  const machinery = inner.length > 0 && [h("p.hint", _("Machinery")), inner];
  contents.setAttribute("aria-label", _("Contents"));
  fill(contents, state.sections && link(MAIN, _("Main rules")), main, machinery, link(TEXT, _("Text of the house rule")));
}
