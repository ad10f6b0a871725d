// The house under a finger: all can be done by tapping, and a tap acts on what was seen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { Tab } from "./support/browser.js";
import { STORY_WORLD, cable, serve, walkthrough } from "./support/server.js";
import { Tapper } from "./support/tapper.js";

const TWINS_WORLD = fileURLToPath(new URL("support/tvillingar.txt", import.meta.url));

for (const world of ["exempel", "huset", "quiz", "house", "slottet", STORY_WORLD]) {
  test(`${world.split("/").at(-1)} is won by tapping`, async (t) => {
    const anna = await (await Tab.open(t, await serve(t, world))).logIn("Anna");
    await anna.sees(".map-room.here");
    const tapper = new Tapper(anna);
    for (const line of await walkthrough(world)) await tapper.does(line);
    await anna.sees(".victory");
  });
}

test("a double tap on a door takes one step, however slow the reply", async (t) => {
  const server = await serve(t, "exempel");
  const wire = await cable(t, server.port);
  const anna = await (await Tab.open(t, wire)).logIn("Anna");
  await anna.clicks("undersök paraply");
  await anna.sees("#proposals button");
  const door = anna.page.locator(".door").first();
  await anna.doubleTaps(door);
  await anna.sees("#room-name", "Sovrum");
  await anna.types("vilka");
  await anna.sees(".echo", "vilka");
  assert.deepEqual(await anna.echoes(), ["undersök paraply", "gå N", "vilka"]);

  wire.stall();
  await anna.taps(door);
  await door.click({ delay: 500 });
  assert.deepEqual((await anna.echoes()).slice(3), ["gå S"]);
});

test("a button that has just come under the finger does nothing", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const bo = await server.terminal("Bo");
  await anna.types("följ Bo");
  await anna.sees("#proposals", "sluta följa");
  // The finger lands in the very frame in which Bo has led her into another room.
  await anna.page.evaluate(`new MutationObserver((_, observer) => {
    observer.disconnect();
    window.lateTap = new MouseEvent("click", { detail: 1, bubbles: true, cancelable: true });
    document.querySelector(".door").dispatchEvent(lateTap);
  }).observe(document.querySelector(".room"), { attributeFilter: ["data-context"] })`);
  await bo.types("gå N");
  await anna.sees("#room-name", "Sovrum");
  assert.equal(await anna.page.evaluate("lateTap.defaultPrevented"), true);
  assert.deepEqual(await anna.echoes(), ["följ Bo"]);
});

test("leaving things behind asks first, and the tab that is lit does not", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await anna.clicks("ta paraply", "Huset", "Lobbyn");
  await anna.sees("dialog[open]", "Det du håller blir kvar i rummet: paraply.");
  await anna.clicks("Avbryt", /Meny/, "Sluta");
  await anna.sees("dialog[open]", /Du loggas ut.*paraply/);
  await anna.clicks("Avbryt");
  assert.deepEqual(await anna.echoes(), ["ta paraply", "huset"]);
  await anna.clicks("undersök paraply", "paraply: släpp", "Lobbyn");
  await anna.sees(".games");
});

test("the game's questions have answers to tap", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "huset"))).logIn("Anna");
  await anna.types("kan man undersöka mattan?");
  await anna.clicks("ja");
  await anna.taps(anna.page.locator("#proposals button", { hasText: "ta nyckel" }));
  await anna.types("släpp");
  await anna.clicks("nyckel");
  await anna.sees(".entry", "Du släpper nyckeln");
  await anna.types("gå");
  await anna.clicks("N");
  await anna.sees("#room-name", "Trapphall");
  await anna.types("undersök dörren");
  await anna.sees(".entry", "Vilken menar du");
  await anna.clicks(/^1\) dörren S/, "S: stäng");
  await anna.sees(".doors [data-key=S] .closed");
  await anna.types("spela xyzzy");
  await anna.button("spela blackjack").waitFor();
  await anna.types("spela");
  await anna.clicks("sokoban");
  await anna.sees(".warehouse");
});

test("a tap on the map walks to any room that has been visited", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await anna.types("n, ta nyckel, s, lås upp Ö, öppna Ö, gå Ö");
  await anna.sees(".map-room.here", "Kök");
  await anna.taps(anna.page.locator(".map-room", { hasText: "Sovrum" }));
  await anna.sees("#room-name", "Sovrum");
});

