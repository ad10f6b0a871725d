// The gallery on the game's page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { serve } from "./support/server.js";
import { SMALL_WORLD, enrol } from "./support/workshop.js";

const PUBLISHED = [
  ["Alva", "spökskolan", "Klockan är tolv på natten, och det lyser i kemisalen."],
  ["Bo", "rymdstationen", "Syret räcker i en timme till. Räddningskapseln är låst. ".repeat(6)],
  ["Dawit", "mormors_hus", "<b>Mormor</b> har gömt receptet."],
  ["Elsa", "grottan", ""],
];

test("published worlds are in the gallery, and a tap leads into one", async (t) => {
  const server = await serve(t, "huset", "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.clicks("Världar");
  await anna.sees("#gallery", "Ingen har publicerat");
  await anna.clicks("Stäng");

  for (const [author = "", name, intro] of PUBLISHED) {
    const request = await enrol(server, author);
    const text = intro ? `intro ${intro}\n${SMALL_WORLD}` : SMALL_WORLD;
    const { world } = await request("create", { name, text });
    assert((await request("publish", { world: world.id })).ok);
  }
  const farid = await server.terminal("Farid");
  await farid.types("lag Röd spökskolan");

  await anna.clicks("Världar");
  await anna.sees("#gallery .intro", "<b>Mormor</b>");
  await anna.clicks("Starta ett lag: Bo/rymdstationen");
  await anna.sees("#you", "lag Anna");
  await anna.clicks("Världar", "Starta ett lag: Elsa/grottan");
  await anna.sees("#you", "lag Anna2");
  await anna.clicks("Världar");
  await anna.sees("#gallery [aria-current]", "grottan");
  await inspect(anna, "gallery");

  await anna.clicks("Gå med i lag Röd: Alva/spökskolan");
  await farid.hears("Anna");
  await anna.clicks("Världar", "Gemensamma huset: huset");
  await anna.sees(".entry", "tillbaka i det gemensamma huset");
  await inspect(anna, "header");
});

test("an address can lead straight to the gallery", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server, { path: "/#gallery" })).logIn("Anna");
  await anna.sees("#gallery h4", "exempel");
});
