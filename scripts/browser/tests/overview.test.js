// The overview on the projector.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { SCREENS, inspect } from "./support/inspect.js";
import {
  SMALL_WORLD,
  WINNING_LINES,
  classOf,
  projectorOf,
  teacherInTerminal,
} from "./support/lesson.js";
import { TEACHER_CODE, cable, serve } from "./support/server.js";

const FULL_HD = { width: 1920, height: 1080 };
const PROJECTORS = [FULL_HD, { width: 1280, height: 720 }, { width: 1024, height: 768 }];

/**
 * Fails if anything must be scrolled to or is cut off.
 * @param {Tab} projector
 * @param {string} view
 * @param {{width: number, height: number}} size
 * @returns {Promise<{type: number, mapType: number, share: number}>} The size of the pupils' names
 * and of the rooms' on the map, and the share of the screen that cards and map cover.
 */
async function measure({ page }, view, size) {
  await page.setViewportSize(size);
  const name = `overview-${view}-${size.width}`;
  const { overflowing, ...measures } = await page.evaluate(async () => {
    // A change of size is told of at the next frame.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
    const type = (/** @type {string} */ selector) =>
      Math.min(...all(selector).map((it) => parseFloat(getComputedStyle(it).fontSize)));
    const boxes = all(".card, #floors").map((it) => it.getBoundingClientRect());
    return {
      overflowing: all("html, #houses, #floors, #notices, .card")
        .filter((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)
        .map((it) => it.id || it.className || it.tagName),
      type: type(".card bdi"),
      mapType: type("#floors"),
      share: boxes.reduce((sum, it) => sum + it.width * it.height, 0) / innerWidth / innerHeight,
    };
  });
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
  assert.deepEqual(overflowing, [], name);
  return measures;
}

test("the overview is behind the teacher's code, and follows the class", async (t) => {
  const server = await serve(t, "exempel");
  const projector = await Tab.open(t, server, { path: "/overview" });
  await inspect(projector, "overview-login");
  await projector.answer("Lärarens kod", "gissning");
  await projector.sees("#login-notice", /\S/);
  await projector.answer("Lärarens kod", TEACHER_CODE);
  await projector.sees("#facts", "0 elever");
  await (await server.terminal("Bo")).types("lag Röd", "gå N");
  await projector.sees(".card", /Röd.*2 av 6 rum.*Bo Sovrum/);
  assert(!(await projector.page.content()).includes(TEACHER_CODE));
  assert.equal(await projector.page.locator("#teacher-code").inputValue(), "");
});

test("thirty pupils fill the screen in large type, in any number of teams", async (t) => {
  const server = await serve(t, "huset");
  const [pupils, teacher] = [await classOf(server), await teacherInTerminal(server)];
  const projector = await projectorOf(t, server);
  for (const count of [1, 2, 4, 10, 15, 8]) {
    await teacher.types("radera lag alla ja", `dela_in ${count}`);
    for (const pupil of pupils.slice(0, 12)) await pupil.types("gå N");
    await projector.sees(`.card:nth-child(${count}):last-child`, `Lag ${count}`);
    await projector.sees(".card li", "Leila Trapphall");
    for (const size of PROJECTORS) {
      const { type, share } = await measure(projector, `${count}-teams`, size);
      t.diagnostic(`${count} teams, ${size.width}: ${type} px, ${Math.round(share * 100)}%`);
      assert(
        type >= size.height * 0.02 && share >= 0.8,
        `${count}, ${size.width}: ${type}, ${share}`,
      );
      assert(await projector.page.getByText("Alexandra").first().isVisible());
    }
  }
  const { type, share } = await measure(projector, "8-teams", FULL_HD);
  assert(type >= 38 && share >= 0.85, `${type} px, ${share}`);
  await inspect(projector, "overview-teams");

  await teacher.types(
    "pausa",
    "meddela Titta hit! Om fem minuter går vi igenom tornet tillsammans.",
  );
  await projector.sees(".announcement", "Titta hit!");
  await projector.sees(".pause");
  for (const size of PROJECTORS) {
    await measure(projector, "paused", size);
    const heights = await projector.page
      .locator("#notices p")
      .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    assert(Math.min(...heights) >= size.height * 0.06, `${heights}`);
  }
  await inspect(projector, "overview-paused");
  await teacher.types("fortsätt", `meddela ${"Läs noga. ".repeat(350)}`);
  await projector.sees(".announcement", "Läs noga.");
  await measure(projector, "long-announcement", FULL_HD);
  assert.equal(await projector.page.locator(".pause").count(), 0);
});

for (const [world, floors, smallestOnMap] of /** @type {const} */ ([
  ["huset", 4, 18],
  ["slottet", 3, 14],
])) {
  test(`a class in one ${world} is shown on its map, with every floor`, async (t) => {
    const server = await serve(t, world);
    const [pupils, teacher] = [await classOf(server), await teacherInTerminal(server)];
    const projector = await projectorOf(t, server);
    await projector.sees(".map-room.here", "+");
    await measure(projector, `${world}-start`, FULL_HD);
    const file = readFileSync(new URL(`../../../worlds/${world}.txt`, import.meta.url), "utf8");
    const rooms = [...file.matchAll(/^room (\S+)/gm)].map((it) => it[1]);
    for (const [index, room] of rooms.entries()) {
      await teacher.types(`flytta ${pupils[index % pupils.length]?.name} ${room}`);
    }
    await teacher.types(`flytta Åsa ${rooms.at(-1)}`);
    await projector.sees(".map-room.here", new RegExp(`^${rooms.at(-1)}.*Åsa`));
    assert.equal(await projector.page.locator(".map-room:not(.unexplored)").count(), rooms.length);
    assert((await projector.page.locator("#floors figure").count()) >= floors);
    assert(!(await projector.page.content()).includes("Magistern"));
    for (const size of PROJECTORS) {
      const { type, mapType } = await measure(projector, world, size);
      t.diagnostic(`${size.width}: names ${type} px, rooms ${mapType} px`);
      if (size === FULL_HD) assert(type >= 22 && mapType >= smallestOnMap, `${type}, ${mapType}`);
    }
    await inspect(projector, `overview-${world}`, SCREENS);

    // One who goes off alone takes the map from no one, however long their name.
    await (await server.terminal("W".repeat(20))).types(`lag ${"M".repeat(20)}`);
    await projector.sees(".card", "Lag MMM");
    assert((await measure(projector, `${world}-stray`, FULL_HD)).type >= 18);
    await teacher.types("pausa");
    await projector.sees(".pause");
    for (const size of PROJECTORS) await measure(projector, `${world}-paused`, size);
    assert(await projector.page.locator("#floors").isVisible());
  });
}

test("winners and absent teams stay, through a reload and a restart", async (t) => {
  const data = await mkdtemp(join(tmpdir(), "huset-"));
  const first = await serve(t, SMALL_WORLD, "--data", data);
  const wire = await cable(t, first.port);
  const projector = await projectorOf(t, wire);
  await (await first.terminal("Gammal")).types("lag Förra", "gå upp");
  const alva = await (await Tab.open(t, first)).logIn("Alva");
  const bo = await first.terminal("Bo");
  await first.terminal("Cissi");
  const teacher = await teacherInTerminal(first);
  await teacher.types("kasta_ut Gammal", "dela_in 3");
  await bo.types(...WINNING_LINES);
  await projector.sees(".won", /Lag 2.*1:a · \d+ s/);
  await alva.types("ta mynt");
  await projector.sees(".card", /Lag 1.*1 av 1 sak/);
  await alva.types("gå N");
  await projector.sees(".won", "Lag 1");
  await alva.page.close();
  await teacher.types("kasta_ut Bo");
  await projector.sees(".won", /Lag 1.*2:a.*Alva inte här/);
  await projector.sees(".won", /Lag 2.*1:a.*Ingen är här/);
  await inspect(projector, "overview-winners");

  await projector.page.reload();
  await projector.sees(".won", /Lag 2.*1:a/);
  const stored = await projector.page.evaluate("JSON.stringify([sessionStorage, localStorage])");
  assert(!String(stored).includes(TEACHER_CODE));
  const neverReloaded = await projectorOf(t, wire);

  await first.stop();
  await neverReloaded.sees("#trouble", "bruten");
  const second = await serve(t, SMALL_WORLD, "--data", data);
  t.after(() => second.stop().then(() => rm(data, { recursive: true })));
  wire.plugInto(second.port);
  await projector.sees("#login-notice", "startats om");
  await neverReloaded.sees("#facts", "0 elever");
  await second.terminal("Cissi");
  await neverReloaded.sees(".card", "Cissi");
  const titles = await neverReloaded.page.locator(".card h2").allInnerTexts();
  assert.deepEqual(
    titles.map((it) => it.trim()),
    ["Lag 1", "Lag 2", "Lag 3"],
  );
  await neverReloaded.sees(".won", /Lag 2.*1:a/);
  await neverReloaded.page.reload();
  await neverReloaded.sees(".card", "Cissi");
});
