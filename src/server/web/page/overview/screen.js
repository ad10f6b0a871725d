// Shares out the projector's screen between the teacher's words, the map and the houses.

import { byId, html, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";
import { housesOf, pupilCount, teamCount } from "../common/lesson.js";
import { drawCards } from "./cards.js";
import { fitType, needsFitting } from "./fit.js";
import { drawFloors } from "./floors.js";

/** @import { UiState } from "../common/ui-state.js" */

/** The height of the teacher's words, as a share of the screen's. */
const LARGEST_NOTICE = 0.11;

/** @param {UiState} ui */
export function drawOverview(ui) {
  const { lesson, overview } = ui.parts;
  if (!lesson || !overview) return;
  const unlisted = teamCount(lesson.more_houses);
  const facts = [
    tr(`${pupilCount(lesson.connected)} inne`, `${pupilCount(lesson.connected)} in`),
    lesson.more_houses > 0 && tr(`${unlisted} får inte plats`, `no room for ${unlisted}`),
  ];
  redraw(byId("facts", HTMLElement), facts.filter(Boolean).join(" · "));
  drawNotices(lesson.paused, overview.announcement);

  const houses = housesOf(ui);
  const mapped = houses.find((house) => house.id === overview.mapped);
  const floors = byId("floors", HTMLElement);
  floors.hidden = !mapped;
  if (mapped) drawFloors(floors, ui, mapped.pupils);
  else redraw(floors);
  drawCards(byId("houses", HTMLElement), houses, mapped !== undefined);
}

/**
 * @param {boolean} isPaused
 * @param {string | null} announcement
 */
function drawNotices(isPaused, announcement) {
  const box = byId("notices", HTMLElement);
  redraw(
    box,
    isPaused && html("p.pause", { "data-key": "pause" }, tr("Paus", "Paused")),
    announcement && html("p.announcement", {}, announcement),
  );
  if (needsFitting(box, box.textContent)) fitType(box, innerHeight * LARGEST_NOTICE);
}
