// The teacher's desk.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { SCREENS, inspect } from "./support/inspect.js";
import {
  SMALL_WORLD,
  WINNING_LINES,
  classOf,
  teacherAtDesk,
  teacherInTerminal,
} from "./support/lesson.js";
import { cable, serve } from "./support/server.js";

/** @import { Tab } from "./support/browser.js" */

/** @param {string} path */
function source(path) {
  return readFileSync(new URL(`../../../src/${path}`, import.meta.url), "utf8");
}

/**
 * "ForgetPassword" gives "forget_password".
 * @param {string} text
 * @param {RegExp} pattern
 */
function variants(text, pattern) {
  const names = [...text.matchAll(pattern)].map((it) => it[1] ?? "");
  return names.map((name) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase());
}

/**
 * Taps in one dialog after another.
 * @param {Tab} teacher
 * @param {(string | RegExp)[]} names
 */
async function picks(teacher, ...names) {
  for (const name of names) {
    await teacher.taps(teacher.page.getByRole("dialog").getByRole("button", { name, exact: true }));
  }
}

/**
 * @param {Tab} teacher
 * @param {string} name
 * @param {(string | RegExp)[]} choices
 */
async function withPupil(teacher, name, ...choices) {
  await teacher.taps(teacher.page.locator(`.tiles [data-do=pupil][value="${name}"]`));
  await picks(teacher, ...choices);
}

/**
 * @param {Tab} teacher
 * @param {string} title
 * @param {(string | RegExp)[]} choices
 */
async function withHouse(teacher, title, ...choices) {
  await teacher.taps(teacher.page.locator(".tiles [data-do=house]", { hasText: title }));
  await picks(teacher, ...choices);
}

/**
 * @param {Tab} teacher
 * @param {string} name
 * @param {boolean} checked The state that it is to end in.
 */
async function flips(teacher, name, checked) {
  await teacher.taps(teacher.page.getByRole("switch", { name, checked: !checked }));
  await teacher.page.getByRole("switch", { name, checked }).waitFor();
}

