// Finds the words that the end of a line could become.

import { fold } from "../common/wording.js";

/**
 * @param {string} line
 * @param {string[]} words
 * @returns {{stem: string, matches: string[]}} `stem` is the line without its last word.
 */
export function candidates(line, words) {
  const start = line.lastIndexOf(" ") + 1;
  const begun = fold(line.slice(start));
  const matches = begun === "" ? [] : words.filter((word) => fold(word).startsWith(begun));
  return { stem: line.slice(0, start), matches: [...new Set(matches)] };
}

/**
 * The line with its last word taken as far as all the candidates agree.
 * @param {string} line
 * @param {string[]} words
 */
export function complete(line, words) {
  const { stem, matches } = candidates(line, words);
  const [first] = matches;
  if (first === undefined) return line;
  if (matches.length === 1) return `${stem}${first} `;
  let shared = first;
  const fits = (/** @type {string} */ word) => word.toLowerCase().startsWith(shared.toLowerCase());
  while (!matches.every(fits)) shared = shared.slice(0, -1);
  return stem.length + shared.length > line.length ? stem + shared : line;
}
