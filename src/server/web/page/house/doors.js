// What the room and the map both need to know of doors.

import { tr } from "../common/language.js";

/** @import { DoorState } from "../protocol/message.js" */

/** @param {DoorState} state */
export function doorWord(state) {
  return tr({ open: "öppen", closed: "stängd", locked: "låst", broken: "trasig" }[state], state);
}

/**
 * The next thing to try with a door. Whether it works is for the server to say.
 * @param {string} direction
 * @param {DoorState} state
 */
export function doorCommand(direction, state) {
  if (state === "locked") return tr(`lås_upp ${direction}`, `unlock ${direction}`);
  if (state === "closed") return tr(`öppna ${direction}`, `open ${direction}`);
  return tr(`gå ${direction}`, `go ${direction}`);
}
