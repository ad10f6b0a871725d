// One player's visit: from the login, through any cuts, to the goodbye.

import { Connection } from "../common/connection.js";
import { closeDialogs, isDialogOpen } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import {
  chooseLanguage,
  hasChosenLanguage,
  language,
  setLanguage,
  tr,
} from "../common/language.js";
import { unstyled } from "../common/styled-text.js";
import { Desk } from "../teacher/desk.js";
import { Gallery } from "./gallery.js";
import {
  forgetTokens,
  lastName,
  ownToken,
  remember,
  rememberBeyondTab,
  spareToken,
} from "./identity.js";
import { LoginForm } from "./login.js";
import { askForPassword, askForTeacherCode } from "./secret-dialogs.js";
import { drawScene } from "./stage.js";
import { Story } from "./story.js";

/** @import { Message, You } from "../protocol/message.js" */
/** @import { Claim } from "./login.js" */

/** After these, coming back unasked would be wrong: two tabs would fight over a name for ever. */
const LAST_WORDS = new Set(["goodbye", "taken_over", "kicked_out"]);
/** After these, the next thing that the player types is likely to be a password. */
const WANTS_PASSWORD = new Set(["password_asked", "password_too_short", "password_like_command"]);

export class Game {
  #screen = byId("game", HTMLElement);
  #trouble = byId("trouble", HTMLElement);
  /** @type {Claim} */
  #claim = { name: lastName() };
  #drawing = false;
  #isTeacher = false;
  /**
   * The language that the server speaks, once it has said so.
   * @type {You["lang"] | null}
   */
  #spoken = null;

  #form = new LoginForm((claim) => {
    // With a password, the server has what it needs to let the name go at once.
    const token = claim.password ? undefined : spareToken(claim.name);
    this.#logIn({ ...claim, token }, false);
  });

  #connection = new Connection({
    admitted: (reply) => this.#admitted(reply),
    refused: (reply) => {
      this.#leave("");
      this.#form.refused(reply);
    },
    event: (event) => this.story.hear(event),
    troubled: () => {
      this.#screen.hidden = false;
      this.#showTrouble();
      this.#tellLanguage();
    },
  });

  /** @type {Story} */
  story = new Story(this.#connection, this.#screen, (message) => this.#react(message));
  scene = this.story.scene;
  #gallery = new Gallery();
  /** @type {Desk} */
  #desk = new Desk(this);

  start() {
    const token = ownToken();
    if (token) this.#logIn({ ...this.#claim, token }, true);
    else this.#form.show("", this.#claim.name);
  }

  /** The address may ask for the gallery. */
  followAddress() {
    if (location.hash !== "#gallery" || !this.#connection.isUp) return;
    history.replaceState(null, "", location.pathname);
    this.showGallery();
  }

  async showGallery() {
    const reply = await this.story.request({ cmd: tr("världar", "worlds") });
    const worlds = reply?.ui?.gallery;
    if (worlds) this.#gallery.show(worlds, this.scene.ui.parts.you ?? this.#claim);
    else if (reply) this.story.log.tell(reply);
  }

  /** @param {string} [objection] */
  async askForTeacherCode(objection) {
    if (await askForTeacherCode(this.story, objection)) this.#desk.open();
  }

  languageSwitched() {
    this.#form.languageSwitched();
    this.#showTrouble();
    this.#tellLanguage();
    this.story.commandLine.refresh();
    this.draw();
  }

  /** Once a frame, however many messages come. */
  draw() {
    if (this.#drawing) return;
    this.#drawing = true;
    requestAnimationFrame(() => {
      this.#drawing = false;
      drawScene(this.scene);
      this.#desk.draw();
    });
  }

  /**
   * @param {Claim} claim
   * @param {boolean} insist
   */
  #logIn(claim, insist) {
    this.#claim = claim;
    this.#connection.open(
      () => ({ ...this.#claim, ui: { chosen_lang: hasChosenLanguage() } }),
      insist,
    );
  }

  /** @param {Message} reply */
  #admitted(reply) {
    const { name, code, password } = this.#claim;
    if (password) this.story.secrets.add(password);
    // The class code is for a server that has restarted and forgotten the token.
    this.#claim = { name, code, token: reply.token };
    remember(name, reply.token ?? null);
    this.#form.hide();
    this.#screen.hidden = false;
    const { log, commandLine } = this.story;
    commandLine.refresh();
    this.story.hear(reply);
    if (this.#connection.trouble) log.noteReturn();
    else commandLine.focusUnlessTouch();
    this.followAddress();
  }

  /** @param {Message} message */
  #react({ code, text, ui }) {
    if (LAST_WORDS.has(code)) return this.#leave(unstyled(text));
    if (ui?.you) this.#noteYou(ui.you);
    this.draw();
    if (isDialogOpen()) return;
    if (WANTS_PASSWORD.has(code)) this.#askForPassword(code === "password_asked" ? "" : text);
    if (code === "wrong_teacher_code") this.askForTeacherCode();
  }

  /** @param {string} objection */
  async #askForPassword(objection) {
    const isSet = await askForPassword(this.story, unstyled(objection));
    if (isSet) return;
    // Or the server would take the next command for the password.
    this.story.request({ cmd: "nej" });
    this.story.log.note(tr("Inget lösenord har ändrats.", "No password has been changed."));
  }

  /** @param {You} you */
  #noteYou(you) {
    rememberBeyondTab(you);
    if (this.#isTeacher && !you.teacher) {
      closeDialogs();
      this.askForTeacherCode(
        tr(
          "Servern har startats om, så du behöver skriva koden igen. Spelet är igång, och chatten och insläppet är på.",
          "The server has restarted, so you need to give the code again. The game is running, and chat and admission are on.",
        ),
      );
    }
    this.#isTeacher = you.teacher;
    const before = this.#spoken;
    this.#spoken = you.lang;
    if (you.lang === before || you.lang === language()) return;
    // A change in mid-game was asked for with a command, and is as much a choice as the button.
    if (before) chooseLanguage(you.lang);
    else setLanguage(you.lang);
    this.story.commandLine.refresh();
  }

  /** The language may be switched during a cut, so this is tried again after each one. */
  #tellLanguage() {
    if (this.#spoken && this.#spoken !== language() && this.#connection.isUp) {
      this.#spoken = language();
      this.story.tellLanguage();
    }
  }

  /** @param {string} why */
  #leave(why) {
    this.#connection.close();
    this.#spoken = null;
    this.#isTeacher = false;
    this.#claim = { name: this.#claim.name };
    forgetTokens();
    closeDialogs();
    this.story.clear();
    this.draw();
    this.#showTrouble();
    this.#screen.hidden = true;
    this.#form.show(why, this.#claim.name);
  }

  #showTrouble() {
    const text = this.#connection.trouble;
    if (this.#trouble.textContent !== text) this.#trouble.textContent = text;
    this.#screen.classList.toggle("cut", text !== "");
  }
}
