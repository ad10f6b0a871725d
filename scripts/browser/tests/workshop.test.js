// Writing, trying, publishing and handing in, and who may do what.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { TEACHER_CODE, serve } from "./support/server.js";
import {
  PASSWORD,
  SMALL_WORLD,
  Writer,
  enrol,
  requester,
  serveWorkshop,
} from "./support/workshop.js";

test("from an empty page to a world that is won, handed in and graded", async (t) => {
  const server = await serveWorkshop(t);
  const alva = await Writer.begin(t, server, "Alva");
  await alva.clicks("Byt namn");
  await alva.answer("Vad ska världen heta?", "skolan");
  await alva.sees("#toolbar h2", "skolan");
  await alva.source.fill("");
  for (const line of ["room Hall", "room Kök", "start Hall", "door N-S open Hall Kok2"]) {
    await alva.source.pressSequentially(line);
    await alva.source.press("Escape");
    await alva.source.press("Enter");
  }
  await alva.clicks(/^Rad 4 · fel/);
  await alva.sees("#world-map .behind img");
  await alva.page.keyboard.press("Shift+End");
  await alva.page.keyboard.insertText("door N-S open Hall Kök\ngoal Kök");
  await alva.holds(SMALL_WORLD);
  await alva.sees("#verdict", "Går att vinna på 1 kommando");
  await alva.sees(".walkthrough", "gå N");
  await alva.sees(".checklist .to-do", "rum: 2");

  await alva.clicks("Publicera");
  await alva.sees("dialog code", "lag NAMN Alva/skolan");
  await alva.confirms("Stäng");
  await alva.clicks("Lämna in");
  await alva.confirms("Lämna in");
  await alva.writes(`${SMALL_WORLD}describe Kök Det luktar bullar.\nending Mums!\n`);
  await alva.sees(".chip", "Publicerad, ändrad efteråt");
  const bo = await server.terminal("Bo");
  const victory = await bo.types("lag Röd Alva/skolan", "gå N");
  assert.match(victory, /Huset är vunnet/);
  assert.doesNotMatch(victory, /bullar/);
  await alva.clicks("Publicera igen");
  await alva.confirms("Stäng");
  assert.match(await bo.types("lag Blå Alva/skolan", "gå N"), /Mums/);

  const teacher = await Writer.teach(t, server);
  await teacher.clicks("Bara inlämnade");
  await teacher.sees("tbody tr", /Alva.*skolan.*ändrad efteråt.*Går att vinna.*room, door/);
  assert.match((await teacher.downloads("Ladda ner CSV")).text, /^\ufeff.*\n.*Alva.*skolan/s);
  await teacher.clicks("Läs: Alva/skolan");
  await teacher.holds(SMALL_WORLD);
  assert(!(await teacher.source.isEditable()));
  await teacher.follows("Senaste");
  await teacher.holds(await alva.source.inputValue());
  await teacher.follows("Till tabellen");
  await teacher.clicks("Spela: Alva/skolan");
  await teacher.sees("#room-name", "Hall");
  await teacher.types("gå N");
  await teacher.sees("#room-name", "Kök");
  await teacher.clicks("Avpublicera");
  await teacher.confirms("Avpublicera");
  await alva.sees("#toolbar", "Avpublicerad av läraren");
  await bo.hears("Alva/skolan är inte längre öppen");

  await alva.clicks(/^Inlämnad/);
  await alva.confirms("Ta tillbaka");
  await teacher.follows("Till tabellen");
  await teacher.sees(".class-table", "Har inte lämnat in: Alva");
});

test("no request reaches another pupil's world, and none works without a key", async (t) => {
  const server = await serveWorkshop(t);
  const alva = await enrol(server, "Alva");
  const world = (await alva("create", { name: "skolan", text: SMALL_WORLD })).world.id;
  for (const action of ["keep_version", "publish", "hand_in"]) await alva(action, { world });
  const before = await alva("read", { world });
  const version = before.versions[0].number;
  const fields = {
    world,
    version,
    name: "stulen",
    text: "room Mitt",
    base: 1,
    editor: 1,
    sequence: 1,
  };
  const actions = `read check try save keep_version release_version rename delete publish unpublish
    hand_in take_back table csv`.split(/\s+/);
  const strangers = [
    { request: await enrol(server, "Bo"), codes: ["no_such_draft", "not_teacher"] },
    { request: requester(server, null), codes: ["unknown_key"] },
  ];
  for (const { request, codes } of strangers) {
    for (const action of actions) {
      for (const copy of ["draft", "published", "handed_in", { version }]) {
        const answer = await request(action, { ...fields, copy });
        assert(codes.includes(answer.code), `${action}: ${JSON.stringify(answer)}`);
      }
    }
  }
  assert.deepEqual(await alva("read", { world }), before);

  const bo = await (await Writer.arrive(t, server)).logsBackIn("Bo");
  await bo.sees("#verdict", "Går att vinna");
  await bo.page.goto(new URL(`#class/${world}`, bo.page.url()).href);
  await bo.answer("Lärarens kod", "gissning");
  await bo.sees("dialog .objection", /\S/);
  assert.notEqual(await bo.source.inputValue(), SMALL_WORLD);
});

