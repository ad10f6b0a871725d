// The shapes of what the server says of the lobby and the tables. See wire/json/ui/table.rs.

/** @typedef {"blackjack" | "spejlaeg" | "tictactoe" | "sokoban"} Game */

/**
 * @template State
 * @typedef {object} Table
 * @property {number} id
 * @property {Game} game
 * @property {string[]} seats
 * @property {number} step A move that answers an earlier step is refused.
 * @property {string | null} turn
 * @property {string[]} legal
 * @property {boolean} over
 * @property {string | null} winner
 * @property {State} state
 */

/**
 * @typedef {object} TableExtras
 * @property {number} missing How many must sit down before a round can begin.
 * @property {boolean} may_start
 * @property {number} [dealer] The value of the dealer's cards.
 * @property {{collection: string, number: number, title: string}} [level] Unless it is generated.
 */

/** @typedef {{id: number, game: Game, seats: string[], free: number}} Listing */
/** @typedef {{name: string, levels: number}} Collection */

export {};
