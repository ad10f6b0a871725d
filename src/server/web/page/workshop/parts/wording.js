// Times, amounts and judgements in words.

import { language, tr } from "../../common/language.js";

/** @import { Judgement } from "../protocol.js" */

/**
 * @param {number} time
 * @param {"short" | "medium"} [timeStyle] Medium has seconds.
 */
export function when(time, timeStyle = "short") {
  const date = new Date(time);
  const locale = language() === "sv" ? "sv-SE" : "en-GB";
  const isToday = date.toDateString() === new Date().toDateString();
  const day = date.toLocaleDateString(locale, { day: "numeric", month: "short" });
  return `${isToday ? tr("i dag", "today") : day} ${date.toLocaleTimeString(locale, { timeStyle })}`;
}

/**
 * @param {number} amount
 * @param {[string, string]} swedish The word for one, and for several.
 * @param {[string, string]} english
 */
export function count(amount, swedish, english) {
  return `${amount} ${tr(swedish, english)[amount === 1 ? 0 : 1]}`;
}

/** @param {string} phrase */
export function capitalised(phrase) {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** @param {Judgement} judgement */
export function size({ rooms, doors, things, characters }) {
  const amounts = [
    count(rooms, ["rum", "rum"], ["room", "rooms"]),
    count(doors, ["dörr", "dörrar"], ["door", "doors"]),
    count(things, ["sak", "saker"], ["thing", "things"]),
    characters > 0 && count(characters, ["figur", "figurer"], ["character", "characters"]),
  ];
  return amounts.filter(Boolean).join(", ");
}

/**
 * How many of the assignment's demands are met.
 * @param {Judgement} judgement
 */
export function score({ checklist }) {
  const met = checklist.filter((demand) => demand.met).length;
  return `${met} ${tr("av", "of")} ${checklist.length}`;
}