test("the trial follows an edit, and leaves the author's place in the house alone", async (t) => {
  const server = await serveWorkshop(t);
  const player = await (await Tab.open(t, server)).logIn("Alva");
  await player.types("ta paraply", "gå N");
  await player.sees("#room-name", "Sovrum");
  const [page] = await Promise.all([
    player.page.waitForEvent("popup"),
    player.page.locator("#to-workshop").click(),
  ]);
  const alva = Writer.of({ page, faults: player.faults });
  await alva.choosesPassword();
  await alva.sees("#verdict", "Går att vinna");
  await alva.writes(`${SMALL_WORLD}thing boll Hall MOVE\n`);
  await alva.clicks("Provspela", "ta boll");
  await alva.adds("thing katt Hall MOVE\n");
  await alva.sees(".things", "katt");
  await alva.sees(".holding", "boll");
  await alva.adds("thing hund Ingenstans MOVE\n");
  await alva.sees("#trial-state", "Texten har fel");
  await alva.writes(`${SMALL_WORLD}thing boll Hall MOVE\nthing hund Hall MOVE\n`);
  await alva.sees(".things", "hund");
  await alva.clicks("Börja om");
  await alva.sees(".things", "boll");

  await player.types("släpp paraply");
  await player.sees(".things", "paraply");
  await player.sees("#room-name", "Sovrum");

  await alva.clicks("Publicera");
  await alva.follows("Världar");
  await player.sees("#gallery h4", "min värld");
  await alva.confirms("Stäng");
  await alva.follows("Till spelet");
  await player.page.waitForURL(/#$/);
  await player.sees(".entry", "Du tar paraplyet");
  assert.equal(page.context().pages().length, 2);
});

test("markup in names and texts stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const room = "<b>Kök</b>";
  const server = await serveWorkshop(t);
  const alva = await Writer.begin(t, server, "Alva");
  await alva.writes(`${markup}\n`);
  await alva.sees(".finding", "<img");
  await alva.writes(`${SMALL_WORLD.replaceAll("Kök", room)}describe ${room} ${markup}\n`);
  await alva.sees("#verdict", "Går att vinna");
  await alva.page
    .locator("#world-map img")
    .evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  await alva.clicks("Provspela");
  await alva.sees("#room-name", "Hall");
  await alva.types("gå N");
  await alva.sees("#room-name", room);
  await alva.sees(".entry", markup);
  await alva.clicks("Byt namn");
  await alva.answer("Vad ska världen heta?", "<i>namn</i>");
  await alva.sees("dialog .objection", /\S/);
  assert.equal(await alva.page.locator("img[src=x], #room-name b, dialog i").count(), 0);
});

test("a file from an old Notepad is uploaded, downloaded and deleted", async (t) => {
  const alva = await Writer.begin(t, await serveWorkshop(t), "Alva");
  await alva.follows("Mina världar");
  const [picker] = await Promise.all([
    alva.page.waitForEvent("filechooser"),
    alva.clicks("Ladda upp en fil"),
  ]);
  const buffer = Buffer.from(SMALL_WORLD.replaceAll("\n", "\r\n"), "latin1");
  await picker.setFiles({ name: "mitt kök.txt", mimeType: "text/plain", buffer });
  await alva.confirms("Skapa");
  await alva.holds(SMALL_WORLD);
  await alva.follows("Mina världar");
  const file = await alva.downloads("Ladda ner: mitt_kök");
  assert.deepEqual(file, { name: "mitt_kök.txt", text: SMALL_WORLD });
  await alva.clicks("Radera: mitt_kök");
  await alva.confirms("Radera");
  await alva.sees("#worlds", "1 av högst");
});

test("a mistyped password, a pause, a closed workshop and --no-save are all told of", async (t) => {
  const server = await serve(t, "exempel");
  const alva = await Writer.arrive(t, server);
  await alva.answer("Vad heter du?", "Alva");
  await alva.page.getByLabel("Nytt lösenord").fill(PASSWORD);
  await alva.answer("Samma en gång till", "hemligr");
  await alva.sees("#password-notice", "inte lika");
  await alva.choosesPassword();
  await alva.sees(".banner", "--no-save");
  await alva.sees("#verdict", "Går att vinna");
  const eva = await server.terminal("Eva");
  await eva.types(`lärare ${TEACHER_CODE}`, "pausa");
  await alva.sees(".banner", "pausat");
  await eva.types("meddela Lämna in nu!");
  await alva.sees(".banner", "Läraren: Lämna in nu!");
  await eva.types("tillåt verkstad av");
  await alva.sees(".banner", "stängt verkstaden");
  assert(!(await alva.source.isEditable()));
  await alva.clicks("Logga ut");
  await alva.sees("#login-form");
  assert.equal(await alva.source.inputValue(), "");
});
