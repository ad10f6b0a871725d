// A new password and the teacher's code are typed in fields of their own. A refusal or a cut
// leaves the field open, so that a second try does not end up on the command line.

import { ask } from "../common/dialog.js";
import { tr } from "../common/language.js";
import { unstyled } from "../common/styled-text.js";

/** @import { Question } from "../common/dialog.js" */
/** @import { Story } from "./story.js" */

/**
 * @param {Story} story
 * @param {string} [objection] Why it is asked for again.
 */
export function askForPassword(story, objection) {
  return askForSecret(story, "password", {
    title: tr("Välj ett lösenord", "Choose a password"),
    text: [
      tr(
        "Då kan ingen annan ta ditt namn. Ta inte ett som du använder någon annanstans.",
        "Then no one else can take your name. Do not pick one that you use anywhere else.",
      ),
    ],
    field: {
      label: tr("Nytt lösenord", "New password"),
      type: "password",
      autocomplete: "new-password",
    },
    isRepeated: true,
    objection,
    yes: tr("Spara lösenordet", "Save the password"),
  });
}

/**
 * @param {Story} story
 * @param {string} [objection] Why it is asked for again.
 */
export function askForTeacherCode(story, objection) {
  return askForSecret(story, "teacher_code", {
    title: tr("Jag är lärare", "I am the teacher"),
    text: [
      tr(
        "Fönstret där servern går berättar hur du får koden.",
        "The window in which the server runs tells how to get the code.",
      ),
    ],
    field: { label: tr("Lärarens kod", "The teacher's code"), type: "password" },
    objection,
    yes: tr("Lås upp", "Unlock"),
  });
}

/**
 * @param {Story} story
 * @param {"password" | "teacher_code"} kind
 * @param {Question} question
 */
function askForSecret(story, kind, question) {
  return ask({
    ...question,
    async attempt(secret) {
      story.secrets.add(secret);
      const reply = await story.request({ ui: { [kind]: secret } });
      const unsure = tr(
        "Servern svarade inte, så det är oklart om det gick. Försök igen om en stund.",
        "The server did not answer, so it may or may not have worked. Try again in a moment.",
      );
      if (!reply?.ok) return { ok: false, text: reply ? unstyled(reply.text) : unsure };
      story.log.tell(reply);
      return { ok: true };
    },
  });
}
