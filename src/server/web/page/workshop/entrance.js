// The way in: the game's login, then a password for a name that has none, or the teacher's code.

import { ask, notTheSame } from "../common/dialog.js";
import { byId } from "../common/dom.js";
import { tr } from "../common/language.js";
import { forgetAuthor, lastName, rememberAuthor, tokenNewToWorkshop } from "../play/identity.js";
import { LoginForm } from "../play/login.js";
import { enter, hasKey, request, setKey } from "./api.js";

/** @import { Claim } from "../play/login.js" */
/** @import { Account } from "./account.js" */

export class Entrance {
  #screen = byId("login", HTMLElement);
  #nameForm = byId("login-form", HTMLFormElement);
  #passwordForm = byId("password-form", HTMLFormElement);
  #password = byId("new-password", HTMLInputElement);
  #login = new LoginForm((claim) => this.#enter(claim));
  #account;
  #onEntered;

  /**
   * @param {Account} account
   * @param {() => void} onEntered There is a key, or the name has got its password.
   */
  constructor(account, onEntered) {
    this.#account = account;
    this.#onEntered = onEntered;
    this.#passwordForm.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#choosePassword();
    });
  }

  start() {
    const [name, token] = [lastName(), tokenNewToWorkshop()];
    // Whoever has just come from the game goes before whoever left a key in this tab.
    if (token) this.#enter({ name, token });
    else if (hasKey()) this.#onEntered();
    else this.askForName("", name);
  }

  /**
   * @param {string} notice
   * @param {string} name
   */
  askForName(notice, name) {
    this.#showOnly(this.#nameForm);
    this.#login.show(notice, name);
  }

  /** @param {string} name */
  askForPassword(name) {
    byId("password-lead", HTMLElement).textContent = tr(
      `Då kan bara du ändra dina världar, ${name}. Ta inte ett lösenord som du har någon annanstans.`,
      `Then only you can change your worlds, ${name}. Do not pick one that you use anywhere else.`,
    );
    if (!this.#screen.hidden && !this.#passwordForm.hidden) return;
    this.#login.hide();
    this.#showOnly(this.#passwordForm);
    this.#password.focus();
  }

  askForTeacherCode() {
    return ask({
      title: tr("För läraren", "For the teacher"),
      text: [
        tr(
          "Med lärarens kod ser du alla elevers världar. Serverns fönster berättar hur du får den.",
          "The teacher's code shows every pupil's worlds. The server's window tells how to get it.",
        ),
      ],
      field: { label: tr("Lärarens kod", "The teacher's code"), type: "password" },
      yes: tr("Visa klassen", "Show the class"),
      attempt: (code) => this.#account.change("become_teacher", { code }),
    });
  }

  languageSwitched() {
    this.#login.languageSwitched();
    byId("password-notice", HTMLElement).textContent = "";
  }

  hide() {
    this.#login.hide();
  }

  async leave() {
    await request("leave");
    setKey(null);
    forgetAuthor();
  }

  /** @param {Claim} claim */
  async #enter(claim) {
    if (claim.token) setKey(null);
    const answer = await enter(claim);
    if (!answer.ok) {
      this.askForName("", claim.name);
      return this.#login.refused(answer.code === "unreachable" ? null : answer);
    }
    rememberAuthor(claim);
    setKey(answer.key);
    this.#onEntered();
  }

  async #choosePassword() {
    const password = this.#password.value;
    const differs = password !== byId("repeated-password", HTMLInputElement).value;
    const answer = differs
      ? { ok: false, text: notTheSame() }
      : await this.#account.change("set_password", { password });
    this.#passwordForm.reset();
    byId("password-notice", HTMLElement).textContent = "text" in answer ? answer.text : "";
    if (answer.ok) this.#onEntered();
    else this.#password.focus();
  }

  /** @param {HTMLFormElement} shown */
  #showOnly(shown) {
    this.#screen.hidden = false;
    for (const form of [this.#nameForm, this.#passwordForm]) form.hidden = form !== shown;
  }
}
