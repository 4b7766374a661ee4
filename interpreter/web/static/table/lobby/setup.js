// The forms that set up an encounter: one for a new one, and one for each that is being changed.

import { ask, button, debounced, field, fill, h, notify, select, tick, typed } from "../../dom.js";
import { yamlName } from "../fight/keeping.js";
import { addCharacter, addSide, catchUp, freshPlan, isHere, placed, remove, seatParty, sent } from "./plan.js";
import { errorBox } from "../../problems.js";
import { fault } from "../../rules/forms/sheet.js";
import { newest, post } from "../../server.js";
import { filesOf, inForce, keep, kept, mine, recall, remember, state } from "../../store.js";
import { _, capital, language, stemOf } from "../../words.js";
import { catalogOf, sheetDialog } from "./written-sheet.js";

const forms = new Map();

const shelf = () => `${state.folder} ${kept.game} set-ups`;
const loaded = {};

/** By the file that each changes; "" is the new encounter. They stay in the browser until saved or discarded. */
function plans() {
  const all = (loaded[shelf()] ??= recall(shelf()) ?? {});
  const { setup } = mine(); // the only one, in version 1
  if (setup) {
    const base = setup.base ?? "";
    [all[base], mine().setup] = [{ ...setup, base, open: true, touched: true }, null];
    store(base);
    keep();
  }
  return all;
}

/** That one alone, since another tab may be filling in another. */
function store(base) {
  remember(shelf(), { ...recall(shelf()), [base]: plans()[base] });
}

/** `lobby` has `play`, for a plan, and `redraw`. */
export function setupForm(base, lobby) {
  const key = JSON.stringify([kept.game, language, base]);
  if (!forms.has(key)) forms.set(key, new Setup(base, lobby));
  return forms.get(key);
}

export function setupPanes(lobby) {
  return [...Object.keys(plans()).filter(Boolean), ""].map((base) => setupForm(base, lobby).refresh());
}

class Setup {
  constructor(base, lobby) {
    Object.assign(this, { base, lobby, game: kept.game, nextSignal: newest() });
    [this.heading, this.body, this.verdict] = [h("summary"), h(".setup-body"), h(".verdict-of-form", { "aria-live": "polite" })];
    this.heading.onclick = () => setTimeout(() => this.toggled());
    this.pane = h("details.card.setup", this.heading, this.body);
    this.check = debounced(() => this.judge(), 300);
  }

  get plan() {
    return this.game === kept.game ? plans()[this.base] : undefined;
  }

  refresh() {
    const title = state.files.find((file) => file.name === this.base)?.title ?? this.base;
    fill(this.heading, this.base ? _("Changes to {title}", { title }) : _("Set up a new encounter"));
    if (this.plan?.open) this.pane.open = true;
    if (this.pane.open) this.load();
    return this.pane;
  }

  async toggled() {
    if (this.pane.open) await this.load();
    if (!this.plan) return;
    this.plan.open = this.pane.open;
    store(this.base);
  }

  async load() {
    try {
      const blanks = await post("encounter/blanks", { ...inForce(), form: { base: this.base } });
      if (this.game !== kept.game) return false;
      this.blanks = blanks;
      plans()[this.base] ??= freshPlan(this.base, blanks);
      catchUp(this.plan, blanks);
      for (const side of this.plan.sides)
        for (const { file } of side.parties.filter((seat) => !seat.key)) await this.seat(side, file).catch(() => {}); // the check says why
    } catch (error) {
      fill(this.body, errorBox(error), this.plan && h("div", this.discarder()));
      return false;
    }
    this.draw();
    return true;
  }

  async seat(side, file) {
    const party = await post("party/open", { ...inForce(), file });
    if (this.plan) seatParty(this.plan, side, party);
  }

  /** Opens the form, and then has `prepare` add to its plan. */
  async open(prepare = () => {}) {
    if (await this.load()) {
      await prepare(this.plan);
      this.plan.open = true;
      store(this.base);
    } else if (!this.plan) throw new Error(this.body.textContent);
    await this.lobby.redraw();
    this.pane.scrollIntoView({ block: "start" });
    this.heading.focus({ preventScroll: true });
  }

  addFoes() {
    return this.open((plan) => {
      if (plan.touched) return;
      const foes = plan.sides.slice(1).findLast((side) => !side.parties.length) ?? addSide(plan, _("New foes"));
      addCharacter(plan, foes, this.blanks);
      plan.touched = true;
    });
  }

