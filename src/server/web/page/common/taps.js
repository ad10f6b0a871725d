// Makes a tap act only on what its owner has had time to see.
//
// A tap is dropped if its button has just appeared, moved or changed its meaning, and so is one
// that comes right after another has changed the screen. Keys need no such care, since the focus
// does not depend on what is under a finger.

const TAPPABLE = "button, [data-command]";
/** About the time it takes to notice a change. */
const SETTLING_MS = 350;
/** The longest gap in a double tap. */
const DOUBLE_TAP_MS = 500;
/** A button that has moved less than this is still under the finger. */
const SLACK_PX = 8;

/**
 * What each button last meant, where it was, and since when.
 * @type {WeakMap<Element, {meaning: string, x: number, y: number, since: number}>}
 */
const sightings = new WeakMap();
let busyUntil = 0;
let tapsInProgress = 0;

/** @param {HTMLElement} area */
export function guardTaps(area) {
  const watched = { subtree: true, childList: true, attributes: true, characterData: true };
  look(area, false);
  new MutationObserver(() => look(area, true)).observe(area, watched);
  // Whoever scrolls or turns the phone knows where the buttons went.
  area.addEventListener("scroll", () => look(area, false), { capture: true, passive: true });
  addEventListener("resize", () => look(area, false));
  area.addEventListener("click", dropIfUnseen, { capture: true });
}

/**
 * Drops all taps until the work that one began is done, and its result has been seen.
 * @template T
 * @param {Promise<T>} work
 */
export async function holdTaps(work) {
  const began = performance.now();
  tapsInProgress += 1;
  try {
    return await work;
  } finally {
    tapsInProgress -= 1;
    busyUntil = Math.max(performance.now() + SETTLING_MS, began + DOUBLE_TAP_MS);
  }
}

/**
 * Notes which buttons have changed since the last look.
 * @param {HTMLElement} area
 * @param {boolean} isUnasked Whether the page changed by itself, and not by the user's doing.
 */
function look(area, isUnasked) {
  const now = performance.now();
  for (const button of area.querySelectorAll(TAPPABLE)) {
    const { x, y } = button.getBoundingClientRect();
    const [meaning, before] = [meaningOf(button), sightings.get(button)];
    const isSame = before?.meaning === meaning && Math.hypot(x - before.x, y - before.y) < SLACK_PX;
    const since = isUnasked && !isSame ? now : (before?.since ?? -Infinity);
    sightings.set(button, { meaning, x, y, since });
  }
}

/**
 * "gå N" in another room is another button, so an enclosing `data-context` counts too.
 * @param {Element} button
 */
function meaningOf(button) {
  const context = button.closest("[data-context]")?.getAttribute("data-context");
  const own = ["data-command", "data-do", "value"].map((name) => button.getAttribute(name));
  return [context, ...own].join("\n");
}

/** @param {MouseEvent} event */
function dropIfUnseen(event) {
  const button = event.target instanceof Element ? event.target.closest(TAPPABLE) : null;
  const isByKey = event.detail === 0;
  if (!button || isByKey) return;
  // Steps in Sokoban are meant to come fast, and a dialog must be closable on a dead network.
  const waitsForOthers = !button.matches("[data-steer], dialog :not([data-command])");
  const isBusy = waitsForOthers && (tapsInProgress > 0 || event.timeStamp < busyUntil);
  const since = sightings.get(button)?.since ?? -Infinity;
  if (isBusy || event.timeStamp < since + SETTLING_MS) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
