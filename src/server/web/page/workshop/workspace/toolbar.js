// The line above the editor: which text this is, how it stands, and what can be done with it.

import { actionButton, disabledUnless } from "../../common/actions.js";
import { html, picture } from "../../common/dom.js";
import { tr } from "../../common/language.js";
import { handedInMark, mark, publishedMark } from "../parts/marks.js";
import { when } from "../parts/wording.js";
import { address } from "../route.js";

/** @import { Attributes } from "../../common/dom.js" */
/** @import { Account } from "../account.js" */
/** @import { Copy, Row, World } from "../protocol.js" */
/** @import { Draft } from "../saving/draft.js" */
/** @import { OpenText } from "../saving/drafts.js" */

/**
 * @param {OpenText} opened
 * @param {Account} account
 * @param {Row[]} rows The teacher's table, to leaf through.
 */
export function drawToolbar({ world, copy, isOwn, draft }, account, rows) {
  const disabled = disabledUnless(!account.isShutOut && !draft?.isGone);
  if (draft) return forWriting(world, draft, disabled);
  return isOwn ? forLookingBack(world, copy, disabled) : forTeacher(world, copy, rows);
}

/**
 * @param {World} world
 * @param {Draft} draft
 * @param {Attributes} disabled
 */
function forWriting(world, draft, disabled) {
  const { name, published, handed_in } = world;
  const rename = tr("Byt namn", "Rename");
  const publish = published ? tr("Publicera igen", "Publish again") : tr("Publicera", "Publish");
  const handIn = handed_in ? tr("Lämna in igen", "Hand in again") : tr("Lämna in", "Hand in");
  const chip = { class: "chip", "aria-haspopup": "dialog" };
  return [
    html("h2", {}, name),
    actionButton(
      "rename",
      { class: "quiet", "aria-label": rename, title: rename, ...disabled },
      picture("pen"),
    ),
    html("p", { id: "saved" }, savedMark(draft)),
    html(
      "div.group",
      { "data-key": "publishing" },
      published ? actionButton("show-published", chip, publishedMark(world)) : publishedMark(world),
      !published?.is_current && actionButton("publish", disabled, publish),
    ),
    html(
      "div.group",
      { "data-key": "handing-in" },
      handed_in && actionButton("show-handed-in", chip, handedInMark(world)),
      !handed_in?.is_current && actionButton("hand-in", { class: "primary", ...disabled }, handIn),
    ),
  ];
}

/** @param {Draft} draft */
function savedMark({ isSaved, refusal }) {
  if (refusal) return mark("bad", tr("Inte sparat", "Not saved"));
  return isSaved ? mark("good", tr("Sparat", "Saved")) : mark("busy", tr("Sparar …", "Saving …"));
}

/**
 * @param {World} world
 * @param {Copy} copy
 * @param {Attributes} disabled
 */
function forLookingBack({ id, name }, copy, disabled) {
  const what = copyName(copy);
  return [
    html("h2", {}, name),
    html(
      "p.looking",
      {},
      html(
        "span",
        {},
        tr(
          `Du tittar på ${what}. Den går inte att ändra.`,
          `You are looking at ${what}. It cannot be changed.`,
        ),
      ),
    ),
    html(
      "a.button",
      { href: address("worlds", id) },
      tr("Tillbaka till senaste texten", "Back to the latest text"),
    ),
    actionButton(
      "restore",
      { class: "primary", ...disabled },
      tr("Återställ den här", "Bring this one back"),
    ),
  ];
}

/** @param {Copy} copy */
function copyName(copy) {
  if (copy === "draft") return tr("den senaste texten", "the latest text");
  if (copy === "published") return tr("den publicerade texten", "the published text");
  if (copy === "handed_in") return tr("den inlämnade texten", "the text handed in");
  return `version ${copy.version}`;
}

/**
 * @param {World} world
 * @param {Copy} copy
 * @param {Row[]} rows
 */
function forTeacher({ id, title, published, handed_in }, copy, rows) {
  const index = rows.findIndex(({ world }) => world.id === id);
  /** @type {(which: Copy, label: string) => HTMLElement} */
  const choice = (which, label) =>
    html(
      "a.button",
      { href: address("class", id, which), "aria-current": String(which === copy) },
      label,
    );
  /** @type {(row: Row | undefined, sign: string, label: string) => HTMLElement} */
  const neighbour = (row, sign, label) => {
    const value = row && address("class", row.world.id, row.copy);
    const attributes = { value, "data-key": sign, "aria-label": label, title: label };
    return actionButton("go-to", { ...attributes, ...disabledUnless(Boolean(row)) }, picture(sign));
  };
  return [
    html("a.button", { href: "#class" }, tr("Till tabellen", "To the table")),
    // Before all that differs between worlds, so that the arrows stay under the pointer.
    index >= 0 &&
      html(
        "div.group",
        { "data-key": "leafing" },
        neighbour(rows[index - 1], "left", tr("Föregående värld", "Previous world")),
        html("span.position", {}, `${index + 1}/${rows.length}`),
        neighbour(rows[index + 1], "right", tr("Nästa värld", "Next world")),
      ),
    html("h2", {}, title),
    html(
      "p.aside",
      {},
      typeof copy === "object"
        ? copyName(copy)
        : !handed_in && tr("Inte inlämnad", "Not handed in"),
    ),
    html(
      "div.choice",
      {},
      handed_in && choice("handed_in", `${tr("Inlämnad", "Handed in")} ${when(handed_in.at)}`),
      published && choice("published", tr("Publicerad", "Published")),
      (handed_in || published || copy !== "draft") && choice("draft", tr("Senaste", "Latest")),
    ),
    published && actionButton("unpublish", {}, tr("Avpublicera", "Unpublish")),
    actionButton("download", {}, tr("Ladda ner", "Download")),
  ];
}