  bringIn(file) {
    return this.open(async (plan) => {
      if (plan.sides.some((side) => side.parties.some((seat) => seat.file === file))) return;
      if (!plan.touched) plan.sides[0].characters = [];
      await this.seat(plan.sides[0] ?? addSide(plan, _("Heroes")), file);
      plan.touched = true;
    });
  }

  /** Checking is slow, so only what has been changed is checked, and once. */
  async judge() {
    const request = this.plan?.touched && { ...inForce(), form: sent(this.plan) };
    if (this.judged === (this.judged = JSON.stringify([request, state.files]))) return;
    const signal = this.nextSignal();
    try {
      fill(this.verdict, request && (await post("encounter/check", request, signal)).map(fault));
    } catch (error) {
      if (!signal.aborted) fill(this.verdict, errorBox(error));
    }
  }

  /** Faults are told by whom they are about, which a refusal to start or to save would not do. */
  async ifSound(action) {
    const faults = await post("encounter/check", { ...inForce(), form: sent(this.plan) });
    fill(this.verdict, faults.map(fault));
    return faults.length ? this.verdict.scrollIntoView({ block: "nearest" }) : action();
  }

  edited() {
    this.plan.touched = true;
    store(this.base);
    this.check();
  }

  /** A listener that changes the plan's shape. */
  reshaping(change) {
    return async (...given) => {
      await change(...given);
      this.edited();
      this.draw();
    };
  }

  draw() {
    const { plan, blanks, base } = this;
    if (!plan) return;
    const more = this.reshaping(() => addCharacter(plan, addSide(plan, _("Side {number}", { number: plan.sides.length + 1 })), blanks));
    const scene = () => this.sheet(_("Scene"), { sheet: "scene", key: base && "scene", fields: plan.scene }, plan.scene, {});
    const rule = ({ name, label }) =>
      tick(label, !plan.without?.includes(name), (on) => this.edited((plan.without = [...(plan.without ?? []).filter((one) => one !== name), ...(on ? [] : [name])])));
    fill(
      this.body,
      field(_("Title"), this.bound(plan, "title", blanks.title, "title")),
      blanks.house_rules.length > 0 && h("fieldset", h("legend", _("House rules")), h(".modes", blanks.house_rules.map(rule))),
      plan.sides.filter(isHere).map((side, index) => this.sideForm(side, index)),
      h(".buttons", button(_("Add a side"), more, { "data-key": "side" }), blanks.has_scene && button(`${_("Scene")}…`, scene)),
      blanks.things.map((sheet) => this.thingsForm(sheet)),
      this.verdict,
      h(
        ".buttons",
        button(_("Start the fight"), () => this.ifSound(() => this.lobby.play({ form: sent(plan) })), { class: "primary" }),
        button(_("Save as an encounter…"), () => this.ifSound(() => this.save())),
        this.discarder(),
      ),
    );
    this.check();
  }

  forget() {
    delete plans()[this.base];
    store(this.base);
    this.pane.open = false;
  }

  discarder() {
    const verb = this.base ? _("Discard the changes") : _("Start afresh");
    const discard = async () => {
      if (this.plan.touched && !(await ask(verb, h("p", _("What you have filled in here will be lost.")), verb))) return;
      this.forget();
      await (this.base ? this.lobby.redraw() : this.open());
    };
    return button(verb, discard, { class: "quiet" });
  }

  /** A box for one value. Until something is typed, it shows what `was` there. */
  bound(object, key, was, at, attributes = {}) {
    const oninput = ({ target }) => this.edited((object[key] = target.type === "number" ? Math.round(target.value) || 1 : target.value));
    return typed(object[key] || (was ?? ""), { oninput, "data-key": `${at} ${key}`, ...attributes });
  }

  sideForm(side, index) {
    const { plan, blanks } = this;
    const seated = plan.sides.filter(isHere).flatMap((one) => one.parties.filter(isHere).map((seat) => seat.file));
    const parties = filesOf("party").filter(({ name }) => !seated.includes(name)).map(({ name, title }) => ({ value: name, label: title }));
    const bring = { "aria-label": _("Bring in a party…"), "data-key": `party ${index}`, class: "adder" };
    return h(
      "fieldset.side",
      { class: `side-${index % 6}` },
      h(".entrant", field(_("Side"), this.bound(side, "name", side.was && capital(side.was.name), index)), this.cross(_("Remove this side"), plan.sides, side)),
      side.parties.filter(isHere).map((seat) => this.seatForm(side, seat)),
      side.characters.filter(isHere).map((one, at) => this.entrantForm(one, side.characters, blanks.character, `${index} ${at}`)),
      h(
        ".buttons",
        button(_("Add a character"), this.reshaping(() => addCharacter(plan, side, blanks)), { class: "link", "data-key": `add ${index}` }),
        parties.length > 0 && select([{ value: "", label: _("Bring in a party…") }, ...parties], "", this.reshaping((file) => this.seat(side, file)), bring),
      ),
    );
  }

