// Cuts a line into tokens, and tells from its place what each should be. The server has the last
// word on what a line means: this is only for colours and suggestions.

import { CLAUSE_FIELDS, STATEMENT_FIELDS, field } from "./fields.js";

/** @import { Field } from "./fields.js" */

/**
 * @typedef {object} Token
 * @property {number} from
 * @property {number} to
 * @property {string} word Without any quotes around it.
 * @property {Field} field
 * @property {boolean} mayBeClause Whether a clause could have begun here.
 */

/** Straight quotes, and what word processors make of them. */
const QUOTE = '["”“„»«]';
const BEGINS_WITH_QUOTE = new RegExp(`^${QUOTE}`);
const QUOTED_NAME = new RegExp(`^${QUOTE}((?:(?!${QUOTE}).)+)${QUOTE}(?=\\s|$|//)`);
const QUOTED_TEXT = new RegExp(`^${QUOTE}.*?${QUOTE}(?=\\s*($|//))`);
/** The space keeps the `//` of a web address from starting a comment. */
const PLAIN_TEXT = /^.*?(?=\s\/\/|$)/s;
const BARE_WORD = /^\S+?(?=\s|\/\/|$)/;

const KEYWORD = field("keyword");
const CLAUSE = field("clause*");
const DIRECTION = field("direction");
const TEXT = field("text");
const COMMENT = field("comment");
const LEFT_OVER = field("word*");

/**
 * @param {string} line
 * @param {(name: string) => boolean} isRoom A lock is named by a container, or by a room and a
 * direction, so a room means that one more word is due.
 */
export function tokenize(line, isRoom) {
  /** @type {Token[]} */
  const tokens = [];
  let expected = [KEYWORD];
  let isRule = false;
  for (let from = skipSpace(line, 0); from < line.length;) {
    const rest = line.slice(from);
    /** @type {Field} */
    const due = expected[0] ?? (isRule ? CLAUSE : LEFT_OVER);
    isRule ||= due.kinds.includes("clause");
    const mayBeClause = isRule && due.isOptional;
    const { length, word, field } = cut(rest, due, mayBeClause);
    tokens.push({ from, to: from + length, word, field, mayBeClause });
    expected = expectedAfter(word, field, expected, isRoom);
    from = skipSpace(line, from + length);
  }
  return tokens;
}

/**
 * The token that `rest` begins with.
 * @param {string} rest
 * @param {Field} due
 * @param {boolean} mayBeClause
 */
function cut(rest, due, mayBeClause) {
  if (rest.startsWith("//")) return { length: rest.length, word: rest, field: COMMENT };
  if (due.kinds.includes("text") || (mayBeClause && BEGINS_WITH_QUOTE.test(rest))) {
    const [text] = QUOTED_TEXT.exec(rest) ?? PLAIN_TEXT.exec(rest) ?? [rest];
    return { length: text.length, word: text, field: TEXT };
  }
  const [whole, word = whole] = QUOTED_NAME.exec(rest) ?? BARE_WORD.exec(rest) ?? [rest];
  const isClause = mayBeClause && CLAUSE_FIELDS.has(word.toLowerCase());
  return { length: whole.length, word, field: isClause ? CLAUSE : due };
}

/**
 * @param {string} word
 * @param {Field} field
 * @param {Field[]} expected
 * @param {(name: string) => boolean} isRoom
 */
function expectedAfter(word, { kinds, repeats }, expected, isRoom) {
  if (kinds.includes("keyword") || kinds.includes("statement")) {
    return STATEMENT_FIELDS.get(word.toLowerCase()) ?? [];
  }
  if (kinds.includes("clause")) return CLAUSE_FIELDS.get(word.toLowerCase()) ?? [];
  const isDoor = kinds.includes("room") && kinds.includes("container") && isRoom(word);
  if (isDoor) return [DIRECTION, ...expected.slice(1)];
  return repeats ? expected : expected.slice(1);
}

/**
 * @param {string} line
 * @param {number} from
 */
function skipSpace(line, from) {
  return line.length - line.slice(from).trimStart().length;
}
