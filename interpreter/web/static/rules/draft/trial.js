// Once the rules load, has them tried. That takes a few seconds, so its warnings join the others later.

import { debounced } from "../../dom.js";
import { newest, work } from "../../server.js";
import { bench, mine, state, tell } from "../../store.js";

const nextSignal = newest();

export const trySoon = debounced(async () => {
  const [rules, signal] = [state.rules, nextSignal()];
  const isCurrent = () => rules === state.rules && rules.text === mine().draft?.text;
  if (!rules?.ok || !isCurrent()) return;
  // Nobody asked for it, so a failure to get it is left for the next request to report.
  const warnings = await work("trial", bench(), signal).catch(() => []);
  if (!warnings.length || !isCurrent()) return;
  rules.problems.push(...warnings);
  tell("problems");
}, 500);
