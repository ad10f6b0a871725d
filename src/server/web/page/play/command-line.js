// Where the player types: history on the arrow keys, completion on Tab, and secrets masked.

import { byId, html, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";
import { candidates, complete } from "./completion.js";
import { History } from "./history.js";
import { looksSecret } from "./secrets.js";

const MOST_SUGGESTIONS = 8;

export class CommandLine {
  #input = byId("command", HTMLInputElement);
  #suggestions = byId("suggestions", HTMLElement);
  #history = new History();
  /** @type {string[]} */
  #words = [];

  /** @param {(line: string, looksSecret: boolean) => boolean} onLine False if it could not be sent. */
  constructor(onLine) {
    byId("command-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const [line, isSecret] = [this.#input.value.trim(), this.#isSecret()];
      if (line === "" || !onLine(line, isSecret)) return;
      this.#history.rewind();
      this.write("");
    });
    this.#input.addEventListener("keydown", (event) => this.#keyDown(event));
    this.#input.addEventListener("input", () => this.refresh());
    this.#suggestions.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.write(target.value);
    });
  }

  /** @param {string[]} words */
  set words(words) {
    this.#words = words;
    this.refresh();
  }

  /**
   * Whether a key pressed at `target` could be meant for the text being written.
   * @param {EventTarget | null} target
   */
  isEditing(target) {
    return target === this.#input && this.#input.value !== "";
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** On a touch screen, the focus would bring up a keyboard that hides the room. */
  focusUnlessTouch() {
    if (matchMedia("(hover: hover)").matches) this.focus();
  }

  /** @param {string} line */
  write(line) {
    this.#input.value = line;
    this.focus();
    this.refresh();
  }

  /** @param {string} line */
  remember(line) {
    this.#history.add(line);
  }

  clear() {
    this.#history = new History();
    this.#input.value = "";
    this.refresh();
  }

  refresh() {
    this.#mask(this.#isSecret());
    this.#input.placeholder = tr("Skriv här, till exempel hjälp", "Type here, for instance help");
    const { stem, matches } = candidates(this.#isSecret() ? "" : this.#input.value, this.#words);
    const suggestion = (/** @type {string} */ word) =>
      html("button", { type: "button", tabindex: -1, value: `${stem}${word} ` }, word);
    redraw(this.#suggestions, matches.slice(0, MOST_SUGGESTIONS).map(suggestion));
  }

  #isSecret() {
    return looksSecret(this.#input.value);
  }

  /** @param {boolean} masked */
  #mask(masked) {
    const type = masked ? "password" : "text";
    if (this.#input.type === type) return;
    const { selectionStart, selectionEnd } = this.#input;
    this.#input.type = type;
    // Chromium moves the caret to the start when it lays out the new field, so have that done now.
    this.#input.getBoundingClientRect();
    this.#input.setSelectionRange(selectionStart, selectionEnd);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.isComposing || event.defaultPrevented) return;
    const line = this.#lineAfter(event);
    // A Tab that completes nothing moves the focus on, as everywhere else.
    if (line === this.#input.value) return;
    event.preventDefault();
    this.write(line);
  }

  /** @param {KeyboardEvent} event */
  #lineAfter({ key, shiftKey }) {
    const line = this.#input.value;
    if (key === "Escape") return "";
    if (this.#isSecret()) return line;
    if (key === "ArrowUp") return this.#history.step(1, line);
    if (key === "ArrowDown") return this.#history.step(-1, line);
    return key === "Tab" && !shiftKey ? complete(line, this.#words) : line;
  }
}
