// How a world stands, in a few words with a sign and a colour.

import { html, picture } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { capitalised, when } from "./wording.js";

/** @import { Frozen, Judgement, World } from "../protocol.js" */

const SIGNS = { good: "tick", doubtful: "warning", bad: "cross", busy: "pen" };

/**
 * @param {keyof typeof SIGNS} tone
 * @param {(Node | string)[]} text
 */
export function mark(tone, ...text) {
  return html(`span.standing.${tone}`, {}, picture(SIGNS[tone]), html("span", {}, text));
}

/** @param {Judgement} judgement */
export function verdictMark({ has_errors, winnable, verdict }) {
  const tone = winnable === "yes" ? "good" : "doubtful";
  return mark(has_errors ? "bad" : tone, capitalised(verdict));
}

/** @param {World} world */
export function publishedMark({ published, taken_down }) {
  if (published) return frozenMark(tr("Publicerad", "Published"), published);
  return taken_down && mark("bad", tr("Avpublicerad av läraren", "Unpublished by the teacher"));
}

/** @param {World} world */
export function handedInMark({ handed_in }) {
  return handed_in && frozenMark(`${tr("Inlämnad", "Handed in")} ${when(handed_in.at)}`, handed_in);
}

/**
 * @param {string} text
 * @param {Frozen} frozen
 */
function frozenMark(text, { is_current }) {
  if (is_current) return mark("good", text);
  return mark("busy", text, html("span.since", {}, tr(", ändrad efteråt", ", changed since")));
}
