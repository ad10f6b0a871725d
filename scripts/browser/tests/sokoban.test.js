// Sokoban, with a mouse, keys and a finger.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, buttonPlaces, centreOf, inLobby, isAsked, settled } from "./support/tables.js";
import { swipe } from "./support/touch.js";

/** @import { Tab } from "./support/browser.js" */

const LOSS = "Dina drag på den här banan går förlorade";

/** @param {Tab} tab */
async function openTestLevel(tab) {
  await tab.clicks("Sokoban: Ställ lådorna, bana 1", "Banor");
  await tab.page.getByLabel("Samling").selectOption({ label: "levels" });
  await tab.clicks("Bana 1");
  await tab.sees(".felt h2", "Rakt fram");
}

/**
 * @param {Tab} tab
 * @param {number} x
 * @param {number} y
 */
function square(tab, x, y) {
  return tab.page.locator(`.warehouse [data-key="${x} ${y}"]`).last();
}

test("with the mouse and the keys, and every button in its place", async (t) => {
  const { anna } = await inLobby(t);
  const { keyboard } = anna.page;
  await openTestLevel(anna);
  const places = await buttonPlaces(anna);
  await anna.taps(square(anna, 5, 2));
  await anna.sees(".status", "Drag: 5");
  await keyboard.press("Control+z");
  await anna.sees(".status", "Drag: 4");
  await keyboard.press("F2");
  await anna.sees("dialog.question", LOSS);
  await anna.taps(anna.page.locator("dialog.question .drastic"));
  await anna.sees(".status", "Drag: 0");
  await anna.line.focus();
  await keyboard.press("ArrowRight");
  await anna.sees(".status", "Drag: 1");
  await anna.taps(square(anna, 3, 1), { force: true });
  await anna.clicks("höger");
  await anna.sees(".status", "Löst! Drag: 3 · Knuffar: 2");
  assert.deepEqual(await buttonPlaces(anna), places);
  await anna.clicks("Nästa bana");
  await anna.sees(".felt h2", "Ett steg");
});

test("the arrows steer after the list of levels, and after a click in the log", async (t) => {
  const { anna } = await inLobby(t);
  const { keyboard } = anna.page;
  await openTestLevel(anna);
  await keyboard.press("ArrowDown");
  await anna.sees(".status", "Drag: 1");
  await anna.clicks("Banor");
  await anna.page.getByLabel("Samling").focus();
  await keyboard.press("Escape");
  await keyboard.press("ArrowUp");
  await anna.sees(".status", "Drag: 2");
  await anna.log.click();
  await keyboard.press("ArrowDown");
  await anna.sees(".status", "Drag: 3");
  await anna.sees(".felt h2", "Rakt fram");
});

test("whatever throws moves away asks first, and a solved level asks nothing", async (t) => {
  const { anna } = await inLobby(t);
  await openTestLevel(anna);
  await anna.clicks("höger");
  await anna.sees(".status", "Drag: 1");
  for (const name of ["Lämna", "Börja om"]) await isAsked(anna, name, LOSS, false);
  for (const name of ["Bana 2", "lätt"]) {
    await anna.clicks("Banor");
    await isAsked(anna, name, LOSS, false);
  }
  await anna.sees(".status", "Drag: 1");
  await anna.clicks("Banor");
  await isAsked(anna, "Bana 2", LOSS, true);
  await anna.sees(".felt h2", "Ett steg");
  await anna.clicks("höger");
  await anna.sees(".status", "Löst!");
  await anna.clicks("Banor");
  await anna.button("Bana 2, löst").waitFor();
  await anna.clicks("Bana 1");
  await anna.sees(".felt h2", "Rakt fram");
});

test("a hint is marked on the board until the next move, in words that can be typed", async (t) => {
  const { anna } = await inLobby(t);
  const mark = anna.page.locator(".warehouse .hint");
  await openTestLevel(anna);
  await anna.clicks("ner", "Ledtråd");
  await anna.sees(".entry", /Knuffa lådan åt höger, så här: (n ö|ö n) ö/);
  assert.equal(await mark.locator("rect").getAttribute("x"), "3");
  assert.match(
    (await mark.locator(".way").getAttribute("d")) ?? "",
    /^M 1.5 2.5 (v -1 h 1|h 1 v -1) h 1$/,
  );
  await anna.types("ö ö ö n v v s s");
  await mark.waitFor({ state: "detached" });
  await anna.clicks("Ledtråd", "Ångra 2");
  await anna.sees(".status", "Drag: 6 · Knuffar: 1");
});

test("the lobby goes on from the first unsolved level", async (t) => {
  const { anna } = await inLobby(t);
  await anna.clicks("Sokoban: Ställ lådorna, bana 1", "höger");
  await anna.sees(".status", "Löst!");
  await anna.clicks("Lämna", "Sokoban: Ställ lådorna, bana 2");
  await anna.sees(".felt h2", "lådor 2");
});

test("a tap that lands on a level as it appears walks nowhere", async (t) => {
  const { anna } = await inLobby(t);
  await anna.types("spela sokoban levels 1");
  const [x, y] = await centreOf(square(anna, 1, 2));
  await anna.types("bana 2");
  await anna.sees(".felt h2", "Ett steg");
  // From within the page, so that it comes at once however slow the machine is.
  await anna.page.evaluate(`new MutationObserver((_, observer) => {
    observer.disconnect();
    const at = { bubbles: true, cancelable: true, detail: 2, clientX: ${x}, clientY: ${y} };
    for (const type of ["pointerdown", "pointerup", "click"]) {
      document.querySelector(".warehouse").dispatchEvent(new PointerEvent(type, at));
    }
  }).observe(document.querySelector(".board"), { childList: true })`);
  await anna.types("bana 1");
  await anna.sees(".felt h2", "Rakt fram");
  await settled(anna);
  await anna.sees(".status", "Drag: 0");
});

test("with a finger", async (t) => {
  const { anna } = await inLobby(t, PHONE);
  await openTestLevel(anna);
  await anna.taps(square(anna, 1, 2));
  await anna.sees(".status", "Drag: 1");
  const [x, y] = await centreOf(square(anna, 2, 1));
  await anna.page.touchscreen.tap(x, y);
  await anna.sees(".status", "Drag: 3");
  await swipe(anna.page, { x, y }, { x: x + 80, y });
  await anna.sees(".status", "Drag: 4 · Knuffar: 1");
});
