// The report on the change, whole or in headlines. Each of its lines opens a chart.

import { chart } from "../charts.js";
import { charts, fightCharts } from "./deadliness.js";
import { button, h } from "../dom.js";
import { failure } from "./failure.js";
import { choose, fights, isChanged, needsEncounter, notePicked, putIn, reportQuestion } from "./question.js";
import { _ } from "../words.js";
import { workplace } from "../workplace.js";

const BRIEF_FIGHTS = 300;
const opened = new Set(); // the keys of lines, which stay open as the figures are refined

function line(key, summary, content) {
  const onclick = () => (details.open ? opened.delete(key) : opened.add(key));
  const head = h("summary", { onclick, "data-key": key }, summary);
  const details = h("details.finding", { open: opened.has(key) }, head, h(".result", content));
  return details;
}

function findings(page, kind, ...remarks) {
  const [lines, [title, ...headings]] = [page[kind], page.headings[kind]];
  const row = ({ key, label, cells, note, charts: panels }) => {
    const summary = [h("span.what", label), cells.map((cell) => h("span.cell", cell)), note && h("span.note", note)];
    return panels.length ? line(`${kind} ${key}`, summary, charts(panels, kind === "applied" ? _("How often") : undefined)) : h(".finding", h(".bare", summary));
  };
  const notes = remarks.flat().filter(Boolean).map((text) => (text instanceof Node ? text : h("p.hint", text)));
  const head = h("header", h("h3", title), lines.length > 0 && headings.map((text) => h("span.cell", text)));
  return (lines.length > 0 || notes.length > 0) && h("section.findings", { class: kind }, head, lines.map(row), notes);
}

const more = (count) => count > 0 && _("And {count} more.", { count });

function examples({ sentence, names }, index) {
  return names.length ? line(`examples ${index}`, h("span.what", sentence), h("ul", names.map((name) => h("li", name)))) : sentence;
}

/** The way to figures about an entry or an action of which the fights say nothing. */
function offer({ path, label }) {
  const [section, action] = path.split(".");
  const attributes = { "data-key": `try ${path}` };
  if (section === "catalog") return button(_("See how {name} does", { name: label }), () => choose(putIn(path)), attributes);
  const showOdds = () => {
    choose({ tab: "odds", picks: { action }, typed: null });
    location.hash = "changes";
  };
  return button(_("See the odds of {name}", { name: label }), showOdds, attributes);
}

function drawReport(page) {
  const stop = page.is_trial && button(_("End the trial"), () => choose(putIn("")), { class: "link" });
  const offers = page.offers.length > 0 && h(".buttons", page.offers.map(offer));
  const remark = page.remark && h("p.advice", page.remark, " ", stop);
  // Where nothing applied and nothing differs, the reason is all that there is to say.
  if (page.is_void) return [h("p.hint", page.title), remark, h("p.sentence", page.verdict, " ", page.idle), offers, page.examples?.map(examples).filter((one) => one instanceof Node)];
  return [
    h("p.hint", page.title),
    remark,
    findings(page, "gains", page.fates),
    h("p.sentence", page.verdict),
    findings(page, "applied", more(page.unlisted[0]), page.idle, offers),
    findings(page, "moved", more(page.unlisted[1]), page.remarks, page.examples?.map(examples)),
  ];
}

/** With nothing to compare, the fights as they go now. */
function drawStanding(answer, isBrief) {
  const advice = _("Nothing is changed yet. Click a value under Rules, or tick a house rule, and what that does shows here.");
  const [wins] = answer.endings;
  return [
    h("p.advice", answer.remark || advice),
    !answer.remark && h("h3", _("How the game stands")),
    isBrief ? [h("p.hint", answer.title), chart(wins.rows, wins.title), h("p.hint", answer.sentence, " ", answer.length)] : fightCharts(answer),
  ];
}

function tab(isBrief) {
  const place = workplace((answer) => {
    if (answer.trying) return h("p.hint", _("Looking for an encounter in which the change comes up. Trying: {trying}", answer));
    notePicked(answer.encounter);
    return answer.endings ? drawStanding(answer, isBrief) : drawReport(answer);
  }, failure);
  const head = h("header");
  const request = () => reportQuestion() && { ...reportQuestion(), brief: isBrief, fights: isBrief ? BRIEF_FIGHTS : fights() };
  const start = (asked) => {
    head.replaceChildren(...(isBrief ? heading() : []));
    return asked ? place.run("report", asked) : place.show(needsEncounter());
  };
  return { elements: [head, ...place.elements], place, request, start };
}

function heading() {
  const link = h("a", { href: "#changes", onclick: () => choose({ tab: "report" }) }, isChanged() ? _("The whole report") : _("More figures"));
  return [h("h2", _("What it changes")), link];
}

export const [headlines, report] = [tab(true), tab(false)];
