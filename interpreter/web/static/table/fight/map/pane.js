// Where everybody stands, if the rules have positions. A token is moved, or a target or a destination picked.

import { button, fill, h, svg } from "../../../dom.js";
import { fight, play } from "../server.js";
import { badges, fitted, frame, gridPath, nameSpot, sideClass, spread } from "./layout.js";
import { _, capital, decimal } from "../../../words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const FINGER = 24; // pixels from a token's centre
const STRIP = 18; // pixels at the foot, which are the scale's
const SLIP = 7; // pixels that a finger may move and still be tapping

const picture = svg("svg", { role: "group" });
const ground = h(".ground", picture);
const [caption, tools] = [h("p.hint", { "aria-live": "polite" }), h(".buttons")];

export const mapPane = h("section.panel.map", ground, h("footer", caption, tools));

let aim = null; // what the prompt wants picked
let held = null; // the middle and the scale, once somebody has chosen them
let view = null;
let placed = []; // each piece, and where it is drawn
let shownSave = "";

new ResizeObserver(() => fight.now && drawMap()).observe(ground);

/**
 * `pick` gets one of `names`, some of which are `barred`, and `place` a spot. `picked` or `goal` is
 * what stands chosen, and `reach` how far a spot may be. With nothing, tokens can be moved again.
 */
export function aimAt(wanted) {
  if (!aim && !wanted) return;
  aim = wanted;
  drawMap();
}

const withUnit = (length) => `${decimal(length, 1)}\u00a0${fight.now.unit}`.trim();

export function distanceText(one, other) {
  const sides = one.map((value, axis) => Math.abs(value - other[axis]));
  return withUnit(fight.now.measures.grid ? Math.max(...sides) : Math.hypot(...sides));
}

const asked = () => fight.now.cards.find((card) => card.position && card.name === fight.now.prompt.who);
const pieces = () => [...fight.now.cards.filter((card) => card.position), ...fight.now.marks];

export const isOnMap = (name) => pieces().some((piece) => piece.name === name);

/** Whole squares from `home`, along the axes that there are. */
function snapped(point, home, axes) {
  const { square } = fight.now.measures;
  return point.map((value, axis) => (axes["xy"[axis]] ? Number((home[axis] + Math.round((value - home[axis]) / square) * square).toFixed(3)) : home[axis]));
}

function pointOf({ clientX, clientY }) {
  const { left, top } = picture.getBoundingClientRect();
  return view.real([clientX - left, clientY - top]);
}

function hold(frameOf) {
  held = frameOf;
  drawMap();
}

export function drawMap() {
  const all = pieces();
  const { measures, save } = fight.now;
  if (save !== shownSave) [held, shownSave] = [null, save];
  mapPane.hidden = !all.length;
  const size = { width: ground.clientWidth, height: ground.clientHeight };
  if (!all.length || !size.width || !size.height) return;
  const radius = matchMedia("(pointer: coarse)").matches ? 14 : 12;
  const actor = asked();
  const corners = actor && aim?.reach ? [1, -1].map((sign) => actor.position.map((value) => value + sign * aim.reach)) : [];
  const room = { ...size, height: size.height - STRIP };
  view = frame(held ?? fitted([...all.map(({ position }) => position), ...corners], room, radius * 2 + 8, measures.square), room, measures.square);

  // Whoever is asked stays in place, and those who are out give way to the rest.
  const rank = (piece) => (piece === actor ? 0 : !piece.side ? 3 : piece.out ? 2 : 1);
  all.sort((one, other) => rank(one) - rank(other));
  const spots = spread(all, view, radius * 2 + 1);
  const taken = [...spots];
  placed = all.map((piece, index) => ({ piece, point: view.real([spots[index].x, spots[index].y]) }));
  const letters = badges(fight.now.cards);
  const tether = ({ position, out }, index) => {
    const [[x, y], spot] = [view.drawn(position), spots[index]];
    return !out && Math.hypot(x - spot.x, y - spot.y) > 2 && svg("path", { class: "tether", d: `M${spot.x} ${spot.y}L${x} ${y}h0` });
  };
  const tokens = all.map((piece, index) => token(piece, spots[index], radius, letters.get(piece), taken));
  picture.setAttribute("aria-label", _("Map"));
  picture.classList.toggle("aiming", Boolean(aim));
  fill(picture, svg("path", { class: "grid", d: gridPath({ ...view, ...size }) }), actor && aim?.reach > 0 && reachShape(actor), all.map(tether), sight, tokens.reverse(), scaleBar(), measuring);
  rest();
  const zoom = (times) => () => hold({ middle: held?.middle ?? (times > 1 && actor ? actor.position : view.middle), scale: Math.min(view.scale * times, 200 / measures.square) });
  fill(
    tools,
    button("−", zoom(1 / 1.6), { "aria-label": _("Zoom out"), "data-key": "out" }),
    button("+", zoom(1.6), { "aria-label": _("Zoom in"), "data-key": "in" }),
    button(_("All"), () => hold(null), { "aria-label": _("Show everybody"), "data-key": "all", disabled: !held }),
  );
}

