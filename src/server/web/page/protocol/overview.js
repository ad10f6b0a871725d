// The shapes of what the server says of the class. See wire/json/ui/overview.rs.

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
