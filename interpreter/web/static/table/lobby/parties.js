// A party: its members and their sheets. Each change is written to its file at once.

import { ask, button, field, fill, h, select, typed } from "../../dom.js";
import { errorBox } from "../../problems.js";
import { fault } from "../../rules/forms/sheet.js";
import { post } from "../../server.js";
import { catalogOf, sheetDialog } from "./written-sheet.js";
import { inForce, kept } from "../../store.js";
import { _, capital, decimal } from "../../words.js";

/** `then` is called when the list of parties may have changed. */
export async function newParty(then) {
  const title = typed("", { required: true });
  const hint = h("p.hint", _("A party goes from fight to fight, and keeps its wounds and gear."));
  let file;
  const make = async () => (file = await post("party/new", { game: kept.game, title: title.value }));
  if (!(await ask(_("New party"), [hint, field(_("Name of the party"), title)], _("Make the party"), make))) return;
  then();
  await openParty(file, then);
}

export async function openParty(file, then) {
  const body = h(".result");
  let party;
  const write = async (plan) => {
    const faults = await post("party/change", { ...inForce(), form: { base: file, ...plan } });
    if (!faults.length) await draw();
    return faults;
  };
  const revise = (member) => write({ sides: [{ characters: [member] }] });
  const change = async (member) => {
    const [first] = await revise(member);
    if (first) throw new Error(`${first.place} · ${first.message}`);
  };

  const add = async () => {
    const [name, like] = [typed("", { required: true }), select(catalogOf(party.character), "")];
    const fields = h(".fields", field(_("Name"), name), field(_("Start from"), like));
    const isAdded = await ask(_("Add a member"), fields, _("Add"), () => change({ name: name.value, like: like.value }));
    if (isAdded && !like.value) await sheet(party.members.at(-1));
  };
  const sheet = (member) => {
    const [{ key }, name] = [member, capital(member.name)];
    const box = typed(name, { required: true });
    const send = (fields) => revise({ key, fields, name: box.value === name ? "" : box.value });
    return sheetDialog(name, { key, fields: {} }, { base: file }, send, field(_("Name"), box));
  };
  const rename = () => {
    const title = typed(party.title, { required: true });
    return ask(_("Rename the party"), field(_("Name of the party"), title), _("Rename"), () => write({ title: title.value }).then(then));
  };
  const row = (member) => {
    const { key, count, figures, conditions } = member;
    const name = capital(member.name);
    const remove = () =>
      ask(_("Take {name} out of the party?", { name }), h("p", _("The sheet stays in the party's file, as a comment.")), _("Take out"), () => change({ key, gone: true }));
    const figure = ({ label, text, most, value }) =>
      value === null ? capital(text) : `${capital(label)}\u00a0${text}${most ? ` / ${decimal(most)}` : ""}`;
    return h(
      "li",
      h("div", h("strong", name, count > 1 && ` × ${count}`), h("p.note", figures.map(figure).filter(Boolean).join(" · ")), h("ul.conditions", conditions.map((one) => h("li", capital(one))))),
      h(
        ".buttons",
        button(_("Sheet…"), () => sheet(member), { "aria-label": `${_("Sheet…")} · ${name}`, "data-key": `sheet ${key}` }),
        button("×", remove, { class: "quiet", "aria-label": _("Remove: {name}", { name }) }),
      ),
    );
  };
  async function draw() {
    try {
      party = await post("party/open", { ...inForce(), file });
    } catch (error) {
      return fill(body, errorBox(error));
    }
    fill(
      body,
      party.members.length ? h("ul.rows", party.members.map(row)) : h("p.empty", _("Nobody is in this party yet.")),
      party.warnings.map(fault),
      h(".buttons", button(_("Add a member…"), add, { class: "primary", "data-key": "add" }), button(_("Rename…"), rename, { "data-key": "rename" })),
    );
    const heading = body.closest("dialog")?.querySelector("h2");
    if (heading) fill(heading, party.title);
  }
  await draw();
  ask(party?.title ?? file, body);
}
