// Starts Chromium, or Firefox if BROWSER says so. Both are the system's own builds.
//
// Firefox is driven over WebDriver BiDi. From 1.65 on, Playwright needs a command of that protocol
// which Firefox 153 lacks (emulation.setMediaFeaturesOverride), so package.json holds it back.

import { after } from "node:test";

import { firefox } from "playwright-core";

import { completeDriver } from "./firefox.js";
import { findProgram, launchChromium } from "./programs.js";

/** @import { Browser, BrowserContextOptions } from "playwright-core" */

export const isFirefox = process.env.BROWSER === "firefox";

/** No name is looked up and no proxy is asked, so Firefox cannot call home. */
const FIREFOX_OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
};
/** Firefox's flags for the media queries `pointer` and `hover`: 1 is coarse, 2 fine, 4 can hover. */
const POINTERS = { finger: 1, mouse: 2 | 4 };

/** @type {Map<string, Promise<Browser>>} */
const running = new Map();
after(async () => {
  for (const browser of running.values()) await (await browser).close();
});

/**
 * A browser profile that has never seen the page.
 * @param {BrowserContextOptions} options
 */
export async function newContext(options) {
  // Firefox has one kind of pointer for all its windows, so a finger needs a Firefox of its own.
  const pointer = isFirefox && options.hasTouch ? "finger" : "mouse";
  const browser = running.get(pointer) ?? (isFirefox ? launchFirefox(pointer) : launchChromium());
  running.set(pointer, browser);
  const context = await (await browser).newContext({ reducedMotion: "reduce", ...options });
  if (isFirefox) context.on("page", completeDriver);
  return context;
}

/** @param {keyof typeof POINTERS} pointer */
function launchFirefox(pointer) {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    firefoxUserPrefs: {
      ...FIREFOX_OFFLINE,
      "ui.prefersReducedMotion": 1,
      "ui.primaryPointerCapabilities": POINTERS[pointer],
      "ui.allPointerCapabilities": POINTERS[pointer],
    },
  });
}
