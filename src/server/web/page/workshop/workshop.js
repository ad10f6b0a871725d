// One author's visit: from the login, through any cuts, to logging out.

import { onActions } from "../common/actions.js";
import { ask, closeDialogs } from "../common/dialog.js";
import { byId, html, redraw } from "../common/dom.js";
import { download } from "../common/download.js";
import { tr } from "../common/language.js";
import { Account } from "./account.js";
import { hasKey, whenKeyIsLost } from "./api.js";
import { Banners } from "./banners.js";
import { Entrance } from "./entrance.js";
import { currentRoute } from "./route.js";
import { Drafts } from "./saving/drafts.js";
import { Views } from "./views.js";

const POLL_MS = 3000;

export class Workshop {
  #account = new Account(() => this.#changed());
  #entrance = new Entrance(this.#account, () => this.#entered());
  /** @type {Drafts} */
  #drafts = new Drafts(this.#account, {
    changed: () => this.#changed(),
    clashed: (world, version) => this.#banners.showClash({ world, version }),
  });
  #banners = new Banners(this.#account, this.#drafts, {
    makeWorld: async (draft) => {
      if (await this.#views.list.create(draft.world.name, draft.text)) this.#drafts.discard(draft);
    },
    discarded: () => this.#navigate(),
  });
  #views = new Views(this.#account, this.#drafts);

  /** Whose texts the page may be holding. */
  #name = "";
  /** False from a login until the server has said whose key it is. */
  #isInside = false;
  /** @type {Promise<void> | null} */
  #entering = null;
  #isDrawing = false;

  start() {
    whenKeyIsLost(() => this.#keyLost());
    onActions(document.body, {
      teach: () => this.#teach(),
      "log-out": () => this.#logOut(),
      "download-unsaved": () => {
        for (const { world, text } of this.#drafts.unsaved) download(`${world.name}.txt`, text);
      },
    });
    addEventListener("hashchange", () => this.#navigate());
    for (const event of ["focus", "online", "visibilitychange"]) {
      addEventListener(event, () => this.#poll());
    }
    this.#keepPolling();
    this.#entrance.start();
  }

  languageSwitched() {
    this.#entrance.languageSwitched();
    this.#views.languageSwitched();
    this.#changed();
  }

  #entered() {
    this.#entering ??= this.#settleIn().finally(() => (this.#entering = null));
    return this.#entering;
  }

  async #settleIn() {
    this.#isInside = false;
    const isListed = await this.#account.refresh();
    const { you } = this.#account;
    if (!isListed || !you) return;
    if (this.#name !== "" && this.#name !== you.name) return this.#drafts.abandonPage();
    this.#name = you.name;
    if (you.has_password) {
      await this.#drafts.recover();
      this.#drafts.follow();
    }
    this.#isInside = hasKey();
    await this.#navigate();
  }

  #keyLost() {
    this.#isInside = false;
    closeDialogs();
    const notice = tr(
      "Du har blivit utloggad. Logga in igen.",
      "You have been logged out. Log in again.",
    );
    const comfort = tr(" Det du skrev sist finns kvar här.", " Your last words are still here.");
    this.#entrance.askForName(
      notice + (this.#drafts.unsaved.length > 0 ? comfort : ""),
      this.#name,
    );
    this.#changed();
  }

  async #teach() {
    if (!this.#account.you?.teacher && !(await this.#entrance.askForTeacherCode())) return;
    history.pushState(null, "", "#class");
    await this.#navigate();
  }

  async #logOut() {
    const mayGo =
      (await this.#drafts.save()) ||
      (await ask({
        title: tr("Allt är inte sparat", "Not everything is saved"),
        text: [
          tr(
            "Ladda ner texten innan du loggar ut, så är du säker på att ha den kvar.",
            "Download the text before you log out, to be sure of keeping it.",
          ),
        ],
        yes: tr("Logga ut ändå", "Log out anyway"),
        isDrastic: true,
      }));
    if (!mayGo) return;
    await this.#entrance.leave();
    this.#drafts.abandonPage();
  }

  #keepPolling() {
    setTimeout(() => this.#poll().finally(() => this.#keepPolling()), POLL_MS);
  }

  async #poll() {
    if (!hasKey() || document.hidden) return;
    if (!this.#isInside) return this.#entered();
    if (!(await this.#account.refresh())) return;
    if (this.#account.you?.has_password) this.#drafts.follow();
    if (this.#needsTeacherCode()) this.#navigate();
    else this.#views.refresh();
  }

  async #navigate() {
    if (!this.#isInside) return;
    if (this.#needsTeacherCode()) {
      history.replaceState(null, "", "#worlds");
      this.#teach();
    }
    this.#draw();
    if (!this.#needsPassword()) await this.#views.navigate();
  }

  /** This can happen at any time, since a restarted server has forgotten who is a teacher. */
  #needsTeacherCode() {
    return currentRoute().place === "class" && !this.#account.you?.teacher;
  }

  #needsPassword() {
    const { you } = this.#account;
    const isTeaching = you?.teacher && ["", "class"].includes(currentRoute().place);
    return you !== null && !you.has_password && !isTeaching;
  }

  /** Once, however many things have changed. */
  #changed() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    queueMicrotask(() => {
      this.#isDrawing = false;
      this.#draw();
    });
  }

  #draw() {
    const { you } = this.#account;
    // With a key but no answer yet, the empty workshop is shown for the sake of its banner.
    const isShown = this.#isInside ? !this.#needsPassword() : hasKey() && you === null;
    byId("workshop", HTMLElement).hidden = !isShown;
    byId("rescue", HTMLElement).hidden = this.#drafts.unsaved.length === 0;
    if (isShown) this.#entrance.hide();
    else if (this.#isInside) this.#entrance.askForPassword(this.#name);
    this.#banners.draw();
    this.#views.draw();
    byId("to-class", HTMLElement).hidden = !you?.teacher;
    byId("to-code", HTMLElement).hidden = Boolean(you?.teacher);
    redraw(byId("you", HTMLElement), html("bdi", {}, you?.name));
  }
}
