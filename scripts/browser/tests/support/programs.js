// Finds the system's own browsers. It needs no test runner, so visit.js uses it too.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

/** Leads to this computer, in Chromium only. */
export const PUBLIC_NAME = "huset.example";

export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PUBLIC_NAME} 127.0.0.1`,
    ],
  });
}

/**
 * @param {string} setting The environment variable that may say where it is.
 * @param {string[]} names
 */
export function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? places.find(existsSync);
  assert(found, `${names[0]} is not on PATH. Install it, or set ${setting} to where it is.`);
  return found;
}
