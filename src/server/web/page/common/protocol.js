// The shapes of the server's messages. See docs/protocol.md, and wire/json/ui.rs for `Ui`.

/** @typedef {"sv" | "en"} Lang */
/** @typedef {"open" | "closed" | "locked" | "broken"} DoorState */
/** @typedef {"blackjack" | "spejlaeg" | "tictactoe" | "sokoban"} Game */

/**
 * @typedef {object} Message
 * @property {"reply" | "event"} type
 * @property {boolean} [ok]
 * @property {string} code
 * @property {string[]} [also]
 * @property {string} text
 * @property {string} [token]
 * @property {Room} [room]
 * @property {string[]} [holding]
 * @property {Goal[]} [goals]
 * @property {Table<unknown>} [table]
 * @property {Ui} [ui]
 */

/**
 * @typedef {object} Room
 * @property {string} name
 * @property {Door[]} doors
 * @property {string[]} things
 * @property {string[]} characters
 * @property {string[]} players
 * @property {number} player_count
 */

/**
 * @typedef {object} Door
 * @property {string} direction
 * @property {DoorState} state
 * @property {string} [to] The room beyond, once it has been visited.
 */

/** @typedef {{text: string, done: boolean}} Goal */

/**
 * @template State
 * @typedef {object} Table
 * @property {number} id
 * @property {Game} game
 * @property {string[]} seats
 * @property {string | null} turn
 * @property {string[]} legal
 * @property {boolean} over
 * @property {string | null} winner
 * @property {State} state
 */

/**
 * A message holds only the parts that have changed.
 * @typedef {object} Ui
 * @property {You} [you]
 * @property {Chart} [map]
 * @property {string[]} [words]
 * @property {Listing[]} [tables]
 * @property {Collection[]} [collections]
 * @property {string[]} [fixtures] The things in the room that cannot be taken.
 * @property {boolean} [dark] The room has no light, so only what can be felt for is listed.
 * @property {TableExtras} [table]
 * @property {Overview} [overview]
 * @property {Exhibit[]} [gallery] With the reply to `världar`.
 */

/**
 * @typedef {object} TableExtras
 * @property {number} missing How many must sit down before a round can begin.
 * @property {boolean} may_start
 * @property {number} [dealer] The value of the dealer's cards.
 * @property {{collection: string, number: number, title: string}} [level] Unless it is generated.
 */

/**
 * @typedef {object} You
 * @property {string} name
 * @property {"house" | "lobby" | "table"} place
 * @property {Lang} lang
 * @property {string | null} team
 * @property {boolean} teacher
 * @property {boolean} paused
 */

/** @typedef {{rooms: ChartRoom[], doors: ChartDoor[]}} Chart */
/** @typedef {{state: DoorState, sides: [ChartSide, ChartSide]}} ChartDoor */
/** @typedef {{room: number, direction: string | null}} ChartSide */

/**
 * @typedef {object} ChartRoom
 * @property {string | null} name Null until someone has been there.
 * @property {number} floor
 * @property {number} x
 * @property {number} y
 * @property {string[]} people
 * @property {string[]} characters
 * @property {number} count
 * @property {boolean} here
 * @property {boolean} goal
 */

/** @typedef {{id: number, game: Game, seats: string[], free: number}} Listing */
/** @typedef {{name: string, rooms: number, intro: string, teams: string[], here: boolean}} Exhibit */
/** @typedef {{name: string, levels: number}} Collection */

/**
 * @typedef {object} Overview
 * @property {TeamReport[]} teams
 * @property {number} connected
 * @property {boolean} paused
 * @property {boolean} all_muted
 * @property {boolean} admission_open
 */

/**
 * @typedef {object} TeamReport
 * @property {string | null} name
 * @property {string} world
 * @property {number} visited
 * @property {number} rooms
 * @property {number} locks_opened
 * @property {number} locks
 * @property {boolean} won
 * @property {number | null} stuck_minutes
 * @property {PupilReport[]} pupils
 * @property {number} pupil_count
 */

/**
 * @typedef {object} PupilReport
 * @property {string} name
 * @property {string | null} room
 * @property {number | null} table
 * @property {number} silent_minutes
 * @property {boolean} struggling
 */

export {};
