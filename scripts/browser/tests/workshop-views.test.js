// Every view of the workshop fits, and breaks no rule of access.

import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { SCREENS, inspect } from "./support/inspect.js";
import { STORY_WORLD, cable } from "./support/server.js";
import { SMALL_WORLD, Writer, enrol, serveWorkshop } from "./support/workshop.js";

const LAPTOP = { laptop: SCREENS.laptop };
const PUPILS = `Alva Bo Cissi Dawit Elsa Farid Greta Hugo Ines Jonas Kim Leila Maximiliana Noor Olle
  Pia Rasmus Saga Tuva Ulf Vera Wilma Yusuf Zara Åke Ängla Örjan Ebba Liam Maja`.split(/\s+/);

test("a pupil's views", async (t) => {
  const wire = await cable(t, (await serveWorkshop(t)).port);
  const alva = await Writer.arrive(t, wire);
  await alva.sees("#login-form");
  await inspect(alva, "workshop-login");
  await alva.answer("Vad heter du?", "Alva");
  await alva.sees("#password-form");
  await inspect(alva, "workshop-password");
  await alva.choosesPassword();
  await alva.sees("#verdict", "Går att vinna");
  await inspect(alva, "workspace");
  await alva.clicks("Karta");
  await inspect(alva, "workshop-map");
  await alva.clicks("Handbok");
  await inspect(alva, "workshop-reference");
  await alva.clicks("Provspela", "ta lapp");
  await alva.sees(".holding", "lapp");
  await inspect(alva, "workshop-trial");

  await alva.clicks("Publicera");
  await alva.sees("dialog", "är publicerad");
  await inspect(alva, "workshop-published");
  await alva.confirms("Stäng");
  await alva.clicks("Lämna in");
  await alva.sees("dialog");
  await inspect(alva, "workshop-hand-in", LAPTOP);
  await alva.confirms("Lämna in");

  const template = await alva.source.inputValue();
  await alva.clicks("Versioner", "Behåll texten som den är nu");
  await alva.sees("#versions li", "behålls");
  await alva.clicks("Granskning");
  await alva.writes(template.replace("USE lås_upp", "MOVE"));
  await alva.sees("#review .causes");
  await inspect(alva, "workshop-unwinnable", LAPTOP);
  await alva.writes(template.replace("start Korridor", "start Koridor\nrum Källare"));
  await alva.sees(".finding.error");
  await inspect(alva, "workshop-errors");
  await alva.clicks("Versioner");
  await alva.follows(/behålls$/);
  await alva.sees(".looking");
  await alva.sees("#verdict", "Går att vinna");
  await inspect(alva, "workshop-versions");

  await alva.follows("Mina världar");
  await alva.clicks("Ny värld");
  await alva.answer("Vad ska världen heta?", "det gamla slottet");
  await alva.sees("#verdict", "Går att vinna");
  await alva.clicks("English");
  await alva.sees("#verdict", "be won");
  wire.pull();
  await alva.adds("room Cellar");
  await alva.sees("#saved", "Not saved");
  await inspect(alva, "workshop-cut-english");
  wire.plugInto();
  await alva.clicks("Svenska");
  await alva.isSaved();
  await alva.follows("Mina världar");
  await alva.sees(".world-cards li");
  await inspect(alva, "workshop-worlds");
});

test("the teacher's views, with a whole class", async (t) => {
  const server = await serveWorkshop(t);
  const texts = [
    undefined,
    await readFile(STORY_WORLD, "utf8"),
    SMALL_WORLD,
    "rum Hall",
    SMALL_WORLD.replace("open", "locked"),
  ];
  for (const [index, name] of PUPILS.entries()) {
    const request = await enrol(server, name);
    if (index % 11 === 10) continue;
    const { world } = await request("create", {
      name: "skolan",
      text: texts[index % texts.length],
    });
    if (index % 3 !== 2) await request("hand_in", { world: world.id });
    if (index % 4 === 0) await request("publish", { world: world.id });
  }
  const teacher = await Writer.teach(t, server);
  await teacher.sees("#class", "18 av 30 har lämnat in");
  await inspect(teacher, "workshop-class");
  await teacher.clicks("Läs: Alva/skolan");
  await teacher.sees("#verdict", "Går att vinna");
  await inspect(teacher, "workshop-reading");
  await teacher.clicks("Nästa värld");
  await teacher.sees("#toolbar h2", "Bo/skolan");
});
