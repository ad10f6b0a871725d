// One Chromium for a whole file of tests, and a player's view of the page.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

import { PATIENCE_MS } from "./server.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  assert(found, "Chromium is not on PATH. Install it, or set CHROMIUM to where it is.");
  return found;
}

export class Tab {
  /**
   * Opens the page in a browser that has never seen it. The test fails on any error in the
   * console, which is also where a breach of the security policy shows.
   * @param {TestContext} test
   * @param {{port: number}} server
   * @param {BrowserContextOptions & {path?: string}} [options]
   */
  static async open(test, { port }, { path = "/", ...options } = {}) {
    const origin = `http://127.0.0.1:${port}`;
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      // The browser itself complains of each knock on a server that is away.
      const isKnock = /^(WebSocket connection to|Failed to load resource: net::)/.test(
        message.text(),
      );
      if (["error", "warning"].includes(message.type()) && !isKnock) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(origin)) faults.push(`fetched ${request.url()}`);
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await page.goto(origin + path);
    return new Tab(page, faults);
  }

  /**
   * @param {Page} page
   * @param {string[]} faults Any of these fails the test, at its end.
   */
  constructor(page, faults) {
    this.page = page;
    this.faults = faults;
    this.line = page.locator("#command");
    this.log = page.getByRole("log");
  }

  /** Another tab in the same browser. */
  async sibling() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new Tab(page, this.faults);
  }

  /**
   * @param {string} label
   * @param {string} text
   */
  async answer(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** @param {string} name */
  async logIn(name) {
    await this.answer("Vad heter du?", name);
    await this.page.locator("#you", { hasText: name }).waitFor({ state: "attached" });
    return this;
  }

  /** @param {string[]} lines */
  async types(...lines) {
    for (const line of lines) {
      await this.line.fill(line);
      await this.line.press("Enter");
    }
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @param {(string | RegExp)[]} names */
  async clicks(...names) {
    for (const name of names) await this.taps(this.button(name));
  }

  /**
   * Clicks until the page takes it, which it does not while the screen has just changed.
   * @param {Locator} target
   */
  async taps(target) {
    const giveUp = Date.now() + PATIENCE_MS;
    do {
      assert(Date.now() < giveUp, `the page takes no tap on ${target}`);
      await this.page.evaluate(
        "addEventListener('click', (it) => (window.lastClick = it), { capture: true, once: true })",
      );
      await target.click({ delay: 40 });
    } while (await this.page.evaluate("window.lastClick?.defaultPrevented"));
  }

  /**
   * Taps twice on the same spot, once the page would take the first.
   * @param {Locator} target
   */
  async doubleTaps(target) {
    await this.page.waitForFunction(
      (button) => {
        const keepFromPage = (/** @type {Event} */ event) => event.stopPropagation();
        const probe = new MouseEvent("click", { detail: 1, bubbles: true, cancelable: true });
        button?.addEventListener("click", keepFromPage);
        const isTaken = button?.dispatchEvent(probe);
        button?.removeEventListener("click", keepFromPage);
        return isTaken;
      },
      await target.elementHandle(),
    );
    await target.dblclick({ delay: 40 });
  }

  /** The commands in the log. */
  echoes() {
    return this.log.locator(".echo").allTextContents();
  }

  /**
   * Waits until something that matches `selector` shows `text`.
   * @param {string} selector
   * @param {string | RegExp} [text]
   */
  async sees(selector, text) {
    await this.page.locator(selector, { hasText: text }).first().waitFor();
  }
}
