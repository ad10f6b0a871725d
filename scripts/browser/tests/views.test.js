// Every view, on a phone and a laptop, light and dark: it fits, and breaks no rule of access.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { checkFit } from "./support/fit.js";
import { SCREENS, inspect } from "./support/inspect.js";
import { STORY_WORLD, serve, walkthrough } from "./support/server.js";

test("the login and the house", async (t) => {
  const server = await serve(t, "huset");
  const anna = await Tab.open(t, server);
  await inspect(anna, "login");
  await anna.answer("Vad heter du?", "A");
  await anna.sees("#login-notice", "minst");
  await checkFit(anna, "login", "#name, #enter", { least: false });
  const bo = await server.terminal("Bo");
  await bo.types("gå V", "gå N", "hem", "gå N", "gå Ö", "gå S", "hem", "gå N", "gå upp", "gå ner");
  await (await server.terminal("Åsa")).types("gå V");
  await anna.logIn("Anna");
  await anna.types("ta allt", "gå N");
  await anna.sees("#room-name", "Trapphall");
  await bo.types("säg Jag tar köket, tar du trädgården?");
  await anna.types("öppna N");
  await anna.sees(".doors [data-key=N] .open");
  await anna.sees(".map-room.here", "Trapphall");
  await inspect(anna, "house");
  await anna.types("kommandon", "xyzzy");
  await anna.sees(".refusal");
  await anna.line.fill("l");
  await inspect(anna, "commands");
  await anna.page.setViewportSize(SCREENS.phone);
  await anna.clicks("Kartan");
  await inspect(anna, "map", { phone: SCREENS.phone });
});

test("a pupil with full hands in a full room, the menu and its dialogs", async (t) => {
  const server = await serve(t, "slottet");
  const anna = await (await Tab.open(t, server)).logIn("Anna-Karin_Wikström");
  const lines = await walkthrough("slottet");
  await anna.types("lag Ugglorna", ...lines.slice(0, 75), "hem", "gå N", "gå N");
  for (let number = 1; number <= 12; number++) {
    await (await server.terminal(`Elev${number}`)).types("lag Ugglorna", "gå N", "gå N");
  }
  await anna.sees(".people", "Elev12");
  assert((await anna.page.locator(".holding .tag").count()) >= 12);
  await anna.clicks("undersök mynt");
  await anna.sees("#proposals", "släpp");
  await anna.sees("#you", "lag Ugglorna");
  await inspect(anna, "full-hands");
  const always = ".door, .tools button, #proposals button, #command, #to-menu, #to-lobby";
  await checkFit(anna, "full-hands", always, { smallestButton: 32, least: false });

  await anna.clicks("mynt: ge till …");
  await inspect(anna, "filling");
  await anna.types("hjälp", "inställningar");
  await anna.sees(".row", "skärmläsare");
  await inspect(anna, "lists");
  await anna.clicks(/Meny/);
  await inspect(anna, "menu");
  await checkFit(anna, "menu", "#menu :is(button, a)", { least: false });
  await anna.clicks("Välj lösenord");
  await inspect(anna, "password");
  await anna.clicks("Avbryt", "Lobbyn");
  await inspect(anna, "leaving");
});

test("a won house", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await anna.types(...(await walkthrough("exempel")));
  await anna.clicks("Spela igen");
  await anna.sees("#proposals", "nej");
  await inspect(anna, "won");
});

test("characters, company and tasks", async (t) => {
  const server = await serve(t, STORY_WORLD);
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.types("ta korv", "gå N", "ring klocka", "prata med troll");
  await anna.sees(".entry", "Trollet frågar");
  await anna.sees(".map-room.here", "älva");
  await inspect(anna, "characters");
  await anna.types("svara piano", "gå S", "gå Ö");
  await anna.sees(".map-room.here", "Grotta");
  await (await server.terminal("Bo")).types("gå N", "lyft bom");
  await anna.sees(".call");
  await anna.types("mål");
  await anna.sees(".task");
  await inspect(anna, "tasks");
  await anna.types("språk en", "go V", "go N", "talk to troll", "goals");
  await anna.sees(".task", "To do");
  await inspect(anna, "tasks-english", { phone: SCREENS.phone });
});

test("each page has the animations that its style sheets name", async (t) => {
  const server = await serve(t, "exempel");
  for (const path of ["/", "/workshop", "/overview"]) {
    const { page } = await Tab.open(t, server, { path });
    const css = await page.evaluate(() =>
      [...document.styleSheets]
        .flatMap((it) => [...it.cssRules].map((rule) => rule.cssText))
        .join(),
    );
    const named = [...css.matchAll(/animation: [^;]* running (\w+);/g)].map(([, name]) => name);
    assert(named.includes("appear"), path);
    const missing = named.filter((name) => name !== "none" && !css.includes(`@keyframes ${name}`));
    assert.deepEqual(missing, [], path);
  }
});
