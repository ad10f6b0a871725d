// Typing and clicking in the house.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { serve } from "./support/server.js";

test("a door is shared with a terminal player, and the map follows", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const bo = await server.terminal("Bo");
  await anna.sees(".people", "Bo");
  await anna.clicks(/^gå N/, "ta nyckel", /^gå S/, /^lås upp Ö/);
  await bo.hears("Anna låser upp");
  await bo.types("öppna Ö", "gå Ö");
  await anna.sees(".door.open", "Kök");

  const toPantry = anna.page.locator(".mark", { hasText: "Kök – ?: stängd" });
  await toPantry.waitFor();
  await bo.types("öppna Ö");
  await toPantry.waitFor({ state: "detached" });
  await anna.taps(anna.page.locator(".map-room", { hasText: "Kök" }));
  await anna.sees("#room-name", "Kök");
});

test("markup in chat and in a command is shown as text", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const markup = `<img src=x onerror="alert(1)"><b>fet</b> &amp;`;
  await (await server.terminal("Bo")).types(`säg ${markup} \x1b[31mröd`);
  await anna.types(`säg ${markup}`);
  await anna.sees(".talk", `Bo säger: ${markup}`);
  await anna.sees(".talk", `Du säger: ${markup}`);
  assert.equal(await anna.log.locator("img, b, .talk .red").count(), 0);
});

test("the command line has history, and a Tab that completes or moves on", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  const { keyboard } = anna.page;
  await keyboard.type("undersok par");
  await anna.sees("#suggestions", "paraply");
  await keyboard.press("Tab");
  assert.equal(await anna.line.inputValue(), "undersok paraply ");
  await keyboard.press("Enter");
  await anna.sees(".echo", "undersok paraply");
  await keyboard.type("halv");
  await keyboard.press("ArrowUp");
  assert.equal(await anna.line.inputValue(), "undersok paraply");
  await keyboard.press("ArrowDown");
  assert.equal(await anna.line.inputValue(), "halv");
  await keyboard.press("Tab");
  await anna.sees("#command-form button:focus");

  await anna.line.fill("");
  await anna.clicks("ta paraply");
  await keyboard.type("visa");
  assert.equal(await anna.line.inputValue(), "visa");
});

test("someone who runs to and fro is summed up, and the room ends up right", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const bo = await server.terminal("Bo");
  await bo.types("n, s, n, s, n, s, n, s, ta paraply");
  await anna.log.getByText("så fort att allt inte visas").waitFor();
  await anna.sees(".people", "Bo");
  await anna.button("ta paraply").waitFor({ state: "detached" });
});

test("the log stands still for one who reads back, and follows again from the end", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const bo = await server.terminal("Bo");
  await anna.types(...Array(12).fill("visa"), "säg hej");
  await anna.sees(".talk", "hej");
  const jumpTo = (/** @type {number} */ top) =>
    anna.log.evaluate(async (log, top) => {
      log.scrollTop = top;
      await new Promise((resolve) => log.addEventListener("scroll", resolve, { once: true }));
    }, top);
  const leftBelow = () =>
    anna.log.evaluate((log) => log.scrollHeight - log.clientHeight - log.scrollTop);

  await jumpTo(0);
  await jumpTo(1e6);
  await bo.types("säg ett");
  await anna.sees(".talk", "ett");
  assert((await leftBelow()) < 1);

  await jumpTo(0);
  await bo.types("säg två");
  await anna.sees(".talk", "två");
  assert.equal(await anna.log.evaluate((log) => log.scrollTop), 0);

  // This time the line comes before the browser has told the page of the jump.
  await anna.page.evaluate("addEventListener('scroll', (it) => it.stopPropagation(), true)");
  await anna.log.evaluate((log) => (log.scrollTop = 1e6));
  await bo.types("säg tre");
  await anna.sees(".talk", "tre");
  assert((await leftBelow()) < 1);
});
