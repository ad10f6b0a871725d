// Black Jack: the dealer's cards, and a hand for each player.

import { commandButton, html, picture } from "../common/dom.js";
import { tr } from "../common/language.js";
import { sitterName } from "./games.js";
import { moveButton } from "./move-button.js";

/** @import { Table } from "../protocol/tables.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Drawing } from "./table.js" */

/** @typedef {"playing" | "lost" | "won" | "blackjack" | "tie"} Status */
/**
 * @typedef {object} Hand
 * @property {string} name
 * @property {string[]} cards
 * @property {number} low
 * @property {number} high
 * @property {number} best
 * @property {Status} status
 */
/** @typedef {{dealer: string[], hands: Hand[]}} State */

/**
 * @param {Table<State>} table
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawBlackjack(table, { name, ui }) {
  const { dealer, hands } = table.state;
  const own = hands.find((it) => it.name === name);
  const canMove = table.legal.includes("dra");
  const hint = commandButton(
    "",
    tr("ledtråd", "hint"),
    { "aria-disabled": !canMove && "true" },
    tr("Ledtråd", "Hint"),
  );
  return {
    board: [
      html(
        "div.hand.dealer",
        {},
        caption(tr("Givaren", "The dealer"), ui.parts.table?.dealer),
        cards(dealer),
      ),
      html(
        "div.hands",
        { class: hands.length > 2 && "many" },
        hands.map((it) => hand(it, table.turn, it === own)),
      ),
    ],
    moves: table.over
      ? []
      : [moveButton(table, "dra", "hit"), moveButton(table, "stanna", "stand"), hint],
    status: status(table, own),
  };
}

/**
 * @param {Table<State>} table
 * @param {Hand | undefined} own
 */
function status({ over, turn }, own) {
  if (!over) return turn === null ? tr("Givaren drar …", "The dealer draws …") : undefined;
  switch (own?.status) {
    case "blackjack":
      return tr("Black Jack! Du vann.", "Black Jack! You won.");
    case "won":
      return tr("Du vann!", "You won!");
    case "lost":
      return tr("Givaren vann.", "The dealer won.");
    case "tie":
      return tr("Oavgjort.", "A tie.");
    default:
      return tr("Omgången är slut.", "The round is over.");
  }
}

/**
 * @param {Hand} hand
 * @param {string | null} turn
 * @param {boolean} isOwn
 */
function hand({ name, cards: held, low, best, status }, turn, isOwn) {
  const outcome = {
    playing: null,
    lost: tr("förlust", "lost"),
    won: tr("vinst", "won"),
    blackjack: "Black Jack",
    tie: tr("lika", "tie"),
  }[status];
  const value = status === "playing" && low < best ? `${low} / ${best}` : best;
  return html(
    `div.hand.${status}.${isOwn ? "own" : "other"}`,
    { "data-key": name, class: name === turn && "on-turn" },
    cards(held),
    caption(name, value, outcome),
  );
}

/**
 * @param {string} name
 * @param {string | number | undefined} value
 * @param {string | null} [outcome]
 */
function caption(name, value, outcome) {
  const verdict = outcome ? html("em", {}, outcome) : null;
  return html(
    "p.caption",
    {},
    html("bdi", {}, sitterName(name)),
    value ? html("b", {}, value) : null,
    verdict,
  );
}

/** @param {string[]} codes */
function cards(codes) {
  return html("div.cards", {}, codes.map(card));
}

/** @param {string} code Such as `10H`. */
function card(code) {
  const [rank, letter] = [code.slice(0, -1), code.slice(-1)];
  const suit = { S: "spades", H: "hearts", D: "diamonds" }[letter] ?? "clubs";
  const swedishSuit = { S: "spader", H: "hjärter", D: "ruter" }[letter] ?? "klöver";
  const court = {
    A: tr("ess", "ace"),
    K: tr("kung", "king"),
    Q: tr("dam", "queen"),
    J: tr("knekt", "jack"),
  }[rank];
  const label = tr(`${swedishSuit} ${court ?? rank}`, `${court ?? rank} of ${suit}`);
  const isFace = court !== undefined && rank !== "A";
  return html(
    `div.card.${suit}`,
    { "data-key": code, role: "img", "aria-label": label },
    html("span", {}, rank, picture(suit)),
    picture(isFace ? "crown" : suit),
  );
}
