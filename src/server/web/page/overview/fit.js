// Finds the largest type in which something fits its box, by trying.

/** The search ends when it is this close. */
const PRECISION_PX = 0.5;
const SMALLEST_PX = 4;

/** @type {WeakMap<Element, string>} */
const lastFitted = new WeakMap();

/**
 * Whether a box must be fitted anew. Type that changed size at every move would be hard to read.
 * @param {HTMLElement} box
 * @param {unknown} shape All about its contents that decides how much room they take.
 */
export function needsFitting(box, shape) {
  const now = JSON.stringify([shape, box.offsetWidth, box.offsetHeight, innerWidth, innerHeight]);
  const isNew = lastFitted.get(box) !== now;
  lastFitted.set(box, now);
  return isNew;
}

/**
 * Sets `--type` on the box, as large as lets neither it nor its children overflow.
 * @param {HTMLElement} box
 * @param {number} largest In pixels, as is the result.
 */
export function fitType(box, largest) {
  const fitsAt = (/** @type {number} */ size) => {
    box.style.setProperty("--type", `${size}px`);
    return ![box, ...box.children].some(overflows);
  };
  if (fitsAt(largest)) return largest;
  let [fitting, tooLarge] = [SMALLEST_PX, largest];
  while (tooLarge - fitting > PRECISION_PX) {
    const size = (fitting + tooLarge) / 2;
    if (fitsAt(size)) fitting = size;
    else tooLarge = size;
  }
  fitsAt(fitting);
  return fitting;
}

/**
 * As `fitType`, with the layout that gives the largest type. Of equals, the first is kept.
 * @param {HTMLElement} box
 * @param {number} largest
 * @param {Record<string, string | number>[]} layouts Each is some properties of the box's style.
 */
export function fitLayout(box, largest, layouts) {
  const fitWith = (/** @type {(typeof layouts)[number]} */ layout) => {
    for (const [name, value] of Object.entries(layout)) box.style.setProperty(name, String(value));
    return fitType(box, largest);
  };
  const sizes = layouts.map(fitWith);
  return fitWith(layouts[sizes.indexOf(Math.max(...sizes))] ?? {});
}

/** @param {Element} element */
function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }) {
  return scrollWidth > clientWidth || scrollHeight > clientHeight;
}
