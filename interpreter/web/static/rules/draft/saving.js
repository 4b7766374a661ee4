// Between the draft and the folder: Edit, New, Save and Save as.

import { ask, field, h, notify, once, typed } from "../../dom.js";
import { adopt, hasOwnChanges, queued, refresh, sayUnticked, setText } from "./state.js";
import { namesOf } from "./lines.js";
import { post, site } from "../../server.js";
import { bench, kept, mine, readLibrary, state, ticked, titleOfFile } from "../../store.js";
import { settle } from "./typing.js";
import { _, stemOf } from "../../words.js";

/** Edits another of the folder's house rules, with the ticks that it has. Without `file`, a new one, on top of all in force. */
export async function open(file = undefined) {
  if (!(await settle())) return;
  const { draft } = mine();
  const warning = h("p", _("The changes to {file} are not saved.", { file: draft.file }));
  if (hasOwnChanges() && !(await ask(_("Leave this house rule?"), warning, _("Discard the changes")))) return;
  const { below, above } = state.rules.ticks;
  const inForce = [...below, ...(draft.stamp ? [draft.file] : []), ...above];
  const [opened, heirs] = await post("draft/turn", { game: kept.game, file, ticked: inForce });
  mine().with = file ? heirs : inForce;
  adopt(opened, mine());
  await refresh();
  sayUnticked(inForce.filter((name) => name !== file && !ticked().includes(name)));
}

async function write(name, title = "") {
  const owner = mine();
  const problems = await queued(async () => {
    const [{ draft }, sent] = [owner, owner.draft.text];
    const [written, found] = await post("draft/save", { ...bench(), draft, file: name, title });
    const { text } = owner.draft;
    if (written.file !== draft.file) owner.with = []; // they build on the old file
    adopt(written, owner, folderOf(written.file) === folderOf(draft.file));
    if (text !== sent) setText(text, false); // typed while it was being saved
    return found;
  });
  const faulty = problems.some((problem) => problem.severity === "error");
  const values = { file: owner.draft.file };
  await readLibrary();
  await refresh();
  notify(faulty ? _("Saved {file}, but it has errors. It can't be used until they are mended.", values) : _("Saved {file}.", values), faulty);
}

const shortened = (stem) => (stem.length > 40 ? stem.slice(0, 41).replace(/-[^-]*$/, "").slice(0, 40) : stem);
const folderOf = (file) => file.replace(/[^/]*$/, "");

export const save = once(async () => {
  if (!mine().draft.stamp) return saveAs();
  if (!(await settle())) return;
  try {
    await write(mine().draft.file);
  } catch (error) {
    if (error.status !== 409) throw error;
    await saveAs(`${error.message} ${_("Save yours under another name, and both are kept.")}`);
  }
});

export async function saveAs(reason = "") {
  if (!(await settle())) return;
  const { file, stamp } = mine().draft;
  const { lines, title: now } = state.rules;
  const named = (title) => untaken(state.files.map(({ name }) => name), (n) => `${folderOf(file)}${shortened(stemOf(title)) || "_"}${n ? `-${n}` : ""}.yaml`);
  const first = stamp || state.rules.is_untitled ? suggestedTitle() : now;
  let isNamed = false;
  const title = typed(first, { required: true, disabled: !lines, oninput: () => isNamed || (name.value = named(title.value)) });
  const name = typed(first ? named(first) : file, { required: true, oninput: () => (isNamed = true) });
  const content = [reason && h("p", reason), field(_("Title"), title), field(_("File name"), name), !site && h("p.hint", state.folder)];
  const complete = (text) => (/\.ya?ml$/i.test(text) ? text : `${text}.yaml`);
  const sent = ask(_("Save the house rule"), content, _("Save"), () => write(complete(name.value.trim()), lines ? title.value : ""));
  title.select();
  return sent;
}

/** One that no listed file has: at first, from what the house rule changes or gathers. */
export function suggestedTitle() {
  const { title, is_untitled: isUntitled, lines, ticks } = state.rules;
  const gathered = ticks.below.map(titleOfFile).join(" + ") || title;
  const name = lines?.length && namesOf(lines[0]).slice(lines[0].path.startsWith("modifiers.") || lines[0].verb === "add" ? -1 : -2).join(", ");
  const first = name && (lines[0].verb === "add" ? name : _("{name}, changed", { name }));
  const stem = isUntitled ? first || gathered : title;
  return untaken(state.files.map((file) => file.title), (n) => `${stem} ${n}`.trim());
}

function untaken(taken, numbered) {
  for (let n = 1; ; n++) if (!taken.includes(numbered(n > 1 ? n : ""))) return numbered(n > 1 ? n : "");
}
