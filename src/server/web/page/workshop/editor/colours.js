// Colours a line. A word gets its colour only once it is right, so a slip stands out at once.

import { html } from "../../common/dom.js";
import { exitsOf } from "./names.js";
import { includes } from "./vocabulary.js";

/** @import { Names } from "./names.js" */
/** @import { Vocabulary } from "./vocabulary.js" */

/** @typedef {{from: number, to: number, style: string}} Stretch */

/**
 * Kinds that look like another.
 * @type {Record<string, string>}
 */
const LOOKS = {
  statement: "keyword",
  container: "thing",
  directions: "direction",
  use: "value",
};

/**
 * @param {string} line
 * @param {Names} names
 * @param {Vocabulary} vocabulary
 */
export function coloursOf(line, names, vocabulary) {
  const tokens = names.tokenize(line);
  const keyword = tokens[0]?.word ?? "";
  return tokens.flatMap(({ from, to, word, field }, place) => {
    const kind = field.kinds.find((kind) => {
      switch (kind) {
        case "keyword":
          return vocabulary.usage(word) !== undefined;
        case "clause":
          return includes(vocabulary.clauses, word);
        case "statement":
        case "value":
          return includes(vocabulary.choices(keyword, place), word) || vocabulary.isValue(word);
        case "use":
        case "text":
        case "comment":
          return true;
        case "direction":
          return field.declares || names.has(exitsOf(tokens[place - 1]?.word ?? ""), word);
        default:
          // `bok@Kök` picks one of several things with the same name.
          return names.has(kind, word) || names.has(kind, word.replace(/@.*/, ""));
      }
    });
    return kind ? [{ from, to, style: styleOf(kind) }] : [];
  });
}

/**
 * The class that colours a kind of word.
 * @param {string} kind
 */
export function styleOf(kind) {
  return `is-${LOOKS[kind] ?? kind}`;
}

/**
 * The line as nodes. Stretches may overlap, as an underline does with a colour.
 * @param {string} line
 * @param {Stretch[]} stretches
 */
export function drawStretches(line, stretches) {
  const edges = new Set([0, line.length, ...stretches.flatMap(({ from, to }) => [from, to])]);
  const sorted = [...edges].sort((a, b) => a - b);
  return sorted.slice(0, -1).map((edge, index) => {
    const piece = line.slice(edge, sorted[index + 1]);
    const styles = stretches.filter(({ from, to }) => from <= edge && edge < to);
    if (styles.length === 0) return new Text(piece);
    return html("span", { class: styles.map(({ style }) => style).join(" ") }, piece);
  });
}
