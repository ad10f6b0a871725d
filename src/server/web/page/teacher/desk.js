// The teacher's desk: a view of the game's page from which a whole lesson can be run.

import { actionButton, onActions } from "../common/actions.js";
import { byId, html, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";
import { tabMemory } from "../common/storage.js";
import { drawClass } from "./class.js";
import { drawLessonPanel, pauseButton } from "./lesson-panel.js";
import { houseMenu, otherHouse, otherName, pupilMenu } from "./menus.js";
import { Orders } from "./orders.js";
import { Results } from "./results.js";
import { divide, flip } from "./whole-class.js";

/** @import { UiState } from "../common/ui-state.js" */
/** @import { Sheet } from "../protocol/desk.js" */
/** @import { DeskHost } from "./orders.js" */

export class Desk {
  #screen = byId("game", HTMLElement);
  #element = byId("teacher-desk", HTMLElement);
  #navTab = byId("to-teacher", HTMLElement);
  #game;
  #orders;
  #results;
  /** It may be asked for a moment before the server has said that the player is a teacher. */
  #isWanted = tabMemory.get("desk") !== null;
  #isTeacher = false;
  /** @type {string} */
  #tab = "class";

  /** @param {DeskHost} game */
  constructor(game) {
    this.#game = game;
    this.#orders = new Orders(game);
    this.#results = new Results(this.#orders, () => game.draw());
    this.#listenToButtons();
    this.#navTab.addEventListener("click", () => this.open());
    this.#screen.addEventListener("click", (event) => this.#leaveFor(event), { capture: true });
    // The game is out of sight, so no key may reach its command line or its board.
    const keepKey = (/** @type {Event} */ key) => this.#isOpen && key.stopImmediatePropagation();
    addEventListener("keydown", keepKey, { capture: true });
  }

  get #isOpen() {
    return this.#isWanted && this.#isTeacher;
  }

  open() {
    this.#want(true);
  }

  /** Comes after the rest of the page is drawn, since it decides which tab in the header is lit. */
  draw() {
    const { ui } = this.#game.scene;
    const isTeacher = ui.parts.you?.teacher ?? false;
    if (this.#isTeacher && !isTeacher) this.#forget();
    this.#isTeacher = isTeacher;
    this.#navTab.hidden = !isTeacher;
    this.#element.hidden = !this.#isOpen;
    this.#screen.classList.toggle("at-desk", this.#isOpen);
    this.#navTab.setAttribute("aria-current", String(this.#isOpen));
    if (!this.#isOpen) return;
    for (const tab of this.#placeTabs()) tab.setAttribute("aria-current", "false");
    if (this.#tab === "results") this.#results.keepUpWith(ui.parts.desk?.results_version);
    this.#element.dataset.tab = this.#tab;
    redraw(this.#element, this.#contents(ui));
  }

  /** @param {UiState} ui */
  #contents(ui) {
    const { lesson, desk } = ui.parts;
    if (!lesson || !desk) return [];
    const { text, isRefusal } = this.#orders.outcome;
    return [
      html(
        "div.desk-bar",
        {},
        this.#tabButton("lesson", tr("Lektionen", "Lesson")),
        this.#tabButton("class", tr("Klassen", "Class")),
        this.#tabButton("results", tr("Resultat", "Results")),
      ),
      pauseButton(lesson.paused),
      drawLessonPanel(desk),
      html(
        "div.desk-main",
        { "data-key": this.#tab === "results" ? "results" : "class" },
        this.#tab === "results" ? this.#results.draw() : drawClass(ui),
      ),
      html("p.outcome", { role: "status", tabindex: 0, class: isRefusal && "refused" }, text),
    ];
  }

  /**
   * @param {string} tab
   * @param {string} label
   */
  #tabButton(tab, label) {
    const attributes = { value: tab, "data-key": tab, "aria-pressed": String(tab === this.#tab) };
    return actionButton("tab", attributes, label);
  }

  #listenToButtons() {
    const orders = this.#orders;
    const showResults = (/** @type {string | null} */ who) => {
      this.#results.only = who;
      this.#showTab("results");
    };
    onActions(this.#element, {
      tab: (tab) => (tab === "results" ? showResults(null) : this.#showTab(tab)),
      flip: (order) => flip(orders, JSON.parse(order)),
      divide: () => divide(orders),
      pupil: (name) => pupilMenu(orders, name, showResults),
      house: (key) => houseMenu(orders, JSON.parse(key)),
      "other-name": () => otherName(orders, showResults),
      "other-house": () => otherHouse(orders),
      "reset-all": () => orders.destroy(tr("Återställ", "Reset"), { verb: "reset_all" }),
      "delete-teams": () => orders.destroy(tr("Radera", "Delete"), { verb: "delete_all_teams" }),
      results: (name) => showResults(name || null),
      download: (sheet) => this.#results.download(/** @type {Sheet} */ (sheet)),
    });
    this.#element.addEventListener("submit", async (event) => {
      event.preventDefault();
      const field = byId("announcement", HTMLInputElement);
      const text = field.value.trim();
      if (!text) return;
      // Emptied at once, so that a second Enter does not send it again.
      field.value = "";
      if (!(await orders.give({ verb: "announce", text }))) field.value ||= text;
    });
  }

  /** @param {string} tab */
  #showTab(tab) {
    this.#tab = tab;
    this.#game.draw();
  }

  /** The header's tabs for the house and the lobby. */
  #placeTabs() {
    return ["to-house", "to-lobby"].map((id) => byId(id, HTMLElement));
  }

  /**
   * A button that runs a command leads back to the game, where its reply is. The tab of the place
   * where the player already is does nothing more. At a table neither does, or it would cost a round.
   * @param {MouseEvent} event
   */
  #leaveFor(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!this.#isOpen || !button) return;
    const { place } = this.#game.scene;
    const isPlaceTab = this.#placeTabs().includes(button);
    if (isPlaceTab && (place === "table" || button.id === `to-${place}`)) event.stopPropagation();
    if (isPlaceTab || button.dataset.command) this.#want(false);
  }

  /** @param {boolean} isWanted */
  #want(isWanted) {
    this.#isWanted = isWanted;
    tabMemory.set("desk", isWanted ? "open" : null);
    this.#game.draw();
  }

  /** The next person at the computer may be a pupil. */
  #forget() {
    this.#want(false);
    this.#tab = "class";
    this.#orders.report("");
    this.#results.forget();
    redraw(this.#element);
  }
}
