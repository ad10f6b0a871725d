// Logging in, secrets, the language, and coming back after a cut.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { TEACHER_CODE, cable, serve } from "./support/server.js";

test("the login asks for the class code and the password when they apply", async (t) => {
  const anna = await Tab.open(t, await serve(t, "exempel", "--code=7b"));
  await anna.answer("Vad heter du?", "A");
  await anna.sees("#login-notice", "minst 2");
  await anna.answer("Vad heter du?", "Anna");
  await anna.answer("Klasskod", "8c");
  await anna.sees("#login-notice", "Fel klasskod");
  await anna.answer("Klasskod", "7b");
  await anna.types("byt_lösenord hemligt", "sluta");
  await anna.sees("#login-notice", /\S/);
  assert.equal(await anna.page.locator("#class-code").inputValue(), "");
  await anna.clicks("Stig in");
  await anna.answer("Klasskod", "7b");
  await anna.answer("Lösenord", "fel");
  await anna.sees("#login-notice", "Fel lösenord");
  await anna.answer("Lösenord", "hemligt");
  await anna.sees("#room-name", "Hall");
});

test("a reload brings the same player back, and another tab is another player", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await anna.clicks("ta paraply");
  await anna.sees(".holding", "paraply");
  const bo = await (await anna.sibling()).logIn("Bo");
  await bo.sees(".people", "Anna");
  await anna.page.bringToFront();
  await anna.page.reload();
  await anna.sees(".holding", "paraply");
  await anna.sees(".people", "Bo");
});

test("a lost connection is told of and mended, and what was typed is kept", async (t) => {
  const wire = await cable(t, (await serve(t, "exempel")).port);
  const anna = await (await Tab.open(t, wire)).logIn("Anna");
  await anna.clicks("ta paraply");
  await anna.sees(".holding", "paraply");
  wire.pull();
  await anna.sees("#trouble", "Kontakten är bruten");
  await anna.types("gå N");
  wire.plugInto();
  await anna.sees(".note", "Kontakten är tillbaka");
  await anna.line.press("Enter");
  await anna.sees("#room-name", "Sovrum");
  await anna.sees(".holding", "paraply");
});

test("the page waits out a restart of the server", async (t) => {
  const first = await serve(t, "exempel");
  const wire = await cable(t, first.port);
  const anna = await (await Tab.open(t, wire)).logIn("Anna");
  await first.stop();
  wire.pull();
  await anna.sees("#trouble", "Kontakten är bruten");
  wire.plugInto((await serve(t, "house")).port);
  await anna.sees(".note", "Kontakten är tillbaka");
});

test("there is no coming back unasked after a takeover or a kick", async (t) => {
  const server = await serve(t, "exempel");
  const first = await (await Tab.open(t, server)).logIn("Anna");
  await first.types("byt_lösenord hemligt", "ta paraply");
  await first.sees(".holding", "paraply");
  const second = await Tab.open(t, server);
  await second.answer("Vad heter du?", "Anna");
  await second.answer("Lösenord", "hemligt");
  await first.sees("#login-notice", /\S/);
  await second.sees(".holding", "paraply");

  await (await server.terminal("Eva")).types(`lärare ${TEACHER_CODE}`, "kasta_ut Anna");
  await second.sees("#login-notice", "Läraren");
  for (const tab of [first, second]) {
    await tab.page.reload();
    await tab.sees("#login-form");
  }
});

test("the language switch and the command change both the page and the game", async (t) => {
  const anna = await Tab.open(t, await serve(t, "exempel"));
  await anna.clicks("English");
  await anna.answer("What is your name?", "A");
  await anna.sees("#login-notice", "at least 2");
  await anna.answer("What is your name?", "Anna");
  await anna.clicks("take paraply");
  await anna.sees(".holding", "You hold");
  await anna.types("språk sv");
  await anna.sees(".holding", "Du håller");
  await anna.clicks("English", /^go N/);
  await anna.sees(".entry", "Things: nyckel");
});

test("a silent network is told of, and no line is said to have failed that may have run", async (t) => {
  const server = await serve(t, "exempel");
  const wire = await cable(t, server.port);
  const anna = await (await Tab.open(t, wire)).logIn("Anna");
  const bo = await server.terminal("Bo");
  wire.deafen();
  await anna.types("gå N");
  await bo.hears("Anna går");
  await anna.sees("#trouble", "Servern hörs inte");
  await anna.types("gå S");
  await anna.sees(".echo", "gå N inget svar, men kanske utfört");
  await anna.sees(".note", "Kontakten är tillbaka. Det här kan ha blivit utfört: gå N");
  await anna.sees("#room-name", "Sovrum");
  assert.equal(await anna.line.inputValue(), "gå S");
});

test("a closed tab's name is offered, and is not refused as in use", async (t) => {
  const server = await serve(t, "exempel");
  const wire = await cable(t, server.port);
  const first = await (await Tab.open(t, wire)).logIn("Anna");
  await first.clicks("ta paraply");
  await first.sees(".holding", "paraply");
  const second = await first.sibling();
  wire.stall();
  await first.page.close();
  await second.clicks("Stig in");
  await second.sees(".holding", "paraply");
});

test("the next person at the computer does not get past a password", async (t) => {
  const first = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await first.types("byt_lösenord hemligt");
  await first.page.waitForFunction(() => localStorage.name === "Anna" && !localStorage.token);
  const second = await first.sibling();
  await second.clicks("Stig in");
  await second.sees("#login-notice", "har ett lösenord");
});

