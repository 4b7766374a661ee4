// Formulas that are typed, for whatever the lists can't ask.

import { button, field, fill, h, typed } from "../dom.js";
import { _ } from "../words.js";

/** `boxes` are [key, label, text]. `submit` gets the texts by key, and `clear`, if any, puts them away. */
export function formulaForm(holder, title, boxes, submit, clear) {
  const inputs = boxes.map(([key, , text]) => typed(text ?? "", { name: key, class: "code", "data-key": `typed ${key}` }));
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(inputs.map(({ name, value }) => [name, value.trim()])));
  };
  const buttons = h(".buttons", h("button", { "data-key": "typed" }, _("Work it out")), clear && button(_("Remove the formula"), clear, { class: "link" }));
  const fields = boxes.map(([, label], index) => field(label, inputs[index]));
  holder.open ||= Boolean(clear);
  return fill(holder, h("summary.hint", title), h("form.result", { onsubmit }, h(".fields", fields), buttons));
}
