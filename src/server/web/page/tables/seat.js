// A player's part of the board: their name, their cards or eggs, and how they stand.

import { html } from "../common/dom.js";
import { playerName } from "./games.js";

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {(string | false)[]} classes The first is its kind.
 * @property {boolean} isOnTurn
 * @property {HTMLElement} holding
 * @property {string | number} score
 * @property {string | null} [outcome]
 */

/** @param {Seat} seat */
export function seat({ name, classes, isOnTurn, holding, score, outcome }) {
  return html(
    "div.seat",
    { "data-key": `${classes[0]} ${name}`, class: classes.filter(Boolean).join(" ") },
    html("p.caption", { class: isOnTurn && "on-turn" }, html("bdi", {}, playerName(name))),
    html(
      "div.possessions",
      {},
      holding,
      html("p.score", {}, html("b", {}, score), outcome && html("em", {}, outcome)),
    ),
  );
}

/**
 * Things in a row, which overlap when there are many. Each lies in a slot that can shrink.
 * @param {string} kind
 * @param {Element[]} things
 */
export function fan(kind, things) {
  return html(
    `div.fan.${kind}`,
    {},
    things.map((thing) => html("div", {}, thing)),
  );
}
