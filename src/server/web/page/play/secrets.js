// Masks a password or the teacher's code that is typed on the command line all the same, since the
// screen may be on a projector. This is only a guess: the reply tells what to keep out of the log.

import { fold } from "../common/wording.js";

const TEACHER_VERB = /(^|[;,.]|\s(och|and)\s)\s*(larare|teacher)[\s:]/;
/** There are many ways to ask for a new password, and they all have the word in them. */
const PASSWORD_WORD =
  /(^|[\s_])(losen(ord(et)?)?|passw(or)?d)[\s:=]|\s(som|till|as|my)\s+(losenord|password)\s*$/;
/** Talk, help and the answer to a code lock are no secrets. */
const OPEN_LINE =
  /^\s*(sag|say|ropa|shout|viska|whisper|hjalp|help|glom|forget|losenordet ar)[\s_]/;

export const MASK = "••••••";

/** @param {string} line */
export function looksSecret(line) {
  const folded = fold(line);
  return (TEACHER_VERB.test(folded) || PASSWORD_WORD.test(folded)) && !OPEN_LINE.test(folded);
}
