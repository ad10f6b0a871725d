// The strip under the text: what is wrong with the caret's line, or else how it is written.

import { html } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { capitalised, severityName } from "../parts/wording.js";
import { withCode } from "./inline-code.js";
import { worstProblem } from "./problems.js";

/** @import { Line } from "./layer.js" */
/** @import { Vocabulary } from "./vocabulary.js" */

/**
 * @param {Line} line
 * @param {Vocabulary} vocabulary
 */
export function drawStrip(line, vocabulary) {
  const problem = worstProblem(line);
  const [keyword = ""] = line.text.trim().split(/\s/, 1);
  const usage = vocabulary.usage(keyword);
  const how =
    usage && html("p", {}, label(tr("Så skrivs det", "How to write it")), html("code", {}, usage));
  const idle = tr(
    "Ställ dig på en rad, så står det här hur den skrivs.",
    "Put the caret on a line to see here how it is written.",
  );
  if (!problem) return [how ?? html("p.idle", { "aria-hidden": "true" }, idle)];
  const { severity, cause, help } = problem;
  return [
    html(
      "p",
      { "data-severity": severity },
      label(capitalised(severityName(severity))),
      withCode(cause),
    ),
    help ? html("p", {}, label(tr("Tips", "Tip")), withCode(help)) : how,
  ];
}

/** @param {string} text */
function label(text) {
  return html("b", {}, `${text}: `);
}
