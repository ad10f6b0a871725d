// What the lobby and the tables call the games and the players.

import { tr } from "../common/language.js";

/** @import { Game } from "../protocol/tables.js" */

/** @param {Game} game */
export function gameName(game) {
  return {
    blackjack: "Black Jack",
    spejlaeg: "Spejleæg",
    tictactoe: tr("Tre i rad", "Tic-tac-toe"),
    sokoban: "Sokoban",
  }[game];
}

/**
 * The protocol names computer players in Swedish. No person's name has a space in it.
 * @param {string} name
 */
export function playerName(name) {
  return tr(name, name.replace(/^Dator /, "Computer "));
}
