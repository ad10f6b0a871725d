// Sokoban: the level in pictures, and its buttons.

import { disabledUnless } from "../common/actions.js";
import { commandButton, html, picture, svg } from "../common/dom.js";
import { tr } from "../common/language.js";
import { costOf } from "./stakes.js";

/** @import { Point, SokobanState, Table, TableExtras } from "../protocol/tables.js" */
/** @import { Drawing } from "./table.js" */

/** @typedef {Point & {symbol: string}} Square */

const LARGEST_SQUARE_REM = 4.5;
/**
 * A step as a piece of an SVG path.
 * @type {Record<string, string>}
 */
const STROKES = { l: "h -1", u: "v -1", r: "h 1", d: "v 1" };

/**
 * @param {Table<SokobanState>} table
 * @param {TableExtras} extras
 * @returns {Drawing}
 */
export function drawSokoban(table, extras) {
  const { state, over } = table;
  const { level } = extras;
  const counts = tr(
    `Drag: ${state.moves} · Knuffar: ${state.pushes}`,
    `Moves: ${state.moves} · Pushes: ${state.pushes}`,
  );
  return {
    board: [warehouse(state, extras)],
    moves: buttons(table, extras),
    status: over ? `${tr("Löst!", "Solved!")} ${counts}` : counts,
    subtitle: level
      ? [`${level.collection} ${level.number}`, level.title].filter(Boolean).join(" · ")
      : tr("slumpad bana", "random level"),
    tool: html("button.quiet", { type: "button", "data-levels": true }, tr("Banor", "Levels")),
  };
}

/**
 * @param {SokobanState} state
 * @param {TableExtras} extras
 */
function warehouse(state, { level, hint }) {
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
      // Guarded like a button, though the command depends on the square that is tapped.
      "data-command": true,
      "data-steer": true,
    },
    layer(floor, null, "floor"),
    layer(squares, "#", "wall"),
    layer(squares, ".+*", state.kind === "goal" ? "goal" : "target"),
    layer(squares, "G", "goal"),
    layer(squares, "$", "box"),
    layer(squares, "*", "box-home"),
    player && hint?.steps && hintMark(player, hint.steps, hint.box),
    player && tile("keeper", { class: "keeper", style: `translate: ${player.x}px ${player.y}px` }),
  );
}

/**
 * An arrow along the way to go, and a frame around the box to push.
 * @param {Point} start
 * @param {string} steps
 * @param {Point} [box]
 */
function hintMark(start, steps, box) {
  const way = [...steps].map((letter) => STROKES[letter]).join(" ");
  const [x, y] = [start.x + 0.5, start.y + 0.5];
  const head = svg(
    "marker",
    { id: "hint-head", viewBox: "-2 -2 4 4", markerWidth: 4, markerHeight: 4, orient: "auto" },
    svg("path", { d: "M -1.6 -2 L 2 0 L -1.6 2 z" }),
  );
  return svg(
    "g.hint",
    {},
    head,
    box && svg("rect", { x: box.x, y: box.y, width: 1, height: 1, rx: 0.12 }),
    svg("path.way", { d: `M ${x} ${y} ${way}`, "marker-end": "url(#hint-head)" }),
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

/**
 * @param {Table<SokobanState>} table
 * @param {TableExtras} extras
 */
function buttons({ over, state }, { stake, hint }) {
  /** @type {(command: string, art: string) => HTMLElement} */
  const arrow = (command, art) =>
    commandButton(
      `arrow ${art}`,
      command,
      { "data-steer": true, "aria-label": command, ...disabledUnless(!over) },
      picture(art),
    );
  /** @type {(key: string) => import("../common/dom.js").Attributes} */
  const shortcut = (key) => ({
    "data-steer": true,
    "aria-keyshortcuts": key,
    title: key.replace("Control", "Ctrl"),
  });
  // After a hint that the position is lost, it goes all the way back.
  const far = hint?.undo ? ` ${hint.undo}` : "";
  return [
    arrow(tr("vänster", "left"), "left"),
    arrow(tr("upp", "up"), "up"),
    arrow(tr("ner", "down"), "down"),
    arrow(tr("höger", "right"), "right"),
    commandButton(
      far ? "undo primary" : "undo",
      tr("ångra", "undo") + far,
      { ...shortcut("Control+Z"), "data-key": "undo", ...disabledUnless(!over && state.moves > 0) },
      tr("Ångra", "Undo") + far,
    ),
    commandButton("advice", tr("ledtråd", "hint"), disabledUnless(!over), tr("Ledtråd", "Hint")),
    commandButton(
      "restart",
      tr("börja_om", "restart"),
      { ...shortcut("F2"), "data-confirm": costOf(stake), ...disabledUnless(state.moves > 0) },
      tr("Börja om", "Restart"),
    ),
  ];
}
