// Types for the tests of compare.js.

/**
 * @typedef {object} Room
 * @property {string} name
 * @property {{state: "open" | "closed", rooms: [number, number]}[]} doors
 * @property {Record<string, {age: number | null} | null>} people
 * @property {({ok: true} & {}) | {ok: false, code: string}} answer
 * @property {{lamp: boolean, colour?: string}} [light]
 */

/** @typedef {{inside: any}} Vague */

export {};
