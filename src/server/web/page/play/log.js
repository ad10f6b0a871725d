// The story so far: what was typed, and what came of it.

import { byId, html } from "../common/dom.js";
import { tr } from "../common/language.js";
import { drawEntry } from "./entry.js";

/** @import { Message } from "../protocol/message.js" */

const MOST_ENTRIES = 400;
/** A reader who is this near the end wants to stay there. */
const NEAR_END_PX = 36;
const READING_MS = 10_000;
/** The replies at a table that are there to be read, unlike those to a move. */
const READ_AT_TABLE = new Set([
  "rules",
  "help",
  "commands",
  "scores",
  "move_hint",
  "push_hint",
  "no_hint",
  "no_move_hints",
]);

export class Log {
  #element = byId("log", HTMLElement);
  #more = byId("log-more", HTMLButtonElement);
  #following = true;
  /**
   * The reply that is being read, which later lines must not push away.
   * @type {HTMLElement | null}
   */
  #held = null;
  /** Where the log was last seen. If it is anywhere else, the reader has scrolled. */
  #lastTop = 0;
  #lastSize = "";
  /** @type {string[]} */
  #unanswered = [];

  constructor() {
    this.#element.addEventListener("scroll", () => this.#noticeScroll());
    this.#more.addEventListener("click", () => this.#follow());
    // A phone's keyboard, or a table that takes more room, must not hide the last line.
    new ResizeObserver(() => this.#keepUp()).observe(this.#element);
  }

  /**
   * Shows a command, and gives the element that it stands in.
   * @param {string} command
   */
  echo(command) {
    // Whoever listens to the log has just heard themselves type this.
    const line = html("p.echo", { "aria-hidden": "true" }, command);
    this.#element.append(line);
    this.#follow();
    return line;
  }

  /** @param {HTMLElement} echo */
  markUnanswered(echo) {
    this.#unanswered.push(echo.textContent);
    const doubt = tr("inget svar, men kanske utfört", "no reply, but perhaps carried out");
    echo.append(" ", html("i.unanswered", {}, doubt));
  }

  /** The marks on unanswered lines may have scrolled away by now. */
  noteReturn() {
    const lines = this.#unanswered.splice(0).join(", ");
    const doubt = tr(
      ` Det här kan ha blivit utfört: ${lines}`,
      ` This may have been carried out: ${lines}`,
    );
    this.note(tr("Kontakten är tillbaka.", "The connection is back.") + (lines && doubt));
  }

  /** @param {Message} message */
  tell(message) {
    if (message.text === "") return;
    const entry = drawEntry(message);
    // After a move it is the end that matters, and the board shows the rest.
    const isMove = message.table && !READ_AT_TABLE.has(message.code);
    if (message.type === "reply" && !isMove) this.#holdOn(entry);
    this.#add(entry);
  }

  /**
   * Something that the page says itself.
   * @param {string} text
   */
  note(text) {
    this.#add(html("p.entry.note", {}, text));
    this.#follow();
  }

  /** @param {1 | -1} direction */
  turnPage(direction) {
    this.#element.scrollBy(0, direction * this.#element.clientHeight * 0.8);
  }

  clear() {
    this.#element.replaceChildren();
    this.#unanswered = [];
    this.#follow();
  }

  /** @param {HTMLElement} entry */
  #add(entry) {
    // The browser tells of a scroll only with the next frame, and a message may come before that.
    this.#noticeScroll();
    this.#element.append(entry);
    while (this.#element.childElementCount > MOST_ENTRIES) this.#element.firstChild?.remove();
    this.#keepUp();
  }

  /**
   * Keeps the start of a reply in sight for a while, or for good if the reply does not fit.
   * @param {HTMLElement} entry
   */
  #holdOn(entry) {
    this.#held = entry;
    setTimeout(() => {
      if (this.#held !== entry || entry.offsetHeight > this.#element.clientHeight) return;
      this.#held = null;
      this.#keepUp();
    }, READING_MS);
  }

  #follow() {
    this.#following = true;
    this.#held = null;
    this.#keepUp();
  }

  #keepUp() {
    const log = this.#element;
    const end = log.scrollHeight - log.clientHeight;
    if (this.#following) log.scrollTop = Math.min(end, this.#held?.offsetTop ?? end);
    this.#lastTop = log.scrollTop;
    this.#lastSize = this.#size();
    this.#more.hidden = end - log.scrollTop < NEAR_END_PX;
  }

  #size() {
    return `${this.#element.clientWidth} ${this.#element.clientHeight}`;
  }

  #noticeScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.#element;
    if (scrollTop === this.#lastTop) return;
    // The browser scrolls by itself when the phone is turned.
    if (this.#size() !== this.#lastSize) return this.#keepUp();
    this.#lastTop = scrollTop;
    this.#held = null;
    this.#following = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    if (this.#following) this.#more.hidden = true;
  }
}
