// Questions and messages that must be answered before anything else is done.

import { html } from "./dom.js";
import { tr } from "./language.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {Child[]} [text] A paragraph each.
 * @property {{label: string} & Attributes} [field]
 * @property {boolean} [isRepeated] The field is filled in twice, since it cannot be read.
 * @property {string} [objection] Why the question is asked again.
 * @property {string} [yes] Without it, there is only a way out.
 * @property {string} [no]
 * @property {boolean} [isDrastic] Enter then means no.
 * @property {(value: string) => Promise<{ok: true} | {ok: false, text: string}>} [attempt] A refusal is shown in place.
 */

/**
 * @param {Question} question
 * @returns {Promise<boolean>} Whether the answer was yes, and the attempt succeeded.
 */
export async function ask(question) {
  const { title, text = [], field, isRepeated, yes, no, isDrastic = false, attempt } = question;
  const { label, ...attributes } = field ?? {};
  const plain = {
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  };
  const input = /** @type {HTMLInputElement} */ (html("input", { ...plain, ...attributes }));
  const repetition = /** @type {HTMLInputElement} */ (input.cloneNode());
  const objection = html("p.objection", { role: "alert" }, question.objection || null);
  const wayOut = html(
    "button",
    { type: "button", class: isDrastic && "primary", autofocus: isDrastic },
    no ?? tr("Avbryt", "Cancel"),
  );
  const wayOn = html(isDrastic ? "button.drastic" : "button.primary", {}, yes);
  const form = html(
    "form",
    {},
    html("h2", {}, title),
    text.map((paragraph) => paragraph && html("p", {}, paragraph)),
    field && html("label", {}, label, input),
    isRepeated && html("label", {}, tr("Samma en gång till", "The same again"), repetition),
    objection,
    html("footer", {}, yes && wayOn, wayOut),
  );
  const dialog = /** @type {HTMLDialogElement} */ (
    html("dialog.question.panel", { "aria-label": title }, form)
  );
  wayOut.addEventListener("click", () => dialog.close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (wayOn.hasAttribute("aria-busy")) return;
    if (isRepeated && repetition.value !== input.value) {
      objection.textContent = notTheSame();
      return repetition.select();
    }
    wayOn.setAttribute("aria-busy", "true");
    const answer = await attempt?.(input.value.trim());
    wayOn.removeAttribute("aria-busy");
    if (answer?.ok !== false) return dialog.close("yes");
    objection.textContent = answer.text;
    input.select();
  });
  const closed = showDialog(dialog);
  input.select();
  await closed;
  return dialog.returnValue === "yes";
}

/** The objection to a password that was typed in two ways. */
export function notTheSame() {
  return tr("De två är inte lika.", "The two are not the same.");
}

/**
 * Puts a new dialog on the page, and takes it away again when it is closed.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLElement} [parent]
 */
export async function showDialog(dialog, parent = document.body) {
  parent.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/**
 * Asks before something is forfeited or thrown away.
 * @param {string} yes What the button that was pressed says.
 * @param {string} loss
 */
export function confirmLoss(yes, loss) {
  return ask({ title: tr("Är du säker?", "Are you sure?"), text: [loss], yes, isDrastic: true });
}

/** What was asked of one person must not be left for the next. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
