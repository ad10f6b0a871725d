// The answers and the wins on the desk. They are fetched only when they are shown and have changed.

import { download } from "../common/download.js";
import { tr } from "../common/language.js";
import { drawResults, sheetNames } from "./result-tables.js";

/** @import { Few, Sheet, SheetPart, Win, WorldResults } from "../protocol/desk.js" */
/** @import { Orders } from "./orders.js" */

/** A long sheet comes in parts, and is begun again if someone answers in between. */
const MOST_ATTEMPTS = 10;

export class Results {
  /**
   * The one pupil whose answers are shown.
   * @type {string | null}
   */
  only = null;
  #orders;
  #onChange;
  /** @type {{only: string | null, version: number, worlds: WorldResults[], wins: Few<Win>} | null} */
  #fetched = null;
  #isFetching = false;

  /**
   * @param {Orders} orders
   * @param {() => void} onChange
   */
  constructor(orders, onChange) {
    this.#orders = orders;
    this.#onChange = onChange;
  }

  forget() {
    this.only = this.#fetched = null;
  }

  /** @param {number} [version] That of the results which the server has now. */
  async keepUpWith(version) {
    const { only } = this;
    const isFresh = this.#fetched?.only === only && this.#fetched.version === version;
    if (isFresh || this.#isFetching || version === undefined) return;
    this.#isFetching = true;
    const worlds = (await this.#orders.fetch({ verb: "results", who: only }))?.results;
    const wins = (await this.#orders.list("wins", ""))?.listed_wins;
    this.#isFetching = false;
    // The server answers, but the pupil's name has been deleted.
    if (wins && !worlds) this.only = null;
    if (wins && worlds) this.#fetched = { only, version, worlds, wins };
    if (wins) this.#onChange();
  }

  /** @param {Sheet} sheet */
  async download(sheet) {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt += 1) {
      const parts = await this.#fetchSheet(sheet);
      if (!parts) return;
      if (parts.some((part) => part.version !== parts[0]?.version)) continue;
      const name = `${sheetNames()[sheet].file}.csv`;
      download(name, parts.map((part) => part.csv).join(""));
      return this.#orders.report(tr(`${name} är hämtad.`, `${name} is downloaded.`));
    }
    const advice = tr(
      "Svaren ändras hela tiden. Pausa spelet och försök igen.",
      "The answers keep changing. Pause the game and try again.",
    );
    this.#orders.report(advice, true);
  }

  /** @param {Sheet} sheet */
  async #fetchSheet(sheet) {
    const parts = [];
    /** @type {number | null} */
    let from = 0;
    while (from !== null) {
      /** @type {SheetPart | undefined} */
      const part = (await this.#orders.fetch({ verb: "export", sheet, from }))?.sheet;
      if (!part) return null;
      parts.push(part);
      from = part.next;
    }
    return parts;
  }

  draw() {
    return this.#fetched?.only === this.only ? drawResults(this.#fetched) : [];
  }
}
