// Gives the user a text as a file.

import { html } from "./dom.js";

/** The browser fetches the file a little after the click. */
const KEPT_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const type = name.endsWith(".csv") ? "text/csv" : "text/plain";
  const address = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEPT_MS);
}
