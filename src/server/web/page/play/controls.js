// Clicks and keys outside the command line. Nearly all of them become commands.

import { confirmLoss } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { listenToSokoban } from "../tables/sokoban-controls.js";
import { costOfLeavingTable } from "../tables/stakes.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function listenToControls(game) {
  const screen = byId("game", HTMLElement);
  screen.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button, [data-command]") : null;
    if (button && button.getAttribute("aria-disabled") !== "true") press(game, button);
  });
  listenToSokoban(game);
  addEventListener("keydown", (event) => screen.hidden || keyDown(game, event), { capture: true });
}

/**
 * @param {Game} game
 * @param {Element} button
 */
async function press(game, button) {
  if (!(button instanceof HTMLElement || button instanceof SVGElement)) return;
  const { command, steer, step, write, floor, panel, gallery, confirm, leaves } = button.dataset;
  const loss = confirm ?? (leaves === undefined ? null : costOfLeavingTable(game.scene));
  if (loss && !(await confirmLoss(button.ariaLabel ?? button.textContent.trim(), loss))) return;
  if (steer !== undefined && command) game.steer(command);
  else if (command) game.tap(command, step ? Number(step) : undefined);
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
  if (target instanceof HTMLSelectElement || event.altKey || event.defaultPrevented) return;
  if (document.querySelector("dialog[open]")) return;
  if (key === "PageUp" || key === "PageDown") {
    if (!(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    game.log.turnPage(key === "PageUp" ? -1 : 1);
  } else if (/^\S$/u.test(key) && !event.ctrlKey && !event.metaKey) {
    // A letter belongs on the command line, wherever the last click left the focus.
    game.commandLine.focus();
  }
}
