// The story of the fight. A line opens to its working.

import { button, fill, h } from "../../dom.js";
import { enter, fight, look } from "./server.js";
import { _ } from "../../words.js";

const list = h("ol.story", { role: "log" });
const head = h("header");
let shown = []; // each line as JSON, so that those already there stay as they are, open or shut

export const logPane = h("section.panel.log", head, list);

// The end stays in view when the pane changes size, as when a tablet is turned.
new ResizeObserver(() => list.querySelector("details[open]") || list.scrollTo(0, list.scrollHeight)).observe(list);

export function drawLog() {
  const { log, has_earlier, save } = fight.now;
  const whole = () => {
    fight.wholeLog = true;
    return enter("open");
  };
  fill(head, h("h2", _("Log")), has_earlier && button(_("Show it from the start"), whole, { class: "link" }));
  const lines = log.map((line) => JSON.stringify([save, line]));
  const differs = lines.findIndex((line, index) => line !== shown[index]);
  const same = differs < 0 ? lines.length : differs;
  while (list.children.length > same) list.lastChild.remove();
  list.append(...log.slice(same).map(entry));
  for (const open of list.querySelectorAll("details[open]")) open.ontoggle(); // its working may have grown
  if (lines.length !== shown.length || differs >= 0) list.scrollTo(0, list.scrollHeight);
  shown = lines;
}

function text(line) {
  return [line.text, line.house_rule && h("span.badge", line.house_rule)];
}

function indented(element, depth) {
  element.style.marginInlineStart = `${Math.min(depth, 10) * 0.7}rem`;
  return element;
}

function entry(line) {
  if (!line.at) return indented(h("li", { class: `is-${line.kind}` }, text(line)), line.depth);
  const working = h("ol.working");
  const details = h("details", h("summary", text(line)), working);
  let [full, isWanted] = [false, false];
  details.ontoggle = async () => {
    if (!details.open) return;
    const lines = await look("working", { at: line.at, full });
    const more = () => ((full = !full), details.ontoggle());
    const toggle = h("li", button(full ? _("Only the main lines") : _("Every formula"), more, { class: "link", "data-key": "full" }));
    fill(working, lines.map((one) => indented(h("li", { class: `is-${one.kind}` }, text(one)), one.depth)), toggle);
    if (isWanted) details.scrollIntoView({ block: "nearest" });
    isWanted = false;
  };
  details.firstChild.onclick = () => (isWanted = true);
  return indented(h("li", { class: `is-${line.kind}` }, details), line.depth);
}
