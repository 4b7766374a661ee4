// Problems, each with the piece of text that it is about.

import { button, h } from "./dom.js";
import { _, capital } from "./words.js";

/** With `go`, each says where it is and leads there. */
export function problemList(problems, go = undefined) {
  if (!problems?.length) return null;
  return h("ul.problems", problems.map((problem) => item(problem, go)));
}

function item(problem, go) {
  const [before, fault, after] = problem.quote;
  const place = _("{file}, line {line}", problem);
  return h(
    "li",
    { class: problem.severity },
    h("strong", capital(problem.message)),
    (fault || before) && h("code", before, h("mark", fault || " "), after),
    problem.hint && h("span", problem.hint),
    go && button(place, () => go(problem), { class: "link" }),
  );
}

export function errorBox(error) {
  return problemList(error.problems) ?? h("p.complaint", { role: "alert" }, error.message);
}
