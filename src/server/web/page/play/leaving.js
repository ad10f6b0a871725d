// What a player loses by going away from where they are.

import { language, tr } from "../common/language.js";
import { costOf } from "../tables/stakes.js";

/** @import { Scene } from "../common/scene.js" */

const MOST_NAMED = 5;

/**
 * In words, or null if it is nothing.
 * @param {Scene} scene
 * @param {string} destination `game` if it is out of the game altogether.
 */
export function costOfLeaving({ place, holding, ui }, destination) {
  const cost = {
    house: leftBehind(holding),
    table: costOf(ui.parts.table?.stake ?? null),
    lobby: null,
  }[place];
  if (destination !== "game") return cost;
  return `${tr("Du loggas ut.", "You will be logged out.")} ${cost ?? ""}`;
}

/** @param {string[]} holding */
function leftBehind(holding) {
  if (holding.length === 0) return null;
  const more = holding.length - MOST_NAMED;
  const names = holding.slice(0, MOST_NAMED);
  if (more > 0) names.push(tr(`${more} till`, `${more} more`));
  const list = new Intl.ListFormat(language()).format(names);
  return tr(
    `Det du håller blir kvar i rummet: ${list}.`,
    `What you hold stays behind in the room: ${list}.`,
  );
}
