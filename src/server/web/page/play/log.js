// The story so far: what was typed, and what came of it.

import { byId, html } from "../common/dom.js";
import { drawEntry } from "./entry.js";

/** @import { Message } from "../protocol/message.js" */

const MOST_ENTRIES = 400;
/** A reader who is this near the end wants to stay there. */
const NEAR_END_PX = 48;

export class Log {
  #element = byId("log", HTMLElement);
  #more = byId("log-more", HTMLButtonElement);
  #following = true;
  #lastTop = 0;

  constructor() {
    this.#element.addEventListener("scroll", () => this.#scrolled());
    this.#more.addEventListener("click", () => this.#follow());
    // A phone's keyboard, or a table that takes more room, must not hide the last line.
    new ResizeObserver(() => this.#following && this.#follow()).observe(this.#element);
  }

  /**
   * Shows a command, and gives the element that it stands in.
   * @param {string} command
   */
  echo(command) {
    // Whoever listens to the log has just heard themselves type this.
    const line = html("p.echo", { "aria-hidden": "true" }, command);
    this.#following = true;
    this.#add(line);
    return line;
  }

  /**
   * @param {HTMLElement} echo
   * @param {string} remark
   */
  markUnanswered(echo, remark) {
    echo.append(" ", html("i.unanswered", {}, remark));
    echo.removeAttribute("aria-hidden");
  }

  /** @param {Message} message */
  tell(message) {
    if (message.text === "") return;
    const entry = drawEntry(message);
    this.#add(entry);
    if (message.type === "reply" && !message.table) this.#showStart(entry);
  }

  /**
   * Something that the page says itself.
   * @param {string} text
   */
  note(text) {
    this.#add(html("p.entry.note", {}, text));
  }

  /** @param {1 | -1} direction */
  turnPage(direction) {
    this.#element.scrollBy(0, direction * this.#element.clientHeight * 0.8);
  }

  clear() {
    this.#element.replaceChildren();
    this.#follow();
  }

  /** @param {HTMLElement} entry */
  #add(entry) {
    this.#element.append(entry);
    if (this.#element.childElementCount > MOST_ENTRIES) this.#element.firstElementChild?.remove();
    if (this.#following) this.#follow();
    else this.#more.hidden = false;
  }

  /**
   * An answer that does not fit is read from its beginning.
   * @param {HTMLElement} entry
   */
  #showStart(entry) {
    if (!this.#following || entry.offsetHeight < this.#element.clientHeight + NEAR_END_PX) return;
    this.#following = this.#more.hidden = false;
    this.#element.scrollTop = entry.offsetTop;
  }

  #follow() {
    this.#following = true;
    this.#more.hidden = true;
    this.#element.scrollTop = this.#element.scrollHeight;
    this.#lastTop = this.#element.scrollTop;
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#element;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) {
      this.#following = true;
      this.#more.hidden = true;
    } else if (scrollTop < this.#lastTop) {
      this.#following = false;
    }
    this.#lastTop = scrollTop;
  }
}
