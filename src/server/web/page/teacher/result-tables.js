// Draws the answers and the wins.

import { actionButton } from "../common/actions.js";
import { html } from "../common/dom.js";
import { tr } from "../common/language.js";
import { duration, houseTitle } from "../common/lesson.js";
import { byName } from "../common/wording.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Few, Tally, Win, WorldResults } from "../protocol/desk.js" */

/** @param {{only: string | null, worlds: WorldResults[], wins: Few<Win>}} results */
export function drawResults({ only, worlds, wins }) {
  if (only !== null) return [ofOnePupil(only, worlds)];
  const downloads = Object.entries(sheetNames()).map(([value, { label }]) =>
    actionButton("download", { value, "data-key": value }, label),
  );
  return [
    panel(
      tr("Hämta till Excel (CSV)", "Download for Excel (CSV)"),
      html("div.buttons", {}, downloads),
    ),
    ...worlds.map(ofWorld),
    worlds.length === 0 &&
      panel(
        tr("Svar", "Answers"),
        aside(
          tr("Ingen elev har svarat på någon fråga än.", "No pupil has answered any question yet."),
        ),
      ),
    ofWins(wins),
  ];
}

export function sheetNames() {
  return {
    scores: { label: tr("Poäng per elev", "Scores by pupil"), file: tr("poäng", "scores") },
    answers: { label: tr("Alla svar", "All answers"), file: tr("svar", "answers") },
    wins: { label: tr("Vunna hus", "Houses won"), file: tr("vinster", "wins") },
  };
}

/** @param {WorldResults} results */
function ofWorld({ world, question_count, pupils, questions, more }) {
  const numbers = [
    tr("Rätt", "Right"),
    tr("På första försöket", "At the first try"),
    tr("Försök", "Tries"),
  ];
  /** @type {(tally: Tally, all: number) => Child[]} */
  const cells = ({ right, right_at_once, tries }, all) => [
    tr(`${right} av ${all}`, `${right} of ${all}`),
    right_at_once,
    tries,
  ];
  const link = (/** @type {string} */ name) => actionButton("results", { value: name }, name);
  const pupilRows = pupils
    .toSorted((one, other) => byName(one.of, other.of))
    .map((it) => [link(it.of), ...cells(it, question_count)]);
  const questionRows = questions.map((it) => [it.of, ...cells(it, it.tried)]);
  return panel(
    tr(`Svar i ${world}`, `Answers in ${world}`),
    html(
      "div.side-by-side",
      {},
      table([tr("Elev", "Pupil"), ...numbers], pupilRows),
      table([tr("Fråga", "Question"), ...numbers], questionRows),
    ),
    leftOut(more),
  );
}

/**
 * @param {string} name
 * @param {WorldResults[]} worlds
 */
function ofOnePupil(name, worlds) {
  const verdict = (/** @type {Tally} */ { tried, right }) =>
    tried === 0 ? tr("inget svar", "no answer") : right ? tr("rätt", "right") : tr("fel", "wrong");
  const answers = (/** @type {WorldResults} */ { world, questions, more }) => [
    table(
      [tr(`Fråga i ${world}`, `Question in ${world}`), tr("Svar", "Answer"), tr("Försök", "Tries")],
      questions.map((it) => [it.of, verdict(it), it.tries]),
    ),
    leftOut(more),
  ];
  return html(
    "section.panel",
    {},
    html(
      "header",
      {},
      html("h2", {}, tr(`Svar från ${name}`, `Answers from ${name}`)),
      actionButton("results", { value: "" }, tr("Hela klassen", "The whole class")),
    ),
    worlds.flatMap(answers),
    worlds.length === 0 && aside(tr("Inga svar än.", "No answers yet.")),
  );
}

/** @param {Few<Win>} wins */
function ofWins({ first, more }) {
  const row = (/** @type {Win} */ { house, winners, seconds, hints }) => [
    html(
      "span",
      {},
      `${houseTitle(house)} (${house.world}) `,
      html("small", {}, winners.first.join(", "), winners.more > 0 && ` +${winners.more}`),
    ),
    duration(seconds),
    hints ?? "?",
  ];
  const headings = [tr("Lag", "Team"), tr("Tid", "Time"), tr("Ledtrådar", "Hints")];
  return panel(
    tr("Vunna hus, det senaste först", "Houses won, the latest first"),
    first.length > 0
      ? table(headings, first.map(row))
      : aside(tr("Inget hus är vunnet än.", "No house is won yet.")),
    leftOut(more),
  );
}

/**
 * @param {string} title
 * @param {Child[]} contents
 */
function panel(title, ...contents) {
  return html(
    "section.panel",
    { "data-key": title },
    html("header", {}, html("h2", {}, title)),
    contents,
  );
}

/**
 * @param {string[]} headings
 * @param {Child[][]} rows Each begins with what it is about.
 */
function table(headings, rows) {
  const row = (/** @type {Child[]} */ [subject, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, subject),
      cells.map((it) => html("td", {}, it)),
    );
  return html(
    "table",
    {},
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        headings.map((it) => html("th", { scope: "col" }, it)),
      ),
    ),
    html("tbody", {}, rows.map(row)),
  );
}

/** @param {number} count */
function leftOut(count) {
  return (
    count > 0 &&
    aside(tr(`${count} rader till finns i CSV-filen.`, `${count} more rows are in the CSV file.`))
  );
}

/** @param {string} text */
function aside(text) {
  return html("p.aside", {}, text);
}
