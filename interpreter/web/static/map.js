// Where everybody stands, if the rules have positions. Drag a token, or move it with the arrows.

import { fill, h, svg } from "./dom.js";
import { fight, play } from "./fight-server.js";
import { _, capital, decimal } from "./words.js";

const [WIDTH, TOKEN, MARGIN] = [640, 15, 46];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export const mapPane = h("section.panel.map");

/** The scale, and the two ways between the game's units and the picture's. */
function frame(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const span = (values) => Math.max(...values) - Math.min(...values);
  const middle = (values) => (Math.max(...values) + Math.min(...values)) / 2;
  const scale = Math.min((WIDTH - 4 * MARGIN) / Math.max(span(xs), 10), (400 - 2 * MARGIN) / Math.max(span(ys), 1));
  const height = Math.max(240, span(ys) * scale + 2 * MARGIN);
  const power = 10 ** Math.floor(Math.log10(26 / scale));
  return {
    height,
    square: Math.max(1, [1, 2, 5, 10].map((times) => times * power).find((size) => size * scale >= 26)),
    drawn: ([x, y]) => [WIDTH / 2 + (x - middle(xs)) * scale, height / 2 - (y - middle(ys)) * scale],
    real: ([x, y]) => [middle(xs) + (x - WIDTH / 2) / scale, middle(ys) - (y - height / 2) / scale],
  };
}

function gridLines({ height, square, drawn, real }) {
  const [[left, top], [right, bottom]] = [real([0, 0]), real([WIDTH, height])];
  const ticks = (low, high) => {
    const first = Math.ceil(low / square);
    return Array.from({ length: Math.floor(high / square) - first + 1 }, (_item, index) => (first + index) * square);
  };
  const across = ticks(left, right).map((x) => `M${drawn([x, 0])[0]} 0V${height}`);
  const along = ticks(bottom, top).map((y) => `M0 ${drawn([0, y])[1]}H${WIDTH}`);
  return svg("path", { class: "grid", d: [...across, ...along].join("") });
}

export function drawMap() {
  const { cards, sides, axes } = fight.now;
  const placed = cards.filter((card) => card.position);
  mapPane.hidden = !placed.length;
  if (!placed.length) return;
  const view = frame(placed.map((card) => card.position));
  const usual = _("A square is {size} across. Drag a token to move it, or use the arrow keys, then Enter.", { size: decimal(view.square) });
  const caption = h("p.hint", { "aria-live": "polite" }, usual);
  const spots = [];
  const token = (card) => {
    // Those who stand together are drawn side by side.
    const spot = view.drawn(card.position);
    while (spots.some(([x, y]) => Math.hypot(x - spot[0], y - spot[1]) < TOKEN * 1.2)) spot[0] += TOKEN * 0.7;
    const isCrowded = spots.some(([x, y]) => Math.abs(x - spot[0]) < 70 && Math.abs(y - spot[1]) < 14);
    spots.push(spot);
    const side = sides.findIndex(({ name }) => name === card.side);
    const label = capital(card.label);
    const initials = [...label][0] + (label.match(/\d+$/)?.[0] ?? "");
    const element = svg(
      "g",
      {
        class: `token side-${side % 6} ${card.acting ? "acting" : ""} ${card.out ? "out" : ""}`,
        transform: `translate(${spot})`,
        tabindex: 0,
        role: "button",
        "aria-label": `${label} (${card.position.map((n) => decimal(n)).join("; ")})`,
        "data-key": card.name,
      },
      svg("title", `${label} (${card.position.map((n) => decimal(n)).join("; ")})`),
      svg("circle", { r: TOKEN }),
      svg("text", { class: "initials", y: 5 }, initials),
      placed.length < 13 && svg("text", { y: isCrowded ? -TOKEN - 8 : TOKEN + 17 }, label),
    );
    return movable(element, card, view, axes, (text) => fill(caption, text ?? usual));
  };
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${view.height}`, role: "group", "aria-label": _("Map") }, gridLines(view), placed.map(token));
  fill(mapPane, picture, caption);
}

function movable(element, card, view, axes, say) {
  const home = element.getAttribute("transform");
  let goal = null;
  let grip = null;
  const aim = (point) => {
    goal = point?.map((value, index) => (axes["xy"[index]] ? Math.round(value) : card.position[index]));
    element.setAttribute("transform", goal ? `translate(${view.drawn(goal)})` : home);
    if (!goal) return say();
    const distance = decimal(Math.hypot(goal[0] - card.position[0], goal[1] - card.position[1]), 1);
    say(_("To {x}; {y}, which is {distance} away.", { x: goal[0], y: goal[1], distance }));
  };
  const drop = async () => {
    const moves = (goal ?? []).map((value, index) => [axes["xy"[index]], value, card.position[index]]);
    aim(null);
    for (const [axis, value, old] of moves) {
      if (value !== old) await play({ kind: "set", place: `${card.name}.${axis}`, value: String(value) });
    }
  };
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    grip = [event.clientX, event.clientY];
  };
  element.onpointermove = ({ clientX, clientY }) => {
    if (!grip || (!goal && Math.hypot(clientX - grip[0], clientY - grip[1]) < 5)) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(element.ownerSVGElement.getScreenCTM().inverse());
    aim(view.real([x, y]));
  };
  element.onpointerup = () => {
    grip = null;
    drop();
  };
  element.onpointercancel = () => aim((grip = null));
  element.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) aim((goal ?? card.position).map((value, index) => value + arrow[index] * (event.shiftKey ? 5 : 1)));
    else if (event.key === "Enter") drop();
    else if (["Escape", "Tab"].includes(event.key)) aim(null);
    if (arrow) event.preventDefault();
  };
  return element;
}
