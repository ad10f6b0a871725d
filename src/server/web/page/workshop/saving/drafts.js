// The draft that is being written, and every other one that has yet to reach the server.

import { request } from "../api.js";
import { Draft } from "./draft.js";
import { stashed } from "./stash.js";

/** @import { Account } from "../account.js" */
/** @import { Answer, Copy, World } from "../protocol.js" */
/** @import { Listener } from "./draft.js" */

/**
 * What is open in the editor: a draft, or a copy that can only be read.
 * @typedef {object} OpenText
 * @property {World} world
 * @property {Copy} copy
 * @property {string} text What the editor was last given, or last gave.
 * @property {boolean} isOwn
 * @property {Draft | null} draft Null for a text that can only be read.
 */

/** A living tab touches its stash more often than this. */
const ABANDONED_MS = 10_000;

export class Drafts {
  /** @type {Draft[]} */
  all = [];
  /** @type {Draft | null} */
  current = null;

  #account;
  #listener;
  #mayLeave = false;

  /**
   * @param {Account} account
   * @param {Omit<Listener, "saved">} listener
   */
  constructor(account, listener) {
    this.#account = account;
    this.#listener = { ...listener, saved: account.note.bind(account) };
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.length > 0 && !this.#mayLeave) event.preventDefault();
    });
    addEventListener("pagehide", () => this.all.forEach((draft) => draft.saveInPassing()));
    // A lid that is closed, or a phone that is put away, gives no other warning.
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
  }

  get unsaved() {
    return this.all.filter((draft) => !draft.isSaved);
  }

  /** False if something could not be saved. */
  async save() {
    await Promise.all(this.all.map((draft) => draft.save()));
    return this.unsaved.length === 0;
  }

  /**
   * Sends what earlier tabs left behind.
   * @param {number} [age] How long it must have lain untouched.
   */
  async recover(age = 0) {
    const known = new Set(this.all.map((draft) => draft.editor));
    const revived = stashed(this.#account.you?.name ?? "")
      .filter(({ editor, at }) => !known.has(editor) && Math.abs(Date.now() - at) >= age)
      .map((unsent) => Draft.revive(unsent, this.#listener));
    this.all.push(...revived);
    for (const draft of revived) await draft.save();
  }

  /** Catches up with the account's list of worlds. */
  follow() {
    this.all = this.all.filter((draft) => draft === this.current || !draft.isSaved);
    for (const draft of this.all) draft.follow(this.#account.find(draft.world.id));
    this.recover(ABANDONED_MS);
  }

  /**
   * @param {number} id
   * @returns {Promise<Answer<{draft: Draft}>>}
   */
  async open(id) {
    const held = this.#held(id);
    if (held) return { ok: true, draft: held };
    const answer = await request("read", { world: id });
    if (!answer.ok) return answer;
    this.#account.note(answer.world);
    return { ok: true, draft: new Draft(answer.world, answer.text, this.#listener) };
  }

  /**
   * The one before it goes on being saved.
   * @param {Draft} draft
   */
  makeCurrent(draft) {
    this.current = draft;
    if (!this.all.includes(draft)) this.all.push(draft);
  }

  /** @param {Draft} draft */
  discard(draft) {
    draft.discard();
    this.all = this.all.filter((other) => other !== draft);
    if (draft === this.current) this.current = null;
    this.#listener.changed();
  }

  /** Starts the page anew, so that nothing of this author's is left on it. */
  abandonPage() {
    this.#mayLeave = true;
    history.replaceState(null, "", location.pathname);
    location.reload();
  }

  /** @param {number} id */
  #held(id) {
    return [this.current, ...this.unsaved].find((it) => it?.world.id === id && !it.isGone);
  }
}
