// Draws one floor of what has been explored. The players' map and the projector both use it.

import { svg } from "../common/dom.js";
import { tr } from "../common/language.js";
import { doorWord } from "./doors.js";

/** @import { Attributes, Children } from "../common/dom.js" */
/** @import { UiState } from "../common/ui-state.js" */
/** @import { DoorState, MapRoom } from "../protocol/message.js" */
/** @import { Point } from "../protocol/tables.js" */
/** @typedef {{room: MapRoom, direction: string | null}} Side */
/** @typedef {{state: DoorState, sides: [Side, Side]}} PlanDoor */
/** @typedef {{rooms: MapRoom[], doors: PlanDoor[], people: Map<MapRoom, string[]>}} Plan */

const CELL = { width: 132, height: 84 };
const ROOM = { width: 100, height: 54 };
const NAME_SIZE = 14.5;
/** Of a fairly wide letter, as a share of the size of the type. */
const LETTER_WIDTH = 0.6;
const MOST_LETTERS = 18;

/**
 * Joins up the lists that the server sends.
 * @param {UiState} ui
 * @returns {Plan}
 */
export function planOf(ui) {
  const rooms = ui.list("rooms");
  const doors = [...ui.list("doors").values()].flatMap(({ state, directions, rooms: numbers }) => {
    const [one, other] = numbers.map((number) => rooms.get(String(number)));
    if (!one || !other) return [];
    /** @type {[Side, Side]} */
    const sides = [
      { room: one, direction: directions[0] },
      { room: other, direction: directions[1] },
    ];
    return [{ state, sides }];
  });
  const people = new Map();
  for (const [name, number] of ui.list("people")) {
    const room = rooms.get(String(number));
    if (!people.has(room)) people.set(room, []);
    people.get(room).push(name);
  }
  return { rooms: [...rooms.values()], doors, people };
}

/**
 * Those where someone has been, from the lowest.
 * @param {Plan} plan
 */
export function floorsOf({ rooms }) {
  const explored = rooms.filter((room) => room.name !== null);
  return [...new Set(explored.map((room) => room.floor))].sort((a, b) => a - b);
}

/** @param {number} floor */
export function floorName(floor) {
  if (floor === 0) return tr("Entréplan", "Ground");
  return floor > 0 ? tr(`${floor} upp`, `${floor} up`) : tr(`${-floor} ner`, `${-floor} down`);
}

/**
 * @param {Plan} plan
 * @param {number} floor
 * @param {(room: MapRoom) => SVGElement} drawRoom
 */
export function drawFloor(plan, floor, drawRoom) {
  const rooms = plan.rooms.filter((room) => room.floor === floor);
  const [xs, ys] = [rooms.map((room) => room.x), rooms.map((room) => room.y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const width = (Math.max(...xs) - left + 1) * CELL.width;
  const height = (Math.max(...ys) - top + 1) * CELL.height;
  const doors = plan.doors.flatMap((door) => doorShapes(door, floor) ?? []);
  const layers = [doors.map((it) => it.passage), rooms.map(drawRoom), doors.map((it) => it.mark)];
  return svg(
    "svg",
    {
      "data-key": floor,
      role: "img",
      "aria-label": rooms.flatMap((room) => room.name ?? []).join(", "),
      viewBox: [(left - 0.5) * CELL.width, (top - 0.5) * CELL.height, width, height].join(" "),
      style: `--width: ${width}px; --height: ${height}px; --units: ${width}`,
    },
    layers.map((shapes) => svg("g", {}, shapes)),
  );
}

/**
 * @param {MapRoom} room
 * @param {Attributes} attributes
 * @param {Children} contents To go under its name.
 */
export function roomShape(room, attributes, ...contents) {
  const name = label(room.name ?? "?", NAME_SIZE, { y: contents.flat().length === 0 ? 5 : 0 });
  return roomFrame(room, attributes, name, ...contents);
}

/**
 * A line of text in a room. A long one is squeezed, and a very long one is cut short.
 * @param {string} text
 * @param {number} size
 * @param {Attributes} attributes
 */
export function label(text, size, attributes) {
  const shown = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text;
  const room = ROOM.width - 8;
  const textLength = shown.length * size * LETTER_WIDTH > room && room;
  const own = { "font-size": size, textLength, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { ...own, ...attributes }, shown);
}

/**
 * A room with no name in it.
 * @param {MapRoom} room
 * @param {Attributes} attributes
 * @param {Children} contents
 */
export function roomFrame(room, attributes, ...contents) {
  const { x, y } = centre(room);
  return svg(
    room.name === null ? "g.map-room.unexplored" : "g.map-room",
    { transform: `translate(${x} ${y})`, "data-key": `${room.x} ${room.y}`, ...attributes },
    svg("rect", { x: -ROOM.width / 2, y: -ROOM.height / 2, ...ROOM, rx: 3 }),
    ...contents,
    room.goal && svg("use", { href: "#art-star", x: -58, y: -36, width: 20, height: 20 }),
    room.characters &&
      svg(
        "g.character",
        { transform: `translate(${-ROOM.width / 2} ${ROOM.height / 2})` },
        svg("circle", { r: 10 }),
        svg("use", { href: "#art-character", x: -7, y: -7, width: 14, height: 14 }),
      ),
  );
}

/** @param {MapRoom} room */
function centre({ x, y }) {
  return { x: x * CELL.width, y: y * CELL.height };
}

/**
 * @param {PlanDoor} door
 * @param {number} floor
 */
function doorShapes({ state, sides }, floor) {
  const ends = sides.map((side) => side.room);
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
 * @param {MapRoom} near
 * @param {MapRoom} far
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
