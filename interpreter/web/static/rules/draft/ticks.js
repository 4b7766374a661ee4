// The house rules on offer for the game in hand, to tick or to edit.

import { button, fill, h, tick } from "../../dom.js";
import { refresh, sayUnticked } from "./state.js";
import { openLinkOrZip } from "../../exchange/receive.js";
import { open } from "./saving.js";
import { filesOf, kept, mine, on, readLibrary, state, ticked } from "../../store.js";
import { settle } from "./typing.js";
import { _ } from "../../words.js";

const wide = matchMedia("(min-width: 1200px)");
export const houseRules = h("details.house-rules", { open: wide.matches });
const awaited = new Map(); // by name: a box as it was just set, until the rules follow

wide.onchange = () => (houseRules.open = wide.matches);
on("rules", draw);

async function toggle(name, checked) {
  awaited.set(name, checked);
  try {
    if (!(await settle())) return;
    const before = ticked();
    await refresh(undefined, { [checked ? "tick" : "untick"]: [name] });
    const isGone = checked && !ticked().includes(name);
    sayUnticked(isGone ? [name] : before.filter((other) => other !== name && !ticked().includes(other) && !awaited.has(other)));
    if (isGone) await readLibrary();
  } finally {
    if (awaited.get(name) === checked) awaited.delete(name);
    draw();
  }
}

function draw() {
  if (!state.rules) return;
  const { draft } = mine();
  const listed = filesOf("house_rule");
  const unlisted = ticked().filter((name) => !listed.some((file) => file.name === name));
  const files = [...unlisted.map((name) => ({ name, title: name })), ...listed];
  const isOn = ({ name }) => name === draft.file || (awaited.get(name) ?? ticked().includes(name));
  const line = (file) => {
    const isDraft = file.name === draft.file;
    const isAmbiguous = file.own && files.some((other) => other !== file && other.title === file.title);
    const note = state.rules.ticks.missing.includes(file.name) ? h("small.complaint", _("not found")) : isAmbiguous && h("small.hint", file.name);
    const attributes = { disabled: isDraft || !state.rules.lines, "data-key": file.name };
    const box = tick([file.title, note && [" ", note]], isOn(file), (checked) => toggle(file.name, checked), attributes);
    const label = _("Edit {name}", { name: file.name });
    const edit = file.own && !isDraft && button(_("Edit"), () => open(file.name), { class: "link", "aria-label": label });
    return h("li", { title: file.about || file.name }, box, edit);
  };
  const count = h("span.count", `${files.filter(isOn).length} / ${files.length}`);
  const list = files.length ? h("ul", files.map(line)) : h("p.hint", _("Those that you save will be listed here."));
  const about = state.files.find((file) => file.name === kept.game).about;
  const bring = button(`${_("Open a link or a zip")}…`, openLinkOrZip, { class: "link", "data-key": "bring" });
  fill(houseRules, h("summary", _("House rules"), files.length > 0 && count), list, bring, about && h("p.about", about));
}
