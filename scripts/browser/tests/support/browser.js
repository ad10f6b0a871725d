// A player's view of the page.

import assert from "node:assert/strict";
import { afterEach } from "node:test";

import { newContext } from "./launch.js";
import { record } from "./record.js";
import { PATIENCE_MS } from "./server.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

/** The hash of the empty rule that Playwright tries to add before a screenshot in Firefox. */
const SCREENSHOT_STYLE = "sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=";

/** @type {string[][]} */
const faultsOfTabs = [];
// Not in a test's own `after`, where a failure would keep its servers from being stopped.
afterEach(() => assert.deepEqual(faultsOfTabs.splice(0).flat(), []));

/** The browser itself complains of each knock on a server that is away. */
const KNOCK =
  /^(WebSocket connection to|Failed to load resource: net::|Firefox can’t establish|The connection to ws:)/;

export class Tab {
  /**
   * Opens the page in a browser that has never seen it. The test fails on any error in the
   * console, which is also where a breach of the security policy shows.
   * @param {TestContext} test
   * @param {{port: number, address?: string}} server With an address, any certificate will do.
   * @param {BrowserContextOptions & {path?: string}} [options]
   */
  static async open(test, { port, address }, { path = "/", ...options } = {}) {
    const origin = address ?? `http://127.0.0.1:${port}`;
    const context = await newContext({ ...options, ...(address && { ignoreHTTPSErrors: true }) });
    await record(context);
    context.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (event) => {
      const { message, stack } = event.error();
      if (!message.includes(SCREENSHOT_STYLE) && !KNOCK.test(String(stack)))
        faults.push(String(stack));
    });
    context.on("console", (message) => {
      const isKnock = KNOCK.test(message.text());
      if (["error", "warning"].includes(message.type()) && !isKnock) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(origin)) faults.push(`fetched ${request.url()}`);
    });
    faultsOfTabs.push(faults);
    test.after(() => context.close());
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

  /**
   * Takes back the faults that the test has caused on purpose.
   * @param {RegExp} expected
   */
  forgive(expected) {
    this.faults.push(...this.faults.splice(0).filter((fault) => !expected.test(fault)));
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
   * @param {{force?: boolean}} [options] `force` clicks the spot, whatever lies on top there.
   */
  async taps(target, options) {
    const giveUp = Date.now() + PATIENCE_MS;
    do {
      assert(Date.now() < giveUp, `the page takes no tap on ${target}`);
      await this.page.evaluate(
        "addEventListener('click', (it) => (window.lastClick = it), { capture: true, once: true })",
      );
      await target.click({ delay: 40, ...options });
      // A page that is gone before it can answer has taken the click.
    } while (await this.page.evaluate("window.lastClick?.defaultPrevented").catch(() => false));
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
