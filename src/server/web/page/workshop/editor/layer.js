// What is seen of the text: a layer of coloured, numbered lines under the transparent text field.
//
// Every line is here as plain text, so that it wraps just as in the field. Only those near the
// view get colours and numbers, so a key press draws no more in a large world than in a small one.

import { html } from "../../common/dom.js";
import { addToBlocks, removeFromBlocks } from "./blocks.js";
import { sharedEnds } from "./changes.js";
import { coloursOf, drawStretches } from "./colours.js";
import { Names } from "./names.js";
import { handDown, underlines, worstProblem } from "./problems.js";

/** @import { Problem } from "../protocol.js" */
/** @import { Vocabulary } from "./vocabulary.js" */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {HTMLElement} element
 * @property {Problem[]} problems
 * @property {string} painted The colours and underlines that the element has now.
 */

/** @typedef {{line: Line, index: number, start: number}} Place `start` is the line's offset. */

/** Lines this far outside the view are painted too, to be ready when they are scrolled to. */
const MARGIN_LINES = 30;

export class Layer {
  // Inert, or a screen reader and a search of the page would both find the text twice.
  element = html("div.editor-layer", { inert: true, "aria-hidden": "true" });
  names = new Names();
  /** @type {Line[]} */
  #lines = [];

  /** @param {string} text */
  show(text) {
    const texts = text.split("\n");
    const old = this.#lines;
    const { head, tail } = sharedEnds(
      old.map((line) => line.text),
      texts,
    );
    const removed = old.slice(head, old.length - tail);
    const added = texts.slice(head, texts.length - tail).map(plainLine);
    for (const line of added) this.names.add(line.text);
    for (const line of removed) {
      this.names.remove(line.text);
      removeFromBlocks(line.element);
    }
    const elements = added.map((line) => line.element);
    addToBlocks(this.element, old[head - 1]?.element, elements);
    handDown(removed, added);
    this.#lines = old.slice(0, head).concat(added, old.slice(old.length - tail));
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    for (const line of this.#lines) line.problems = [];
    for (const problem of problems) this.#lines[problem.line - 1]?.problems.push(problem);
  }

  /**
   * @param {number} top
   * @param {number} bottom
   * @param {Vocabulary} vocabulary
   */
  paint(top, bottom, vocabulary) {
    const first = Math.max(0, this.indexAt(top) - MARGIN_LINES);
    const near = this.#lines.slice(first, this.indexAt(bottom) + MARGIN_LINES);
    near.forEach((line, offset) => {
      const { text, element } = line;
      setData(element, "number", String(first + offset + 1));
      setData(element, "severity", worstProblem(line)?.severity);
      const stretches = [...coloursOf(text, this.names, vocabulary), ...underlines(line)];
      const wanted = JSON.stringify(stretches);
      if (line.painted !== wanted) element.replaceChildren(...drawStretches(text, stretches));
      line.painted = wanted;
    });
  }

  /**
   * The line that lies this many pixels down.
   * @param {number} y
   */
  indexAt(y) {
    let [low, high] = [0, this.#lines.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#lines[middle]?.element.offsetTop ?? 0) <= y) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** @param {number} offset */
  placeOf(offset) {
    return this.#find(({ line, start }) => offset <= start + line.text.length);
  }

  /** @param {number} wanted */
  placeAt(wanted) {
    return this.#find(({ index }) => index >= wanted);
  }

  /**
   * Where on the screen a character is.
   * @param {number} offset
   */
  rectOf(offset) {
    const { line, start } = this.placeOf(offset);
    let column = offset - start;
    const walker = document.createTreeWalker(line.element, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
      if (column <= node.length) {
        const range = new Range();
        range.setStart(node, column);
        // Where a line wraps there are two, and the caret is on the later row.
        const rect = [...range.getClientRects()].at(-1);
        if (rect) return rect;
      }
      column = Math.max(0, column - node.length);
    }
    return line.element.getBoundingClientRect();
  }

  /**
   * The first line that passes, or else the last of all.
   * @param {(place: Place) => boolean} passes
   */
  #find(passes) {
    let start = 0;
    for (const [index, line] of this.#lines.entries()) {
      const place = { line, index, start };
      if (passes(place) || index === this.#lines.length - 1) return place;
      start += line.text.length + 1;
    }
    throw new Error("even an empty text has a line");
  }
}

/**
 * @param {string} text
 * @returns {Line}
 */
function plainLine(text) {
  return { text, element: html("div.editor-line", {}, text), problems: [], painted: "[]" };
}

/**
 * Even an unchanged value would make the browser work out the element's style again.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | undefined} value
 */
function setData({ dataset }, name, value) {
  if (value === undefined) delete dataset[name];
  else if (dataset[name] !== value) dataset[name] = value;
}
