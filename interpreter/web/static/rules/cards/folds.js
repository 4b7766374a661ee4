// What can be folded. Its content is drawn only once it is open, and it stays as it was left.

import { h } from "../../dom.js";
import { kept } from "../../store.js";

const left = new Map();
const named = (key) => `${kept.game} ${key}`;

export const unfold = (key) => left.set(named(key), true);

export function fold(key, heading, draw, { isOpen = false, ...attributes } = {}) {
  const details = h("details.fold", { open: left.get(named(key)) ?? isOpen, ...attributes });
  let isDrawn = false;
  const fill = () => {
    if (!isDrawn) details.append(h(".folded", draw()));
    isDrawn = true;
  };
  // Not on `toggle` alone, which comes too late for a redraw that is already on its way.
  const onclick = (event) => {
    if (event.target.closest("button")) return;
    left.set(named(key), !details.open);
    fill();
  };
  details.append(h("summary", { onclick, "data-key": `fold ${key}` }, heading));
  details.addEventListener("toggle", () => details.open && fill());
  if (details.open) fill();
  return details;
}
