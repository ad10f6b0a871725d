// The front door: a name, and then a class code or a password if the server asks for one.

import { byId } from "../common/dom.js";
import { tr } from "../common/language.js";
import { unstyled } from "../common/styled-text.js";

/** @import { Message } from "../protocol/message.js" */
/** @typedef {{name: string, code?: string, password?: string, token?: string}} Claim */

export class LoginForm {
  #screen = byId("login", HTMLElement);
  #name = byId("name", HTMLInputElement);
  #code = byId("class-code", HTMLInputElement);
  #password = byId("password", HTMLInputElement);
  #notice = byId("login-notice", HTMLElement);
  #button = byId("enter", HTMLButtonElement);

  /** @param {(claim: Claim) => void} onSubmit */
  constructor(onSubmit) {
    byId("login-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#button.setAttribute("aria-busy", "true");
      this.#notice.textContent = "";
      onSubmit({
        name: this.#name.value.trim(),
        code: this.#code.value,
        password: this.#password.value,
      });
    });
    this.#name.addEventListener("input", () => putAway(this.#password));
  }

  /**
   * @param {string} notice Why the player is here.
   * @param {string} [name]
   */
  show(notice, name = this.#name.value) {
    this.#screen.hidden = false;
    this.#name.value = name;
    this.#ask(this.#name, notice);
  }

  hide() {
    this.#screen.hidden = true;
    putAway(this.#code);
    putAway(this.#password);
  }

  /** The notice is the server's, and is in the other language. */
  languageSwitched() {
    this.#notice.textContent = "";
  }

  /** @param {Pick<Message, "code" | "text"> | null} reply */
  refused(reply) {
    if (!reply) {
      const notice = tr(
        "Servern svarar inte. Är den igång, och är du på rätt nätverk?",
        "The server does not answer. Is it running, and are you on the right network?",
      );
      return this.#ask(this.#name, notice);
    }
    const text = unstyled(reply.text);
    switch (reply.code) {
      case "class_code_needed":
      case "wrong_class_code":
        return this.#ask(this.#code, text);
      // The server's own words tell how to back out on a terminal.
      case "password_needed":
        return this.#ask(
          this.#password,
          tr("Det namnet har ett lösenord.", "That name has a password."),
        );
      case "wrong_password":
        return this.#ask(this.#password, text);
      default:
        return this.#ask(this.#name, text);
    }
  }

  /**
   * @param {HTMLInputElement} field
   * @param {string} notice
   */
  #ask(field, notice) {
    this.#button.removeAttribute("aria-busy");
    this.#notice.textContent = notice;
    field.closest("label")?.removeAttribute("hidden");
    field.focus();
    field.select();
  }
}

/**
 * The next person at this computer must not find it filled in.
 * @param {HTMLInputElement} field
 */
function putAway(field) {
  field.value = "";
  field.closest("label")?.setAttribute("hidden", "");
}
