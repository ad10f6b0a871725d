// What must not be missed: a cut, text that is not saved, and what the teacher has decided.

import { actionButton, onActions } from "../common/actions.js";
import { ask } from "../common/dialog.js";
import { byId, html, redraw } from "../common/dom.js";
import { download } from "../common/download.js";
import { tr } from "../common/language.js";
import { address } from "./route.js";

/** @import { Children } from "../common/dom.js" */
/** @import { Account } from "./account.js" */
/** @import { World } from "./protocol.js" */
/** @import { Draft } from "./saving/draft.js" */
/** @import { Drafts } from "./saving/drafts.js" */

/** These pass by themselves, or by logging in. */
const PASSING = new Set(["unreachable", "unknown_key"]);

/**
 * @typedef {object} Listener
 * @property {(draft: Draft) => Promise<unknown>} makeWorld
 * @property {() => void} discarded
 */

export class Banners {
  #element = byId("banners", HTMLElement);
  #account;
  #drafts;
  /** @type {{world: World, version: number} | null} */
  #clash = null;

  /**
   * @param {Account} account
   * @param {Drafts} drafts
   * @param {Listener} listener
   */
  constructor(account, drafts, listener) {
    this.#account = account;
    this.#drafts = drafts;
    /** @param {(draft: Draft) => unknown} action */
    const withDraft = (action) => (/** @type {string} */ editor) => {
      const draft = drafts.all.find((it) => it.editor === Number(editor));
      return draft && action(draft);
    };
    onActions(this.#element, {
      download: withDraft(({ world, text }) => download(`${world.name}.txt`, text)),
      "make-world": withDraft(listener.makeWorld),
      discard: withDraft(async (draft) => (await this.#discard(draft)) && listener.discarded()),
      dismiss: () => this.showClash(null),
    });
  }

  /** @param {{world: World, version: number} | null} clash */
  showClash(clash) {
    this.#clash = clash;
    this.draw();
  }

  draw() {
    const refused = this.#drafts.all.filter(({ refusal }) => refusal && !PASSING.has(refusal.code));
    redraw(
      this.#element,
      this.#cut(),
      refused.map(refusedText),
      this.#clash && clashed(this.#clash),
      this.#notices(),
    );
  }

  #cut() {
    const { unsaved } = this.#drafts;
    const hasFailed = unsaved.some(({ refusal }) => refusal?.code === "unreachable");
    if (this.#account.isReachable && !hasFailed) return null;
    const advice = unsaved.every((draft) => draft.isStashed)
      ? tr(
          "Din text finns kvar i webbläsaren och sparas när kontakten är tillbaka.",
          "Your text is kept in this browser, and is saved when the connection is back.",
        )
      : tr(
          "Stäng inte fliken: din text finns bara här.",
          "Keep this tab open: your text is only here.",
        );
    return banner(
      "cut",
      html(
        "p",
        {},
        tr("Kontakten är bruten. Försöker igen … ", "The connection is lost. Trying again … "),
        unsaved.length > 0 && advice,
      ),
      unsaved.map(downloadButton),
    );
  }

  #notices() {
    const { you } = this.#account;
    if (!you) return [];
    const closed = you.teacher
      ? tr(
          "Verkstaden är stängd för eleverna. Du öppnar den med tillåt verkstad på i spelet.",
          "The workshop is closed to the pupils. Open it with allow workshop on in the game.",
        )
      : tr(
          "Läraren har stängt verkstaden. Du kan läsa och ladda ner, men inte skriva.",
          "The teacher has closed the workshop. You can read and download, but not write.",
        );
    const paused = tr(
      "Läraren har pausat spelet. Det går att skriva, men inte att publicera.",
      "The teacher has paused the game. You can write, but not publish.",
    );
    const unstored = tr(
      "Servern sparar inget på disk (--no-save). Ladda ner din värld innan den stängs av.",
      "The server keeps nothing on disk (--no-save). Download your world before it stops.",
    );
    const announced = you.announcement && tr("Läraren: ", "The teacher: ") + you.announcement;
    return [
      announced ? banner("announcement", html("p", {}, announced)) : null,
      !you.open && banner("closed", html("p", {}, closed)),
      you.open && you.paused && banner("paused", html("p", {}, paused)),
      !you.saving && banner("unstored", html("p", {}, unstored)),
    ];
  }

  /** @param {Draft} draft */
  async #discard(draft) {
    const isMeant = await ask({
      title: tr("Slänga den osparade texten?", "Throw away the unsaved text?"),
      text: [tr("Det går inte att ångra.", "This cannot be undone.")],
      yes: tr("Släng texten", "Throw it away"),
      isDrastic: true,
    });
    if (isMeant) this.#drafts.discard(draft);
    return isMeant;
  }
}

/**
 * @param {string} key
 * @param {Children} children
 */
function banner(key, ...children) {
  return html("div.banner", { "data-key": key }, ...children);
}

/** @param {Draft} draft */
function downloadButton({ editor, world }) {
  const label = tr(`Ladda ner ${world.name}`, `Download ${world.name}`);
  return actionButton("download", { value: editor }, label);
}

/** @param {Draft} draft */
function refusedText(draft) {
  const { world, refusal, editor: value } = draft;
  const lead = tr(
    `Texten i ${world.name} är inte sparad.`,
    `The text of ${world.name} is not saved.`,
  );
  return banner(
    "refused",
    html("p", {}, lead, " ", refusal?.text),
    downloadButton(draft),
    draft.isGone &&
      actionButton("make-world", { value }, tr("Gör en ny värld av den", "Make it a new world")),
    actionButton("discard", { value }, tr("Släng", "Throw away")),
  );
}

/** @param {{world: World, version: number}} clash */
function clashed({ world, version }) {
  const text = tr(
    `Samma rader i ${world.name} ändrades också någon annanstans. Båda står nu i texten, så ta bort det som blev dubbelt.`,
    `The same lines of ${world.name} were also changed elsewhere. Both are now in the text, so remove what is double.`,
  );
  return banner(
    "clashed",
    html("p", {}, text),
    html(
      "a.button",
      { href: address("worlds", world.id, { version }) },
      tr("Visa den andra texten", "Show the other text"),
    ),
    actionButton("dismiss", {}, tr("Stäng", "Close")),
  );
}
