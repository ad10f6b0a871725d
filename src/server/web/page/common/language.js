// The page's own words, in Swedish or English. The game's words come from the server.

import { browserMemory } from "./storage.js";

/** @import { Lang } from "../protocol/message.js" */

/** In the HTML, each of these has its English in `data-en-NAME`, and text has it in `data-en`. */
const TRANSLATED_ATTRIBUTES = ["aria-label", "title", "data-command"];

let isChosen = false;

/** @returns {Lang} */
export function language() {
  return document.documentElement.lang === "en" ? "en" : "sv";
}

/** @returns {Lang} */
function otherLanguage() {
  return language() === "sv" ? "en" : "sv";
}

/**
 * Both languages must be given, so none can be forgotten.
 * @template T
 * @param {T} swedish
 * @param {T} english
 */
export function tr(swedish, english) {
  return language() === "sv" ? swedish : english;
}

/** @param {Lang} lang */
export function setLanguage(lang) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-en]")) {
    element.textContent = translate(element, "", element.textContent);
  }
  for (const name of TRANSLATED_ATTRIBUTES) {
    for (const element of document.querySelectorAll(`[data-en-${name}]`)) {
      element.setAttribute(name, translate(element, `-${name}`, element.getAttribute(name)));
    }
  }
  for (const button of document.querySelectorAll(".language-switch")) {
    button.setAttribute("lang", otherLanguage());
  }
}

/**
 * Sets it for later visits too.
 * @param {Lang} lang
 */
export function chooseLanguage(lang) {
  setLanguage(lang);
  browserMemory.set("language", lang);
  isChosen = true;
}

/** Whether the language is the user's choice, and not just the server's default. */
export function hasChosenLanguage() {
  return isChosen;
}

/**
 * Starts in the language that was last chosen in this browser, or else in the server's.
 * @param {() => void} onSwitch
 */
export function offerLanguages(onSwitch) {
  const chosen = browserMemory.get("language");
  if (chosen === "sv" || chosen === "en") chooseLanguage(chosen);
  else setLanguage(language());
  for (const button of document.querySelectorAll(".language-switch")) {
    button.addEventListener("click", () => {
      chooseLanguage(otherLanguage());
      onSwitch();
    });
  }
}

/**
 * The Swedish is what stood in the HTML, so it is put aside before it is first replaced.
 * @param {Element} element
 * @param {string} suffix
 * @param {string | null} shown
 */
function translate(element, suffix, shown) {
  if (!element.hasAttribute(`data-sv${suffix}`)) {
    element.setAttribute(`data-sv${suffix}`, shown ?? "");
  }
  return element.getAttribute(`data-${language()}${suffix}`) ?? "";
}
