// The lobby and the tables at their fullest: they fit every screen, and break no rule of access.

import { test } from "node:test";

import { checkFit } from "./support/fit.js";
import { inspect } from "./support/inspect.js";
import { inLobby, settled } from "./support/tables.js";

/** @import { Tab } from "./support/browser.js" */

const OWN_NAME = "Annabella_Lindqvist1";
const NAMES = [
  "Maximilian_Andersson",
  "Wilhelmina_Bergström",
  "Mohammed_Abdirahman7",
  "Bo",
  "Margareta_Magnusson9",
  "Christoffer_Hedström",
];
const AT_TABLE = `.felt, .felt button, .status, .card, .score, .caption bdi, .latecomers,
  .cup, .pan, .die, .eggs, .eggs .picture, .grid, .warehouse`;

/**
 * @param {Tab} tab
 * @param {string} view
 */
async function look(tab, view, selector = AT_TABLE) {
  await checkFit(tab, view, selector);
  await inspect(tab, view);
}

test("the lobby, and seven at Black Jack", async (t) => {
  const { server, anna } = await inLobby(t, {}, OWN_NAME);
  const others = [];
  for (const name of NAMES) others.push(await server.terminal(name));
  for (const other of others) await other.types("spela blackjack");
  for (const name of ["Cia", "Dan", "Eva"])
    await (await server.terminal(name)).types("spela tre_i_rad");
  await anna.sees(".listing li", "Eva");
  await look(
    anna,
    "lobby",
    ".games button, .games h2, .listing, .listing :is(header, li:first-child) button",
  );

  await anna.clicks("Sätt dig: Black Jack 1");
  await anna.sees(".latecomers", OWN_NAME);
  await look(anna, "blackjack-late");

  await others[0]?.types("stanna", "ny");
  for (const other of others) await other.types(...Array(9).fill("dra"));
  await anna.types("stanna");
  await anna.sees(".status", /vann|Oavgjort/);
  await look(anna, "blackjack");

  // Hands this long are too rare to wait for, so the page is made to read them.
  await anna.page.evaluate(() => {
    const { parse } = JSON;
    const long = ["AS", "2H", "AD", "2C", "3S", "AH", "2D", "4C", "10H"];
    JSON.parse = (text) => parse(text, (key, value) => (key === "cards" ? long : value));
  });
  await anna.types("visa");
  await anna.sees(".own .cards > :nth-child(9)");
  await checkFit(anna, "blackjack-long", AT_TABLE);
});

test("four at Spejleæg, and tic-tac-toe", async (t) => {
  const { server, anna } = await inLobby(t, {}, OWN_NAME);
  await anna.types("spela spejlæg 4");
  await anna.sees(".felt");
  await checkFit(anna, "spejlaeg-waiting", AT_TABLE);
  const others = [];
  for (const name of NAMES.slice(0, 3)) others.push(await server.terminal(name));
  for (const other of others) await other.types("spela spejlæg 4");
  while (!(await anna.page.locator(".basket.won").isVisible())) {
    await anna.types("kasta", "passa");
    await settled(anna);
    for (const other of others) await other.types("kasta", "kasta", "kasta", "passa");
  }
  await look(anna, "spejlaeg");

  await anna.types("spela tre_i_rad");
  await anna.sees(".grid");
  await others[0]?.types("spela tre_i_rad");
  for (const [hers, his] of [
    ["A1", "B1"],
    ["B2", "C1"],
    ["C3", "A2"],
  ]) {
    await anna.clicks(`${hers}: tom`);
    await anna.button(`${hers}: X`).waitFor();
    await others[0]?.types(`${his}`);
  }
  await look(anna, "tictactoe");
});

test("the largest Sokoban levels, and the list of levels", async (t) => {
  const { anna } = await inLobby(t);
  await anna.types("spela sokoban lådor", "ö", "bana 9", "ledtråd");
  await anna.sees(".warehouse .hint");
  await look(anna, "sokoban");
  await anna.clicks("Banor");
  await anna.button("Bana 1, löst").waitFor();
  await look(anna, "levels", "dialog.levels, dialog.levels button");
  await anna.clicks("Stäng");
  await anna.types("bana mål 19", "ledtråd", "språk en");
  await anna.sees(".status", "Moves");
  await look(anna, "sokoban-goal");
});

test("the lobby and the tables in English", async (t) => {
  const { anna } = await inLobby(t);
  await anna.types("språk en");
  await anna.sees(".games", "Easy computer");
  await checkFit(anna, "lobby-english", ".games button, .games h2, .listing");
  await anna.types("play blackjack");
  await anna.sees(".card");
  await checkFit(anna, "blackjack-english", AT_TABLE);
  await anna.types("play spejlæg 3");
  await anna.sees(".cups");
  await checkFit(anna, "spejlaeg-english", AT_TABLE);
});
