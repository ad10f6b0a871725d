// What the tests of the lobby and the tables share.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { Tab } from "./browser.js";
import { serve } from "./server.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Locator } from "playwright-core" */

const LEVELS = fileURLToPath(new URL("levels.txt", import.meta.url));

export const PHONE = { hasTouch: true, viewport: { width: 375, height: 700 } };

/**
 * @param {TestContext} t
 * @param {BrowserContextOptions} [options]
 * @param {string} [name]
 */
export async function inLobby(t, options, name = "Anna") {
  const server = await serve(t, "exempel", "--levels", LEVELS);
  const anna = await (await Tab.open(t, server, options)).logIn(name);
  await anna.types("lobby");
  await anna.sees(".games");
  return { server, anna };
}

/**
 * Waits until all that the page has sent is answered and drawn.
 * @param {Tab} tab
 */
export async function settled(tab) {
  const answers = tab.page.locator("#log > .entry", { hasText: "Inställningar" });
  const before = await answers.count();
  await tab.types("inställningar");
  await answers.nth(before).waitFor();
  await tab.line.blur();
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
}

/**
 * Clicks a button, and waits until the reply has been drawn.
 * @param {Tab} tab
 * @param {string} name
 */
export async function move(tab, name) {
  await tab.clicks(name);
  await tab.sees("#log > .entry:last-child");
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
}

/** @param {Locator} target */
export async function centreOf(target) {
  const box = await target.boundingBox();
  assert(box);
  return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
}

/**
 * Where each of the table's buttons is.
 * @param {Tab} tab
 */
export function buttonPlaces({ page }) {
  return page
    .locator(".felt button")
    .evaluateAll((buttons) => buttons.map((it) => JSON.stringify(it.getBoundingClientRect())));
}

/**
 * Clicks a button that must ask first, and answers.
 * @param {Tab} tab
 * @param {string} name
 * @param {string} loss What the question must say.
 * @param {boolean} goesOn
 */
export async function isAsked(tab, name, loss, goesOn) {
  await tab.clicks(name);
  await tab.sees("dialog.question", loss);
  const question = tab.page.locator("dialog.question");
  await tab.taps(question.locator(goesOn ? ".drastic" : ".primary"));
  await question.waitFor({ state: "detached" });
}
