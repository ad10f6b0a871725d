// The socket to the server. Once logged in, it comes back by itself after a cut.

import { language, tr } from "./language.js";
import { explainObstacle, findObstacle } from "./obstacle.js";
import { UiState } from "./ui-state.js";

/** @import { Message, Request } from "../protocol/message.js" */
/** @import { Obstacle } from "./obstacle.js" */
/** @typedef {"none" | "silent" | "cut" | "wrong_origin"} Trouble */

/** The server says something every two seconds, so this much silence means trouble. */
const DOUBT_MS = 3500;
/** And this much more means a dead network. */
const GIVE_UP_MS = 5000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {(reply: Message) => void} admitted
 * @property {(reply: Message | null) => void} refused Null if the server could not be reached.
 * @property {(event: Message) => void} event
 * @property {() => void} troubled There is a new `trouble`, or none any more.
 */

export class Connection {
  /** All that the server has sent under `ui`. It is up to date before a listener is called. */
  ui = new UiState();

  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {() => object} */
  #login = () => ({});
  /** @type {Record<string, string>} */
  #query = {};
  #everAdmitted = false;
  #admitted = false;
  /** @type {Trouble} */
  #trouble = "none";
  /**
   * Replies come in the order of the requests.
   * @type {((reply: Message | null) => void)[]}
   */
  #waiting = [];
  #retryMs = FIRST_RETRY_MS;
  /** Watches for silence while there is a socket, and counts down to a retry while there is none. */
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => {
      if (this.#everAdmitted && !this.#admitted) this.#connect();
    });
  }

  get isUp() {
    return this.#admitted && this.#trouble === "none";
  }

  /** What to tell the user, or nothing. */
  get trouble() {
    return {
      none: "",
      silent: tr("Servern hörs inte. Väntar …", "Nothing is heard from the server. Waiting …"),
      cut: tr("Kontakten är bruten. Försöker igen …", "The connection is lost. Trying again …"),
      wrong_origin: explainObstacle("wrong_origin"),
    }[this.#trouble];
  }

  get unanswered() {
    return this.#waiting.length;
  }

  /**
   * @param {() => object} login Asked anew after each cut.
   * @param {boolean} [insist] Whether to keep trying if the server cannot be reached.
   * @param {Record<string, string>} [query] More to put in the socket's address.
   */
  open(login, insist = false, query = {}) {
    this.#login = login;
    this.#query = query;
    this.#everAdmitted = insist;
    this.#connect();
  }

  close() {
    this.#everAdmitted = false;
    this.#dropSocket();
    this.#trouble = "none";
    this.ui = new UiState();
  }

  /**
   * @param {Request} request
   * @returns {Promise<Message | null>} Null if the connection is lost first, and then there is no
   * telling whether the request was carried out.
   */
  send(request) {
    return new Promise((resolve) => {
      if (!this.#admitted) return resolve(null);
      this.#waiting.push(resolve);
      this.#socket?.send(JSON.stringify(request));
    });
  }

  #connect() {
    this.#dropSocket();
    const query = new URLSearchParams({ ui: language(), ...this.#query });
    const address = new URL(`ws?${query}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => {
      socket.onclose = () => this.#lost();
      socket.send(JSON.stringify(this.#login()));
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = async () => {
      const obstacle = await findObstacle();
      if (this.#socket === socket) this.#lost(obstacle);
    };
    this.#socket = socket;
    this.ui.expectAll();
    this.#watchForSilence();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#watchForSilence();
    this.ui.update(message);
    if (this.#admitted) this.#setTrouble("none");
    if (message.type === "event") {
      this.#listener.event(message);
    } else if (this.#admitted) {
      this.#waiting.shift()?.(message);
    } else if (message.ok) {
      this.#admitted = this.#everAdmitted = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.admitted(message);
      this.#setTrouble("none");
    } else {
      this.close();
      this.#listener.refused(message);
    }
  }

  #watchForSilence() {
    this.#after(DOUBT_MS, () => {
      if (this.#admitted) this.#setTrouble("silent");
      this.#after(GIVE_UP_MS, () => this.#lost());
    });
  }

  /** @param {Obstacle | null} [obstacle] */
  #lost(obstacle = null) {
    this.#dropSocket();
    if (!this.#everAdmitted) {
      return this.#listener.refused(
        obstacle && { type: "reply", ok: false, code: obstacle, text: explainObstacle(obstacle) },
      );
    }
    // Spread out, so that a whole class does not knock in the same instant.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    // "no_socket" is not believed here, since a server that has just restarted gives it too.
    this.#setTrouble(obstacle === "wrong_origin" ? obstacle : "cut");
  }

  /** @param {Trouble} trouble */
  #setTrouble(trouble) {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    this.#listener.troubled();
  }

  #dropSocket() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#admitted = false;
    for (const onReply of this.#waiting.splice(0)) onReply(null);
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
