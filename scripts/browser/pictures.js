// Makes the pictures in docs/pictures anew, from a real server. Look at them before committing.
//
// Usage: node pictures.js
//
// It is written as tests, which gives it their servers and tabs, and stops it at any error in a page.

import assert from "node:assert/strict";
import { stat } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { Tab } from "./tests/support/browser.js";
import { serve } from "./tests/support/server.js";
import { Writer, serveWorkshop } from "./tests/support/workshop.js";

/** A laptop, scaled to about 1200 by 600 pixels. */
const SCREEN = { viewport: { width: 1376, height: 688 }, deviceScaleFactor: 0.875 };
const MOST_BYTES = 200_000;

/** What each classmate has done when the picture is taken. */
const CLASSMATES = {
  Bo: ["gå NÖ", "gå N"],
  Cissi: ["gå NÖ"],
  Dawit: ["gå NÖ"],
  Elsa: ["gå NÖ", "gå Ö"],
  Farid: ["gå NÖ", "gå Ö", "gå Ö"],
  Greta: ["gå NÖ", "gå Ö"],
  Hugo: ["gå N"],
  Ines: ["gå N", "gå N"],
  Jonas: ["gå N", "gå N"],
  Kim: ["gå N", "gå N"],
  Leila: ["gå Ö"],
  Mohammed: ["gå Ö", "gå Ö"],
  Nora: ["gå Ö", "gå Ö", "gå Ö"],
  Oskar: ["gå NV"],
  Priya: ["gå NV", "gå V"],
  Rut: ["gå NV", "gå V"],
  Sixten: ["gå V"],
  Tuva: ["gå V", "gå V"],
  Vera: [],
  Yusuf: [],
};

/**
 * @param {Tab} tab
 * @param {string} name
 */
async function takePicture({ page }, name) {
  const path = fileURLToPath(new URL(`../../docs/pictures/${name}`, import.meta.url));
  await page.mouse.move(0, 0);
  await page.screenshot({ path });
  const { size } = await stat(path);
  assert(size < MOST_BYTES, `${name} takes ${size} bytes`);
}

test("screenshot.png: a class in the castle", async (t) => {
  const server = await serve(t, "slottet");
  const terminals = new Map();
  for (const [name, lines] of Object.entries(CLASSMATES)) {
    terminals.set(name, await server.terminal(name));
    await terminals.get(name).types(...lines);
  }
  const anna = await (await Tab.open(t, server, SCREEN)).logIn("Anna");
  await anna.types("gå till köket", "fråga kokerskan om saltet");
  await anna.sees(".entry", "gravsten");
  await anna.types("ropa Är någon på kyrkogården?");
  await anna.sees(".talk", "kyrkogården");
  await terminals.get("Priya").types("ropa Rut och jag! Vi läser på gravstenen.");
  await terminals.get("Cissi").types("säg Då letar Dawit och jag efter lagerbladet.");
  await anna.sees(".talk", "lagerbladet");
  await takePicture(anna, "screenshot.png");
});

test("workshop.png: a first world", async (t) => {
  const server = await serveWorkshop(t);
  const alva = Writer.of(await Tab.open(t, server, { path: "/workshop", ...SCREEN }));
  await alva.answer("Vad heter du?", "Alva");
  await alva.choosesPassword();
  await alva.sees("#world-map img");
  await alva.page.locator(".editor-line", { hasText: "door N-S" }).click({ force: true });
  await alva.sees(".editor-strip", "Så skrivs det");
  await takePicture(alva, "workshop.png");
});
