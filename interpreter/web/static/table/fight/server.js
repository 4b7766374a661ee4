// The fight in hand. The program saves each entry as it is made; the page only shows.

import { inTurn, post } from "../../server.js";
import { keep, kept, tell } from "../../store.js";
import { _ } from "../../words.js";

export const fight = { now: null, wholeLog: false };

const queued = inTurn();
let refusals = 0; // what waited behind one was meant for the fight as it no longer stands

const standing = () => ({ save: fight.now?.save, version: fight.now?.version });

/** A request that changes the fight. It is refused if another page has changed it meanwhile. */
export function enter(verb, request = {}) {
  const asked = refusals;
  return queued(async () => {
    if (asked !== refusals && verb !== "open") throw new Error(_("The fight has moved on elsewhere. Here is how it stands."));
    const seen = standing();
    try {
      show(await post(`fight/${verb}`, { ...seen, whole_log: fight.wholeLog, ...request }));
    } catch (error) {
      if (error.status === 409) show(await post("fight/open", { save: seen.save }).finally(() => refusals++));
      if (error.status && verb === "open" && kept.fight) show(null);
      throw error;
    }
  });
}

export function play(entry) {
  return enter("enter", { entry });
}

let isAnswering = false;

/** The second click of a double click must not answer the next prompt. */
export async function answerPrompt(verb, request) {
  if (isAnswering) return;
  isAnswering = true;
  await enter(verb, request).finally(() => (isAnswering = false));
}

/** A request that changes nothing. */
export function look(what, more = {}) {
  return post(`fight/${what}`, { save: fight.now.save, ...more });
}

export async function leave() {
  await look("close");
  show(null);
}

function show(now) {
  fight.now = now;
  kept.fight = now?.save;
  keep();
  tell("fight");
}
