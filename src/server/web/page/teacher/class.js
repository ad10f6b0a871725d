// Today's teams and pupils on the desk, and who may need help.
//
// Every tile has the same size whatever it says, so that none moves as the class plays.

import { actionButton } from "../common/actions.js";
import { html, picture } from "../common/dom.js";
import { tr } from "../common/language.js";
import {
  houseTitle,
  housesOf,
  progressBar,
  pupilsOf,
  standing,
  whereabouts,
} from "../common/lesson.js";
import { andMore, counted } from "../common/wording.js";

/** @import { House, Pupil } from "../common/lesson.js" */
/** @import { UiState } from "../common/ui-state.js" */

/** A shorter silence is only someone reading or thinking. */
const LONG_SILENCE_MINUTES = 5;

/** @param {UiState} ui */
export function drawClass(ui) {
  const [houses, pupils] = [housesOf(ui), pupilsOf(ui)];
  const { connected = 0, more_houses = 0, more_pupils = 0 } = ui.parts.lesson ?? {};
  return [
    helpList(ui, houses, pupils),
    group(
      tr("Lag", "Teams"),
      actionButton("other-house", {}, tr("Alla lag", "All teams")),
      houses.map((it) => houseTile(ui, it)),
      more_houses,
    ),
    group(
      tr(`Elever (${connected} inne)`, `Pupils (${connected} in)`),
      actionButton("other-name", {}, tr("Alla namn", "All names")),
      pupils.map((it) => pupilTile(ui, it)),
      more_pupils,
    ),
  ];
}

/**
 * @param {string} title
 * @param {Element} wayToAll
 * @param {Element[]} tiles
 * @param {number} more
 */
function group(title, wayToAll, tiles, more) {
  return html(
    "section.panel",
    {},
    html("header", {}, html("h2", {}, title), wayToAll),
    html("div.tiles", {}, tiles),
    tiles.length === 0 && html("p.aside", {}, tr("Ingen har kommit än.", "No one has come yet.")),
    more > 0 && html("p.aside", {}, andMore(more)),
  );
}

/**
 * @param {UiState} ui
 * @param {House[]} houses
 * @param {Pupil[]} pupils
 */
function helpList(ui, houses, pupils) {
  const signs = [
    ...houses.map((it) =>
      helpLine("house", JSON.stringify(it.key), houseTitle(it.key), houseSign(ui, it)),
    ),
    ...pupils.map((it) => helpLine("pupil", it.name, it.name, pupilSign(ui, it))),
  ].filter(Boolean);
  const title = tr("Kan behöva hjälp", "May need help");
  return html(
    "section.panel.help.scrolls",
    { class: signs.length > 0 && "needed", tabindex: 0, "aria-label": title },
    html("h2", {}, signs.length > 0 ? `${title} (${signs.length})` : title),
    signs.length === 0 &&
      html("p.aside", {}, tr("Inget tyder på det just nu.", "No signs of that just now.")),
    signs,
  );
}

/**
 * The name opens the same menu as its tile.
 * @param {"house" | "pupil"} action
 * @param {string} value
 * @param {string} name
 * @param {string | null} sign
 */
function helpLine(action, value, name, sign) {
  const button = actionButton(
    action,
    { value, "aria-label": `${name}: ${sign}` },
    html("bdi", {}, name),
  );
  return sign && html("p", { "data-key": value }, button, `: ${sign}`);
}

/**
 * @param {UiState} ui
 * @param {House} house
 */
function houseSign(ui, { id }) {
  const minutes = ui.list("house_notes").get(id)?.stuck_minutes;
  return minutes ? tr(`inget nytt på ${minutes} min`, `nothing new for ${minutes} min`) : null;
}

/**
 * @param {UiState} ui
 * @param {Pupil} pupil
 */
function pupilSign(ui, { name, house, place }) {
  const { refusals, silent_minutes: minutes = 0 } = ui.list("pupil_notes").get(name) ?? {};
  if (refusals) return tr(`${refusals} nekade försök i rad`, `${refusals} refused tries in a row`);
  // Whoever has won, or is watching a game, has reason to sit still.
  const hasWorkToDo = place === "house" && !ui.list("houses").get(house)?.win;
  if (!hasWorkToDo || minutes < LONG_SILENCE_MINUTES) return null;
  return tr(`inaktiv i ${minutes} min`, `idle for ${minutes} min`);
}

/**
 * @param {UiState} ui
 * @param {House} house
 */
function houseTile(ui, house) {
  const { id, key, win } = house;
  const isFlagged = houseSign(ui, house) !== null;
  const hints = ui.list("house_notes").get(id)?.hints ?? 0;
  return actionButton(
    "house",
    { value: JSON.stringify(key), "data-key": id, class: win ? "won" : isFlagged && "flagged" },
    tileLine(html("b", {}, isFlagged && picture("warning"), houseTitle(key)), key.world),
    tileLine(html("small", {}, standing(house)), hints > 0 && hintCount(hints)),
    progressBar(house),
  );
}

/**
 * @param {UiState} ui
 * @param {Pupil} pupil
 */
function pupilTile(ui, pupil) {
  const { name, house, place } = pupil;
  const { hints = 0, muted } = ui.list("pupil_notes").get(name) ?? {};
  const team = ui.list("houses").get(house)?.key.team;
  const isFlagged = pupilSign(ui, pupil) !== null;
  const facts = [muted && tr("tystad", "muted"), hints > 0 && hintCount(hints)];
  return actionButton(
    "pupil",
    { value: name, "data-key": name, class: place === "away" ? "away" : isFlagged && "flagged" },
    tileLine(
      html("b", {}, isFlagged && picture("warning"), name),
      team && tr(`lag ${team}`, `team ${team}`),
    ),
    tileLine(html("small", {}, whereabouts(pupil)), facts.filter(Boolean).join(", ")),
  );
}

/**
 * @param {Element} left
 * @param {string | false | null | undefined} right
 */
function tileLine(left, right) {
  return html("span.line", {}, left, " ", right && html("small", {}, right), " ");
}

/** @param {number} count */
function hintCount(count) {
  return counted(count, ["ledtråd", "ledtrådar"], ["hint", "hints"]);
}
