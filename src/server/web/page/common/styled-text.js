// Turns the server's text into elements. It is coloured as for a terminal, by `render::Style`.

import { html } from "./dom.js";

/** @type {Record<string, string>} */
const CLASSES = {
  1: "bold",
  2: "dim",
  31: "red",
  32: "green",
  33: "yellow",
  94: "blue",
  35: "magenta",
  36: "cyan",
};

// The server removes escapes from all that users write, so every one here is its own.
const ESCAPE = new RegExp(`${String.fromCharCode(27)}\\[(\\d*)m`, "g");
const PADDED_ESCAPE = new RegExp(`( *)(${ESCAPE.source})( *)`, "g");

/**
 * Whether a line only says what the picture beside the log shows.
 * @param {string} line
 */
export function isConcealed(line) {
  return line.startsWith("\x1b[8m");
}

/** @param {string} text */
export function unstyled(text) {
  return text.replace(ESCAPE, "");
}

/**
 * Cuts a row of a list where two spaces or more stand, inside a colour or outside it.
 * @param {string} row
 */
export function cells(row) {
  const spacesOutside = row.replace(PADDED_ESCAPE, (_, before, escape, code, after) =>
    code === "0" ? escape + before + after : before + after + escape,
  );
  return spacesOutside.trim().split(/ {2,}/);
}

/** @param {string} line */
export function styled(line) {
  // Splitting on a pattern with a group gives text, code, text, code, text.
  const pieces = line.split(ESCAPE);
  return pieces.flatMap((piece, index) => {
    if (index % 2 === 1 || piece === "") return [];
    const style = CLASSES[pieces[index - 1] ?? ""];
    return [style ? html(`span.${style}`, {}, piece) : new Text(piece)];
  });
}
