// Keys, clicks and swipes as Sokoban moves. They are never shown, so they need only one language.

import { isDialogOpen } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { chooseLevel } from "./levels.js";

/** @import { Game } from "./game.js" */

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "upp",
  ArrowDown: "ner",
  ArrowLeft: "vänster",
  ArrowRight: "höger",
};

/** A finger that moves less than this has tapped. */
const SWIPE_PX = 24;

/** @param {Game} game */
export function listenToSokoban(game) {
  const screen = byId("game", HTMLElement);
  screen.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-levels]")) chooseLevel(game);
  });
  steerByPointer(screen, (command) => game.story.steer(command));
  // Before the command line sees the key, since Sokoban borrows the arrows from an empty line.
  addEventListener("keydown", (event) => screen.hidden || keyDown(game, event), { capture: true });
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function keyDown(game, event) {
  const { key, target } = event;
  if (event.altKey || isDialogOpen()) return;
  const { place, table } = game.scene;
  if (place !== "table" || table?.game !== "sokoban") return;
  if (key === "F2") {
    event.preventDefault();
    // By way of the button, which asks first.
    const restart = document.querySelector(".felt .restart");
    return restart instanceof HTMLElement ? restart.click() : undefined;
  }
  const move = game.story.commandLine.isEditing(target) ? undefined : steerByKey(event);
  if (!move) return;
  event.preventDefault();
  game.story.steer(move);
}

/** @param {KeyboardEvent} event */
function steerByKey({ key, ctrlKey, metaKey, shiftKey }) {
  if (ctrlKey || metaKey) return key === "z" ? "ångra" : undefined;
  return shiftKey ? undefined : KEYS[key];
}

/**
 * A click or a tap walks to a square, or pushes the box next to the player. A swipe takes a step.
 * @param {HTMLElement} screen
 * @param {(move: string) => void} steer
 */
function steerByPointer(screen, steer) {
  /** @type {{board: SVGSVGElement, from: DOMPoint} | null} */
  let press = null;
  screen.addEventListener("pointerdown", ({ target, button, clientX, clientY }) => {
    const board = target instanceof Element && button === 0 ? target.closest(".warehouse") : null;
    press = board instanceof SVGSVGElement ? { board, from: new DOMPoint(clientX, clientY) } : null;
  });
  screen.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!press) return;
    const [dx, dy] = [clientX - press.from.x, clientY - press.from.y];
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    steer(swipe(dx, dy));
    press = null;
  });
  // A walk waits for the click, which never gets here if the level has only just appeared.
  screen.addEventListener("click", ({ target }) => {
    if (target instanceof Node && press?.board.contains(target))
      steer(walk(press.board, press.from));
    press = null;
  });
}

/**
 * @param {SVGSVGElement} board
 * @param {DOMPoint} onScreen
 */
function walk(board, onScreen) {
  const { x, y } = onScreen.matrixTransform(board.getScreenCTM()?.inverse());
  return `gå ${Math.floor(x)} ${Math.floor(y)}`;
}

/**
 * @param {number} dx
 * @param {number} dy
 */
function swipe(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "höger" : "vänster";
  return dy > 0 ? "ner" : "upp";
}
