// Makes a text control a combobox of the names that can stand at its caret.

import { button, fill, h } from "../../dom.js";
import { _, folded } from "../../words.js";

const [MOST_SHOWN, MOST_WORDS] = [60, 8];
let lists = 0;

const headOf = (name) => name.text.split("(")[0].trim();

const spaced = (text) => folded(text).replace(/['’(-]/g, " ");

/** By name or by label: 0 for the very name, more for a looser match, and -1 for none. */
function distance(name, word) {
  const [head, label] = [headOf(name), name.label].map(folded);
  const begins = (text) => ` ${spaced(text)}`.includes(` ${spaced(word)}`);
  const noun = label.replace(/^(the |le |la |l['’])/, "");
  return [head === word, head.startsWith(word) || noun.startsWith(word), begins(head) || begins(label)].indexOf(true);
}

function matching(names, typed) {
  const word = folded(typed);
  const scored = names.map((name) => ({ name, by: word ? distance(name, word) : 1 })).filter(({ by }) => by >= 0);
  const rank = ({ name, by }) => by && by + (name.near ? 0 : 1.5) + (name.fits ? 0 : 0.25);
  return scored.sort((a, b) => rank(a) - rank(b)).map(({ name }) => name);
}

/** The word at the caret, unless that is in a number, in quotes, or in a text outside its braces. */
function wordAt(input, isText) {
  const [head, tail] = [input.value.slice(0, input.selectionStart), input.value.slice(input.selectionEnd)];
  const typed = head.match(/[\p{L}\p{M}\p{N}_]*$/u)[0];
  const before = head.slice(0, head.length - typed.length);
  const isQuoted = before.split('"').length % 2 === 0;
  if (/^\d|^d\d/.test(typed) || /(^|\W)\d+\.$/.test(before) || (isText ? !/\{[^}]*$/.test(before) : isQuoted)) return null;
  return { typed, before, after: tail.replace(/^[\p{L}\p{M}\p{N}_]*/u, "") };
}

/** `namesAt(before, after)` gives the names. Returns what goes beside the control: a button and the list. */
export function completing(input, namesAt, isText = false) {
  const id = `names-${++lists}`;
  const keepFocus = (event) => event.preventDefault();
  const list = h("ul.completions", { id, role: "listbox", popover: "manual", "aria-label": _("Names to pick from"), onmousedown: keepFocus });
  let [shown, active, turn] = [[], -1, 0];
  let starts = []; // the text before each of the last words typed
  let listed; // the text before what the list would replace

  function close() {
    turn++;
    shown = [];
    if (list.matches(":popover-open")) list.hidePopover();
    removeEventListener("scroll", place, true);
    input.setAttribute("aria-expanded", "false");
    input.removeAttribute("aria-activedescendant");
  }

  function place() {
    if (!input.isConnected) return close();
    const { top, bottom, left, width } = input.getBoundingClientRect();
    const below = (window.visualViewport?.height ?? innerHeight) - bottom - 12;
    const isAbove = below < 160 && top > below;
    const wide = Math.min(Math.max(width, 380), innerWidth - 16);
    list.style.width = `${wide}px`;
    list.style.maxHeight = `${Math.min(300, isAbove ? top - 12 : below)}px`;
    list.style.left = `${Math.max(8, Math.min(left, innerWidth - wide - 8))}px`;
    list.style.top = `${isAbove ? top - list.offsetHeight - 2 : bottom + 2}px`;
  }

  function activate(index) {
    list.children[active]?.setAttribute("aria-selected", "false");
    const option = list.children[(active = index)];
    option?.setAttribute("aria-selected", "true");
    option?.scrollIntoView({ block: "nearest" });
    if (option) input.setAttribute("aria-activedescendant", option.id);
    else input.removeAttribute("aria-activedescendant");
  }

  /** The last few words as one, if they are part of a label and don't begin as a formula does. */
  async function labelBegun({ before, typed, after }) {
    for (const start of starts.filter((one) => one !== before)) {
      const words = (before + typed).slice(start.length);
      if (!/^[\p{L}\p{M}\p{N} '’-]+$/u.test(words)) continue;
      const [names, first] = [await namesAt(start, after), spaced(words).split(" ")[0]];
      const isFormula = names.some((name) => folded(headOf(name)).split(" ")[0] === first);
      if (!isFormula && matching(names, words).length) return { before: start, typed: words, after };
    }
  }

  async function open(asked) {
    const [last, mine] = [wordAt(input, isText), ++turn];
    if (!last) return close();
    activate(-1); // until the list is that of this word, Enter must not take from it
    starts = [...starts.filter((start) => start !== last.before && last.before.startsWith(start)), ...(last.typed ? [last.before] : [])].slice(-MOST_WORDS);
    const word = (await labelBegun(last)) ?? last;
    const invites = asked || word.typed || /([.{]|(\bis|\bis not|=) )$/.test(word.before);
    const names = invites ? await namesAt(word.before, word.after) : [];
    if (mine !== turn || document.activeElement !== input || !input.isConnected) return;
    listed = word.before;
    const isCompared = !asked && !word.typed && word.before.endsWith("= ");
    const found = matching(isCompared ? names.filter((name) => name.fits) : names, word.typed);
    const isWhole = found.length && folded(found[0].text.trim()) === folded(word.typed);
    if (!found.length || (isWhole && found.length === 1 && !asked)) return close();
    shown = word.typed ? found.slice(0, MOST_SHOWN) : found;
    fill(list, shown.map(option));
    if (!list.matches(":popover-open")) list.showPopover();
    list.scrollTop = 0;
    input.setAttribute("aria-expanded", "true");
    addEventListener("scroll", place, true);
    place();
    activate(word.typed && !isWhole ? 0 : -1);
  }

  function option(name, index) {
    const about = [name.type, name.group].filter(Boolean).join(" · ");
    const attributes = { id: `${id}-${index}`, role: "option", "aria-selected": "false", onclick: () => take(name) };
    return h("li", attributes, h("span", name.label), h("code", name.text), h("small", about));
  }

  function take(name) {
    const word = wordAt(input, isText);
    close();
    if (!word) return;
    const text = word.after.startsWith("(") ? headOf(name) : name.text;
    const closer = isText && !word.after.includes("}") ? "}" : "";
    const start = listed.length;
    input.focus();
    input.setSelectionRange(start, input.value.length - word.after.length);
    // Unlike setting the value, this keeps Ctrl-Z working.
    if (!document.execCommand("insertText", false, text + closer)) {
      input.setRangeText(text + closer);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const blank = name.blank && new RegExp(`[( ]${name.blank}[,) ]`, "u").exec(text);
    if (blank) input.setSelectionRange(start + blank.index + 1, start + blank.index + 1 + name.blank.length);
    else input.setSelectionRange(start + text.length, start + text.length);
    close();
  }

  function onkeydown(event) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isLast = input.selectionEnd === input.value.length;
    if (event.isComposing) return;
    if (!shown.length && ((event.key === " " && event.ctrlKey) || (by === 1 && (event.altKey || isLast)))) open(true);
    else if (shown.length && by) activate((Math.max(active, by < 0 ? 0 : -1) + by + shown.length) % shown.length);
    else if (shown[active] && ["Enter", "Tab"].includes(event.key) && !event.shiftKey) take(shown[active]);
    else if (shown.length && event.key === "Escape") close();
    else return /^(Enter|Arrow|Home|End)/.test(event.key) && close();
    event.preventDefault();
    event.stopPropagation();
  }

  function oninput({ inputType = "", data }) {
    const isKey = inputType === "insertCompositionText" || (inputType === "insertText" && data?.length === 1);
    return isKey || (shown.length && inputType.startsWith("delete")) ? open(false) : close();
  }

  function toggle() {
    if (shown.length) return close();
    input.focus();
    if (isText && !wordAt(input, true)) input.setRangeText("{", input.selectionStart, input.selectionEnd, "end");
    return open(true);
  }

  const roles = { role: "combobox", "aria-autocomplete": "list", "aria-controls": id, "aria-expanded": "false" };
  for (const [name, value] of Object.entries(roles)) input.setAttribute(name, value);
  for (const [name, listener] of Object.entries({ keydown: onkeydown, input: oninput, blur: close, pointerdown: close })) input.addEventListener(name, listener);
  const title = _("Names to pick from");
  return [button("▾", toggle, { class: "pick", tabindex: -1, title, "aria-label": title, onmousedown: keepFocus }), list];
}
