// Writes down what the server sends to the page, if RECORDING names a file. See types/check.js.

import { appendFileSync } from "node:fs";

/** @import { BrowserContext } from "playwright-core" */

/** @type {Set<string>} */
const shapes = new Set();

/** @param {BrowserContext} context */
export async function record(context) {
  const file = process.env.RECORDING;
  if (!file) return;
  await context.exposeFunction("recordReceived", (/** @type {string} */ json) => {
    const shape = shapeOf(json);
    if (!shapes.has(shape)) appendFileSync(file, `${json}\n`);
    shapes.add(shape);
  });
  await context.addInitScript(listenIn);
}

/**
 * Leaves out numbers and sentences. Single words stay, since a type may list those that it allows.
 * @param {string} json
 */
function shapeOf(json) {
  return JSON.stringify(JSON.parse(json), (_, value) => {
    if (typeof value === "number") return 0;
    return typeof value === "string" && /\s/.test(value) ? " " : value;
  });
}

/** Runs in the page. What it notes has the form of `Received` in types/received.js. */
function listenIn() {
  const note = (/** @type {object} */ received) =>
    Reflect.get(window, "recordReceived")(JSON.stringify(received));

  window.WebSocket = class extends WebSocket {
    /** @param {ConstructorParameters<typeof WebSocket>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        const message = JSON.parse(data);
        const { table } = message;
        note({ message, state: table && { [table.game]: table.state } });
      });
    }
  };

  const realFetch = fetch;
  window.fetch = async (address, options) => {
    const response = await realFetch(address, options);
    const path = /\/workshop\/(\w+)/.exec(response.url)?.[1];
    if (!path || !response.ok) return response;
    const readJson = response.json.bind(response);
    response.json = async () => {
      const answer = await readJson();
      const name = path === "api" ? (await new Response(options?.body).json()).do : path;
      note({ workshop: { [name]: answer } });
      return answer;
    };
    return response;
  };
}