test("a whole lesson is run by tapping, and every verb of the teacher's has a control", async (t) => {
  const server = await serve(t, SMALL_WORLD, "exempel");
  // These names are also words in the teacher's commands.
  const [alla, ja] = [await server.terminal("alla"), await server.terminal("ja")];
  const tack = await server.terminal("tack");
  await tack.types("byt_lösenord hemligt");
  const teacher = await teacherAtDesk(t, server);
  await teacher.page.evaluate(`{
    window.sentVerbs = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      sentVerbs.push(JSON.parse(text).ui?.order?.verb);
      send.call(this, text);
    };
  }`);
  const says = (/** @type {string} */ text) => teacher.sees(".outcome", text);

  await teacher.page.getByLabel("Meddela alla").fill("Kan man <b>börja</b>?");
  await teacher.clicks("Meddela", "Pausa");
  await ja.hears("Läraren meddelar: Kan man <b>börja</b>?");
  assert.match(await ja.types("gå N"), /pausat/);
  await teacher.clicks("Fortsätt");
  await says("Spelet fortsätter");

  for (const name of ["Chatta", "ledtrådar", "Byta lag", "borden", "verkstaden", "insläpp"]) {
    await flips(teacher, name, false);
  }
  assert.match(await ja.types("ledtråd"), /stängt av ledtrådarna/);
  await flips(teacher, "Chatta", true);
  await withPupil(teacher, "alla", "Tysta");
  await teacher.sees("[value=alla]", "tystad");
  assert.match(await ja.types("säg hej"), /Du säger/);
  assert.doesNotMatch(await alla.types("säg hej"), /Du säger/);
  await withPupil(teacher, "alla", "Låt chatta igen");
  await alla.hears("Du får chatta igen");

  await teacher.clicks("Dela in i lag");
  await picks(teacher, /^2 lag/, /^stugan/, "Dela in");
  await says("Lag 1: alla och tack · Lag 2: ja");
  await withPupil(teacher, "tack", "Flytta till ett lag", /^Lag 2/);
  await says("Du flyttar tack till lag 2");
  await withPupil(teacher, "ja", "Flytta till ett rum", "Vind");
  await teacher.sees("[value=ja]", "Vind");
  await ja.types("ta nyckel");
  await withHouse(teacher, "Lag 2", "Återkalla en sak", "nyckel hos ja");
  await says("Du återkallar nyckeln");
  assert.doesNotMatch(await ja.types("håller"), /håller: nyckel/);

  await withHouse(teacher, "Lag 2", "Återställ huset", "Avbryt");
  await teacher.sees("[value=ja]", "Vind");
  await withHouse(teacher, "Lag 2", "Återställ huset");
  await teacher.sees(
    "dialog",
    /lag 2 \(stugan\) börjar om från början. Det går inte att ångra.Åter/,
  );
  await picks(teacher, "Återställ huset");
  await teacher.sees("[value=ja]", "Hall");
  await teacher.clicks("Återställ alla hus");
  await picks(teacher, "Återställ");
  await says("Alla 3 hus");

  await withPupil(teacher, "tack", "Kasta ut");
  await teacher.sees("dialog", "kopplas bort");
  await picks(teacher, "Kasta ut");
  await teacher.page.locator("[value=tack]").waitFor({ state: "detached" });
  await teacher.clicks("Alla namn");
  await picks(teacher, /^tack/, "Glöm lösenordet");
  await teacher.sees("dialog", "Vem som helst");
  await picks(teacher, "Glöm lösenordet");
  await says("tack kan nu logga in utan lösenord");
  await teacher.clicks("Alla namn");
  await picks(teacher, /^Fröken/, "Radera namnet");
  await teacher.sees(".outcome.refused", "du själv");
  await teacher.clicks("Alla namn");
  await picks(teacher, /^ja /, "Radera namnet", "Radera namnet");
  await says("Du har raderat ja.");
  await teacher.page.locator("[value=ja]").waitFor({ state: "detached" });
  await teacher.clicks("Alla lag");
  await picks(teacher, /^Lag 2/, "Radera laget", "Radera laget");
  await says("raderat lag 2");
  await teacher.clicks("Radera alla lag");
  await picks(teacher, "Radera");
  await says("raderat alla lag");
  await teacher.clicks("Resultat", "Vunna hus");
  await says("vinster.csv");

  assert.equal(await teacher.page.locator("#to-overview").getAttribute("href"), "overview");
  const sent = new Set(/** @type {string[]} */ (await teacher.page.evaluate("sentVerbs")));
  const controls = [...sent, "overview"].filter(Boolean);
  const verbs = variants(source("command/table.rs"), /^\s+(\w+) in Teacher:/gm);
  assert(verbs.length >= 15);
  assert.deepEqual(
    verbs.filter((verb) => !controls.some((it) => it.startsWith(verb))),
    [],
  );
  const [, orders = ""] = /enum DeskOrder {(.*?)^}/ms.exec(source("wire/json/ui/order.rs")) ?? [];
  const forms = variants(orders, /^ {4}([A-Z]\w+)/gm);
  assert.deepEqual(
    forms.filter((form) => !sent.has(form)),
    ["keep_pass"],
  );
});

test("going to the desk and back costs the teacher nothing", async (t) => {
  const server = await serve(t, "exempel");
  const teacher = await teacherAtDesk(t, server, "spela sokoban lådor 12");
  const other = await teacherInTerminal(server);
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"])
    await teacher.page.keyboard.press(key);
  await flips(teacher, "Chatta", false);
  assert.equal(await teacher.page.locator(".outcome").innerText(), "Chatten är avstängd för alla.");
  await other.types("tysta alla av");
  await teacher.page.getByRole("switch", { name: "Chatta", checked: true }).waitFor();

  // A question that was turned down on the desk is not left for a typed yes to answer.
  await teacher.clicks("Återställ alla hus");
  await picks(teacher, "Avbryt");
  await teacher.taps(teacher.page.locator("#to-lobby"));
  await teacher.sees(".warehouse");
  assert.equal(await teacher.page.getByRole("dialog").count(), 0);
  await teacher.types("ja", "ångra");
  await teacher.sees(".entry", /inget.* att ångra/);
  assert.doesNotMatch(await teacher.log.innerText(), /återställt/);
  assert.match(await other.types("vilka"), /Fröken.*bord/);
});

test("the desk tells when an order gets no answer, and is gone for the next player", async (t) => {
  const server = await serve(t, "exempel");
  await server.terminal("Bo");
  const wire = await cable(t, server.port);
  const teacher = await teacherAtDesk(t, wire);
  wire.deaden();
  await teacher.clicks("Pausa");
  await teacher.sees(".outcome.refused", "Inget svar");
  wire.plugInto();
  await teacher.page.locator("#trouble:empty").waitFor({ state: "attached" });
  await teacher.clicks("Pausa", "Fortsätt");
  await (await teacherInTerminal(server)).types("kasta_ut Fröken");
  await teacher.logIn("Alva");
  await teacher.sees("#room-name");
  assert.equal(await teacher.page.locator("#teacher-desk").innerHTML(), "");
  assert(await teacher.page.locator("#to-teacher").isHidden());
});

