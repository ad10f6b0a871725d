// Finds the words that fit where the caret is.

import { fold } from "../../common/wording.js";
import { exitsOf } from "./names.js";
import { includes } from "./vocabulary.js";

/** @import { Names } from "./names.js" */
/** @import { Token } from "./tokens.js" */
/** @import { Vocabulary } from "./vocabulary.js" */

/** @typedef {{word: string, kind: string}} Suggestion */

/** Stands in for a word that is not yet typed, to see what its place takes. */
const ANY_WORD = "x";

/**
 * @param {string} line
 * @param {number} column
 * @param {Names} names
 * @param {Vocabulary} vocabulary
 * @returns {{from: number, suggestions: Suggestion[]}} `from` is where the begun word starts.
 */
export function suggest(line, column, names, vocabulary) {
  const tokens = names.tokenize(line.slice(0, column) + ANY_WORD);
  const from = tokens.at(-1)?.from ?? column;
  const begun = line.slice(from, column);
  const isInsideWord = /\S/.test(line.charAt(column));
  const isBlank = tokens.length === 1 && begun === "";
  if (isInsideWord || isBlank) return { from, suggestions: [] };
  const fitting = fittingLast(tokens, names, vocabulary);
  // A finished word needs no list, and the arrow keys are then free to move the caret.
  const words = fitting.map(({ word }) => word);
  if (includes(words, begun)) return { from, suggestions: [] };
  return { from, suggestions: fitting.filter(({ word }) => fold(word).startsWith(fold(begun))) };
}

/**
 * What a line that ends here lacks: a word, the text of a rule, or nothing.
 * @param {string} line
 * @param {Names} names
 */
export function lacking(line, names) {
  const tokens = names.tokenize(`${line} ${ANY_WORD}`);
  const [last, next] = tokens.slice(-2);
  if (!last || !next) return "nothing";
  const lacksUse = next.field.kinds.includes("use") && last.word === "USE";
  if (!next.field.isOptional || lacksUse) return "word";
  return next.mayBeClause ? "text" : "nothing";
}

/**
 * @param {Token[]} tokens
 * @param {Names} names
 * @param {Vocabulary} vocabulary
 */
function fittingLast(tokens, names, vocabulary) {
  const last = tokens.at(-1);
  if (!last) return [];
  const { field, mayBeClause } = last;

  /** @param {string} kind */
  function wordsOf(kind) {
    switch (kind) {
      case "keyword":
        return vocabulary.keywords;
      case "clause":
        return vocabulary.clauses;
      case "statement":
      case "value":
        return vocabulary.choices(tokens[0]?.word ?? "", tokens.length - 1);
      case "use":
        return tokens.some(({ word }) => word.toUpperCase() === "USE") ? vocabulary.uses : [];
      case "directions":
        return names.all("used directions");
      case "direction":
        return field.declares ? [] : names.all(exitsOf(tokens.at(-2)?.word ?? ""));
      case "flag":
        // After `sets`, the flags that some line waits for. Elsewhere, those that some line sets.
        return names.all(field.declares ? "awaited flag" : "flag");
      default:
        return field.declares ? [] : names.all(kind).sort();
    }
  }

  const isProse = field.kinds.includes("text") || field.kinds.includes("comment");
  const kinds = new Set(mayBeClause && !isProse ? ["clause", ...field.kinds] : field.kinds);
  return [...kinds].flatMap((kind) => wordsOf(kind).map((word) => ({ word, kind })));
}
