// The buttons that open the forms for data, on the parts of the rules.

import { download } from "../../dom.js";
import { openForm } from "./form.js";
import { labelOf, namesake } from "../labels.js";
import { post } from "../../server.js";
import { inForce } from "../../store.js";
import { offer } from "../tools.js";
import { _, capital } from "../../words.js";

const COPIED = ["record", "setting", "condition", "field", "named_formula", "modifier_row", "modifier", "table", "die", "check"];
const NAMED = [...COPIED, "word", "word_list", "sheet"];

const tool = (label, form, path, how = "", focus = undefined) => ({ label, run: () => openForm({ form, path, how }, focus) });
const adds = (label, path) => tool(label, "entry", path, "add");

function sectionTools({ key, parts = [] }) {
  if (key === "catalog") return parts.map((part) => adds(_("Add: {sheet}", { sheet: capital(labelOf(namesake(part))) }), part.path));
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
  }[key];
  return [label && adds(label, key)];
}

function entryTools({ kind, key, path }) {
  const isBuiltIn = kind === "sheet" && ["character", "scene"].includes(key);
  return (
    NAMED.includes(kind) && [
      tool(_("Edit or rename"), "entry", path, "edit"),
      COPIED.includes(kind) && tool(_("Copy"), "entry", path, "copy"),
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
    case "table":
      return [tool(_("Edit the rows"), "entry", path, "edit", () => ""), ...spreadsheetTools(path)];
  }
}

/** The table's form, at that row. */
function rowTools(row, { parent, index }) {
  if (parent.kind !== "table") return entryTools(row);
  const focus = ({ rows, inputs }) => {
    const number = rows.findIndex(({ was }) => `${parent.path}.rows.${was}` === row.path);
    const key = `in_${inputs.at(index ?? -1).id}`;
    return `rows.${number}.${key}${rows[number]?.[key].high ? ".high" : ""}`;
  };
  return [tool(_("Edit the rows"), "entry", parent.path, "edit", focus)];
}

offer("section", sectionTools);
offer("entry", entryTools);
offer("foot", footTools);
offer("key", rowTools);
offer("row", (row, more) => more.parent.kind !== "table" && rowTools(row, more));
