// The lines that have been typed, for the arrow keys.

const MOST_LINES = 200;

export class History {
  /** @type {string[]} */
  #lines = [];
  /** How far back the shown line is. Zero is the line being written. */
  #back = 0;
  #draft = "";

  /** @param {string} line */
  add(line) {
    if (line !== this.#lines.at(-1)) this.#lines = [...this.#lines.slice(1 - MOST_LINES), line];
  }

  rewind() {
    this.#back = 0;
    this.#draft = "";
  }

  /**
   * The line to show instead of `shown`.
   * @param {1 | -1} steps 1 is older.
   * @param {string} shown
   */
  step(steps, shown) {
    if (this.#back === 0) this.#draft = shown;
    this.#back = Math.max(0, Math.min(this.#lines.length, this.#back + steps));
    return this.#lines[this.#lines.length - this.#back] ?? this.#draft;
  }
}