test("thirty pupils fit, keep their places, and those who struggle are pointed out", async (t) => {
  const server = await serve(t, "huset");
  const pupils = await classOf(server);
  const teacher = await teacherAtDesk(t, server);
  await teacher.sees("h2", "30 inne");
  await inspect(teacher, "desk-one-house");
  await teacher.page.setViewportSize(SCREENS.laptop);
  await teacher.clicks("Dela in i lag");
  await picks(teacher, /^8 lag/, /^huset/, "Dela in");
  await teacher.sees("[value=Alexandra]", "lag 6");
  const places = () =>
    teacher.page
      .locator("#teacher-desk button:not(.help *)")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  const before = await places();

  const [alva, bo, cissi, dawit] = pupils;
  await alva?.types("spela sokoban lådor 1", ...Array(9).fill("upp"));
  await cissi?.types("ledtråd", "ledtråd", "gå N");
  await dawit?.types("lag 1");
  await bo?.types(...Array(6).fill("gå bortåt"));
  await teacher.sees(".help", /\(1\)Bo: 6 nekade försök i rad$/);
  await teacher.sees("[value=Cissi]", /Trapphall.*2 ledtrådar/);
  await teacher.sees("[data-do=house]", /Lag 3.*2 ledtrådar/);
  assert.deepEqual(await places(), before);
  const main = teacher.page.locator(".desk-main");
  assert.equal(await main.evaluate((it) => it.scrollHeight - it.clientHeight), 0);
  await inspect(teacher, "desk-teams");
  await teacher.page.setViewportSize(SCREENS.phone);
  await teacher.clicks("Lektionen");
  await inspect(teacher, "desk-lesson");
  await teacher.clicks("Klassen");
  await withPupil(teacher, "Bo");
  await inspect(teacher, "desk-menu");
  await picks(teacher, "Flytta till ett rum");
  await teacher.sees(".picks", "Trapphall");
  await inspect(teacher, "desk-rooms");
  await teacher.page.getByRole("searchbox").fill("kok");
  await teacher.sees(".picks", /^Kök$/);
  await picks(teacher, "Kök");
  await teacher.sees("[value=Bo]", "Kök");
});

test("answers and wins are shown as they come, and can be downloaded", async (t) => {
  const server = await serve(t, SMALL_WORLD);
  const teacher = await teacherAtDesk(t, server);
  await teacher.clicks("Resultat");
  await teacher.sees(".aside", "Ingen elev har svarat");
  const [asa, bo] = [await server.terminal("Åsa"), await server.terminal("Bo")];
  await asa.types("prata med uggla", "svara tre", "svara två");
  await bo.types("lag 1-2", "prata med uggla", "svara fem", "ledtråd", ...WINNING_LINES);
  await teacher.sees("tr", /^Åsa1 av 102$/);
  await teacher.sees("tr", /ungefär\?1 av 203$/);
  await teacher.sees("tr", /^Lag 1-2 \(stugan\) Bo\d+ s1$/);
  await inspect(teacher, "desk-results");

  const file = async (/** @type {string} */ button) => {
    const [download] = await Promise.all([
      teacher.page.waitForEvent("download"),
      teacher.clicks(button),
    ]);
    return readFileSync(await download.path(), "utf8");
  };
  const question = `"'=1+1; vad blir det, på ett ungefär?"`;
  assert.equal(
    await file("Alla svar"),
    "\ufeffvärld;elev;vem som frågar;fråga;rätt;försök\r\n" +
      `stugan;Bo;uggla;${question};0;1\r\nstugan;Åsa;uggla;${question};1;2\r\n`,
  );
  assert.match(await file("Poäng per elev"), /\r\nstugan;Åsa;1;1;0;1;2\r\n$/);
  assert.match(await file("Vunna hus"), /\r\n1;stugan;Lag 1-2;0:00:\d\d;\d+;1;Bo\r\n$/);

  await teacher.clicks("Bo");
  await teacher.sees("tr", /ungefär\?fel1$/);
  await inspect(teacher, "desk-answers", SCREENS);
});
