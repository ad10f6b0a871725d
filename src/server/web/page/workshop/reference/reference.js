// The reference: every statement and clause, with an example that can be put into the text.

import { html } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { drawStretches, styleOf } from "../editor/colours.js";
import { withCode } from "../editor/inline-code.js";
import { tokenize } from "../editor/tokens.js";
import { SECTIONS } from "./sections.js";

/** @import { Entry, Section } from "./sections.js" */

/** @param {(lines: string) => void} onInsert */
export function drawReference(onInsert) {
  const lead = tr(
    "Varje rad börjar med ett ord som säger vad den gör, och raderna får stå i vilken ordning du vill. Exemplen passar i världen som du fick från början. Har du andra rum byter du bara namnen.",
    "Each line begins with a word that says what it does, and the lines may come in any order. The examples fit the world that you started with. If you have other rooms, just change the names.",
  );
  const sections = SECTIONS.map((section, index) => drawSection(section, index === 0, onInsert));
  return html("div.reference", {}, html("p", {}, lead), sections);
}

/**
 * @param {Section} section
 * @param {boolean} open
 * @param {(lines: string) => void} onInsert
 */
function drawSection({ title, entries }, open, onInsert) {
  const words = entries.flatMap(({ statements = [], clauses = [] }) => [...statements, ...clauses]);
  return html(
    "details",
    { open },
    html(
      "summary",
      {},
      tr(title.sv, title.en),
      " ",
      html("small", {}, [...new Set(words)].join(" ")),
    ),
    entries.map((entry) => drawEntry(entry, onInsert)),
  );
}

/**
 * @param {Entry} entry
 * @param {(lines: string) => void} onInsert
 */
function drawEntry({ sv, en, standsOnce }, onInsert) {
  const { title, about, example } = tr(sv, en);
  const insert = tr("Sätt in", "Insert");
  const button = html("button", { type: "button", "aria-label": `${insert}: ${title}` }, insert);
  button.addEventListener("click", () => onInsert(example.join("\n")));
  return html(
    "div.reference-entry",
    {},
    html("p", {}, html("b", {}, title), withCode(about)),
    !standsOnce && button,
    html("div.reference-example", {}, example.map(drawLine)),
  );
}

/**
 * An example is known to be right, and its rooms and people are the names with a capital letter.
 * @param {string} line
 */
function drawLine(line) {
  const hasCapital = (/** @type {string} */ name) => /^\p{Lu}/u.test(name);
  const stretches = tokenize(line, hasCapital).map(({ from, to, word, field: { kinds } }) => {
    const kind = kinds.find((kind) => ["room", "person"].includes(kind) === hasCapital(word));
    return { from, to, style: styleOf(kind ?? kinds[0] ?? "word") };
  });
  return html("code", {}, drawStretches(line, stretches));
}
