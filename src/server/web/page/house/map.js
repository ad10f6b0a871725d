// The floor plan of what has been explored, one floor at a time.

import { html, svg } from "../common/dom.js";
import { tr } from "../common/language.js";
import { doorCommand, doorWord, exits } from "./doors.js";

/** @import { Chart, ChartDoor, ChartRoom } from "../common/protocol.js" */
/** @typedef {{x: number, y: number}} Point */

const CELL = { width: 132, height: 84 };
const ROOM = { width: 100, height: 54 };
/** Below this the names cannot be read, so the plan scrolls instead. */
const LEAST_SCALE = 0.68;
const MOST_SCALE = 1.25;
const LETTERS_THAT_FIT = 12;
const MOST_LETTERS = 18;
const MOST_DOTS = 6;

/**
 * @param {Chart | null} chart
 * @param {number | null} chosenFloor
 */
export function drawMap(chart, chosenFloor) {
  const here = chart?.rooms.find((room) => room.here);
  const heading = html("h2", { id: "map-name" }, tr("Karta", "Map"));
  const panel = html("section.panel.map", { "aria-labelledby": "map-name" });
  if (!chart || !here) return panel;
  const explored = chart.rooms.filter((room) => room.name !== null);
  const floors = [...new Set(explored.map((room) => room.floor))].sort((a, b) => a - b);
  const floor = floors.find((it) => it === chosenFloor) ?? here.floor;
  const buttons = floors.map((it) => floorButton(it, it === floor));
  const frame = { tabindex: 0, role: "group", "aria-label": floorName(floor) };
  panel.append(
    html("header", {}, heading, floors.length > 1 && html("div.floors", {}, buttons)),
    html("div.plan", frame, plan(chart, floor)),
  );
  return panel;
}

let lastCentred = "";

/**
 * Scrolls to the player's room when that or the plan has changed, and otherwise leaves it be.
 * @param {Element} stage
 */
export function centreMap(stage) {
  const [frame, here] = [stage.querySelector(".plan"), stage.querySelector(".plan .here")];
  const view = [
    here?.getAttribute("data-key"),
    frame?.clientWidth,
    frame?.scrollWidth,
    frame?.scrollHeight,
  ].join();
  if (frame && here && view !== lastCentred) {
    const [outer, inner] = [frame.getBoundingClientRect(), here.getBoundingClientRect()];
    frame.scrollBy(
      inner.x + inner.width / 2 - (outer.x + outer.width / 2),
      inner.y + inner.height / 2 - (outer.y + outer.height / 2),
    );
  }
  lastCentred = view;
}

/** @param {number} floor */
function floorName(floor) {
  if (floor === 0) return tr("Entréplan", "Ground");
  return floor > 0 ? tr(`${floor} upp`, `${floor} up`) : tr(`${-floor} ner`, `${-floor} down`);
}

/**
 * @param {number} floor
 * @param {boolean} shown
 */
function floorButton(floor, shown) {
  const attributes = { "data-key": floor, "data-floor": floor, "aria-pressed": String(shown) };
  return html("button", { type: "button", ...attributes }, floorName(floor));
}

/**
 * @param {Chart} chart
 * @param {number} floor
 */
