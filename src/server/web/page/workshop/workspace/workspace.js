// The editor, and beside it everything that follows the typing.

import { onActions } from "../../common/actions.js";
import { byId, redraw } from "../../common/dom.js";
import { download } from "../../common/download.js";
import { language } from "../../common/language.js";
import { fetchWords } from "../api.js";
import { Editor } from "../editor/editor.js";
import { askForNewName } from "../naming.js";
import { succeeded } from "../parts/refusal.js";
import { drawReference } from "../reference/reference.js";
import { address } from "../route.js";
import { askToUnpublish, handIn, publish, showHandedIn, showPublished } from "../sharing.js";
import { Checker } from "./checker.js";
import { drawReview, drawVerdict } from "./review.js";
import { drawToolbar } from "./toolbar.js";
import { Trial } from "./trial.js";
import { Versions } from "./versions.js";
import { WorldMap } from "./world-map.js";

/** @import { Account } from "../account.js" */
/** @import { ClassTable } from "../class-table.js" */
/** @import { Review } from "../protocol.js" */
/** @import { Drafts, OpenText } from "../saving/drafts.js" */

/** As in workspace.css: below this, the text is a tab among the others. */
const NARROW = matchMedia("(max-width: 56rem)");

export class Workspace {
  #element = byId("workspace", HTMLElement);
  #editor = new Editor(byId("editor-pane", HTMLElement), (line) => this.#typed(line));
  #checker = new Checker((review) => this.#reviewed(review));
  #map = new WorldMap();
  #trial;
  #versions;
  #account;
  #drafts;
  #table;
  /** @type {OpenText | null} */
  #opened = null;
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
    /** @param {(opened: OpenText) => unknown} action */
    const withOpened = (action) => () => this.#opened && action(this.#opened);
    onActions(this.#element, {
      tab: (tab) => this.#turnTo(tab),
      "go-to-line": (line) => this.#inText(() => this.#editor.goToLine(Math.max(1, Number(line)))),
      "go-to": (hash) => (location.hash = hash),
      rename: withOpened(({ world }) => askForNewName(account, world)),
      publish: withOpened(({ draft }) => draft && publish(account, draft)),
      "hand-in": withOpened(({ draft }) => draft && handIn(account, draft)),
      "show-published": withOpened(({ world }) => showPublished(account, world)),
      "show-handed-in": withOpened(({ world }) => showHandedIn(account, world)),
      restore: withOpened((opened) => this.#restore(opened)),
      unpublish: withOpened((opened) => this.#unpublish(opened)),
      download: withOpened(({ world, text }) =>
        download(`${world.author}-${world.name}.txt`, text),
      ),
    });
    NARROW.addEventListener("change", () => this.draw());
    addEventListener("keydown", (event) => {
      // Out of habit. The browser would offer to save the page.
      if (!this.#opened || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      drafts.save();
    });
    this.#drawReference();
  }

  /** @param {OpenText} opened */
  open(opened) {
    // After a new login, the same draft is still there, with its caret and its undoing.
    if (opened.draft && opened.draft === this.#opened?.draft) return;
    if (opened.draft) this.#drafts.makeCurrent(opened.draft);
    const wasEmpty = !this.#opened;
    this.#switchTo(opened);
    this.#editor.load(opened.text);
    this.draw();
    if (this.#tab !== "trial") return;
    this.#trial.resume();
    if (wasEmpty) this.#trial.focus();
  }

  close() {
    if (this.#opened) this.#chosenTab = "text";
    this.#switchTo(null);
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
    const opened = this.#opened;
    if (!opened) return;
    const { draft } = opened;
    opened.world = this.#account.find(opened.world.id) ?? opened.world;
    if (draft && draft.text !== opened.text) this.#editor.replace((opened.text = draft.text));
    this.#editor.readOnly = !draft || this.#account.isShutOut;
    this.#element.classList.toggle("unsaved", Boolean(draft?.refusal));
    redraw(byId("toolbar", HTMLElement), drawToolbar(opened, this.#account, this.#table.rows));
    this.#drawTabs(opened);
    if (this.#tab === "versions") this.#versions.show(opened);
    if (!this.#account.isShutOut) {
      this.#checker.follow(opened.world.id, opened.copy, `${opened.world.name} ${draft?.revision}`);
    }
    this.#fetchWords();
  }

  get #tab() {
    return this.#chosenTab === "text" && !NARROW.matches ? "review" : this.#chosenTab;
  }

  /** @param {OpenText | null} opened */
  #switchTo(opened) {
    this.#opened = opened;
    this.#checker.reset();
    this.#map.clear();
    this.#trial.prepare(opened);
    this.#showReview(null);
  }

  /** @param {number} line */
  #typed(line) {
    if (!this.#opened?.draft) return;
    const { text } = this.#editor;
    this.#checker.typed(line);
    this.#opened.text = text;
    this.#opened.draft.write(text);
  }

  /** @param {Review} review */
  #reviewed(review) {
    this.#showReview(review);
    this.#map.show(review);
    this.#trial.reviewed(review, this.#tab === "trial");
  }

  /** @param {Review | null} review */
  #showReview(review) {
    this.#editor.problems = review ? [...review.problems, ...review.causes] : [];
    redraw(byId("verdict", HTMLElement), drawVerdict(review));
    redraw(byId("review", HTMLElement), drawReview(review));
  }

  /** @param {OpenText} opened */
  #drawTabs({ draft }) {
    this.#element.dataset.tab = this.#tab;
    this.#element.classList.toggle("reading", !draft);
    for (const button of byId("tabs", HTMLElement).querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.value === this.#tab));
    }
  }

  #drawReference() {
    const insert = (/** @type {string} */ lines) => this.#inText(() => this.#editor.insert(lines));
    byId("reference", HTMLElement).replaceChildren(drawReference(insert));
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

  /** @param {OpenText} opened */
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

  /** @param {OpenText} opened */
  async #unpublish(opened) {
    if (!(await askToUnpublish(this.#account, opened.world))) return;
    opened.world = { ...opened.world, published: null };
    this.draw();
  }
}
