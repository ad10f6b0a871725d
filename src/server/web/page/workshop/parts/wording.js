// Times, amounts and judgements in words.

import { language, tr } from "../../common/language.js";
import { counted } from "../../common/wording.js";

/** @import { Judgement, Problem } from "../protocol.js" */

/** @param {number} time */
export function when(time) {
  const date = new Date(time);
  const locale = language() === "sv" ? "sv-SE" : "en-GB";
  const isToday = date.toDateString() === new Date().toDateString();
  const day = date.toLocaleDateString(locale, { day: "numeric", month: "short" });
  const clock = date.toLocaleTimeString(locale, { timeStyle: "short" });
  return `${isToday ? tr("i dag", "today") : day} ${clock}`;
}

/** @param {string} phrase */
export function capitalised(phrase) {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** @param {Judgement} judgement */
export function size({ rooms, doors, things, characters }) {
  const amounts = [
    counted(rooms, ["rum", "rum"], ["room", "rooms"]),
    counted(doors, ["dörr", "dörrar"], ["door", "doors"]),
    counted(things, ["sak", "saker"], ["thing", "things"]),
    characters > 0 && counted(characters, ["figur", "figurer"], ["character", "characters"]),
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

/** @param {number} count */
export function warningCount(count) {
  return counted(count, ["varning", "varningar"], ["warning", "warnings"]);
}

/** @param {Problem["severity"]} severity */
export function severityName(severity) {
  return tr({ error: "fel", warning: "varning", note: "obs" }[severity], severity);
}
