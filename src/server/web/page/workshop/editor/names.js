// The names that a text declares, kept up to date a line at a time.

import { tokenize } from "./tokens.js";

/** @typedef {[kind: string, name: string]} Declaration */

/** The hyphen, and what word processors make of it. */
const DASH = /[-‐‑‒–—−]/;

export class Names {
  /**
   * A name stays until the last line that declares it is gone.
   * @type {Map<string, Map<string, {name: string, lines: number}>>}
   */
  #byKind = new Map();

  /** @param {string} line */
  add(line) {
    this.#count(line, 1);
  }

  /** @param {string} line */
  remove(line) {
    this.#count(line, -1);
  }

  /**
   * @param {string} kind A kind of name, or what `exitsOf` gives.
   * @param {string} name
   */
  has(kind, name) {
    return this.#byKind.get(kind)?.has(key(name)) ?? false;
  }

  /** @param {string} kind */
  all(kind) {
    return [...(this.#byKind.get(kind)?.values() ?? [])].map(({ name }) => name);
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
    for (const [kind, name] of declarations(line)) {
      const names = this.#byKind.get(kind) ?? new Map();
      const lines = (names.get(key(name))?.lines ?? 0) + change;
      if (lines > 0) names.set(key(name), { name: name.replaceAll(" ", "_"), lines });
      else names.delete(key(name));
      if (names.size > 0) this.#byKind.set(kind, names);
      else this.#byKind.delete(kind);
    }
  }
}

/**
 * The kind under which a room's directions are kept.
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
