// Problems, each with the piece of text that it is about.

import { button, h } from "./dom.js";
import { placeName } from "./rules/outline/labels.js";
import { trailTo } from "./rules/outline/parts.js";
import { mine, state } from "./store.js";
import { _, capital } from "./words.js";

/** With `go`, each says where it is and leads there. What a form wrote is shown without its file's syntax, unless `isText`. */
export function problemList(problems, go = undefined, isText = () => false) {
  if (!problems?.length) return null;
  return h("ul.problems", problems.map((problem) => item(problem, go, isText(problem) || !isFromForm(problem))));
}

const isFromForm = ({ file }) => file === mine().draft?.file || !state.files.some(({ name }) => name === file);

/** Each path in it by the label of what is there. */
function labelled(message) {
  return message.replace(/\b[a-z]+(\.[\p{L}\p{N}_]+)+/gu, (path) =>
    trailTo(path).length === path.split(".").length ? _("“{name}”", { name: placeName(path) }) : path,
  );
}

function item(problem, go, isText) {
  const [before, fault, after] = isText ? problem.quote : problem.value;
  const hint = isText ? problem.hint : problem.advice;
  const place = isText ? _("{file}, line {line}", problem) : _("Go to it");
  return h(
    "li",
    { class: problem.severity },
    h("strong", capital(isText ? problem.message : labelled(problem.plain))),
    (fault || before) && h("code", before, h("mark", fault || " "), after),
    hint && h("span", hint),
    go && button(place, () => go(problem), { class: "link" }),
  );
}

export function errorBox(error) {
  return problemList(error.problems) ?? h("p.complaint", { role: "alert" }, error.message);
}
