// Answers the page's requests, with the visitor's files stored before each answer goes out.
// Short requests come first; long work takes its steps in between, each job in turn.

import { fetchNow, startPython } from "./python.js";
import { Overtaken, Storage } from "./storage.js";

const [requests, jobs] = [[], []];
const unwanted = new Set();
let [python, storage, wake] = [];

onmessage = ({ data }) => {
  if (data.route) requests.push(data);
  else unwanted.add(data.id);
  wake?.();
};

/** Lets messages in. A timer would do, but browsers slow those down in a hidden tab. */
const { port1, port2 } = new MessageChannel();
const breathe = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** A fault of the storage, which the page puts into words. */
class Unstored extends Error {}

const stored = (promise) =>
  promise.catch((error) => Promise.reject(error instanceof Overtaken ? error : new Unstored(error?.name)));

/** No message reaches busy Python, so the page stops a job by revoking its ticket: a blob's address. */
function begin(request) {
  const tell = (report) => {
    postMessage({ id: request.id, report });
    return Boolean(fetchNow(request.ticket));
  };
  const answer = python.answer(request.route, request.body, tell);
  if (answer.type === "Job") return void jobs.push({ ...request, job: answer });
  const { status, json } = answer;
  answer.destroy();
  return { status, json };
}

function advance(request) {
  const json = unwanted.has(request.id) ? (request.job.stop() ?? "") : request.job.step();
  if (json === undefined) return void jobs.push(request);
  request.job.destroy();
  return { status: 200, json };
}

async function serve({ job, ...request }) {
  const { id } = request;
  try {
    if (!job && unwanted.has(id)) return postMessage({ id, json: "" });
    if (!job) await stored(storage.pull());
    const reply = job ? advance({ job, ...request }) : begin(request);
    const wrote = await stored(storage.push());
    if (reply) postMessage({ id, wrote, ...reply });
  } catch (error) {
    // Asked again, the program sees the other tab's file, and refuses as it would on a disk.
    if (error instanceof Overtaken) requests.unshift(request);
    else if (error instanceof Unstored) postMessage({ id, unstored: error.message });
    else throw error;
    await storage.pull().catch(() => {});
  }
}

async function run() {
  const started = await startPython((share) => postMessage({ starting: share }));
  python = started.python;
  storage = new Storage(self.name, started.fs, started.folder);
  for (;;) {
    await breathe();
    const next = requests.shift() ?? jobs.shift();
    await (next ? serve(next) : new Promise((resolve) => (wake = resolve)));
  }
}

run().catch((error) => postMessage({ broken: String(error?.message ?? error) }));
