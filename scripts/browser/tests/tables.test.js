// Black Jack, Spejleæg and tic-tac-toe, played by clicking.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  buttonPlaces,
  centreOf,
  inLobby,
  isAsked,
  move,
  settled,
} from "./support/tables.js";

/** @import { Tab } from "./support/browser.js" */

/**
 * @param {Tab} tab
 * @param {string} name
 */
async function doubleTaps(tab, name) {
  await tab.doubleTaps(tab.button(name));
  await settled(tab);
}

test("Black Jack, with every button in its place through the round and after it", async (t) => {
  const { anna } = await inLobby(t);
  await anna.clicks("Black Jack: Spela");
  await anna.sees(".status", "Din tur");
  const places = await buttonPlaces(anna);
  assert.equal(await anna.page.locator(".card").count(), 3);
  assert(await anna.button("Ny omgång").isDisabled());
  await isAsked(anna, "Lämna", "Du stannar på de kort du har", false);
  await move(anna, "stanna");
  await anna.sees(".status", /vann|Oavgjort/);
  assert(await anna.button("dra").isDisabled());
  assert.deepEqual(await buttonPlaces(anna), places);
  await move(anna, "Ny omgång");
  assert.equal(await anna.page.locator(".own .card").count(), 2);
  await anna.types("stanna");
  await anna.sees(".status", /vann|Oavgjort/);
  await anna.clicks("Lämna");
  await anna.sees(".games");
});

test("a double click on Dra draws one card, and never deals over the result", async (t) => {
  const { anna } = await inLobby(t, PHONE);
  await anna.types("spela blackjack", "stanna", "ny");
  await settled(anna);
  let held = 2;
  while (await anna.button("dra").isEnabled()) {
    await doubleTaps(anna, "dra");
    assert.equal(await anna.page.locator(".own .card").count(), ++held);
  }
  assert(held > 3, "the hand must outlast one double click");
  await anna.sees(".status", "vann");
});

test("a move that was meant for an earlier position is refused", async (t) => {
  const { anna } = await inLobby(t);
  await anna.types("spela spejlæg dator");
  await anna.sees(".status", "Din tur");
  // Both are sent before the first is answered, as on a slow network.
  await anna.button("kasta").evaluate((button) => {
    const click = () => button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    click();
    click();
  });
  await anna.sees(".refusal");
  await anna.sees(".own .score", "7 ägg");
});

test("Spejleæg against the computer, with a count on the pan", async (t) => {
  const { anna } = await inLobby(t);
  await anna.clicks("Spejleæg: Lätt dator");
  await anna.sees(".status", "Din tur");
  const places = await buttonPlaces(anna);
  assert.equal(await anna.page.locator(".eggs .picture").count(), 16);
  await anna.sees(".pan .count", "0 ägg");
  assert(await anna.button("passa").isDisabled());
  await isAsked(anna, "Lämna", "räknas som en förlust", false);
  await move(anna, "kasta");
  await move(anna, "passa");
  while (await anna.button("kasta").isEnabled()) await move(anna, "kasta");
  await anna.sees(".status", "vann");
  assert.deepEqual(await buttonPlaces(anna), places);
  const eggs = await anna.page.locator(".eggs .picture, .cup .egg").count();
  await anna.sees(".pan .count", `${16 - eggs} ägg`);
});

