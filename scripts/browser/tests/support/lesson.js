// A class of pupils with netcat, their teacher at the desk, and the projector.

import { fileURLToPath } from "node:url";

import { Tab } from "./browser.js";
import { TEACHER_CODE } from "./server.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { serve } from "./server.js" */
/** @typedef {Awaited<ReturnType<typeof serve>>} Server */

/** It has a question and two keys, and is won by bringing `mynt` north to `Kök`. */
export const SMALL_WORLD = fileURLToPath(new URL("stugan.txt", import.meta.url));
export const WINNING_LINES = ["ta mynt", "gå N"];

const NAMES = `Alva Bo Cissi Dawit Elsa Farid Greta Hugo Ines Jonas Kim Leila Mohammed Nora Oskar
  Priya Quentin Rut Sixten Tuva Ulf Vera William Xenia Yusuf Zara Åsa Ärling Östen Alexandra`;

/**
 * Thirty pupils.
 * @param {Server} server
 */
export async function classOf(server) {
  const pupils = [];
  for (const name of NAMES.split(/\s+/)) pupils.push({ name, ...(await server.terminal(name)) });
  return pupils;
}

/** @param {Server} server */
export async function teacherInTerminal(server) {
  const teacher = await server.terminal("Magistern");
  await teacher.types(`lärare ${TEACHER_CODE}`);
  return teacher;
}

/**
 * @param {TestContext} test
 * @param {{port: number}} server
 * @param {string[]} first What the teacher types before going to the desk.
 */
export async function teacherAtDesk(test, server, ...first) {
  const teacher = await (await Tab.open(test, server)).logIn("Fröken");
  await teacher.types(...first, `lärare ${TEACHER_CODE}`);
  await teacher.page.locator("#to-teacher").waitFor();
  await teacher.taps(teacher.page.locator("#to-teacher"));
  await teacher.sees(".desk-bar");
  return teacher;
}

/**
 * @param {TestContext} test
 * @param {{port: number}} server
 * @param {BrowserContextOptions} [options]
 */
export async function projectorOf(test, server, options) {
  const projector = await Tab.open(test, server, { path: "/overview", ...options });
  await projector.answer("Lärarens kod", TEACHER_CODE);
  await projector.sees(".card");
  return projector;
}
