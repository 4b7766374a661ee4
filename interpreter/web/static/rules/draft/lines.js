// The draft's changes in words, each with a way to take it back.

import { button, fill, h, notify } from "../../dom.js";
import { refresh } from "./state.js";
import { namesTo } from "../outline/labels.js";
import { trailTo } from "../outline/parts.js";
import { goTo } from "../view.js";
import { newest, post } from "../../server.js";
import { bench, on, state } from "../../store.js";
import { switchPart } from "../cards/switches.js";
import { _ } from "../../words.js";

export const lineList = h("ul.lines");
const nextSignal = newest();
let told = new Map(); // by a line's text, so that its sentence stays while the next are on their way
let [drawn, latest] = [[], ""]; // the lines' texts, and the one that came last

on("rules", async () => {
  const [{ rules }, signal] = [state, nextSignal()];
  const texts = (rules.lines ?? []).map(({ text }) => text);
  [drawn, latest] = [texts, texts.findLast((text) => !drawn.includes(text))];
  draw();
  if (!rules.ok || !rules.lines?.length) return;
  // The names are on show already, so a failure is left for the next request to report.
  const answer = await post("draft/told", bench(), signal).catch(() => null);
  if (rules !== state.rules || answer?.length !== rules.lines.length) return;
  const fresh = answer.find((one, n) => one.overruled.length && !told.get(rules.lines[n].text)?.overruled.length);
  told = new Map(rules.lines.map((line, n) => [line.text, answer[n]]));
  if (fresh) notify(overruling(fresh.overruled));
  draw();
});

const overruling = (titles) => _("“{title}” comes after this house rule and changes the same thing. Untick it to see your value.", { title: titles.at(-1) });

function draw() {
  const groups = [...Map.groupBy(state.rules.lines ?? [], (line) => line.group).values()];
  fill(lineList, groups.map(item));
  // The list is in the file's order, and may be longer than its box.
  const last = lineList.children[groups.findIndex((lines) => lines.some(({ text }) => text === latest))];
  if (last) requestAnimationFrame(() => lineList.scrollBy(0, last.getBoundingClientRect().bottom - lineList.getBoundingClientRect().bottom));
}

/** An insertion is written with the step beside it, but is known by the steps that it brings. */
const pathOf = ({ path, steps }) => (steps.length ? path.replace(/[^.]*$/, () => steps[0]) : path);

export const namesOf = (line) => namesTo(pathOf(line));

function item(lines) {
  const [first, ...others] = lines;
  const verbs = { add: _("added"), remove: _("removed"), insert: _("steps inserted"), change: _("changed") };
  const [sentences, overruled] = ["sentences", "overruled"].map((key) => lines.flatMap(({ text }) => told.get(text)?.[key] ?? []));
  const step = first.verb === "change" && /\.(when|otherwise)$/.test(first.path) && trailTo(first.path).at(-2);
  const isOff = step?.off && lines.some(({ path }) => path === `${step.path}.when`);
  const name = namesOf(isOff ? { ...first, path: step.path } : first).join(" › ") || first.path;
  const words = sentences.length ? sentences.map((one) => h("span", one)) : h("span", name, " ", h("span.hint", isOff ? _("switched off") : verbs[first.verb]));
  const label = _("Take back: {name}", { name });
  const takeBack = async () => {
    if (isOff) return switchPart(step, true); // others may have gone off with it
    const count = state.rules.lines.length - lines.length;
    await refresh({ do: "TakeBack", at: first.at, also: others.map(({ at }) => at) });
    if (state.rules.lines.length < count) notify(_("The changes that needed it were taken back too. Undo brings them all back."));
  };
  return h(
    "li",
    h("div", button(words, () => goTo({ path: pathOf(first) }), { class: "link", "data-key": `line ${first.path}` }), overruled.length > 0 && h("p.overruled", overruling(overruled))),
    button("×", takeBack, { class: "quiet", "aria-label": label, title: label, "data-key": `back ${first.path}` }),
  );
}
