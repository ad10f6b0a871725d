// Buttons that name what they do. `redraw` keeps old elements, so they cannot carry listeners.

import { html } from "./dom.js";

/** @import { Attributes, Children } from "./dom.js" */

/**
 * @param {string} action
 * @param {Attributes} attributes Its `value` is given to whoever does the action.
 * @param {Children} children
 */
export function actionButton(action, attributes, ...children) {
  const own = { type: "button", "data-do": action, "data-key": action };
  return html("button", { ...own, ...attributes }, ...children);
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {boolean} isEnabled
 */
export function disabledUnless(isEnabled) {
  return { "aria-disabled": !isEnabled && "true" };
}

/**
 * An action that takes time is not begun again by a second click.
 * @param {Element} area
 * @param {Record<string, (value: string) => unknown>} actions
 */
export function onActions(area, actions) {
  const busy = new Set();
  area.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    const action = actions[button?.dataset.do ?? ""];
    if (!button || !action || busy.has(action) || button.hasAttribute("aria-disabled")) return;
    busy.add(action);
    try {
      await action(button.value);
    } finally {
      busy.delete(action);
    }
  });
}
