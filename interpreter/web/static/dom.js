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
    if (name === "onsubmit") element.addEventListener("submit", once(value));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...value.split(" ").filter(Boolean));
    else if (name === "value") element.value = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

let typing = null; // the box whose typing no `change` has yet made known
let leaving = null; // the control that a redraw is taking away
let actedAt = -Infinity; // when a click last started something that takes time

const DOUBLE_CLICK = 600;
const isBox = (control) => control.matches("textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])");
const everywhere = (types, listener) => types.forEach((type) => addEventListener(type, listener, true));

// A browser may take the removal of a box for the end of the typing in it.
everywhere(["change", "blur", "focusout"], (event) => event.target === leaving && event.stopImmediatePropagation());
everywhere(["input"], ({ target }) => (typing = isBox(target) ? target : null));
everywhere(["change", "submit"], () => (typing = null));
// By the second half of a double click, a redraw may have put another button under the pointer.
everywhere(["click"], (event) => {
  if (event.detail < 2 || event.timeStamp - actedAt > DOUBLE_CLICK) return;
  event.preventDefault();
  event.stopImmediatePropagation();
});

let release = null;

everywhere(["pointerdown"], () => {
  release = new Promise((done) => {
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(done), { once: true });
    setTimeout(done, DOUBLE_CLICK); // a list or a menu keeps the event to itself
  });
});

/** Waits for the end of a click that has begun. */
export const released = () => release;

/** Replaces the content. The control with the same data-key gets back the focus, the selection and unfinished typing. */
export function fill(element, ...children) {
  const old = element.contains(document.activeElement) && document.activeElement;
  const outer = leaving;
  leaving = old || outer;
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  leaving = outer;
  const twin = old && old !== element && (element.contains(old) ? old : old.dataset.key && keyed(element, old.dataset.key));
  if (!twin) return element;
  twin.focus({ preventScroll: true });
  if (isBox(old) && twin.type === old.type) carryOver(old, twin);
  return element;
}

function carryOver(old, twin) {
  const { value, selectionStart: start, selectionEnd: end, selectionDirection, scrollTop } = old;
  const isUnfinished = typing === old;
  if (isUnfinished) {
    twin.value = value;
    typing = twin;
    // The browser sends no `change` for what a script wrote.
    const finish = () => typing === twin && twin.dispatchEvent(new Event("change", { bubbles: true }));
    twin.addEventListener("blur", finish);
    twin.addEventListener("keydown", (event) => event.key === "Enter" && twin.value === value && finish());
  }
  // A box for numbers hides its selection.
  if (start === null ? !isUnfinished : value && end - start === value.length) twin.select();
  else if (start !== null) twin.setSelectionRange(start, end, selectionDirection);
  twin.scrollTop = scrollTop;
}

/** A listener that does nothing while the promise that it last gave is pending. */
export function once(action) {
  let isBusy = false;
  return async (event) => {
    if (isBusy) return event?.preventDefault();
    const result = action(event);
    if (!(result instanceof Promise)) return;
    [isBusy, actedAt] = [true, event?.timeStamp ?? actedAt];
    await result.finally(() => (isBusy = false));
  };
}

export function keyed(parent, key) {
  return parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** If `action` gives a promise, a double click counts once. With `repeats`, as for Undo, every click counts. */
export function button(label, action, { repeats, ...attributes } = {}) {
  return h("button", { type: "button", onclick: action && (repeats ? action : once(action)), ...attributes }, label);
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
  for (const isShown of [false, true]) notice.togglePopover(isShown); // in front of any dialog
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(notice), isError ? 12000 : 4000);
}

/**
 * A form in a dialog. It stays open, with the reason, if `submit` throws. Gives whether it was sent.
 * Once something is entered, Escape and a reload ask first. Without `verb`, its controls act at once.
 */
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
  let [isChanged, isWarned] = [false, false];
  const oninput = () => {
    if (isWarned) fill(complaint);
    [isChanged, isWarned] = [Boolean(verb), false];
  };
  const oncancel = (event) => {
    if (event.target !== dialog || !isChanged || isWarned) return;
    event.preventDefault();
    isWarned = true;
    fill(complaint, _("Press Escape again to discard what you entered.")).scrollIntoView({ block: "nearest" });
  };
  const guard = (event) => isChanged && event.preventDefault();
  addEventListener("beforeunload", guard);
  const leave = button(verb ? _("Cancel") : _("Close"), () => dialog.close());
  const buttons = h(".buttons", verb && h("button.primary", verb), leave);
  const form = h("form", { onsubmit, oninput }, h("h2", title), content, complaint, buttons);
  const dialog = h("dialog", { "aria-label": title, oncancel }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      removeEventListener("beforeunload", guard);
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
