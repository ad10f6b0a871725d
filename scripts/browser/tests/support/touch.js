// A finger on the screen, in both browsers. The tab must have been opened with `hasTouch`.

import { touchInFirefox } from "./firefox.js";
import { isFirefox } from "./launch.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{x: number, y: number}} Point */

/**
 * Puts a finger down at one point, and lifts it at another.
 * @param {Page} page
 * @param {Point} from
 * @param {Point} to
 */
export async function swipe(page, from, to) {
  if (isFirefox) return touchInFirefox(page, from, to);
  const screen = await page.context().newCDPSession(page);
  const touch = "Input.dispatchTouchEvent";
  await screen.send(touch, { type: "touchStart", touchPoints: [from] });
  await screen.send(touch, { type: "touchMove", touchPoints: [to] });
  await screen.send(touch, { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}
