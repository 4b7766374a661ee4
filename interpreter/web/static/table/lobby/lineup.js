// The controls of a set-up form: its sides, their parties and characters, and the things on the map.

import { button, field, h, select, tick, typed } from "../../dom.js";
import { filesOf } from "../../store.js";
import { _, capital } from "../../words.js";
import { addCharacter, addSide, isHere, placed, remove, sent } from "./plan.js";
import { catalogOf, sheetDialog } from "./written-sheet.js";

export class Lineup {
  constructor(setup) {
    Object.assign(this, { setup, plan: setup.plan, blanks: setup.blanks });
  }

  fields() {
    const { plan, blanks } = this;
    const more = this.reshaping(() => addCharacter(plan, addSide(plan, _("Side {number}", { number: plan.sides.length + 1 })), blanks));
    const scene = () => this.sheet(_("Scene"), { sheet: "scene", key: plan.base && "scene", fields: plan.scene }, plan.scene, {});
    const rule = ({ name, label }) =>
      tick(label, !plan.without?.includes(name), (on) => this.setup.edited((plan.without = [...(plan.without ?? []).filter((one) => one !== name), ...(on ? [] : [name])])));
    return [
      field(_("Title"), this.bound(plan, "title", blanks.title, "title")),
      blanks.house_rules.length > 0 && h("fieldset", h("legend", _("House rules")), h(".modes", blanks.house_rules.map(rule))),
      plan.sides.filter(isHere).map((side, index) => this.sideForm(side, index)),
      h(".buttons", button(_("Add a side"), more, { "data-key": "side" }), blanks.has_scene && button(`${_("Scene")}…`, scene)),
      blanks.things.map((sheet) => this.thingsForm(sheet)),
    ];
  }

  /** A listener that changes the plan's shape. */
  reshaping(change) {
    return async (...given) => {
      await change(...given);
      this.setup.edited();
      this.setup.draw();
    };
  }

  /** A box for one value. Until something is typed, it shows what `was` there. */
  bound(object, key, was, at, attributes = {}) {
    const oninput = ({ target }) => this.setup.edited((object[key] = target.type === "number" ? Math.round(target.value) || 1 : target.value));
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
        parties.length > 0 && select([{ value: "", label: _("Bring in a party…") }, ...parties], "", this.reshaping((file) => this.setup.seat(side, file)), bring),
      ),
    );
  }

  seatForm(side, seat) {
    const member = (one) => h(".entrant", h("span.member", capital(one.was.name), one.was.count > 1 && ` × ${one.was.count}`), this.spot(one, this.blanks.character, `${seat.file} ${one.key}`));
    const departed = (one) => {
      const name = capital(one.was.name);
      const forget = button(_("Forget {name}", { name }), this.reshaping(() => remove(seat.departed, one)), { class: "link" });
      return h("p.remark", _("{name} is no longer in this party, but the encounter still has a place for them.", { name }), " ", forget);
    };
    const head = h(".entrant", h("strong", seat.was.title), this.cross(_("Leave this party out"), side.parties, seat));
    return h(".seat", { role: "group", "aria-label": seat.was.title }, head, h(".members", seat.members.map(member)), seat.departed?.filter(isHere).map(departed));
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
    return Object.entries(axes).map(([axis, name]) => h(".narrow", field(axis, this.bound(entrant.fields, name, name in entrant.fields ? "" : entrant.was?.spot[name], at))));
  }

  entrantForm(entrant, list, blank, at) {
    const [{ was }, isThing] = [entrant, blank.sheet !== "character"];
    const like = select(catalogOf(blank), entrant.like ?? was?.like, (name) => this.setup.edited((entrant.like = name)), { "data-key": `${at} like` });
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
    const become = (values) => {
      for (const key in fields) delete fields[key];
      Object.assign(fields, values);
    };
    return sheetDialog(title, entrant, sent(this.plan), async (changes) => {
      const [before, known] = [{ ...fields }, (await this.setup.faults()).map((one) => JSON.stringify(one))];
      become({ ...changes, ...Object.fromEntries(Object.entries(before).filter(([key]) => Object.values(axes).includes(key))) });
      const faults = (await this.setup.faults()).filter((one) => !known.includes(JSON.stringify(one)));
      if (faults.length) become(before);
      this.setup.edited();
      return faults;
    });
  }

  cross(label, list, one) {
    return button("×", this.reshaping(() => remove(list, one)), { class: "quiet", "aria-label": label, title: label });
  }
}
