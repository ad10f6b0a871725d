// Publishing and handing in: what is asked before, and what is told after.

import { ask } from "../common/dialog.js";
import { html } from "../common/dom.js";
import { tr } from "../common/language.js";
import { request } from "./api.js";
import { verdictMark } from "./parts/marks.js";
import { succeeded } from "./parts/refusal.js";
import { score, when } from "./parts/wording.js";

/** @import { Account } from "./account.js" */
/** @import { World } from "./protocol.js" */
/** @import { Draft } from "./saving/draft.js" */

/**
 * @param {Account} account
 * @param {Draft} draft
 */
export async function publish(account, draft) {
  const review = await saveAndReview(draft);
  if (!review) return;
  // With errors, it is for the server to say no.
  const mayGo =
    review.has_errors ||
    review.winnable !== "no" ||
    (await ask({
      title: tr("Världen går inte att vinna", "The world cannot be won"),
      text: [
        tr(
          "De som spelar kan se sig omkring, men aldrig bli klara. Under Granskning står varför.",
          "Players can look around, but never finish. Review tells why.",
        ),
      ],
      yes: tr("Publicera ändå", "Publish anyway"),
    }));
  if (!mayGo) return;
  const answer = await account.change("publish", { world: draft.world.id });
  if (succeeded(answer)) await showPublished(account, answer.world);
}

/**
 * @param {Account} account
 * @param {World} world
 */
export function showPublished(account, { id, name, title }) {
  const gallery = html("a", { href: "./#gallery", target: "huset" }, tr("Världar", "Worlds"));
  return ask({
    title: tr(`${name} är publicerad`, `${name} is published`),
    text: [
      html(
        "span",
        {},
        tr("Andra hittar den under ", "Others find it under "),
        gallery,
        tr(", eller skriver så här i spelet:", ", or type this in the game:"),
      ),
      html("code", {}, tr(`lag NAMN ${title}`, `team NAME ${title}`)),
      tr(
        "NAMN är vad laget vill heta. Det du ändrar nu syns inte i spelet förrän du publicerar igen.",
        "NAME is what the team wants to be called. What you change now is not in the game until you publish again.",
      ),
    ],
    yes: tr("Avpublicera", "Unpublish"),
    no: tr("Stäng", "Close"),
    isDrastic: true,
    attempt: () => account.change("unpublish", { world: id }),
  });
}

/**
 * For the teacher, about a pupil's world.
 * @param {Account} account
 * @param {World} world
 */
export function askToUnpublish(account, { id, title }) {
  return ask({
    title: tr(`Avpublicera ${title}?`, `Unpublish ${title}?`),
    text: [
      tr(
        "Världen försvinner ur spelet, också för dem som är inne i den. Eleven har kvar sin text.",
        "The world leaves the game, also for those who are in it. The pupil keeps the text.",
      ),
    ],
    yes: tr("Avpublicera", "Unpublish"),
    isDrastic: true,
    attempt: () => account.change("unpublish", { world: id }),
  });
}

/**
 * @param {Account} account
 * @param {Draft} draft
 */
export async function handIn(account, draft) {
  const review = await saveAndReview(draft);
  if (!review) return;
  const { id, name } = draft.world;
  await ask({
    title: tr(`Lämna in ${name}?`, `Hand in ${name}?`),
    text: [
      verdictMark(review),
      !review.has_errors &&
        tr(
          `Den klarar ${score(review)} krav i uppgiften.`,
          `It meets ${score(review)} demands of the assignment.`,
        ),
      tr(
        "Läraren får texten som den är nu. Du kan skriva vidare och lämna in igen.",
        "The teacher gets the text as it is now. You can go on writing, and hand it in again.",
      ),
    ],
    yes: tr("Lämna in", "Hand in"),
    attempt: () => account.change("hand_in", { world: id }),
  });
}

/**
 * @param {Account} account
 * @param {World} world
 */
export function showHandedIn(account, { id, name, handed_in }) {
  const time = when(handed_in?.at ?? 0);
  return ask({
    title: tr(`${name} är inlämnad`, `${name} is handed in`),
    text: [
      tr(
        `Läraren har texten som den var ${time}. Senare ändringar räknas först när du lämnar in igen.`,
        `The teacher has the text as it was ${time}. Later changes count once you hand it in again.`,
      ),
    ],
    yes: tr("Ta tillbaka", "Take back"),
    no: tr("Stäng", "Close"),
    isDrastic: true,
    attempt: () => account.change("take_back", { world: id }),
  });
}

/**
 * The review on the screen may be a few letters behind.
 * @param {Draft} draft
 */
async function saveAndReview(draft) {
  const refusal = (await draft.save()) ? null : draft.refusal;
  const answer = refusal ?? (await request("check", { world: draft.world.id }));
  return succeeded(answer) ? answer.review : null;
}
