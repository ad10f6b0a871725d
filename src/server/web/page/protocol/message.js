// The shapes of the server's messages. See docs/programmers/protocol.md, and wire/json/ui for `Ui`.

/** @import * as Desk from "./desk.js" */
/** @import { HouseKey, Lesson, LessonHouse, LessonPupil, Overview } from "./overview.js" */
/** @import { Listing, NextLevel, Shelf, Table, TableExtras } from "./tables.js" */

/** @typedef {"sv" | "en"} Lang */
/** @typedef {"open" | "closed" | "locked" | "broken"} DoorState */

/**
 * @typedef {object} Request
 * @property {string} [cmd]
 * @property {number} [step] That of the table which a move answers.
 * @property {{password?: string, teacher_code?: string, order?: Desk.Order}} [ui] In place of a
 * command.
 */

/**
 * @typedef {object} Message
 * @property {"reply" | "event"} type
 * @property {boolean} [ok]
 * @property {string} code
 * @property {string[]} [also]
 * @property {string} text
 * @property {string} [from] Who spoke.
 * @property {string} [message] Their words alone.
 * @property {string} [token]
 * @property {Room} [room]
 * @property {string[]} [holding]
 * @property {Goal[]} [goals]
 * @property {string[]} [commands]
 * @property {{name: string, team: string | null}[]} [players]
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
 * A message holds only the parts that have changed.
 * @typedef {object} Ui
 * @property {You} [you]
 * @property {string[]} [verbs]
 * @property {Proposal[]} [proposals] They belong to the message that they come with.
 * @property {boolean} [secret] The line that this is the reply to may have held one.
 * @property {Lists} [lists]
 * @property {NextLevel[]} [next_levels] Where the player goes on in each built-in collection.
 * @property {Shelf[]} [shelves] With the reply to `bana`.
 * @property {string[]} [fixtures] The things in the room that cannot be taken.
 * @property {boolean} [dark] The room has no light, so only what can be felt for is listed.
 * @property {TableExtras} [table]
 * @property {Overview} [overview]
 * @property {Lesson} [lesson]
 * @property {Desk.DeskState} [desk]
 * @property {Desk.WorldResults[]} [results] With the reply to an order, as are those below.
 * @property {Desk.Few<string>} [listed_rooms]
 * @property {Desk.Few<Desk.ListedThing>} [listed_things]
 * @property {Desk.Few<Desk.ListedWorld>} [listed_worlds]
 * @property {Desk.Few<HouseKey>} [listed_houses]
 * @property {Desk.Few<Desk.ListedName>} [listed_names]
 * @property {Desk.Few<Desk.Win>} [listed_wins]
 * @property {Desk.SheetPart} [sheet]
 * @property {GalleryWorld[]} [gallery] With the reply to `världar`.
 */

/**
 * Parts that are sent an entry at a time. Null removes an entry.
 * @typedef {object} Lists
 * @property {Record<string, MapRoom | null>} [rooms]
 * @property {Record<string, MapDoor | null>} [doors]
 * @property {Record<string, number | null>} [people] The number of each one's room.
 * @property {Record<string, Listing | null>} [tables]
 * @property {Record<string, LessonHouse | null>} [houses]
 * @property {Record<string, LessonPupil | null>} [pupils]
 * @property {Record<string, Desk.HouseNotes | null>} [house_notes]
 * @property {Record<string, Desk.PupilNotes | null>} [pupil_notes]
 */

/**
 * @typedef {object} MapRoom
 * @property {string | null} name Null until someone has been there.
 * @property {number} floor
 * @property {number} x
 * @property {number} y
 * @property {string[]} [characters]
 * @property {boolean} [goal]
 */

/**
 * @typedef {object} MapDoor
 * @property {DoorState} state
 * @property {[number, number]} rooms
 * @property {[string | null, string | null]} directions From each of the rooms, if it is explored.
 */

/**
 * @typedef {object} You
 * @property {string} name
 * @property {"house" | "lobby" | "table"} place
 * @property {Lang} lang
 * @property {string | null} team
 * @property {boolean} teacher
 * @property {boolean} paused
 * @property {boolean} has_password
 * @property {boolean} has_won Their house is won.
 */

/** @typedef {"text" | "held" | "thing" | "door" | "someone" | "anything"} Blank */

/**
 * A line that the player may want next.
 * @typedef {object} Proposal
 * @property {string} label
 * @property {string} [about] The thing, door or player that it is one of several for.
 * @property {string} [command]
 * @property {Blank} [blank] What the player fills in between `command` and `after`.
 * @property {string} [after]
 * @property {boolean} [leaves] It takes the player away from where they are.
 * @property {string} [instead_of] It is the last line again, with `label` in place of this.
 */

/** @typedef {{name: string, rooms: number, intro: string, teams: string[], here: boolean}} GalleryWorld */

export {};
