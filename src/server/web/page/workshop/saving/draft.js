// One world's text on its way from the keyboard to the server's disk.

import { tr } from "../../common/language.js";
import { request } from "../api.js";
import { merge } from "./merge.js";
import { stash, unstash } from "./stash.js";

/** @import { Answers, Refusal, World } from "../protocol.js" */
/** @import { Unsent } from "./stash.js" */

const PAUSE_MS = 350;
/** Whoever never pauses is saved this often. */
const LONGEST_WAIT_MS = 1500;
const RETRY_MS = 1000;

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(world: World) => void} saved
 * @property {(world: World, version: number) => void} clashed Another tab changed the same lines.
 */

export class Draft {
  /**
   * Why the last save failed.
   * @type {Refusal | null}
   */
  refusal = null;
  /** Whether the browser has a copy of what is not yet saved. */
  isStashed = true;

  #state;
  #listener;
  #isSaved = true;
  /** The text was left by another tab, and goes under that tab's numbers until it is changed. */
  #isBorrowed = false;
  /** The next save has the server keep the text that it replaces as a version. */
  #keepsOld = false;
  /** @type {Promise<boolean> | null} */
  #sending = null;
  #timer = 0;
  #deadline = Infinity;

  /**
   * @param {World} world
   * @param {string} text As the server has it.
   * @param {Listener} listener
   */
  constructor(world, text, listener) {
    const base = { revision: world.revision, text };
    this.#state = { world, text, base, editor: newEditor(), sequence: 0 };
    this.#listener = listener;
  }

  /**
   * @param {Unsent} unsent
   * @param {Listener} listener
   */
  static revive(unsent, listener) {
    const draft = new Draft(unsent.world, unsent.text, listener);
    draft.#state = unsent;
    draft.#isSaved = false;
    draft.#isBorrowed = draft.#keepsOld = true;
    return draft;
  }

  get world() {
    return this.#state.world;
  }

  get text() {
    return this.#state.text;
  }

  /** A random number by which the server tells this tab's saves from another's. */
  get editor() {
    return this.#state.editor;
  }

  /** The server's revision that the text was last equal to. */
  get revision() {
    return this.#state.base.revision;
  }

  get isSaved() {
    return this.#isSaved;
  }

  get isGone() {
    return this.refusal?.code === "no_such_draft";
  }

  /**
   * @param {string} text
   * @param {{keepOld?: boolean}} [options] Whether the text it replaces is to become a version.
   */
  write(text, { keepOld = false } = {}) {
    if (text === this.text) return;
    this.#state.text = text;
    this.#isSaved = false;
    this.#keepsOld ||= keepOld;
    this.#advance();
    this.#deadline = Math.min(this.#deadline, performance.now() + LONGEST_WAIT_MS);
    this.#saveAfter(Math.min(PAUSE_MS, this.#deadline - performance.now()));
    this.#listener.changed();
  }

  /** Saves at once. False if the server could not take it. */
  async save() {
    while (!this.#isSaved && !this.isGone) {
      this.#sending ??= this.#send().finally(() => (this.#sending = null));
      if (!(await this.#sending)) return false;
    }
    return !this.isGone;
  }

  /** For a page that is closing, and cannot wait for its turn or for the answer. */
  saveInPassing() {
    if (!this.#isSaved && !this.isGone) this.#request({ keepalive: true });
  }

  /**
   * Catches up with what another tab has done, unless that would replace something typed here.
   * @param {World | undefined} world As the server lists it now.
   */
  async follow(world) {
    if (this.isGone) return;
    if (!world) {
      const text = tr("Världen finns inte längre.", "The world no longer exists.");
      this.refusal = { ok: false, code: "no_such_draft", text };
      return this.#listener.changed();
    }
    this.#state.world = world;
    if (!this.#isSaved || world.revision === this.revision) return;
    const { base } = this.#state;
    const answer = await request("read", { world: world.id });
    if (!answer.ok || !this.#isSaved || base !== this.#state.base) return;
    this.#state.text = answer.text;
    this.#state.base = { revision: answer.world.revision, text: answer.text };
    this.#listener.changed();
  }

  /** Gives up what is not saved. */
  discard() {
    clearTimeout(this.#timer);
    unstash(this.#state);
    this.#isSaved = true;
  }

  async #send() {
    const sent = this.text;
    const wasBorrowed = this.#isBorrowed;
    const keptOld = this.#keepsOld;
    clearTimeout(this.#timer);
    this.#deadline = Infinity;
    const answer = await this.#request();
    if (answer.ok) {
      if (keptOld) this.#keepsOld = false;
      this.#acknowledged(answer, sent, wasBorrowed);
    } else {
      this.refusal = answer;
      const isWorthRetrying = answer.code !== "draft_too_large" || sent !== this.text;
      // Spread out, so that a whole class does not knock in the same instant.
      if (isWorthRetrying) this.#saveAfter(RETRY_MS * (1 + Math.random()));
    }
    this.#listener.changed();
    return answer.ok;
  }

  /** @param {RequestInit} [options] */
  #request(options) {
    // The server ignores a number that it has seen, and would then not tell of others' saves.
    if (!this.#isBorrowed) this.#advance();
    const { world, text, base, editor, sequence } = this.#state;
    const fields = { world: world.id, text, base: base.revision, editor, sequence };
    return request("save", { ...fields, keep_old: this.#keepsOld }, options);
  }

  /**
   * @param {Answers["save"]} answer
   * @param {string} sent
   * @param {boolean} wasBorrowed
   */
  #acknowledged({ world, displaced }, sent, wasBorrowed) {
    const state = this.#state;
    if (displaced) {
      const { text, hasClash } = merge(state.base.text, state.text, displaced.text);
      state.text = text;
      if (hasClash) this.#listener.clashed(world, displaced.version);
    }
    // The server may have had a borrowed text already, and `world.revision` is then a later text's.
    const isSure = !wasBorrowed || displaced !== null;
    state.base = { revision: isSure ? world.revision : state.base.revision, text: sent };
    this.refusal = null;
    this.#isSaved = state.text === sent;
    if (this.#isSaved) unstash(state);
    else this.#advance();
    this.#listener.saved(world);
  }

  /** Gives the text a number of its own, and has the browser keep it. */
  #advance() {
    const borrowed = this.#isBorrowed && { ...this.#state };
    if (borrowed) this.#state.editor = newEditor();
    this.#isBorrowed = false;
    this.#state.sequence += 1;
    this.isStashed = stash(this.#state);
    if (borrowed && this.isStashed) unstash(borrowed);
  }

  /** @param {number} ms */
  #saveAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }
}

function newEditor() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
