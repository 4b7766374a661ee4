// The transport of `rulewright serve`: each request goes to the program over HTTP.

import { accepted, refused, secrets } from "./secret.js";
import { _, language } from "./words.js";

const unreachable = () => new Error(_("The workbench is not running. Start it again with: rulewright serve"));

async function send(route, body, signal) {
  let response;
  for (const secret of secrets()) {
    const headers = { "content-type": "application/json", authorization: `Bearer ${secret}` };
    try {
      response = await fetch(`api/${route}`, { method: "POST", body, signal, headers });
    } catch (error) {
      throw signal?.aborted ? error : unreachable();
    }
    if (response.status === 401) continue;
    accepted(secret);
    break;
  }
  return response;
}

/** Gives the status and the answer. Long work is a line of JSON for each report, then its last. */
export async function carry(route, body, signal, onReport) {
  const response = await send(route, body, signal);
  const { ok, status } = response;
  if (!ok) {
    const answer = await response.json().catch(() => ({ error: response.statusText }));
    if (answer.advice) refused(answer.advice);
    return [status, { ...answer, error: answer.advice?.[language] ?? answer.error }];
  }
  const lost = (error) => Promise.reject(signal?.aborted ? error : unreachable());
  if (!onReport) return [status, await response.json().catch(lost)];
  const lines = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await lines.read().catch(lost)).done; ) {
    const whole = (rest + piece.value).split("\n");
    rest = whole.pop();
    for (const line of whole.map((text) => JSON.parse(text))) {
      if (!("progress" in line)) return [status, line];
      onReport(line);
    }
  }
  throw unreachable();
}
