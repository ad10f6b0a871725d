// Spejleæg: five egg cups, the pan, the die, and a basket for each player.

import { html, picture, svg } from "../common/dom.js";
import { tr } from "../common/language.js";
import { counted } from "../common/wording.js";
import { forThisStep, moveButton } from "./buttons.js";
import { fan, seat } from "./seat.js";

/** @import { Basket, SpejlaegState, Standing, Table, TableExtras } from "../protocol/tables.js" */
/** @import { Drawing } from "./table.js" */

/** For each face, which of the nine places have a pip, counted row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Where fried eggs lie in the pan. Any more are only counted. */
const IN_PAN = [
  [22, 20],
  [44, 26],
  [26, 43],
  [46, 47],
  [10, 34],
  [38, 9],
  [34, 33],
];

/**
 * @param {Table<SpejlaegState>} table
 * @param {TableExtras} extras
 * @param {string} you
 * @returns {Drawing}
 */
export function drawSpejlaeg(table, { standings = [] }, you) {
  const { baskets, cups, pan: fried, die: thrown } = table.state;
  const place = standings[baskets.findIndex((it) => it.name === you)]?.place;
  return {
    board: [
      html(
        "div.kitchen",
        {},
        html(
          "div.cups",
          {},
          cups.map((isFull, index) => cup(index + 1, isFull, thrown)),
        ),
        html("div.stove", {}, die(table), pan(fried, thrown)),
      ),
      html(
        "div.seats",
        {},
        baskets.map((it, index) => basket(it, standings[index], table.turn, you)),
      ),
    ],
    moves: [moveButton(table, "kasta", "throw"), moveButton(table, "passa", "pass")],
    status: place && baskets.length > 2 ? result(place, table.over) : undefined,
  };
}

/**
 * @param {number} place
 * @param {boolean} isOver
 */
function result(place, isOver) {
  const own =
    place === 1
      ? tr("Du vann!", "You won!")
      : tr(`Du kom ${ordinal(place)}.`, `You came ${ordinal(place)}.`);
  return isOver ? own : `${own} ${tr("De andra spelar vidare.", "The others play on.")}`;
}

/** @param {number} place */
function ordinal(place) {
  return [tr("etta", "first"), tr("tvåa", "second"), tr("trea", "third"), tr("fyra", "fourth")][
    place - 1
  ];
}

/**
 * @param {number} number
 * @param {boolean} isFull
 * @param {number | null} thrown
 */
function cup(number, isFull, thrown) {
  const label = isFull
    ? tr(`Kopp ${number}: ett ägg`, `Cup ${number}: an egg`)
    : tr(`Kopp ${number}: tom`, `Cup ${number}: empty`);
  return svg(
    "svg.cup",
    { viewBox: "0 0 60 84", role: "img", "aria-label": label, class: number === thrown && "hit" },
    isFull &&
      svg("use.egg", { "data-key": "egg", href: "#art-egg", x: 11, y: 2, width: 38, height: 50 }),
    svg("use", { href: "#art-cup", y: 32, width: 60, height: 52 }),
    svg("text", { x: 30, y: 57 }, number),
  );
}

/**
 * @param {number} fried
 * @param {number | null} thrown
 */
function pan(fried, thrown) {
  const label = tr(`Stekpannan: ${fried} ägg`, `Eggs in the pan: ${fried}`);
  const eggs = IN_PAN.slice(0, fried).map(([x, y]) =>
    svg("use.egg", { href: "#art-fried", x, y, width: 34, height: 34 }),
  );
  return svg(
    "svg.pan",
    { viewBox: "0 0 160 100", role: "img", "aria-label": label, class: thrown === 6 && "hit" },
    svg("use", { href: "#art-pan", width: 160, height: 100 }),
    svg("text", { x: 130, y: 55 }, 6),
    eggs,
    svg("text.count", { x: 159, y: 93 }, eggCount(fried)),
  );
}

/** @param {Table<SpejlaegState>} table */
function die(table) {
  const { die: thrown, baskets } = table.state;
  const pips = (PIPS[thrown ?? 0] ?? []).map((place) =>
    svg("circle", { cx: 15 + (place % 3) * 15, cy: 15 + Math.floor(place / 3) * 15, r: 5 }),
  );
  return svg(
    "svg.die",
    {
      viewBox: "0 0 60 60",
      role: "img",
      "aria-label": thrown
        ? tr(`Tärningen visar ${thrown}`, `The die shows ${thrown}`)
        : tr("Tärningen", "The die"),
      // Every throw moves an egg, so this makes a new die that rolls, even to the same face.
      "data-key": baskets.map((it) => it.eggs).join(),
      "data-command": table.legal.includes("kasta") && tr("kasta", "throw"),
      ...forThisStep(table),
    },
    svg("rect", { x: 1, y: 1, width: 58, height: 58, rx: 11 }),
    thrown ? pips : svg("text", { x: 30, y: 41 }, "?"),
  );
}

/**
 * @param {Basket} basket
 * @param {Standing | undefined} standing
 * @param {string | null} turn
 * @param {string} you
 */
function basket({ name, eggs }, standing, turn, you) {
  const { place, left } = standing ?? {};
  return seat({
    name,
    classes: ["basket", name === you && "own", place === 1 && "won"],
    isOnTurn: name === turn,
    holding: fan(
      "eggs",
      Array.from({ length: eggs }, () => picture("egg")),
    ),
    score: eggCount(eggs),
    outcome: place ? ordinal(place) : left ? tr("lämnade", "left") : null,
  });
}

/** @param {number} eggs */
function eggCount(eggs) {
  return counted(eggs, ["ägg", "ägg"], ["egg", "eggs"]);
}
