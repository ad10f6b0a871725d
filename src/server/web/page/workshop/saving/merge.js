// Joins two texts that have grown from the same one, line by line.

import { sharedEnds } from "../editor/changes.js";

/** @typedef {{start: number, end: number, lines: string[]}} Change What replaces some old lines. */

/**
 * Where both have changed the same line, both of their lines are kept, and it is told as a clash.
 * @param {string} base
 * @param {string} mine
 * @param {string} theirs
 */
export function merge(base, mine, theirs) {
  const old = base.split("\n");
  const all = [theirs, mine].flatMap((text) => changes(old, text.split("\n"), 0));
  all.sort((a, b) => a.start - b.start || a.end - b.end);
  /** @type {string[][]} */
  const pieces = [];
  let [done, hasClash] = [0, false];
  for (const [index, change] of all.entries()) {
    // A change that both have made is made once.
    if (JSON.stringify(change) === JSON.stringify(all[index - 1])) continue;
    // One that begins among lines already replaced is a clash. It adds only what the other lacks.
    const rival = new Set(change.start < done ? pieces.at(-1) : []);
    hasClash ||= change.start < done;
    pieces.push(
      old.slice(done, change.start),
      change.lines.filter((line) => !rival.has(line)),
    );
    done = Math.max(done, change.end);
  }
  return { text: [...pieces, old.slice(done)].flat().join("\n"), hasClash };
}

/**
 * What turns `old` into `now`. Both are split at a line that they share, and each half compared.
 * @param {string[]} old
 * @param {string[]} now
 * @param {number} offset Where `old` begins in the whole text.
 * @returns {Change[]}
 */
function changes(old, now, offset) {
  const { head, tail } = sharedEnds(old, now);
  const [gone, come] = [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
  if (gone.length + come.length === 0) return [];
  const start = offset + head;
  const shared = landmark(gone, come);
  if (shared === undefined) return [{ start, end: start + gone.length, lines: come }];
  const [was, is] = [gone.indexOf(shared), come.indexOf(shared)];
  return [
    ...changes(gone.slice(0, was), come.slice(0, is), start),
    ...changes(gone.slice(was + 1), come.slice(is + 1), start + was + 1),
  ];
}

/**
 * A line that stands exactly once in each text, and so is surely the same line.
 * @param {string[]} old
 * @param {string[]} now
 */
function landmark(old, now) {
  const [before, after] = [counts(old), counts(now)];
  const lines = old.filter((line) => before.get(line) === 1 && after.get(line) === 1);
  return lines[Math.floor(lines.length / 2)];
}

/** @param {string[]} lines */
function counts(lines) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (const line of lines) seen.set(line, (seen.get(line) ?? 0) + 1);
  return seen;
}
