// Requests to the program. A refusal becomes an Error with the program's own message.

import { accepted, refused, secrets } from "./secret.js";
import { _, language } from "./words.js";

let waiting = 0;

async function send(route, body, signal) {
  const options = { method: "POST", body: JSON.stringify({ lang: language, ...body }), signal };
  let response;
  for (const secret of secrets()) {
    const headers = { "content-type": "application/json", authorization: `Bearer ${secret}` };
    try {
      response = await fetch(`/api/${route}`, { ...options, headers });
    } catch (error) {
      throw signal?.aborted ? error : unreachable();
    }
    if (response.status === 401) continue;
    accepted(secret);
    break;
  }
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (answer.advice) refused(answer.advice);
  throw failure({ ...answer, error: answer.advice?.[language] ?? answer.error }, response.status);
}

function unreachable() {
  return new Error(_("The workbench is not running. Start it again with: rulewright serve"));
}

function failure({ error, problems }, status) {
  return Object.assign(new Error(error), { problems, status });
}

export async function post(route, body = {}, signal = undefined) {
  document.body.toggleAttribute("data-waiting", ++waiting > 0);
  try {
    return await (await send(route, body, signal)).json();
  } finally {
    document.body.toggleAttribute("data-waiting", --waiting > 0);
  }
}

/** Long work: a line of JSON for each bit of progress, with any answer so far, then the result. Aborting stops the work. */
export async function work(route, body, signal, onProgress) {
  const lines = (await send(route, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  const next = () => lines.read().catch((error) => Promise.reject(signal.aborted ? error : unreachable()));
  let rest = "";
  for (let piece = await next(); !piece.done; piece = await next()) {
    const whole = (rest + piece.value).split("\n");
    rest = whole.pop();
    for (const line of whole.map((text) => JSON.parse(text))) {
      if (line.error) throw failure(line);
      if (line.result) return line.result;
      onProgress(line.progress, line.partial);
    }
  }
  throw unreachable();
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
