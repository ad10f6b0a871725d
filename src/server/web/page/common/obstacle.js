// What stands between the page and a server that does answer. It is nearly always a proxy.

import { tr } from "./language.js";

/** @typedef {"wrong_origin" | "no_socket"} Obstacle */

export const FORBIDDEN = 403;
const NO_CONTENT = 204;
const PATIENCE_MS = 3000;

/**
 * Asks the server, since a browser does not tell why a socket failed to open.
 * @returns {Promise<Obstacle | null>} Null if the server cannot be reached at all.
 */
export async function findObstacle() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch("ws", { method: "POST", signal }).catch(() => null);
  if (response?.status === FORBIDDEN) return "wrong_origin";
  return response?.status === NO_CONTENT ? "no_socket" : null;
}

/** @param {Obstacle} obstacle */
export function explainObstacle(obstacle) {
  return {
    // On a line of its own, the flag is never broken after its dashes.
    wrong_origin: tr(
      `Servern känner inte till den här adressen. Be läraren starta den med\n--origin ${location.origin}`,
      `The server does not know this address. Ask the teacher to start it with\n--origin ${location.origin}`,
    ),
    no_socket: tr(
      "Servern svarar, men spelets anslutning kommer inte fram. En proxy eller ett filter på vägen kan behöva släppa igenom WebSocket.",
      "The server answers, but the game's connection does not get through. A proxy or a filter on the way may need to allow WebSocket.",
    ),
  }[obstacle];
}
