// Every view, on a phone and a laptop, light and dark: it fits, and breaks no rule of access.

import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { SCREENS, inspect } from "./support/inspect.js";
import { STORY_WORLD, TEACHER_CODE, serve } from "./support/server.js";

test("the login and the house", async (t) => {
  const server = await serve(t, "huset");
  const anna = await Tab.open(t, server);
  await inspect(anna, "login");
  const bo = await server.terminal("Bo");
  await bo.types("gå V", "gå N", "hem", "gå N", "gå Ö", "gå S", "hem", "gå N", "gå upp", "gå ner");
  await (await server.terminal("Åsa")).types("gå V");
  await anna.logIn("Anna");
  await anna.types("ta allt", "gå N");
  await anna.sees("#room-name", "Trapphall");
  await bo.types("säg Jag tar köket, tar du trädgården?");
  await anna.types("öppna N");
  await anna.sees(".doors [data-key=N] .open");
  await anna.sees(".chamber.here", "Trapphall");
  await inspect(anna, "house");
  await anna.types("kommandon", "xyzzy");
  await anna.sees(".refusal");
  await anna.line.fill("l");
  await inspect(anna, "commands");
  await anna.page.setViewportSize(SCREENS.phone);
  await anna.clicks("Kartan");
  await inspect(anna, "map", { phone: SCREENS.phone });
});

test("characters, company and tasks", async (t) => {
  const server = await serve(t, STORY_WORLD);
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.types("ta korv", "gå N", "ring klocka", "prata med troll");
  await anna.sees(".entry", "Trollet frågar");
  await anna.sees(".chamber.here", "älva");
  await inspect(anna, "characters");
  await anna.types("svara piano", "gå S", "gå Ö");
  await anna.sees(".chamber.here", "Grotta");
  await (await server.terminal("Bo")).types("gå N", "lyft bom");
  await anna.sees(".call");
  await anna.types("mål");
  await anna.sees(".task");
  await inspect(anna, "tasks");
  await anna.types("språk en", "go V", "go N", "talk to troll", "goals");
  await anna.sees(".task", "To do");
  await inspect(anna, "tasks-english", { phone: SCREENS.phone });
});

test("the lobby and the tables", async (t) => {
  const server = await serve(t, "huset");
  const [bo, cissi] = [await server.terminal("Bo"), await server.terminal("Cissi")];
  await bo.types("spela blackjack");
  await cissi.types("spela tre_i_rad");
  const anna = await (await Tab.open(t, server)).logIn("Anna");
  await anna.clicks("Lobbyn");
  await anna.sees(".listing li");
  await inspect(anna, "lobby");

  await anna.clicks("Sätt dig: Black Jack 1");
  await anna.sees(".felt");
  await bo.types("stanna", "ny");
  await anna.sees(".hand", "Anna");
  await inspect(anna, "blackjack");

  await anna.types("spela spejlæg dator", "kasta", "passa", "kasta", "passa", "kasta");
  await anna.sees("#log > :nth-last-child(1).entry");
  await anna.sees(".die circle");
  await inspect(anna, "spejlaeg");

  await anna.types("spela tre_i_rad dator", "A1", "C3");
  await anna.button("C3: X").waitFor();
  await inspect(anna, "tictactoe");

  await anna.types("spela sokoban lådor 12");
  await anna.sees(".chooser select + select");
  await inspect(anna, "sokoban");

  await anna.types("bana mål 14");
  await anna.sees(".warehouse[data-key^=mål]");
  await inspect(anna, "sokoban-goal");
});

test("the overview", async (t) => {
  const server = await serve(t, "huset", "exempel");
  const teams = {
    Ugglorna: ["Alva", "Bo", "Cissi", "Dawit"],
    Rävarna: ["Elsa", "Farid", "Greta"],
    "Älgarna exempel": ["Hugo", "Ines", "Jonas"],
  };
  const errands = [["gå N", "gå Ö"], ["gå V", "gå N"], ["lobby"], Array(5).fill("gå bortåt")];
  for (const [team, names] of Object.entries(teams)) {
    for (const [index, name] of names.entries()) {
      await (await server.terminal(name)).types(`lag ${team}`, ...(errands[index] ?? []));
    }
  }
  const projector = await Tab.open(t, server, { path: "/overview" });
  await inspect(projector, "overview-login");
  await projector.answer("Lärarens kod", TEACHER_CODE);
  await projector.sees(".badge", "kör fast");
  await inspect(projector, "overview");
});
