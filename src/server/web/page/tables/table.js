// What all tables have in common: a heading, whose turn it is, and buttons for the moves.

import { disabledUnless } from "../common/actions.js";
import { commandButton, html } from "../common/dom.js";
import { tr } from "../common/language.js";
import { drawBlackjack } from "./blackjack.js";
import { forThisStep } from "./buttons.js";
import { gameName, playerName } from "./games.js";
import { drawSokoban } from "./sokoban.js";
import { drawSpejlaeg } from "./spejlaeg.js";
import { drawTictactoe } from "./tictactoe.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Game, Table, TableExtras } from "../protocol/tables.js" */

/**
 * @typedef {object} Drawing
 * @property {Element[]} board
 * @property {HTMLElement[]} moves The same ones in every position.
 * @property {string} [status] In place of whose turn it is.
 * @property {string} [subtitle] In place of the table's number.
 * @property {HTMLElement} [tool] One more button in the heading.
 */

/** @type {Record<Game, (table: Table<any>, extras: TableExtras, you: string) => Drawing>} */
const DRAW_GAME = {
  blackjack: drawBlackjack,
  spejlaeg: drawSpejlaeg,
  tictactoe: drawTictactoe,
  sokoban: drawSokoban,
};

/**
 * @param {Table<unknown>} table
 * @param {Scene} scene
 */
export function drawTable(table, { name: you, ui }) {
  const extras = ui.parts.table;
  if (!extras) return [];
  const drawing = DRAW_GAME[table.game](table, extras, you);
  const isSeated = table.seats.includes(you);
  const isYours = table.turn === you || table.winner === you;
  const status = waiting(table, extras, you) ?? drawing.status ?? turn(table, you);
  return [
    html(
      `section.felt.${table.game}`,
      { "aria-label": gameName(table.game), class: !isSeated && "watched" },
      header(table, drawing, isSeated),
      html("div.board", {}, drawing.board, latecomers(extras)),
      html("p.status", { class: isYours && "yours" }, status),
      html(
        "div.moves",
        {},
        isSeated && drawing.moves,
        // Never where a move is, since a finger that keeps tapping would wipe out the result.
        html("div.onward", {}, isSeated ? onward(table, extras) : sitDown(extras)),
      ),
    ),
  ];
}

/**
 * @param {Table<unknown>} table
 * @param {Drawing} drawing
 * @param {boolean} isSeated
 */
function header({ id, game }, { subtitle, tool }, isSeated) {
  const place = isSeated
    ? (subtitle ?? tr(`bord ${id}`, `table ${id}`))
    : tr(`du tittar på bord ${id}`, `watching table ${id}`);
  return html(
    "header",
    {},
    html("h2", {}, gameName(game), " ", html("small", { title: place }, place)),
    isSeated && tool,
    commandButton("quiet", tr("regler", "rules"), {}, tr("Regler", "Rules")),
    commandButton("quiet", tr("lämna", "leave"), { "data-leaves": true }, tr("Lämna", "Leave")),
  );
}

/** @param {TableExtras} extras */
function latecomers({ latecomers: names }) {
  const label = tr("Med i nästa omgång: ", "In the next round: ");
  return names.length > 0 && html("p.latecomers", {}, label, names.map(playerName).join(", "));
}

/**
 * What the player waits for, if it is not just their turn.
 * @param {Table<unknown>} table
 * @param {TableExtras} extras
 * @param {string} you
 */
function waiting({ turn, over }, { missing, latecomers }, you) {
  if (over) return null;
  if (latecomers.includes(you))
    return tr("Du är med i nästa omgång.", "You are in the next round.");
  if (missing === 0 || turn !== null) return null;
  return tr(`Väntar på ${missing} spelare till …`, `Waiting for ${missing} more to sit down …`);
}

/**
 * @param {Table<unknown>} table
 * @param {string} you
 */
function turn(table, you) {
  const { turn, over, winner } = table;
  const who = playerName(turn ?? winner ?? "");
  if (over && winner === null) return tr("Oavgjort.", "A draw.");
  if (over) return winner === you ? tr("Du vann!", "You won!") : tr(`${who} vann.`, `${who} won.`);
  return turn === you
    ? tr("Din tur.", "Your turn.")
    : tr(`${who} står i tur.`, `${who} is to move.`);
}

/**
 * The buttons that lead to a new round.
 * @param {Table<unknown>} table
 * @param {TableExtras} extras
 */
function onward(table, { missing, may_start }) {
  if (missing > 0 && table.turn === null) return invitations();
  const label =
    table.game === "sokoban" ? tr("Nästa bana", "Next level") : tr("Ny omgång", "Next round");
  // While others play for places the step moves on, and the question guards the button instead.
  const guard = table.over
    ? forThisStep(table)
    : {
        "data-confirm": tr(
          "Spelet om placeringarna avbryts.",
          "The play for places is broken off.",
        ),
      };
  const attributes = { ...disabledUnless(may_start), ...(may_start && guard) };
  return [commandButton(table.over ? "primary" : "", tr("ny", "next"), attributes, label)];
}

function invitations() {
  return [
    commandButton("", tr("dator lätt", "computer easy"), {}, tr("+ Lätt dator", "+ Easy computer")),
    commandButton("", tr("dator svår", "computer hard"), {}, tr("+ Svår dator", "+ Hard computer")),
  ];
}

/** @param {TableExtras} extras */
function sitDown({ free }) {
  const label = free > 0 ? tr("Sätt dig", "Sit down") : tr("Bordet är fullt", "The table is full");
  return [commandButton("primary", tr("sätt_dig", "sit"), disabledUnless(free > 0), label)];
}
