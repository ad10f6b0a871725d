// The editor of a world's text. All editing is done by a real text field, so that undo, dead keys,
// pasting, touch and screen readers work as they do everywhere else.

import { html, redraw } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { follow } from "./changes.js";
import { Layer } from "./layer.js";
import { Popup } from "./popup.js";
import { drawStrip } from "./strip.js";
import { lacking, suggest } from "./suggestions.js";
import { Vocabulary } from "./vocabulary.js";

/** @import { Problem, Words } from "../protocol.js" */

/** How much is kept in view above and below the caret. */
const CARET_MARGIN_PX = 32;

export class Editor {
  #field = textField();
  #layer = new Layer();
  #popup = new Popup(this.#field, (word) => this.#complete(word));
  #strip = html("div.editor-strip", { id: "source-help", "aria-live": "polite" });
  /** The field is as tall as its text, so it and the layer scroll as one, inside this. */
  #view = html(
    "div.editor-view",
    {},
    html("div.editor-page", {}, this.#layer.element, this.#field, this.#popup.element),
  );
  #vocabulary = new Vocabulary({ statements: [], clauses: [], values: [], uses: [] });
  /** The begun word that the popup is about. */
  #begun = { from: 0, to: 0 };
  /** @type {HTMLElement | null} */
  #caretLine = null;
  #onInput;

