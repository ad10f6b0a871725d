// What can be done in any room, and so belongs to no one thing.

import { actionButton } from "../common/actions.js";
import { commandButton, html } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Blank, Proposal } from "../protocol/message.js" */

export function drawTools() {
  return html(
    "div.tools",
    {},
    commandButton("", tr("leta", "search"), {}, tr("Leta", "Search")),
    commandButton("", tr("mål", "goals"), {}, tr("Mål", "Goals")),
    commandButton("", tr("ledtråd", "hint"), {}, tr("Ledtråd", "Hint")),
    actionButton("other-deeds", {}, tr("Mer …", "More …")),
  );
}

/** @returns {Proposal[]} */
export function otherDeeds() {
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
    whole(tr("håller", "inventory")),
    begun(tr("säg", "say"), "text"),
    begun(tr("ropa", "shout"), "text"),
    whole(tr("vilka", "who")),
    whole(tr("börja_om", "restart")),
  ];
}
