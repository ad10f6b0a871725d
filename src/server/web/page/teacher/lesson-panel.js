// The desk's controls for the lesson as a whole.

import { actionButton } from "../common/actions.js";
import { html } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { DeskState, Order, Permission } from "../protocol/desk.js" */

/** @param {DeskState} desk */
export function drawLessonPanel({ chat, admission, allowed }) {
  const permission = (/** @type {Permission} */ what, /** @type {string} */ label) =>
    toggle(label, allowed[what], { verb: "allow", what, allowed: !allowed[what] });
  return html(
    "section.panel.lesson",
    { "aria-label": tr("Lektionen", "Lesson") },
    announcementForm(),
    html(
      "div.buttons",
      {},
      actionButton("divide", {}, tr("Dela in i lag", "Divide into teams")),
      html(
        "a",
        { id: "to-overview", href: "overview", target: "_blank" },
        tr("Visa på projektorn", "Show on the projector"),
      ),
    ),
    html("h2", {}, tr("Eleverna får", "Pupils may")),
    html(
      "div.toggles",
      {},
      toggle(tr("Chatta", "Chat"), chat, { verb: "mute_all", muted: chat }),
      permission("hints", tr("Be om ledtrådar", "Ask for hints")),
      permission("teams", tr("Byta lag", "Change teams")),
      permission("games", tr("Spela vid borden", "Play at the tables")),
      permission("workshop", tr("Bygga i verkstaden", "Build in the workshop")),
      toggle(tr("Komma in (insläpp)", "Come in (admission)"), admission, {
        verb: "admission",
        open: !admission,
      }),
    ),
    html(
      "div.buttons",
      {},
      actionButton("reset-all", { class: "drastic" }, tr("Återställ alla hus", "Reset all houses")),
      actionButton("delete-teams", { class: "drastic" }, tr("Radera alla lag", "Delete all teams")),
    ),
  );
}

/** @param {boolean} isPaused */
export function pauseButton(isPaused) {
  const value = JSON.stringify({ verb: isPaused ? "resume" : "pause" });
  const label = isPaused ? tr("Fortsätt", "Resume") : tr("Pausa", "Pause");
  return actionButton("flip", { value, class: "primary pause" }, label);
}

function announcementForm() {
  return html(
    "form",
    {},
    html("label", { for: "announcement" }, tr("Meddela alla", "Announce to all")),
    html("input", {
      id: "announcement",
      maxlength: 300,
      autocomplete: "off",
      enterkeyhint: "send",
    }),
    html("button", {}, tr("Meddela", "Announce")),
  );
}

/**
 * It shows the server's state, and holds the order that sets the other one. So a tap that crosses
 * another teacher's cannot turn it back.
 * @param {string} label
 * @param {boolean} isOn
 * @param {Order} order
 */
function toggle(label, isOn, order) {
  const attributes = { role: "switch", "aria-checked": String(isOn), "data-key": label };
  return actionButton("flip", { ...attributes, value: JSON.stringify(order) }, label);
}
