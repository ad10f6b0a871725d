// Logging in, typing and clicking in the house, and coming back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { TEACHER_CODE, cable, serve } from "./support/server.js";

test("a door is shared with a terminal player, and the map follows", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const bo = await server.terminal("Bo");
  await anna.sees(".people", "Bo");
  await anna.clicks(/^gå N/, "ta nyckel", /^gå S/, /^lås upp Ö/);
  await bo.hears("Anna låser upp");
  await bo.types("öppna Ö", "gå Ö");
  await anna.sees(".door.open", "Kök");

  const toPantry = anna.page.locator(".mark", { hasText: "Kök – ?: stängd" });
  await toPantry.waitFor();
  await bo.types("öppna Ö");
  await toPantry.waitFor({ state: "detached" });
  await anna.taps(anna.page.locator(".chamber", { hasText: "Kök" }));
  await anna.sees("#room-name", "Kök");
});

test("markup in chat and in a command is shown as text", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const markup = `<img src=x onerror="alert(1)"><b>fet</b> &amp;`;
  await (await server.terminal("Bo")).types(`säg ${markup} \x1b[31mröd`);
  await anna.types(`säg ${markup}`);
  await anna.sees(".talk", `Bo säger: ${markup}`);
  await anna.sees(".talk", `Du säger: ${markup}`);
  assert.equal(await anna.log.locator("img, b, .talk .red").count(), 0);
});

test("the command line has history, and a Tab that completes or moves on", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  const { keyboard } = anna.page;
  await keyboard.type("undersok par");
  await anna.sees("#suggestions", "paraply");
  await keyboard.press("Tab");
  assert.equal(await anna.line.inputValue(), "undersok paraply ");
  await keyboard.press("Enter");
  await keyboard.type("halv");
  await keyboard.press("ArrowUp");
  assert.equal(await anna.line.inputValue(), "undersok paraply");
  await keyboard.press("ArrowDown");
  assert.equal(await anna.line.inputValue(), "halv");
  await keyboard.press("Tab");
  await anna.sees("#command-form button:focus");

  await anna.line.fill("");
  await anna.clicks("ta paraply");
  await keyboard.type("visa");
  assert.equal(await anna.line.inputValue(), "visa");
});

test("secrets are masked, and reach neither the log nor the history", async (t) => {
  const anna = await (await Tab.open(t, await serve(t, "exempel"))).logIn("Anna");
  const { keyboard } = anna.page;
  await anna.types("byt_lösenord");
  await anna.sees("#command[type=password]");
  await anna.types("hemligt");
  await anna.sees("#command[type=text]");
  await keyboard.type("jag vill ändra lösenord till hemligt");
  assert.equal(await anna.line.getAttribute("type"), "password");
  await anna.line.fill("");
  await keyboard.type("säg mitt lösenord är långt");
  assert.equal(await anna.line.getAttribute("type"), "text");
  await anna.line.fill("");
  await keyboard.type(`lärare ${TEACHER_CODE}`);
  assert.equal(await anna.line.getAttribute("type"), "password");
  await keyboard.press("Enter");
  await anna.sees("#to-overview");
  assert.doesNotMatch(await anna.page.content(), new RegExp(`hemligt|${TEACHER_CODE}`));
  await keyboard.press("ArrowUp");
  assert.equal(await anna.line.inputValue(), "byt_lösenord");
});

test("the login asks for the class code and the password when they apply", async (t) => {
  const anna = await Tab.open(t, await serve(t, "exempel", "--code=7b"));
  await anna.answer("Vad heter du?", "A");
  await anna.sees("#login-notice", "minst 2");
  await anna.answer("Vad heter du?", "Anna");
  await anna.answer("Klasskod", "8c");
  await anna.sees("#login-notice", "Fel klasskod");
  await anna.answer("Klasskod", "7b");
  await anna.types("byt_lösenord hemligt", "sluta");
  await anna.clicks("Stig in");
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

test("a network that only goes silent is noticed too", async (t) => {
  const wire = await cable(t, (await serve(t, "exempel")).port);
  const anna = await Tab.open(t, wire);
  await anna.page.clock.install();
  await anna.logIn("Anna");
  wire.stall();
  await anna.types("gå N");
  await anna.page.clock.fastForward("00:20");
  await anna.sees(".echo.unanswered", "gå N");
  await anna.sees(".note", "Kontakten är tillbaka");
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

test("the overview is behind the teacher's code, and follows the class", async (t) => {
  const server = await serve(t, "exempel");
  const projector = await Tab.open(t, server, { path: "/overview" });
  await projector.answer("Lärarens kod", "gissning");
  await projector.sees("#login-notice", /\S/);
  await projector.answer("Lärarens kod", TEACHER_CODE);
  await projector.sees("#facts", "0 elever");
  await (await server.terminal("Bo")).types("lag Röd", "gå N");
  await projector.sees(".team", /Röd.*2 av 6.*Bo.*Sovrum/);
  assert(!(await projector.page.content()).includes(TEACHER_CODE));
  assert.equal(await projector.page.locator("#teacher-code").inputValue(), "");
});

test("someone who runs to and fro is summed up, and the room ends up right", async (t) => {
  const server = await serve(t, "exempel");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  const bo = await server.terminal("Bo");
  await bo.types("n, s, n, s, n, s, n, s, ta paraply");
  await anna.log.getByText("så fort att allt inte visas").waitFor();
  await anna.sees(".people", "Bo");
  await anna.button("ta paraply").waitFor({ state: "detached" });
});
