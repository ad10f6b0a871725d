// Tells the author when the server says no.

import { ask } from "../../common/dialog.js";
import { tr } from "../../common/language.js";

/** @import { Answer } from "../protocol.js" */

/**
 * Tells of a refusal, if the answer is one.
 * @template T
 * @param {Answer<T>} answer
 * @returns {answer is {ok: true} & T}
 */
export function succeeded(answer) {
  // A lost key brings up the login, which speaks for itself.
  if (!answer.ok && answer.code !== "unknown_key") {
    const title = tr("Det gick inte", "That did not work");
    ask({ title, text: [answer.text], no: tr("Stäng", "Close") });
  }
  return answer.ok;
}
