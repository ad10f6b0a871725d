// The three views, and which of them the address asks for.

import { byId } from "../common/dom.js";
import { tr } from "../common/language.js";
import { hasKey, request } from "./api.js";
import { ClassTable } from "./class-table.js";
import { succeeded } from "./parts/refusal.js";
import { address, currentRoute } from "./route.js";
import { Workspace } from "./workspace/workspace.js";
import { WorldList } from "./world-list.js";

/** @import { Account } from "./account.js" */
/** @import { Answer, Copy } from "./protocol.js" */
/** @import { Drafts, OpenText } from "./saving/drafts.js" */
/** @typedef {"workspace" | "worlds" | "class"} View */

const VIEWS = ["workspace", "worlds", "class"];

export class Views {
  /** @type {View | null} */
  #shown = null;
  #navigations = 0;
  #account;
  #drafts;
  #table;
  #workspace;

  /**
   * @param {Account} account
   * @param {Drafts} drafts
   */
  constructor(account, drafts) {
    this.#account = account;
    this.#drafts = drafts;
    this.list = new WorldList(account, drafts);
    this.#table = new ClassTable(account, (tab) => this.#workspace.chooseTab(tab));
    this.#workspace = new Workspace(account, drafts, this.#table);
  }

  /** @returns {Promise<void>} */
  async navigate() {
    const navigation = ++this.#navigations;
    const elsewhere = await this.#detour();
    if (navigation !== this.#navigations) return;
    if (elsewhere) return this.#redirect(elsewhere);
    const { place, id, copy } = currentRoute();
    const isOwn = place === "worlds";
    if (!isOwn) this.#table.refresh();
    if (id === null) return this.#show(isOwn ? "worlds" : "class");
    const answer = await this.#fetchText(id, copy, isOwn);
    if (navigation !== this.#navigations) return;
    if (!succeeded(answer)) return this.#redirect(`#${place}`);
    this.#show("workspace");
    this.#workspace.open(answer.opened);
  }

  /** Fetches what the account does not hold. */
  refresh() {
    if (this.#shown === "class") this.#table.refresh();
  }

  languageSwitched() {
    this.#workspace.languageSwitched();
    this.refresh();
  }

  draw() {
    const here = currentRoute().place === "class" ? "class" : this.#shown;
    for (const view of VIEWS) {
      byId(view, HTMLElement).hidden = view !== this.#shown;
      byId(`to-${view}`, HTMLElement).setAttribute("aria-current", String(view === here));
    }
    if (this.#shown === "worlds") this.list.draw();
    if (this.#shown === "workspace") this.#workspace.draw();
  }

  /** Where to go instead, if the address names nothing that there is. */
  async #detour() {
    const { place, id } = currentRoute();
    const { you, worlds } = this.#account;
    if (place === "class") return null;
    if (place === "" && you?.teacher) return "#class";
    if (place !== "worlds") return this.#latestWork();
    if (id === null || this.#account.find(id)) return null;
    return worlds.length > 0 ? "#worlds" : this.#latestWork();
  }

  /** @param {string} hash */
  async #redirect(hash) {
    // After a new login, the address is tried again.
    if (!hasKey()) return;
    history.replaceState(null, "", hash);
    await this.navigate();
  }

  /** The address of the world that was last written in. A first visit gets the template. */
  async #latestWork() {
    const account = this.#account;
    if (account.worlds.length + this.#drafts.all.length === 0 && !account.isShutOut) {
      const answer = await account.change("create", { name: tr("min_värld", "my_world") });
      // Another tab may have been quicker.
      if (!answer.ok) await account.refresh();
    }
    const [newest] = [...account.worlds].sort((a, b) => b.saved_at - a.saved_at);
    const { current } = this.#drafts;
    const world = (current && account.find(current.world.id)) ?? newest;
    return world ? address("worlds", world.id) : "#worlds";
  }

  /**
   * @param {number} id
   * @param {Copy} copy
   * @param {boolean} isOwn
   * @returns {Promise<Answer<{opened: OpenText}>>}
   */
  async #fetchText(id, copy, isOwn) {
    if (isOwn && copy === "draft") {
      const answer = await this.#drafts.open(id);
      if (!answer.ok) return answer;
      const { draft } = answer;
      return { ok: true, opened: { world: draft.world, text: draft.text, copy, isOwn, draft } };
    }
    const answer = await request("read", { world: id, copy });
    if (!answer.ok) return answer;
    const { world, text } = answer;
    return { ok: true, opened: { world, text, copy, isOwn, draft: null } };
  }

  /** @param {View} view */
  #show(view) {
    const isNew = view !== this.#shown;
    this.#shown = view;
    if (view !== "workspace") this.#workspace.close();
    if (view === "class") this.#table.draw();
    this.draw();
    if (isNew) byId(view, HTMLElement).focus({ preventScroll: true });
  }
}
