// The Rules view: house rules to tick, the rules to read and search, and the draft's text.

import { button, debounced, fill, h, keyed } from "../dom.js";
import { openBook } from "../handouts.js";
import { houseRules } from "./house-rules.js";
import { problemList } from "../problems.js";
import { sectionCards } from "./rule-cards.js";
import { keep, mine, on, state } from "../store.js";
import { sectionTitles, titleOf } from "./terms.js";
import { goToLine, textView } from "./text-view.js";
import { toolButtons } from "./tools.js";
import { _, folded } from "../words.js";

const TEXT = "text";
const haystacks = new WeakMap();

export const shelfPane = h("aside.shelf");
export const rulesPane = h("section.reading");
const [contents, page] = [h("nav.contents"), h(".page")];
let search;

export function buildRules() {
  const label = _("Search the rules");
  search = h("input.search", { type: "search", placeholder: label, "aria-label": label, oninput: debounced(draw, 150) });
  fill(shelfPane, contents, houseRules);
  fill(rulesPane, h(".toolbar", search, button(_("Rule book"), openBook)), page);
  fill(page, h("p.hint", _("Reading the rules…")));
}

on("rules", draw);
on("problems", () => page.querySelector("form.editor") || draw());

export function focusSearch() {
  search.focus();
}

function sections() {
  const order = Object.keys(sectionTitles());
  const present = (state.sections ?? []).filter((section) => section.parts?.length);
  return present.sort((one, other) => order.indexOf(one.key) - order.indexOf(other.key));
}

function current() {
  const keys = [...sections().map((section) => section.key), TEXT];
  return keys.includes(mine().section) ? mine().section : keys[0];
}

function turnTo(key) {
  mine().section = key;
  search.value = "";
  keep();
  location.hash = "rules";
  draw();
  rulesPane.scrollTo(0, 0);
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
  turnTo(keys[0]);
  const places = keys.map((key, index) => keys.slice(0, keys.length - index).join("."));
  const found = places.map((p) => page.querySelector(`[data-path="${CSS.escape(p)}"]`)).find(Boolean);
  requestAnimationFrame(() => {
    found?.scrollIntoView({ block: "center" });
    (keyed(page, path) ?? found?.querySelector("button"))?.focus({ preventScroll: true });
  });
}

function draw() {
  if (!state.rules) return;
  drawContents();
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  if (words.length) return drawFound(words);
  if (current() === TEXT) return textView(page);
  const section = sections().find(({ key }) => key === current());
  const cards = sectionCards(section, () => true);
  const hint = h("p.hint", _("Click any value to change it. The game's own files are never altered."));
  fill(page, h("h2", sectionTitles()[section.key]), stale() || hint, toolButtons("section", section), cards.length > 3 && jumps(section, cards), cards);
}

function jumps(section, cards) {
  const jump = (card) => () => {
    card.scrollIntoView();
    card.querySelector("button")?.focus({ preventScroll: true });
  };
  // Out of the Tab order, where dozens of them would stand in the way; search does the same job.
  const link = (part, index) => button(titleOf(part), jump(cards[index]), { class: "link", tabindex: -1 });
  return h(".jumps", section.parts.map(link));
}

function stale() {
  if (state.rules.sections) return null;
  return [h("p.complaint", _("Mend this before changing anything else.")), problemList(state.rules.problems, goTo)];
}

function haystack(part) {
  if (!haystacks.has(part)) {
    const own = folded([part.key, part.label, part.note, part.text, part.by].join(" "));
    haystacks.set(part, [own, ...(part.parts ?? []).map(haystack)].join(" "));
  }
  return haystacks.get(part);
}

function drawFound(words) {
  const matches = (part) => words.every((word) => haystack(part).includes(word));
  const found = sections().flatMap((section) => {
    const cards = sectionCards(section, matches);
    return cards.length ? [h("h2", sectionTitles()[section.key]), cards] : [];
  });
  fill(page, stale(), found.length ? found : h("p.empty", _("No rule holds “{words}”.", { words: search.value })));
}

function isChanged(part) {
  return Boolean(part.by) || Boolean(part.parts?.some(isChanged));
}

function drawContents() {
  const link = (key, title, more) =>
    button([h("span", title), more], () => turnTo(key), {
      "aria-current": !search.value && key === current() && "page",
      "data-key": key,
    });
  const entry = (section) => {
    const mark = isChanged(section) && h("span.dot", { role: "img", "aria-label": _("changed"), title: _("changed") });
    const count = section.key !== "fight" && h("span.count", section.parts.length);
    return link(section.key, sectionTitles()[section.key], [mark, count]);
  };
  contents.setAttribute("aria-label", _("Contents"));
  fill(contents, sections().map(entry), link(TEXT, _("Text of the house rule")));
}

