// Finding one's way in the outline of the rules.

import { state } from "../../store.js";

export const partOf = (part, key) => part?.parts?.find((inner) => inner.key === key);
export const partsOf = (part, key) => partOf(part, key)?.parts ?? [];
export const sectionOf = (key) => state.sections?.find((section) => section.key === key);

/** The parts on the way to `path`, as far as it leads. */
export function trailTo(path) {
  const trail = [];
  for (const key of path.split(".")) {
    const part = trail.length ? partOf(trail.at(-1), key) : sectionOf(key);
    if (!part) break;
    trail.push(part);
  }
  return trail;
}

/** Its single values, apart from those of the steps in it. */
export function leavesOf(part) {
  return part.parts ? part.parts.filter((inner) => inner.kind !== "steps").flatMap(leavesOf) : [part];
}

export function allIn(part) {
  return (part?.parts ?? []).flatMap((inner) => [inner, ...allIn(inner)]);
}

export function isChanged(part) {
  return Boolean(part.by) || Boolean(part.parts?.some(isChanged));
}

/** `work()`, done once for each outline. */
export function perOutline(work) {
  const done = new WeakMap();
  return () => done.get(state.sections) ?? done.set(state.sections, work()).get(state.sections);
}

/** The names of the rules that only decide what characters on automatic do. */
export const tactics = perOutline(() => {
  const called = ["settings", "formulas", "tables", "modifiers"];
  const rules = new Map(called.flatMap((key) => sectionOf(key)?.parts ?? []).map((part) => [part.key, part]));
  const [inPlay, onAutomatic] = [new Set(), new Set()];
  const read = (part, found, parent) => {
    if (part.key === "preference" || (part.key === "default" && partOf(parent, "ask"))) found = onAutomatic;
    part.parts?.forEach((inner) => read(inner, found, part));
    for (const name of part.kind === "text" ? [] : (part.text?.match(/[\p{L}\p{N}_]+/gu) ?? [])) {
      if (rules.has(name) && !found.has(name)) read(rules.get(name), found.add(name));
    }
  };
  state.sections.filter(({ key }) => !called.includes(key)).forEach((section) => read(section, inPlay));
  return new Set([...onAutomatic].filter((name) => !inPlay.has(name)).map((name) => rules.get(name)));
});
