// The set-up forms that are being filled in, which stay in the browser until saved or discarded.

import { keep, kept, mine, recall, remember, state } from "../../store.js";

const shelf = () => `${state.folder} ${kept.game} set-ups`;
const loaded = {};

/** By the file that each changes; "" is the new encounter. */
export function plans() {
  const all = (loaded[shelf()] ??= recall(shelf()) ?? {});
  const { setup } = mine(); // the only one, in version 1
  if (setup) {
    const base = setup.base ?? "";
    [all[base], mine().setup] = [{ ...setup, base, open: true, touched: true }, null];
    store(base);
    keep();
  }
  return all;
}

/** That one alone, since another tab may be filling in another. */
export function store(base) {
  remember(shelf(), { ...recall(shelf()), [base]: plans()[base] });
}
