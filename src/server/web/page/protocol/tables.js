// The shapes of what the server says of the lobby and the tables. See wire/json/ui/table.rs.

/** @typedef {"blackjack" | "spejlaeg" | "tictactoe" | "sokoban"} Game */

/**
 * @template State
 * @typedef {object} Table
 * @property {number} id
 * @property {Game} game
 * @property {string[]} seats
 * @property {number} step Goes up whenever the position changes.
 * @property {string | null} turn
 * @property {string[]} legal
 * @property {boolean} over
 * @property {string | null} winner
 * @property {State} state
 */

/**
 * @typedef {object} Hand
 * @property {string} name
 * @property {string[]} cards
 * @property {number} low
 * @property {number} high
 * @property {number} best
 * @property {"playing" | "lost" | "won" | "blackjack" | "tie"} status
 */

/** @typedef {{name: string, eggs: number}} Basket */

/** @typedef {{dealer: string[], hands: Hand[]}} BlackjackState */
/** @typedef {{baskets: Basket[], cups: boolean[], pan: number, die: number | null}} SpejlaegState */
/** @typedef {{rows: string[], x: string | null}} TictactoeState */
/** @typedef {{kind: "boxes" | "goal", rows: string[], moves: number, pushes: number}} SokobanState */

/**
 * @typedef {object} TableExtras
 * @property {number} free Seats.
 * @property {number} missing How many must sit down before a round can begin.
 * @property {string[]} latecomers Those who are seated, but not in this round.
 * @property {boolean} may_start
 * @property {"round" | "place" | "hand" | "moves" | null} stake What leaving would cost.
 * @property {number} [dealer] The value of the dealer's cards.
 * @property {Standing[]} [standings] One for each basket.
 * @property {string[]} [line] The three squares that won.
 * @property {{collection: string, number: number, title: string}} [level] Unless it is generated.
 * @property {Hint} [hint] Until the next move.
 */

/** @typedef {{place: number | null, left: boolean}} Standing */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Hint
 * @property {string} [steps] The way to go, in the letters l, u, r and d.
 * @property {Point} [box] The one that the last step pushes.
 * @property {number} [undo] How many moves to take back, if the position is lost.
 */

/** @typedef {{id: number, game: Game, seats: string[], free: number}} Listing */
/** @typedef {{collection: string, number: number}} NextLevel */
/** @typedef {{name: string, levels: number, solved: number[]}} Shelf */

export {};
