// A certificate, the proxies of docs/teachers/internet.md on loopback, and a scene to play through
// them.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { connect } from "node:tls";
import { promisify } from "node:util";

import { Tab } from "./browser.js";
import { PUBLIC_NAME } from "./programs.js";
import { PATIENCE_MS, TEACHER_CODE } from "./server.js";
import { SMALL_WORLD, Writer } from "./workshop.js";

/** @import { TestContext } from "node:test" */
/** @import { serve } from "./server.js" */
/** @typedef {{port: number, target: number, change?: (recipe: string) => string}} Route */

const MANUAL = new URL("../../../../docs/teachers/internet.md", import.meta.url);
const LOOPBACK = "127.0.0.1";
const RETRY_MS = 50;

/** @param {TestContext} test */
async function scratchFolder(test) {
  const folder = await mkdtemp(join(tmpdir(), "huset-"));
  test.after(() => rm(folder, { recursive: true, maxRetries: 10 }));
  return folder;
}

/** @param {TestContext} test */
export async function certificate(test) {
  const folder = await scratchFolder(test);
  const [cert, key] = [join(folder, "fullchain.pem"), join(folder, "privkey.pem")];
  await promisify(execFile)("openssl", [
    ..."req -x509 -newkey rsa:2048 -nodes -days 30 -subj /CN=huset".split(" "),
    ...["-addext", `subjectAltName=DNS:${PUBLIC_NAME}`, "-out", cert, "-keyout", key],
  ]);
  return { folder, cert, key };
}

/** A proxy cannot pick its own, since huset must be told of it before the proxy is told of huset. */
export async function freePort() {
  const holder = createServer().listen(0, LOOPBACK);
  await once(holder, "listening");
  const address = holder.address();
  assert(address && typeof address === "object");
  await once(holder.close(), "close");
  return address.port;
}

/**
 * @param {string} language
 * @param {Route} route
 */
async function recipe(language, { target, change = (it) => it }) {
  const blocks = (await readFile(MANUAL, "utf8")).split("```");
  const block = blocks.find((it) => it.startsWith(`${language}\n`));
  assert(block, `the manual has no recipe for ${language}`);
  return change(block.slice(language.length).replace(":4080", `:${target}`));
}

/**
 * It makes its own certificate, trusts it nowhere, and talks to no one.
 * @param {TestContext} test
 * @param {Route} route
 */
export async function caddy(test, route) {
  const folder = await scratchFolder(test);
  const offline = `{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind ${LOOPBACK}
    https_port ${route.port}
  }`;
  await writeFile(join(folder, "Caddyfile"), offline + (await recipe("caddyfile", route)));
  await run(test, "caddy", ["run"], folder, route.port);
}

/**
 * @param {TestContext} test
 * @param {Route} route
 */
export async function nginx(test, route) {
  const { folder } = await certificate(test);
  const site = (await recipe("nginx", route))
    .replace("listen 443", `listen ${LOOPBACK}:${route.port}`)
    .replaceAll(`/etc/letsencrypt/live/${PUBLIC_NAME}`, folder);
  const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const scratch = kinds.map((kind) => `${kind}_temp_path ${folder};`).join(" ");
  const whole = `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${scratch} ${site} }`;
  await writeFile(join(folder, "nginx.conf"), whole);
  await run(test, "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, route.port);
}

/**
 * Returns when the program shakes hands on the port.
 * @param {TestContext} test
 * @param {string} program
 * @param {string[]} args
 * @param {string} folder
 * @param {number} port
 */
async function run(test, program, args, folder, port) {
  // Debian keeps nginx where only root looks.
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder };
  const child = spawn(program, args, { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
  test.after(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await once(child, "spawn");
  const giveUp = Date.now() + PATIENCE_MS;
  while (!(await shakesHands(port))) {
    assert(child.exitCode === null && Date.now() < giveUp, `${program} did not start: ${log}`);
    await pause(RETRY_MS);
  }
}

/** @param {number} port */
async function shakesHands(port) {
  const peer = { host: LOOPBACK, port, servername: PUBLIC_NAME };
  const socket = connect({ ...peer, rejectUnauthorized: false });
  const shaken = await once(socket, "secureConnect").catch(() => null);
  socket.destroy();
  return shaken !== null;
}

/**
 * Uses all that goes over the network: the game's socket, the workshop, a trial and the overview.
 * @param {TestContext} test
 * @param {Awaited<ReturnType<typeof serve>>} server
 * @param {string} address
 */
export async function useEverything(test, server, address) {
  const site = { ...server, address };
  const anna = await (await Tab.open(test, site)).logIn("Anna");
  const bo = await server.terminal("Bo");
  await anna.types("säg hej hemifrån");
  await bo.hears("Anna säger: hej hemifrån");
  await bo.types("säg hej från skolan");
  await anna.sees("#log", "hej från skolan");

  const alva = await Writer.begin(test, site, "Alva");
  await alva.writes(`${SMALL_WORLD}thing boll Hall MOVE\n`);
  await alva.clicks("Provspela", "ta boll");
  await alva.sees(".holding", "boll");

  const projector = await Tab.open(test, site, { path: "/overview/" });
  await projector.page.locator("#teacher-code").fill(TEACHER_CODE);
  await projector.page.keyboard.press("Enter");
  await projector.sees("#overview", "Anna");
}
