// A whole class in one house: the log stays calm, and what matters stands out.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { serve } from "./support/server.js";

test("a crowd's comings and goings are summed up, while the room keeps up with them", async (t) => {
  const server = await serve(t, "slottet");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const crowd = [];
  for (let number = 1; number <= 20; number++) crowd.push(await server.terminal(`Elev${number}`));
  for (const pupil of crowd.slice(1)) await pupil.types("gå N");
  await anna.sees(".people", /^(?!.*Elev20).*Elev1/s);
  await anna.sees(".entry.event", /gick/);
  assert.ok((await anna.log.locator(".entry.event").count()) < 16);
});

test("requests, steps forward and a leader's way stand out in the log", async (t) => {
  const server = await serve(t, "slottet");
  const [bo, cia] = [await server.terminal("Bo"), await server.terminal("Cia")];
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.types("n, undersök mattan, ta myntet");
  await anna.sees(".entry", "Du tar myntet.");
  await bo.types("be om myntet");
  await anna.sees(".entry.call", "Bo ber om myntet.");
  await cia.types("n, n, ange 739");
  await anna.sees(".entry.news", "Cia fick upp dörren åt NV i Riddarsalen.");
  await anna.types("följ Bo");
  await anna.sees(".entry", "Du följer med Bo, tills");
  await bo.types("gå S");
  await anna.sees(".entry.reply .heading", "Yttergård");
  await anna.types("mål");
  await anna.sees(".entry", "Vem har vad: Du (mynt)");
});
