// Playing the open text, alone, in a house that follows each edit.

import { onActions } from "../../common/actions.js";
import { Connection } from "../../common/connection.js";
import { byId, redraw } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { guardTaps } from "../../common/taps.js";
import { drawRoom } from "../../house/room.js";
import { Story } from "../../play/story.js";
import { request } from "../api.js";

/** @import { Message } from "../../protocol/message.js" */
/** @import { Account } from "../account.js" */
/** @import { Review } from "../protocol.js" */
/** @import { OpenText } from "../saving/drafts.js" */

export class Trial {
  #panel = byId("trial", HTMLElement);
  #account;
  /** @type {OpenText | null} */
  #opened = null;
  #hasErrors = false;
  /** @type {"idle" | "starting" | "playing" | "ended"} */
  #state = "idle";
  /** Why it would not start, in the server's words. */
  #refusal = "";
  #starts = 0;
  #lastText = "";
  /** @type {string | undefined} */
  #token;

  #connection = new Connection({
    admitted: (reply) => {
      this.#state = "playing";
      this.#hear(reply);
      this.#token = reply.token;
    },
    refused: () => this.#end("ended"),
    event: (event) => this.#hear(event),
    troubled: () => this.#draw(),
  });

  /** @type {Story} */
  #story = new Story(this.#connection, this.#panel, ({ code }) =>
    code === "goodbye" ? this.#end("ended") : this.#draw(),
  );

  /** @param {Account} account */
  constructor(account) {
    this.#account = account;
    guardTaps(this.#panel);
    onActions(this.#panel, { "start-over": () => this.#start().then(() => this.focus()) });
  }

  get #name() {
    return this.#account.you?.name ?? "";
  }

  /** @param {OpenText | null} opened */
  prepare(opened) {
    this.#opened = opened;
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
    this.#story.commandLine.focusUnlessTouch();
  }

  languageSwitched() {
    this.#story.tellLanguage();
    this.#story.commandLine.refresh();
    this.#draw();
  }

  async #start() {
    if (!this.#opened) return;
    const { world, copy, draft } = this.#opened;
    this.#clear("starting");
    const start = this.#starts;
    await draft?.save();
    const answer = await request("try", { world: world.id, copy });
    if (start !== this.#starts) return;
    if (answer.ok) {
      const login = () => ({ name: this.#name, token: this.#token });
      this.#connection.open(login, true, { trial: answer.ticket });
    } else {
      this.#refusal = answer.text;
      this.#end("idle");
    }
  }

  /** @param {"idle" | "starting"} state */
  #clear(state) {
    this.#starts += 1;
    this.#refusal = "";
    this.#token = undefined;
    this.#story.clear();
    this.#end(state);
  }

  /** @param {"idle" | "starting" | "ended"} state */
  #end(state) {
    this.#connection.close();
    this.#state = state;
    this.#draw();
  }

  /** @param {Message} message */
  #hear(message) {
    // Steady typing rebuilds the house every second, and saying so once is enough.
    const isRepeat = message.code === "world_changed" && message.text === this.#lastText;
    if (isRepeat) this.#story.see(message);
    else this.#story.hear(message);
    if (message.text) this.#lastText = message.text;
  }

  #draw() {
    const trouble = this.#trouble();
    const calm =
      this.#opened?.draft &&
      tr("Huset följer det du skriver.", "The house follows what you write.");
    // No new house could be built, and the old one would be gone.
    byId("start-over", HTMLElement).ariaDisabled = this.#hasErrors ? "true" : null;
    this.#panel.classList.toggle(
      "cut",
      this.#state !== "playing" || this.#connection.trouble !== "",
    );
    this.#panel.classList.toggle("troubled", trouble !== "");
    redraw(byId("trial-state", HTMLElement), trouble || calm);
    redraw(byId("stage", HTMLElement), drawRoom(this.#story.scene));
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
