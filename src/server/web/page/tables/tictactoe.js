// Tic-tac-toe: nine squares to click.

import { disabledUnless } from "../common/actions.js";
import { commandButton, html, picture, svg } from "../common/dom.js";
import { tr } from "../common/language.js";
import { forThisStep } from "./buttons.js";
import { playerName } from "./games.js";

/** @import { Table, TableExtras, TictactoeState } from "../protocol/tables.js" */
/** @import { Drawing } from "./table.js" */

const COLUMNS = ["A", "B", "C"];

/**
 * @param {Table<TictactoeState>} table
 * @param {TableExtras} extras
 * @returns {Drawing}
 */
export function drawTictactoe(table, { line }) {
  const { state, seats, turn } = table;
  const squares = state.rows.flatMap((row, y) =>
    COLUMNS.map((letter, x) => square(table, `${letter}${y + 1}`, row.charAt(x), line ?? [])),
  );
  const players = seats.map((name) => {
    const mark = name === state.x ? "X" : "O";
    const symbol = html("span", { role: "img", "aria-label": mark }, picture(mark));
    return html(
      "p.caption",
      { class: name === turn && "on-turn" },
      symbol,
      html("bdi", {}, playerName(name)),
    );
  });
  const grid = html("div.grid", {}, squares, line && stroke(line));
  return { board: [grid, html("div.players", {}, players)], moves: [] };
}

/**
 * @param {Table<TictactoeState>} table
 * @param {string} name
 * @param {string} mark
 * @param {string[]} winningLine
 */
function square(table, name, mark, winningLine) {
  const isEmpty = mark === ".";
  const attributes = {
    "aria-label": `${name}: ${isEmpty ? tr("tom", "empty") : mark}`,
    ...forThisStep(table),
    ...disabledUnless(table.legal.includes(name)),
  };
  return commandButton(
    winningLine.includes(name) ? "square winning" : "square",
    name,
    attributes,
    isEmpty ? html("small", {}, name) : picture(mark),
  );
}

/** @param {string[]} line */
function stroke(line) {
  const centres = line.map((name) => [
    COLUMNS.indexOf(name.charAt(0)) + 0.5,
    Number(name[1]) - 0.5,
  ]);
  const label = `${tr("Tre i rad", "Three in a row")}: ${line.join(", ")}`;
  return svg(
    "svg.stroke",
    { viewBox: "0 0 3 3", role: "img", "aria-label": label },
    svg("polyline", { points: centres.join(" ") }),
  );
}
