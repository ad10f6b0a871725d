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
  await anna.taps(anna.page.locator(".chamber", { hasText: "Kök" }));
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
