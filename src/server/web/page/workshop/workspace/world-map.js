// The server's map of the world, in a frame where it can be zoomed.

import { onActions } from "../../common/actions.js";
import { byId, html, redraw } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { size } from "../parts/wording.js";

/** @import { Review } from "../protocol.js" */

const ZOOM_STEP = 1.5;
const MOST_ZOOM = ZOOM_STEP ** 8;

export class WorldMap {
  #panel = byId("world-map", HTMLElement);
  #frame = byId("world-map-frame", HTMLElement);
  /** At one, the whole map fits the frame. */
  #zoom = 1;

  constructor() {
    onActions(this.#panel, {
      "zoom-in": () => this.#zoomTo(this.#zoom * ZOOM_STEP),
      "zoom-out": () => this.#zoomTo(this.#zoom / ZOOM_STEP),
      "zoom-to-fit": () => this.#zoomTo(1),
    });
    this.#frame.addEventListener(
      "pointermove",
      ({ buttons, pointerType, movementX, movementY }) => {
        if (buttons === 1 && pointerType === "mouse") this.#frame.scrollBy(-movementX, -movementY);
      },
    );
  }

  clear() {
    redraw(this.#frame);
    this.#zoomTo(1);
    this.#note("");
  }

  /** @param {Review} review */
  show(review) {
    this.#frame.classList.toggle("behind", review.has_errors);
    if (review.has_errors) {
      return this.#note(
        tr("Kartan ritas när felen är rättade.", "The map is drawn once the errors are mended."),
      );
    }
    redraw(this.#frame, review.map && image(review.map, size(review)));
    this.#note(
      review.map ? "" : tr("Världen är för stor att rita.", "The world is too large to draw."),
    );
  }

  /** @param {string} text */
  #note(text) {
    byId("world-map-note", HTMLElement).textContent = text;
  }

  /**
   * Keeps what is in the middle of the frame there.
   * @param {number} zoom
   */
  #zoomTo(zoom) {
    const frame = this.#frame;
    const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.#zoom = Math.max(1, Math.min(zoom, MOST_ZOOM));
    frame.style.setProperty("--zoom", String(this.#zoom));
    frame.scrollTo(
      x * frame.scrollWidth - frame.clientWidth / 2,
      y * frame.scrollHeight - frame.clientHeight / 2,
    );
  }
}

/**
 * As an image, nothing in the drawing can reach the page.
 * @param {string} map
 * @param {string} contents
 */
function image(map, contents) {
  const [, width = 1, height = 1] = /viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"/.exec(map) ?? [];
  return html("img", {
    src: `data:image/svg+xml,${encodeURIComponent(map)}`,
    alt: `${tr("Karta", "Map")}: ${contents}`,
    draggable: "false",
    style: `--shape: ${Number(width) / Number(height)}`,
  });
}
