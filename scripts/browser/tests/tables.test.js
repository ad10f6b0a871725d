// Each of the four games, played by clicking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { Tab } from "./support/browser.js";
import { serve } from "./support/server.js";
import { swipe } from "./support/touch.js";

/** @import { TestContext } from "node:test" */

const LEVELS = fileURLToPath(new URL("support/levels.txt", import.meta.url));

/**
 * @param {TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function inLobby(t, options) {
  const server = await serve(t, "exempel", "--levels", LEVELS);
  const anna = await (await Tab.open(t, server, options)).logIn("Anna");
  await anna.clicks("Lobbyn");
  return { server, anna };
}

/**
 * Clicks a button, and waits until the reply has been drawn.
 * @param {Tab} tab
 * @param {string} name
 */
async function move(tab, name) {
  await tab.clicks(name);
  await tab.sees("#log > .entry:last-child");
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
}

test("Black Jack", async (t) => {
  const { anna } = await inLobby(t);
  await anna.clicks("Black Jack: Spela");
  await anna.sees(".status", "Din tur");
  assert.equal(await anna.page.locator(".card").count(), 3);
  await move(anna, "dra");
  assert.equal(await anna.page.locator(".hands .card").count(), 3);
  if (await anna.button("stanna").isVisible()) await move(anna, "stanna");
  await anna.sees(".status", /vann|Oavgjort/);
  await move(anna, "Ny omgång");
  assert.equal(await anna.page.locator(".hands .card").count(), 2);
  await anna.clicks("Lämna");
  await anna.sees(".games");
});

test("Spejleæg", async (t) => {
  const { anna } = await inLobby(t);
  await anna.clicks("Spejleæg: Lätt dator");
  await anna.sees(".status", "Din tur");
  assert.equal(await anna.page.locator(".eggs .picture").count(), 16);
  assert(await anna.button("passa").isDisabled());
  await move(anna, "kasta");
  await move(anna, "passa");
  while (await anna.button("kasta").isVisible()) await move(anna, "kasta");
  await anna.sees(".status", "vann");
  assert.equal(await anna.page.locator(".eggs:empty").count(), 1);
});

test("tic-tac-toe against a terminal player, found in the lobby", async (t) => {
  const { server, anna } = await inLobby(t);
  const bo = await server.terminal("Bo");
  await bo.types("spela tre_i_rad");
  await anna.clicks("Sätt dig: Tre i rad 1");
  await anna.sees(".status", "Bo står i tur");
  for (const [his, hers] of [
    ["A1", "B1"],
    ["A2", "B2"],
    ["C3", "B3"],
  ]) {
    await bo.types(`${his}`);
    await anna.clicks(`${hers}: tom`);
    await anna.button(`${hers}: O`).waitFor();
  }
  await anna.sees(".status", "Du vann");
});

test("a spectator sees the moves and can make none", async (t) => {
  const { server, anna } = await inLobby(t);
  const bo = await server.terminal("Bo");
  await bo.types("spela tre_i_rad dator");
  await anna.clicks("Titta på: Tre i rad 1");
  await anna.sees(".felt h2", "du tittar på");
  await bo.types("A1");
  await anna.button("A1: X").waitFor();
  assert.equal(await anna.page.locator(".square:not([aria-disabled])").count(), 0);
});

/** @param {Tab} tab */
async function openTestLevel(tab) {
  await tab.clicks("Sokoban: Ställ lådorna");
  await tab.page.getByLabel("Samling").selectOption({ label: "levels" });
  await tab.sees(".chooser", "Rakt fram");
}

/**
 * Where a square of the level is on the screen.
 * @param {Tab} tab
 * @param {number} x
 * @param {number} y
 */
async function square(tab, x, y) {
  const box = await tab.page.locator(`.warehouse [data-key="${x} ${y}"]`).first().boundingBox();
  assert(box);
  return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
}

test("Sokoban with the mouse, the keys and the level chooser", async (t) => {
  const { anna } = await inLobby(t);
  const { mouse, keyboard } = anna.page;
  await openTestLevel(anna);
  await mouse.click(...(await square(anna, 5, 2)));
  await anna.sees(".status", "Drag: 5");
  await keyboard.press("Control+z");
  await anna.sees(".status", "Drag: 4");
  await keyboard.press("F2");
  await anna.sees(".status", "Drag: 0");
  await anna.line.focus();
  await keyboard.press("ArrowRight");
  await anna.sees(".status", "Drag: 1");
  await mouse.click(...(await square(anna, 3, 1)));
  await anna.clicks("höger");
  await anna.sees(".status", "Löst! Drag: 3 · Knuffar: 2");
  await anna.clicks("Nästa bana");
  await anna.sees(".chooser", "Ett steg");
  const levels = anna.page.getByLabel("Bana", { exact: true });
  await levels.dispatchEvent("pointerdown");
  await levels.focus();
  await levels.selectOption({ label: "Bana 1" });
  await anna.sees(".chooser", "Rakt fram");
  await keyboard.press("ArrowDown");
  await anna.sees(".status", "Drag: 1");
});

test("Sokoban with a finger", async (t) => {
  const { anna } = await inLobby(t, { hasTouch: true, viewport: { width: 390, height: 760 } });
  await openTestLevel(anna);
  const [x, y] = await square(anna, 2, 1);
  await anna.page.touchscreen.tap(x, y);
  await anna.sees(".status", "Drag: 1");
  await swipe(anna.page, { x, y }, { x: x + 80, y });
  await anna.sees(".status", "Knuffar: 1");
});
