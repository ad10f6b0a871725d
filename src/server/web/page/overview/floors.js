// The explored map of one house, with all its floors at once and the pupils in their rooms.

import { html, redraw } from "../common/dom.js";
import { language } from "../common/language.js";
import { drawFloor, floorName, floorsOf, label, planOf, roomFrame } from "../house/plan.js";
import { fitLayout, needsFitting } from "./fit.js";

/** @import { Pupil } from "../common/lesson.js" */
/** @import { UiState } from "../common/ui-state.js" */
/** @import { MapRoom } from "../protocol/message.js" */

/** The height of a room's name, as a share of the screen's. */
const LARGEST_TYPE = 0.045;
/** In the units of the plan. The stylesheet makes that one em. */
const NAME_SIZE = 18;
const LETTERS_A_LINE = 10;
const MOST_LINES = 2;

/**
 * @param {HTMLElement} box
 * @param {UiState} ui
 * @param {Pupil[]} pupils
 */
export function drawFloors(box, ui, pupils) {
  const plan = planOf(ui);
  const drawRoom = (/** @type {MapRoom} */ it) => {
    const there = pupils.filter((pupil) => pupil.room !== null && pupil.room === it.name);
    return room(
      it,
      there.map(({ name }) => name),
    );
  };
  const floors = floorsOf(plan).reverse();
  const pictures = floors.map((floor) => drawFloor(plan, floor, drawRoom));
  const figure = (/** @type {number} */ floor, /** @type {number} */ index) =>
    html(
      "figure",
      {
        "data-key": floor,
        style: `--size: ${plan.rooms.filter((it) => it.floor === floor).length}`,
      },
      floors.length > 1 && html("figcaption", {}, floorName(floor)),
      pictures[index],
    );
  redraw(box, floors.map(figure));
  if (needsFitting(box, [pictures.map((it) => it.getAttribute("viewBox")), language()])) {
    const layouts = [0, 1].flatMap((largestFirst) =>
      ["column", "row"].map((direction) => ({
        "--direction": direction,
        "--largest-first": largestFirst,
      })),
    );
    fitLayout(box, innerHeight * LARGEST_TYPE, layouts);
  }
}

/**
 * @param {MapRoom} room
 * @param {string[]} names
 */
function room(room, names) {
  const title = room.name ?? "?";
  if (names.length === 0) return roomFrame(room, {}, label(title, NAME_SIZE, { y: 6 }));
  const [first = "", second] = linesOf(names);
  const lines = second
    ? [label(title, 14, { y: -13 }), label(first, 17, { y: 4 }), label(second, 17, { y: 21 })]
    : [label(title, 16, { y: -7 }), label(first, 23, { y: 18 })];
  return roomFrame(room, { class: "here" }, lines);
}

/**
 * As many names as there is room for, and then a count of the rest: "Alva, Bo", "Cissi +4".
 * @param {string[]} names
 */
function linesOf(names) {
  /** @type {string[]} */
  const lines = [];
  for (const [index, name] of names.entries()) {
    const longer = `${lines.at(-1)}, ${name}`;
    if (lines.length > 0 && longer.length <= LETTERS_A_LINE) lines[lines.length - 1] = longer;
    else if (lines.length < MOST_LINES) lines.push(name);
    else return lines.with(-1, `${lines.at(-1)} +${names.length - index}`);
  }
  return lines;
}
