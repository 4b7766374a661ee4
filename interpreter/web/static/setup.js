// Sets up an encounter from the catalog, with forms.

import { ask, button, debounced, field, fill, h, notify, select, tick, typed } from "./dom.js";
import { errorBox, problemList } from "./problems.js";
import { newest, post } from "./server.js";
import { inForce, keep, mine, readLibrary, tell } from "./store.js";
import { _, capital } from "./words.js";

const pane = h("details.card.setup");
const [body, verdict] = [h(".setup-body"), h("div", { "aria-live": "polite" })];
const nextSignal = newest();
let blanks; // the catalog, and the fields of a character and of the scene
let play;

const form = () => mine().setup;

export function setupForm(start) {
  play = start;
  pane.ontoggle = () => pane.open && load();
  if (pane.open) load();
  return fill(pane, h("summary", _("Set up a new encounter")), body);
}

async function load() {
  try {
    blanks = await post("encounter", inForce());
  } catch (error) {
    return fill(body, errorBox(error));
  }
  if (!form()) {
    mine().setup = { title: _("New encounter"), sides: [], scene: {} };
    [_("Heroes"), _("Foes")].forEach(addSide);
  }
  changed();
}

function addSide(name) {
  form().sides.push({ name, characters: [] });
  addCharacter(form().sides.at(-1));
}

/** Sides face each other across the map, each in a line. */
function addCharacter(side) {
  const column = form().sides.indexOf(side);
  const spot = { x: column * 10, y: side.characters.length * 5 };
  const fields = Object.fromEntries(blanks.character.filter((f) => f.axis).map((f) => [f.name, String(spot[f.axis])]));
  const like = side.characters.at(-1)?.like ?? blanks.catalog[column % blanks.catalog.length]?.value ?? "";
  side.characters.push({ name: "", like, count: 1, fields });
}

const check = debounced(async () => {
  const signal = nextSignal();
  try {
    fill(verdict, problemList((await post("encounter", { ...inForce(), form: form() }, signal)).problems));
  } catch (error) {
    if (!signal.aborted) fill(verdict, errorBox(error));
  }
}, 300);

function edited() {
  keep();
  check();
}

function changed() {
  edited();
  const more = () => changed(addSide(_("Side {number}", { number: form().sides.length + 1 })));
  fill(
    body,
    field(_("Title"), bound(form(), "title")),
    form().sides.map(sideForm),
    h("div", button(_("Add a side"), more, { "data-key": "side" })),
    blanks.scene.length > 0 && h("fieldset", h("legend", _("Scene")), h(".fields", blanks.scene.map(blankOf(form().scene)))),
    verdict,
    h(".buttons", button(_("Start the fight"), () => play(form()), { class: "primary" }), button(_("Save as an encounter…"), save)),
  );
}

function bound(object, key, attributes = {}) {
  const oninput = ({ target }) => edited((object[key] = target.type === "number" ? Math.round(target.value) || 1 : target.value));
  return typed(object[key] ?? "", { oninput, ...attributes });
}

/** Makes the control for one field. Left empty, the field keeps what the catalog says. */
function blankOf(values) {
  return ({ name, label, kind, options, example }) => {
    const set = (value) => edited((values[name] = value));
    if (kind === "list" && options.length) return several(capital(label), options, values[name], set);
    const control = options.length
      ? select([{ value: "", label: "—" }, ...options], values[name] ?? "", set)
      : bound(values, name, { placeholder: example || "—" });
    return field(capital(label), control);
  };
}

function several(label, options, written, set) {
  const picked = new Set(written?.match(/[^[\], ]+/g));
  const toggle = (value) => (checked) => {
    picked[checked ? "add" : "delete"](value);
    set(picked.size ? `[${[...picked].join(", ")}]` : "");
  };
  const boxes = options.map(({ value, label }) => tick(label, picked.has(value), toggle(value)));
  return h("fieldset.several", h("legend", label), boxes);
}

function sideForm(side, index) {
  const remove = () => changed(form().sides.splice(index, 1));
  return h(
    "fieldset.side",
    { class: `side-${index % 6}` },
    h(".entrant", field(_("Side"), bound(side, "name")), cross(_("Remove this side"), remove)),
    side.characters.map((character, at) => characterForm(character, () => changed(side.characters.splice(at, 1)))),
    h("div", button(_("Add a character"), () => changed(addCharacter(side)), { class: "link", "data-key": `add ${index}` })),
  );
}

function characterForm(character, remove) {
  const catalog = [...blanks.catalog, { value: "", label: _("Blank sheet") }].map((o) => ({ ...o, label: capital(o.label) }));
  const [placing, others] = [true, false].map((is) => blanks.character.filter((f) => Boolean(f.axis) === is));
  const adjust = () =>
    ask(_("Adjust the sheet"), [
      h("p.hint", _("What you leave empty stays as in the catalog.")),
      h(".fields", others.map(blankOf(character.fields))),
    ]);
  return h(
    ".entrant",
    field(_("From the catalog"), select(catalog, character.like, (like) => edited((character.like = like)))),
    field(_("Name"), bound(character, "name")),
    h(".narrow", field(_("How many"), bound(character, "count", { type: "number", min: 1, max: 1000 }))),
    placing.map((f) => h(".narrow", { title: f.label }, blankOf(character.fields)({ ...f, label: f.axis }))),
    button(_("Sheet…"), adjust),
    cross(_("Remove this character"), remove),
  );
}

function cross(label, action) {
  return button("×", action, { class: "quiet", "aria-label": label, title: label });
}

function save() {
  const stem = form().title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "encounter";
  const name = typed(`${stem}.yaml`, { required: true });
  return ask(_("Save the encounter"), field(_("File name"), name), _("Save"), async () => {
    notify(_("Saved {file}.", await post("encounter", { ...inForce(), form: form(), as: name.value.trim() })));
    await readLibrary();
    tell("rules");
  });
}