function plan(chart, floor) {
  const rooms = chart.rooms.filter((room) => room.floor === floor);
  const [xs, ys] = [rooms.map((room) => room.x), rooms.map((room) => room.y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const width = (Math.max(...xs) - left + 1) * CELL.width;
  const height = (Math.max(...ys) - top + 1) * CELL.height;
  const commands = new Map(exits(chart).map((it) => [it.to, doorCommand(it.direction, it.state)]));
  const names = rooms.flatMap((room) => room.name ?? []).join(", ");
  const doors = chart.doors.map((door) => doorShapes(door, chart.rooms, floor));
  return svg(
    "svg",
    {
      "data-key": floor,
      role: "img",
      "aria-label": tr(`${names}. Skriv karta för mer.`, `${names}. Type map for more.`),
      viewBox: [(left - 0.5) * CELL.width, (top - 0.5) * CELL.height, width, height].join(" "),
      style: `min-width: ${width * LEAST_SCALE}px; max-width: ${width * MOST_SCALE}px;
        min-height: ${height * LEAST_SCALE}px`,
    },
    svg(
      "g",
      {},
      doors.map((shapes) => shapes?.passage),
    ),
    svg(
      "g",
      {},
      rooms.map((room) => roomShape(room, commands.get(room))),
    ),
    svg(
      "g",
      {},
      doors.map((shapes) => shapes?.mark),
    ),
  );
}

/** @param {ChartRoom} room */
function centre({ x, y }) {
  return { x: x * CELL.width, y: y * CELL.height };
}

/**
 * @param {ChartRoom} room
 * @param {string | undefined} command What leads towards it from the player's room.
 */
function roomShape(room, command) {
  const { x, y } = centre(room);
  const name = room.name ?? "?";
  const label = name.length > MOST_LETTERS ? `${name.slice(0, MOST_LETTERS - 1)}…` : name;
  const squeezed = label.length > LETTERS_THAT_FIT && ROOM.width - 10;
  const dots = [
    ...(room.here ? ["you"] : []),
    ...Array(Math.min(room.count, MOST_DOTS)).fill("other"),
  ];
  const present = [...room.characters, ...room.people].join(", ");
  return svg(
    "g.chamber",
    {
      class: room.here ? "here" : room.name === null && "unseen",
      transform: `translate(${x} ${y})`,
      "data-key": `${room.x} ${room.y}`,
      "data-command": command,
    },
    svg("title", {}, [name, present].filter(Boolean).join(": ")),
    svg("rect", { x: -ROOM.width / 2, y: -ROOM.height / 2, ...ROOM, rx: 3 }),
    svg(
      "text",
      { y: dots.length > 0 ? 0 : 5, textLength: squeezed, lengthAdjust: "spacingAndGlyphs" },
      label,
    ),
    dots.map((kind, i) =>
      svg(`circle.${kind}`, { cx: (i - (dots.length - 1) / 2) * 11, cy: 12, r: 4 }),
    ),
    room.goal && svg("use", { href: "#art-star", x: -58, y: -36, width: 20, height: 20 }),
    room.characters.length > 0 &&
      svg(
        "g.character",
        { transform: `translate(${-ROOM.width / 2} ${ROOM.height / 2})` },
        svg("circle", { r: 10 }),
        svg("use", { href: "#art-character", x: -7, y: -7, width: 14, height: 14 }),
      ),
  );
}

/**
 * @param {ChartDoor} door
 * @param {ChartRoom[]} rooms
 * @param {number} floor
 */
function doorShapes({ state, sides }, rooms, floor) {
  const ends = sides.flatMap((side) => rooms[side.room] ?? []);
  const [near, far] = ends[0]?.floor === floor ? ends : ends.reverse();
  if (near?.floor !== floor || !far) return null;
  const title = `${near.name ?? "?"} – ${far.name ?? "?"}: ${doorWord(state)}`;
  /** @type {(at: Point, symbol: string) => SVGElement} */
  const mark = ({ x, y }, symbol) =>
    svg(
      `g.mark.${state}`,
      { transform: `translate(${x} ${y})`, "data-key": title },
      svg("title", {}, title),
      svg("circle", { r: 10 }),
      svg("use", { href: `#art-${symbol}`, x: -7, y: -7, width: 14, height: 14 }),
    );
  const from = centre(near);
  if (far.floor !== floor) {
    const up = far.floor > floor;
    const corner = { x: from.x + ROOM.width / 2, y: from.y + (up ? -1 : 1) * (ROOM.height / 2) };
    return { passage: null, mark: mark(corner, up ? "up" : "down") };
  }
  const { path, middle } = route(near, far);
  const isShut = state === "closed" || state === "locked";
  return {
    passage: svg(`path.passage.${state}`, { d: path }),
    mark: isShut ? mark(middle, state) : null,
  };
}

/**
 * Neighbours are joined directly. Others are joined along the gaps between rooms, so that a
 * passage never seems to lead into a room that it only passes.
 * @param {ChartRoom} near
 * @param {ChartRoom} far
 */
function route(near, far) {
  const [from, to] = [centre(near), centre(far)];
  const [dx, dy] = [far.x - near.x, far.y - near.y];
  if (Math.max(Math.abs(dx), Math.abs(dy)) === 1) {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return { path: `M${from.x} ${from.y}L${to.x} ${to.y}`, middle };
  }
  const half = {
    x: (CELL.width / 2) * (Math.sign(dx) || 1),
    y: (CELL.height / 2) * (Math.sign(dy) || 1),
  };
  const first = { x: from.x + half.x, y: from.y + half.y };
  const last = { x: to.x + (dx === 0 ? half.x : -half.x), y: to.y + (dy === 0 ? half.y : -half.y) };
  const path = `M${from.x} ${from.y}L${first.x} ${first.y}H${last.x}V${last.y}L${to.x} ${to.y}`;
  const middle =
    first.x === last.x
      ? { x: last.x, y: (first.y + last.y) / 2 }
      : { x: (first.x + last.x) / 2, y: first.y };
  return { path, middle };
}
