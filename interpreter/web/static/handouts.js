// What can be printed: the book, the game master's screen, the house rules and character sheets.

import { ask, button, field, fill, h, select, tick } from "./dom.js";
import { post } from "./server.js";
import { filesOf, inForce, loaded } from "./store.js";
import { look } from "./table/fight/server.js";
import { _, capital } from "./words.js";

async function show(fetch) {
  const tab = window.open(); // now, while the click still counts as the user's wish
  if (!tab) throw new Error(_("The browser did not let the page open. Allow pop-ups for this address."));
  try {
    tab.document.body.textContent = _("One moment…");
    tab.location = URL.createObjectURL(new Blob([await fetch()], { type: "text/html;charset=utf-8" }));
  } catch (error) {
    tab.close();
    throw error;
  }
}

/** `request` asks the program for a handout, or with "/sides", for whose sheets there can be. */
function choices(request, hasSides) {
  const [complaint, whose, sides] = [h("p.complaint", { role: "alert" }), h(".modes"), new Set()];
  let characters = false;
  const line = (only, title, about, ...more) => {
    const open = async () => {
      fill(complaint);
      await show(() => request("", { only, sides: [...sides], characters: !only && characters })).catch((error) => fill(complaint, error.message));
    };
    const go = button(_("Open"), open, { "aria-label": `${_("Open")} · ${title}`, disabled: only === "cards" && !hasSides });
    return h("li", h("div", h("strong", title), h("p.note", about), more), go);
  };
  const box = ([{ name, label }, isParty], _index, all) => {
    if (isParty || all.length === 1) sides.add(name);
    return all.length > 1 && tick(capital(label), sides.has(name), (on) => sides[on ? "add" : "delete"](name));
  };
  if (hasSides) request("/sides").then((found) => fill(whose, found.map(box)), (error) => fill(complaint, error.message));
  const sheets = hasSides ? _("One for each character, with figures, gear and conditions.") : _("Pick a party or an encounter above.");
  return [
    h(
      "ul.rows",
      line("screen", _("Game master's screen"), _("The actions, modifiers and tables, on a few pages.")),
      line("cards", _("Character sheets"), sheets, whose),
      line("house-rules", _("House rules"), _("What they change, in sentences, for the players.")),
      line("", _("Rule book"), _("All the rules in force."), tick(_("With all the characters, foes included"), false, (on) => (characters = on))),
    ),
    complaint,
    h("p.hint", _("Each opens in a new tab, from which you can print it or save it as a PDF.")),
  ];
}

/** Under the rules in force. `file` is a party or an encounter, which may bring house rules of its own. */
export async function handouts(file = undefined) {
  await loaded();
  const body = h(".result");
  const draw = (chosen) =>
    fill(body, choices((route, more) => post(`book${route}`, { ...inForce(), file: chosen, ...more }), Boolean(chosen)));
  const listed = (kind, group) => filesOf(kind).map(({ name, title }) => ({ value: name, label: title, group }));
  const options = [{ value: "", label: _("The rules alone") }, ...listed("party", _("Parties")), ...listed("encounter", _("Encounters"))];
  draw(file ?? "");
  ask(_("Print"), [field(_("For whom"), select(options, file ?? "", draw)), body]);
}

/** Under the fight's own rules, with the characters as they stand. */
export function fightHandouts() {
  ask(_("Print"), choices((route, more) => look(`book${route}`, more), true));
}

export const openBook = () => handouts();