/**
 * @param {Tab} tab
 * @param {string} password
 */
async function choosePassword(tab, password, again = password) {
  await tab.page.getByLabel("Nytt lösenord").fill(password);
  await tab.answer("Samma en gång till", again);
}

test("a password has a field of its own, which outlasts a refusal and a cut", async (t) => {
  const server = await serve(t, "exempel");
  const wire = await cable(t, server.port);
  const anna = await (await Tab.open(t, wire)).logIn("Anna");
  await anna.clicks(/Meny/, "Välj lösenord");
  await choosePassword(anna, "gå till N", "gå till S");
  await anna.sees(".objection", "inte lika");
  await choosePassword(anna, "ab");
  await anna.sees(".objection", "minst");
  wire.pull();
  await choosePassword(anna, "gå till N");
  await anna.sees(".objection", "Servern svarade inte");
  wire.plugInto();
  await anna.sees(".note", "Kontakten är tillbaka");
  await anna.page.keyboard.press("Enter");
  await anna.sees(".entry", "Nu är ditt namn skyddat");
  assert.deepEqual(await anna.echoes(), []);

  const other = await Tab.open(t, server);
  await other.answer("Vad heter du?", "Anna");
  await other.answer("Lösenord", "gå till N");
  await other.sees("#room-name", "Hall");
});

test("a secret on the command line reaches neither the log nor the history", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  const { keyboard } = anna.page;
  await anna.page.evaluate(`window.everLogged = "";
    new MutationObserver(() => (everLogged += log.textContent)).observe(log, {
      subtree: true, childList: true, characterData: true,
    })`);
  await keyboard.type("säg mitt lösenord är långt");
  assert.notEqual(await anna.line.getAttribute("type"), "password");
  await keyboard.press("Enter");
  await keyboard.type("jag vill ändra lösenord till hemligt");
  assert.equal(await anna.line.getAttribute("type"), "password");
  await anna.types(
    "ändra lösenord hemligt1",
    "lösnord hemligt2",
    "bytlösenord hemligt5",
    "nytt lösenord ab",
  );
  await anna.sees("dialog .objection", "minst");
  await anna.clicks("Avbryt");
  await anna.types("lärare hemligt3");
  await anna.answer("Lärarens kod", "hemligt4");
  await anna.sees("dialog .objection", /\S/);
  await anna.answer("Lärarens kod", TEACHER_CODE);
  await anna.page.locator("dialog.question").waitFor({ state: "detached" });
  await anna.clicks("Huset");
  await anna.types("hemligt4");
  await anna.sees(".entry:last-child", "såg ut som ett lösenord");
  assert.doesNotMatch(
    await anna.page.evaluate("everLogged"),
    new RegExp(`hemligt|${TEACHER_CODE}`),
  );
  await anna.line.press("ArrowUp");
  assert.equal(await anna.line.inputValue(), "säg mitt lösenord är långt");
});

test("after a question for the password is declined, a line is a command again", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await anna.types("byt_lösenord");
  await anna.clicks("Avbryt", "English");
  await anna.sees(".entry", /English/);
  await anna.types("xyzzyx");
  await anna.sees(".refusal", "understand");
});

test("the language that is chosen at the login, or in a cut, is the game's too", async (t) => {
  const wire = await cable(t, (await serve(t, "exempel")).port);
  const anna = await (await Tab.open(t, wire)).logIn("Anna");
  await anna.types("språk en", "quit");
  await anna.sees("#login-notice", /\S/);
  await anna.clicks("Svenska");
  await anna.logIn("Anna");
  await anna.sees(".entry", /Välkommen.*Dörrar/s);
  wire.pull();
  await anna.sees("#trouble", "Kontakten är bruten");
  await anna.clicks("English");
  await anna.sees("#trouble", "The connection is lost");
  wire.plugInto();
  await anna.sees(".note", "The connection is back");
  await anna.clicks(/^go N/);
  await anna.sees(".entry", "Things: nyckel");
});

test("after a restart the teacher is told why the desk is gone, and gets it back", async (t) => {
  const first = await serve(t, "exempel");
  const wire = await cable(t, first.port);
  const eva = await (await Tab.open(t, wire)).logIn("Eva");
  await eva.clicks(/Meny/, "Jag är lärare");
  await eva.answer("Lärarens kod", TEACHER_CODE);
  await eva.button("Pausa").waitFor();
  await first.stop();
  wire.pull();
  wire.plugInto((await serve(t, "exempel")).port);
  await eva.sees(".objection", "Servern har startats om");
  await eva.answer("Lärarens kod", TEACHER_CODE);
  await eva.button("Pausa").waitFor();
});

test("a password that is chosen in the workshop guards the name in a new tab too", async (t) => {
  const { page } = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  await page.waitForFunction(() => localStorage.token);
  await page.goto(`${page.url()}workshop`);
  await page.getByLabel("Nytt lösenord").waitFor();
  assert.equal(await page.evaluate(() => localStorage.getItem("token")), null);
});

test("no page keeps a refusal in the language that has been left", async (t) => {
  const server = await serve(t, "exempel");
  for (const path of ["/", "/workshop", "/overview"]) {
    const tab = await Tab.open(t, server, { path });
    await tab.page.locator("#login-form input").first().fill("A");
    await tab.page.keyboard.press("Enter");
    await tab.sees("#login-notice", /\S/);
    await tab.clicks("English");
    assert.equal(await tab.page.locator("#login-notice").textContent(), "", path);
  }
});
