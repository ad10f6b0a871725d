// Sentences that quote words of a world file `like this`.

import { html } from "../../common/dom.js";

/** @param {string} sentence */
export function withCode(sentence) {
  // Splitting on a pattern with a group gives text, code, text, code, text.
  const pieces = sentence.split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 === 1 ? html("code", {}, piece) : piece));
}
