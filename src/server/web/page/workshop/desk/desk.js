// The editor, and beside it everything that follows the typing.

import { onActions } from "../../common/actions.js";
import { byId, redraw } from "../../common/dom.js";
import { download } from "../../common/download.js";
import { language } from "../../common/language.js";
import { fetchWords } from "../api.js";
import { Editor } from "../editor/editor.js";
import { succeeded } from "../parts/refusal.js";
import { drawReference } from "../reference/reference.js";
import { address } from "../route.js";
import { askForNewName } from "../world-list.js";
import { Checker } from "./checker.js";
import { Drawing } from "./drawing.js";
import { drawReport, drawVerdict } from "./report.js";
import { askToUnpublish, handIn, publish, showHandedIn, showPublished } from "./sharing.js";
import { drawToolbar } from "./toolbar.js";
import { Trial } from "./trial.js";
import { Versions } from "./versions.js";

/** @import { Account } from "../account.js" */
/** @import { ClassTable } from "../class-table.js" */
/** @import { Copy, Review, World } from "../protocol.js" */
/** @import { Draft } from "../saving/draft.js" */
/** @import { Drafts } from "../saving/drafts.js" */

/**
 * What lies on the desk.
 * @typedef {object} Sheet
 * @property {World} world
 * @property {Copy} copy
 * @property {string} text What the editor was last given, or last gave.
 * @property {boolean} isOwn
 * @property {Draft | null} draft Null for a text that can only be read.
 */

/** As in the style sheet: below this, the text is a tab among the others. */
const NARROW = matchMedia("(max-width: 56rem)");

export class Desk {
  #element = byId("desk", HTMLElement);
  #editor = new Editor(byId("sheet", HTMLElement), (line) => this.#typed(line));
  #checker = new Checker((review) => this.#reviewed(review));
  #drawing = new Drawing();
  #trial;
  #versions;
  #account;
  #drafts;
  #table;
  /** @type {Sheet | null} */
  #sheet = null;
  #chosenTab = "text";
  #wordsLanguage = "";

