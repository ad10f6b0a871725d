// A card for each house: how far it has come, and who is where in it.

import { html, picture, redraw } from "../common/dom.js";
import { language, tr } from "../common/language.js";
import { houseTitle, progressBar, standing, whereabouts } from "../common/lesson.js";
import { fitLayout, needsFitting } from "./fit.js";

/** @import { House, Pupil } from "../common/lesson.js" */

/** Heights of type, as shares of the screen's. */
const LARGEST_TYPE = 0.065;
/** What the cards tell of the pupils, the most first, each with the smallest type it is worth. */
const DETAILS = { rooms: 0.03, names: 0.016, none: 0 };
const MOST_COLUMNS = 10;

/**
 * @param {HTMLElement} box
 * @param {House[]} houses
 * @param {boolean} isBesideMap
 */
export function drawCards(box, houses, isBesideMap) {
  const hasManyWorlds = new Set(houses.map((it) => it.key.world)).size > 1;
  redraw(
    box,
    houses.map((house) => card(house, hasManyWorlds)),
  );
  const shape = houses.map((it) => [it.id, it.done, it.win, it.pupils.map(({ name }) => name)]);
  if (needsFitting(box, [shape, language()])) fit(box, houses.length, isBesideMap);
}

/**
 * @param {HTMLElement} box
 * @param {number} count
 * @param {boolean} isBesideMap The map may have no room for all names, so the card must tell.
 */
function fit(box, count, isBesideMap) {
  const mostColumns = isBesideMap ? 1 : Math.min(count, MOST_COLUMNS);
  const grids = Array.from({ length: mostColumns }, (_, index) => ({
    "--columns": index + 1,
    "--rows": Math.ceil(count / (index + 1)),
  }));
  // The fewest empty places first.
  grids.sort(
    (one, other) => one["--columns"] * one["--rows"] - other["--columns"] * other["--rows"],
  );
  const details = isBesideMap ? { ...DETAILS, rooms: DETAILS.names } : DETAILS;
  for (const [detail, smallest] of Object.entries(details)) {
    box.dataset.detail = detail;
    if (fitLayout(box, innerHeight * LARGEST_TYPE, grids) >= innerHeight * smallest) return;
  }
}

/**
 * @param {House} house
 * @param {boolean} namesWorld
 */
function card(house, namesWorld) {
  const { id, key, win, pupils } = house;
  return html(
    "section.panel.card",
    { "data-key": id, class: win && "won" },
    html(
      "h2",
      {},
      html("span", {}, houseTitle(key)),
      " ",
      namesWorld && html("small", {}, key.world),
    ),
    html("p.standing", {}, win && picture("star"), standing(house)),
    progressBar(house),
    pupils.length > 0
      ? html("ul", {}, pupils.map(pupil))
      : html("p.no-one", {}, tr("Ingen är här.", "No one is here.")),
  );
}

/** @param {Pupil} pupil */
function pupil(pupil) {
  return html(
    "li",
    { "data-key": pupil.name, class: pupil.place === "away" && "away" },
    html("bdi", {}, pupil.name),
    " ",
    html("i", {}, whereabouts(pupil)),
  );
}
