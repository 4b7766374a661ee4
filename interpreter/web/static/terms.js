// The format's keys, in the words that the page shows.

import { _, capital } from "./words.js";

export function sectionTitles() {
  return {
    settings: _("Settings"),
    modifiers: _("Modifiers"),
    tables: _("Tables"),
    actions: _("Actions"),
    procedures: _("Procedures"),
    formulas: _("Formulas"),
    catalog: _("Catalog"),
    sheets: _("Sheets"),
    conditions: _("Conditions"),
    words: _("Word lists"),
    dice: _("Dice"),
    timers: _("Timers"),
    fight: _("The fight"),
  };
}

export function term(key) {
  const terms = {
    value: "=",
    when: _("when"),
    otherwise: _("otherwise"),
    do: _("do"),
    with: _("with"),
    set: _("set"),
    add: _("add"),
    subtract: _("subtract"),
    to: "→",
    from: _("from"),
    give: _("give"),
    for: _("for"),
    timer: _("counting"),
    of: _("of"),
    clear: _("clear"),
    tick: _("count down"),
    by: _("by"),
    ask: _("ask"),
    who: _("who"),
    default: _("by default"),
    options: _("among"),
    between: _("between"),
    act: _("turn of"),
    among: _("among"),
    at_most: _("at most"),
    for_each: _("for each"),
    repeat: _("repeat"),
    while: _("while"),
    stop: _("stop"),
    secret: _("secret"),
    say: _("say"),
    type: _("type"),
    min: _("at least"),
    max: _("at most"),
    shown: _("key figure"),
    axis: _("axis"),
    like: _("like"),
    inputs: _("given"),
    requires: _("requires"),
    cost: _("costs"),
    tags: _("tags"),
    preference: _("on automatic"),
    total: _("total"),
    unit: _("unit"),
    sides: _("faces"),
    tallies: _("tallies"),
    on_end: _("when it ends"),
    quiet: _("out of the story"),
    start: _("at the start"),
    round: _("each round"),
    until: _("until"),
  };
  return Object.hasOwn(terms, key) ? terms[key] : key.replaceAll("_", " ");
}

export function titleOf(part) {
  return capital(part.label ?? part.key.replaceAll("_", " "));
}
