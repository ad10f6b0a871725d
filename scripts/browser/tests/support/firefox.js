// Fills the gaps in Playwright's driver for Firefox.

/** @import { Page } from "playwright-core" */
/** @import { Point } from "./touch.js" */

/** @param {Page} page */
export function completeDriver(page) {
  const driver = driverOf(page);

  // Playwright's own `tap` does nothing, and says nothing.
  /** @type {(progress: unknown, x: number, y: number) => Promise<void>} */
  const tap = (_, x, y) => touchInFirefox(page, { x, y });
  driver.rawTouchscreen.tap = tap;

  // It also ignores a download that has no id, and Firefox gives none to a file that a script made.
  /** @param {{download?: string, url: string}} event */
  const identify = (event) => (event.download ??= event.url);
  driver._session.prependListener("browsingContext.downloadWillBegin", identify);
  driver._session.prependListener("browsingContext.downloadEnd", identify);
}

/**
 * Puts a finger down at the first point, and lifts it at the last.
 * @param {Page} page
 * @param {Point[]} path
 */
export async function touchInFirefox(page, ...path) {
  const [start, ...moves] = path.map((point) => ({ type: "pointerMove", ...point }));
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" } };
  const session = driverOf(page)._session;
  await session.send("input.performActions", {
    context: session.sessionId,
    actions: [{ ...finger, actions: [start, down, ...moves, up] }],
  });
}

/**
 * Playwright has no public way to send a BiDi command, so this reaches inside it.
 * @param {any} page
 */
function driverOf(page) {
  return page._connection.toImpl(page).delegate;
}
