// Checks that nothing is cut off, covered or too small for a finger.

import { join } from "node:path";

/** @import { Tab } from "./browser.js" */

/** `stage` holds the stage to the least room that a table or the lobby must manage with. */
const SCREENS = [
  { name: "phone", width: 375, height: 700 },
  { name: "small", width: 360, height: 600 },
  { name: "sideways", width: 667, height: 375 },
  { name: "laptop", width: 1366, height: 680 },
  { name: "least", width: 375, height: 700, stage: "width: 340px; height: 310px; padding: 0" },
];

/**
 * @param {Tab} tab
 * @param {string} view
 * @param {string} selector What must be seen whole.
 * @param {{smallestButton?: number, least?: boolean}} [demands] `least` tries the least stage too.
 */
export async function checkFit({ page, faults, line }, view, selector, demands = {}) {
  const { smallestButton = 36, least = true } = demands;
  // A phone with its keyboard up hides the stage.
  await line.blur();
  for (const { name, stage = "", ...size } of SCREENS.filter((it) => least || !it.stage)) {
    await page.setViewportSize(size);
    await page.locator("#stage").evaluate((it, style) => (it.style.cssText = style), stage);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `fit-${view}-${name}.png`) });
    const found = await page.locator(selector).evaluateAll(misfits, smallestButton);
    faults.push(...found.map((it) => `${view} on ${name}: ${it}`));
  }
  await page.locator("#stage").evaluate((it) => (it.style.cssText = ""));
}

/**
 * Runs in the page.
 * @param {Element[]} elements
 * @param {number} smallestButton In pixels.
 */
function misfits(elements, smallestButton) {
  /** @type {(inner: DOMRect, outer: DOMRect) => boolean} */
  const isInside = (inner, outer) =>
    Math.min(
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ) > -1;

  /** @param {Element} element */
  function misfit(element) {
    const box = element.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return "has no size";
    if (!isInside(box, new DOMRect(0, 0, innerWidth, innerHeight))) return "is off the screen";
    for (let around = element.parentElement; around; around = around.parentElement) {
      // What spills out of a size container is not clipped, but lies on top of something else.
      const { overflow, containerType } = getComputedStyle(around);
      const isFrame = overflow !== "visible" || containerType !== "normal";
      if (isFrame && !isInside(box, around.getBoundingClientRect())) {
        return `sticks out of ${around.id || around.className}`;
      }
    }
    if (element.matches("button, bdi, .status") && element.scrollWidth > element.clientWidth) {
      return "has no room for its text";
    }
    if (!element.matches("button")) return null;
    if (element.scrollHeight > element.clientHeight) return "has too many lines";
    if (Math.round(Math.min(box.width, box.height)) < smallestButton) return "is too small";
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.contains(onTop) ? null : "is covered";
  }

  if (elements.length === 0) return ["there is nothing to see"];
  return elements.flatMap((element) => {
    const fault = misfit(element);
    return fault ? [`${element.getAttribute("class")} "${element.textContent}" ${fault}`] : [];
  });
}
