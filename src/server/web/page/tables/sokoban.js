// Sokoban: the level in pictures, its buttons, and the choice of level.

import { commandButton, html, picture, svg } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Collection, Table, TableExtras } from "../protocol/tables.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Drawing } from "./table.js" */

/**
 * @typedef {object} State
 * @property {"boxes" | "goal"} kind
 * @property {string[]} rows
 * @property {number} moves
 * @property {number} pushes
 */

/** @typedef {{x: number, y: number, symbol: string}} Square */

const LARGEST_SQUARE_REM = 4.5;
/** A longer collection is listed around the current level. */
const MOST_LISTED = 500;

/**
 * @param {Table<State>} table
 * @param {Scene} scene
 * @returns {Drawing}
 */
export function drawSokoban({ state, over, seats }, { name, ui }) {
  const counts = tr(
    `Drag: ${state.moves} · Knuffar: ${state.pushes}`,
    `Moves: ${state.moves} · Pushes: ${state.pushes}`,
  );
  const isSeated = seats.includes(name);
  return {
    board: [
      ...(isSeated ? [chooser(ui.parts.table?.level, ui.parts.collections ?? [])] : []),
      warehouse(state, ui.parts.table?.level),
    ],
    moves: buttons(over),
    status: over ? `${tr("Löst!", "Solved!")} ${counts}` : counts,
  };
}

/**
 * @param {State} state
 * @param {TableExtras["level"]} level
 */
function warehouse(state, level) {
  const squares = state.rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const [width, height] = [Math.max(...state.rows.map((row) => row.length)), state.rows.length];
  const player = squares.find(({ symbol }) => "@+".includes(symbol));
  // A goal level has no outside: its edge is the wall.
  const floor = state.kind === "goal" || !player ? squares : indoors(squares, player);
  /** @type {(among: Square[], symbols: string | null, art: string) => SVGElement} */
  const layer = (among, symbols, art) => {
    const chosen = among.filter(({ symbol }) => symbols?.includes(symbol) ?? true);
    return svg(
      "g",
      {},
      chosen.map(({ x, y }) => tile(art, { x, y, "data-key": `${x} ${y}` })),
    );
  };
  const label = tr(
    "Banan. Styr med piltangenterna, eller skriv visa för att få den beskriven.",
    "The level. Steer with the arrow keys, or type look to have it described.",
  );
  return svg(
    "svg.warehouse",
    {
      "data-key": `${level?.collection} ${level?.number} ${width} ${height}`,
      viewBox: `0 0 ${width} ${height}`,
      style: `max-height: ${height * LARGEST_SQUARE_REM}rem`,
      role: "application",
      tabindex: 0,
      "aria-label": label,
    },
    layer(floor, null, "floor"),
    layer(squares, "#", "wall"),
    layer(squares, ".+*", state.kind === "goal" ? "goal" : "target"),
    layer(squares, "G", "goal"),
    layer(squares, "$", "box"),
    layer(squares, "*", "box-home"),
    player && tile("keeper", { class: "keeper", style: `translate: ${player.x}px ${player.y}px` }),
  );
}

/**
 * @param {string} art
 * @param {import("../common/dom.js").Attributes} attributes
 */
function tile(art, attributes) {
  // A hair too large, so that no seam shows between squares.
  return svg("use", { href: `#art-${art}`, width: 1.01, height: 1.01, ...attributes });
}

/**
 * The squares within the walls, so that the space around a level is not drawn as floor.
 * @param {Square[]} squares
 * @param {Square} start
 */
function indoors(squares, start) {
  const open = new Map(
    squares.filter((it) => it.symbol !== "#").map((it) => [`${it.x} ${it.y}`, it]),
  );
  const found = new Set([start]);
  for (const { x, y } of found) {
    for (const place of [`${x - 1} ${y}`, `${x + 1} ${y}`, `${x} ${y - 1}`, `${x} ${y + 1}`]) {
      const neighbour = open.get(place);
      if (neighbour) found.add(neighbour);
    }
  }
  return [...found].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** @param {boolean} over */
function buttons(over) {
  /** @type {(command: string, art: string) => HTMLElement} */
  const arrow = (command, art) =>
    commandButton("arrow", command, { "data-steer": true, "aria-label": command }, picture(art));
  /** @type {(command: string, label: string, key: string) => HTMLElement} */
  const keyed = (command, label, key) =>
    commandButton(
      "",
      command,
      { "data-steer": true, "aria-keyshortcuts": key, title: key.replace("Control", "Ctrl") },
      label,
    );
  const restart = keyed(tr("börja_om", "restart"), tr("Börja om", "Restart"), "F2");
  if (over) return [restart];
  return [
    html(
      "div.arrows",
      {},
      arrow(tr("vänster", "left"), "left"),
      arrow(tr("upp", "up"), "up"),
      arrow(tr("ner", "down"), "down"),
      arrow(tr("höger", "right"), "right"),
    ),
    keyed(tr("ångra", "undo"), tr("Ångra", "Undo"), "Control+Z"),
    restart,
    commandButton("", tr("ledtråd", "hint"), {}, tr("Ledtråd", "Hint")),
  ];
}

/**
 * @param {TableExtras["level"]} current
 * @param {Collection[]} collections
 */
function chooser(current, collections) {
  const { collection, number: level, title } = current ?? {};
  const play = tr("spela sokoban", "play sokoban");
  const named = collections.map(({ name }) => option(`${play} ${name}`, name, name === collection));
  const generated =
    !collection && html("option", { selected: true, disabled: true }, tr("slumpad", "random"));
  const count = collections.find(({ name }) => name === collection)?.levels ?? 0;
  const first = Math.max(1, Math.min((level ?? 1) - MOST_LISTED / 2, count - MOST_LISTED + 1));
  const levels = Array.from(
    { length: Math.min(count, MOST_LISTED) },
    (_, index) => first + index,
  ).map((number) =>
    option(
      `${tr("bana", "level")} ${number}`,
      `${tr("Bana", "Level")} ${number}`,
      number === level,
    ),
  );
  return html(
    "div.chooser",
    {},
    html("select", { "aria-label": tr("Samling", "Collection") }, generated, named),
    count > 0 && html("select", { "aria-label": tr("Bana", "Level") }, levels),
    commandButton("quiet", tr("slumpa", "random"), {}, tr("Slumpa", "Random")),
    html("i", {}, title),
  );
}

/**
 * @param {string} command
 * @param {string} label
 * @param {boolean} selected
 */
function option(command, label, selected) {
  return html("option", { value: command, selected, "data-key": command }, label);
}
