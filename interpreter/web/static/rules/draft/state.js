// The house rule being edited. Its text is the one truth: forms and ticks ask the program to change it.

import { notify, released } from "../../dom.js";
import { inTurn, post } from "../../server.js";
import { bench, keep, kept, mine, readLibrary, recall, state, tell, titleOfFile } from "../../store.js";
import { trySoon } from "./trial.js";
import { _ } from "../../words.js";

const EXTENDS = /^extends:.*(\n[ -].*)*/m;

export const queued = inTurn();
export const underWay = new Set(); // changes that the program has yet to answer
let earlier = [];
let later = [];

const snapshot = ({ draft, with: heirs }) => ({ text: draft.text, heirs });
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Ticks are no work to lose, so they alone never bring a warning. */
export const hasOwnChanges = ({ text, saved } = mine().draft) => text.replace(EXTENDS, "") !== saved.replace(EXTENDS, "");
export const isBlank = (draft = mine().draft) => !draft.stamp && !hasOwnChanges(draft);
export const canUndo = () => earlier.length > 0;
export const canRedo = () => later.length > 0;

/**
 * Checks the rules as they now are, with an edit from a form if there is one.
 * `shown` is the text that was on show when the form opened.
 */
export function refresh(edit = undefined, { tick = [], untick = [], shown = state.rules?.text } = {}) {
  const isChange = Boolean(edit) || tick.length + untick.length > 0;
  const change = { edit, tick, untick, shown };
  if (isChange) underWay.add(change);
  return queued(async () => {
    const owner = mine();
    while (owner.draft && owner === mine()) {
      const [{ file }, sent] = [owner.draft, snapshot(owner)];
      const rules = await post("rules", { ...bench(), with: [...sent.heirs, ...tick], untick, edit: relocated(edit, shown) });
      await released(); // a redraw in the middle of a click would lose the click
      const isOvertaken = file !== owner.draft.file || !isSame(sent, snapshot(owner)); // by typing, or by another tab
      if (isOvertaken && isChange) continue;
      if (isOvertaken) return;
      underWay.delete(change);
      if (isChange || !isSame(sent.heirs, rules.ticks.heirs)) put({ text: rules.text, heirs: rules.ticks.heirs }, isChange, owner);
      return owner === mine() && show(rules);
    }
  }).finally(() => underWay.delete(change));
}

function show(rules) {
  state.rules = rules;
  state.sections = rules.sections ?? state.sections;
  tell("rules");
  trySoon();
  const { missing } = rules.ticks;
  if (!missing.length || !isBlank()) return;
  sayUnticked(missing);
  refresh(undefined, { untick: missing });
}

export function sayUnticked(names) {
  if (names.length) notify(_("No longer ticked: {names}.", { names: names.map(titleOfFile).join(", ") }));
}

/** An edit's `at` is a place in `shown`. It is found again by what stands before it on its line. */
export function relocated(edit, shown) {
  const { text } = mine().draft;
  if (!edit || text === shown) return edit;
  const find = (at) => {
    const head = shown.slice(Math.max(0, shown.lastIndexOf("\n", at - 1)), at);
    const [before, now] = [shown, text].map((one) => one.split(head));
    if (before.length !== now.length) throw new Error(_("The house rule has just changed. Try again."));
    return now.slice(0, shown.slice(0, at).split(head).length - 1).join(head).length + head.length;
  };
  return { ...edit, ...(Number.isInteger(edit.at) && { at: find(edit.at) }), ...(edit.also && { also: edit.also.map(find) }) };
}

function put(next, undoable, owner = mine()) {
  if (isSame(next, snapshot(owner))) return;
  if (undoable && owner === mine()) {
    earlier.push(snapshot(owner));
    later = [];
  }
  [owner.draft.text, owner.with] = [next.text, next.heirs];
  keep(owner);
}

export function setText(text, undoable = true) {
  put({ text, heirs: mine().with }, undoable);
}

export const undo = () => travel(() => [earlier, later]);
export const redo = () => travel(() => [later, earlier]);

function travel(stacks) {
  queued(() => {
    const [from, to] = stacks();
    if (!from.length) return;
    to.push(snapshot(mine()));
    put(from.pop(), false);
  });
  return refresh();
}

/** Under another name, an earlier text could extend other files, so Undo stops there. */
export function adopt({ file, text, stamp }, owner, keepsPast = false) {
  if (!keepsPast) [earlier, later] = [[], []];
  owner.draft = { file, text, stamp, saved: text };
  keep(owner);
}

/** Takes up the game in hand: unsaved work as it was left, else the file as it now is on disk. */
export async function resume() {
  [earlier, later] = [[], []];
  state.rules = state.sections = null;
  const [owner, game] = [mine(), kept.game];
  const { draft } = owner;
  const isGone = draft?.stamp && draft.text === draft.saved && !state.files.some(({ name }) => name === draft.file);
  if (!draft || isGone || isBlank(draft)) {
    const ticks = draft && !isGone && draft.text.match(EXTENDS)?.[0];
    adopt(await post("draft/open", { game }), owner); // in today's language
    if (ticks) put({ text: owner.draft.text.replace(EXTENDS, () => ticks), heirs: owner.with }, false, owner);
  }
  await followDisk(owner, game);
  await refresh();
  tell("resumed");
}

async function followDisk(owner, game) {
  const { draft } = owner;
  if (!draft.stamp && state.files.some(({ name }) => name === draft.file)) {
    draft.file = (await post("draft/open", { game })).file; // or it would hide the file that has taken its name
    keep(owner);
  }
  const onDisk = draft.stamp && (await post("draft/open", { file: draft.file }).catch(() => null));
  if (onDisk && onDisk.stamp !== draft.stamp && draft === owner.draft && [draft.saved, onDisk.text].includes(draft.text)) adopt(onDisk, owner);
}

/** Back from another program, which may have changed the files. */
export async function catchUp() {
  const known = ({ version, stamp, text }) => JSON.stringify([state.files, version, stamp, text]);
  const before = known(state.rules);
  await shareDrafts();
  await readLibrary();
  await followDisk(mine(), kept.game);
  if (before !== known(await post("rules", { ...bench(), problems_only: true }))) await refresh();
}

/** Tabs share their drafts, or one would wipe out the other's. Undo takes back the last change, whichever made it. */
export async function shareDrafts() {
  const [before, was] = [mine().draft, snapshot(mine())];
  for (const [game, theirs] of Object.entries(recall(state.folder)?.games ?? {})) {
    const ours = (kept.games[game] ??= theirs);
    if (theirs.edited > (ours.edited ?? 0)) Object.assign(ours, { draft: theirs.draft, with: theirs.with, edited: theirs.edited });
  }
  const { draft } = mine();
  if (draft === before) return;
  if (draft.file !== before.file) [earlier, later] = [[], []];
  else if (!isSame(was, snapshot(mine()))) [earlier, later] = [[...earlier, was], []];
  if (draft.stamp !== before.stamp) await readLibrary();
  await refresh();
}
