// Draws the scene beside the log, and the player's name above it.

import { byId, html, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";
import { centreMap, drawMap } from "../house/map.js";
import { drawRoom } from "../house/room.js";
import { drawLobby } from "../tables/lobby.js";
import { drawTable } from "../tables/table.js";

/** @import { Scene } from "../common/scene.js" */

const screen = byId("game", HTMLElement);
const stage = byId("stage", HTMLElement);

/** @param {Scene} scene */
export function drawScene(scene) {
  const view = scene.place === "table" ? `table ${scene.table?.id}` : scene.place;
  screen.dataset.place = scene.place;
  drawHeader(scene);
  redraw(stage, html(`div.view.${scene.place}`, { "data-key": view }, contents(scene)));
  centreMap(stage);
}

/** @param {Scene} scene */
function contents(scene) {
  const { place, table, ui } = scene;
  if (place === "lobby") return drawLobby(ui);
  if (place === "table") return table ? drawTable(table, scene) : [];
  return [drawRoom(scene), drawMap(scene)];
}

/** @param {Scene} scene */
function drawHeader({ place, ui }) {
  const { you } = ui.parts;
  const team = you?.team ? html("small", {}, tr(`lag ${you.team}`, `team ${you.team}`)) : null;
  redraw(byId("you", HTMLElement), html("bdi", {}, you?.name), team);
  for (const tab of /** @type {const} */ (["house", "lobby"])) {
    const button = byId(`to-${tab}`, HTMLElement);
    button.setAttribute("aria-current", String(place === tab));
    // The tab that is lit only shows the place again.
    button.toggleAttribute("data-leaves", place !== tab);
  }
  byId("to-code", HTMLElement).hidden = Boolean(you?.teacher);
  byId("paused", HTMLElement).hidden = !you?.paused;
}
