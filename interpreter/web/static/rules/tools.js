// Buttons that other modules put on the parts of the rules, such as Copy or Insert a step.

import { button, h, keyed } from "../dom.js";
import { state } from "../store.js";
import { titleOf } from "./terms.js";
import { _ } from "../words.js";

const offers = {};

/**
 * `toolsOf(part, more)` gives a list of `{label, run}`, in which anything false is skipped.
 * `run(opener)` gets the button that stays on the page. The places, and what `part` is at each:
 *
 *   section  a section, beside its heading     entry  a card, a line of a list or a word, in its menu
 *   foot     a card, under its content         row    a modifier's or a table's row, in its menu
 *   steps    a list of steps, under the last   step   a step, in its menu
 *   key      a table's row: a click on its range runs the first tool
 *
 * `more.parent` is the card of a row, the list of a step, or what holds an entry or a list of steps.
 * For a table's row, `more.keys` has one key for each input, and `more.index` says which was clicked.
 */
export function offer(place, toolsOf) {
  (offers[place] ??= []).push(toolsOf);
}

export function toolsAt(place, part, more = {}) {
  return (offers[place] ?? []).flatMap((toolsOf) => toolsOf(part, more) || []).filter(Boolean);
}

export function toolButton(label, run, key, attributes = {}) {
  const opener = button(label, () => run(opener), { disabled: !state.rules.sections, "data-key": key, ...attributes });
  return opener;
}

export function toolButtons(place, part, more) {
  const buttons = toolsAt(place, part, more).map(({ label, run }) => toolButton(label, run, `${label} ${part.path}`));
  return buttons.length > 0 && h(".line.buttons", buttons);
}

export function toolMenu(place, part, more) {
  const tools = toolsAt(place, part, more);
  const label = _("More for {name}", { name: titleOf(part) });
  const attributes = { class: "more", "aria-label": label, title: label, "aria-haspopup": "menu" };
  return tools.length > 0 && toolButton("⋯", (opener) => openMenu(opener, tools), `more ${part.path}`, attributes);
}

function openMenu(opener, tools) {
  const choose = (run) => () => {
    menu.hidePopover();
    return run(keyed(document, opener.dataset.key) ?? opener); // the page may have been redrawn
  };
  const items = tools.map(({ label, run }) => button(label, choose(run), { role: "menuitem" }));
  const onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by || event.key === "Tab") event.preventDefault();
    if (by) items.at((items.indexOf(event.target) + by) % items.length).focus();
    if (event.key === "Tab") menu.hidePopover();
  };
  const ontoggle = (event) => event.newState === "closed" && menu.remove();
  const menu = h(".tool-menu", { popover: "auto", role: "menu", onkeydown, ontoggle }, items);
  document.body.append(menu);
  opener.focus();
  menu.showPopover();
  const { top, bottom, right } = opener.getBoundingClientRect();
  const fitsBelow = bottom + menu.offsetHeight < innerHeight;
  menu.style.top = `${Math.max(0, fitsBelow ? bottom : top - menu.offsetHeight)}px`;
  menu.style.left = `${Math.max(0, right - menu.offsetWidth)}px`;
  items[0].focus();
}
