// The shapes of what the server says of the class. See lesson.rs and overview.rs in wire/json/ui.

/**
 * Only for the projector.
 * @typedef {object} Overview
 * @property {string | null} announcement
 * @property {string | null} mapped The id of the house that `rooms` and `doors` show.
 */

/**
 * For the projector and the teacher's desk, as are the lists `houses` and `pupils`.
 * @typedef {object} Lesson
 * @property {number} connected
 * @property {boolean} paused
 * @property {number} more_houses Those that the list has no room for.
 * @property {number} more_pupils
 */

/**
 * @typedef {object} HouseKey
 * @property {string} world
 * @property {string | null} team The shared house has none.
 */

/**
 * @typedef {object} LessonHouse
 * @property {HouseKey} key
 * @property {"tasks" | "things" | "rooms"} measure What `done` and `needed` count.
 * @property {number} done
 * @property {number} needed
 * @property {{place: number, seconds: number} | null} win
 */

/**
 * @typedef {object} LessonPupil
 * @property {string} house Its id in the list of houses.
 * @property {"house" | "lobby" | "table" | "away"} place
 * @property {string | null} room
 */

export {};
