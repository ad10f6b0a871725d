// The workshop's requests. None of them throws: a server that is out of reach is one more refusal.

import { language, tr } from "../common/language.js";
import { FORBIDDEN, explainObstacle } from "../common/obstacle.js";
import { tabMemory } from "../common/storage.js";

/** @import { Claim } from "../play/login.js" */
/** @import { Answer, Answers, Words } from "./protocol.js" */

/** Short, so that a network that has only gone silent is noticed. */
const PATIENCE_MS = 4000;
/** These may have to wait for the prover, or carry a whole world back. */
const SLOW_REQUESTS = new Set(["read", "check", "try", "publish", "table", "csv"]);
const LONG_PATIENCE_MS = 20_000;
/** A long text gets the time that it would need on a poor network. */
const BYTES_PER_MS = 30;
const TOO_LARGE = 413;

let key = tabMemory.get("workshop_key");
let onKeyLost = () => {};

export function hasKey() {
  return key !== null;
}

/** @param {string | null} newKey */
export function setKey(newKey) {
  key = newKey;
  tabMemory.set("workshop_key", key);
}

/** @param {() => void} listener */
export function whenKeyIsLost(listener) {
  onKeyLost = listener;
}

/**
 * @template {keyof Answers} Action
 * @param {Action} action
 * @param {object} [fields]
 * @param {RequestInit} [options]
 * @returns {Promise<Answer<Answers[Action]>>}
 */
export function request(action, fields = {}, options = {}) {
  const patience = SLOW_REQUESTS.has(action) ? LONG_PATIENCE_MS : PATIENCE_MS;
  return post("api", json({ do: action, ...fields }), patience, options);
}

/**
 * @param {Claim} claim
 * @returns {Promise<Answer<{key: string}>>}
 */
export function enter(claim) {
  return post("enter", json(claim), LONG_PATIENCE_MS);
}

/**
 * The text of a file, in whichever encoding it was saved.
 * @param {Blob} file
 * @returns {Promise<Answer<{text: string, warning: string | null}>>}
 */
export function decode(file) {
  return post("decode", file, LONG_PATIENCE_MS);
}

/** @returns {Promise<Answer<Words>>} */
export function fetchWords() {
  return exchange("words", { signal: AbortSignal.timeout(LONG_PATIENCE_MS) });
}

/** @param {object} fields */
function json(fields) {
  // Half of an emoji is not text, and would have the whole request refused.
  const mend = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  return new Blob([JSON.stringify(fields, mend)], { type: "application/json" });
}

/**
 * @param {string} path
 * @param {Blob} body
 * @param {number} patience
 * @param {RequestInit} [options]
 */
async function post(path, body, patience, options) {
  const usedKey = key;
  const answer = await exchange(path, {
    method: "POST",
    headers: usedKey ? { Authorization: `Bearer ${usedKey}` } : {},
    body,
    signal: AbortSignal.timeout(Math.round(patience + body.size / BYTES_PER_MS)),
    ...options,
  });
  if (answer.code === "unknown_key" && usedKey !== null && usedKey === key) {
    setKey(null);
    onKeyLost();
  }
  return answer;
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function exchange(path, options) {
  try {
    const response = await fetch(`workshop/${path}?lang=${language()}`, options);
    if (response.ok) return await response.json();
    if (response.status === FORBIDDEN) {
      return { ok: false, code: "wrong_origin", text: explainObstacle("wrong_origin") };
    }
    if (response.status === TOO_LARGE) {
      const text = tr("Texten är alldeles för stor.", "The text is far too large.");
      return { ok: false, code: "draft_too_large", text };
    }
  } catch {
    // A cut, a silence and half an answer all come to the same thing.
  }
  const text = tr(
    "Servern svarar inte. Försök igen om en stund.",
    "The server does not answer. Try again in a while.",
  );
  return { ok: false, code: "unreachable", text };
}
