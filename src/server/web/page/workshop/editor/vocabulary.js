// The fixed words of the file format, as the server lists them.

/** @import { Words } from "../protocol.js" */

export class Vocabulary {
  #usages;
  #values;

  /** @param {Words} words */
  constructor({ statements, clauses, values, uses }) {
    this.#usages = new Map(statements.map(({ word, usage }) => [word, usage]));
    this.keywords = [...this.#usages.keys()];
    this.clauses = clauses;
    this.uses = uses;
    this.#values = values;
  }

  /** @param {string} keyword */
  usage(keyword) {
    return this.#usages.get(keyword.toLowerCase());
  }

  /**
   * The words that a usage lists in one place, as in `open|closed|locked`.
   * @param {string} keyword
   * @param {number} place The keyword's own is 0.
   */
  choices(keyword, place) {
    const listed = this.usage(keyword)?.split(" ")[place];
    return listed?.match(/[^|[\]]+/g) ?? [];
  }

  /**
   * Also true of another language's values, which the usages here do not list.
   * @param {string} word
   */
  isValue(word) {
    return includes(this.#values, word);
  }
}

/**
 * In any letter case.
 * @param {string[]} words
 * @param {string} word
 */
export function includes(words, word) {
  return words.some((other) => other.toLowerCase() === word.toLowerCase());
}
