// The forms that set up an encounter: one for a new one, and one for each that is being changed.

import { ask, button, debounced, field, fill, h, notify, typed } from "../../dom.js";
import { errorBox } from "../../problems.js";
import { fault } from "../../rules/forms/sheet.js";
import { newest, post } from "../../server.js";
import { inForce, kept, state } from "../../store.js";
import { _, language, stemOf } from "../../words.js";
import { yamlName } from "../fight/keeping.js";
import { Lineup } from "./lineup.js";
import { addCharacter, addSide, catchUp, freshPlan, seatParty, sent } from "./plan.js";
import { plans, store } from "./shelf.js";

const forms = new Map();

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

  faults() {
    return post("encounter/check", { ...inForce(), form: sent(this.plan) });
  }

  /** Faults are told by whom they are about, which a refusal to start or to save would not do. */
  async ifSound(action) {
    const faults = await this.faults();
    fill(this.verdict, faults.map(fault));
    return faults.length ? this.verdict.scrollIntoView({ block: "nearest" }) : action();
  }

  edited() {
    this.plan.touched = true;
    store(this.base);
    this.check();
  }

  draw() {
    const { plan } = this;
    if (!plan) return;
    fill(
      this.body,
      new Lineup(this).fields(),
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
