// What a player says and is told: the log, the command line, and the proposals between them.
// The game has one, and so has a trial in the workshop.

import { confirmLoss } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { tr } from "../common/language.js";
import { Scene } from "../common/scene.js";
import { unstyled } from "../common/styled-text.js";
import { holdTaps } from "../common/taps.js";
import { CommandLine } from "./command-line.js";
import { costOfLeaving } from "./leaving.js";
import { Log } from "./log.js";
import { Proposals } from "./proposals.js";
import { MASK } from "./secrets.js";

/** @import { Connection } from "../common/connection.js" */
/** @import { Message, Request } from "../protocol/message.js" */

/** Stands for a typed line until the server has said whether it is a secret. */
const PENDING = "…";
/** A held arrow key must not run far ahead of a slow network. */
const MOST_STEPS_AHEAD = 8;

export class Story {
  log = new Log();
  commandLine = new CommandLine((line, looksSecret) => this.type(line, looksSecret));
  scene;
  #proposals;
  #connection;
  #onChange;
  /**
   * What the player has given as secrets, in case one of them is typed again as a line.
   * @type {Set<string>}
   */
  secrets = new Set();

  /**
   * @param {Connection} connection
   * @param {HTMLElement} area Its buttons run the commands that they carry.
   * @param {(message: Message) => void} onChange Called when a message has been taken in.
   */
  constructor(connection, area, onChange) {
    this.#connection = connection;
    this.#onChange = onChange;
    this.scene = new Scene(connection);
    this.#proposals = new Proposals(this.scene, area);
    area.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("[data-command], [data-write]");
      const isShape = button instanceof HTMLElement || button instanceof SVGElement;
      if (isShape && !button.matches("[aria-disabled=true]")) this.#press(button);
    });
  }

  /**
   * Runs a line that the player has written. False if there is no connection to send it on.
   * @param {string} line
   * @param {boolean} [looksSecret]
   */
  type(line, looksSecret = false) {
    if (!this.#connection.isUp) return false;
    const echo = this.log.echo(PENDING);
    this.#connection.send({ cmd: line }).then((reply) => {
      const isSecret = looksSecret || reply?.ui?.secret || this.secrets.has(line);
      echo.textContent = isSecret ? MASK : line;
      if (!isSecret) this.commandLine.remember(line);
      // "I don't understand" quotes the line.
      if (isSecret && reply?.code === "unknown_verb" && !reply.ui?.proposals) {
        reply.text = tr(
          "Det såg ut som ett lösenord, så det visas inte. Inget har ändrats.",
          "That looked like a password, so it is not shown. Nothing has changed.",
        );
      }
      this.#conclude(echo, reply, isSecret ? "" : line);
    });
    return true;
  }

  /** Has the server speak the page's language. */
  tellLanguage() {
    this.type(tr("språk sv", "language en"));
  }

  /**
   * Runs a button's command. Other taps wait until its result has been seen.
   * @param {string} command
   * @param {number} [step] That of the table, as it was drawn.
   */
  async tap(command, step) {
    if (!this.#connection.isUp) return null;
    const echo = this.log.echo(command);
    const reply = await holdTaps(this.#connection.send({ cmd: command, step }));
    this.#conclude(echo, reply, command);
    return reply;
  }

  /**
   * Makes a move that the board shows well enough, so that the log is spared a line a step.
   * @param {string} move
   */
  async steer(move) {
    if (this.#connection.unanswered >= MOST_STEPS_AHEAD) return;
    const reply = await this.request({ cmd: move });
    if (!reply) return;
    if (reply.ok && reply.table?.over) this.log.tell(reply);
    else byId("spoken", HTMLElement).textContent = unstyled(reply.text);
  }

  /**
   * Sends a request whose reply is for the caller, and not for the log.
   * @param {Request} request
   */
  async request(request) {
    const reply = this.#connection.isUp ? await this.#connection.send(request) : null;
    if (reply) this.see(reply);
    return reply;
  }

  /** @param {Message} message */
  hear(message) {
    this.log.tell(message);
    this.see(message);
  }

  /**
   * Takes a message in without showing its text.
   * @param {Message} message
   * @param {string} [line] What it is the reply to.
   */
  see(message, line = "") {
    this.scene.update(message);
    this.#proposals.update(message, line);
    this.commandLine.words = this.scene.words;
    this.#onChange(message);
  }

  /** The next person at this computer starts with nothing. */
  clear() {
    this.scene.clear();
    this.log.clear();
    this.#proposals.clear();
    this.commandLine.clear();
    this.secrets.clear();
  }

  /**
   * @param {HTMLElement} echo
   * @param {Message | null} reply
   * @param {string} line
   */
  #conclude(echo, reply, line) {
    if (!reply) return this.log.markUnanswered(echo);
    // That question is asked in a dialog, and must not stand above the command line too.
    if (reply.code !== "password_asked") this.log.tell(reply);
    this.see(reply, line);
  }

  /**
   * Does what a button's `data-` attributes say:
   *
   * - `command` is sent, with the table's `step` if there is one. With `steer` it is not logged.
   * - `write` is put on the command line, for the player to finish.
   * - `confirm` is a loss to ask about first, and `leaves` asks about what leaving would cost.
   * @param {HTMLElement | SVGElement} button
   */
  async #press(button) {
    const { command, write, steer, step, confirm, leaves } = button.dataset;
    if (write) return this.commandLine.write(write);
    const loss = confirm ?? (leaves === undefined ? null : costOfLeaving(this.scene, leaves));
    const yes = leaves === "" ? tr("Gå ändå", "Leave anyway") : button.textContent.trim();
    if (!command || (loss && !(await confirmLoss(yes, loss)))) return;
    if (steer !== undefined) this.steer(command);
    else this.tap(command, step ? Number(step) : undefined);
  }
}
