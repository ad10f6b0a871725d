// The manual's recipes for Caddy and nginx, and what the page says when a proxy is set up wrongly.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { caddy, freePort, nginx, useEverything } from "./support/encrypted.js";
import { PUBLIC_NAME } from "./support/programs.js";
import { serve } from "./support/server.js";

/** @import { TestContext } from "node:test" */

/**
 * @param {TestContext} test
 * @param {typeof nginx} proxy
 * @param {{folder?: string, isKnown?: boolean, change?: (recipe: string) => string}} [options]
 */
async function serveBehind(test, proxy, { folder = "", isKnown = true, change } = {}) {
  const port = await freePort();
  const address = `https://${PUBLIC_NAME}:${port}${folder}`;
  const server = await serve(test, "exempel", ...(isKnown ? ["--origin", address] : []));
  await proxy(test, { port, target: server.port, change });
  return { ...server, address };
}

/**
 * Runs in the page. The most lines that a word in an element takes, at any width.
 * @param {HTMLElement} element
 * @param {string} word
 */
function mostLinesOf(element, word) {
  const [range, text] = [new Range(), element.firstChild ?? element];
  const start = element.textContent.indexOf(word);
  range.setStart(text, start);
  range.setEnd(text, start + word.length);
  const counts = Array.from({ length: 300 }, (_, extra) => {
    element.style.width = `${150 + extra}px`;
    return range.getClientRects().length;
  });
  return Math.max(...counts);
}

for (const proxy of [caddy, nginx]) {
  test(`everything works behind the manual's ${proxy.name}`, async (t) => {
    const server = await serveBehind(t, proxy);
    await useEverything(t, server, server.address);
  });

  test(`behind ${proxy.name} without --origin, each page tells which flag to add`, async (t) => {
    const server = await serveBehind(t, proxy, { isKnown: false });
    for (const path of ["/", "/workshop", "/overview"]) {
      const tab = await Tab.open(t, server, { path });
      await tab.page.locator("#login-form input").first().fill("Anna");
      await tab.page.keyboard.press("Enter");
      await tab.sees("#login-notice", `--origin ${server.address}`);
      assert.equal(await tab.page.locator("#login-notice").evaluate(mostLinesOf, "--origin"), 1);
      tab.forgive(/status of 403/);
    }
  });
}

test("everything works in a folder of a site", async (t) => {
  const change = (/** @type {string} */ it) => it.replace("location /", "location /huset/");
  const server = await serveBehind(t, nginx, { folder: "/huset", change });
  await useEverything(t, server, server.address);
});

test("a proxy that lets no WebSocket through is not taken for a server that is away", async (t) => {
  const change = (/** @type {string} */ it) => it.replaceAll(/proxy_set_header.*/g, "");
  const anna = await Tab.open(t, await serveBehind(t, nginx, { change }));
  await anna.answer("Vad heter du?", "Anna");
  await anna.sees("#login-notice", "släppa igenom WebSocket");
});
