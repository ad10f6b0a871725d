// What the server makes of the text: its problems, its verdict and the assignment's checklist.

import { actionButton } from "../../common/actions.js";
import { html, picture } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { andMore } from "../../common/wording.js";
import { withCode } from "../editor/inline-code.js";
import { mark, verdictMark } from "../parts/marks.js";
import { capitalised, score, severityName, size, warningCount } from "../parts/wording.js";

/** @import { Children } from "../../common/dom.js" */
/** @import { Demand, Problem, Review } from "../protocol.js" */

const MOST_PROBLEMS = 100;

/**
 * The line that is always in sight.
 * @param {Review | null} review
 */
export function drawVerdict(review) {
  if (!review) return [html("span.aside", {}, tr("Inte granskad än …", "Not reviewed yet …"))];
  const warnings = review.problems.filter(({ severity }) => severity === "warning").length;
  // The verdict itself counts the errors.
  const hasFaults = review.has_errors || review.causes.length > 0;
  const errors = hasFaults ? tr("Visa", "Show") : tr("Inga fel", "No errors");
  const warned = mark("doubtful", warningCount(warnings));
  const button = actionButton(
    "tab",
    { class: "quiet", value: "review" },
    warnings > 0 ? warned : errors,
  );
  return [verdictMark(review), button];
}

/** @param {Review | null} review */
export function drawReview(review) {
  if (!review) return [];
  const { problems, causes, walkthrough, checklist } = review;
  const demands = `${tr("Uppgiftens krav", "The assignment")}: ${score(review)}`;
  const later = tr(
    "När felen är rättade ser du om världen går att vinna och om den klarar uppgiften.",
    "Once the errors are mended, you will see whether the world can be won and meets the assignment.",
  );
  return [
    problems.length > 0 && part("problems", tr("Att se över", "To look at"), problemList(problems)),
    causes.length > 0 &&
      part(
        "causes",
        tr("Därför går den inte att vinna", "Why it cannot be won"),
        problemList(causes),
      ),
    checklist.length > 0 && part("checklist", demands, html("ul", {}, checklist.map(demand))),
    walkthrough.length > 0 && part("walkthrough", tr("Så vinner man", "How to win"), steps(review)),
    html("p.aside", {}, review.has_errors ? later : [size(review), company(review.players)]),
  ];
}

/**
 * @param {string} key
 * @param {string} title
 * @param {Children} children
 */
function part(key, title, ...children) {
  return html(`div.${key}`, { "data-key": key }, html("h3", {}, title), ...children);
}

/** @param {Problem[]} problems */
function problemList(problems) {
  // The errors come first, since nothing can be played until they are gone.
  const errors = problems.filter(({ severity }) => severity === "error");
  const others = problems.filter(({ severity }) => severity !== "error");
  const listed = [...errors, ...others].slice(0, MOST_PROBLEMS);
  return html("ul", {}, listed.map(problem), restOfList(problems.length - listed.length));
}

/** @param {Problem} problem */
function problem({ line, severity, cause, help }) {
  const place = line > 0 ? tr(`Rad ${line}`, `Line ${line}`) : tr("Hela texten", "The whole text");
  return html(
    "li",
    {},
    actionButton(
      "go-to-line",
      { class: `finding ${severity}`, value: line },
      html("b", {}, `${place} · ${severityName(severity)}`),
      html("span", {}, withCode(capitalised(cause))),
      help && html("small", {}, tr("Tips: ", "Tip: "), withCode(help)),
    ),
  );
}

/** @param {Demand} demand */
function demand({ text, advice, met }) {
  const state = met ? "done" : "to-do";
  const said = met ? tr("Klart: ", "Done: ") : tr("Kvar: ", "To do: ");
  return html(
    `li.${state}`,
    {},
    picture(state),
    html(
      "span",
      {},
      html("span.visually-hidden", {}, said),
      text,
      " ",
      advice && html("small", {}, withCode(advice)),
    ),
  );
}

/** @param {Review} review */
function steps({ walkthrough, walkthrough_length }) {
  const commands = walkthrough.map((command) => html("li", {}, command));
  return html("ol", {}, commands, restOfList(walkthrough_length - walkthrough.length));
}

/** @param {number} amount */
function restOfList(amount) {
  return amount > 0 && html("li.aside", {}, andMore(amount));
}

/** @param {number} players */
function company(players) {
  return (
    players > 1 &&
    tr(`. Ber om ${players} spelare samtidigt.`, `. Asks for ${players} players at once.`)
  );
}