  /**
   * @param {Account} account
   * @param {Drafts} drafts
   * @param {ClassTable} table
   */
  constructor(account, drafts, table) {
    this.#account = account;
    this.#drafts = drafts;
    this.#table = table;
    this.#trial = new Trial(account);
    this.#versions = new Versions(account);
    /** @param {(sheet: Sheet) => unknown} action */
    const withSheet = (action) => () => this.#sheet && action(this.#sheet);
    onActions(this.#element, {
      tab: (tab) => this.#turnTo(tab),
      "go-to-line": (line) => this.#inText(() => this.#editor.goToLine(Math.max(1, Number(line)))),
      leaf: (hash) => (location.hash = hash),
      rename: withSheet(({ world }) => askForNewName(account, world)),
      publish: withSheet(({ draft }) => draft && publish(account, draft)),
      "hand-in": withSheet(({ draft }) => draft && handIn(account, draft)),
      "show-published": withSheet(({ world }) => showPublished(account, world)),
      "show-handed-in": withSheet(({ world }) => showHandedIn(account, world)),
      restore: withSheet((sheet) => this.#restore(sheet)),
      unpublish: withSheet((sheet) => this.#unpublish(sheet)),
      download: withSheet(({ world, text }) => download(`${world.author}-${world.name}.txt`, text)),
    });
    NARROW.addEventListener("change", () => this.draw());
    addEventListener("keydown", (event) => {
      // Out of habit. The browser would offer to save the page.
      if (!this.#sheet || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      drafts.save();
    });
    this.#drawReference();
  }

  /** @param {Sheet} sheet */
  open(sheet) {
    // After a new login, the same draft is still there, with its caret and its undoing.
    if (sheet.draft && sheet.draft === this.#sheet?.draft) return;
    if (sheet.draft) this.#drafts.makeCurrent(sheet.draft);
    const wasEmpty = !this.#sheet;
    this.#lay(sheet);
    this.#editor.load(sheet.text);
    this.draw();
    if (this.#tab !== "trial") return;
    this.#trial.resume();
    if (wasEmpty) this.#trial.focus();
  }

  close() {
    if (this.#sheet) this.#chosenTab = "text";
    this.#lay(null);
  }

  /** @param {string} tab */
  chooseTab(tab) {
    this.#chosenTab = tab;
    this.draw();
  }

  languageSwitched() {
    this.#drawReference();
    this.#trial.languageSwitched();
  }

  draw() {
    const sheet = this.#sheet;
    if (!sheet) return;
    const { draft } = sheet;
    sheet.world = this.#account.find(sheet.world.id) ?? sheet.world;
    if (draft && draft.text !== sheet.text) this.#editor.replace((sheet.text = draft.text));
    this.#editor.readOnly = !draft || this.#account.isShutOut;
    this.#element.classList.toggle("unsaved", Boolean(draft?.refusal));
    redraw(byId("toolbar", HTMLElement), drawToolbar(sheet, this.#account, this.#table.rows));
    this.#drawTabs(sheet);
    if (this.#tab === "versions") this.#versions.show(sheet);
    if (!this.#account.isShutOut) {
      this.#checker.follow(sheet.world.id, sheet.copy, `${sheet.world.name} ${draft?.revision}`);
    }
    this.#fetchWords();
  }

  get #tab() {
    return this.#chosenTab === "text" && !NARROW.matches ? "review" : this.#chosenTab;
  }

  /** @param {Sheet | null} sheet */
  #lay(sheet) {
    this.#sheet = sheet;
    this.#checker.reset();
    this.#drawing.clear();
    this.#trial.prepare(sheet);
    this.#drawReview(null);
  }

  /** @param {number} line */
  #typed(line) {
    if (!this.#sheet?.draft) return;
    const { text } = this.#editor;
    this.#checker.typed(line);
    this.#sheet.text = text;
    this.#sheet.draft.write(text);
  }

  /** @param {Review} review */
  #reviewed(review) {
    this.#drawReview(review);
    this.#drawing.show(review);
    this.#trial.reviewed(review, this.#tab === "trial");
  }

  /** @param {Review | null} review */
  #drawReview(review) {
    this.#editor.problems = review ? [...review.problems, ...review.causes] : [];
    redraw(byId("verdict", HTMLElement), drawVerdict(review));
    redraw(byId("report", HTMLElement), drawReport(review));
  }

  /** @param {Sheet} sheet */
  #drawTabs({ draft }) {
    this.#element.dataset.tab = this.#tab;
    this.#element.classList.toggle("reading", !draft);
    for (const button of byId("tabs", HTMLElement).querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.value === this.#tab));
    }
  }

  #drawReference() {
    const insert = (/** @type {string} */ lines) => this.#inText(() => this.#editor.insert(lines));
    byId("handbook", HTMLElement).replaceChildren(drawReference(insert));
  }

  /** @param {string} tab */
  #turnTo(tab) {
    this.chooseTab(tab);
    if (tab !== "trial") return;
    this.#trial.resume();
    this.#trial.focus();
  }

  /**
   * Does something in the editor, which a narrow screen must first bring out.
   * @param {() => void} action
   */
  #inText(action) {
    if (NARROW.matches) this.chooseTab("text");
    action();
  }

  async #fetchWords() {
    if (this.#wordsLanguage === language()) return;
    this.#wordsLanguage = language();
    const answer = await fetchWords();
    if (answer.ok) this.#editor.words = answer;
    else this.#wordsLanguage = "";
  }

  /** @param {Sheet} sheet */
  async #restore({ world, text }) {
    const answer = await this.#drafts.open(world.id);
    if (!succeeded(answer)) return;
    const { draft } = answer;
    // Only what has been saved can become a version.
    if (!(await draft.save()) && draft.refusal) return void succeeded(draft.refusal);
    this.#drafts.makeCurrent(draft);
    draft.write(text, { keepOld: true });
    location.hash = address("worlds", world.id);
  }

  /** @param {Sheet} sheet */
  async #unpublish(sheet) {
    if (!(await askToUnpublish(this.#account, sheet.world))) return;
    sheet.world = { ...sheet.world, published: null };
    this.draw();
  }
}
