// Sends the desk's orders, and keeps what came of the last one.

import { confirmLoss } from "../common/dialog.js";
import { tr } from "../common/language.js";
import { unstyled } from "../common/styled-text.js";
import { holdTaps } from "../common/taps.js";

/** @import { UiState } from "../common/ui-state.js" */
/** @import { Destruction, ListName, Order } from "../protocol/desk.js" */
/** @import { Message, Request } from "../protocol/message.js" */
/** @import { HouseKey } from "../protocol/overview.js" */

/**
 * What the desk needs of the game.
 * @typedef {object} DeskHost
 * @property {{request: (request: Request) => Promise<Message | null>}} story
 * @property {() => void} draw
 * @property {{ui: UiState, place: string}} scene
 */

export class Orders {
  outcome = { text: "", isRefusal: false };
  #game;

  /** @param {DeskHost} game */
  constructor(game) {
    this.#game = game;
  }

  get ui() {
    return this.#game.scene.ui;
  }

  /**
   * Shows the reply on the desk, and tells whether the order was carried out.
   * @param {Order} order
   */
  async give(order) {
    const reply = await holdTaps(this.#send(order));
    this.#reportReply(reply);
    return reply?.ok ?? false;
  }

  /**
   * Asks first. It is the server that knows all that would be lost.
   * @param {string} label What the button that was pressed says.
   * @param {Destruction} order
   */
  async destroy(label, order) {
    const reply = await holdTaps(this.#send({ ...order, confirmed: false }));
    if (reply?.code !== "confirmation_needed") return this.#reportReply(reply);
    const [loss = ""] = unstyled(reply.text).split("\n");
    if (await confirmLoss(label, loss)) await this.give({ ...order, confirmed: true });
  }

  /**
   * For an order that only fetches something. Only a failure is shown.
   * @param {Order} order
   */
  async fetch(order) {
    const reply = await this.#send(order);
    if (reply?.ok) return reply.ui;
    if (reply) this.#reportReply(reply);
    else this.report(tr("Servern svarar inte.", "The server does not answer."), true);
    return undefined;
  }

  /**
   * @param {ListName} of
   * @param {string} sought
   * @param {HouseKey} [house]
   */
  list(of, sought, house) {
    return this.fetch({ verb: "list", of, sought, house });
  }

  /** @param {string} text */
  report(text, isRefusal = false) {
    // Drawing may fetch again, so a failure that only repeats itself must not lead to that.
    if (text === this.outcome.text) return;
    this.outcome = { text, isRefusal };
    this.#game.draw();
  }

  /** @param {Order} order */
  #send(order) {
    return this.#game.story.request({ ui: { order } });
  }

  /** @param {Message | null} reply */
  #reportReply(reply) {
    if (reply) return this.report(unstyled(reply.text).replaceAll("\n", " · "), !reply.ok);
    const doubt = tr(
      "Inget svar från servern. Se efter om det blev gjort när kontakten är tillbaka.",
      "No answer from the server. See whether it was done when the connection is back.",
    );
    this.report(doubt, true);
  }
}
