// The switch of a yes-or-no setting, of a step and of a modifier's row.

import { ask, field, h, select, typed } from "../../dom.js";
import { refresh } from "../draft/state.js";
import { placeName } from "../outline/labels.js";
import { partOf, trailTo } from "../outline/parts.js";
import { post } from "../../server.js";
import { bench, state } from "../../store.js";
import { titleOf } from "../outline/terms.js";
import { _ } from "../../words.js";

const FLAGS = new Map([["yes", true], ["true", true], ["oui", true], ["no", false], ["false", false], ["non", false]]);
const flagIn = (text) => FLAGS.get(text?.toLowerCase());

export function isSwitch(part) {
  return part.kind === "setting" && partOf(part, "type")?.text !== "text" && flagIn(partOf(part, "value")?.text) !== undefined;
}

export function onOff(part) {
  const isOn = isSwitch(part) ? flagIn(partOf(part, "value").text) : !part.off;
  const onchange = async ({ target }) => {
    const sections = state.sections;
    try {
      await (isSwitch(part) ? setFlag : switchPart)(part, !isOn);
    } finally {
      if (sections === state.sections) target.checked = isOn; // cancelled, or refused
    }
  };
  return h("input.switch", {
    type: "checkbox",
    role: "switch",
    checked: isOn,
    disabled: !state.rules.sections,
    "aria-label": titleOf(part),
    title: isOn ? _("Switch off") : _("Switch on"),
    "data-key": `switch ${part.path}`,
    onchange,
  });
}

/** Going back to what stood there before leaves no line in the house rule. */
function setFlag(setting, on) {
  const leaf = partOf(setting, "value");
  const line = state.rules.lines?.find(({ verb, at }) => verb === "change" && at === leaf.at);
  if (line && flagIn(leaf.older) === on) return refresh({ do: "TakeBack", at: line.at });
  return refresh({ do: "Change", path: leaf.change, at: leaf.at, value: on ? "yes" : "no" });
}

/** Asks first, if other steps hang on this one. */
export async function switchPart(part, on) {
  const { flip, readers, others, asks, suggested } = await post("switch/plan", { ...bench(), path: part.path, on });
  const edit = { do: "Switch", on, ...flip };
  if (!readers.length && !others.length && !asks) return refresh(edit);
  const name = titleOf(part);
  const alone = asks ? standIn(asks, suggested) : null;
  const ways = [
    others.length > 0 && way(on ? _("Switch these on with it:") : _("Switch these off with it:"), listed(others.map(({ path }) => path))),
    way(...(on ? onAlone(others) : offAlone(alone))),
  ].filter(Boolean);
  const [together, single] = [0, -1].map((n) => ways.at(n).querySelector("input"));
  // A long chain, or all that a yes or no decides, is seldom what is meant.
  (on || (others.length <= 2 && asks !== "flag") ? together : single).checked = true;
  single.hidden = ways.length === 1;
  alone?.addEventListener("input", () => (single.checked = true));
  const why = on ? h("p", _("It goes with other steps that are off.")) : readers.length > 0 && [h("p", _("Other steps read what it finds.")), !others.length && listed(readers)];
  const submit = async () => {
    if (others.length && together.checked) return refresh({ ...edit, others });
    if (!alone) return refresh(edit);
    if (!alone.value.trim()) throw new Error(_("Say what stands in its place."));
    edit.otherwise = alone.value === suggested ? "" : alone.value;
    const { ok, problems } = await post("rules", { ...bench(), edit, problems_only: true });
    if (!ok) throw new Error(problems.find(({ severity }) => severity === "error").message);
    await refresh(edit);
  };
  const title = on ? _("Switch on “{name}”", { name }) : _("Switch off “{name}”", { name });
  await ask(title, [why, ways], on ? _("Switch on") : _("Switch off"), submit);
}

function way(label, more) {
  return h(".way", h("label.tick", h("input", { type: "radio", name: "way" }), h("span", label)), more);
}

function listed(paths, most = 8) {
  const more = paths.length > most && h("li", _("and {count} more", { count: paths.length - most }));
  return h("ul.readers", paths.slice(0, most).map((path) => h("li", placeName(path))), more);
}

function standIn(kind, suggested) {
  if (kind !== "flag" || suggested) return typed(suggested, { class: "code" });
  return select([{ value: "", label: "" }, { value: "yes", label: _("yes") }, { value: "no", label: _("no") }], "");
}

function offAlone(control) {
  if (control) return [_("Switch it off, and put something in its place:"), field(_("In its place"), control)];
  return [_("Switch it off alone. They will find 0, no or nothing where they read it.")];
}

function onAlone(others) {
  const counts = ({ path }) => {
    const value = partOf(trailTo(path).at(-1), "otherwise")?.text;
    return value && h("li", _("{name} still counts as {value}.", { name: placeName(path), value }));
  };
  return [_("Switch it on alone."), h("ul.readers", others.map(counts))];
}
