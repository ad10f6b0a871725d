// One player's visit: from the login, through any cuts, to the goodbye.

import { Connection } from "../common/connection.js";
import { byId } from "../common/dom.js";
import { language, setLanguage, tr } from "../common/language.js";
import { tabMemory } from "../common/storage.js";
import { unstyled } from "../common/styled-text.js";
import { holdTaps } from "../common/taps.js";
import { CommandLine } from "./command-line.js";
import { Gallery } from "./gallery.js";
import { Log } from "./log.js";
import { LoginForm } from "./login.js";
import { Scene } from "./scene.js";
import { MASK, answersSecret } from "./secrets.js";
import { drawScene } from "./stage.js";

/** @import { Message, Request } from "../protocol/message.js" */

/** After these, coming back unasked would be wrong: two tabs would fight over a name for ever. */
const LAST_WORDS = new Set(["goodbye", "taken_over", "kicked_out"]);
/** A held arrow key must not run far ahead of a slow network. */
const MOST_STEPS_AHEAD = 8;

export class Game {
  log = new Log();
  gallery = new Gallery();
  commandLine = new CommandLine((line, isSecret) => this.run(line, isSecret));

  #screen = byId("game", HTMLElement);
  #trouble = byId("trouble", HTMLElement);
  #name = tabMemory.get("name") ?? "";
  #drawing = false;

  #form = new LoginForm((claim) => {
    this.#name = claim.name;
    this.#connection.open(claim);
  });

  #connection = new Connection({
    admitted: (reply) => this.#admitted(reply),
    refused: (reply) => {
      this.#leave("");
      this.#form.refused(reply);
    },
    event: (event) => this.#hear(event),
    troubled: () => {
      this.#screen.hidden = false;
      this.#showTrouble(this.#connection.trouble);
    },
  });

  scene = new Scene(this.#connection);

  start() {
    const token = tabMemory.get("token");
    if (token) this.#connection.open({ name: this.#name, token }, true);
    else this.#form.show("", this.#name);
  }

  /**
   * Runs a command as if it were typed. False if there is no connection to send it on.
   * @param {string} line
   * @param {boolean} [isSecret]
   */
  run(line, isSecret = false) {
    if (!this.#connection.isUp) return false;
    this.#send(line, isSecret);
    return true;
  }

  /**
   * Runs a button's command. Other taps wait until its result has been seen.
   * @param {string} command
   * @param {number} [step] That of the table, as it was drawn.
   */
  async tap(command, step) {
    return this.#connection.isUp ? holdTaps(this.#send(command, false, step)) : null;
  }

  /**
   * Sends a request whose reply is for the caller, and not for the log.
   * @param {Request} request
   */
  async ask(request) {
    const reply = this.#connection.isUp ? await this.#connection.send(request) : null;
    if (reply) this.#see(reply);
    return reply;
  }

  /**
   * @param {string} line
   * @param {boolean} isSecret
   * @param {number} [step]
   */
  async #send(line, isSecret, step) {
    const echo = this.log.echo(isSecret ? MASK : line);
    const reply = await this.#connection.send({ cmd: line, step });
    if (!reply) {
      echo.classList.add("unanswered");
      return null;
    }
    if (answersSecret(reply.code)) {
      echo.textContent = MASK;
      this.commandLine.forget(line);
    }
    this.commandLine.wantsPassword = reply.code === "password_asked";
    this.#hear(reply);
    return reply;
  }

  /**
   * Makes a move that the board shows well enough, so that the log is spared a line a step.
   * @param {string} move
   */
  async steer(move) {
    if (this.#connection.unanswered >= MOST_STEPS_AHEAD) return;
    const reply = await this.ask({ cmd: move });
    if (!reply) return;
    if (reply.ok && reply.table?.over) this.log.tell(reply);
    else byId("spoken", HTMLElement).textContent = unstyled(reply.text);
  }

  /** The address may ask for the gallery. */
  followAddress() {
    if (location.hash !== "#gallery" || this.#screen.hidden) return;
    history.replaceState(null, "", location.pathname);
    this.showGallery();
  }

  async showGallery() {
    const reply = await this.ask({ cmd: tr("världar", "worlds") });
    const worlds = reply?.ui?.gallery;
    if (worlds) this.gallery.show(worlds, this.scene.ui.parts.you ?? { name: this.#name });
    else if (reply) this.log.tell(reply);
  }

  /** @param {number} floor */
  showFloor(floor) {
    this.scene.floor = floor;
    this.draw();
  }

  languageSwitched() {
    this.run(tr("språk sv", "language en"));
    this.commandLine.refresh();
    this.draw();
  }

  /** Once a frame, however many messages come. */
  draw() {
    if (this.#drawing) return;
    this.#drawing = true;
    requestAnimationFrame(() => {
      this.#drawing = false;
      drawScene(this.scene);
    });
  }

  /** @param {Message} reply */
  #admitted(reply) {
    const wasCut = this.#trouble.textContent !== "";
    tabMemory.set("name", this.#name);
    tabMemory.set("token", reply.token ?? null);
    this.#form.hide();
    this.#screen.hidden = false;
    this.#showTrouble("");
    this.commandLine.wantsPassword = false;
    this.commandLine.refresh();
    if (wasCut) this.log.note(tr("Kontakten är tillbaka.", "The connection is back."));
    // On a touch screen, focus would bring up a keyboard that hides the room.
    else if (matchMedia("(hover: hover)").matches) this.commandLine.focus();
    this.#hear(reply);
    queueMicrotask(() => this.followAddress());
    // The class code is for a server that has restarted and forgotten the token.
    return { name: this.#name, token: reply.token, code: this.#form.classCode };
  }

  /** @param {Message} message */
  #hear(message) {
    if (LAST_WORDS.has(message.code)) return this.#leave(unstyled(message.text));
    this.log.tell(message);
    this.#see(message);
  }

  /** @param {Message} message */
  #see(message) {
    const { you, words } = message.ui ?? {};
    if (you && you.lang !== language()) setLanguage(you.lang);
    if (words) this.commandLine.words = words;
    this.scene.update(message);
    this.draw();
  }

  /** @param {string} why */
  #leave(why) {
    this.#connection.close();
    tabMemory.set("token", null);
    this.scene = new Scene(this.#connection);
    this.draw();
    this.gallery.close();
    this.log.clear();
    this.commandLine.clear();
    this.#showTrouble("");
    this.#screen.hidden = true;
    this.#form.show(why, this.#name);
  }

  /** @param {string} text */
  #showTrouble(text) {
    if (this.#trouble.textContent !== text) this.#trouble.textContent = text;
    this.#screen.classList.toggle("cut", text !== "");
  }
}
