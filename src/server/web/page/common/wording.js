// Small pieces of language that several views need.

import { language, tr } from "./language.js";

/**
 * @param {number} count
 * @param {[string, string]} swedish The singular and the plural.
 * @param {[string, string]} english
 */
export function counted(count, swedish, english) {
  return `${count} ${tr(swedish, english)[count === 1 ? 0 : 1]}`;
}

/**
 * Ends a list that has been cut short.
 * @param {number} count
 */
export function andMore(count) {
  return tr(`och ${count} till`, `and ${count} more`);
}

/**
 * Team 9 comes before team 10, and Åsa after Zara.
 * @param {string} one
 * @param {string} other
 */
export function byName(one, other) {
  return one.localeCompare(other, language(), { numeric: true });
}

/**
 * Without case or dots, as the server compares, for those whose keyboard has no å, ä or ö.
 * @param {string} text
 */
export function fold(text) {
  return text.toLowerCase().replace(/[åä]/g, "a").replace(/ö/g, "o");
}