function reachShape({ position }) {
  const [[x, y], size] = [view.drawn(position), aim.reach * view.scale];
  return svg("rect", { class: "reach", x: x - size, y: y - size, width: 2 * size, height: 2 * size, rx: fight.now.measures.grid ? 0 : size });
}

function scaleBar() {
  const length = view.step * (view.step * view.scale < 36 ? 2 : 1);
  const y = view.height + STRIP - 6;
  return svg("g", { class: "scale" }, svg("path", { d: `M8 ${y - 5}v5h${length * view.scale}v-5` }), svg("text", { x: 14 + length * view.scale, y }, withUnit(length)));
}

// The line runs under the tokens, and its length stands over them.
const [sight, measuring] = [0, 1].map(() => svg("g", { class: "measuring" }));

/** A line with its length, which the caption says too. */
function measure(from, to, text, { isSpot = false, isRefused = false } = {}) {
  const [[x1, y1], [x2, y2]] = [view.drawn(from), view.drawn(to)];
  const isLong = Math.hypot(x2 - x1, y2 - y1) > 70; // else the text would cover the tokens
  for (const layer of [sight, measuring]) layer.classList.toggle("refused", isRefused);
  fill(sight, svg("line", { x1, y1, x2, y2 }));
  fill(measuring, isSpot && svg("circle", { cx: x2, cy: y2, r: 6 }), isLong && svg("text", { x: (x1 + x2) / 2, y: (y1 + y2) / 2 - 6 }, distanceText(from, to)));
  fill(caption, text);
}

function measureTo(from, goal, isRefused = false) {
  const text = _("To {x}; {y}, which is {distance} away.", { x: decimal(goal[0]), y: decimal(goal[1]), distance: distanceText(from, goal) });
  measure(from, goal, text, { isSpot: true, isRefused });
}

function measurePiece(piece, isRefused = false) {
  const actor = asked();
  if (!actor || actor === piece) return fill(caption, capital(piece.label));
  const words = { name: capital(piece.label), distance: distanceText(actor.position, piece.position), other: actor.label };
  measure(actor.position, piece.position, _("{name} is {distance} from {other}.", words), { isRefused });
}

/** What is shown while nothing is pointed at. */
function rest() {
  const [actor, picked] = [asked(), aim?.picked && pieces().find(({ name }) => name === aim.picked)];
  fill(sight);
  fill(measuring);
  fill(caption, aim?.place ? _("Pick a spot on the map.") : aim ? _("Pick a token on the map.") : _("Drag a token to move it."));
  if (actor && aim?.goal) measureTo(actor.position, aim.goal, aim.isRefused);
  else if (picked) measurePiece(picked, aim.isRefused);
}

