// The odds of an action or a procedure, picked from lists or typed, before and after the change.

import { chart } from "../charts.js";
import { button, field, fill, h, select, typed } from "../dom.js";
import { failure } from "./failure.js";
import { problemList } from "../problems.js";
import { choice, choose, question } from "./question.js";
import { newest, work } from "../server.js";
import { formulaForm } from "./typed.js";
import { _, capital } from "../words.js";
import { workplace } from "../workplace.js";

const [lists, extras, own] = [h(".result"), h("details"), h("details")];
const nextSignal = newest();
let title = "";

const place = workplace(
  (answer) => [
    h("h3", title || answer.title),
    problemList(answer.warnings),
    answer.remark && h("p.advice", answer.remark),
    h("p.sentence", answer.sentence),
    answer.is_unmoved && choice().picks?.action && h("p", button(_("Look for an action that the change moves"), () => choose({ picks: {}, typed: null }), { class: "link" })),
    chart(answer.rows),
    h("p.hint", answer.footnote),
  ],
  // The formula that the lists spell is nobody's own, so it is not quoted.
  (error) => (title && error.problems?.[0].file === _("formula") ? h("p.complaint", capital(error.problems[0].message)) : failure(error)),
);

export const oddsRequest = () => ({ ...question(), picks: choice().picks, typed: choice().typed });

/** The lists, with the formula to ask, the figure and a title. What is typed comes before what is picked. */
export async function oddsQuestion(request, signal) {
  const found = await work("choices", request, signal, () => {});
  const picked = { formula: found.formula, of: found.picks.figure, title: found.title, refusal: found.refusal };
  return { found, ...(request.typed ?? picked) };
}

export const odds = {
  elements: [h(".asking", lists, own), h(".result", place.elements)],
  place: { ...place, isRunning: () => place.isRunning() || lists.ariaBusy === "true" },
  request: oddsRequest,
  playsFights: () => false,
  clear: () => [lists, own].forEach((part) => fill(part)),
  stop() {
    nextSignal();
    lists.ariaBusy = null;
  },
  async start(request) {
    const signal = nextSignal();
    if (!lists.firstChild) fill(lists, h("progress", { "aria-label": _("Progress") }));
    lists.ariaBusy = "true";
    lists.hidden = Boolean(request.typed);
    let asked = request.typed;
    try {
      asked ??= await oddsQuestion(request, signal);
    } catch (error) {
      if (signal.aborted) return;
      lists.querySelector("progress")?.remove(); // any pickers stay, to pick something else
      place.show(failure(error));
    }
    if (signal.aborted) return;
    lists.ariaBusy = null;
    drawTyped(asked ?? {}, request.typed);
    if (!asked) return;
    if (asked.found) fill(lists, pickers(asked.found));
    title = asked.title;
    if (asked.refusal) place.show(h("p.advice", asked.refusal));
    else place.run("compare", { ...request, formula: asked.formula, of: asked.of });
  },
};

function drawTyped({ formula, of }, isTyped) {
  const boxes = [
    ["formula", _("A roll, a formula or a call"), formula],
    ["of", _("Afterwards, look at"), of],
  ];
  const ask = (texts) => choose({ typed: texts?.formula ? texts : null });
  formulaForm(own, _("Type a formula"), boxes, ask, isTyped && (() => ask(null)));
}

function pickers({ picks, actors, actions, inputs, figures }) {
  // A second pick may come before the lists are drawn anew, and builds on the first.
  const picker = (key, label, options, value, changed, placeholder) => {
    const [pick, attributes] = [(picked) => choose({ picks: (picks = changed(picked)) }), { "data-key": key }];
    if (!options) return field(label, typed(value, { ...attributes, placeholder, inputmode: "decimal", onchange: ({ target }) => pick(target.value) }));
    return field(label, select(options.map((one) => ({ ...one, label: capital(one.label) })), value, pick, attributes));
  };
  const input = ({ name, label, options, value, optional, empty }) =>
    picker(`input ${name}`, label, options, empty && optional ? "" : value, (picked) => ({ ...picks, inputs: { ...picks.inputs, [name]: picked } }), empty);
  const isOpen = (one) => !one.options || one.options.length > 1;
  const isExtra = (one) => one.extra || (!isOpen(one) && (one.optional || !one.options.length));
  const more = inputs.filter((one) => isExtra(one) && isOpen(one));
  return [
    h(
      ".fields",
      picker("actor", _("Who"), actors, picks.actor, (actor) => ({ actor, action: picks.action })),
      picker("action", _("Action"), actions, picks.action, (action) => ({ actor: picks.actor, action })),
      inputs.filter((one) => !isExtra(one)).map(input),
      figures.length > 0 && picker("figure", _("Figure"), figures, picks.figure, (figure) => ({ ...picks, figure })),
    ),
    more.length > 0 && fill(extras, h("summary.hint", _("More choices")), h(".fields", more.map(input))),
  ];
}
