// A form that changes the house rule, in a dialog. Problems show as one types, and nothing typed is lost.

import { ask, button, debounced, fill, h, keyed } from "../../dom.js";
import { refresh } from "../draft/state.js";
import { goTo } from "../view.js";
import { newest, post } from "../../server.js";
import { fault, Sheet } from "./sheet.js";
import { bench, keep, mine, on, state } from "../../store.js";
import { _ } from "../../words.js";

let isOpen = false;

// One that was half filled when the page was left opens again.
on("rules", () => {
  const { form, draft } = mine();
  if (form?.file === draft.file && state.rules.sections) openForm(form.subject, undefined, form);
});

/** `subject` is {form, path, how}, and `focus(values)` the key of the control to start at. Gives whether it was applied. */
export async function openForm(subject, focus = undefined, left = undefined) {
  if (isOpen) return false;
  isOpen = true;
  const owner = mine();
  try {
    return await fillIn(subject, focus, left);
  } finally {
    isOpen = false;
    delete owner.form;
    keep();
  }
}

async function fillIn(subject, focus, left) {
  const [verdict, nextSignal] = [h(".verdict-of-form", { "aria-live": "polite" }), newest()];
  const request = (route, values, signal) => post(route, { ...bench(), filled: { ...subject, values } }, signal);
  let insisted = false;
  let path; // of what it writes
  let origin = left?.origin; // the values that it opened with, and the house rule's text then

  /** If another tab has changed the rules meanwhile, the fields left alone here follow, or they would undo that. */
  async function catchUp() {
    const { text } = mine().draft;
    if (!origin || origin.text === text) return;
    const { values } = await request("form");
    const alike = (one, other, key) => JSON.stringify(one[key]) === JSON.stringify(other[key]);
    const moved = Object.keys({ ...origin.values, ...values }).filter((key) => alike(sheet.values, origin.values, key) && !alike(values, origin.values, key));
    origin = { text, values };
    for (const key of moved) sheet.values[key] = structuredClone(values[key]);
    if (moved.length) await sheet.load();
  }

  async function check(isFinal) {
    const signal = nextSignal();
    await catchUp();
    const answer = await request("form/check", sheet.values, signal);
    ({ path } = answer);
    // What is not filled in yet is no fault while one types.
    const problems = answer.problems.filter((problem) => isFinal || !problem.unfilled);
    const outcome = answer.outcome.length > 0 && h("dl.outcome", answer.outcome.map(([name, text]) => [h("dt", name), h("dd", text)]));
    const isRefused = answer.problems.some((problem) => problem.severity === "error");
    const insist = () => {
      insisted = true;
      verdict.closest("form").requestSubmit();
    };
    const anyway = isFinal && isRefused && answer.writes && button(_("Apply it anyway, and mend the rest afterwards"), insist, { class: "link" });
    fill(verdict, sheet.show(problems).map(fault), outcome, anyway);
    return !isRefused;
  }
  const checkSoon = debounced(() => check(false).catch((error) => error.name === "AbortError" || fill(verdict, fault({ severity: "error", message: error.message }))), 300);

  const changed = () => {
    const values = JSON.parse(JSON.stringify(sheet.values, (key, value) => (value?.data === undefined || !value.name ? value : undefined))); // less any file
    mine().form = { file: mine().draft.file, subject, values, origin };
    keep();
    verdict.dispatchEvent(new Event("input", { bubbles: true })); // a button's change too makes Escape ask first
    checkSoon();
  };
  const sheet = new Sheet((values) => request("form", values), changed, left?.values);
  const { text } = mine().draft;
  const { title, verb, values } = await sheet.load();
  if (!left) origin = { text, values: structuredClone(values) };

  let sending;
  const send = async () => {
    checkSoon.cancel();
    const isSound = insisted || (await check(true));
    insisted = false;
    if (!isSound) {
      const first = sheet.element.querySelector("[aria-invalid]");
      first?.focus();
      (first ?? verdict.closest("form").querySelector(".fault.error"))?.scrollIntoView({ block: "center" });
      throw new Error("");
    }
    await refresh({ do: "Form", ...subject, values: sheet.values });
  };
  const closed = ask(title, [sheet.element, verdict], verb, () => (sending ??= send().finally(() => (sending = undefined))));
  const key = focus?.(values) ?? "";
  const place = sheet.element.querySelector(`[data-field="${CSS.escape(key)}"]`) ?? sheet.element;
  (keyed(sheet.element, key) ?? place.querySelector("input:not([hidden]), select, textarea"))?.focus();
  if (left || subject.form === "remove") checkSoon();
  const isApplied = await closed;
  checkSoon.cancel();
  nextSignal();
  if (isApplied && subject.form === "entry" && subject.how !== "edit") goTo({ path });
  return isApplied;
}