  seatForm(side, seat) {
    const member = (one) => h(".entrant", h("span.member", capital(one.was.name)), this.spot(one, this.blanks.character, `${seat.file} ${one.key}`));
    const head = h(".entrant", h("strong", seat.was.title), this.cross(_("Leave this party out"), side.parties, seat));
    return h(".seat", { role: "group", "aria-label": seat.was.title }, head, h(".members", seat.members.map(member)));
  }

  /** The things of one sheet that have a place on the map. They start between the first two sides. */
  thingsForm(blank) {
    const [{ sheet, label, catalog, axes, single }, { things }] = [blank, this.plan];
    const these = things.filter((thing) => thing.sheet === sheet && isHere(thing));
    const add = () => things.push({ sheet, name: "", like: catalog[0]?.name ?? "", fields: placed(axes, { x: 5, y: things.length * 5 }) });
    const more = button(_("Put one on the map"), this.reshaping(add), { class: "link", "data-key": `thing ${sheet}` });
    const line = (thing, at) => this.entrantForm(thing, things, blank, `${sheet} ${at}`);
    return h("fieldset.things", h("legend", capital(label)), these.map(line), !(single && these.length) && h("div", more));
  }

  spot(entrant, { axes }, at) {
    return Object.entries(axes).map(([axis, name]) => h(".narrow", field(axis, this.bound(entrant.fields, name, entrant.was?.spot[name], at))));
  }

  entrantForm(entrant, list, blank, at) {
    const [{ was }, isThing] = [entrant, blank.sheet !== "character"];
    const like = select(catalogOf(blank), entrant.like ?? was?.like, (name) => this.edited((entrant.like = name)), { "data-key": `${at} like` });
    const sheet = () => this.sheet(capital(entrant.name || was?.name || like.selectedOptions[0].text), entrant, entrant.fields, blank.axes);
    return h(
      ".entrant",
      field(_("From the catalog"), like),
      field(_("Name"), this.bound(entrant, "name", was && capital(was.name), at)),
      !isThing && h(".narrow", field(_("How many"), this.bound(entrant, "count", was?.count, at, { type: "number", min: 1, max: 1000 }))),
      this.spot(entrant, blank, at),
      button(_("Sheet…"), sheet, { "data-key": `${at} sheet` }),
      this.cross(isThing ? _("Take off the table") : _("Remove this character"), list, entrant),
    );
  }

  /** `fields` is where the plan holds the entrant's, and `axes` are those that the form itself sets. */
  sheet(title, entrant, fields, axes) {
    const check = () => post("encounter/check", { ...inForce(), form: sent(this.plan) });
    const become = (values) => {
      for (const key in fields) delete fields[key];
      Object.assign(fields, values);
    };
    return sheetDialog(title, entrant, sent(this.plan), async (changes) => {
      const [before, known] = [{ ...fields }, (await check()).map((one) => JSON.stringify(one))];
      become({ ...changes, ...Object.fromEntries(Object.entries(before).filter(([key]) => Object.values(axes).includes(key))) });
      const faults = (await check()).filter((one) => !known.includes(JSON.stringify(one)));
      if (faults.length) become(before);
      this.edited();
      return faults;
    });
  }

  cross(label, list, one) {
    return button("×", this.reshaping(() => remove(list, one)), { class: "quiet", "aria-label": label, title: label });
  }

  save() {
    const { base, plan, blanks } = this;
    const isOwn = state.files.some((file) => file.name === base && file.own);
    const name = typed(isOwn ? base : `${stemOf(plan.title || blanks.title || "") || "encounter"}.yaml`, { required: true });
    return ask(_("Save the encounter"), field(_("File name"), name), _("Save"), async () => {
      const file = yamlName(name.value);
      await post("encounter/save", { ...inForce(), form: sent(plan), file });
      notify(_("Saved {file}.", { file }));
      this.forget(); // or the same foes would be added twice
      await this.lobby.redraw();
    });
  }
}
