// Looks at a view on several screens, light and dark, and takes its picture if asked to.

import { join } from "node:path";

import axe from "axe-core";

import { isFirefox } from "./launch.js";

/** @import { Page, ViewportSize } from "playwright-core" */
/** @import { Tab } from "./browser.js" */

export const SCREENS = {
  phone: { width: 375, height: 700 },
  sideways: { width: 667, height: 375 },
  laptop: { width: 1366, height: 680 },
};

/**
 * A theme changes only colours, so the dark one is tried on the last screen alone.
 * @param {Tab} tab
 * @param {string} view
 * @param {Record<string, ViewportSize>} [screens]
 */
export async function inspect({ page, faults }, view, screens = SCREENS) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(); null`);
  await page.mouse.move(0, 0);
  const last = Object.keys(screens).at(-1);
  for (const [screen, size] of Object.entries(screens)) {
    await page.setViewportSize(size);
    /** @type {("light" | "dark")[]} */
    const themes = screen === last ? ["light", "dark"] : ["light"];
    for (const theme of themes) {
      const name = `${view}-${screen}-${theme}${isFirefox ? "-firefox" : ""}`;
      await setTheme(page, theme);
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
      const width = await page.evaluate("document.documentElement.scrollWidth");
      if (Number(width) > size.width) faults.push(`${name} is ${width} pixels wide`);
      /** @type {axe.AxeResults} */
      const { violations } = await page.evaluate(
        "axe.run({ preload: false, resultTypes: ['violations'] })",
      );
      for (const { id, nodes } of violations) {
        faults.push(`${name} breaks ${id}: ${nodes.map((node) => node.target)}`);
      }
    }
  }
}

/**
 * @param {Page} page
 * @param {"light" | "dark"} theme
 */
async function setTheme(page, theme) {
  // Firefox cannot be told that the system's theme has changed.
  if (isFirefox) await page.evaluate(`document.documentElement.dataset.theme = "${theme}"`);
  else await page.emulateMedia({ colorScheme: theme });
  await page.locator(`html[data-theme=${theme}]`).waitFor();
}
