// What the browser remembers of who is playing.

import { browserMemory, tabMemory } from "../common/storage.js";

/** The name to offer at the login: this tab's, or else the last one in this browser. */
export function lastName() {
  return tabMemory.get("name") ?? browserMemory.get("name") ?? "";
}

/** It takes this tab straight back in after a reload. */
export function ownToken() {
  return tabMemory.get("token");
}

/**
 * It gets a name back from a closed tab that the server still takes to be there.
 * @param {string} name
 */
export function spareToken(name) {
  const isSame = browserMemory.get("name")?.toLowerCase() === name.toLowerCase();
  return (isSame && browserMemory.get("token")) || undefined;
}

/**
 * @param {string} name
 * @param {string | null} token
 */
export function remember(name, token) {
  tabMemory.set("name", name);
  tabMemory.set("token", token);
}

/**
 * A computer may be shared, so the token outlasts the tab only for a name that anyone could have
 * taken a minute later.
 * @param {{name: string, has_password: boolean, teacher: boolean}} you
 */
export function rememberBeyondTab({ name, has_password, teacher }) {
  browserMemory.set("name", name);
  browserMemory.set("token", has_password || teacher ? null : ownToken());
}

/** For a name that is about to get a password where no game is there to hear of it. */
export function forgetSpareToken() {
  browserMemory.set("token", null);
}

export function forgetTokens() {
  if (browserMemory.get("token") === ownToken()) forgetSpareToken();
  tabMemory.set("token", null);
}
