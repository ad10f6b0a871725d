// Characters, questions, company and tasks, in the room, on the map and in the log.

import assert from "node:assert/strict";
import { appendFile, copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { STORY_WORLD, serve } from "./support/server.js";

test("a character stands apart from things and players, and is talked to by a tap", async (t) => {
  const server = await serve(t, STORY_WORLD);
  await (await server.terminal("Bo")).types("gå N");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.sees(".map-room:has(.character)", "Bro: troll, Bo");
  await anna.clicks(/^gå N/, "undersök troll");
  await anna.sees(".entry", "Det är stort, grått och hungrigt.");
  const names = (/** @type {string} */ shelf) =>
    anna.page.locator(`.${shelf} .name`).allTextContents();
  assert.deepEqual(await names("characters"), ["troll"]);
  assert.deepEqual(await names("things"), ["klocka", "bom"]);
  assert.deepEqual(await names("people"), ["Bo"]);

  await anna.clicks("prata med troll");
  await anna.sees(".entry", "Du kan fråga trollet om bron eller gamla tornet.");
  await anna.sees(".entry", "Trollet frågar: Vad har tangenter men inga lås?");
  await anna.clicks("English", "talk to troll");
  await anna.sees(".entry", /You can ask .*troll about bron or gamla tornet/);
  await anna.sees(".characters h3", "Talk to");
});

test("an author's words stay text, and tasks are a list with ticks", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, STORY_WORLD))).logIn("Anna");
  await anna.types("gå N", "prata med troll", "svara piano", "mål");
  await anna.sees(".entry", "<b>Inte</b> jag heller.");
  await anna.sees(".task.done", "Klart: Lös gåtan: <i>tänk</i> efter");
  await anna.sees(".task.to-do", "Återstår: Blidka trollet");
  await anna.types("språk en", "goals");
  await anna.sees(".task.to-do", "To do: Blidka trollet");
  assert.equal(await anna.log.locator(".task").count(), 6);
  assert.equal(await anna.log.locator("b, i, .drawing").count(), 0);
});

test("a bystander sees a character come and go", async (t) => {
  const server = await serve(t, STORY_WORLD);
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.clicks(/^gå N/);
  await anna.sees(".map-room.here", "Bro: troll");
  assert.doesNotMatch(await anna.page.locator("#stage").innerHTML(), /älva/);
  const bo = await server.terminal("Bo");
  await bo.types("gå N", "ring klocka");
  await anna.sees(".characters", "älva");
  await anna.sees(".map-room.here", "Bro: troll, älva, Bo");
  await bo.types("fråga älva om farväl");
  await anna.button("prata med älva").waitFor({ state: "detached" });
  await anna.sees(".map-room.here", "Bro: troll, Bo");
});

test("a room that is lit from afar shows what is in it", async (t) => {
  const server = await serve(t, STORY_WORLD);
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.clicks(/^gå Ö/);
  await anna.sees(".darkness", "Här är det mörkt.");
  await anna.sees(".map-room.here", "Grotta");
  assert.doesNotMatch(await anna.page.locator("#stage").innerHTML(), /fladdermus|kristall/);
  await (await server.terminal("Bo")).types("dra spak");
  await anna.sees(".characters", "fladdermus");
  await anna.sees(".things", "kristall");
  await anna.sees(".map-room.here .character");
  assert.equal(await anna.page.locator(".darkness").count(), 0);
});

test("a call for company stands out, and the door opens for the one who helps", async (t) => {
  const server = await serve(t, STORY_WORLD);
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const bo = await (await Tab.open(t, server)).logIn("Bo");
  await anna.types("visa");
  await anna.sees(".people", "Bo");
  await bo.types("gå N", "lyft bom");
  await bo.sees(".call", "ni behöver vara 2");
  await anna.sees(".call", /Bo behöver hjälp.*gå till Bro/);
  await anna.clicks(/^gå N/);
  await anna.sees(".door.locked", "N");
  await bo.types("lyft bom");
  await anna.sees(".entry", "Du hjälper Bo.");
  await anna.sees(".doors [data-key=N] .open");
  await anna.types("gå till Stig");
  await anna.sees("#room-name", "Stig");
  await anna.sees(".map-room.here", "Stig");
});

test("the room and the map follow an edit of the world", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "huset-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, "bron.txt");
  await copyFile(STORY_WORLD, file);
  const anna = await (await Tab.open(t, await serve(t, file))).logIn("Anna");
  await appendFile(file, "person <u>gumma</u> Stig\n");
  await anna.sees(".characters", "<u>gumma</u>");
  await anna.sees(".map-room.here", "Stig: <u>gumma</u>");
  await appendFile(file, "dark Stig\n");
  await anna.sees(".darkness");
  assert.equal(await anna.page.locator(".characters").count(), 0);
  await anna.page.locator(".map-room .character").waitFor({ state: "detached" });
});
