// What the page knows. `kept` is in the browser's storage too, so that a reload loses nothing.

import { post } from "./server.js";

export const state = { files: [], folder: "", rules: null, sections: null };
export const kept = { game: "", games: {} };

const listeners = new EventTarget();

export function on(event, listener) {
  listeners.addEventListener(event, listener);
}

export function tell(event) {
  listeners.dispatchEvent(new Event(event));
}

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`rulewright:${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`rulewright:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** False if the browser keeps nothing. */
export function keep() {
  return remember(state.folder, kept);
}

/** What is kept for the game in hand: ticked house rules, the draft, and choices in lists. */
export function mine() {
  return (kept.games[kept.game] ??= { with: [], draft: null, section: "", odds: {}, setup: null });
}

export function filesOf(kind) {
  return state.files.filter((file) => file.kind === kind && (file.game === kept.game || !file.game));
}

export function ticked() {
  const there = new Set(filesOf("house_rule").map((file) => file.name));
  return mine().with.filter((name) => there.has(name) && name !== mine().draft?.file);
}

/** The rules as the program wants them named. */
export function bench() {
  const { file, text } = mine().draft;
  return { game: kept.game, with: ticked(), draft: { file, text } };
}

export async function readLibrary(request = {}) {
  const library = await post("library", request);
  Object.assign(state, { files: library.files, folder: library.folder });
  return library;
}

/** The same, without a draft that changes nothing. */
export function inForce() {
  const isIdle = state.rules?.lines?.length === 0 && !mine().draft.stamp;
  return { ...bench(), ...(isIdle && { draft: null }) };
}

/** Just after a change of game, waits for its rules: until then, `inForce` can't judge the draft. */
export async function loaded() {
  if (!state.rules) await new Promise((done) => listeners.addEventListener("rules", done, { once: true }));
}
