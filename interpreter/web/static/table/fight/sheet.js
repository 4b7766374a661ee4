// A sheet during a fight. Each control takes effect at once, as a correction.

import { ask, button, field, fill, h, select, tick, typed } from "../../dom.js";
import { guardClosing } from "./closing.js";
import { enter, fight, look, play } from "./server.js";
import { inTurn } from "../../server.js";
import { keep, mine } from "../../store.js";
import { _, capital } from "../../words.js";

/** By place and name, the records that were put aside, so that a gun comes back with the rounds that it had. */
function formers(place) {
  if (mine().formers?.save !== fight.now.save) mine().formers = { save: fight.now.save, at: {} };
  return (mine().formers.at[place] ??= {});
}

function choicesOf({ place, choices }) {
  const all = { ...Object.fromEntries(choices.map((one) => [one.name, one])), ...formers(place) };
  return Object.values({ ...all, ...Object.fromEntries(choices.filter((one) => one.theirs).map((one) => [one.name, one])) });
}

const everyPart = (controls) => controls.flatMap((one) => [one, ...everyPart(one.parts ?? [])]);
const option = ({ name, label, group }) => ({ value: name, label: capital(label), group: group ? capital(group) : undefined });
const byLabel = (one, other) => one.label.localeCompare(other.label);

