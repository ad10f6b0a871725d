// What the browser remembers of who is playing or writing. No other file touches these keys.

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
 * A computer may be shared, so the token outlasts the tab only for a pupil with no password. Anyone
 * may take over such a name after an idle minute, so the token gives nothing away.
 * @param {{name: string, has_password: boolean, teacher: boolean}} you
 */
export function rememberBeyondTab({ name, has_password, teacher }) {
  browserMemory.set("name", name);
  browserMemory.set("token", has_password || teacher ? null : ownToken());
}

/** This tab's token, unless the workshop has already logged in with it. */
export function tokenNewToWorkshop() {
  const token = ownToken();
  return token === tabMemory.get("spent_token") ? null : token;
}

/**
 * The workshop's links to the game hand on the name and the token, so both must be this person's.
 * @param {{name: string, token?: string}} claim What the workshop has let in.
 */
export function rememberAuthor({ name, token }) {
  remember(name, token ?? null);
  tabMemory.set("spent_token", token ?? null);
  // The name is about to get a password, and no game may be open to hear of that.
  browserMemory.set("token", null);
}

export function forgetAuthor() {
  tabMemory.set("name", null);
  tabMemory.set("token", null);
}

export function forgetTokens() {
  if (browserMemory.get("token") === ownToken()) browserMemory.set("token", null);
  tabMemory.set("token", null);
}
