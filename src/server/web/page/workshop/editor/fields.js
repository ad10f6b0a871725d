// Which field of a statement or a clause takes what kind of word. A new statement or clause
// needs a row here, and editor.test.js fails until it has one.
//
// `a|b` takes either kind. `+a` declares a name, `a?` may be left out, and `a*` may be left out or
// repeated. A `value` is one of those that the statement's usage lists in the same place.

/**
 * @typedef {object} Field
 * @property {string[]} kinds
 * @property {boolean} declares
 * @property {boolean} isOptional
 * @property {boolean} repeats
 */

export const STATEMENT_FIELDS = table({
  room: "+room",
  door: "+directions value room room",
  thing: "+thing room value use*",
  start: "room",
  goal: "room thing*",
  language: "value",
  intro: "text",
  ending: "text",
  describe: "room|thing|person text",
  text: "thing text",
  noun: "thing|room|person value word*",
  alias: "thing|room|person word word*",
  container: "thing value?",
  inside: "thing container",
  hidden: "thing thing?",
  code: "room|container word",
  key: "thing room|container",
  sturdy: "room direction",
  bolted: "room|container",
  dark: "room",
  lamp: "thing",
  food: "thing",
  drink: "thing",
  action: "word thing|person clause*",
  person: "+person room",
  topic: "person word clause*",
  question: "person|thing value word clause*",
  after: "flag statement",
  task: "flag text",
  blocked: "room +direction text",
  hints: "value",
});

export const CLAUSE_FIELDS = table({
  on: "thing|person",
  in: "room",
  needs: "thing thing*",
  after: "flag flag*",
  players: "word",
  meanwhile: "room room*",
  opens: "room|container",
  reveals: "thing|person thing|person*",
  consumes: "thing|person thing|person*",
  moves: "room",
  sets: "+flag +flag*",
  lights: "room",
  wins: "",
});

/**
 * @param {string} notation
 * @returns {Field}
 */
export function field(notation) {
  return {
    kinds: notation.replace(/[+?*]/g, "").split("|"),
    declares: notation.startsWith("+"),
    isOptional: /[?*]$/.test(notation),
    repeats: notation.endsWith("*"),
  };
}

/** @param {Record<string, string>} rows */
function table(rows) {
  const fields = (/** @type {string} */ row) => row.match(/\S+/g)?.map(field) ?? [];
  return new Map(Object.entries(rows).map(([word, row]) => [word, fields(row)]));
}
