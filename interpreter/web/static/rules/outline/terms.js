// The format's keys, in the words that the page shows.

import { _, capital, terms } from "../../words.js";

export function sectionTitles() {
  return {
    settings: _("Settings"),
    catalog: _("Catalog"),
    modifiers: _("Modifiers"),
    tables: _("Tables"),
    actions: _("Actions"),
    conditions: _("Conditions"),
    procedures: _("Procedures"),
    formulas: _("Formulas"),
    sheets: _("Sheets"),
    words: _("Word lists"),
    dice: _("Dice"),
    timers: _("Timers"),
    checks: _("Checks on sheets"),
    fight: _("The fight"),
  };
}

/** The sections that few game masters change. They come last. */
export const MACHINERY = ["procedures", "formulas", "sheets", "words", "dice", "timers", "checks", "fight"];

// Where the key itself would not read well. Other languages have a word for every key.
const ENGLISH = {
  value: "=",
  to: "→",
  timer: "counting",
  tick: "count down",
  default: "by default",
  options: "among",
  act: "turn of",
  min: "at least",
  max: "at most",
  shown: "key figure",
  inputs: "given",
  cost: "costs",
  preference: "on automatic",
  sides: "faces",
  on_end: "when it ends",
  quiet: "out of the story",
  lasts: "lasts",
  also: "also called",
  as: "written",
  winner: "winner",
  lost: "lost for good",
  corrected: "after a correction",
  start: "at the start",
  round: "each round",
};

export function term(key) {
  const known = [terms, ENGLISH].find((words) => Object.hasOwn(words, key));
  return known ? known[key] : key.replaceAll("_", " ");
}

/** A word of the formula language, a function or a type, which was `written` so. */
export function formulaWord(name, written) {
  return terms[`formula:${name}`] ?? (name === "flag" ? "yes or no" : written.replaceAll("_", " "));
}

export function titleOf(part) {
  return capital(part.label ?? part.key.replaceAll("_", " "));
}
