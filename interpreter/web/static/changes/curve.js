// A figure against the value that is varied: a line with its margin, and the same as a table.

import { marginOf, points as inPoints } from "../charts.js";
import { h, svg } from "../dom.js";
import { _, decimal, percent } from "../words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [560, 300, 52, 24, 22, 46];

/** 1, 2 or 5 times a power of ten, and at least `size`. */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return Number([1, 2, 5, 10].map((times) => times * power).find((step) => step >= size * 0.999).toPrecision(1));
}

/** `marks` are [value, name], for those to point out. */
export function curve({ points, intervals, is_chance: isChance }, values, names, marks) {
  const xs = values.map(({ x }) => x);
  const all = [0, ...points, ...intervals.flat()];
  const step = isChance ? 0.25 : roundStep((Math.max(...all) - Math.min(...all) || 1) / 5);
  const [low, high] = isChance ? [0, 4] : [Math.floor(Math.min(...all) / step), Math.ceil(Math.max(...all) / step) || 1];
  const [first, last] = [Math.min(...xs), Math.max(...xs)];
  const across = (x) => LEFT + (WIDTH - LEFT - RIGHT) * (last > first ? (x - first) / (last - first) : 0.5);
  const up = (y) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (y / step - low)) / (high - low);
  const trace = (ys) => ys.map((y, index) => `${across(xs[index])},${up(y)}`);
  const shown = (y) => (isChance ? percent(y) : decimal(y));

  const level = (_none, index) => {
    const y = (low + index) * step;
    const text = svg("text", { x: LEFT - 8, y: up(y) + 4, "text-anchor": "end" }, shown(y).replace(/[.,]0(?=\D*%)/, ""));
    return [svg("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: up(y), y2: up(y) }), text];
  };
  const centred = (x, y, text) => svg("text", { x, y, "text-anchor": "middle" }, text);
  const mark = ({ x, label }, index) => index % Math.ceil(xs.length / 13) === 0 && centred(across(x), HEIGHT - BOTTOM + 18, label);
  const band = [...trace(intervals.map(([least]) => least)), ...trace(intervals.map(([, most]) => most)).reverse()];
  const picture = svg(
    "svg",
    { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": names.join(" · ") },
    Array.from({ length: high - low + 1 }, level),
    marks.map(([x, name]) => x !== null && x >= first && x <= last && [
      svg("line", { class: "now", x1: across(x), x2: across(x), y1: TOP, y2: HEIGHT - BOTTOM }),
      centred(across(x), TOP - 8, name),
    ]),
    svg("polygon", { points: band.join(" ") }),
    svg("polyline", { points: trace(points).join(" ") }),
    points.map((y, index) => svg("circle", { cx: across(xs[index]), cy: up(y), r: 4 })),
    values.map(mark),
    centred((LEFT + WIDTH - RIGHT) / 2, HEIGHT - 6, names[0]),
  );

  const margin = (index) => marginOf(points[index], intervals[index]);
  const row = ({ label }, index) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      h("td", shown(points[index])),
      intervals.length > 0 && h("td.aside", isChance ? inPoints(margin(index)) : `± ${decimal(margin(index))}`),
    );
  const head = [_("Value"), isChance ? _("Chance") : _("Mean"), intervals.length > 0 && _("Margin")].map((name) => name && h("th", { scope: "col" }, name));
  return h(".plotted", picture, h("table.chart", h("thead", h("tr", head)), h("tbody", values.map(row))));
}
