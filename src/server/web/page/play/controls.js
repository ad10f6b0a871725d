// Clicks and keys outside the command line. Nearly all of them become commands.

import { byId } from "../common/dom.js";
import { steerByKey, steerByPointer } from "../tables/sokoban-controls.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function listenToControls(game) {
  const screen = byId("game", HTMLElement);
  screen.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button, [data-command]") : null;
    if (button && button.getAttribute("aria-disabled") !== "true") press(game, button);
  });
  let isPointing = false;
  screen.addEventListener("pointerdown", () => (isPointing = true));
  screen.addEventListener("keydown", () => (isPointing = false));
  screen.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    game.run(target.value);
    // Whoever picked a level with the mouse wants the arrow keys for playing it.
    if (isPointing) byId("stage", HTMLElement).focus();
  });
  steerByPointer(screen, (command) => game.steer(command));
  // Before the command line sees the key, since Sokoban borrows the arrows from an empty line.
  addEventListener("keydown", (event) => screen.hidden || keyDown(game, event), { capture: true });
}

/**
 * @param {Game} game
 * @param {Element} button
 */
function press(game, button) {
  if (!(button instanceof HTMLElement || button instanceof SVGElement)) return;
  const { command, steer, write, floor, panel, gallery } = button.dataset;
  if (steer !== undefined && command) game.steer(command);
  else if (command) game.run(command);
  else if (write) game.commandLine.write(write);
  else if (floor) game.showFloor(Number(floor));
  else if (panel) showPanel(game, panel);
  else if (gallery !== undefined) game.showGallery();
}

/**
 * A phone has room for the room or for the map.
 * @param {Game} game
 * @param {string} panel
 */
function showPanel(game, panel) {
  byId("game", HTMLElement).dataset.shown = panel;
  for (const tab of document.querySelectorAll("[data-panel]")) {
    tab.setAttribute("aria-pressed", String(tab.getAttribute("data-panel") === panel));
  }
  game.draw();
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function keyDown(game, event) {
  const { key, target } = event;
  if (target instanceof HTMLSelectElement || event.altKey || game.gallery.isOpen) return;
  const { place, table } = game.scene;
  const atSokoban = place === "table" && table?.game === "sokoban";
  const mayBorrow = key === "F2" || !(game.commandLine.isEditing(target) || game.log.has(target));
  const move = atSokoban && mayBorrow ? steerByKey(event) : undefined;
  if (move) {
    event.preventDefault();
    game.steer(move);
  } else if (key === "PageUp" || key === "PageDown") {
    if (!(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    game.log.turnPage(key === "PageUp" ? -1 : 1);
  } else if (/^\S$/u.test(key) && !event.ctrlKey && !event.metaKey) {
    // A letter belongs on the command line, wherever the last click left the focus.
    game.commandLine.focus();
  }
}
