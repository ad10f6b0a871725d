// The names that a text declares, kept up to date a line at a time.

import { tokenize } from "./tokens.js";

/** @typedef {[shelf: string, name: string]} Declaration */

/** The hyphen, and what word processors make of it. */
const DASH = /[-‐‑‒–—−]/;

export class Names {
  /**
   * A name stays until the last line that declares it is gone.
   * @type {Map<string, Map<string, {name: string, lines: number}>>}
   */
  #shelves = new Map();

  /** @param {string} line */
  add(line) {
    this.#count(line, 1);
  }

  /** @param {string} line */
  remove(line) {
    this.#count(line, -1);
  }

  /**
   * @param {string} shelf A kind of name, or what `exitsOf` gives.
   * @param {string} name
   */
  has(shelf, name) {
    return this.#shelves.get(shelf)?.has(key(name)) ?? false;
  }

  /** @param {string} shelf */
  all(shelf) {
    return [...(this.#shelves.get(shelf)?.values() ?? [])].map(({ name }) => name);
  }

  /** @param {string} line */
  tokenize(line) {
    return tokenize(line, (name) => this.has("room", name));
  }

  /**
   * @param {string} line
   * @param {number} change
   */
  #count(line, change) {
    for (const [label, name] of declarations(line)) {
      const shelf = this.#shelves.get(label) ?? new Map();
      const lines = (shelf.get(key(name))?.lines ?? 0) + change;
      if (lines > 0) shelf.set(key(name), { name: name.replaceAll(" ", "_"), lines });
      else shelf.delete(key(name));
      if (shelf.size > 0) this.#shelves.set(label, shelf);
      else this.#shelves.delete(label);
    }
  }
}

/**
 * The shelf with a room's directions.
 * @param {string} room
 */
export function exitsOf(room) {
  return `exit ${key(room)}`;
}

/**
 * Depends on nothing but the line, so that `remove` takes back just what `add` gave.
 * @param {string} line
 */
function declarations(line) {
  const tokens = tokenize(line, () => false).filter(({ field }) => field.kinds[0] !== "comment");
  const [keyword = "", first = "", , from, to] = tokens.map(({ word }) => word);
  /** @type {Declaration[]} */
  const found = [];
  for (const { word, field } of tokens) {
    const [kind = ""] = field.kinds;
    if (field.declares) found.push([kind, word]);
    else if (kind === "flag") found.push(["awaited flag", word]);
  }
  if (keyword.toLowerCase() === "container" && first) found.push(["container", first]);
  const [there, back] = first.split(DASH);
  if (keyword.toLowerCase() === "door" && there && back && from && to) {
    found.push([exitsOf(from), there], [exitsOf(to), back], ["used directions", first]);
  }
  return found;
}

/**
 * Letter case does not matter in a name, and `_` is a space.
 * @param {string} name
 */
function key(name) {
  return name.toLowerCase().replaceAll(" ", "_");
}
