// Everybody in the order of play, a row each. The list follows the turn.

import { button, fill, h } from "../../dom.js";
import { fight, play } from "./server.js";
import { badges, sideClass } from "./map/layout.js";
import { editCharacter, mark } from "./marks.js";
import { _, capital, decimal } from "../../words.js";

const [head, list] = [h("header"), h(".order", { role: "table" })];

export const castPane = h("section.panel.cast", head, list);

const follow = () => list.querySelector(".asked, .acting")?.scrollIntoView({ block: "nearest" });
new ResizeObserver(follow).observe(list);

const isNumber = ({ kind }) => kind === "number";

export function drawCast() {
  const { cards, names, order } = fight.now;
  const place = ({ name }) => (order.includes(name) ? order.indexOf(name) : order.length);
  const columns = cards[0]?.figures.filter(isNumber) ?? [];
  const heading = (text) => h("span", { role: "columnheader" }, text);
  const letters = badges(cards);
  const scrolled = list.scrollTop;
  castPane.setAttribute("aria-label", _("Characters"));
  list.style.setProperty("--columns", columns.length + 1);
  list.classList.toggle("dense", columns.length > 4);
  fill(head, names.sides.map(sideSwitch));
  fill(
    list,
    h(".headings", { role: "row" }, heading(_("Order of play")), columns.map(({ label }) => heading(capital(label))), heading()),
    cards.toSorted((one, other) => place(one) - place(other)).map((card) => row(card, letters.get(card))),
  );
  list.scrollTop = scrolled;
  follow();
}

function sideSwitch({ name, label }) {
  const members = fight.now.cards.filter((card) => card.side === name);
  const isAutomatic = members.every((card) => card.automatic);
  const toggle = button(_("automatic"), () => play({ kind: "automatic", names: [name], on: !isAutomatic }), {
    class: "chip",
    "aria-pressed": String(isAutomatic),
    "aria-label": _("{name} on automatic", { name: label }),
    "data-key": `side ${name}`,
  });
  return members.length > 0 && h(".team", { class: sideClass(name) }, h("h3", capital(label)), toggle);
}

function row(card, letters) {
  const { prompt, cards } = fight.now;
  const label = capital(card.label);
  const isOdd = (key) => card[key] && cards.some((other) => other.side === card.side && !other[key]);
  const words = [
    ...card.figures.filter((one) => !isNumber(one) && one.text).map((one) => (one.kind === "record" ? capital(one.text) : `${capital(one.label)} ${one.text}`)),
    isOdd("automatic") && _("automatic"),
    isOdd("typed") && _("real dice"),
  ].filter(Boolean);
  const states = [
    card.out && h("li.fallen", capital(_("out"))),
    card.conditions.filter(({ quiet }) => !quiet).map(({ text, marker }) => h("li", { class: marker ? "marker" : "" }, capital(text))),
    card.remarks.map((text) => h("li.unusual", capital(text))),
    card.notes.length > 0 && h("li.marker", _("Note")),
  ];
  const name = button(
    [h("span.disc", { "aria-hidden": "true" }, letters), h("strong", label)],
    () => editCharacter(card.name),
    { class: "name", title: _("Open the sheet, and correct it"), "data-key": `card ${card.name}` },
  );
  const more = button("⋯", () => mark(card.name), { class: "more", "aria-label": _("Markers and notes: {name}", { name: label }), "data-key": `more ${card.name}` });
  const cell = (content) => h("div", { role: "cell" }, content);
  const moods = { acting: card.acting, asked: card.name === prompt.who, out: card.out };
  return h(
    ".character",
    { role: "row", class: [sideClass(card.side), ...Object.keys(moods).filter((mood) => moods[mood])].join(" "), "aria-current": card.acting && "true" },
    cell(name),
    card.figures.filter(isNumber).map((one) => cell(figure(card, one))),
    cell(more),
    h("ul.conditions", { role: "cell" }, words.length > 0 && h("li.gear", words.join(" · ")), states),
  );
}

function figure(card, { name, label, text, value, most }) {
  const isGauge = value !== null && most > 0;
  const gauge = isGauge && h("progress", { max: most, value: Math.max(0, value), "aria-hidden": "true" });
  const shown = isGauge ? [decimal(value), h("small", `/${decimal(most)}`)] : text;
  const attributes = { class: `figure ${value === 0 ? "nought" : ""}`, "aria-description": label, "data-key": `${card.name}.${name}` };
  return button([shown, gauge], () => mark(card.name, name), attributes);
}