test("classmates are followed, asked, given to, helped and ignored by tapping", async (t) => {
  const server = await serve(t, STORY_WORLD);
  const [anna, bo] = [await Tab.open(t, server), await server.terminal("Bo")];
  await bo.types("ta korv");
  await anna.logIn("Anna");
  await anna.clicks("undersök Bo", "be om korv");
  await bo.hears("Anna ber om korven");
  await bo.types("ge korv till Anna", "be om korv");
  await anna.clicks("ge korv till Bo");
  await bo.hears("Anna ger dig korven");
  await anna.clicks("undersök Bo", "Bo: ignorera", "hör Bo igen");
  await anna.sees(".entry", "Nu hör du Bo igen");
  await anna.clicks("undersök Bo", "Bo: följ", "sluta följa");
  await anna.sees(".echo + .entry", /följer inte|slutar följa/);
  await bo.types("gå N", "lyft bom");
  await anna.clicks("Leta", "gå till Bro");
  await anna.sees("#room-name", "Bro");
  await anna.clicks("Mål");
  await anna.sees(".task.to-do", "Blidka trollet");
});

test("a hint is spelt out and followed by tapping", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await anna.clicks("Ledtråd", "visa precis hur");
  await anna.taps(anna.page.locator("#proposals button", { hasText: /^gå N/ }));
  await anna.sees("#room-name", "Sovrum");
});

test("a twin that has been picked out is not asked about again", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, TWINS_WORLD))).logIn("Anna");
  await anna.types("ta bok", "gå upp", "ta bok");
  await anna.button("Håller 2").waitFor();
  await anna.taps(anna.button("undersök bok").first());
  await anna.clicks(/^2\) boken/, "bok: läs");
  await anna.sees(".entry", "Andra delen");
});

test("a container is opened, emptied and filled, and a fixed thing is read", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, TWINS_WORLD))).logIn("Anna");
  await anna.clicks("undersök skylt", "skylt: läs");
  await anna.sees(".entry", "Rör ej");
  await anna.clicks("ta ask", "ask: öppna", "ta ring");
  await anna.sees(".holding", "ring");
  await anna.clicks("Håller 2", "ring", "ring: lägg i ask");
  await anna.button("Håller 1").waitFor();
});

test("classmates' names keep their places as others come and go", async (t) => {
  const server = await serve(t, "exempel");
  const [bo] = [await server.terminal("Bo"), await server.terminal("Cia")];
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const place = await anna.button("undersök Cia").boundingBox();
  await bo.types("gå N");
  await anna.button("undersök Bo").waitFor({ state: "detached" });
  assert.deepEqual(await anna.button("undersök Cia").boundingBox(), place);
});

test("on a phone a reply is read from its start, whatever others say meanwhile", async (t) => {
  const server = await serve(t, "quiz");
  const bo = await server.terminal("Bo");
  const anna = await (
    await Tab.open(t, server, { viewport: { width: 360, height: 600 } })
  ).logIn("Anna");
  /** @param {string} text */
  const showsStart = (text) =>
    anna.page.waitForFunction((text) => {
      const entry = [...document.querySelectorAll(".entry")].findLast((it) =>
        it.textContent.includes(text),
      );
      const [top, log] = [entry, entry?.parentElement].map((it) => it?.getBoundingClientRect().top);
      return Math.abs(Number(top) - Number(log)) < 2;
    }, text);
  await anna.clicks("prata med Berit");
  await showsStart("Berit frågar");
  await bo.types("säg ett", "säg två", "säg tre");
  await anna.sees(".talk", "tre");
  await showsStart("Berit frågar");
  await anna.types("spela blackjack");
  await anna.clicks("Regler");
  await showsStart("21");
});

test("a team is started, joined and left from the menu", async (t) => {
  const server = await serve(t, "exempel");
  await (await server.terminal("Bo")).types("lag Röd");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.clicks(/Meny/, "Lag", "lag Röd");
  await anna.sees("#you", "lag Röd");
  await anna.clicks(/Meny/, "Lag", "lämna lag");
  await anna.sees("#you", /^Anna$/);
  await anna.clicks(/Meny/, "Lag", "starta ett lag …");
  await anna.page.keyboard.type("Blå\n");
  await anna.sees("#you", "lag Blå");
});

test("a won house says so after a reload, and can be played again", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await anna.types(...(await walkthrough("exempel")));
  await anna.sees(".victory");
  await anna.page.reload();
  await anna.clicks("Spela igen", "nej", "Spela igen", "ja");
  await anna.page.locator(".victory").waitFor({ state: "detached" });
  await anna.sees("#room-name", "Hall");
  await anna.page.locator(".map-room", { hasText: "Kök" }).waitFor({ state: "detached" });
});
