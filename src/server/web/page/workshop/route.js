// Where in the workshop one is. It stands in the address, so that Back and a reload both work.

/** @import { Copy } from "./protocol.js" */

/**
 * @typedef {object} Route
 * @property {string} place "worlds" for one's own, "class" for the pupils', or anything else.
 * @property {number | null} id The world that is open there.
 * @property {Copy} copy
 */

/** @returns {Route} */
export function currentRoute() {
  const [place = "", id = "", copy = ""] = location.hash.slice(1).split("/");
  return { place, id: /^\d+$/.test(id) ? Number(id) : null, copy: parseCopy(copy) };
}

/**
 * @param {"worlds" | "class"} place
 * @param {number} id
 * @param {Copy} [copy]
 */
export function address(place, id, copy = "draft") {
  if (copy === "draft") return `#${place}/${id}`;
  return `#${place}/${id}/${typeof copy === "string" ? copy : copy.version}`;
}

/**
 * @param {string} word
 * @returns {Copy}
 */
function parseCopy(word) {
  if (word === "published" || word === "handed_in") return word;
  return /^\d+$/.test(word) ? { version: Number(word) } : "draft";
}
