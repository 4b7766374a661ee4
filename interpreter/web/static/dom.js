// Builds elements. Strings only ever become text nodes, so no name or label can be markup.

import { _ } from "./words.js";

export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  return dressed(element, rest);
}

export function svg(tag, ...rest) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), rest);
}

function dressed(element, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  fill(element, rest);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...value.split(" ").filter(Boolean));
    else if (name === "value") element.value = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** Replaces the content. The focus goes back to the element with the same data-key. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  if (key) keyed(element, key)?.focus({ preventScroll: true });
  return element;
}

export function keyed(parent, key) {
  return parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

export function tick(label, checked, onchange, attributes = {}) {
  const changed = (event) => onchange(event.target.checked);
  const box = h("input", { type: "checkbox", checked, onchange: changed, ...attributes });
  return h("label.tick", box, h("span", label));
}

/** Options are {value, label, group?, disabled?}. */
export function select(options, value, onchange, attributes = {}) {
  const option = (o) => h("option", { value: o.value, disabled: o.disabled }, o.label);
  const groups = [...new Set(options.map((o) => o.group))].map((group) => {
    const members = options.filter((o) => o.group === group).map(option);
    return group ? h("optgroup", { label: group }, members) : members;
  });
  const changed = (event) => onchange?.(event.target.value);
  const known = options.some((o) => o.value === value);
  return h("select", { onchange: changed, ...attributes, value: known ? value : null }, groups);
}

export function typed(value, attributes = {}) {
  return h("input", { type: "text", value, autocomplete: "off", spellcheck: "false", ...attributes });
}

let noticeTimer;

export function notify(message, isError = false) {
  const notice = document.getElementById("notice");
  fill(notice, h("p", { class: isError ? "error" : "", onclick: () => fill(notice) }, message));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(notice), isError ? 12000 : 4000);
}

/** A form in a dialog. It stays open, with the reason, if `submit` throws. Gives whether it was sent. */
export function ask(title, content, verb, submit = () => {}) {
  const complaint = h("p.complaint", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit();
      dialog.close("sent");
    } catch (error) {
      fill(complaint, error.message);
    }
  };
  const leave = button(verb ? _("Cancel") : _("Close"), () => dialog.close());
  const buttons = h(".buttons", verb && h("button.primary", verb), leave);
  const form = h("form", { onsubmit }, h("h2", title), content, complaint, buttons);
  const dialog = h("dialog", { "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "sent");
    });
  });
}

export function debounced(action, delay) {
  let timer;
  const later = () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
  later.cancel = () => clearTimeout(timer);
  return later;
}

export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