test("hammering Kasta with three players never wipes the play for places", async (t) => {
  const { server, anna } = await inLobby(t, PHONE);
  await anna.clicks("Spejleæg: För 3");
  await anna.sees(".status", "Väntar på 2");
  const [x, y] = await centreOf(anna.button("kasta"));
  const rivals = [await server.terminal("Bo"), await server.terminal("Cia")];
  for (const rival of rivals) await rival.types("spela spejlæg 3");
  await anna.sees(".status", "Din tur");
  const places = await buttonPlaces(anna);
  const placed = anna.page.locator(".basket em");

  // The others pass at once, so Anna is the first to finish.
  while ((await placed.count()) === 0) {
    await anna.page.touchscreen.tap(x, y);
    for (const rival of rivals) await rival.types("kasta", "passa");
  }
  await anna.sees(".basket.own em", "etta");
  await anna.sees(".status", "De andra spelar vidare");
  // Cancelling takes a tap, so the page is ready for those that follow.
  await isAsked(anna, "Ny omgång", "Spelet om placeringarna avbryts", false);
  while ((await placed.count()) < 3) {
    await anna.page.touchscreen.tap(x, y);
    assert.notEqual(await placed.count(), 0);
    for (const rival of rivals) await rival.types("kasta");
  }
  await anna.clicks("Regler");
  for (let taps = 0; taps < 30; taps += 1) await anna.page.touchscreen.tap(x, y);
  await settled(anna);
  assert.deepEqual((await placed.allTextContents()).sort(), ["etta", "trea", "tvåa"]);
  assert.deepEqual(await buttonPlaces(anna), places);
  await move(anna, "Ny omgång");
  assert.equal(await placed.count(), 0);
});

test("leaving the play for places asks first, and the basket shows who left", async (t) => {
  const { server, anna } = await inLobby(t);
  const [bo, cia, dan] = [
    await server.terminal("Bo"),
    await server.terminal("Cia"),
    await server.terminal("Dan"),
  ];
  await anna.types("spela spejlæg 4");
  await anna.sees(".felt");
  for (const rival of [bo, cia, dan]) await rival.types("spela spejlæg 4");
  await dan.types("lämna");
  await anna.sees(".basket", /Dan.*lämnade/);
  while (!(await anna.page.locator(".basket.won").isVisible())) {
    await anna.types("kasta", "passa");
    await settled(anna);
    await bo.types(...Array(7).fill("kasta"));
    await cia.types("kasta", "passa");
    await settled(anna);
  }
  await isAsked(anna, "Lämna", "får ingen placering", true);
  await anna.sees(".games");
});

test("tic-tac-toe against a terminal player, found in the lobby", async (t) => {
  const { server, anna } = await inLobby(t);
  const bo = await server.terminal("Bo");
  await bo.types("spela tre_i_rad");
  await anna.clicks("Sätt dig: Tre i rad 1");
  await anna.sees(".status", "Bo står i tur");
  const places = await buttonPlaces(anna);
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
  await anna.page.getByRole("img", { name: "Tre i rad: B1, B2, B3" }).waitFor();
  assert.equal(await anna.page.locator(".square.winning").count(), 3);
  assert.deepEqual(await buttonPlaces(anna), places);
});

test("a spectator sees the moves, can make none, and leaves unasked", async (t) => {
  const { server, anna } = await inLobby(t);
  const bo = await server.terminal("Bo");
  await bo.types("spela tre_i_rad dator");
  await anna.clicks("Titta på: Tre i rad 1");
  await anna.sees(".felt h2", "du tittar på");
  await bo.types("A1");
  await anna.button("A1: X").waitFor();
  assert.equal(await anna.page.locator(".square:not([aria-disabled])").count(), 0);
  assert(await anna.button("Bordet är fullt").isDisabled());
  await anna.clicks("Lämna");
  await anna.sees(".games");
});

test("a spectator sits down, and is shown as a latecomer until the next deal", async (t) => {
  const { server, anna } = await inLobby(t);
  const bo = await server.terminal("Bo");
  await bo.types("spela blackjack");
  await anna.clicks("Titta på: Black Jack 1", "Sätt dig");
  await anna.sees(".status", "Du är med i nästa omgång");
  await (await server.terminal("Cia")).types("spela blackjack");
  await anna.sees(".latecomers", "Anna, Cia");
  await bo.types("stanna");
  await anna.clicks("Ny omgång");
  await anna.sees(".hand.own", "Anna");
  assert.equal(await anna.page.locator(".latecomers").count(), 0);
});
