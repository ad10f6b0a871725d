// Looks at a view on a phone and a laptop, light and dark, and takes its picture if asked to.

import { join } from "node:path";

import axe from "axe-core";

/** @import { Tab } from "./browser.js" */

export const SCREENS = {
  phone: { width: 375, height: 700 },
  laptop: { width: 1366, height: 680 },
};

/**
 * @param {Tab} tab
 * @param {string} view
 * @param {Partial<typeof SCREENS>} [screens]
 */
export async function inspect({ page, faults }, view, screens = SCREENS) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(); null`);
  await page.mouse.move(0, 0);
  for (const [screen, size] of Object.entries(screens)) {
    await page.setViewportSize(size);
    for (const theme of /** @type {const} */ (["light", "dark"])) {
      const name = `${view}-${screen}-${theme}`;
      await page.emulateMedia({ colorScheme: theme });
      await page.locator(`html[data-theme=${theme}]`).waitFor();
      const folder = process.env.SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
      const width = await page.evaluate("document.documentElement.scrollWidth");
      if (width !== size.width) faults.push(`${name} is ${width} pixels wide`);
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
