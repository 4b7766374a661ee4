// How deadly is it: who is lost, who wins, how long it takes, and any figure at the end of a fight.

import { chart } from "../charts.js";
import { h } from "../dom.js";
import { failure } from "./failure.js";
import { problemList } from "../problems.js";
import { choice, choose, fights, needsEncounter, question } from "./question.js";
import { formulaForm } from "./typed.js";
import { _ } from "../words.js";
import { workplace } from "../workplace.js";

export const charts = (panels, measure) => h(".charts", panels.map(({ title, rows }) => chart(rows, title, measure)));

export function fightCharts({ title, asked, warnings, sentence, losses, length, endings }) {
  return [
    h("p.hint", title),
    problemList(warnings),
    asked && [h("h3", choice().atTheEnd), h("p.sentence", asked.sentence), charts([asked])],
    h("p.sentence", sentence),
    charts(losses),
    h("p.sentence", length),
    charts(endings),
  ];
}

const place = workplace((answer) => [answer.remark && h("p.advice", answer.remark), fightCharts(answer)], failure);
const own = h("details");

export const deadliness = {
  elements: [own, ...place.elements],
  place,
  request: () => ({ ...question(), fights: fights(), of: choice().atTheEnd ?? "" }),
  start(request) {
    const boxes = [["of", _("When each fight ends, look at"), request.of]];
    const ask = ({ of }) => choose({ atTheEnd: of });
    formulaForm(own, _("Type a formula"), boxes, ask, request.of && (() => ask({ of: "" })));
    return request.encounter ? place.run("compare", request) : place.show(needsEncounter());
  },
};
