// Which forms each part of the rules offers.

import { download } from "../../dom.js";
import { openForm } from "./form.js";
import { labelOf, namesake } from "../outline/labels.js";
import { post } from "../../server.js";
import { inForce } from "../../store.js";
import { partOf } from "../outline/parts.js";
import { _, capital } from "../../words.js";

const COPIED = ["record", "setting", "condition", "field", "named_formula", "modifier_row", "modifier", "table", "die", "check"];
const NAMED = [...COPIED, "word", "word_list", "sheet"];

const tool = (label, form, path, how = "", focus = undefined) => ({ label, run: () => openForm({ form, path, how }, focus) });
const adds = (label, path) => tool(label, "entry", path, "add");
const isProcedure = (path) => /^(actions|procedures)\./.test(path);

function sectionTools({ key, parts = [] }) {
  // Every game has characters and a scene, even if its files say nothing of them.
  const lacks = (name) => !parts.some((part) => part.key === name);
  const entry = (part) => adds(_("Add: {sheet}", { sheet: capital(labelOf(namesake(part))) }), part.path);
  if (key === "catalog") return [...parts.map(entry), lacks("character") && adds(_("Add a character"), "catalog.character")];
  const label = {
    settings: _("Add a setting"),
    words: _("Add a list of words"),
    conditions: _("Add a condition"),
    timers: _("Add a timer"),
    dice: _("Add a die"),
    sheets: _("Add a sheet"),
    tables: _("Add a table"),
    formulas: _("Add a formula"),
    modifiers: _("Add a list of modifiers"),
    actions: _("Add an action"),
    procedures: _("Add a procedure"),
  }[key];
  return [label && adds(label, key), key === "sheets" && lacks("scene") && adds(_("Add a field to the scene"), "sheets.scene")];
}

function entryTools({ kind, key, path }) {
  const isBuiltIn = kind === "sheet" && ["character", "scene"].includes(key);
  const isCopied = isProcedure(path) ? path.split(".").length === 2 : COPIED.includes(kind);
  return (
    (isProcedure(path) || NAMED.includes(kind)) && [
      tool(_("Edit or rename"), "entry", path, "edit"),
      isCopied && tool(_("Copy"), "entry", path, "copy"),
      !isBuiltIn && tool(_("Remove"), "remove", path),
    ]
  );
}

function spreadsheetTools(path) {
  const exported = async () => download(`${path.split(".")[1]}.csv`, await post("form/export", { ...inForce(), path }), "text/csv");
  return [tool(_("Change many at once"), "many", path), tool(_("Import a spreadsheet"), "import", path), { label: _("Export as CSV"), run: exported }];
}

function footTools({ kind, key, path }) {
  const catalog = `catalog.${key}`;
  switch (kind) {
    case "records":
      return [adds(_("Add an entry"), path), ...spreadsheetTools(path)];
    case "sheet": {
      const ofRecords = [adds(_("Add to its catalog"), catalog), tool(_("Import a spreadsheet"), "import", catalog), adds(_("Add a check"), `checks.${key}`)];
      return [adds(_("Add a field"), path), ...(key === "scene" ? [] : ofRecords)];
    }
    case "sheet_checks":
      return [adds(_("Add a check"), path)];
    case "word_list":
      return [adds(_("Add a word"), path)];
    case "modifier":
      return [adds(_("Add a modifier"), `${path}.rows`), tool(_("Change many at once"), "many", path)];
    case "procedure":
      return [adds(_("Add an input"), `${path}.inputs`)];
    case "action":
      return [adds(_("Add an input"), `${path}.inputs`), adds(_("Add a requirement"), `${path}.requires`), adds(_("Add a cost"), `${path}.cost`)];
    case "table":
      return [tool(_("Edit the rows"), "entry", path, "edit", () => ""), ...spreadsheetTools(path)];
  }
}

/** The table's form, at that row. */
function rangeTools(row, { parent, index }) {
  const focus = ({ rows, inputs }) => {
    const number = rows.findIndex(({ was }) => `${parent.path}.rows.${was}` === row.path);
    const key = `in_${inputs.at(index).id}`;
    return `rows.${number}.${key}${rows[number]?.[key].high ? ".high" : ""}`;
  };
  return [tool(_("Edit the rows"), "entry", parent.path, "edit", focus)];
}

/** Once a list has steps, each has its own menu; only the outermost keeps its button. */
function listTools({ path, parts }) {
  return [(!parts?.length || path.split(".").length === 3) && tool(_("Add a step"), "step", path, "add")];
}

function stepTools(step) {
  const [{ path }, has] = [step, (key) => partOf(step, key)];
  const isGroup = has("steps") && !["for_each", "repeat", "while"].some(has);
  return [
    tool(_("Edit the step"), "step", path, "edit"),
    tool(has("when") ? _("Change its condition") : _("Give it a condition"), "step", path, "edit", () => "when"),
    tool(_("Insert a step before"), "step", path, "before"),
    tool(_("Insert a step after"), "step", path, "after"),
    isGroup && has("when") && !has("otherwise") && tool(_("Add a step for the other case"), "step", `${path}.otherwise`, "add"),
    tool(_("Move"), "move", path),
    tool(_("Remove"), "remove", path),
  ];
}

const TOOLS = { section: sectionTools, entry: entryTools, foot: footTools, steps: listTools, step: stepTools, key: rangeTools };

/**
 * Each is `{label, run}`. The places, and what `part` is at each:
 *
 *   section  a section, under its heading      entry  a card, a line, a word or a modifier, in its menu
 *   foot     a card, under its content         step   a step, in its menu
 *   steps    a list of steps, under the last   key    a table's row, with its table as `parent` and the input's `index`
 */
export function toolsAt(place, part, more = {}) {
  return (TOOLS[place](part, more) || []).filter(Boolean);
}
