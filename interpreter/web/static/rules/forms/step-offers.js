// The buttons that open the forms for steps, actions and procedures.

import { openForm } from "./form.js";
import { offer } from "../tools.js";
import { _ } from "../../words.js";

const tool = (label, form, path, how = "", focus = undefined) => ({ label, run: () => openForm({ form, path, how }, focus) });
const has = (part, key) => part.parts.some((inner) => inner.key === key);
const isProcedure = ({ path }) => /^(actions|procedures)\./.test(path);

offer("section", ({ key }) => [
  key === "actions" && tool(_("Add an action"), "entry", key, "add"),
  key === "procedures" && tool(_("Add a procedure"), "entry", key, "add"),
]);

// An action, a procedure, or one of their inputs, requirements and costs.
offer("entry", ({ path }) => isProcedure({ path }) && [
  tool(_("Edit or rename"), "entry", path, "edit"),
  path.split(".").length === 2 && tool(_("Copy"), "entry", path, "copy"),
  tool(_("Remove"), "remove", path),
]);

offer("foot", ({ path }) => isProcedure({ path }) && [
  tool(_("Add an input"), "entry", `${path}.inputs`, "add"),
  path.startsWith("actions.") && tool(_("Add a requirement"), "entry", `${path}.requires`, "add"),
  path.startsWith("actions.") && tool(_("Add a cost"), "entry", `${path}.cost`, "add"),
]);

// Once a list has steps, each has its own menu; only the outermost keeps its button.
offer("steps", ({ path, parts }) => [(!parts?.length || path.split(".").length === 3) && tool(_("Add a step"), "step", path, "add")]);

offer("step", (step) => {
  const { path } = step;
  const isGroup = has(step, "steps") && !["for_each", "repeat", "while"].some((key) => has(step, key));
  return [
    tool(_("Edit the step"), "step", path, "edit"),
    tool(has(step, "when") ? _("Change its condition") : _("Give it a condition"), "step", path, "edit", () => "when"),
    tool(_("Insert a step before"), "step", path, "before"),
    tool(_("Insert a step after"), "step", path, "after"),
    isGroup && has(step, "when") && !has(step, "otherwise") && tool(_("Add a step for the other case"), "step", `${path}.otherwise`, "add"),
    tool(_("Move"), "move", path),
    tool(_("Remove"), "remove", path),
  ];
});
