// The fight in hand. The program saves each entry as it is made; the page only shows.

import { inTurn, post } from "./server.js";
import { keep, kept, tell } from "./store.js";

export const fight = { now: null, wholeLog: false };

const queued = inTurn();

/** A request that changes the fight. It counts only if the fight is as it was when it was made. */
export function enter(request) {
  const seen = { save: fight.now?.save, version: fight.now?.version };
  return queued(async () => {
    try {
      show(await post("fight", { ...seen, whole_log: fight.wholeLog, ...request }));
    } catch (error) {
      if (error.status === 409) show(await post("fight", { save: seen.save, do: "open" }));
      if (error.status && request.do === "open" && kept.fight) show(null);
      throw error;
    }
  });
}

export function play(entry) {
  return enter({ do: "enter", entry });
}

/** A request that changes nothing. */
export function look(what, more = {}) {
  return post("fight", { save: fight.now.save, do: what, ...more });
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
