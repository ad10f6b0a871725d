// Who is logged in and which worlds they have, as the server last said.

import { request } from "./api.js";

/** @import { Answers, Author, Limits, World } from "./protocol.js" */

export class Account {
  /** @type {Author | null} */
  you = null;
  /** @type {World[]} */
  worlds = [];
  /** @type {Limits | null} */
  limits = null;
  isReachable = true;

  #onChange;
  /** Counts the changes, so that an answer which was overtaken by one can be dropped. */
  #updates = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isShutOut() {
    return this.you !== null && !this.you.open && !this.you.teacher;
  }

  /** @param {number} id */
  find(id) {
    return this.worlds.find((world) => world.id === id);
  }

  /** False if the server did not say. */
  async refresh() {
    const updates = this.#updates;
    const answer = await request("list");
    if (updates !== this.#updates && this.you) return answer.ok;
    this.isReachable = answer.ok || answer.code !== "unreachable";
    if (answer.ok) {
      this.#updates += 1;
      ({ you: this.you, worlds: this.worlds, limits: this.limits } = answer);
    }
    this.#onChange();
    return answer.ok;
  }

  /**
   * Makes a request that changes something, and takes note of the change.
   * @template {keyof Answers} Action
   * @param {Action} action
   * @param {object} fields
   */
  async change(action, fields) {
    const answer = await request(action, fields);
    if (!answer.ok) return answer;
    this.#updates += 1;
    if ("world" in answer) this.note(/** @type {World} */ (answer.world));
    else await this.refresh();
    return answer;
  }

  /** @param {World} world */
  note(world) {
    if (world.author !== this.you?.name) return;
    const others = this.worlds.filter(({ id }) => id !== world.id);
    this.worlds = [...others, world].sort((a, b) => a.id - b.id);
    this.isReachable = true;
    this.#updates += 1;
    this.#onChange();
  }
}
