// A table's buttons. One that cannot be used keeps its place and the focus, and is only disabled.

import { disabledUnless } from "../common/actions.js";
import { commandButton } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Table } from "../protocol/tables.js" */

/**
 * Ties a button to the position that is drawn. The page drops a tap that comes right after the
 * position has changed, and the server one that was on its way when it did.
 * @param {Table<unknown>} table
 */
export function forThisStep({ step }) {
  return { "data-context": step, "data-step": step };
}

/**
 * @param {Table<unknown>} table
 * @param {string} swedish The move as `legal` has it.
 * @param {string} english
 */
export function moveButton(table, swedish, english) {
  const move = tr(swedish, english);
  const attributes = { ...forThisStep(table), ...disabledUnless(table.legal.includes(swedish)) };
  return commandButton("primary move", move, attributes, move);
}
