// The socket to the server. Once logged in, it comes back by itself after a cut.

import { language } from "./language.js";

/** @import { Message } from "./protocol.js" */

/** The server says something every five seconds, so this much silence means a dead network. */
const SILENCE_MS = 15_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {(reply: Message) => object} admitted Gives the login to use after a cut.
 * @property {(reply: Message | null) => void} refused Null if the server could not be reached.
 * @property {(event: Message) => void} event
 * @property {() => void} cut The connection was lost, and is being made again.
 */

export class Connection {
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {object} */
  #login = {};
  /** @type {Record<string, string>} */
  #query = {};
  #everAdmitted = false;
  #admitted = false;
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
    return this.#admitted;
  }

  get unanswered() {
    return this.#waiting.length;
  }

  /**
   * @param {object} login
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
  }

  /**
   * @param {string} command
   * @param {(reply: Message | null) => void} onReply Gets null if the connection is lost first.
   */
  send(command, onReply) {
    if (!this.#admitted) return onReply(null);
    this.#waiting.push(onReply);
    this.#socket?.send(JSON.stringify({ cmd: command }));
  }

  #connect() {
    this.#dropSocket();
    const query = new URLSearchParams({ ui: language(), ...this.#query });
    const address = new URL(`ws?${query}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify(this.#login));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#lost());
  }

  /** @param {Message} message */
  #receive(message) {
    this.#after(SILENCE_MS, () => this.#lost());
    if (message.type === "event") {
      this.#listener.event(message);
    } else if (this.#admitted) {
      this.#waiting.shift()?.(message);
    } else if (message.ok) {
      this.#admitted = this.#everAdmitted = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#login = this.#listener.admitted(message);
    } else {
      this.close();
      this.#listener.refused(message);
    }
  }

  #lost() {
    this.#dropSocket();
    if (!this.#everAdmitted) return this.#listener.refused(null);
    // Spread out, so that a whole class does not knock in the same instant.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#listener.cut();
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
