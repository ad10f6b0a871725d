// Adds up what the server sends under `ui`, which is only what has changed.

/** @import { Lists, Message, Ui } from "../protocol/message.js" */

export class UiState {
  /**
   * The latest of each part that is sent whole.
   * @type {Omit<Ui, "lists">}
   */
  parts = {};
  /** @type {Map<string, Map<string, any>>} */
  #lists = new Map();
  #isStale = false;

  /**
   * @template {keyof Lists} Name
   * @param {Name} name
   * @returns {ReadonlyMap<string, NonNullable<NonNullable<Lists[Name]>[string]>>}
   */
  list(name) {
    return this.#lists.get(name) ?? new Map();
  }

  /** A new connection is sent everything anew. Until that comes, the old is still shown. */
  expectAll() {
    this.#isStale = true;
  }

  /** @param {Message} message */
  update({ ui: { lists, ...parts } = {} }) {
    Object.assign(this.parts, parts);
    if (this.#isStale && (lists || parts.you)) {
      this.#lists.clear();
      this.#isStale = false;
    }
    for (const [name, entries] of Object.entries(lists ?? {})) {
      const list = this.#lists.get(name) ?? new Map();
      for (const [key, entry] of Object.entries(entries)) {
        if (entry === null) list.delete(key);
        else list.set(key, entry);
      }
      this.#lists.set(name, list);
    }
  }
}
