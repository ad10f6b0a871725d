// Text that the server has not yet acknowledged, kept in the browser in case the tab is closed.

import { browserMemory } from "../../common/storage.js";

/** @import { World } from "../protocol.js" */

/**
 * An editor and a sequence number name one text for ever, so any tab may send it, and send it twice.
 * @typedef {object} Unsent
 * @property {World} world
 * @property {string} text
 * @property {{revision: number, text: string}} base What the text has grown from.
 * @property {number} editor
 * @property {number} sequence
 */

/**
 * False if the browser would not keep it.
 * @param {Unsent} unsent
 */
export function stash(unsent) {
  return browserMemory.set(keyOf(unsent), JSON.stringify({ ...unsent, at: Date.now() }));
}

/**
 * Forgets a text, unless its tab has put a later one there.
 * @param {Unsent} unsent
 */
export function unstash(unsent) {
  const [kept] = read(keyOf(unsent));
  if (kept && kept.sequence <= unsent.sequence) browserMemory.set(keyOf(unsent), null);
}

/**
 * One author's texts, oldest first.
 * @param {string} author
 */
export function stashed(author) {
  const keys = browserMemory.keys().filter((key) => key.startsWith(prefix(author)));
  return keys.flatMap(read).sort((a, b) => a.at - b.at);
}

/** @param {string} author */
function prefix(author) {
  return `unsent/${encodeURIComponent(author)}/`;
}

/** @param {Unsent} unsent */
function keyOf({ world, editor }) {
  return `${prefix(world.author)}${world.id}/${editor}`;
}

/**
 * @param {string} key
 * @returns {(Unsent & {at: number})[]} Nothing, or one.
 */
function read(key) {
  try {
    const kept = JSON.parse(browserMemory.get(key) ?? "");
    return kept.world && kept.base && typeof kept.text === "string" ? [kept] : [];
  } catch {
    return [];
  }
}
