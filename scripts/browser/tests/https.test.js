// The server's own HTTPS.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { Tab } from "./support/browser.js";
import { certificate, useEverything } from "./support/encrypted.js";
import { PUBLIC_NAME } from "./support/programs.js";
import { serve } from "./support/server.js";

/** @import { TestContext } from "node:test" */

/** @param {TestContext} test */
async function serveHttps(test) {
  const { cert, key } = await certificate(test);
  const server = await serve(test, "exempel", "--tls-cert", cert, "--tls-key", key);
  return { ...server, address: `https://${PUBLIC_NAME}:${server.port}` };
}

test("the game, the workshop and the overview work over HTTPS", async (t) => {
  const server = await serveHttps(t);
  await useEverything(t, server, server.address);
});

test("a pupil who types http:// ends up on the encrypted page", async (t) => {
  const server = await serveHttps(t);
  const anna = await Tab.open(t, server);
  const plain = server.address.replace("https", "http");
  await anna.page.goto(plain);
  assert.equal(anna.page.url(), `${server.address}/`);
  assert.deepEqual(anna.faults.splice(0), [`fetched ${plain}/`]);
  await anna.logIn("Anna");
});

test("visit.js types its input into the page, and prints the log", async (t) => {
  const { address } = await serveHttps(t);
  const script = fileURLToPath(new URL("../visit.js", import.meta.url));
  const visit = promisify(execFile)(process.execPath, [script, address, "Åsa"]);
  visit.child.stdin?.end("gå N\nsäg hej\n");
  assert.match((await visit).stdout, /^Hall$.*^Sovrum$.*^Du säger: hej$/ms);
});
