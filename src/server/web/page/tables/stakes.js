// What a player stands to lose by getting up from a table.

import { tr } from "../common/language.js";

/** @import { Scene } from "../play/scene.js" */

/**
 * In words, or null if it is nothing.
 * @param {Scene} scene
 */
export function costOfLeavingTable({ place, table, name }) {
  const isPlaying = place === "table" && table?.seats.includes(name) && !table.over;
  return isPlaying ? tr("Du ger upp omgången.", "You give up the round.") : null;
}
