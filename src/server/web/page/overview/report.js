// Each team's progress, who is where, and who seems stuck, large enough for the back row.

import { byId, html, picture, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Overview, PupilReport, TeamReport } from "../protocol/overview.js" */

const QUIET_MINUTES = 3;

/** @param {Overview} overview */
export function drawOverview({ teams, connected, paused, all_muted, admission_open }) {
  const facts = [
    tr(
      `${connected} ${connected === 1 ? "elev" : "elever"} inne`,
      `${connected} ${connected === 1 ? "pupil" : "pupils"} in`,
    ),
    paused && tr("spelet är pausat", "the game is paused"),
    all_muted && tr("chatten är av", "chat is off"),
    !admission_open && tr("insläppet är stängt", "admission is closed"),
  ];
  redraw(byId("facts", HTMLElement), facts.filter(Boolean).join(" · "));
  // Teams from earlier lessons would crowd out today's.
  const present = teams.filter((it) => it.pupil_count > 0);
  redraw(byId("teams", HTMLElement), (present.length > 0 ? present : teams.slice(0, 1)).map(team));
}

/** @param {TeamReport} report */
function team(report) {
  const { name, world, won, stuck_minutes, pupils, pupil_count } = report;
  const unlisted = pupil_count - pupils.length;
  const stuck = tr(`Inget nytt på ${stuck_minutes} min`, `Nothing new for ${stuck_minutes} min`);
  return html(
    "section.panel.team",
    { "data-key": name ?? "", class: won ? "won" : stuck_minutes !== null && "stuck" },
    html(
      "header",
      {},
      html(
        "h2",
        {},
        name === null
          ? tr("Gemensamma huset", "The shared house")
          : tr(`Lag ${name}`, `Team ${name}`),
        " ",
        html("small", {}, world),
      ),
      won && html("p.badge", {}, picture("star"), tr("Klart!", "Won!")),
      stuck_minutes !== null && html("p.badge", {}, stuck),
    ),
    gauge(tr("Rum", "Rooms"), report.visited, report.rooms),
    report.locks > 0 && gauge(tr("Lås", "Locks"), report.locks_opened, report.locks),
    html(
      "ul",
      {},
      pupils.map(pupil),
      unlisted > 0 && html("li", {}, tr(`och ${unlisted} till`, `and ${unlisted} more`)),
      pupil_count === 0 &&
        html("li", {}, html("i", {}, tr("Ingen har kommit än.", "No one has come yet."))),
    ),
  );
}

/**
 * @param {string} label
 * @param {number} value
 * @param {number} max
 */
function gauge(label, value, max) {
  return html(
    "p.gauge",
    {},
    html("span", {}, label),
    html("progress", { value, max, "aria-label": label }),
    html("span", {}, tr(`${value} av ${max}`, `${value} of ${max}`)),
  );
}

/** @param {PupilReport} report */
function pupil({ name, room, table, silent_minutes, struggling }) {
  const elsewhere =
    table === null ? tr("lobbyn", "the lobby") : tr(`bord ${table}`, `table ${table}`);
  const isQuiet = silent_minutes >= QUIET_MINUTES;
  return html(
    "li",
    { "data-key": name },
    html("b", {}, name),
    html("i", {}, room ?? elsewhere),
    struggling && html("span.badge", {}, tr("kör fast?", "stuck?")),
    isQuiet &&
      html("small", {}, tr(`tyst i ${silent_minutes} min`, `silent for ${silent_minutes} min`)),
  );
}
