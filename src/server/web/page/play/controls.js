// The header's menu, the buttons that only change what is shown, and keys outside the command line.

import { onActions } from "../common/actions.js";
import { isDialogOpen } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { askForPassword } from "./secret-dialogs.js";
import { listenToSokoban } from "./sokoban-controls.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function listenToControls(game) {
  const screen = byId("game", HTMLElement);
  const menu = byId("menu", HTMLDialogElement);
  menu.addEventListener("click", ({ target }) => {
    const isChoice = target instanceof Element && target.closest("button, a");
    if (isChoice || target === menu) menu.close();
  });
  onActions(screen, {
    menu: () => menu.showModal(),
    gallery: () => game.showGallery(),
    password: () => askForPassword(game.story),
    teach: () => game.askForTeacherCode(),
    panel: (panel) => showPanel(game, panel),
    floor(floor) {
      game.scene.floor = Number(floor);
      game.draw();
    },
  });
  listenToSokoban(game);
  addEventListener("keydown", (event) => screen.hidden || keyDown(game, event), { capture: true });
}

/**
 * A phone has room for the room or for the map.
 * @param {Game} game
 * @param {string} panel
 */
function showPanel(game, panel) {
  byId("game", HTMLElement).dataset.shown = panel;
  for (const tab of document.querySelectorAll("[data-do=panel]")) {
    tab.setAttribute("aria-pressed", String(tab.getAttribute("value") === panel));
  }
  game.draw();
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function keyDown({ story }, event) {
  const { key, target } = event;
  const isField =
    target instanceof Element && target.matches("select, textarea, input:not(#command)");
  if (isField || event.altKey || event.defaultPrevented) return;
  if (isDialogOpen()) return;
  if (key === "PageUp" || key === "PageDown") {
    if (!(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    story.log.turnPage(key === "PageUp" ? -1 : 1);
  } else if (/^\S$/u.test(key) && !event.ctrlKey && !event.metaKey) {
    // A letter belongs on the command line, wherever the last click left the focus.
    story.commandLine.focus();
  }
}
