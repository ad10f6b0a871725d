// A world's earlier texts.

import { actionButton, onActions } from "../../common/actions.js";
import { byId, html, redraw } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { counted } from "../../common/wording.js";
import { request } from "../api.js";
import { succeeded } from "../parts/refusal.js";
import { when } from "../parts/wording.js";
import { address } from "../route.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Account } from "../account.js" */
/** @import { Copy, Version, World } from "../protocol.js" */
/** @import { OpenText } from "../saving/drafts.js" */

export class Versions {
  #element = byId("versions", HTMLElement);
  #account;
  /** @type {OpenText | null} */
  #opened = null;
  /** @type {Version[]} */
  #versions = [];
  /** The state of the world that the list was fetched for. */
  #fetched = "";

  /** @param {Account} account */
  constructor(account) {
    this.#account = account;
    onActions(this.#element, {
      "keep-present": () => this.#change("keep_version"),
      keep: (version) => this.#change("keep_version", Number(version)),
      release: (version) => this.#change("release_version", Number(version)),
    });
  }

  /** @param {OpenText} opened */
  show(opened) {
    if (opened.world.id !== this.#opened?.world.id) this.#versions = [];
    this.#opened = opened;
    this.#draw(opened);
    this.#fetch(opened.world);
  }

  /** @param {World} world */
  async #fetch({ id, revision }) {
    const state = `${id} ${revision}`;
    if (state === this.#fetched) return;
    this.#fetched = state;
    const answer = await request("read", { world: id });
    if (state !== this.#fetched || !this.#opened) return;
    if (answer.ok) this.#versions = answer.versions;
    else this.#fetched = "";
    this.#draw(this.#opened);
  }

  /**
   * @param {"keep_version" | "release_version"} action
   * @param {number} [version]
   */
  async #change(action, version) {
    if (!this.#opened) return;
    const { world, draft } = this.#opened;
    if (version === undefined && draft && !(await draft.save()) && draft.refusal) {
      return void succeeded(draft.refusal);
    }
    succeeded(await this.#account.change(action, { world: world.id, version }));
    this.#fetched = "";
    await this.#fetch(this.#opened.world);
  }

  /** @param {OpenText} opened */
  #draw(opened) {
    const { world, isOwn, draft } = opened;
    const { published, handed_in } = world;
    const about = tr(
      "Versioner sparas av sig själva medan du skriver, och gamla gallras bort. De du behåller stannar.",
      "Versions are made as you write, and old ones are thinned out. Those that you keep stay.",
    );
    redraw(
      this.#element,
      isOwn &&
        html(
          "header",
          {},
          html("p.aside", {}, about),
          draft &&
            actionButton(
              "keep-present",
              {},
              tr("Behåll texten som den är nu", "Keep the text as it is now"),
            ),
        ),
      html(
        "ul",
        {},
        entry(opened, "draft", tr("Senaste texten", "The latest text"), when(world.saved_at)),
        handed_in &&
          entry(opened, "handed_in", tr("Den inlämnade", "The one handed in"), when(handed_in.at)),
        published &&
          entry(
            opened,
            "published",
            tr("Den publicerade", "The published one"),
            when(published.at),
          ),
        this.#versions.map((version) => versionEntry(opened, version)),
      ),
    );
  }
}

/**
 * @param {OpenText} opened
 * @param {Version} version
 */
function versionEntry(opened, { number, saved_at, lines, kind }) {
  const title = `Version ${number}`;
  const facts = [
    when(saved_at),
    counted(lines, ["rad", "rader"], ["line", "lines"]),
    kind === "kept" && tr("behålls", "kept"),
    kind === "displaced" && tr("från en annan flik eller dator", "from another tab or computer"),
  ];
  const [action, label] =
    kind === "kept"
      ? ["release", tr("Sluta behålla", "Stop keeping")]
      : ["keep", tr("Behåll", "Keep")];
  const attributes = { value: number, "data-key": "keep", "aria-label": `${label}: ${title}` };
  const button = opened.isOwn && actionButton(action, attributes, label);
  return entry(opened, { version: number }, title, facts.filter(Boolean).join(" · "), button);
}

/**
 * @param {OpenText} opened
 * @param {Copy} copy
 * @param {string} title
 * @param {string} facts
 * @param {Child} [button]
 */
function entry({ world, isOwn }, copy, title, facts, button) {
  const href = address(isOwn ? "worlds" : "class", world.id, copy);
  const attributes = { href, "aria-current": String(href === location.hash) };
  const link = html("a", attributes, html("b", {}, title), " ", html("span.aside", {}, facts));
  return html("li", { "data-key": href }, link, button);
}
