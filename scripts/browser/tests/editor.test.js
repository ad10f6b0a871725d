// The workshop's editor, and the reference beside it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import {
  CLAUSE_FIELDS,
  STATEMENT_FIELDS,
} from "../../../src/server/web/page/workshop/editor/fields.js";
import { SCREENS, inspect } from "./support/inspect.js";
import { SMALL_WORLD, Writer, enrol, serveWorkshop } from "./support/workshop.js";

/** @import { TestContext } from "node:test" */
/** @import { Section } from "../../../src/server/web/page/workshop/reference/sections.js" */

const WORLD = `${SMALL_WORLD}thing mugg Kök MOVE\naction lyft mugg sets lyft "Tung."\n`;
const FIRST_FREE_LINE = 8;

/** @param {string} name */
function readWorld(name) {
  return readFile(new URL(`../../../worlds/${name}.txt`, import.meta.url), "utf8");
}

/**
 * A pupil with this text in the editor, and the caret at its end.
 * @param {TestContext} t
 * @param {string} text
 */
async function writing(t, text) {
  const writer = await Writer.begin(t, await serveWorkshop(t), "Alva");
  await writer.sees(".editor .is-keyword");
  await writer.writes(text);
  await writer.source.press("Control+End");
  return writer;
}

/**
 * @param {Writer} writer
 * @param {number} number
 */
function line({ page }, number) {
  return page.locator(`.editor-line[data-number="${number}"]`);
}

/**
 * @param {Writer} writer
 * @param {number} number
 */
function colours(writer, number) {
  return line(writer, number)
    .locator("span")
    .evaluateAll((spans) => spans.map((span) => `${span.className.slice(3)}: ${span.textContent}`));
}

/** @param {Writer} writer */
function suggestions({ page }) {
  return page.getByRole("listbox").getByRole("option").allTextContents();
}

/** @param {Writer} writer */
async function referenceEntries({ page }) {
  /** @type {Section[]} */
  const sections = await page.evaluate(
    "import('/workshop/reference/sections.js').then((it) => it.SECTIONS)",
  );
  return sections.flatMap(({ entries }) => entries);
}

test("a word is coloured by what it is, once it is right", async (t) => {
  const rule = 'topic Bo hej after lyft opens Hall N "Se http://a.se" // snart';
  const alva = await writing(t, `${WORLD}${rule}\nthing sked Skafferi MOVE\nperson Bo Hall\n`);
  assert.deepEqual(await colours(alva, FIRST_FREE_LINE), [
    "keyword: topic",
    "person: Bo",
    "clause: after",
    "flag: lyft",
    "clause: opens",
    "room: Hall",
    "direction: N",
    'text: "Se http://a.se"',
    "comment: // snart",
  ]);
  const spoon = () => colours(alva, FIRST_FREE_LINE + 1);
  assert.deepEqual(await spoon(), ["keyword: thing", "thing: sked", "value: MOVE"]);
  await alva.page.keyboard.type("room skafferi");
  assert.equal((await spoon())[2], "room: Skafferi");
  await alva.page.keyboard.press("Backspace");
  assert.equal((await spoon())[2], "value: MOVE");
});

test("a click lands on the line that is seen there, far down a world that wraps", async (t) => {
  const alva = await writing(t, "");
  const castle = await readWorld("slottet");
  await alva.source.evaluate((field, text) => {
    /** @type {HTMLTextAreaElement} */ (field).value = text;
    field.dispatchEvent(new Event("input"));
  }, castle);
  const lines = castle.split("\n");
  const number = lines.length - 3;
  for (const width of [1366, 1537, 1013]) {
    await alva.page.setViewportSize({ width, height: 680 });
    await alva.source.press("Control+Home");
    await alva.source.press("Control+End");
    await line(alva, number).scrollIntoViewIfNeeded();
    assert.equal(await line(alva, number).textContent(), lines[number - 1]);
    const box = await line(alva, number).boundingBox();
    assert(box);
    await alva.page.mouse.click(box.x + 1, box.y + 3);
    const before = await alva.source.evaluate((/** @type {HTMLTextAreaElement} */ field) =>
      field.value.slice(0, field.selectionStart).split("\n"),
    );
    assert.deepEqual([before.length, before.at(-1)], [number, ""]);
  }
});

test("suggestions fit the place in the statement", async (t) => {
  const alva = await writing(t, WORLD);
  const expected = {
    d: ["door", "describe", "dark", "drink"],
    "dark ": ["Hall", "Kök"],
    "dark ko": ["Kök"],
    "dark Kök": [],
    "door V-Ö ": ["open", "closed", "locked"],
    "key mugg Kök ": ["S"],
    "thing yxa Hall USE ": ["lås_upp", "hugg", "läs", "ät", "drick", "tänd"],
    "after ": ["lyft"],
    "after lyft ": ["describe", "text", "ending"],
    "action slå mugg needs mugg m": ["meanwhile", "moves", "mugg"],
    "action slå mugg opens Hall ": ["N"],
    'action slå mugg "m': [],
    "describe Hall K": [],
    "room K": [],
    "// d": [],
  };
  for (const [typed, words] of Object.entries(expected)) {
    await alva.page.keyboard.type(typed);
    assert.deepEqual(await suggestions(alva), words, typed);
    await alva.page.keyboard.press("Enter");
  }
  await alva.holds(`${WORLD}${Object.keys(expected).join("\n")}\n`);
});

