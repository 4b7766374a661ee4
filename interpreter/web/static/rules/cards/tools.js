// The buttons and menus on the parts of the rules, such as Copy or Insert a step.

import { button, h } from "../../dom.js";
import { toolsAt } from "../forms/offers.js";
import { state } from "../../store.js";
import { titleOf } from "../outline/terms.js";
import { _ } from "../../words.js";

export function toolButton(label, run, key, attributes = {}) {
  return button(label, run, { disabled: !state.rules.sections, "data-key": key, ...attributes });
}

export function toolButtons(place, part) {
  const buttons = toolsAt(place, part).map(({ label, run }) => toolButton(label, run, `${label} ${part.path}`));
  return buttons.length > 0 && h(".line.buttons", buttons);
}

export function toolMenu(place, part) {
  const tools = toolsAt(place, part);
  const label = _("More for {name}", { name: titleOf(part) });
  const attributes = { class: "more", "aria-label": label, title: label, "aria-haspopup": "menu" };
  const opener = toolButton("⋯", () => openMenu(opener, tools), `more ${part.path}`, attributes);
  return tools.length > 0 && opener;
}

function openMenu(opener, tools) {
  const choose = (run) => () => {
    menu.hidePopover();
    return run();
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
