// Asks what a world is to be called.

import { ask } from "../common/dialog.js";
import { tr } from "../common/language.js";

/** @import { Account } from "./account.js" */
/** @import { World } from "./protocol.js" */

const LONGEST_NAME = 20;

/**
 * @param {Account} account
 * @param {World} world
 */
export function askForNewName(account, { id, name }) {
  return ask({
    title: tr(`Byt namn på ${name}`, `Rename ${name}`),
    field: nameField(name),
    yes: tr("Byt namn", "Rename"),
    attempt: (name) => account.change("rename", { world: id, name }),
  });
}

/** @param {string} value */
export function nameField(value) {
  return {
    label: tr("Vad ska världen heta?", "What is the world to be called?"),
    value,
    maxlength: LONGEST_NAME,
  };
}

/** @param {File} file */
export function nameAfter(file) {
  const stem = file.name.normalize().replace(/\.[^.]*$/, "");
  return stem.replace(/[^\p{L}\d-]+/gu, "_").slice(0, LONGEST_NAME);
}
