// The real server, a player with netcat, and a cable that can be pulled.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** @import { Socket } from "node:net" */
/** @import { TestContext } from "node:test" */

const HUSET =
  process.env.HUSET ?? fileURLToPath(new URL("../../../../target/debug/huset", import.meta.url));
const QUICK = ["--no-limits", "--pace=0", "--seed=1", "--port=0"];
const HOST = "127.0.0.1";
const PROMPT = "\r\n> ";
/** Only a failing test waits this long. */
export const PATIENCE_MS = 30_000;
export const TEACHER_CODE = "krita-42";
/** It has characters, a question, tasks and a step for two. */
export const STORY_WORLD = fileURLToPath(new URL("bron.txt", import.meta.url));

/**
 * Serves until the test ends, and keeps nothing unless it is given `--data`.
 * @param {TestContext} test
 * @param {string[]} args
 */
export async function serve(test, ...args) {
  const keeping = args.includes("--data") ? [] : ["--no-save"];
  const child = spawn(HUSET, ["serve", ...QUICK, ...keeping, ...args], {
    env: { ...process.env, HUSET_TEACHER_CODE: TEACHER_CODE },
    stdio: ["ignore", "pipe", "inherit"],
  });
  test.after(() => child.kill());
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const [ready] = await once(createInterface(child.stdout), "line", { signal });
  const ports = /^ready telnet=\S+:(\d+) web=\S+:(\d+)$/.exec(ready);
  assert(ports, ready);
  return {
    port: Number(ports[2]),
    /** @param {string} name */
    terminal: (name) => terminal(test, Number(ports[1]), name),
    /** @param {NodeJS.Signals} [signal] */
    async stop(signal) {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, "exit");
    },
  };
}

/**
 * The lines that win a world.
 * @param {string} world
 * @returns {Promise<string[]>}
 */
export async function walkthrough(world) {
  const { stdout } = await promisify(execFile)(HUSET, ["check", "--json", world]);
  return JSON.parse(stdout).walkthrough;
}

/**
 * @param {TestContext} test
 * @param {number} port
 * @param {string} name
 */
async function terminal(test, port, name) {
  const netcat = spawn("nc", [HOST, String(port)], { stdio: ["pipe", "pipe", "inherit"] });
  test.after(() => netcat.kill());
  const screen = netcat.stdout.setEncoding("utf8");
  let unread = "";
  screen.on("data", (text) => (unread += text));

  /** @param {string} text */
  async function hears(text) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!unread.includes(text)) {
      await once(screen, "data", { signal }).catch(() => assert.fail(`no ${text} in ${unread}`));
    }
    const heard = unread.slice(0, unread.indexOf(text) + text.length);
    unread = unread.slice(heard.length);
    return heard;
  }

  /** @param {string[]} lines */
  async function types(...lines) {
    let reply = "";
    for (const line of lines) {
      netcat.stdin.write(`${line}\n`);
      reply = await hears(PROMPT);
    }
    return reply;
  }

  await types(name);
  return { hears, types };
}

/**
 * A port that leads to another for as long as it is plugged in.
 * @param {TestContext} test
 * @param {number} target
 */
export async function cable(test, target) {
  /** @type {Socket[]} */
  const ends = [];
  let isPlugged = true;
  let isDead = false;
  const relay = createServer((near) => {
    if (!isPlugged) return void near.destroy();
    const far = connect(target, HOST);
    for (const end of [near, far]) end.on("error", () => end.destroy());
    ends.push(near, far);
    if (!isDead) near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, HOST), "listening");
  const address = relay.address();
  assert(address && typeof address === "object");

  function pull() {
    isPlugged = false;
    for (const end of ends.splice(0)) end.destroy();
  }
  /** Lets nothing more through, and tells neither end, as when the wifi is out of reach. */
  function stall() {
    for (const end of ends) end.unpipe();
  }
  test.after(() => {
    pull();
    relay.close();
  });
  return {
    port: address.port,
    pull,
    stall,
    /** Lets requests through, but no answers. */
    deafen() {
      for (const far of ends.filter((_, index) => index % 2 === 1)) far.unpipe();
    },
    /** Stalls new connections too, until it is plugged in again. */
    deaden() {
      isDead = true;
      stall();
    },
    plugInto(port = target) {
      if (isDead) pull();
      [isPlugged, isDead, target] = [true, false, port];
    },
  };
}
