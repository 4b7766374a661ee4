// Where a formula is written: it completes names, says the formula in words, and builds conditions from lists.

import { conditionBuilder } from "./builder.js";
import { completing } from "./completion.js";
import { debounced, fill, h } from "../../dom.js";
import { reachOf } from "./reach.js";
import { capital } from "../../words.js";

let boxes = 0;

/**
 * A whole field, with `.value` and `.input`. Every change bubbles an `input` event from that textarea.
 * `spot` is the place of the formula in the rules, as `reachOf` takes it. With `isText`, only what is in braces is a formula.
 */
export function formulaBox({ label, value = "", spot, isText = false, ...attributes }) {
  const [id, reach] = [`formula-${++boxes}`, reachOf(spot)];
  const plain = !isText && { class: "code", spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const input = h("textarea", { id, rows: 1, value, autocomplete: "off", "aria-describedby": `${id}-words`, ...plain, ...attributes });
  const words = h("p.in-words", { id: `${id}-words` });
  let built; // the builder's last text, which it need not be shown again
  const builder = conditionBuilder(reach, (text) => {
    input.value = built = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });

  async function read() {
    const text = input.value;
    const reading = await reach.read(text);
    if (text !== input.value) return;
    const isTelling = reading.words && reading.words !== text.trim().replace(/^\+/, "").replace("-", "−");
    fill(words, isTelling && (/^\d*d\d/.test(reading.words) ? reading.words : capital(reading.words)));
    if (text === built) return;
    builder.element.hidden = !reading.is_condition || !reading.clauses;
    if (!builder.element.hidden) await builder.show(reading);
    builder.element.disabled = builder.element.hidden || text !== input.value;
  }

  builder.element.hidden = true;
  builder.element.addEventListener("input", (event) => event.stopPropagation());
  builder.element.addEventListener("change", (event) => event.stopPropagation());
  const readSoon = debounced(() => input.isConnected && read(), 250);
  if (!isText) {
    input.addEventListener("input", () => {
      if (input.value !== built) built = undefined;
      builder.element.disabled = built === undefined; // it would write over what was just typed
      readSoon();
    });
    queueMicrotask(read); // the rest of its form may be part of the spot
  }
  const typing = h(".completing", input, completing(input, reach.names, isText));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented || !input.form) return;
    event.preventDefault();
    event.stopPropagation();
    input.form.requestSubmit();
  });
  const box = h(".field.formula", h("label", { for: id }, label), typing, words, builder.element);
  return Object.defineProperties(box, { input: { value: input }, value: { get: () => input.value }, focus: { value: (options) => input.focus(options) } });
}
