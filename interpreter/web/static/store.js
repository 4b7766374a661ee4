// What the page knows. `kept` is in the browser's storage too, so that a reload loses nothing.

import { post } from "./server.js";

export const state = { files: [], folder: "", rules: null, sections: null, isKept: true };
export const kept = { game: "", games: {} };

// Sites below different paths share one storage.
const PREFIX = `rulewright:${new URL(".", location).pathname.slice(1)}`;

const listeners = new EventTarget();

export function on(event, listener) {
  listeners.addEventListener(event, listener);
}

export function tell(event, detail = {}) {
  listeners.dispatchEvent(new CustomEvent(event, { detail }));
}

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The one that `serve --lang` asks for, the one last chosen, or a French browser's. Empty leaves it to the program. */
export function wantedLanguage() {
  const known = navigator.languages.find((code) => /^(en|fr)\b/.test(code));
  return new URLSearchParams(location.search).get("lang") ?? recall("language") ?? (known?.startsWith("fr") ? "fr" : "");
}

/** `edited` is the game whose draft has just changed. A newer draft from another tab is never written over. */
export function keep(edited = undefined) {
  const [stored, games] = [recall(state.folder)?.games ?? {}, { ...kept.games }];
  if (edited) edited.edited = Math.max(Date.now(), ...Object.values(stored).map((one) => (one.edited ?? 0) + 1));
  for (const [game, theirs] of Object.entries(stored)) {
    const { draft, with: heirs, edited: time } = theirs;
    if (time > (games[game]?.edited ?? 0)) games[game] = { ...theirs, ...games[game], draft, with: heirs, edited: time };
  }
  state.isKept = remember(state.folder, { ...kept, games });
  if (edited && !state.isKept) tell("unkept");
}

/** What is kept for the game in hand: the draft, the ticked house rules that build on it, and choices in lists. */
export function mine() {
  return (kept.games[kept.game] ??= { with: [], draft: null, section: "", odds: {}, setup: null });
}

export function filesOf(kind) {
  return state.files.filter((file) => file.kind === kind && (file.game === kept.game || !file.game));
}

export function titleOfFile(name) {
  return state.files.find((file) => file.name === name)?.title ?? name;
}

/** Every house rule in force but the draft. */
export function ticked() {
  const { below = [], above = [] } = state.rules?.ticks ?? {};
  return [...below, ...above];
}

/** The rules as the program wants them named. The draft's text names the ticked house rules, but for those that build on it. */
export function bench() {
  const { file, text } = mine().draft;
  return { game: kept.game, with: mine().with, draft: { file, text } };
}

export async function readLibrary(request = {}) {
  const library = await post("library", request);
  Object.assign(state, { files: library.files, folder: library.folder });
  return library;
}

/** The same, without a draft that changes nothing. */
export function inForce() {
  const isIdle = state.rules?.lines?.length === 0 && !mine().draft.stamp;
  return { ...bench(), with: ticked(), ...(isIdle && { draft: null }) };
}

/** Just after a change of game, waits for its rules: until then, `inForce` can't judge the draft. */
export async function loaded() {
  if (!state.rules) await new Promise((done) => listeners.addEventListener("rules", done, { once: true }));
}
