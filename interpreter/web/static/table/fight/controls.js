// Controls for an action's inputs, a procedure's, and the answer to a question.

import { select, typed } from "../../dom.js";
import { capital } from "../../words.js";

/** A control for something to fill in. `set` gets the name of what was chosen. */
export function control(blank, value, set) {
  const attributes = { "data-key": `blank ${blank.name}` };
  if (blank.options) {
    const options = blank.options.map(({ name, label, group }) => ({ value: name, label: capital(label), group }));
    return select(options, value, set, attributes);
  }
  const bounds = blank.between && { type: "number", min: blank.between[0], max: blank.between[1] };
  return typed(value ?? "", { ...attributes, ...bounds, onchange: (event) => set(event.target.value) });
}

export function valueOf(blank, chosen) {
  const isPossible = (name) => name !== undefined && (blank.options?.some((o) => o.name === name) ?? name !== "");
  const choices = [chosen[blank.name], blank.default ?? undefined, blank.options?.[0]?.name, blank.between?.[0].toString()];
  return choices.find(isPossible);
}
