// A form's fields and what they hold. The program says what the fields are, given those values.

import { drawFields } from "./controls.js";
import { debounced, fill, h } from "../../dom.js";

/** Where a value is: `holder[key]`, known to problems as `path`. The holder is made when first written to. */
class Slot {
  constructor(sheet, parent, key) {
    Object.assign(this, { sheet, parent, key, path: parent?.path ? `${parent.path}.${key}` : key });
  }

  get value() {
    if (!this.parent) return this.sheet.values;
    const holder = this.parent.value;
    return holder && Object.hasOwn(holder, this.key) ? holder[this.key] : undefined;
  }

  set value(value) {
    if (typeof this.parent.value !== "object" || !this.parent.value) this.parent.value = {};
    this.parent.value[this.key] = value;
  }

  at(key) {
    return new Slot(this.sheet, this, String(key));
  }

  /** With `reloads`, the fields are asked for anew: at once, or if "soon", when typing pauses. */
  change(value, reloads = false) {
    this.value = value;
    return this.sheet.changed(reloads);
  }
}

export class Sheet {
  element = h(".form-sheet");
  unfolded = new Set();
  #turn = 0;
  #soon = debounced(() => this.load(), 500);

  /** `describe(values)` gives {fields, values}. `onchange` is told of each change. */
  constructor(describe, onchange = () => {}, values = undefined) {
    Object.assign(this, { describe, onchange, values });
  }

  async load() {
    this.#soon.cancel();
    const turn = ++this.#turn;
    this.element.setAttribute("aria-busy", "true");
    const described = await this.describe(this.values).finally(() => turn === this.#turn && this.element.removeAttribute("aria-busy"));
    if (turn !== this.#turn) return described;
    this.values ??= described.values; // what was typed meanwhile stays
    this.fields = described.fields;
    this.draw();
    return described;
  }

  draw() {
    fill(this.element, drawFields(this.fields, new Slot(this, null, "")));
    this.show(this.problems ?? []);
  }

  async changed(reloads) {
    this.onchange();
    if (reloads === "soon") this.#soon();
    else if (reloads) await this.load();
  }

  /** Puts each problem under its field, or under what holds that. Gives those that have no field. */
  show(problems) {
    this.problems = problems;
    for (const old of this.element.querySelectorAll(".fault")) old.remove();
    for (const old of this.element.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
    return problems.filter((problem) => {
      const keys = problem.field.split(".");
      const paths = keys.map((key, index) => CSS.escape(keys.slice(0, keys.length - index).join(".")));
      const slot = paths.map((path) => this.element.querySelector(`[data-field="${path}"]`)).find(Boolean);
      if (!slot) return true;
      const row = slot.closest("tr");
      if (row) row.after(h("tr.fault", h("td", { colspan: 99 }, fault(problem))));
      else slot.append(fault(problem));
      const controls = slot.querySelectorAll("input, select, textarea");
      if (problem.severity === "error" && controls.length < 3) controls.forEach((one) => one.setAttribute("aria-invalid", "true"));
      for (let fold = slot.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
      return false;
    });
  }
}

export function fault({ severity, place, message, hint }) {
  return h("p.fault", { class: severity }, place && h("strong", place), h("span", message), hint && h("span.hint", hint));
}
