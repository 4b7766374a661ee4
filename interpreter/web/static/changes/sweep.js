// One number of the rules or of the encounter at several values, and what each does to a figure.

import { curve, roundStep } from "./curve.js";
import { field, fill, h, select, typed } from "../dom.js";
import { oddsQuestion, oddsRequest } from "./odds.js";
import { failure } from "./failure.js";
import { choice, choose, fights, question } from "./question.js";
import { newest, post } from "../server.js";
import { keep } from "../store.js";
import { _, decimal, language } from "../words.js";
import { workplace } from "../workplace.js";

const [form, plot] = [h(".result"), h(".result")];
const nextSignal = newest();
let number, was, title; // what is varied, its value before the change, and the name of any action's figure that is watched

const settings = () => choice().sweep ?? {};
const isByOdds = () => settings().byOdds || !question().encounter;
const change = (changes) => choose({ sweep: { ...settings(), ...changes } });
const named = (...names) => names.filter(Boolean).join(" › ");
const varied = () => named(number.group || number.place, number.label);

function drawPlot(answer) {
  const options = answer.curves.map(({ group, label }) => ({ value: named(group, label), label: named(group, label) }));
  const index = Math.max(0, options.findIndex(({ value }) => value === choice().curve));
  const pick = (name) => {
    choice().curve = name; // every figure comes from the same work
    keep();
    drawPlot(answer);
  };
  const names = [number.now === null ? _("Added to {name}", { name: varied() }) : varied(), title || options[index].label];
  return fill(
    plot,
    options.length > 1 && h(".fields", field(_("Figure"), select(options, options[index].value, pick, { "data-key": "curve" }))),
    h("h3", names[1]),
    curve(answer.curves[index], answer.values, names, [[number.now ?? 0, _("now")], [was, _("before")]]),
  );
}

const place = workplace((answer) => [
  answer.remark && h("p.advice", answer.remark),
  drawPlot(answer),
  h("p.sentence", answer.sentence),
  answer.refused.map(([value, why]) => h("p.hint", _("The rules refuse {value}: {why}", { value, why }))),
], failure);

/** Five values a round step apart, around the one in force, and as far as the one before the change. */
function usualBounds() {
  const now = number.now ?? 0;
  const gap = (was ?? now) - now;
  const size = Math.abs(gap / 3 || now / 5);
  const step = roundStep(Number.isInteger(now) && Number.isInteger(gap) ? Math.max(1, size) : size);
  const room = number.now === null || Math.min(now, now + gap) < 0 ? Infinity : Math.floor((now - (number.least ?? 0)) / step);
  const below = Math.min(room, 2 - Math.sign(gap));
  const text = (value) => value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 6 });
  return [now - below * step, now + (4 - below) * step, step].map(text);
}

function drawForm({ places, place: where, numbers }, bounds, byOdds) {
  const picker = (key, label, options, value, changes) =>
    field(label, select(options, value, (picked) => change(changes(picked)), { "data-key": key }));
  const box = (label, index) => {
    const onchange = ({ target }) => {
      bounds[index] = target.value;
      change({ place: where, path: number.path, bounds: [...bounds] });
    };
    return field(label, typed(bounds[index], { onchange, "data-key": `bound ${index}` }));
  };
  const option = ({ path, group, label, now }) => ({ value: path, group, label: now === null ? label : `${label} (${decimal(now)})` });
  const watched = [
    question().encounter && { value: "", label: _("Whole fights") },
    { value: "odds", label: _("What is picked under Odds of an action") },
  ];
  fill(
    form,
    h(
      ".fields",
      picker("place", _("Look among"), places.map((name) => ({ value: name, label: name })), where, (name) => ({ place: name, path: "", bounds: null })),
      picker("number", _("Number to vary"), numbers.map(option), number.path, (path) => ({ place: where, path, bounds: null })),
      picker("watched", _("Judge it by"), watched.filter(Boolean), byOdds ? "odds" : "", (value) => ({ byOdds: Boolean(value) })),
    ),
    h(".fields.bounds", [_("First value"), _("Last value"), _("In steps of")].map(box)),
    number.now === null && h("p.hint", _("“{name}” is worked out by a formula, so each value is added to it.", { name: varied() })),
  );
}

export const sweep = {
  elements: [form, ...place.elements],
  place: { ...place, isRunning: () => place.isRunning() || form.ariaBusy === "true" },
  request() {
    const byOdds = isByOdds();
    return { ...(byOdds ? oddsRequest() : question()), ...settings(), byOdds, fights: fights() };
  },
  playsFights: () => !isByOdds(),
  clear: () => fill(form),
  stop() {
    nextSignal();
    form.ariaBusy = null;
  },
  async start(request) {
    const signal = nextSignal();
    form.ariaBusy = "true";
    try {
      const lists = await post("numbers", request, signal);
      if (signal.aborted) return;
      [number, was] = [lists.numbers.find(({ path }) => path === lists.path), lists.was];
      if (!number) return place.show(h("p.hint", _("These rules have no number to vary.")));
      const bounds = [...((number.path === request.path && request.bounds) || usualBounds())];
      drawForm(lists, bounds, request.byOdds);
      const asked = request.byOdds ? await oddsQuestion(request, signal) : {};
      if (signal.aborted) return;
      title = asked.title ?? (asked.of || asked.formula);
      if (asked.refusal) place.show(h("p.advice", asked.refusal));
      else place.run("sweep", { ...request, path: number.path, bounds, formula: asked.formula, of: asked.of });
    } catch (error) {
      if (!signal.aborted) place.show(failure(error));
    } finally {
      if (!signal.aborted) form.ariaBusy = null;
    }
  },
};
