// The transport of a static site: each request goes to Python in a worker.
// Long work has a worker of its own, so that an edit never waits for it.

import { _ } from "../words.js";

export const events = new EventTarget(); // starting, broken and wrote
const tell = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));

const refusal = (error, status) => [status, { error }];

function unstored(fault) {
  return fault === "QuotaExceededError"
    ? _("The browser's storage is full, so this was not saved. Download and remove some of your files, then try again.")
    : _("The browser refused to store your files ({fault}). In a private window, it may keep nothing.", { fault });
}

class Line {
  #worker;
  #count = 0;
  #open = new Map(); // requests by number

  start() {
    if (this.#worker) return this.#worker;
    const title = `rulewright:${new URL(".", location).pathname}`;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: title });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.#hear({ broken: event.message ?? "worker.js" });
    return this.#worker;
  }

  ask(route, body, signal, onReport) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = this.#send({ route, body, signal, onReport, resolve });
      const abort = () => {
        reject(signal.reason);
        this.#stop(id.now);
      };
      signal?.addEventListener("abort", abort, { once: true });
    });
  }

  /** Long work gives way to a short request, and starts again after it. */
  #send(request, id = {}) {
    if (!request.onReport) for (const [other, { onReport }] of this.#open) if (onReport) this.#stop(other);
    const ticket = request.onReport && URL.createObjectURL(new Blob(["."]));
    this.#open.set((id.now = ++this.#count), { ...request, ticket, id });
    this.start().postMessage({ id: id.now, route: request.route, body: request.body, ticket });
    return id;
  }

  #stop(id) {
    if (!this.#open.has(id)) return;
    URL.revokeObjectURL(this.#open.get(id).ticket);
    this.#worker.postMessage({ id });
  }

  #hear(message) {
    if ("starting" in message) return this === desk && tell("starting", message.starting);
    if ("broken" in message) return this.#break(message.broken);
    const request = this.#open.get(message.id);
    if (!request) return;
    if (message.report) return request.signal?.aborted || request.onReport?.(JSON.parse(message.report));
    this.#open.delete(message.id);
    URL.revokeObjectURL(request.ticket);
    if (message.wrote) tell("wrote");
    if (message.unstored) request.resolve(refusal(unstored(message.unstored), 507));
    else if (message.json) request.resolve([message.status, JSON.parse(message.json)]);
    else if (!request.signal?.aborted) this.#send(request, request.id);
  }

  /** Out of memory or of stack, Python can't go on. The next request starts it afresh. */
  #break(fault) {
    this.#worker.terminate();
    this.#worker = undefined;
    const error = _("The workbench could not do this in the browser ({fault}). Your files are safe.", { fault: fault.trim().split("\n").at(-1) });
    for (const { resolve } of this.#open.values()) resolve(refusal(error, 500));
    this.#open.clear();
  }
}

const [desk, annex] = [new Line(), new Line()];
desk.start();

/** A fight's odds stay with the worker that has the fight open. */
export function carry(route, body, signal, onReport) {
  return (onReport && !route.startsWith("fight/") ? annex : desk).ask(route, body, signal, onReport);
}
