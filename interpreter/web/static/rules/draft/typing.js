// What is typed in a form but not yet applied. It joins the draft before anything could drop it.

import { notify } from "../../dom.js";
import { queued, refresh, underWay } from "./state.js";
import { kept, mine, on, recall, remember, state } from "../../store.js";
import { _ } from "../../words.js";

const forms = new Set();
const shelf = () => `typed:${state.folder}`;

/**
 * `pending()` gives `{edit, shown, typed}` while the form says something new.
 * `finish()` applies that, and gives false if it was refused. Gives the way to stop watching.
 */
export function watch(form) {
  forms.add(form);
  return () => forms.delete(form);
}

/** False if a form is still open, with the reason. */
export async function settle() {
  for (const form of [...forms]) if (form.pending() && !(await form.finish())) return false;
  await queued(() => {});
  if (state.rules && state.rules.text !== mine().draft.text) await refresh();
  return true;
}

// There is no time left to ask the program, so the next visit does.
addEventListener("pagehide", (event) => {
  const isSent = ({ edit }) => [...underWay].some((sent) => JSON.stringify(sent.edit) === JSON.stringify(edit));
  const left = [...underWay, ...[...forms].map((form) => form.pending()).filter((one) => one && !isSent(one))];
  if (left.length && !event.persisted) remember(shelf(), [...(recall(shelf()) ?? []), ...left.map((one) => ({ ...one, game: kept.game }))]);
});

on("resumed", async () => {
  const left = recall(shelf()) ?? [];
  if (!left.length) return;
  remember(shelf(), left.filter(({ game }) => game !== kept.game));
  for (const { edit, typed = "", ...how } of left.filter(({ game }) => game === kept.game)) {
    await refresh(edit, how).then(
      () => typed && notify(_("What you were typing is now in the house rule: {typed}", { typed })),
      (error) => notify(`${_("Your last change could not be applied.")} ${typed}\n${error.message}`, true),
    );
  }
});
