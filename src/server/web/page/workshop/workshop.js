// One author's visit: who is here, which view is shown, and keeping both up to date.

import { byId, html, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";
import { Account } from "./account.js";
import { hasKey, request, whenKeyIsLost } from "./api.js";
import { Banners } from "./banners.js";
import { ClassTable } from "./class-table.js";
import { Desk } from "./desk/desk.js";
import { Entrance } from "./entrance.js";
import { onActions } from "./parts/actions.js";
import { ask, closeDialogs, succeeded } from "./parts/dialog.js";
import { download } from "./parts/download.js";
import { address, currentRoute } from "./route.js";
import { Drafts } from "./saving/drafts.js";
import { WorldList } from "./world-list.js";

/** @import { Sheet } from "./desk/desk.js" */
/** @import { Answer, Copy } from "./protocol.js" */
/** @typedef {"desk" | "worlds" | "class"} View */

const POLL_MS = 3000;
const VIEWS = ["desk", "worlds", "class"];

export class Workshop {
  #account = new Account(() => this.#changed());
  #entrance = new Entrance(this.#account, () => this.#entered());
  /** @type {Drafts} */
  #drafts = new Drafts(this.#account, {
    changed: () => this.#changed(),
    crossed: (world, version) => this.#banners.showCrossing({ world, version }),
  });
  #banners = new Banners(this.#account, this.#drafts, {
    makeWorld: async (draft) => {
      if (await this.#list.create(draft.world.name, draft.text)) this.#drafts.discard(draft);
    },
    discarded: () => this.#navigate(),
  });
  #list = new WorldList(this.#account, this.#drafts);
  /** @type {ClassTable} */
  #table = new ClassTable(this.#account, (tab) => this.#desk.chooseTab(tab));
  #desk = new Desk(this.#account, this.#drafts, this.#table);

  /** @type {View | null} */
  #view = null;
  /** Whose texts the page may be holding. */
  #name = "";
  /** False from a login until the server has said whose key it is. */
  #isInside = false;
  #navigations = 0;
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
    this.#desk.languageSwitched();
    if (this.#view === "class") this.#table.refresh();
    this.#changed();
  }

  async #entered() {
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
    const comfort = tr(" Då sparas det du skrev sist.", " Your last words will then be saved.");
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
    const { you } = this.#account;
    if (you?.has_password) this.#drafts.follow();
    // The teacher's rank ends when the server restarts.
    if (currentRoute().place === "class" && !you?.teacher) this.#navigate();
    else if (this.#view === "class") this.#table.refresh();
  }

  /** Shows what the address asks for. */
  async #navigate() {
    const { you } = this.#account;
    if (!you || !this.#isInside) return;
    const navigation = ++this.#navigations;
    const { place, id, copy } = currentRoute();
    if (this.#needsPassword()) return this.#changed();
    if (place !== "worlds" && !(place === "class" && you.teacher)) {
      return this.#redirect(place === "" && you.teacher ? "#class" : await this.#latestWork());
    }
    if (id === null) return this.#show(place);
    const answer = await this.#fetchSheet(id, copy, place === "worlds");
    if (navigation !== this.#navigations) return;
    if (!succeeded(answer)) return this.#redirect(`#${place}`);
    this.#show("desk");
    this.#desk.open(answer.sheet);
  }

  /**
   * @param {string} hash
   * @returns {Promise<void>}
   */
  #redirect(hash) {
    if (!this.#isInside) return Promise.resolve();
    history.replaceState(null, "", hash);
    return this.#navigate();
  }

  /** The address of the world that was last written in. A first visit gets the template. */
  async #latestWork() {
    const account = this.#account;
    if (account.worlds.length + this.#drafts.all.length === 0 && !account.isShutOut) {
      await account.change("create", { name: tr("min_värld", "my_world") });
    }
    const [newest] = [...account.worlds].sort((a, b) => b.saved_at - a.saved_at);
    const world = account.find(this.#drafts.current?.world.id ?? NaN) ?? newest;
    return world ? address("worlds", world.id) : "#worlds";
  }

  /**
   * @param {number} id
   * @param {Copy} copy
   * @param {boolean} isOwn
   * @returns {Promise<Answer<{sheet: Sheet}>>}
   */
  async #fetchSheet(id, copy, isOwn) {
    if (isOwn && copy === "draft" && this.#account.find(id)) {
      const answer = await this.#drafts.open(id);
      if (!answer.ok) return answer;
      const { draft } = answer;
      return { ok: true, sheet: { world: draft.world, text: draft.text, copy, isOwn, draft } };
    }
    const answer = await request("read", { world: id, copy });
    if (!answer.ok) return answer;
    const { world, text } = answer;
    isOwn &&= world.author === this.#name;
    return { ok: true, sheet: { world, text, copy, isOwn, draft: null } };
  }

  /** @param {View} view */
  #show(view) {
    const isNew = view !== this.#view;
    this.#view = view;
    if (view !== "desk") this.#desk.close();
    if (view === "class") this.#table.refresh();
    this.#draw();
    if (isNew) byId(view, HTMLElement).focus({ preventScroll: true });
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
    // A page that has never been answered holds nothing, and can at least say that it is trying.
    const isShown = this.#isInside ? !this.#needsPassword() : hasKey() && you === null;
    byId("workshop", HTMLElement).hidden = !isShown;
    byId("rescue", HTMLElement).hidden = this.#drafts.unsaved.length === 0;
    if (isShown) this.#entrance.hide();
    else if (this.#isInside) this.#entrance.askForPassword(this.#name);
    for (const view of VIEWS) byId(view, HTMLElement).hidden = view !== this.#view;
    this.#drawHeader();
    this.#banners.draw();
    if (this.#view === "worlds") this.#list.draw();
    if (this.#view === "desk") this.#desk.draw();
  }

  #drawHeader() {
    const { you } = this.#account;
    const here = currentRoute().place === "class" ? "class" : this.#view;
    for (const view of VIEWS) {
      byId(`to-${view}`, HTMLElement).setAttribute("aria-current", String(view === here));
    }
    byId("to-class", HTMLElement).hidden = !you?.teacher;
    byId("to-code", HTMLElement).hidden = Boolean(you?.teacher);
    redraw(byId("you", HTMLElement), html("bdi", {}, you?.name));
  }
}
