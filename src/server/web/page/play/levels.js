// The list of Sokoban levels, with a tick on those that the player has solved.

import { isDialogOpen, showDialog } from "../common/dialog.js";
import { byId, commandButton, html, picture, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Shelf, TableExtras } from "../protocol/tables.js" */
/** @import { Game } from "./game.js" */

/** A longer collection is listed around the current level. */
const MOST_LISTED = 500;

/** @param {Game} game */
export async function chooseLevel(game) {
  const shelves = (await game.story.request({ cmd: tr("bana", "level") }))?.ui?.shelves;
  if (!shelves || isDialogOpen()) return;
  const current = game.scene.ui.parts.table?.level;
  const options = shelves.map(({ name }) =>
    html("option", { selected: name === current?.collection }, name),
  );
  const collection = /** @type {HTMLSelectElement} */ (
    html("select", { "aria-label": tr("Samling", "Collection") }, options)
  );
  const list = html("div.numbers");
  const drawList = () => {
    const shelf = shelves[collection.selectedIndex];
    redraw(list, shelf && levelButtons(shelf, current));
  };
  collection.addEventListener("change", drawList);
  drawList();
  show(
    html(
      "header",
      {},
      html("h2", {}, tr("Banor", "Levels")),
      collection,
      html("button", { type: "button" }, tr("Stäng", "Close")),
    ),
    list,
    html("footer", {}, tr("Slumpa en ny:", "A random one:"), randomButtons()),
  );
}

/**
 * Any button closes the dialog. It stands inside the game, which runs the button's command.
 * @param {HTMLElement[]} contents
 */
function show(...contents) {
  const dialog = /** @type {HTMLDialogElement} */ (
    html("dialog.levels.panel", { "aria-label": tr("Banor", "Levels") }, contents)
  );
  dialog.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) dialog.close();
  });
  showDialog(dialog, byId("game", HTMLElement));
}

/**
 * @param {Shelf} shelf
 * @param {TableExtras["level"]} current
 */
function levelButtons({ name, levels, solved }, current) {
  const here = current?.collection === name ? current.number : 0;
  const first = Math.max(1, Math.min(here - MOST_LISTED / 2, levels - MOST_LISTED + 1));
  return Array.from({ length: Math.min(levels, MOST_LISTED) }, (_, index) => {
    const number = first + index;
    const isSolved = solved.includes(number);
    const label = `${tr("Bana", "Level")} ${number}${isSolved ? tr(", löst", ", solved") : ""}`;
    // The level that is being played only closes the list, and so throws nothing away.
    const attributes =
      number === here
        ? { "data-command": null, "aria-current": "true", autofocus: true }
        : { "data-leaves": true };
    return commandButton(
      number === here ? "primary" : "",
      `${tr("bana", "level")} ${name} ${number}`,
      { "aria-label": label, ...attributes },
      number,
      isSolved && picture("tick"),
    );
  });
}

function randomButtons() {
  return [tr("lätt", "easy"), tr("medel", "medium"), tr("svår", "hard")].map((difficulty) =>
    commandButton(
      "",
      `${tr("slumpa", "random")} ${difficulty}`,
      { "data-leaves": true },
      difficulty,
    ),
  );
}
