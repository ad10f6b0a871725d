// An author's view of the workshop, and its requests as a script would make them.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Tab } from "./browser.js";
import { SCREENS } from "./inspect.js";
import { TEACHER_CODE, serve } from "./server.js";

/** @import { TestContext } from "node:test" */

export const PASSWORD = "hemligt";
/** It is won with `gå N`. */
export const SMALL_WORLD = "room Hall\nroom Kök\nstart Hall\ndoor N-S open Hall Kök\ngoal Kök\n";

/**
 * A server that keeps its data, and can be started again on it.
 * @param {TestContext} test
 */
export async function serveWorkshop(test) {
  const folder = await mkdtemp(join(tmpdir(), "huset-"));
  const start = () => serve(test, "--data", folder, "exempel");
  let latest = await start();
  test.after(async () => {
    await latest.stop();
    await rm(folder, { recursive: true });
  });
  return { ...latest, startAgain: async () => (latest = await start()) };
}

export class Writer extends Tab {
  source = this.page.locator("#source");

  /**
   * Stands at the login, in a browser that has never seen the page.
   * @param {TestContext} test
   * @param {{port: number}} server
   */
  static async arrive(test, server) {
    return Writer.of(await Tab.open(test, server, { path: "/workshop", viewport: SCREENS.laptop }));
  }

  /**
   * A new pupil, with the template in the editor.
   * @param {TestContext} test
   * @param {{port: number}} server
   * @param {string} name
   */
  static async begin(test, server, name) {
    const writer = await Writer.arrive(test, server);
    await writer.answer("Vad heter du?", name);
    await writer.choosesPassword();
    await writer.sees("#verdict", "Går att vinna");
    return writer;
  }

  /**
   * A teacher without a password, at the table.
   * @param {TestContext} test
   * @param {{port: number}} server
   */
  static async teach(test, server) {
    const teacher = await Writer.arrive(test, server);
    await teacher.answer("Vad heter du?", "Fröken");
    await teacher.clicks("Jag är lärare");
    await teacher.answer("Lärarens kod", TEACHER_CODE);
    await teacher.sees(".class-table");
    return teacher;
  }

  /** @param {Pick<Tab, "page" | "faults">} tab */
  static of({ page, faults }) {
    return new Writer(page, faults);
  }

  async choosesPassword() {
    await this.page.getByLabel("Nytt lösenord").fill(PASSWORD);
    await this.answer("Samma en gång till", PASSWORD);
  }

  /** @param {string} name Of someone who has a password. */
  async logsBackIn(name) {
    await this.answer("Vad heter du?", name);
    await this.answer("Lösenord", PASSWORD);
    await this.sees("#workshop #you", name);
    return this;
  }

  /**
   * Replaces the whole text, and waits until it is saved.
   * @param {string} text
   */
  async writes(text) {
    await this.source.fill(text);
    await this.isSaved();
  }

  /**
   * Types at the end of the text.
   * @param {string} text
   */
  async adds(text) {
    await this.source.press("Control+End");
    await this.page.keyboard.insertText(text);
  }

  isSaved() {
    return this.sees("#saved", /^Sparat$/);
  }

  /**
   * Waits until the editor holds exactly this.
   * @param {string} text
   */
  async holds(text) {
    const isThere = (/** @type {string} */ text) =>
      document.querySelector("textarea")?.value === text;
    await this.page
      .waitForFunction(isThere, text)
      .catch(async () => assert.equal(await this.source.inputValue(), text));
  }

  /** @param {string | RegExp} name */
  follows(name) {
    return this.page.getByRole("link", { name, exact: true }).first().click();
  }

  /**
   * Presses a button in the dialog, and waits for that to close.
   * @param {string} name
   */
  async confirms(name) {
    const button = await this.page
      .getByRole("dialog")
      .getByRole("button", { name, exact: true })
      .elementHandle();
    await button?.click();
    await button?.waitForElementState("hidden");
  }

  /** @param {string} name Of the button. */
  async downloads(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.clicks(name)]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }
}

/**
 * Makes requests with a key, or with none.
 * @param {{port: number}} server
 * @param {string | null} key
 */
export function requester(server, key) {
  return (/** @type {string} */ action, fields = {}) =>
    post(server, "api", key, { do: action, ...fields });
}

/**
 * Logs in without a browser, and gives the name a password if it has none.
 * @param {{port: number}} server
 * @param {string} name
 */
export async function enrol(server, name) {
  const { key, text } = await post(server, "enter", null, { name, password: PASSWORD });
  assert(key, text);
  const request = requester(server, key);
  await request("set_password", { password: PASSWORD });
  return request;
}

/**
 * @param {{port: number}} server
 * @param {string} path
 * @param {string | null} key
 * @param {object} body
 */
async function post({ port }, path, key, body) {
  const response = await fetch(`http://127.0.0.1:${port}/workshop/${path}?lang=sv`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
  });
  return response.json();
}
