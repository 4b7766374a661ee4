// The draft as text, for all that the forms don't cover.

import { debounced, fill, h } from "../../dom.js";
import { refresh, setText } from "./state.js";
import { problemList } from "../../problems.js";
import { mine, state } from "../../store.js";
import { _ } from "../../words.js";

let isTyping = false; // a run of keystrokes is one step to undo
const check = debounced(() => {
  isTyping = false;
  return refresh();
}, 300);

const area = h("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off", oninput, onkeydown, onscroll });
const backdrop = h("pre", { "aria-hidden": "true" });
const [heading, found] = [h("div"), h("div", { "aria-live": "polite" })];
const view = h("div", heading, h(".source", backdrop, area), found);

function oninput() {
  setText(area.value, !isTyping);
  isTyping = true;
  drawBackdrop([]);
  check();
}

function onscroll() {
  backdrop.scrollLeft = area.scrollLeft;
}

/** Enter keeps the line's indentation. Tab is left to move the focus. */
function onkeydown(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = area.value.slice(0, area.selectionStart).split("\n").pop();
  const margin = line.match(/^[ -]*/)[0].replaceAll("-", " ") + (line.endsWith(":") ? "  " : "");
  document.execCommand("insertText", false, `\n${margin}`);
}

export function textView(page) {
  const { file, text } = mine().draft;
  if (view.parentNode !== page) fill(page, view);
  if (area.value !== text) area.value = text;
  area.setAttribute("aria-label", _("Text of the house rule"));
  const hint = _("A house rule can remove, add, insert and change. The forms write here too, and keep your comments.");
  fill(heading, h("h2", file), h("p.hint", hint));
  const { problems } = state.rules;
  drawBackdrop(problems.filter((problem) => problem.file === file));
  const go = (problem) => problem.file === file && goToLine(problem.line, problem.column);
  fill(found, problemList(problems, go, () => true) ?? h("p.fine", _("No problem found.")));
}

/** Behind the text: its line numbers, and a mark under each fault. */
function drawBackdrop(problems) {
  const lines = area.value.split("\n").map((text, index) => {
    const problem = problems.find(({ line }) => line === index + 1);
    if (!problem) return h("div", text);
    const [letters, start] = [[...text], problem.column - 1];
    const fault = letters.slice(start, start + [...problem.quote[1]].length).join("");
    return h("div", { class: problem.severity }, letters.slice(0, start).join(""), h("mark", fault || " "));
  });
  fill(backdrop, lines);
  onscroll();
}

export function goToLine(line, column = 1) {
  const at = area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0) + column - 1;
  area.focus({ preventScroll: true });
  area.setSelectionRange(at, at);
  backdrop.children[line - 1]?.scrollIntoView({ block: "center" });
}
