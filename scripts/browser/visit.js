// Plays through the real page in Chromium, for a script that has other clients in the same house.
//
// Usage: node visit.js URL NAME
//
// Each line of stdin is typed into the page, and each line that the server adds to the page's log
// is printed. When stdin ends, it waits for the last reply and leaves. Any certificate is accepted.

import { createInterface } from "node:readline";

import { launchChromium } from "./tests/support/programs.js";
import { PATIENCE_MS } from "./tests/support/server.js";

/** @import { Page } from "playwright-core" */

/** Runs in the page. */
function reportLog() {
  const { printLine } = /** @type {{printLine: (line: string) => void}} */ (
    /** @type {unknown} */ (window)
  );
  const observer = new MutationObserver((changes) => {
    for (const added of changes.flatMap((change) => [...change.addedNodes])) {
      if (!(added instanceof Element) || !added.matches(".entry")) continue;
      const lines = added.matches("p") ? [added] : added.querySelectorAll("p");
      for (const line of lines) printLine(line.textContent.trimEnd());
    }
  });
  for (const log of document.querySelectorAll("#log")) observer.observe(log, { childList: true });
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function logIn(page, name) {
  await page.locator("#name").fill(name);
  await page.keyboard.press("Enter");
  const outcome = page.locator("#you:not(:empty), #login-notice:not(:empty)");
  await outcome.first().waitFor({ state: "attached" });
  const refusal = await page.locator("#login-notice").textContent();
  if (refusal) throw new Error(refusal);
}

/**
 * Waits for the reply, until which the page shows dots in place of the line.
 * @param {Page} page
 * @param {string} line
 */
async function type(page, line) {
  await page.locator("#command").fill(line);
  await page.locator("#command").press("Enter");
  await page.locator("#log .echo", { hasText: /^…$/ }).waitFor({ state: "detached" });
}

const [url, name] = process.argv.slice(2);
if (!url || !name) {
  console.error("Usage: node visit.js URL NAME");
  process.exit(2);
}
const browser = await launchChromium();
try {
  const page = await browser.newPage({ ignoreHTTPSErrors: true, reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.exposeFunction("printLine", (/** @type {string} */ line) => console.log(line));
  await page.goto(url);
  await page.evaluate(reportLog);
  await logIn(page, name);
  for await (const line of createInterface(process.stdin)) {
    if (line.trim() !== "") await type(page, line);
  }
} finally {
  await browser.close();
}
