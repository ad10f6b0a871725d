// Tic-tac-toe: nine squares to click.

import { commandButton, html, picture } from "../common/dom.js";
import { tr } from "../common/language.js";
import { sitterName } from "./games.js";

/** @import { Table } from "../protocol/tables.js" */
/** @import { Drawing } from "./table.js" */

/** @typedef {{rows: string[], x: string | null}} State */

const COLUMNS = ["A", "B", "C"];

/**
 * @param {Table<State>} table
 * @returns {Drawing}
 */
export function drawTictactoe({ state, seats, turn, legal }) {
  const squares = state.rows.flatMap((row, y) =>
    COLUMNS.map((letter, x) => square(`${letter}${y + 1}`, row.charAt(x), legal)),
  );
  const players = seats.map((name) => {
    const mark = name === state.x ? "X" : "O";
    const symbol = html("span", { role: "img", "aria-label": mark }, picture(mark));
    return html(
      "p.caption",
      { class: name === turn && "on-turn" },
      symbol,
      html("bdi", {}, sitterName(name)),
    );
  });
  return { board: [html("div.grid", {}, squares), html("div.players", {}, players)], moves: [] };
}

/**
 * @param {string} name
 * @param {string} mark
 * @param {string[]} legal
 */
function square(name, mark, legal) {
  const isEmpty = mark === ".";
  const attributes = {
    "aria-label": `${name}: ${isEmpty ? tr("tom", "empty") : mark}`,
    "aria-disabled": !legal.includes(name) && "true",
  };
  return commandButton(
    "square",
    name,
    attributes,
    isEmpty ? html("small", {}, name) : picture(mark),
  );
}
