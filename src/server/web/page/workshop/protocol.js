// The shapes of the workshop's answers. Times are milliseconds since 1970 on the server's clock.

/**
 * @typedef {object} Refusal
 * @property {"reply"} [type] Not in those that the page makes up when the server gives no answer.
 * @property {false} ok
 * @property {string} code
 * @property {string} text
 */

/**
 * @template T
 * @typedef {({ok: true} & T) | Refusal} Answer
 */

/**
 * What each request gives, unless it is refused.
 * @typedef {object} Answers
 * @property {{you: Author, worlds: World[], limits: Limits}} list
 * @property {{}} leave
 * @property {{}} set_password
 * @property {{}} become_teacher
 * @property {Change} create
 * @property {{world: World, text: string, versions: Version[]}} read
 * @property {Change} save
 * @property {Change} keep_version
 * @property {Change} release_version
 * @property {Change} rename
 * @property {{}} delete
 * @property {Change} publish
 * @property {Change} unpublish
 * @property {Change} hand_in
 * @property {Change} take_back
 * @property {{revision: number, review: Review}} check
 * @property {{ticket: string}} try
 * @property {{rows: Row[], without_worlds: string[]}} table
 * @property {{text: string}} csv
 */

/**
 * @typedef {object} Change
 * @property {World} world
 * @property {{version: number, text: string} | null} displaced Another tab's text, saved over.
 */

/**
 * @typedef {object} Author
 * @property {string} name
 * @property {boolean} has_password
 * @property {boolean} teacher
 * @property {boolean} open Whether the teacher has the workshop open.
 * @property {boolean} paused
 * @property {string | null} announcement What the teacher has just said with `meddela`.
 * @property {boolean} saving False if the server keeps nothing once it stops.
 */

/** @typedef {{bytes: number, worlds: number}} Limits */

/**
 * @typedef {object} World
 * @property {number} id
 * @property {string} name
 * @property {string} author
 * @property {string} title Its name in the game.
 * @property {number} revision
 * @property {number} bytes
 * @property {number} saved_at
 * @property {Frozen | null} published
 * @property {Frozen | null} handed_in
 * @property {boolean} taken_down The teacher has unpublished it.
 */

/** @typedef {{at: number, is_current: boolean}} Frozen A copy that does not follow the typing. */
/** @typedef {"draft" | "published" | "handed_in" | {version: number}} Copy */

/**
 * @typedef {object} Version
 * @property {number} number
 * @property {number} saved_at
 * @property {number} lines
 * @property {"automatic" | "kept" | "displaced"} kind
 */

/**
 * What a review and a row of the teacher's table have in common.
 * @typedef {object} Judgement
 * @property {boolean} has_errors
 * @property {"yes" | "no" | "unknown"} winnable
 * @property {string} verdict
 * @property {number} rooms
 * @property {number} doors
 * @property {number} things
 * @property {number} characters
 * @property {Demand[]} checklist
 * @property {string[]} statements
 */

/**
 * @typedef {object} Findings
 * @property {number} players The most that any step asks for.
 * @property {Problem[]} problems
 * @property {Problem[]} causes Why it cannot be won, with the root last.
 * @property {string[]} walkthrough
 * @property {number} walkthrough_length
 * @property {string | null} map An SVG document.
 */

/** @typedef {Judgement & Findings} Review */

/**
 * @typedef {object} Problem
 * @property {number} line Zero is the whole text.
 * @property {"error" | "warning" | "note"} severity
 * @property {string} cause
 * @property {string | null} help
 * @property {string | null} word
 * @property {number | null} column
 */

/**
 * @typedef {object} Entry
 * @property {World} world
 * @property {"handed_in" | "draft"} copy The one that was judged.
 * @property {number} warnings
 * @property {string | null} likeness
 */

/** @typedef {Judgement & Entry} Row */

/** @typedef {{label: string, text: string, advice: string | null, met: boolean}} Demand */

/**
 * @typedef {object} Words
 * @property {{word: string, usage: string}[]} statements
 * @property {string[]} clauses
 * @property {string[]} values
 * @property {string[]} uses Those of the values that can follow `USE`.
 */

export {};
