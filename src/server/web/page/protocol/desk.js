// What only the teacher's desk sends and is sent. See order.rs, desk.rs and listing.rs in wire/json/ui.

/** @import { HouseKey } from "./overview.js" */

/** @typedef {"teams" | "games" | "hints" | "workshop"} Permission */
/** @typedef {"scores" | "answers" | "wins"} Sheet */

/**
 * @typedef {{verb: "pause" | "resume"}
 *   | {verb: "announce", text: string}
 *   | {verb: "mute", who: string, muted: boolean}
 *   | {verb: "mute_all", muted: boolean}
 *   | {verb: "admission", open: boolean}
 *   | {verb: "allow", what: Permission, allowed: boolean}
 *   | {verb: "kick" | "forget_password", who: string}
 *   | {verb: "move_to_room", who: string, room: string}
 *   | {verb: "move_to_team", who: string, house: HouseKey}
 *   | {verb: "recall", house: HouseKey, number: number, name: string}
 *   | {verb: "divide", count: number, world: string}
 *   | (Destruction & {confirmed: boolean})
 *   | {verb: "results", who: string | null}
 *   | {verb: "list", of: ListName, house?: HouseKey, sought: string}
 *   | {verb: "export", sheet: Sheet, from: number}
 *   | {verb: "keep_pass", pass: string}} Order
 */

/**
 * Until it is confirmed, the reply only tells what would be lost.
 * @typedef {{verb: "reset" | "delete_team", house: HouseKey}
 *   | {verb: "delete_name", who: string}
 *   | {verb: "reset_all" | "delete_all_teams"}} Destruction
 */

/** @typedef {"rooms" | "things" | "worlds" | "houses" | "names" | "wins"} ListName */

/**
 * @typedef {object} DeskState
 * @property {boolean} chat
 * @property {boolean} admission
 * @property {Allowed} allowed
 * @property {number} results_version Differs whenever the answers or the wins do.
 */

/** @typedef {{teams: boolean, games: boolean, hints: boolean, workshop: boolean}} Allowed */
/** @typedef {{hints: number, stuck_minutes: number | null}} HouseNotes */

/**
 * @typedef {object} PupilNotes
 * @property {number | null} refusals How many in a row, if that is many.
 * @property {number} silent_minutes
 * @property {number} hints
 * @property {boolean} muted
 * @property {boolean} has_password
 */

/**
 * @template T
 * @typedef {{first: T[], more: number}} Few
 */

/** @typedef {{number: number, name: string, holder: string | null, room: string | null}} ListedThing */
/** @typedef {{name: string, rooms: number}} ListedWorld */

/**
 * @typedef {object} ListedName
 * @property {string} name
 * @property {HouseKey} house
 * @property {boolean} connected
 * @property {boolean} muted
 * @property {boolean} has_password
 */

/** @typedef {{house: HouseKey, seconds: number, hints: number | null, winners: Few<string>}} Win */

/**
 * @typedef {object} WorldResults
 * @property {string} world
 * @property {number} question_count
 * @property {Tally[]} questions Each counts pupils.
 * @property {Tally[]} pupils Each counts questions.
 * @property {number} more
 */

/** @typedef {{of: string, tried: number, right: number, right_at_once: number, tries: number}} Tally */
/** @typedef {{csv: string, next: number | null, version: number}} SheetPart */

export {};
