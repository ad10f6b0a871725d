// The problems of the latest check, as marks on the lines.

import { nearest } from "./changes.js";

/** @import { Problem } from "../protocol.js" */
/** @import { Line } from "./layer.js" */

const WORST_FIRST = ["error", "warning", "note"];

/** @param {Line} line */
export function worstProblem({ problems }) {
  const rank = (/** @type {Problem} */ { severity }) => WORST_FIRST.indexOf(severity);
  return [...problems].sort((a, b) => rank(a) - rank(b))[0];
}

/** @param {Line} line */
export function underlines({ text, problems }) {
  return problems.flatMap(({ word, column, severity }) => {
    const from = word ? nearest(text, word, column ?? 0) : null;
    if (!word || from === null) return [];
    return [{ from, to: from + word.length, style: `has-${severity}` }];
  });
}

/**
 * Moves the problems of edited lines to what those lines became. One whose word is gone has
 * probably been mended, so it is dropped.
 * @param {Line[]} removed
 * @param {Line[]} added
 */
export function handDown(removed, added) {
  removed.forEach(({ text, problems }, index) => {
    if (problems.length === 0) return;
    const unchanged = added.find((line) => line.text === text);
    // A line that was split in two, or joined to the one above, is next to where it was.
    const near = [added[index], added[index + 1], added[index - 1]];
    for (const problem of problems) {
      const { word } = problem;
      const heir = word ? near.find((line) => line && hasWord(line.text, word)) : added[index];
      (unchanged ?? heir)?.problems.push(problem);
    }
  });
}

/**
 * Whether `word` is there, and not only as a part of a longer word.
 * @param {string} text
 * @param {string} word
 */
function hasWord(text, word) {
  const spaced = (/** @type {string} */ words) =>
    ` ${words.replace(/[^\p{L}\p{N}_]+/gu, " ").trim()} `;
  return spaced(text).includes(spaced(word));
}
