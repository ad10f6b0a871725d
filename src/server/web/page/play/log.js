// The story so far: what was typed, and what came of it.

import { byId, html, picture } from "../common/dom.js";
import { isConcealed, styled, unstyled } from "../common/styled-text.js";

/** @import { Goal, Message } from "../protocol/message.js" */

const MOST_ENTRIES = 400;
/** A reader who is this near the end wants to stay there. */
const NEAR_END_PX = 48;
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

export class Log {
  #element = byId("log", HTMLElement);
  #more = byId("log-more", HTMLButtonElement);
  #following = true;
  #lastTop = 0;

  constructor() {
    this.#element.addEventListener("scroll", () => this.#scrolled());
    this.#more.addEventListener("click", () => this.#follow());
    // A phone's keyboard, or a table that takes more room, must not hide the last line.
    new ResizeObserver(() => this.#following && this.#follow()).observe(this.#element);
  }

  /**
   * Shows a command, and gives the element that it stands in.
   * @param {string} command
   */
  echo(command) {
    // Whoever listens to the log has just heard themselves type this.
    const line = html("p.echo", { "aria-hidden": "true" }, command);
    this.#following = true;
    this.#add(line);
    return line;
  }

  /** @param {Message} message */
  tell(message) {
    if (message.text === "") return;
    const entry = html(`div.entry.${kind(message)}`, {}, lines(message));
    this.#add(entry);
    if (message.type === "reply" && !message.table) this.#showStart(entry);
  }

  /**
   * Something that the page says itself.
   * @param {string} text
   */
  note(text) {
    this.#add(html("p.entry.note", {}, text));
  }

  /** @param {1 | -1} direction */
  turnPage(direction) {
    this.#element.scrollBy(0, direction * this.#element.clientHeight * 0.8);
  }

  /** @param {EventTarget | null} target */
  has(target) {
    return target === this.#element;
  }

  clear() {
    this.#element.replaceChildren();
    this.#follow();
  }

  /** @param {HTMLElement} entry */
  #add(entry) {
    this.#element.append(entry);
    if (this.#element.childElementCount > MOST_ENTRIES) this.#element.firstElementChild?.remove();
    if (this.#following) this.#follow();
    else this.#more.hidden = false;
  }

  /**
   * An answer that does not fit is read from its beginning.
   * @param {HTMLElement} entry
   */
  #showStart(entry) {
    if (!this.#following || entry.offsetHeight < this.#element.clientHeight + NEAR_END_PX) return;
    this.#following = this.#more.hidden = false;
    this.#element.scrollTop = entry.offsetTop;
  }

  #follow() {
    this.#following = true;
    this.#more.hidden = true;
    this.#element.scrollTop = this.#element.scrollHeight;
    this.#lastTop = this.#element.scrollTop;
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#element;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) {
      this.#following = true;
      this.#more.hidden = true;
    } else if (scrollTop < this.#lastTop) {
      this.#following = false;
    }
    this.#lastTop = scrollTop;
  }
}

/** @param {Message} message */
function kind({ type, code, also = [], ok }) {
  if (ok === false) return code === "needs_company" ? "call" : "refusal";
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
  const words = html("span", {}, html("span.unseen-text", {}, lead), text);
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
  if (isConcealed(text)) return html("p.unseen-text", {}, plain);
  if (plain.trim() === "") return html("p.gap");
  if (!isProse && /\S {2,}\S/.test(plain)) return html("p.columns", {}, pieces);
  const isHeading = pieces.length === 1 && first instanceof Element && first.matches(".bold");
  return html(isHeading ? "p.heading" : "p", {}, pieces);
}
