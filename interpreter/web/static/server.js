// Requests to the program. A refusal becomes an Error with the program's own message.

import { language } from "./words.js";

/** What `rulewright site` wrote in the page, or null under `rulewright serve`. */
export const site = JSON.parse(document.querySelector("meta[name=site]")?.content ?? "null");

const transport = site ? import("./site/transport.js") : import("./http.js");
let waiting = 0;

async function send(route, body, signal, onReport) {
  const text = JSON.stringify({ lang: language, ...body });
  const [status, answer] = await (await transport).carry(route, text, signal, onReport);
  if (status !== 200) throw failure(answer, status);
  return answer;
}

function failure({ error, problems }, status) {
  return Object.assign(new Error(error), { problems, status });
}

export async function post(route, body = {}, signal = undefined) {
  document.body.toggleAttribute("data-waiting", ++waiting > 0);
  try {
    return await send(route, body, signal);
  } finally {
    document.body.toggleAttribute("data-waiting", --waiting > 0);
  }
}

/** Long work: `onProgress` gets the share that is done, and any answer so far. Aborting stops the work. */
export async function work(route, body, signal, onProgress = () => {}) {
  const last = await send(route, body, signal, ({ progress, partial }) => onProgress(progress, partial));
  if ("error" in last) throw failure(last);
  return last.result;
}

/** For requests of which only the newest matters: each new signal aborts the one before. */
export function newest() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/** For requests that must all happen, each after the one before. */
export function inTurn() {
  let last = Promise.resolve();
  return (action) => {
    const done = last.then(action);
    last = done.catch(() => {});
    return done;
  };
}
