// One's own worlds, and the ways to get more of them or fewer.

import { actionButton, disabledUnless, onActions } from "../common/actions.js";
import { ask } from "../common/dialog.js";
import { byId, html, picture, redraw } from "../common/dom.js";
import { download } from "../common/download.js";
import { tr } from "../common/language.js";
import { decode } from "./api.js";
import { askForNewName, nameAfter, nameField } from "./naming.js";
import { handedInMark, mark, publishedMark } from "./parts/marks.js";
import { succeeded } from "./parts/refusal.js";
import { when } from "./parts/wording.js";
import { address } from "./route.js";

/** @import { Attributes } from "../common/dom.js" */
/** @import { Account } from "./account.js" */
/** @import { World } from "./protocol.js" */
/** @import { Drafts } from "./saving/drafts.js" */

export class WorldList {
  #element = byId("worlds", HTMLElement);
  #picker = byId("upload", HTMLInputElement);
  #account;
  #drafts;

  /**
   * @param {Account} account
   * @param {Drafts} drafts
   */
  constructor(account, drafts) {
    this.#account = account;
    this.#drafts = drafts;
    /** @param {(world: World) => unknown} action */
    const withWorld = (action) => (/** @type {string} */ id) => {
      const world = account.find(Number(id));
      return world && action(world);
    };
    onActions(this.#element, {
      create: () => this.create(""),
      upload: () => this.#picker.click(),
      download: withWorld((world) => this.#download(world)),
      rename: withWorld((world) => askForNewName(account, world)),
      delete: withWorld((world) => this.#delete(world)),
    });
    this.#picker.addEventListener("change", () => this.#upload());
  }

  draw() {
    const { worlds, limits, isShutOut } = this.#account;
    const disabled = disabledUnless(!isShutOut);
    const room = tr(
      `${worlds.length} av högst ${limits?.worlds}`,
      `${worlds.length} of at most ${limits?.worlds}`,
    );
    const empty = tr("Du har ingen värld än.", "You have no world yet.");
    redraw(
      this.#element,
      html(
        "header.bar",
        {},
        html("h2", {}, tr("Mina världar", "My worlds")),
        html("p.aside", {}, worlds.length > 0 ? room : empty),
        actionButton("upload", disabled, tr("Ladda upp en fil", "Upload a file")),
        actionButton(
          "create",
          { class: "primary", ...disabled },
          picture("plus"),
          " ",
          tr("Ny värld", "New world"),
        ),
      ),
      html(
        "ul.world-cards",
        {},
        worlds.map((world) => this.#card(world, disabled)),
      ),
    );
  }

  /**
   * Asks for a name, and opens the new world. False if none came of it.
   * @param {string} suggestion
   * @param {string} [text] The template, if there is none.
   * @param {string | null} [warning]
   */
  create(suggestion, text, warning) {
    return ask({
      title: tr("Ny värld", "New world"),
      text: [warning],
      field: nameField(suggestion),
      yes: tr("Skapa", "Create"),
      attempt: async (name) => {
        const answer = await this.#account.change("create", { name, text });
        if (answer.ok) location.hash = address("worlds", answer.world.id);
        return answer;
      },
    });
  }

  /**
   * @param {World} world
   * @param {Attributes} disabled
   */
  #card(world, disabled) {
    const { id, name, saved_at } = world;
    const isUnsaved = this.#drafts.unsaved.some((draft) => draft.world.id === id);
    /** @type {(action: string, label: string, more?: object) => HTMLElement} */
    const button = (action, label, more) =>
      actionButton(action, { value: id, "aria-label": `${label}: ${name}`, ...more }, label);
    return html(
      "li.panel",
      { "data-key": id },
      html("h3", {}, html("a", { href: address("worlds", id) }, name)),
      isUnsaved
        ? mark("bad", tr("Inte sparad än", "Not saved yet"))
        : html("p.aside", {}, tr("Sparad ", "Saved "), when(saved_at)),
      publishedMark(world) || html("p.aside", {}, tr("Inte publicerad", "Not published")),
      handedInMark(world) || html("p.aside", {}, tr("Inte inlämnad", "Not handed in")),
      html(
        "footer",
        {},
        html(
          "a.button",
          { href: address("worlds", id), "aria-label": tr(`Öppna: ${name}`, `Open: ${name}`) },
          tr("Öppna", "Open"),
        ),
        button("download", tr("Ladda ner", "Download")),
        button("rename", tr("Byt namn", "Rename"), disabled),
        button("delete", tr("Radera", "Delete"), disabled),
      ),
    );
  }

  async #upload() {
    const [file] = this.#picker.files ?? [];
    if (!file) return;
    const answer = await decode(file);
    // Or else picking the same file again would not count as a change.
    this.#picker.value = "";
    if (!succeeded(answer)) return;
    await this.create(nameAfter(file), answer.text, answer.warning);
  }

  /** @param {World} world */
  async #download({ id, name }) {
    const answer = await this.#drafts.open(id);
    if (succeeded(answer)) download(`${name}.txt`, answer.draft.text);
  }

  /** @param {World} world */
  #delete({ id, name, published }) {
    return ask({
      title: tr(`Radera ${name}?`, `Delete ${name}?`),
      text: [
        tr(
          "Texten och alla dess versioner försvinner. Det går inte att ångra.",
          "The text and all its versions will be gone. This cannot be undone.",
        ),
        published && tr("Den försvinner också ur spelet.", "It will also leave the game."),
      ],
      yes: tr("Radera", "Delete"),
      isDrastic: true,
      attempt: async () => {
        const answer = await this.#account.change("delete", { world: id });
        const deleted = this.#drafts.all.filter(({ world }) => answer.ok && world.id === id);
        for (const draft of deleted) this.#drafts.discard(draft);
        return answer;
      },
    });
  }
}
