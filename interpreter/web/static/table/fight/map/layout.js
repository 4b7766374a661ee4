// The map's geometry: its frame, and room for every token and name. Sizes are in pixels.

import { h } from "../../../dom.js";
import { fight } from "../server.js";
import { capital } from "../../../words.js";

const ruler = h("canvas").getContext("2d");

export const sideClass = (side) => `side-${fight.now.names.sides.findIndex(({ name }) => name === side) % 6}`;

/** Two or three letters for each, which no other has. */
export function badges(cards) {
  const found = new Map();
  for (const card of cards.toSorted((one, other) => one.name.localeCompare(other.name))) {
    const words = (capital(card.label).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [card.label.trim()]).map((word) => [...word]);
    const [[initial = "?", ...rest], last] = [words[0], words.at(-1)];
    const number = card.label.match(/\d+$/)?.[0];
    const ends = number ? [number, ...rest.map((letter) => letter + number)] : [...(words.length > 1 ? [last[0]] : []), ...rest, ""];
    const taken = new Set(found.values());
    found.set(card, ends.map((end) => initial + end).find((text) => !taken.has(text)) ?? initial + found.size);
  }
  return found;
}

/** The middle and the scale that take in all the points. */
export function fitted(points, { width, height }, margin, square) {
  const ends = [0, 1].map((axis) => points.map((point) => point[axis])).map((values) => [Math.min(...values), Math.max(...values)]);
  const scales = [width, height].map((size, axis) => Math.max(size - 2 * margin, size / 2) / Math.max(ends[axis][1] - ends[axis][0], 5 * square));
  return { middle: ends.map(([low, high]) => (low + high) / 2), scale: Math.min(...scales, 48 / square) };
}

/** The two ways between the game's units and the picture's. `step` is the side of a square as drawn. */
export function frame({ middle, scale }, { width, height }, square) {
  const power = square * 10 ** Math.max(0, Math.floor(Math.log10(18 / scale / square)));
  return {
    width,
    height,
    middle,
    scale,
    step: [1, 2, 5, 10].map((times) => times * power).find((size) => size * scale >= 18),
    drawn: ([x, y]) => [width / 2 + (x - middle[0]) * scale, height / 2 - (y - middle[1]) * scale],
    real: ([x, y]) => [middle[0] + (x - width / 2) / scale, middle[1] - (y - height / 2) / scale],
  };
}

export function gridPath({ width, height, step, drawn, real }) {
  const [[left, top], [right, bottom]] = [real([0, 0]), real([width, height])];
  const ticks = (low, high) => {
    const first = Math.ceil(low / step);
    return Array.from({ length: Math.min(400, Math.floor(high / step) - first + 1) }, (_item, index) => (first + index) * step);
  };
  const across = ticks(left, right).map((x) => `M${drawn([x, 0])[0]} 0V${height}`);
  const along = ticks(bottom, top).map((y) => `M0 ${drawn([0, y])[1]}H${width}`);
  return [...across, ...along].join("");
}

const overlap = (a, b) => Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
const isInside = (box, view) => Math.abs(box.x - view.width / 2) * 2 + box.width <= view.width && Math.abs(box.y - view.height / 2) * 2 + box.height <= view.height;

/** Whoever has room stays in place, the first first. The others move aside, to the nearest free place. */
export function spread(pieces, view, gap) {
  const size = gap * 0.8; // the corners of a round token are empty
  const homes = pieces.map(({ position }) => view.drawn(position)).map(([x, y]) => ({ x, y, width: size, height: size, isToken: true }));
  const boxes = new Map();
  const isFree = (box) => [...boxes.values()].every((other) => Math.hypot(box.x - other.x, box.y - other.y) >= gap - 0.5);
  for (const home of homes) if (isFree(home) || !isInside({ ...home, width: 0, height: 0 }, view)) boxes.set(home, home);
  for (const home of homes) {
    for (let ring = 1; !boxes.has(home) && ring <= 24; ring++) {
      const count = 8 + 4 * Math.min(ring, 6);
      const around = (_item, index) => {
        const angle = Math.PI / 2 + (2 * Math.PI * index) / count;
        return { ...home, x: home.x + (ring * gap * Math.cos(angle)) / 4, y: home.y + (ring * gap * Math.sin(angle)) / 4 };
      };
      const free = Array.from({ length: count }, around).find((one) => isInside(one, view) && isFree(one));
      if (free) boxes.set(home, free);
    }
  }
  return homes.map((home) => boxes.get(home) ?? home);
}

/** Where a name fits, from its token's centre. With no room, the token's letters stand for it. */
export function nameSpot(label, spot, radius, taken, view) {
  const { x, y } = spot;
  ruler.font = `12px ${getComputedStyle(document.body).fontFamily}`;
  const width = ruler.measureText(label).width + 4;
  const [aside, above] = [radius + 3 + width / 2, radius + 11];
  for (const [dx, dy] of [[0, above], [0, -above], [aside, 0], [-aside, 0], [aside, above / 2], [-aside, above / 2], [aside, -above / 2], [-aside, -above / 2]]) {
    const box = { x: x + dx, y: y + dy, width, height: 17 };
    // Over the heads of several tokens, it would name any of them.
    const beneath = { x, y, width, height: 0 };
    const isVague = !dx && taken.some((other) => other !== spot && other.isToken && overlap(beneath, other));
    if (isVague || !isInside(box, view) || taken.some((other) => overlap(box, other))) continue;
    taken.push(box);
    return { x: dx, y: dy + 4 };
  }
  return null;
}
