// A button for a move. It keeps its place and the focus while the move cannot be made.

import { commandButton } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Table } from "../protocol/tables.js" */

/**
 * @param {Table<unknown>} table
 * @param {string} swedish The move as `legal` has it.
 * @param {string} english
 */
export function moveButton(table, swedish, english) {
  const move = tr(swedish, english);
  const attributes = { "aria-disabled": !table.legal.includes(swedish) && "true" };
  return commandButton("primary move", move, attributes, move);
}
