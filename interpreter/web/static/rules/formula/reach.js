// What the program knows of one place in the rules. Each question is asked once.

import { post } from "../../server.js";
import { bench, state } from "../../store.js";

/** `spot` is {path, around, before, after}, or a function that gives it: see `Spot`. */
export function reachOf(spot) {
  const answers = new Map();
  const now = typeof spot === "function" ? spot : () => spot;
  const ask = (route, question) => {
    const request = { ...bench(), spot: now(), ...question };
    const key = JSON.stringify([route, request, state.rules?.version]);
    if (!answers.has(key)) {
      const failed = () => void answers.delete(key); // the form's own check says what is wrong
      answers.set(key, post(route, request).catch(failed));
    }
    return answers.get(key);
  };
  return {
    names: async (before, after = "") => (await ask("formula/names", { before, after })) ?? [],
    read: async (text) => (await ask("formula/read", { text })) ?? { clauses: null },
  };
}