function token(piece, spot, radius, letters, taken) {
  const label = capital(piece.label);
  const named = !piece.out && nameSpot(label, spot, radius, taken, view);
  const isOffered = aim?.names.includes(piece.name);
  const moods = { acting: piece === asked(), out: piece.out, offered: isOffered, barred: aim && !aim.place && (!isOffered || aim.barred?.[piece.name]), picked: aim?.picked === piece.name };
  const side = radius * 0.75;
  const element = svg(
    "g",
    {
      class: ["token", piece.side ? sideClass(piece.side) : "thing", ...Object.keys(moods).filter((mood) => moods[mood])].join(" "),
      transform: `translate(${spot.x},${spot.y})`,
      tabindex: !aim || isOffered ? 0 : null,
      role: "button",
      "aria-label": `${label} (${piece.position.map((value) => decimal(value)).join("; ")})`,
      "data-key": piece.name,
    },
    piece.side ? [svg("circle", { r: radius }), svg("text", { class: "initials", y: 4 }, letters)] : svg("rect", { x: -side, y: -side, width: 2 * side, height: 2 * side, rx: 3 }),
    named && svg("text", { class: "name", ...named }, label),
  );
  element.onpointerenter = element.onfocus = () => measurePiece(piece);
  element.onpointerleave = (event) => event.pointerType === "mouse" && !event.buttons && rest();
  if (!aim) return movable(element, piece, spot);
  if (!isOffered) return element;
  element.onkeydown = (event) => ["Enter", " "].includes(event.key) && !event.repeat && aim.pick(piece.name);
  draggable(element, { tap: () => aim?.pick(piece.name) });
  return element;
}

/** `tap` if the pointer is let go where it went down, else `move` as it goes and then `drop`. */
function draggable(element, { start, tap, move, drop, cancel, hover }) {
  let [grip, hasMoved] = [null, false];
  element.onpointerdown = (event) => {
    event.stopPropagation();
    if (event.button || !event.isPrimary) return;
    element.setPointerCapture(event.pointerId);
    [grip, hasMoved] = [event, false];
    start?.();
  };
  element.onpointermove = (event) => {
    if (!grip) return event.target === element && hover?.(event);
    const shift = [event.clientX - grip.clientX, event.clientY - grip.clientY];
    hasMoved ||= Math.hypot(...shift) > SLIP;
    if (hasMoved && event.isPrimary) move?.(shift);
  };
  element.onpointerup = (event) => {
    if (grip && event.isPrimary) (hasMoved ? drop : tap)?.(event);
    grip = null;
  };
  element.onpointercancel = () => {
    grip = null;
    cancel?.();
  };
}

/** A finger that just misses a token means it all the same. */
function tapNear([x, y]) {
  const away = ({ point }) => Math.hypot(point[0] - x, point[1] - y) * view.scale;
  const [near] = placed.filter((one) => away(one) < FINGER && (!aim || aim.names.includes(one.piece.name))).sort((one, other) => away(one) - away(other));
  if (!near) rest();
  else if (aim) aim.pick(near.piece.name);
  else measurePiece(near.piece);
}

let gripped = null;
const spotAt = (event) => snapped(pointOf(event), asked().position, fight.now.axes);
draggable(picture, {
  start: () => (gripped = view),
  tap: (event) => (aim?.place ? aim.place(spotAt(event)) : tapNear(pointOf(event))),
  move: ([dx, dy]) => hold({ middle: gripped.real([gripped.width / 2 - dx, gripped.height / 2 - dy]), scale: gripped.scale }),
  hover: (event) => aim?.place && measureTo(asked().position, spotAt(event)),
});
picture.onpointerleave = (event) => event.pointerType === "mouse" && rest();
// Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
picture.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

function movable(element, piece, spot) {
  const [home, axes] = [element.getAttribute("transform"), piece.axes ?? fight.now.axes];
  let goal = null;
  const lead = (point) => {
    goal = point && snapped(point, piece.position, axes);
    element.setAttribute("transform", goal ? `translate(${view.drawn(goal)})` : home);
    if (goal) measureTo(piece.position, goal);
    else rest();
  };
  const drop = async () => {
    const to = goal;
    try {
      if (to?.some((value, axis) => value !== piece.position[axis])) await play({ kind: "move", what: piece.name, to });
    } finally {
      lead(null);
    }
  };
  const move = ([dx, dy]) => lead(view.real([spot.x + dx, spot.y + dy]));
  draggable(element, { tap: () => measurePiece(piece), move, drop, cancel: () => lead(null) });
  element.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    const pace = fight.now.measures.square * (event.shiftKey ? 5 : 1);
    if (arrow) lead((goal ?? piece.position).map((value, axis) => value + arrow[axis] * pace));
    else if (event.key === "Enter" && !event.repeat) drop();
    else if (["Escape", "Tab"].includes(event.key)) lead(null);
    if (arrow) event.preventDefault();
  };
  return element;
}