/** `extra` gives what stands above the fields. It gets a function that plays an entry. */
export async function editSheet(name, title, extra = () => null) {
  const [top, body, complaint] = [h(".result"), h(".result.correcting"), h("p.complaint.sticky", { role: "alert" })];
  const [opened, refused, queued] = [{}, new Map(), inTurn()];
  const onTheWay = new Map(); // by place, what was typed and waits its turn: no redraw may take it back
  let [now, boxes, shape] = [new Map(), new Map(), ""];

  const attempt = (action, place, text) =>
    queued(async () => {
      const about = (said) => (place && said ? `${capital(now.get(place)?.label ?? "")} · ${said}` : said);
      let said;
      refused.delete(place);
      try {
        said = about(await action());
      } catch (error) {
        said = about(error.message);
        if (now.get(place)?.kind === "typed") refused.set(place, { said, text });
      }
      if (onTheWay.get(place) === text) onTheWay.delete(place);
      fill(complaint, said || [...refused.values()].at(-1)?.said);
      await draw();
    });
  const change = (asked, place) => attempt(() => enter("set", asked).then(() => fight.now.said), place, asked.value);
  const correct = (entry) => attempt(() => play(entry));

  const cross = ({ removal, label, place }) =>
    removal && button("×", () => change(now.get(place).removal), { class: "quiet", "aria-label": _("Remove: {name}", { name: label }) });

  function box({ place, kind, label, note }) {
    const attributes = { "data-key": place, title: note || null };
    const set = (value, how = "set") => change({ place, value, do: how }, place);
    if (kind === "flag") return tick(capital(label), false, (on) => set(on ? "yes" : "no"), attributes);
    if (kind === "choice") return field(capital(label), select(choicesOf(now.get(place)).map(option), "", (one) => pick(place, one), attributes));
    const onkeydown = (event) => event.key === "Enter" && (event.preventDefault(), event.target.blur(), event.target.focus());
    const onchange = ({ target }) => {
      onTheWay.set(place, (target.dataset.sent = target.value));
      set(target.value, "typed");
    };
    return field(capital(label), typed("", { ...attributes, onkeydown, onchange }));
  }

  /** In its turn, so that the record is put aside with any correction that was still on its way. */
  function pick(place, chosen) {
    return attempt(() => {
      const { again } = now.get(place);
      if (again) formers(place)[again.name] = again;
      keep();
      return enter("set", choicesOf(now.get(place)).find((one) => one.name === chosen).change);
    }, place);
  }

  function adder({ place, label, choices }) {
    const add = (chosen) => change(now.get(place).choices.find((one) => one.name === chosen).change);
    const attributes = { "aria-label": `${_("Add")} · ${label}`, "data-key": `add ${place}`, class: "adder" };
    if (choices.length < 2) return choices.map((one) => button(`+ ${capital(one.label)}`, () => add(one.name), attributes));
    const list = select([{ value: "", label: _("Add…") }, ...choices.map(option).sort(byLabel)], "", (one) => add(one, (list.value = "")), attributes);
    return list;
  }

  function folder({ place, parts, label }) {
    const toggle = () => attempt(() => void (opened[place] = !parts));
    const attributes = { class: "link fold", "aria-expanded": String(Boolean(parts)), "aria-label": `${_("Details")} · ${label}`, "data-key": `fold ${place}` };
    return button(_("Details"), toggle, attributes);
  }

  function line(one) {
    const { kind, label, parts, again, removal } = one;
    if (kind === "word") return h(".word", capital(label), cross(one));
    if (kind === "list" || (kind === "by" && !removal))
      return h("fieldset.wide", h("legend", capital(label)), h(".parts", parts.map(line), adder(one), cross(one)));
    if (kind !== "by" && !again) return h(".cell", box(one), cross(one));
    const head = h(".entrant", again ? box(one) : h("strong", capital(label)), (again || parts?.length !== 0) && folder(one), cross(one));
    return h(".wide.record", { role: "group", "aria-label": capital(label) }, head, parts && h(".parts", lines(parts)));
  }

  /** Plain values come first, so that they share their rows. */
  function lines(controls) {
    const rank = ({ kind, again }) => (again ? 1 : ["list", "by"].includes(kind) ? 2 : 0);
    return controls.toSorted((one, other) => rank(one) - rank(other)).map(line);
  }

  function layOut(controls) {
    const [fixed, stored] = [true, false].map((is) => controls.filter((one) => (one.kind === "fixed") === is));
    const section = (heading, these) => these.length > 0 && [heading && h("h3", heading), h(".parts", lines(these))];
    const figure = ({ place, label }) => h("div", h("dt", capital(label)), h("dd", { "data-key": place }));
    fill(
      body,
      section("", stored.filter((one) => !one.passing)),
      section(_("For this fight only"), stored.filter((one) => one.passing)),
      fixed.length > 0 && [h("h3", _("Worked out from these")), h("dl.parts", fixed.map(figure))],
    );
    boxes = new Map([...body.querySelectorAll("[data-key]")].map((element) => [element.dataset.key, element]));
  }

  /** Only a new shape replaces the controls, so that a click, an open list or a selection survives. */
  async function draw() {
    const controls = await look("sheet", { name, opened });
    now = new Map(everyPart(controls).map((one) => [one.place, one]));
    const above = h("div", extra(correct));
    if (!above.isEqualNode(h("div", [...top.childNodes].map((node) => node.cloneNode(true))))) fill(top, [...above.childNodes]);
    const outline = (one) => [one.place, one.label, Boolean(one.again), Boolean(one.parts), choicesOf(one).map(({ name }) => name)];
    const active = document.activeElement;
    const unsent = body.contains(active) && active.type === "text" && active.value !== active.dataset.sent && active;
    if (shape !== (shape = JSON.stringify([...now.values()].map(outline)))) layOut(controls);
    for (const [place, element] of boxes) {
      const { kind, text } = now.get(place) ?? {};
      if (kind === "fixed") fill(element, text || "—");
      else if (kind === "flag") element.checked = text === "yes";
      else if (kind && place !== (unsent && unsent.dataset.key)) put(element, onTheWay.get(place) ?? refused.get(place)?.text ?? text);
      element.ariaInvalid = refused.has(place) ? "true" : null;
    }
    for (const place of refused.keys()) if (!boxes.has(place)) refused.delete(place);
  }

  /** What is still being typed is sent first, and a refusal is read before the dialog goes. */
  async function objection() {
    document.activeElement.blur();
    await queued(() => {});
    const [[place, refusal] = []] = refused;
    return refusal && [boxes.get(place), `${refusal.said} ${_("Correct it, or close again to leave it as it was.")}`];
  }

  await draw();
  const closed = ask(title, [complaint, top, body]);
  const dialog = body.closest("dialog");
  dialog.classList.add("tall");
  guardClosing(dialog, complaint, objection);
  return closed;
}

function put(element, text) {
  const isSelected = element === document.activeElement && element.select && element.selectionEnd - element.selectionStart === element.value.length;
  element.dataset.sent = text;
  if (element.value === text) return;
  element.value = text;
  if (isSelected) element.select();
}
