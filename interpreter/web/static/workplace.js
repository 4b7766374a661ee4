// A place for the result of long work, with its progress, its answer so far and a way to cancel it.

import { button, fill, h } from "./dom.js";
import { errorBox } from "./problems.js";
import { newest, work } from "./server.js";
import { _ } from "./words.js";

// Unlike a refusal, which would only come again.
const isLost = ({ problems, status }) => !problems && status !== 400;

export function workplace(draw, explain = errorBox) {
  const nextSignal = newest();
  const [status, result] = [h(".buttons.status"), h(".result", { "aria-live": "polite" })];
  let isRunning = false;
  const settle = (...content) => {
    [status.hidden, isRunning] = [true, false];
    result.removeAttribute("aria-busy");
    result.classList.remove("so-far");
    fill(result, content);
  };
  const show = (...content) => {
    nextSignal();
    settle(content);
  };
  /** Stops any work, and marks what is shown as out of date. */
  const hold = () => {
    [status.hidden, isRunning] = [true, false];
    result.setAttribute("aria-busy", "true");
    result.classList.remove("so-far");
    return nextSignal();
  };
  const run = async (route, request) => {
    const signal = hold();
    isRunning = true;
    const bar = h("progress", { "aria-label": _("Progress") });
    const margin = h("span.hint");
    let soFar;
    const again = button(_("Start again"), () => void run(route, request), { class: "link" });
    const cancel = () => show(h("p.hint", _("Cancelled."), " ", soFar?.margin, " ", again), soFar && draw(soFar));
    fill(status, bar, button(_("Cancel"), cancel), margin);
    const onProgress = (share, partial) => {
      if (share) bar.value = share;
      if (!partial || signal.aborted) return;
      soFar = partial;
      margin.textContent = partial.margin ?? "";
      result.classList.add("so-far");
      fill(result, draw(partial));
    };
    const slow = setTimeout(() => signal.aborted || (status.hidden = false), 300);
    try {
      const answer = await work(route, request, signal, onProgress);
      if (!signal.aborted) settle(draw(answer));
    } catch (error) {
      if (!signal.aborted) settle(explain(error), isLost(error) && [h("p.hint", soFar?.margin, " ", again), soFar && draw(soFar)]);
    } finally {
      clearTimeout(slow);
    }
  };
  settle();
  return { elements: [status, result], run, show, hold, isRunning: () => isRunning };
}
