// Follows a world's walkthrough with the page's buttons, and types only codes and answers.

import assert from "node:assert/strict";

/** @import { Tab } from "./browser.js" */

const NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";

export class Tapper {
  /** @param {Tab} tab */
  constructor(tab) {
    this.page = tab.page;
    this.line = tab.line;
  }

  /** @param {string} line As `huset check --json` writes it. */
  async does(line) {
    const [verb = "", first = "", link, second = ""] = line.split(" ");
    if (await this.#shows(line)) return this.#runs(line);
    if (verb === "hem") return this.#opens("Mer …").then(() => this.#runs(line));
    if (verb === "svara") return this.#writes("svara ", line.slice("svara ".length));
    if (verb === "gå") return this.#walksTo(line);
    if (verb === "fråga") return this.#runs(`prata med ${first}`).then(() => this.#runs(line));
    if (verb === "ange") {
      const [code = "", lock = ""] = line.slice("ange ".length).split(" på ");
      await this.#looksAt(lock);
      return this.#writes("ange kod ", code);
    }
    if (!link) return this.#looksAt(first).then(() => this.#runs(line));
    const [tool, target] = link === "med" ? [second, first] : [first, second];
    await this.#looksAt(tool);
    await this.#opens("använd på …");
    await this.#runs(`använd ${tool} på ${target}`);
  }

  /** @param {string} name Of a thing or a door. */
  async #looksAt(name) {
    if (!(await this.#shows(`undersök ${name}`))) {
      await this.#opens("Mer …");
      await this.#opens("undersök en dörr …");
    }
    await this.#runs(`undersök ${name}`);
  }

  /** @param {string} line */
  async #walksTo(line) {
    const { page } = this;
    const room = page.locator(".map-room[data-command]", {
      has: page.locator("title", { hasText: new RegExp(`^${line.split(" ").at(-1)}(:|$)`) }),
    });
    for (const floor of await page.locator(".floors button").all()) {
      if ((await room.count()) > 0) break;
      await floor.dispatchEvent("click");
      await page.evaluate(NEXT_FRAME);
    }
    assert.equal(await room.count(), 1, `the map has no way to ${line}`);
    await this.#awaitsReply(() => room.dispatchEvent("click"));
  }

  /** @param {string} command */
  #button(command) {
    return this.page.locator(`button[data-command="${command}"]`);
  }

  /** @param {string} command */
  async #shows(command) {
    return (await this.#button(command).count()) > 0;
  }

  /** @param {string} command */
  async #runs(command) {
    const proposed = await this.page.locator("#proposals button").allTextContents();
    assert(await this.#shows(command), `no button runs ${command}, among ${proposed}`);
    await this.#awaitsReply(() => this.#button(command).first().dispatchEvent("click"));
  }

  /** @param {string} label */
  async #opens(label) {
    await this.page.locator("button[data-do]", { hasText: label }).dispatchEvent("click");
  }

  /**
   * @param {string} start What the button writes.
   * @param {string} rest
   */
  async #writes(start, rest) {
    await this.page.locator(`button[data-write="${start}"]`).dispatchEvent("click");
    await this.page.keyboard.insertText(rest);
    await this.#awaitsReply(() => this.line.press("Enter"));
  }

  /** @param {() => Promise<void>} act */
  async #awaitsReply(act) {
    await this.page.evaluate("document.querySelector('#log > :last-child').dataset.isOld = ''");
    await act();
    await this.page.locator("#log > .entry:last-child:not([data-is-old])").waitFor();
    await this.page.evaluate(NEXT_FRAME);
  }
}
