// What the game master may do at any moment. Each shows in the log as a correction.

import { ask, button, field, fill, h, select, tick, typed } from "../dom.js";
import { enter, fight, look, play } from "./fight-server.js";
import { errorBox } from "../problems.js";
import { control, valueOf } from "./prompt.js";
import { _, capital } from "../words.js";

const listed = (options) => options.map(({ name, label }) => ({ value: name, label: capital(label) }));

/** A dialog whose controls take effect at once. `extra` gives what stands above the fields. */
export async function editSheet(name, title, extra = () => null) {
  const [body, complaint] = [h(".result"), h(".sticky")];
  const correct = async (entry, send = play) => {
    try {
      await send(entry);
      fill(complaint);
    } catch (error) {
      fill(complaint, errorBox(error));
    }
    await draw();
  };
  const line = ({ figure, typed: start, ticked }) => {
    const request = { place: `${name}.${figure.name}`, is_text: figure.kind === "text" && !figure.options };
    const set = (value) => correct({ ...request, value }, (change) => enter("set", change));
    if (ticked) return ticks(figure, new Set(ticked), set);
    const attributes = { title: figure.text, "data-key": figure.name, disabled: !figure.settable };
    const onkeydown = (event) => event.key === "Enter" && (event.preventDefault(), event.target.blur(), event.target.focus());
    const options = figure.options && listed(figure.options);
    const now = figure.options?.find(({ label }) => label === figure.text)?.name ?? "";
    const input = options
      ? select(now ? options : [{ value: "", label: figure.text }, ...options], now, set, attributes)
      : typed(start, { ...attributes, onkeydown, onchange: (event) => set(event.target.value) });
    return field(capital(figure.label), input);
  };
  const draw = async () => {
    const controls = await look("sheet", { name });
    const typing = body.contains(document.activeElement) && document.activeElement;
    const isBusy = typing?.type === "text" && typing.value !== typing.dataset.start;
    if (isBusy && typing.dataset.key !== body.dataset.last) return; // redrawing would lose what is being typed
    fill(body, extra(correct), h(".fields", controls.map(line)));
    for (const input of body.querySelectorAll("input")) input.dataset.start = input.value;
  };
  body.addEventListener("change", (event) => (body.dataset.last = event.target.dataset.key));
  await draw();
  return ask(title, [complaint, body]);
}

function ticks(figure, ticked, set) {
  const toggle = (word) => (checked) => {
    if (checked) ticked.add(word);
    else ticked.delete(word);
    return set(`[${figure.options.map(({ name }) => name).filter((name) => ticked.has(name)).join(", ")}]`);
  };
  const box = ({ name, label }) => tick(label, ticked.has(name), toggle(name), { "data-key": `${figure.name} ${name}` });
  return h("fieldset.several", h("legend", capital(figure.label)), figure.options.map(box));
}

/** For what no sheet has a control for, such as a field of a record in a list. */
export function setAnything() {
  const { name } = fight.now.cards[0] ?? { name: "scene" };
  const [place, value] = [`${name}.`, ""].map((text) => typed(text, { class: "code", required: true }));
  const names = ["scene", ...fight.now.cards.map((card) => card.name)].join(", ");
  const content = [field(_("Field"), place), field(_("Value"), value), h("p.hint", _("You can use:"), " ", h("code", names))];
  return ask(_("Set a field by formula"), content, _("Apply"), () => play({ kind: "set", place: place.value, value: value.value }));
}

export function editCharacter(name) {
  const card = () => fight.now.cards.find((one) => one.name === name);
  return editSheet(name, capital(card().label), (correct) => {
    const { conditions, timers } = fight.now.names;
    const mode = (kind, label) => tick(label, card()[kind], (on) => correct({ kind, names: [name], on }), { "data-key": kind });
    const remove = async (event) => {
      await play({ kind: "remove", who: name });
      event.target.closest("dialog").close();
    };
    const clear = (one) =>
      h("li", capital(one.text), button("×", () => correct({ kind: "clear", condition: one.name, who: name }), {
        class: "link",
        "aria-label": _("Clear: {name}", { name: one.label }),
      }));
    return [
      h(".modes", mode("automatic", _("On automatic")), mode("typed", _("Real dice, typed in")), button(_("Take off the table"), remove, { class: "link" })),
      h("ul.conditions", card().conditions.map(clear)),
      conditions.length > 0 && giver(name, conditions, timers, correct),
      h("hr"),
    ];
  });
}

function giver(who, conditions, timers, correct) {
  const [condition, timer] = [select(listed(conditions)), select(listed(timers))];
  const length = typed("", { type: "number", min: 1, placeholder: "∞" });
  const give = () => {
    const lasting = length.value && { for: Number(length.value), timer: timer.value };
    return correct({ kind: "give", condition: condition.value, who, ...lasting });
  };
  const lasting = timers.length > 0 && [h(".narrow", field(_("For"), length)), field(_("Counting"), timer)];
  return h(".entrant", field(_("Condition"), condition), lasting, button(_("Give"), give, { "data-key": "give" }));
}

export function addLatecomer() {
  const { catalog, sides } = fight.now.names;
  const like = select([...listed(catalog), { value: "", label: _("Blank sheet") }]);
  const newSide = { value: _("Side {number}", { number: sides.length + 1 }), label: _("A new side") };
  const side = select([...listed(sides), newSide]);
  const [name, count] = [typed(""), typed("1", { type: "number", min: 1, max: 1000 })];
  const fields = [field(_("From the catalog"), like), field(_("Name"), name), field(_("Side"), side), field(_("How many"), count)];
  return ask(_("Add a latecomer"), h(".fields", fields), _("Add"), () =>
    enter("add", { side: side.value, character: { like: like.value, name: name.value, count: Number(count.value) } }),
  );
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
    blanks = name ? (await look("procedure", { name })).map(leavable) : [];
    const line = (blank) => field(capital(blank.label), control(blank, valueOf(blank, chosen), (value) => (chosen[blank.name] = value)));
    fill(details, h("p.note", procedures.find((one) => one.name === name)?.note), h(".fields", blanks.map(line)));
  };
  const groups = { action: _("Actions"), procedure: _("Procedures"), inner: _("Inner workings") };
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
