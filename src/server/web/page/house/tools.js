// What can be done in any room, and so belongs to no one thing.

import { actionButton, disabledUnless } from "../common/actions.js";
import { commandButton, html } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Blank, Proposal } from "../protocol/message.js" */

/** @param {number} held How many things the player holds. */
export function drawTools(held) {
  return html(
    "div.tools",
    {},
    commandButton("", tr("leta", "search"), {}, tr("Leta", "Search")),
    commandButton("", tr("mål", "goals"), {}, tr("Mål", "Goals")),
    commandButton("", tr("ledtråd", "hint"), {}, tr("Ledtråd", "Hint")),
    actionButton(
      "held-things",
      { class: "bag", ...disabledUnless(held > 0) },
      tr(`Håller ${held}`, `Held ${held}`),
    ),
    actionButton("more-commands", {}, tr("Mer …", "More …")),
  );
}

/**
 * On a phone, the room's shelves may have no space left for them.
 * @param {string[]} holding
 * @returns {Proposal[]}
 */
export function heldThings(holding) {
  const examine = tr("undersök", "examine");
  return [...new Set(holding)].map((name) => ({ label: name, command: `${examine} ${name}` }));
}

/** @returns {Proposal[]} */
export function moreCommands() {
  /** @type {(command: string) => Proposal} */
  const whole = (command) => ({ command, label: command.replace("_", " ") });
  /** @type {(verb: string, blank: Blank, label?: string) => Proposal} */
  const begun = (verb, blank, label = verb) => ({
    command: `${verb} `,
    blank,
    label: `${label} …`,
  });
  return [
    whole(tr("visa", "look")),
    whole(tr("hem", "home")),
    begun(tr("undersök", "examine"), "door", tr("undersök en dörr", "examine a door")),
    whole(tr("ta allt", "take all")),
    begun(tr("säg", "say"), "text"),
    begun(tr("ropa", "shout"), "text"),
    whole(tr("vilka", "who")),
    whole(tr("börja_om", "restart")),
  ];
}
