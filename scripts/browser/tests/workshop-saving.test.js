// Work is never lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { merge } from "../../../src/server/web/page/workshop/saving/merge.js";
import { PATIENCE_MS, TEACHER_CODE, cable } from "./support/server.js";
import { SMALL_WORLD, Writer, enrol, serveWorkshop } from "./support/workshop.js";

/** @import { TestContext } from "node:test" */

/**
 * Alva, with a small world saved, at the end of a cable.
 * @param {TestContext} t
 */
async function begin(t) {
  const server = await serveWorkshop(t);
  const wire = await cable(t, server.port);
  const alva = await Writer.begin(t, wire, "Alva");
  await alva.writes(SMALL_WORLD);
  return { server, wire, alva };
}

/**
 * What the server has of Alva's first world.
 * @param {{port: number}} server
 */
async function stored(server) {
  const request = await enrol(server, "Alva");
  const { worlds } = await request("list");
  return (await request("read", { world: worlds[0].id })).text;
}

/** @param {Writer} writer */
async function secondTab(writer) {
  return Writer.of(await writer.sibling()).logsBackIn("Alva");
}

test("what is called saved outlasts a kill, and what is typed meanwhile follows", async (t) => {
  const { server, wire, alva } = await begin(t);
  await server.stop("SIGKILL");
  wire.pull();
  await alva.adds("room Vind\n");
  await alva.sees("#saved", "Inte sparat");
  const restarted = await server.startAgain();
  assert.equal(await stored(restarted), SMALL_WORLD);
  wire.plugInto(restarted.port);
  await alva.isSaved();
  assert.equal(await stored(restarted), `${SMALL_WORLD}room Vind\n`);
});

test("steady typing is saved, and a network that only goes silent is noticed", async (t) => {
  const { server, wire, alva } = await begin(t);

  const request = await enrol(server, "Alva");
  const revision = async () => (await request("list")).worlds[0].revision;
  const [first, deadline] = [await revision(), Date.now() + PATIENCE_MS];
  while ((await revision()) === first) {
    assert(Date.now() < deadline, "nothing was saved");
    await alva.page.keyboard.press("a");
  }
  await alva.isSaved();
  wire.deaden();
  await alva.adds("\nroom Vind\n");
  await alva.sees("#saved", "Inte sparat");
  await alva.sees(".banner", "finns kvar i webbläsaren");
  wire.plugInto();
  await alva.isSaved();
  assert.equal(await stored(server), await alva.source.inputValue());
});

test("a tab that is closed during a cut leaves its text for its author alone", async (t) => {
  const { server, wire, alva } = await begin(t);
  const next = Writer.of(await alva.sibling());
  wire.pull();
  await alva.adds("room Vind\n");
  await alva.sees("#saved", "Inte sparat");
  const [warning] = await Promise.all([
    alva.page.waitForEvent("dialog"),
    alva.page.close({ runBeforeUnload: true }),
  ]);
  await Promise.all([alva.page.waitForEvent("close"), warning.accept()]);
  wire.plugInto();

  await next.answer("Vad heter du?", "Bo");
  await next.choosesPassword();
  await next.sees("#verdict", "Går att vinna");
  assert.doesNotMatch(await next.source.inputValue(), /Vind/);
  assert.equal(await next.page.locator(".banner").count(), 0);
  await next.clicks("Logga ut");
  await next.logsBackIn("Alva");
  await next.holds(`${SMALL_WORLD}room Vind\n`);
  assert.equal(await stored(server), `${SMALL_WORLD}room Vind\n`);
  assert.deepEqual(await next.page.evaluate(() => Object.keys(localStorage)), []);
});