test("a suggestion is taken with Tab, the arrows or a click, and Tab still leads out", async (t) => {
  const alva = await writing(t, WORLD);
  const { keyboard } = alva.page;
  await keyboard.type("stu");
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "Enter"]) await keyboard.press(key);
  await alva.page.getByRole("option", { name: "S", exact: true }).click();
  await keyboard.type("\ndark ");
  await inspect(alva, "workshop-suggestions", { laptop: SCREENS.laptop });
  await keyboard.press("Escape");
  assert.deepEqual(await suggestions(alva), []);
  await keyboard.type("\naction slå m");
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  assert.equal(await alva.page.locator("#source:focus").count(), 0);
  await alva.holds(`${WORLD}sturdy Kök S\ndark \naction slå mugg `);
});

test("a whole world can be typed straight through", async (t) => {
  const alva = await writing(t, "");
  const world = await readWorld("exempel");
  await alva.page.keyboard.type(world);
  await alva.holds(world);
});

test("a problem is marked at its word, and follows its line until it is mended", async (t) => {
  const alva = await writing(t, `${WORLD}dark Kok`);
  await alva.sees(".editor .has-error", /^Kok$/);
  await alva.sees("#source-help", "Fel: okänt rum Kok");
  await alva.sees("#source-help", "Tips: menade du Kök?");
  await inspect(alva, "workshop-problem");
  // No new check may come to the marks' aid.
  await alva.page.route("**/workshop/api*", () => {});
  await alva.source.press("Home");
  await alva.page.keyboard.type("\n\n  ");
  const marked = alva.page.locator(".editor-line[data-severity=error]");
  assert.equal(await marked.getAttribute("data-number"), String(FIRST_FREE_LINE + 2));
  assert.equal(await marked.locator(".has-error").textContent(), "Kok");
  await alva.source.press("End");
  await alva.source.press("Backspace");
  assert.equal(await marked.count(), 0);
  await alva.sees("#source-help", "Så skrivs det: dark RUM");
});

test("an example goes in below the caret's line, and is undone in one step", async (t) => {
  const alva = await writing(t, "room Korridor\nstart Korridor");
  await alva.clicks("Handbok");
  await alva.source.press("Control+Home");
  await alva.clicks("Sätt in: Rum och dörrar");
  const whole = "room Korridor\nroom Matsal\ndoor V-Ö open Korridor Matsal\nstart Korridor";
  await alva.holds(whole);
  await alva.sees("#verdict", "Går att vinna på 1 kommando");
  await inspect(alva, "workshop-example", { laptop: SCREENS.laptop });
  await alva.page.keyboard.press("Control+z");
  await alva.holds("room Korridor\nstart Korridor");
  await alva.page.keyboard.press("Control+Shift+z");
  await alva.holds(whole);
});

test("markup in a world stays text", async (t) => {
  const text = `${WORLD}room <img/src=x>\ndescribe Hall <b>fet</b>\ndark <i>x</i>`;
  const alva = await writing(t, text);
  await alva.sees("#source-help code", "<i>x</i>");
  assert.deepEqual(await alva.page.locator(".editor-line").allTextContents(), text.split("\n"));
  await alva.page.keyboard.type("\nstart <");
  assert.deepEqual(await suggestions(alva), ["<img/src=x>"]);
  assert.equal(await alva.page.locator(".editor :is(img, i), .editor-layer b").count(), 0);
});

test("the editor knows every statement and clause, and the reference shows them in both languages", async (t) => {
  const alva = await Writer.begin(t, await serveWorkshop(t), "Alva");
  /** @type {{statements: {word: string}[], clauses: string[]}} */
  const words = await alva.page.evaluate("fetch('workshop/words').then((it) => it.json())");
  const wanted = { keyword: words.statements.map(({ word }) => word), clause: words.clauses };
  assert.deepEqual(new Set(STATEMENT_FIELDS.keys()), new Set(wanted.keyword));
  assert.deepEqual(new Set(CLAUSE_FIELDS.keys()), new Set(wanted.clause));
  const entries = await referenceEntries(alva);
  const explained = {
    keyword: entries.flatMap(({ statements = [] }) => statements),
    clause: entries.flatMap(({ clauses = [] }) => clauses),
  };
  for (const [title, language] of [
    ["Grunderna", "English"],
    ["The basics", "Svenska"],
  ]) {
    await alva.page.locator(".reference", { hasText: title }).waitFor({ state: "attached" });
    for (const kind of /** @type {const} */ (["keyword", "clause"])) {
      const shown = await alva.page.locator(`.reference .is-${kind}`).allTextContents();
      assert.deepEqual(new Set(shown), new Set(wanted[kind]));
      assert.deepEqual(new Set(explained[kind]), new Set(wanted[kind]));
    }
    await alva.clicks(String(language));
  }
});

for (const lang of /** @type {const} */ (["sv", "en"])) {
  test(`every example fits the template, alone and with all the others (${lang})`, async (t) => {
    const server = await serveWorkshop(t);
    const entries = await referenceEntries(await Writer.arrive(t, server));
    const request = await enrol(server, "Alva");
    const template = await readWorld(`templates/${lang}`);
    let { world } = await request("create", { name: "prov", text: template });
    const texts = entries.map(({ standsOnce, [lang]: { example } }) => {
      const [keyword] = example.join().split(" ");
      const rest = standsOnce ? template.replace(new RegExp(`^${keyword} .*`, "m"), "") : template;
      return rest + example.join("\n");
    });
    const insertable = entries.filter(({ standsOnce }) => !standsOnce);
    texts.push(template + insertable.flatMap((entry) => entry[lang].example).join("\n"));
    for (const [index, text] of texts.entries()) {
      const save = { world: world.id, text, base: world.revision, editor: 1, sequence: index + 1 };
      ({ world } = await request("save", save));
      assert.equal(world.bytes, Buffer.byteLength(text));
      const { review } = await request("check", { world: world.id });
      assert.deepEqual([review.problems, review.winnable], [[], "yes"], text);
    }
  });
}
