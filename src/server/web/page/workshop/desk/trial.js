// Playing the text that is on the desk, alone, in a house that follows each edit.

import { Connection } from "../../common/connection.js";
import { byId, redraw } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { drawRoom } from "../../house/room.js";
import { CommandLine } from "../../play/command-line.js";
import { Log } from "../../play/log.js";
import { Scene } from "../../play/scene.js";
import { MASK } from "../../play/secrets.js";
import { request } from "../api.js";
import { onActions } from "../../common/actions.js";

/** @import { Message } from "../../protocol/message.js" */
/** @import { Account } from "../account.js" */
/** @import { Review } from "../protocol.js" */
/** @import { Sheet } from "./desk.js" */

export class Trial {
  #panel = byId("trial", HTMLElement);
  #log = new Log();
  #commandLine = new CommandLine((line, isSecret) => this.#run(line, isSecret));
  #account;
  /** @type {Sheet | null} */
  #sheet = null;
  #hasErrors = false;
  /** @type {"idle" | "starting" | "playing" | "ended"} */
  #state = "idle";
  /** Why it would not start, in the server's words. */
  #refusal = "";
  #starts = 0;
  #lastText = "";

  #connection = new Connection({
    admitted: (reply) => {
      this.#state = "playing";
      this.#hear(reply);
      return { name: this.#name, token: reply.token };
    },
    refused: () => this.#end("ended"),
    event: (event) => this.#hear(event),
    troubled: () => this.#draw(),
  });

  #scene = new Scene(this.#connection);

  /** @param {Account} account */
  constructor(account) {
    this.#account = account;
    onActions(this.#panel, { "start-over": () => this.#start().then(() => this.focus()) });
    this.#panel.addEventListener("click", ({ target }) => {
      const command = target instanceof Element && target.closest("button")?.dataset.command;
      if (command) this.#run(command);
    });
  }

  get #name() {
    return this.#account.you?.name ?? "";
  }

  /** @param {Sheet | null} sheet */
  prepare(sheet) {
    this.#sheet = sheet;
    this.#hasErrors = false;
    this.#clear("idle");
  }

  /** Starts, unless there is a house to go on in. */
  resume() {
    if (this.#state === "idle" || this.#state === "ended") this.#start();
  }

  /**
   * @param {Review} review
   * @param {boolean} isShown
   */
  reviewed({ has_errors }, isShown) {
    this.#hasErrors = has_errors;
    if (isShown && !has_errors) this.resume();
    this.#draw();
  }

  focus() {
    // On a touch screen, focus would bring up a keyboard that hides the room.
    if (matchMedia("(hover: hover)").matches) this.#commandLine.focus();
  }

  languageSwitched() {
    this.#run(tr("språk sv", "language en"));
    this.#commandLine.refresh();
    this.#draw();
  }

  async #start() {
    if (!this.#sheet) return;
    const { world, copy, draft } = this.#sheet;
    this.#clear("starting");
    const start = this.#starts;
    await draft?.save();
    const answer = await request("try", { world: world.id, copy });
    if (start !== this.#starts) return;
    if (answer.ok) {
      this.#connection.open({ name: this.#name }, true, { trial: answer.ticket });
    } else {
      this.#refusal = answer.text;
      this.#end("idle");
    }
  }

  /** @param {"idle" | "starting"} state */
  #clear(state) {
    this.#starts += 1;
    this.#refusal = "";
    this.#scene = new Scene(this.#connection);
    this.#log.clear();
    this.#commandLine.refresh();
    this.#end(state);
  }

  /** @param {"idle" | "starting" | "ended"} state */
  #end(state) {
    this.#connection.close();
    this.#state = state;
    this.#draw();
  }

  /**
   * @param {string} line
   * @param {boolean} [isSecret]
   */
  #run(line, isSecret = false) {
    if (!this.#connection.isUp) return false;
    const echo = this.#log.echo(isSecret ? MASK : line);
    this.#connection
      .send({ cmd: line })
      .then((reply) => (reply ? this.#hear(reply) : echo.classList.add("unanswered")));
    return true;
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.code === "goodbye") return this.#end("ended");
    if (message.ui?.words) this.#commandLine.words = message.ui.words;
    // Steady typing rebuilds the house every second, and saying so once is enough.
    const isRepeat = message.code === "world_changed" && message.text === this.#lastText;
    if (!isRepeat) this.#log.tell(message);
    this.#lastText = message.text || this.#lastText;
    this.#scene.update(message);
    this.#draw();
  }

  #draw() {
    const { room, holding, ui } = this.#scene;
    const trouble = this.#trouble();
    const calm =
      this.#sheet?.draft && tr("Huset följer det du skriver.", "The house follows what you write.");
    // No new house could be built, and the old one would be gone.
    byId("start-over", HTMLElement).ariaDisabled = this.#hasErrors ? "true" : null;
    this.#panel.classList.toggle(
      "cut",
      this.#state !== "playing" || this.#connection.trouble !== "",
    );
    this.#panel.classList.toggle("troubled", trouble !== "");
    redraw(byId("trial-state", HTMLElement), trouble || calm);
    redraw(byId("stage", HTMLElement), room && drawRoom(room, holding, ui.parts));
  }

  #trouble() {
    if (this.#state === "idle") return this.#refusal;
    if (this.#connection.trouble) return this.#connection.trouble;
    if (this.#state === "ended" && !this.#hasErrors)
      return tr("Provspelet är slut. Tryck på Börja om.", "The trial has ended. Press Start over.");
    if (!this.#hasErrors) return "";
    return tr(
      "Texten har fel, så huset är som det var innan de kom till.",
      "The text has errors, so the house is as it was before them.",
    );
  }
}
