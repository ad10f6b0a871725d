// The menus of what can be done with a pupil and with a house.

import { confirmLoss } from "../common/dialog.js";
import { tr } from "../common/language.js";
import { houseTitle, housesOf } from "../common/lesson.js";
import { pick, pickListed } from "./picker.js";

/** @import { Destruction, ListedName, ListedThing, Order } from "../protocol/desk.js" */
/** @import { HouseKey } from "../protocol/overview.js" */
/** @import { Orders } from "./orders.js" */
/** @import { Choice } from "./picker.js" */
/** @typedef {Choice<() => unknown>} MenuItem */

/**
 * For a pupil in today's lesson.
 * @param {Orders} orders
 * @param {string} name
 * @param {(who: string) => void} showResults
 */
export async function pupilMenu(orders, name, showResults) {
  const { ui } = orders;
  const [pupil, notes] = [ui.list("pupils").get(name), ui.list("pupil_notes").get(name)];
  if (!pupil || !notes) return;
  const house = ui.list("houses").get(pupil.house)?.key;
  // With very many teams, the pupil's may be missing from the list.
  const listed = house
    ? { ...notes, name, house, connected: pupil.place !== "away" }
    : (await orders.list("names", name))?.listed_names?.first.find((it) => it.name === name);
  if (listed) await nameMenu(orders, listed, showResults);
}

/**
 * For any name that the server knows.
 * @param {Orders} orders
 * @param {(who: string) => void} showResults
 */
export async function otherName(orders, showResults) {
  const listed = await pickListed(
    tr("Alla namn", "All names"),
    async (sought) => (await orders.list("names", sought))?.listed_names,
    (it) => ({ label: it.name, note: houseTitle(it.house) }),
  );
  if (listed) await nameMenu(orders, listed, showResults);
}

/**
 * @param {Orders} orders
 * @param {ListedName} pupil
 * @param {(who: string) => void} showResults
 */
function nameMenu(orders, { name: who, house, connected, muted, has_password }, showResults) {
  const kicking = tr(
    `${who} kopplas bort, och lämnar sina saker i huset.`,
    `${who} is disconnected, and leaves their things in the house.`,
  );
  const forgetting = tr(
    `Vem som helst kan logga in som ${who}, tills namnet har fått ett nytt lösenord.`,
    `Anyone can log in as ${who}, until the name has a new password.`,
  );
  const where = `${houseTitle(house)} (${house.world})`;
  return menu(who, connected ? where : tr(`${where}. Inte inloggad.`, `${where}. Not logged in.`), [
    connected &&
      item(tr("Flytta till ett rum", "Move to a room"), () => moveToRoom(orders, who, house)),
    connected && item(tr("Flytta till ett lag", "Move to a team"), () => moveToTeam(orders, who)),
    item(muted ? tr("Låt chatta igen", "Let chat again") : tr("Tysta", "Mute"), () =>
      orders.give({ verb: "mute", who, muted: !muted }),
    ),
    item(tr("Visa svar", "Show answers"), () => showResults(who)),
    has_password &&
      asking(orders, tr("Glöm lösenordet", "Forget the password"), forgetting, {
        verb: "forget_password",
        who,
      }),
    asking(orders, tr("Kasta ut", "Throw out"), kicking, { verb: "kick", who }),
    destroying(orders, tr("Radera namnet", "Delete the name"), { verb: "delete_name", who }),
  ]);
}

/**
 * @param {Orders} orders
 * @param {string} who
 * @param {HouseKey} house
 */
async function moveToRoom(orders, who, house) {
  const room = await pickListed(
    tr(`Flytta ${who} till`, `Move ${who} to`),
    async (sought) => (await orders.list("rooms", sought, house))?.listed_rooms,
    (label) => ({ label }),
  );
  if (room) await orders.give({ verb: "move_to_room", who, room });
}

/**
 * @param {Orders} orders
 * @param {string} who
 */
async function moveToTeam(orders, who) {
  const house = await pickHouse(orders, tr(`Flytta ${who} till`, `Move ${who} to`));
  if (house) await orders.give({ verb: "move_to_team", who, house });
}

/**
 * For any house, also one from an earlier lesson.
 * @param {Orders} orders
 */
export async function otherHouse(orders) {
  const house = await pickHouse(orders, tr("Alla lag", "All teams"));
  if (house) await houseMenu(orders, house);
}

/**
 * @param {Orders} orders
 * @param {string} title
 */
function pickHouse(orders, title) {
  const todays = housesOf(orders.ui).map(({ key }) => JSON.stringify([key.team, key.world]));
  const rank = (/** @type {HouseKey} */ it) => todays.indexOf(JSON.stringify([it.team, it.world]));
  /** Today's come first, in the order of the desk. */
  async function list(/** @type {string} */ sought) {
    const listed = (await orders.list("houses", sought))?.listed_houses;
    const place = (/** @type {HouseKey} */ it) => (rank(it) < 0 ? todays.length : rank(it));
    listed?.first.sort((one, other) => place(one) - place(other));
    return listed;
  }
  const earlier = tr(", från förr", ", from before");
  return pickListed(title, list, (it) => ({
    label: houseTitle(it),
    note: it.world + (rank(it) < 0 && it.team !== null ? earlier : ""),
  }));
}

/**
 * @param {Orders} orders
 * @param {HouseKey} house
 */
export function houseMenu(orders, house) {
  return menu(houseTitle(house), tr(`Spelar ${house.world}.`, `Plays ${house.world}.`), [
    item(tr("Återkalla en sak", "Recall a thing"), () => recall(orders, house)),
    destroying(orders, tr("Återställ huset", "Reset the house"), { verb: "reset", house }),
    house.team !== null &&
      destroying(orders, tr("Radera laget", "Delete the team"), { verb: "delete_team", house }),
  ]);
}

/**
 * @param {Orders} orders
 * @param {HouseKey} house
 */
async function recall(orders, house) {
  const spot = (/** @type {ListedThing} */ { holder, room }) =>
    holder ? tr(`hos ${holder}`, `with ${holder}`) : (room ?? tr("borta", "gone"));
  const thing = await pickListed(
    tr("Vad ska hämtas till startrummet?", "What shall be brought to the start room?"),
    async (sought) => (await orders.list("things", sought, house))?.listed_things,
    (it) => ({ label: it.name, note: spot(it) }),
  );
  if (thing) await orders.give({ verb: "recall", house, number: thing.number, name: thing.name });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {(MenuItem | false)[]} items
 */
async function menu(title, text, items) {
  const action = await pick(
    title,
    items.filter((it) => it !== false),
    text,
  );
  await action?.();
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @returns {MenuItem}
 */
function item(label, action, isDrastic = false) {
  return { label, value: action, isDrastic };
}

/**
 * @param {Orders} orders
 * @param {string} label
 * @param {string} loss
 * @param {Order} order
 */
function asking(orders, label, loss, order) {
  return item(label, async () => (await confirmLoss(label, loss)) && orders.give(order), true);
}

/**
 * @param {Orders} orders
 * @param {string} label
 * @param {Destruction} order
 */
function destroying(orders, label, order) {
  return item(label, () => orders.destroy(label, order), true);
}
