// The list of suggestions at the caret.

import { html, redraw } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { styleOf } from "./colours.js";

/** @import { Suggestion } from "./suggestions.js" */

const ROWS = 6;
/** Leaves room for the word's underline. */
const GAP_PX = 5;
const NOT_CHOSEN = -1;

export class Popup {
  #list = html("ul", { id: "source-suggestions", role: "listbox" });
  #footer = html("p", { "aria-hidden": "true" });
  element = html("div.editor-popup", { hidden: true }, this.#list, this.#footer);
  #field;
  #onPick;
  /** @type {Suggestion[]} */
  #suggestions = [];
  #chosen = NOT_CHOSEN;

  /**
   * @param {HTMLTextAreaElement} field
   * @param {(word: string) => void} onPick
   */
  constructor(field, onPick) {
    this.#field = field;
    this.#onPick = onPick;
    field.setAttribute("aria-autocomplete", "list");
    field.setAttribute("aria-controls", this.#list.id);
    field.addEventListener("keydown", (event) => {
      if (this.element.hidden || event.isComposing || !this.#takesKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    field.addEventListener("blur", () => this.close());
    // The field keeps the focus, and a touch screen its keyboard.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.#list.addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest("li");
      if (row) this.#pick(Number(row.dataset.key));
    });
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {DOMRect} word Where the begun word starts.
   * @param {DOMRect} frame What the list should stay inside.
   */
  open(suggestions, word, frame) {
    this.#suggestions = suggestions;
    this.element.hidden = false;
    this.#choose(NOT_CHOSEN);
    const { offsetWidth: width, offsetHeight: height, offsetParent, style } = this.element;
    const origin = (offsetParent ?? document.body).getBoundingClientRect();
    const [above, below] = [word.top - GAP_PX - height, word.bottom + GAP_PX];
    const goesAbove = below + height > frame.bottom && above >= frame.top;
    style.top = `${(goesAbove ? above : below) - origin.top}px`;
    style.left = `${Math.max(0, Math.min(word.left - origin.left, origin.width - width))}px`;
  }

  close() {
    this.element.hidden = true;
    this.#field.removeAttribute("aria-activedescendant");
  }

  /**
   * Enter and the up arrow do as they always do, until the down arrow has led into the list.
   * @param {KeyboardEvent} event
   */
  #takesKey({ key, shiftKey, ctrlKey, altKey, metaKey }) {
    if (shiftKey || ctrlKey || altKey || metaKey) return false;
    const isInList = this.#chosen !== NOT_CHOSEN;
    if (key === "Escape") this.close();
    else if (key === "Tab" || (key === "Enter" && isInList)) this.#pick(Math.max(this.#chosen, 0));
    else if (key === "ArrowDown") this.#choose((this.#chosen + 1) % this.#suggestions.length);
    else if (key === "ArrowUp" && isInList) this.#choose(this.#chosen - 1);
    else return false;
    return true;
  }

  /** @param {number} index */
  #pick(index) {
    const suggestion = this.#suggestions[index];
    this.close();
    if (suggestion) this.#onPick(suggestion.word);
  }

  /** @param {number} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    const first = Math.max(0, chosen + 1 - ROWS);
    const shown = this.#suggestions.slice(first, first + ROWS);
    const rows = shown.map((suggestion, row) => this.#drawRow(suggestion, first + row));
    redraw(this.#list, rows);
    this.#list.setAttribute("aria-label", tr("Förslag", "Suggestions"));
    const more = this.#suggestions.length - first - shown.length;
    redraw(
      this.#footer,
      html("span", {}, html("kbd", {}, "Tab"), tr(" fyller i", " fills in")),
      more > 0 && html("span", {}, tr(`↓ ${more} till`, `↓ ${more} more`)),
    );
    if (chosen === NOT_CHOSEN) this.#field.removeAttribute("aria-activedescendant");
    else this.#field.setAttribute("aria-activedescendant", `suggestion-${chosen}`);
  }

  /**
   * @param {Suggestion} suggestion
   * @param {number} index
   */
  #drawRow({ word, kind }, index) {
    const attributes = {
      id: `suggestion-${index}`,
      role: "option",
      class: styleOf(kind),
      "data-key": index,
      "aria-selected": String(index === this.#chosen),
      "aria-posinset": index + 1,
      "aria-setsize": this.#suggestions.length,
    };
    return html("li", attributes, word);
  }
}
