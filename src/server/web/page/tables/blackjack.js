// Black Jack: the dealer's cards, and a hand for each player.

import { disabledUnless } from "../common/actions.js";
import { commandButton, html, picture } from "../common/dom.js";
import { tr } from "../common/language.js";
import { moveButton } from "./buttons.js";
import { fan, seat } from "./seat.js";

/** @import { BlackjackState, Hand, Table, TableExtras } from "../protocol/tables.js" */
/** @import { Drawing } from "./table.js" */

/**
 * @param {Table<BlackjackState>} table
 * @param {TableExtras} extras
 * @param {string} you
 * @returns {Drawing}
 */
export function drawBlackjack(table, extras, you) {
  const { dealer, hands } = table.state;
  // Whoever has left and come back still has their name on the hand that they left.
  const own = extras.latecomers.includes(you) ? undefined : hands.find((it) => it.name === you);
  const hint = commandButton(
    "",
    tr("ledtråd", "hint"),
    disabledUnless(table.legal.includes("dra")),
    tr("Ledtråd", "Hint"),
  );
  const dealersSeat = seat({
    name: tr("Givaren", "The dealer"),
    classes: ["dealer"],
    isOnTurn: table.turn === null && !table.over,
    holding: cards(dealer),
    score: extras.dealer ?? 0,
  });
  return {
    board: [
      html(
        "div.seats.hands",
        {},
        dealersSeat,
        hands.map((it) => hand(it, table.turn, it === own)),
      ),
    ],
    moves: [moveButton(table, "dra", "hit"), moveButton(table, "stanna", "stand"), hint],
    status: status(table, own),
  };
}

/**
 * @param {Table<BlackjackState>} table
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
  return seat({
    name,
    // The table's own class is "blackjack".
    classes: ["hand", status === "blackjack" ? "won" : status, isOwn && "own"],
    isOnTurn: name === turn,
    holding: cards(held),
    score: status === "playing" && low < best ? `${low}/${best}` : best,
    outcome,
  });
}

/** @param {string[]} codes */
function cards(codes) {
  return fan("cards", codes.map(card));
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
