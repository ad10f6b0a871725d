// The players' map: one floor at a time, where a tap on a room walks there.

import { actionButton } from "../common/actions.js";
import { html, svg } from "../common/dom.js";
import { tr } from "../common/language.js";
import { doorCommand } from "./doors.js";
import { drawFloor, floorName, floorsOf, planOf, roomShape } from "./plan.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { MapRoom } from "../protocol/message.js" */
/** @import { Plan } from "./plan.js" */

const MOST_DOTS = 7;
/** More would make each drawing slow. */
const MOST_ROOMS = 300;

/** @param {Scene} scene */
export function drawMap(scene) {
  const whole = planOf(scene.ui);
  const here = whole.rooms.find((room) => room.name === scene.room?.name);
  const heading = html("h2", { id: "map-name" }, tr("Karta", "Map"));
  const panel = html("section.panel.map", { "aria-labelledby": "map-name" });
  if (!here) return panel;
  const plan = near(whole, here);
  const floors = floorsOf(plan);
  const floor = floors.find((it) => it === scene.floor) ?? here.floor;
  const buttons = floors.map((it) => floorButton(it, it === floor));
  const frame = { tabindex: 0, role: "group", "aria-label": floorName(floor) };
  const commands = commandsTowards(plan, here);
  const drawRoom = (/** @type {MapRoom} */ it) =>
    room(it, it === here, plan.people.get(it) ?? [], commands.get(it));
  panel.append(
    html("header", {}, heading, floors.length > 1 && html("div.floors", {}, buttons)),
    html("div.plan", frame, drawFloor(plan, floor, drawRoom)),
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

/**
 * @param {number} floor
 * @param {boolean} shown
 */
function floorButton(floor, shown) {
  const attributes = { "data-key": floor, value: floor, "aria-pressed": String(shown) };
  return actionButton("floor", attributes, floorName(floor));
}

/**
 * @param {Plan} plan
 * @param {MapRoom} here
 * @returns {Plan}
 */
function near(plan, here) {
  if (plan.rooms.length <= MOST_ROOMS) return plan;
  const distance = (/** @type {MapRoom} */ it) => Math.hypot(it.x - here.x, it.y - here.y);
  const rooms = new Set(
    plan.rooms.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_ROOMS),
  );
  const doors = plan.doors.filter(({ sides }) => sides.every((it) => rooms.has(it.room)));
  return { ...plan, rooms: [...rooms], doors };
}

/**
 * What a tap on each room does. For one that is only glimpsed, it walks up to its door.
 * @param {Plan} plan
 * @param {MapRoom} here
 */
function commandsTowards({ rooms, doors }, here) {
  const goTo = (/** @type {string} */ name) => tr(`gå till ${name}`, `go to ${name}`);
  const commands = new Map(rooms.map((room) => [room, room.name && goTo(room.name)]));
  for (const { state, sides } of doors) {
    for (const [near, far] of [sides, sides.toReversed()]) {
      if (!near?.room.name || !near.direction || !far) continue;
      if (near.room === here) commands.set(far.room, doorCommand(near.direction, state));
      else if (!commands.get(far.room)) commands.set(far.room, goTo(near.room.name));
    }
  }
  commands.delete(here);
  return commands;
}

/**
 * @param {MapRoom} room
 * @param {boolean} isHere
 * @param {string[]} people
 * @param {string | null | undefined} command
 */
function room(room, isHere, people, command) {
  const dots = [...(isHere ? ["you"] : []), ...people.map(() => "other")].slice(0, MOST_DOTS);
  const dot = (/** @type {string} */ kind, /** @type {number} */ place) =>
    svg(`circle.${kind}`, { cx: (place - (dots.length - 1) / 2) * 11, cy: 12, r: 4 });
  const present = [...(room.characters ?? []), ...people].join(", ");
  const shape = roomShape(
    room,
    { class: isHere && "here", "data-command": command },
    dots.map(dot),
  );
  shape.prepend(svg("title", {}, [room.name ?? "?", present].filter(Boolean).join(": ")));
  return shape;
}
