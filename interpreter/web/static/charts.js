// A bar chart as a table, so that it can be read aloud and copied too.

import { h } from "./dom.js";
import { _, language, percent } from "./words.js";

/** Each row has a label and one chance, or two: before and after. It may have `at_least` and `intervals` too. */
export function chart(rows, heading = "", measure = _("Chance")) {
  const isPair = rows[0]?.chances.length === 2;
  const tones = isPair ? ["before", "after"] : ["after"];
  const [hasMargins, hasTotals] = [rows[0]?.intervals?.length > 0, rows[0]?.at_least?.length > 0];
  // Shares of fights keep one scale, so that bars don't jump as they are refined.
  const tallest = hasMargins && !hasTotals ? 1 : Math.max(...rows.flatMap((row) => row.chances), 1e-9);
  const bar = (chance, index) => {
    const element = h(".bar", { class: tones[index] });
    element.style.width = `${(100 * chance) / tallest}%`;
    return element;
  };
  const line = ({ label, chances, at_least, intervals }) => {
    const figures = chances.map(percent);
    const look = (index) => `${tones[index]} ${index && figures[0] !== figures[1] ? "moved" : ""}`;
    const margin = hasMargins && Math.max(...chances.map((chance, index) => marginOf(chance, intervals[index])));
    return h(
      "tr",
      h("th", { scope: "row", title: label }, label),
      h("td.bars", chances.map(bar)),
      figures.map((text, index) => h("td", { class: look(index) }, text)),
      hasMargins && h("td.aside", points(margin)),
      hasTotals && h("td.aside.totals", at_least.map(percent).join(" → ")),
    );
  };
  const names = isPair ? [_("Before"), _("After")] : [measure];
  const key = (name, index) => h("th", { scope: "col" }, h(".legend", h("span", { class: tones[index] }, name)));
  const asides = [hasMargins && h("th", { scope: "col" }, _("Margin")), hasTotals && h("th.totals", { scope: "col" }, _("At least"))];
  const head = h("tr", h("th", { colspan: 2 }, heading), names.map(key), asides);
  return h("table.chart", h("thead", head), h("tbody", rows.map(line)));
}

export function points(margin) {
  return `± ${(100 * margin).toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}`;
}

export function marginOf(value, [low, high]) {
  return Math.max(value - low, high - value);
}
