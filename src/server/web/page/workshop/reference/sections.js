// What the reference says. Each example fits the template of its language, alone or with all the
// others, so no two of them may declare the same name or use the same way out of a room.

import { BASICS } from "./basics.js";
import { LOCKS } from "./locks.js";
import { PEOPLE } from "./people.js";
import { RULES } from "./rules.js";
import { STORY } from "./story.js";
import { THINGS } from "./things.js";
import { TOGETHER } from "./together.js";
import { WORDS } from "./words.js";

/** @typedef {{title: {sv: string, en: string}, entries: Entry[]}} Section */
/** @typedef {{title: string, about: string, example: string[]}} Wording */

/**
 * @typedef {object} Entry
 * @property {string[]} [statements] The statements that it explains.
 * @property {string[]} [clauses] The clauses that it explains.
 * @property {boolean} [standsOnce] A world has only one such line, so it cannot be inserted.
 * @property {Wording} sv
 * @property {Wording} en
 */

export const SECTIONS = [BASICS, WORDS, THINGS, LOCKS, RULES, PEOPLE, STORY, TOGETHER];
