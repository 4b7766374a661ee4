// What the game master may do at any moment. Each shows in the log as a correction.

import { ask, field, fill, h, select, typed } from "../../dom.js";
import { enter, fight, look } from "./server.js";
import { placed } from "../lobby/plan.js";
import { control, valueOf } from "./controls.js";
import { _, capital } from "../../words.js";

const listed = (options) => options.map(({ name, label }) => ({ value: name, label: capital(label) }));

export function addLatecomer() {
  const { cards, axes, names } = fight.now;
  const like = select([...listed(names.catalog), { value: "", label: _("Blank sheet") }]);
  const newSide = { value: _("Side {number}", { number: names.sides.length + 1 }), label: _("A new side") };
  const [name, count] = [typed(""), typed("1", { type: "number", min: 1, max: 1000 })];
  const spot = Object.fromEntries(Object.keys(axes).map((axis) => [axis, typed("", { oninput: () => (isPlaced = true) })]));
  let isPlaced = false;
  const besideTheirSide = (side) => {
    const own = cards.filter((card) => card.side === side && card.position);
    const [xs, ys] = [0, 1].map((axis) => (own.length ? own : cards).map((card) => Math.round(card.position?.[axis] ?? 0)));
    const at = own.length ? { x: xs.at(-1), y: Math.max(...ys) + 5 } : { x: Math.max(0, ...xs) + 10, y: 0 };
    for (const axis in isPlaced ? {} : spot) spot[axis].value = at[axis];
  };
  const side = select([...listed(names.sides), newSide], names.sides.at(-1)?.name, besideTheirSide);
  besideTheirSide(side.value);
  const content = [
    h(".entrant", field(_("From the catalog"), like), field(_("Name"), name), h(".narrow", field(_("How many"), count))),
    h(".entrant", field(_("Side"), side), Object.entries(spot).map(([axis, box]) => h(".narrow", field(axis, box)))),
  ];
  return ask(_("Add a latecomer"), content, _("Add"), () => {
    const fields = placed(axes, { x: spot.x?.value, y: spot.y?.value });
    return enter("add", { side: side.value, character: { like: like.value, name: name.value, count: Number(count.value), fields } });
  });
}

/** Characters go under their sides, so that friends and foes are told apart. */
function bySide(blank) {
  const sideOf = (name) => fight.now.cards.find((card) => card.name === name)?.side_label;
  if (!blank.options?.some(({ name }) => sideOf(name))) return blank;
  return { ...blank, options: blank.options.map((one) => ({ ...one, group: capital(sideOf(one.name) ?? _("Several at once")) })) };
}

/** An input that the rules can fill in must not seem to be set to the first of its list. */
function leavable(blank) {
  if (!blank.extra || !blank.options) return blank;
  return { ...blank, options: [{ name: "", label: _("As the rules say") }, ...blank.options] };
}

export async function runProcedure() {
  const procedures = (await look("procedures")).map(([kind, offer]) => ({ ...offer, kind }));
  const details = h(".result");
  let [blanks, chosen] = [[], {}];
  const draw = async (name) => {
    chosen = {};
    blanks = name ? (await look("procedure", { name })).map(bySide).map(leavable) : [];
    const line = (blank) => field(capital(blank.label), control(blank, valueOf(blank, chosen), (value) => (chosen[blank.name] = value)));
    fill(details, h("p.note", procedures.find((one) => one.name === name)?.note), h(".fields", blanks.map(line)));
  };
  const [action, labelled] = [{ action: _("Actions") }, { procedure: _("Procedures") }];
  const groups = { ...(fight.now.prompt.kind === "over" ? labelled : action), ...action, ...labelled, inner: _("Inner workings") };
  const options = Object.entries(groups).flatMap(([kind, group]) =>
    listed(procedures.filter((one) => one.kind === kind))
      .sort((one, other) => one.label.localeCompare(other.label))
      .map((option) => ({ ...option, group })),
  );
  const procedure = select(options, undefined, draw);
  await draw(procedure.value);
  return ask(_("Run an action or a procedure"), [field(_("What to run"), procedure), details], _("Run"), () => {
    const needed = blanks.filter((blank) => blank.name in chosen || !(blank.extra || blank.default !== null));
    const inputs = Object.fromEntries(needed.map((blank) => [blank.name, valueOf(blank, chosen) ?? ""]));
    return enter("run", { name: procedure.value, inputs });
  });
}
