// The orders that concern the whole class, with what must be picked or asked before each.

import { confirmLoss } from "../common/dialog.js";
import { tr } from "../common/language.js";
import { pupilCount, pupilsOf, teamCount } from "../common/lesson.js";
import { counted } from "../common/wording.js";
import { pick, pickListed } from "./picker.js";

/** @import { Order } from "../protocol/desk.js" */
/** @import { Orders } from "./orders.js" */

const MOST_TEAMS = 40;

/**
 * Sends the state that a switch was asked to take.
 * @param {Orders} orders
 * @param {Order} order
 */
export async function flip(orders, order) {
  const closesTables = order.verb === "allow" && order.what === "games" && !order.allowed;
  const playing = pupilsOf(orders.ui).filter((it) => it.place === "table").length;
  if (closesTables && playing > 0) {
    const loss = tr(
      `Spelet avbryts för ${pupilCount(playing)} vid borden.`,
      `The game ends for ${pupilCount(playing)} at the tables.`,
    );
    if (!(await confirmLoss(tr("Stäng borden", "Close the tables"), loss))) return;
  }
  await orders.give(order);
}

/** @param {Orders} orders */
export async function divide(orders) {
  const pupils = orders.ui.parts.lesson?.connected ?? 0;
  if (pupils === 0)
    return orders.report(tr("Inga elever är inloggade.", "No pupils are logged in."), true);
  const counts = Array.from({ length: Math.min(pupils, MOST_TEAMS) }, (_, index) => index + 1);
  const choices = counts.map((value) => {
    const sizes = [...new Set([Math.floor(pupils / value), Math.ceil(pupils / value)])].join("–");
    return { label: teamCount(value), note: tr(`${sizes} i varje`, `${sizes} in each`), value };
  });
  const count = await pick(tr("Hur många lag?", "How many teams?"), choices);
  if (!count) return;
  const world = await pickListed(
    tr("Vilken värld ska lagen spela?", "Which world shall the teams play?"),
    async (sought) => (await orders.list("worlds", sought))?.listed_worlds,
    (it) => ({ label: it.name, note: counted(it.rooms, ["rum", "rum"], ["room", "rooms"]) }),
  );
  if (!world) return;
  const loss = tr(
    `Alla elever lämnar det de håller på med, och börjar från början i ${world.name}, i ${teamCount(count)}. Ett nummer hoppas över om ett gammalt lag har spelat under det.`,
    `All pupils leave what they are doing, and start from the beginning in ${world.name}, in ${teamCount(count)}. A number is passed over if an old team has played under it.`,
  );
  if (await confirmLoss(tr("Dela in", "Divide"), loss)) {
    await orders.give({ verb: "divide", count, world: world.name });
  }
}
