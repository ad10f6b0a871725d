// One message as an entry in the log, with the look of its kind.

import { html, picture } from "../common/dom.js";
import { cells, isConcealed, styled, unstyled } from "../common/styled-text.js";

/** @import { Goal, Message } from "../protocol/message.js" */

const TALK = new Set([
  "said",
  "shouted",
  "whispered",
  "emoted",
  "speech",
  "shout",
  "whisper",
  "emote",
]);
const HEADLINES = new Set(["announcement", "won", "house_won", "paused", "resumed"]);
const CONVERSATION = new Set(["told", "topics", "question_put", "question_waits", "right_answer"]);
/** These carry someone's own words, in which two spaces do not make a table. */
const PROSE = new Set([
  ...TALK,
  ...CONVERSATION,
  "announcement",
  "task_done",
  "helped",
  "goals",
  "recap",
]);
/** These ask something of the player, and so must not fade among the comings and goings. */
const CALLS = new Set([
  "company_called",
  "company_in_place",
  "call_ended",
  "may_follow",
  "asked_of_you",
  "no_longer_held",
  "passed_from_you",
  "lost_track",
]);
/** Steps forward, which stand out too. */
const NEWS = new Set(["breakthrough", "task_done", "passed_to_you", "received"]);

/** @param {Message} message */
export function drawEntry(message) {
  return html(`div.entry.${kind(message)}`, {}, withTables(lines(message)));
}

/**
 * Puts each run of rows in a table, so that their columns line up at any width.
 * @param {HTMLElement[]} lines
 */
function withTables(lines) {
  /** @type {HTMLElement[]} */
  const parts = [];
  for (const line of lines) {
    const last = parts.at(-1);
    if (!line.matches(".row")) parts.push(line);
    else if (last?.matches(".rows")) last.append(line);
    else parts.push(html("div.rows", {}, line));
  }
  return parts;
}

/** @param {Message} message */
function kind({ type, code, also = [], ok }) {
  if (ok === false)
    return ["needs_company", "confirm_restart", "which_one"].includes(code) ? "call" : "refusal";
  if (HEADLINES.has(code)) return "headline";
  if (CALLS.has(code)) return "call";
  if (NEWS.has(code)) return "news";
  // Whoever is led into a room reads about it as if they had walked there.
  if (code === "followed") return "reply";
  if ([code, ...also].some((it) => CONVERSATION.has(it))) return "conversation";
  return TALK.has(code) ? "talk" : type;
}

/** @param {Message} message */
function lines({ code, also = [], text, goals = [] }) {
  const isProse = [code, ...also].some((it) => PROSE.has(it));
  // The text has a line for each goal, in the same order.
  const unlisted = [...goals];
  return text.split("\n").map((text) => {
    const [goal] = unlisted;
    if (!goal || !text.endsWith(`: ${goal.text}`)) return line(text, isProse);
    unlisted.shift();
    return task(goal, unstyled(text.slice(0, -goal.text.length)));
  });
}

/**
 * @param {Goal} goal
 * @param {string} lead Says in words what the box shows.
 */
function task({ text, done }, lead) {
  const state = done ? "done" : "to-do";
  const words = html("span", {}, html("span.visually-hidden", {}, lead), text);
  return html(`p.task.${state}`, {}, picture(state), words);
}

/**
 * @param {string} text
 * @param {boolean} isProse
 */
function line(text, isProse) {
  const plain = unstyled(text);
  const pieces = styled(text);
  const [first] = pieces;
  if (isConcealed(text)) return html("p.visually-hidden", {}, plain);
  if (plain.trim() === "") return html("p.gap");
  // The server indents its own lists. Other spacing may be an author's drawing.
  if (plain.startsWith(" ")) {
    const row = cells(text).map((cell) => html("span", {}, styled(cell)));
    return html(
      row.length > 1 && !isProse ? "p.row" : "p.item",
      {},
      row.flatMap((it) => [it, " "]),
    );
  }
  if (!isProse && /\S {2,}\S/.test(plain)) return html("p.drawing", {}, pieces);
  const isHeading = pieces.length === 1 && first instanceof Element && first.matches(".bold");
  return html(isHeading ? "p.heading" : "p", {}, pieces);
}
