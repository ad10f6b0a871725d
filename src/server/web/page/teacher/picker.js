// A dialog in which one of several things is picked with a tap.

import { showDialog } from "../common/dialog.js";
import { html, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";

/** @import { Few } from "../protocol/desk.js" */

/**
 * @template T
 * @typedef {{label: string, note?: string, isDrastic?: boolean, value: T}} Choice
 */

/** A longer list gets a field for searching. */
const MOST_WITHOUT_SEARCH = 16;

/**
 * @template T
 * @param {string} title
 * @param {Choice<T>[]} choices
 * @param {string} [text]
 */
export function pick(title, choices, text) {
  return show(title, { first: choices, more: 0 }, text);
}

/**
 * For a list that the server has, and that may be too long to be sent whole.
 * @template Entry
 * @param {string} title
 * @param {(sought: string) => Promise<Few<Entry> | undefined>} search
 * @param {(entry: Entry) => {label: string, note?: string}} describe
 */
export async function pickListed(title, search, describe) {
  const find = async (/** @type {string} */ sought) => {
    const found = await search(sought);
    return found && { ...found, first: found.first.map((it) => ({ ...describe(it), value: it })) };
  };
  const all = await find("");
  if (!all) return null;
  return show(title, all, undefined, all.first.length > MOST_WITHOUT_SEARCH ? find : undefined);
}

/**
 * @template T
 * @param {string} title
 * @param {Few<Choice<T>>} choices
 * @param {string} [text]
 * @param {(sought: string) => Promise<Few<Choice<T>> | undefined>} [find]
 * @returns {Promise<T | null>} Null if the dialog is closed with nothing picked.
 */
async function show(title, choices, text, find) {
  /** @type {T | null} */
  let picked = null;
  const list = html("div.picks");
  const field = /** @type {HTMLInputElement} */ (html("input", { type: "search", maxlength: 100 }));
  const wayOut = html("button", { type: "button" }, tr("Stäng", "Close"));
  const dialog = /** @type {HTMLDialogElement} */ (
    html(
      "dialog.question.panel.picker",
      { "aria-label": title },
      // With the focus here, no keyboard comes up on a phone and Enter picks nothing.
      html("h2", { tabindex: -1, autofocus: true }, title),
      text && html("p", {}, text),
      find && html("label", {}, tr("Sök", "Search"), field),
      list,
      html("footer", {}, wayOut),
    )
  );
  field.addEventListener("input", async () => {
    choices = (await find?.(field.value)) ?? choices;
    redraw(list, buttons(choices));
  });
  list.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    picked = choices.first[[...list.children].indexOf(button)]?.value ?? null;
    dialog.close();
  });
  wayOut.addEventListener("click", () => dialog.close());
  redraw(list, buttons(choices));
  await showDialog(dialog);
  return picked;
}

/** @param {Few<Choice<unknown>>} choices */
function buttons({ first, more }) {
  const button = (/** @type {Choice<unknown>} */ { label, note, isDrastic }) =>
    html(
      "button",
      { type: "button", "data-key": `${label} ${note}`, class: isDrastic && "drastic" },
      label,
      note && [" ", html("small", {}, note)],
    );
  const rest = tr(`Sök för att hitta ${more} till.`, `Search to find ${more} more.`);
  return [
    ...first.map(button),
    more > 0 && html("p", {}, rest),
    first.length === 0 &&
      html("p", {}, tr("Det finns inget att välja.", "There is nothing to pick.")),
  ];
}
