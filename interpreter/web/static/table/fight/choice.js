// The form of an action that is being chosen. Its target or its destination can be picked on the map.

import { chart } from "../../charts.js";
import { workplace } from "../../workplace.js";
import { control } from "./controls.js";
import { button, field, fill, h, keyed } from "../../dom.js";
import { fight, look } from "./server.js";
import { aimAt, distanceText, isOnMap } from "./map/pane.js";
import { _, capital, decimal } from "../../words.js";

const odds = workplace((chances) => (chances.length ? chances.map(figureOdds) : h("p.hint", _("This changes no key figure."))));

function figureOdds({ label, now, outcomes, mean, exact }) {
  const facts = [_("now {value}", { value: now }), mean !== null && _("mean {value}", { value: decimal(mean) }), !exact && _("estimated")];
  const atLeast = (index) => (mean === null ? [] : [Math.min(1, outcomes.slice(index).reduce((sum, [, chance]) => sum + chance, 0))]);
  const rows = outcomes.map(([text, chance], index) => ({ label: text, chances: [chance], at_least: atLeast(index) }));
  return [h("p", h("strong", capital(label)), " ", h("span.hint", facts.filter(Boolean).join(" · "))), chart(rows)];
}

const cardOf = (name) => fight.now.cards.find((card) => card.name === name);

/** Foes first, then friends, then those who are out. Each says how far it is, and what is in the way. */
function sorted({ blank, hindrances }) {
  if (blank.kind !== "record" || !blank.options?.some(({ name }) => cardOf(name))) return blank;
  const actor = cardOf(fight.now.prompt.who);
  const groups = [undefined, _("Foes"), _("Friends"), _("Out of the fight")];
  const options = blank.options.map(({ name, label }) => {
    const card = cardOf(name);
    const rank = !card ? 0 : card.out ? 3 : card.side === actor.side ? 2 : 1;
    const far = card?.position && card !== actor && distanceText(actor.position, card.position);
    return { name, rank, group: groups[rank], label: [label, far, hindrances[name]].filter(Boolean).join(" · ") };
  });
  const isBarred = ({ name }) => Number(Boolean(hindrances[name]));
  return { ...blank, options: options.sort((one, other) => one.rank - other.rank || isBarred(one) - isBarred(other)) };
}

/** `begin` is for once the element is on the page. */
export async function actionForm(offer, { answer, attempt, back }) {
  const chosen = {};
  const extras = h("details");
  let now = await look("choice", { name: offer.name, inputs: {} });
  let [wantsOdds, asking] = [false, Promise.resolve()];
  const { spot, reach } = now;
  const isSpot = ({ blank }) => blank.name in spot;
  const inputs = () => Object.fromEntries(now.inputs.filter(({ blank, value }) => value !== null && value !== blank.default).map((one) => [one.blank.name, one.value]));

  const change = (more) => {
    // A destination that follows another input is worked out anew when that changes.
    const follows = now.inputs.filter((one) => isSpot(one) && one.blank.default !== null && !Object.keys(more).some((name) => name in spot));
    for (const { blank } of follows) delete chosen[blank.name];
    Object.assign(chosen, more);
    const request = { name: offer.name, inputs: { ...chosen } };
    asking = asking.then(() => attempt(async () => element.isConnected && draw((now = await look("choice", request)))));
  };

  const aim = () => {
    const who = now.inputs.find(({ blank }) => blank.kind === "record" && blank.options?.some(({ name }) => isOnMap(name)));
    const ends = Object.fromEntries(now.inputs.filter(isSpot).map(({ blank, value }) => [spot[blank.name], Number(value ?? NaN)]));
    const place = (point) => change(Object.fromEntries(Object.entries(spot).map(([name, axis]) => [name, String(point["xy".indexOf(axis)])])));
    const hasSpot = now.inputs.some(isSpot);
    const goal = hasSpot ? [ends.x ?? 0, ends.y ?? 0] : null;
    aimAt(
      (who || hasSpot) && {
        names: who?.blank.options.map(({ name }) => name) ?? [],
        barred: who?.hindrances,
        picked: !hasSpot && who.value,
        pick: (name) => change({ [who.blank.name]: name }),
        place: hasSpot && place,
        goal: goal?.every(Number.isFinite) && goal,
        isRefused: Boolean(now.refusal),
        reach,
      },
    );
  };

  const showOdds = () => {
    wantsOdds = true;
    return odds.run("fight/odds", { save: fight.now.save, name: offer.name, inputs: inputs() });
  };

  const draw = () => {
    if (!element.isConnected) return;
    const line = (one) => {
      const blank = sorted(one);
      const input = control(blank, one.value ?? undefined, (value) => change({ [blank.name]: value }));
      input.required = !blank.options && (blank.kind === "number" || blank.default === null);
      return h("div", { class: blank.kind === "record" ? "wide" : "" }, field(capital(blank.label), input));
    };
    const isExtra = (one) => one.blank.extra && !isSpot(one);
    const more = now.inputs.filter(isExtra);
    fill(fields, h(".fields", now.inputs.filter((one) => !isExtra(one)).map(line)), more.length > 0 && fill(extras, h("summary.hint", _("More choices")), h(".fields", more.map(line))));
    fill(refusal, capital(now.refusal));
    aim();
    if (wantsOdds && now.refusal) odds.show();
    else if (wantsOdds) showOdds();
  };

  const onsubmit = async (event) => {
    event.preventDefault();
    await asking;
    if (!now.refusal && element.isConnected) await answer({ kind: "action", action: offer.name, inputs: inputs() });
  };
  const onkeydown = (event) => event.key === "Escape" && back();
  // The buttons outlive a change of an input, which may come between a press and its release.
  const [fields, refusal] = [h(".inputs"), h("p.complaint", { role: "alert" })];
  const askOdds = () => asking.then(() => now.refusal || showOdds()).then(() => keyed(element, "go").scrollIntoView({ block: "start" }));
  const buttons = h(".buttons", h("button.primary", { "data-key": "go" }, _("Do it")), button(_("Odds"), askOdds), button(_("Back"), back, { class: "quiet" }));
  const element = h("form.choice", { onsubmit, onkeydown }, h("h3", capital(offer.label)), offer.note && h("p.note", offer.note), fields, refusal, buttons, odds.elements);
  const begin = () => {
    odds.show();
    draw();
    const isTouch = matchMedia("(pointer: coarse)").matches;
    ((!isTouch && fields.querySelector(":scope > .fields :is(select, input)")) || keyed(element, "go")).focus();
  };
  return { element, begin };
}
