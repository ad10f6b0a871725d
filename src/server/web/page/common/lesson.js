// Today's houses and pupils, in the words that both the projector and the teacher's desk use.

import { html } from "./dom.js";
import { language, tr } from "./language.js";
import { byName, counted } from "./wording.js";

/** @import { HouseKey, LessonHouse, LessonPupil } from "../protocol/overview.js" */
/** @import { UiState } from "./ui-state.js" */
/** @typedef {LessonPupil & {name: string}} Pupil */
/** @typedef {LessonHouse & {id: string, pupils: Pupil[]}} House */

/**
 * By name, so that no one changes place as the class plays.
 * @param {UiState} ui
 * @returns {Pupil[]}
 */
export function pupilsOf(ui) {
  const pupils = [...ui.list("pupils")].map(([name, pupil]) => ({ name, ...pupil }));
  return pupils.sort((one, other) => byName(one.name, other.name));
}

/**
 * Likewise, with the shared house first.
 * @param {UiState} ui
 * @returns {House[]}
 */
export function housesOf(ui) {
  const pupils = pupilsOf(ui);
  const houses = [...ui.list("houses")].map(([id, house]) => ({
    id,
    pupils: pupils.filter((pupil) => pupil.house === id),
    ...house,
  }));
  return houses.sort((one, other) => byName(one.id, other.id));
}

/** @param {HouseKey} key */
export function houseTitle({ team }) {
  if (team === null) return tr("Gemensamma huset", "The shared house");
  return tr(`Lag ${team}`, `Team ${team}`);
}

/** @param {LessonPupil} pupil */
export function whereabouts({ place, room }) {
  if (place === "away") return tr("inte här", "not here");
  if (place === "table") return tr("vid ett bord", "at a table");
  return room ?? tr("i lobbyn", "in the lobby");
}

/**
 * "3 av 8 uppdrag", or the place and time of a house that is won.
 * @param {LessonHouse} house
 */
export function standing({ measure, done, needed, win }) {
  if (win) return `${ordinal(win.place)} · ${duration(win.seconds)}`;
  const what = {
    tasks: tr("uppdrag", needed === 1 ? "task" : "tasks"),
    things: needed === 1 ? tr("sak", "thing") : tr("saker", "things"),
    rooms: tr("rum", "rooms"),
  }[measure];
  return tr(`${done} av ${needed} ${what}`, `${done} of ${needed} ${what}`);
}

/**
 * The standing as a bar. It is always next to the words, so it is only for the eye.
 * @param {LessonHouse} house
 */
export function progressBar({ done, needed, win }) {
  return html("span.progress", { style: `--share: ${win ? 1 : done / needed}` });
}

/** @param {number} seconds */
export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
}

/** @param {number} count */
export function pupilCount(count) {
  return counted(count, ["elev", "elever"], ["pupil", "pupils"]);
}

/** @param {number} count */
export function teamCount(count) {
  return counted(count, ["lag", "lag"], ["team", "teams"]);
}

/** @param {number} place */
function ordinal(place) {
  const form = new Intl.PluralRules(language(), { type: "ordinal" }).select(place);
  /** @type {Partial<Record<string, string>>} */
  const endings = tr({ one: ":a", other: ":e" }, { one: "st", two: "nd", few: "rd", other: "th" });
  return `${place}${endings[form]}`;
}