  /**
   * @param {HTMLElement} parent
   * @param {(line: number) => void} onInput Gets the number of the caret's line after each change
   * by the user, and after `insert`.
   */
  constructor(parent, onInput) {
    this.#onInput = onInput;
    parent.append(html("div.editor", {}, this.#view, this.#strip));
    this.load("");
    this.#field.addEventListener("input", (event) => this.#edited(event));
    // Older browsers tell only the document, and newer ones let the event bubble up to it.
    document.addEventListener("selectionchange", () => this.#caretMoved());
    // The field scrolls by itself in the instant before the layer has grown to fit a new line.
    this.#field.addEventListener("scroll", () => this.#field.scrollTo(0, 0));
    this.#view.addEventListener("scroll", () => this.#paint());
    new ResizeObserver(() => this.#paint()).observe(this.#view);
  }

  get text() {
    return this.#field.value;
  }

  /** @param {boolean} flag */
  set readOnly(flag) {
    this.#field.readOnly = flag;
    if (flag) this.#popup.close();
  }

  /** @param {Words} words */
  set words(words) {
    this.#vocabulary = new Vocabulary(words);
    this.#field.setAttribute("aria-label", fieldLabel());
    this.#refresh();
  }

  /** @param {Problem[]} problems */
  set problems(problems) {
    this.#layer.mark(problems);
    this.#refresh();
  }

  /**
   * Shows another document.
   * @param {string} text
   */
  load(text) {
    // The field forgets its undo history only when its value changes.
    this.#field.value = "";
    this.#setText(text);
    this.#field.setSelectionRange(0, 0);
    this.#view.scrollTop = 0;
    this.problems = [];
  }

  /**
   * Shows a newer text of the same document, with the caret and the view on the same words.
   * @param {string} text
   */
  replace(text) {
    const { value: old, selectionStart, selectionEnd, selectionDirection } = this.#field;
    if (text === old) return;
    const top = this.#layer.placeAt(this.#layer.indexAt(this.#view.scrollTop));
    const hiddenAbove = this.#view.scrollTop - top.line.element.offsetTop;
    this.#setText(text);
    const moved = (/** @type {number} */ offset) => follow(old, this.text, offset);
    this.#field.setSelectionRange(moved(selectionStart), moved(selectionEnd), selectionDirection);
    this.#view.scrollTop =
      this.#layer.placeOf(moved(top.start)).line.element.offsetTop + hiddenAbove;
    this.#refresh();
  }

  /**
   * Puts whole lines below the caret's line.
   * @param {string} lines
   */
  insert(lines) {
    if (this.#field.readOnly) return;
    const { line, start } = this.#layer.placeOf(this.#field.selectionEnd);
    const end = start + line.text.length;
    const whole = lines.replace(/\n$/, "");
    const isOnEmptyLastLine = start === this.text.length;
    this.#type(isOnEmptyLastLine ? `${whole}\n` : `\n${whole}`, end, end);
    this.#popup.close();
  }

  /** @param {number} number From 1. */
  goToLine(number) {
    const { line, start } = this.#layer.placeAt(number - 1);
    this.#field.setSelectionRange(start, start);
    this.focus();
    this.#view.scrollTop = line.element.offsetTop - this.#view.clientHeight / 3;
    this.#refresh();
  }

  focus() {
    this.#field.focus({ preventScroll: true });
  }

  /** @param {string} text */
  #setText(text) {
    this.#popup.close();
    this.#field.value = text;
    // Read back, since the field makes all line ends alike.
    this.#layer.show(this.text);
  }

  /**
   * Replaces a stretch as if the user had typed it.
   * @param {string} text
   * @param {number} from
   * @param {number} to
   */
  #type(text, from, to) {
    this.focus();
    this.#beginUndoStep(from, to);
    // This old command is still the only way to make a change that can be undone.
    const hasFocus = document.activeElement === this.#field;
    if (!hasFocus || !document.execCommand("insertText", false, text)) {
      this.#field.setRangeText(text, from, to, "end");
      this.#field.dispatchEvent(new Event("input"));
    }
    this.#beginUndoStep(from + text.length, from + text.length);
  }

  /**
   * Selects a stretch by a detour, since typing is undone in one piece until the caret has moved.
   * @param {number} from
   * @param {number} to
   */
  #beginUndoStep(from, to) {
    this.#field.setSelectionRange(0, 0);
    this.#field.setSelectionRange(from, to);
  }

  /** @param {Event} event */
  #edited(event) {
    this.#layer.show(this.text);
    this.#revealCaret();
    this.#refresh();
    const isTyping =
      event instanceof InputEvent && /^insert(Composition)?Text$/.test(event.inputType);
    const isErasing = event instanceof InputEvent && event.inputType === "deleteContentBackward";
    if (isTyping || (isErasing && !this.#popup.element.hidden)) this.#offerSuggestions();
    else this.#popup.close();
    this.#onInput(this.#layer.placeOf(this.#field.selectionStart).index + 1);
  }

  #offerSuggestions() {
    const caret = this.#field.selectionEnd;
    const { line, start } = this.#layer.placeOf(caret);
    const { from, suggestions } = suggest(
      line.text,
      caret - start,
      this.#layer.names,
      this.#vocabulary,
    );
    if (suggestions.length === 0) return this.#popup.close();
    this.#begun = { from: start + from, to: caret };
    const frame = this.#view.getBoundingClientRect();
    this.#popup.open(suggestions, this.#layer.rectOf(this.#begun.from), frame);
  }

  /** @param {string} word */
  #complete(word) {
    const { from, to } = this.#begun;
    const { line, start } = this.#layer.placeOf(to);
    const isAtEnd = to === start + line.text.length;
    const lack = lacking(line.text.slice(0, from - start) + word, this.#layer.names);
    this.#type(isAtEnd && lack !== "nothing" ? `${word} ` : word, from, to);
    // Clauses could be added for ever, and then Tab would never lead out of the field.
    if (lack !== "word") this.#popup.close();
  }

  #caretMoved() {
    const { selectionStart, selectionEnd } = this.#field;
    if (selectionStart !== this.#begun.to || selectionEnd !== this.#begun.to) this.#popup.close();
    this.#showCaretLine();
  }

  #revealCaret() {
    this.#field.scrollTop = 0;
    const caret = this.#layer.rectOf(this.#field.selectionEnd);
    const view = this.#view.getBoundingClientRect();
    const below = caret.bottom + CARET_MARGIN_PX - view.bottom;
    const above = view.top + CARET_MARGIN_PX - caret.top;
    if (below > 0) this.#view.scrollTop += below;
    else if (above > 0) this.#view.scrollTop -= above;
  }

  #refresh() {
    this.#paint();
    this.#showCaretLine();
  }

  #paint() {
    const { scrollTop, clientHeight } = this.#view;
    if (clientHeight > 0) this.#layer.paint(scrollTop, scrollTop + clientHeight, this.#vocabulary);
  }

  #showCaretLine() {
    const { selectionStart, selectionEnd, selectionDirection } = this.#field;
    const { line } = this.#layer.placeOf(
      selectionDirection === "backward" ? selectionStart : selectionEnd,
    );
    if (line.element !== this.#caretLine) {
      this.#caretLine?.classList.remove("has-caret");
      this.#caretLine = line.element;
      this.#caretLine.classList.add("has-caret");
    }
    redraw(this.#strip, drawStrip(line, this.#vocabulary));
  }
}

function textField() {
  const attributes = {
    id: "source",
    "aria-label": fieldLabel(),
    "aria-describedby": "source-help",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  };
  return /** @type {HTMLTextAreaElement} */ (html("textarea", attributes));
}

function fieldLabel() {
  return tr("Världens text", "The world's text");
}
