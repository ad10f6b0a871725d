// What all tables have in common: a heading, whose turn it is, and buttons for the moves.

import { commandButton, html } from "../common/dom.js";
import { tr } from "../common/language.js";
import { drawBlackjack } from "./blackjack.js";
import { gameName, sitterName } from "./games.js";
import { drawSokoban } from "./sokoban.js";
import { drawSpejlaeg } from "./spejlaeg.js";
import { drawTictactoe } from "./tictactoe.js";

/** @import { Game, Table } from "../protocol/tables.js" */
/** @import { Scene } from "../play/scene.js" */

/**
 * @typedef {object} Drawing
 * @property {Element[]} board
 * @property {HTMLElement[]} moves
 * @property {string} [status] In place of whose turn it is.
 */

/** @type {Record<Game, (table: Table<any>, scene: Scene) => Drawing>} */
const PAINTERS = {
  blackjack: drawBlackjack,
  spejlaeg: drawSpejlaeg,
  tictactoe: drawTictactoe,
  sokoban: drawSokoban,
};

/**
 * @param {Table<unknown>} table
 * @param {Scene} scene
 */
export function drawTable(table, scene) {
  const { board, moves, status } = PAINTERS[table.game](table, scene);
  const isSeated = table.seats.includes(scene.name);
  const place = isSeated
    ? tr(`bord ${table.id}`, `table ${table.id}`)
    : tr(`du tittar på bord ${table.id}`, `you are watching table ${table.id}`);
  const header = html(
    "header",
    {},
    html("h2", {}, gameName(table.game), " ", html("small", {}, place)),
    commandButton("quiet", tr("regler", "rules"), {}, tr("Regler", "Rules")),
    commandButton("quiet", tr("lämna", "leave"), {}, tr("Lämna", "Leave")),
  );
  const isWaiting = Boolean(scene.ui.parts.table?.missing) && table.turn === null;
  const waiting =
    isWaiting && !table.over ? tr("Väntar på fler spelare …", "Waiting for more players …") : null;
  const isYours = table.turn === scene.name || (table.over && table.winner === scene.name);
  return [
    html(
      `section.felt.${table.game}`,
      { "aria-label": gameName(table.game) },
      header,
      html("div.board", {}, board),
      html("p.status", { class: isYours && "yours" }, waiting ?? status ?? turn(table, scene.name)),
      isSeated &&
        html(
          "div.moves",
          {},
          isWaiting ? invitations() : moves,
          scene.ui.parts.table?.may_start && nextRound(table),
        ),
    ),
  ];
}

/**
 * @param {Table<unknown>} table
 * @param {string} you
 */
function turn(table, you) {
  const { turn, over, winner } = table;
  const who = sitterName(turn ?? winner ?? "");
  if (over && winner === null) return tr("Oavgjort.", "A draw.");
  if (over) return winner === you ? tr("Du vann!", "You won!") : tr(`${who} vann.`, `${who} won.`);
  return turn === you
    ? tr("Din tur.", "Your turn.")
    : tr(`${who} står i tur.`, `${who} is to move.`);
}

function invitations() {
  return [
    commandButton("", tr("dator lätt", "computer easy"), {}, tr("+ Lätt dator", "+ Easy computer")),
    commandButton("", tr("dator svår", "computer hard"), {}, tr("+ Svår dator", "+ Hard computer")),
  ];
}

/** @param {Table<unknown>} table */
function nextRound({ game }) {
  const label = game === "sokoban" ? tr("Nästa bana", "Next level") : tr("Ny omgång", "Next round");
  return commandButton("primary", tr("ny", "next"), {}, label);
}