test("an old text that had arrived after all does not replace a newer one", async (t) => {
  const { server, alva } = await begin(t);
  await alva.page.route("**/api?*", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await alva.adds("room Vind\n");
  await alva.sees("#saved", "Inte sparat");
  const left = await alva.page.evaluate(() => JSON.stringify(localStorage));
  await alva.page.unrouteAll({ behavior: "wait" });
  await alva.writes(`${SMALL_WORLD}room Vindsrum\n`);
  await alva.page.evaluate((left) => void Object.assign(localStorage, JSON.parse(left)), left);
  await alva.page.reload();
  await alva.holds(`${SMALL_WORLD}room Vindsrum\n`);
  assert.equal(await stored(server), `${SMALL_WORLD}room Vindsrum\n`);
});

test("two tabs follow each other, and their crossing edits are merged", async (t) => {
  const { wire, alva } = await begin(t);
  const other = await secondTab(alva);
  await other.holds(SMALL_WORLD);
  await other.adds("room Vind\n");
  await alva.holds(`${SMALL_WORLD}room Vind\n`);

  wire.pull();
  await alva.source.fill(`intro Hej!\n${SMALL_WORLD}room Vind\n`);
  await other.adds("room Källare\n");
  wire.plugInto();
  const merged = `intro Hej!\n${SMALL_WORLD}room Vind\nroom Källare\n`;
  for (const tab of [alva, other]) await tab.holds(merged);
  for (const tab of [alva, other]) await tab.isSaved();

  await alva.page.route("**/api?*", (route) => route.abort());
  await alva.source.fill(merged.replace("Hej", "Hallå"));
  await other.writes(merged.replace("Hej", "Tjena"));
  await alva.page.unrouteAll();
  const both = merged.replace("Hej", "Tjena!\nintro Hallå");
  for (const tab of [alva, other]) await tab.holds(both);
  await alva.follows("Visa den andra texten");
  await alva.holds(merged.replace("Hej", "Tjena"));
});

test("crossing edits are merged also if the answer that tells of them is lost", async (t) => {
  const { alva } = await begin(t);
  const other = await secondTab(alva);
  await other.holds(SMALL_WORLD);
  await alva.page.route("**/api?*", (route) => route.abort());
  await alva.source.fill(`intro Hej!\n${SMALL_WORLD}`);
  await other.writes(`${SMALL_WORLD}room Vind\n`);
  await alva.page.route("**/api?*", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await other.holds(`intro Hej!\n${SMALL_WORLD}`);
  await alva.page.unrouteAll({ behavior: "wait" });
  for (const tab of [alva, other]) await tab.holds(`intro Hej!\n${SMALL_WORLD}room Vind\n`);
});

test("a version is brought back, and the text that it replaces becomes one", async (t) => {
  const { server, alva } = await begin(t);
  await alva.clicks("Versioner", "Behåll texten som den är nu");
  await alva.sees("#versions li", "behålls");
  await alva.writes("room Misstag\n");
  await alva.follows(/behålls$/);
  await alva.holds(SMALL_WORLD);
  await alva.clicks("Återställ den här");
  await alva.isSaved();
  assert.equal(await stored(server), SMALL_WORLD);
  await alva.follows(/· 1 rad$/);
  await alva.holds("room Misstag\n");
  await alva.clicks(/^Sluta behålla/);
  await alva.page.locator("#versions li", { hasText: "behålls" }).waitFor({ state: "detached" });
});

test("text outlasts a switch of world, a lost key, a refusal and a deleted world", async (t) => {
  const { server, wire, alva } = await begin(t);
  wire.pull();
  await alva.adds("room Vind\n");
  await alva.follows("Mina världar");
  await alva.sees(".world-cards", "Inte sparad än");
  wire.plugInto();
  await alva.sees(".world-cards", "Sparad i dag");
  await alva.follows("Öppna: min_värld");
  await alva.holds(`${SMALL_WORLD}room Vind\n`);

  wire.pull();
  await alva.adds("room Källare\n");
  const text = await alva.source.inputValue();
  await (await server.terminal("Eva")).types(`lärare ${TEACHER_CODE}`, "glöm_lösenord Alva");
  wire.plugInto();
  assert.equal((await alva.downloads("Ladda ner den osparade texten")).text, text);
  await alva.answer("Vad heter du?", "Alva");
  await alva.choosesPassword();
  await alva.isSaved();
  assert.equal(await stored(server), text);

  const elsewhere = await enrol(server, "Alva");
  const { worlds, limits } = await elsewhere("list");
  await alva.source.fill(`${text}// ${"ord ".repeat(limits.bytes / 4)}`);
  await alva.sees(".banner", "Texten i min_värld är inte sparad");
  await alva.writes(text);

  await elsewhere("delete", { world: worlds[0].id });
  await alva.adds("room Torn\n");
  await alva.clicks("Gör en ny värld av den");
  await alva.confirms("Skapa");
  await alva.isSaved();
  assert.equal(await stored(server), `${text}room Torn\n`);
});

test("edits are merged, and both are kept where they touch the same line", () => {
  /** Each letter is a line, and a clash adds a `!`. */
  const merged = (/** @type {string[]} */ ...texts) => {
    const [base = "", mine = "", theirs = ""] = texts.map((text) => [...text].join("\n"));
    const { text, hasClash } = merge(base, mine, theirs);
    return text.replaceAll("\n", "") + (hasClash ? "!" : "");
  };
  assert.equal(merged("abcde", "XbcdY", "abZde"), "XbZdY");
  assert.equal(merged("abc", "ac", "abcd"), "acd");
  assert.equal(merged("abc", "abcX", "abcY"), "abcYX");
  assert.equal(merged("abc", "aXc", "aXcd"), "aXcd");
  assert.equal(merged("abc", "aXc", "aYc"), "aYXc!");
  assert.equal(merged("abcd", "ad", "abXcd"), "aXd!");
  assert.equal(merged("abcd", "aXcd", "aYZcdW"), "aYZXcdW!");
  assert.equal(merged("abc", "aXc", "aXYc"), "aXYc!");
});
