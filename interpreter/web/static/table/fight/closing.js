// What is typed in a fight's dialogs and notes is not dropped without a word.

import { fill } from "../../dom.js";
import { _ } from "../../words.js";

/** A box whose button has yet to be pressed. */
const waiting = (parent) => [...parent.querySelectorAll(":is(.marks, .notes) input[type=text]")].find((box) => box.value.trim());

addEventListener("beforeunload", (event) => waiting(document) && event.preventDefault());

/** `objection` may give a box, and why it keeps the dialog open. That is said once, and the next try closes. */
export function guardClosing(dialog, complaint, objection = () => null) {
  let said = "";
  const close = async (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const unsent = waiting(dialog);
    const [box, why] = (await objection()) ?? [unsent, unsent && _("“{text}” has not been entered. Close again to discard it.", { text: unsent.value })];
    if (!box || why === said) return dialog.close();
    fill(complaint, (said = why));
    box.focus();
  };
  dialog.addEventListener("input", () => (said = ""));
  dialog.addEventListener("keydown", (event) => event.key === "Escape" && !event.target.closest("option") && close(event));
  dialog.querySelector("form > .buttons").addEventListener("click", (event) => event.target.matches("button") && close(event), true);
}
