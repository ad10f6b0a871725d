// What a player stands to lose by getting up from a table. The server says which case it is.

import { tr } from "../common/language.js";

/** @import { TableExtras } from "../protocol/tables.js" */

/**
 * In words, or null if it is nothing.
 * @param {TableExtras["stake"]} stake
 */
export function costOf(stake) {
  if (stake === null) return null;
  return {
    round: tr(
      "Du ger upp omgången, och den räknas som en förlust.",
      "You give up the round, and it counts as a loss.",
    ),
    place: tr(
      "Du lämnar spelet om placeringarna och får ingen placering.",
      "You leave the play for places, and get no place.",
    ),
    hand: tr(
      "Du stannar på de kort du har, och resultatet räknas.",
      "You stand on the cards that you have, and the result counts.",
    ),
    moves: tr("Dina drag på den här banan går förlorade.", "Your moves on this level are lost."),
  }[stake];
}
