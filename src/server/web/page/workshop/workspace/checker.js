// Keeps the server's review in step with the text, without nagging about a half-typed line.

import { language } from "../../common/language.js";
import { request } from "../api.js";

/** @import { Copy, Review } from "../protocol.js" */

/** Bad news waits until the keyboard has been still for this long. */
const PAUSE_MS = 1000;
/** And for longer if it is about the very line that is being written. */
const MID_LINE_PAUSE_MS = 3000;
const RETRY_MS = 2000;

export class Checker {
  /**
   * The one to show.
   * @type {Review | null}
   */
  review = null;

  #onReview;
  /** @type {{world: number, copy: Copy, edition: string} | null} */
  #subject = null;
  /** What the latest request was about. */
  #asked = "";
  #isBusy = false;
  /** @type {Review | null} */
  #held = null;
  #typing = { at: -Infinity, line: 0 };
  #timer = 0;

  /** @param {(review: Review) => void} onReview */
  constructor(onReview) {
    this.#onReview = onReview;
  }

  /** Another text is coming, or none. */
  reset() {
    this.review = this.#held = this.#subject = null;
    this.#asked = "";
  }

  /**
   * @param {number} world
   * @param {Copy} copy
   * @param {string} edition Differs whenever the review could.
   */
  follow(world, copy, edition) {
    this.#subject = { world, copy, edition };
    this.#check();
  }

  /** @param {number} line Where the caret is. */
  typed(line) {
    this.#typing = { at: performance.now(), line };
  }

  async #check() {
    const question = JSON.stringify([this.#subject, language()]);
    if (!this.#subject || this.#isBusy || question === this.#asked) return;
    const { world, copy } = this.#subject;
    this.#asked = question;
    this.#isBusy = true;
    const answer = await request("check", { world, copy });
    if (!answer.ok) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      this.#asked = "";
    }
    this.#isBusy = false;
    if (answer.ok && this.#asked === question) {
      this.#held = answer.review;
      this.#showInTime();
    }
    this.#check();
  }

  #showInTime() {
    clearTimeout(this.#timer);
    const review = this.#held;
    if (!review) return;
    const wait = this.#typing.at + this.#pauseBefore(review) - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#showInTime(), wait);
    } else {
      this.review = review;
      this.#held = null;
      this.#onReview(review);
    }
  }

  /** @param {Review} review */
  #pauseBefore(review) {
    if (!this.review) return 0;
    if (review.problems.some(({ line }) => line === this.#typing.line)) return MID_LINE_PAUSE_MS;
    const isWorse =
      (review.has_errors && !this.review.has_errors) ||
      review.problems.length > this.review.problems.length ||
      (review.winnable !== "yes" && this.review.winnable === "yes");
    return isWorse ? PAUSE_MS : 0;
  }
}
