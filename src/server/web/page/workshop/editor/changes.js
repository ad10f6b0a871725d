// Compares two versions of a text.

/** How much of the text before a place is looked for, to find that place again. Longest first. */
const CONTEXTS = [200, 60, 20, 8];

/**
 * How many characters, or lines, are the same at the start and at the end.
 * @param {ArrayLike<string>} old
 * @param {ArrayLike<string>} fresh
 */
export function sharedEnds(old, fresh) {
  const most = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === fresh[head]) head++;
  while (head + tail < most && old[old.length - 1 - tail] === fresh[fresh.length - 1 - tail])
    tail++;
  return { head, tail };
}

/**
 * Where a place in the old text is in the fresh one.
 * @param {string} old
 * @param {string} fresh
 * @param {number} offset
 */
export function follow(old, fresh, offset) {
  const { head, tail } = sharedEnds(old, fresh);
  if (offset <= head) return offset;
  if (offset >= old.length - tail) return offset + fresh.length - old.length;
  for (const length of CONTEXTS.filter((length) => length <= offset)) {
    const found = nearest(fresh, old.slice(offset - length, offset), offset - length);
    if (found !== null) return found + length;
  }
  return Math.min(offset, fresh.length - tail);
}

/**
 * Where `part` stands in `text`, as close to `offset` as can be.
 * @param {string} text
 * @param {string} part
 * @param {number} offset
 */
export function nearest(text, part, offset) {
  const [before, after] = [text.lastIndexOf(part, offset), text.indexOf(part, offset)];
  if (before < 0) return after < 0 ? null : after;
  return after < 0 || offset - before <= after - offset ? before : after;
}
