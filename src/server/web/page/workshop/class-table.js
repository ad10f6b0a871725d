// The teacher's table of every pupil's worlds.

import { actionButton, onActions } from "../common/actions.js";
import { byId, html, redraw } from "../common/dom.js";
import { download } from "../common/download.js";
import { tr } from "../common/language.js";
import { request } from "./api.js";
import { mark, verdictMark } from "./parts/marks.js";
import { succeeded } from "./parts/refusal.js";
import { score, size, warningCount, when } from "./parts/wording.js";
import { address } from "./route.js";
import { askToUnpublish } from "./sharing.js";

/** @import { Account } from "./account.js" */
/** @import { Answers, Row, World } from "./protocol.js" */

export class ClassTable {
  #element = byId("class", HTMLElement);
  /** @type {Answers["table"] | null} */
  #table = null;
  #onlyHandedIn = false;
  #isFetching = false;

  /**
   * @param {Account} account
   * @param {(tab: string) => void} chooseTab For the world that is about to be opened.
   */
  constructor(account, chooseTab) {
    /** @param {(row: Row) => unknown} action */
    const withRow = (action) => (/** @type {string} */ id) => {
      const row = this.rows.find(({ world }) => world.id === Number(id));
      return row && action(row);
    };
    /** @param {string} tab */
    const open = (tab) =>
      withRow(({ world, copy }) => {
        chooseTab(tab);
        location.hash = address("class", world.id, copy);
      });
    onActions(this.#element, {
      filter: (which) => {
        this.#onlyHandedIn = which === "handed_in";
        this.draw();
      },
      csv: async () => {
        const answer = await request("csv");
        if (succeeded(answer)) download(tr("klassen.csv", "class.csv"), answer.text);
      },
      read: open("text"),
      play: open("trial"),
      unpublish: withRow(
        async ({ world }) => (await askToUnpublish(account, world)) && this.refresh(),
      ),
    });
  }

  /** Those that the filter lets through. */
  get rows() {
    return (this.#table?.rows ?? []).filter(({ world }) => world.handed_in || !this.#onlyHandedIn);
  }

  async refresh() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const answer = await request("table");
    this.#isFetching = false;
    if (answer.ok) this.#table = answer;
    this.draw();
  }

  draw() {
    /** @type {(value: string, label: string) => HTMLElement} */
    const filter = (value, label) => {
      const isChosen = this.#onlyHandedIn === (value === "handed_in");
      return actionButton("filter", { value, "aria-pressed": String(isChosen) }, label);
    };
    redraw(
      this.#element,
      html(
        "header.bar",
        {},
        html("h2", {}, tr("Klassens världar", "The class's worlds")),
        html("p.aside", {}, this.#table ? summary(this.#table) : tr("Hämtar …", "Fetching …")),
        html(
          "div.choice",
          { role: "group", "aria-label": tr("Visa", "Show") },
          filter("all", tr("Alla", "All")),
          filter("handed_in", tr("Bara inlämnade", "Only handed in")),
        ),
        actionButton("csv", { class: "primary" }, tr("Ladda ner CSV", "Download CSV")),
      ),
      this.#table &&
        html(
          "section.panel.class-table",
          { tabindex: 0, "aria-label": tr("Klassens världar", "The class's worlds") },
          this.rows.length > 0
            ? table(this.rows)
            : html("p", {}, tr("Inget här än.", "Nothing here yet.")),
          names(tr("Har inte lämnat in", "Have not handed in"), awaited(this.#table.rows)),
          names(tr("Har ingen värld", "Have no world"), this.#table.without_worlds),
        ),
    );
  }
}

/**
 * The authors who have handed in none of their worlds.
 * @param {Row[]} rows
 */
function awaited(rows) {
  const authors = new Set(rows.map(({ world }) => world.author));
  for (const { world } of rows) if (world.handed_in) authors.delete(world.author);
  return [...authors];
}

/** @param {Answers["table"]} table */
function summary({ rows, without_worlds }) {
  const authors = new Set(rows.map(({ world }) => world.author)).size;
  const done = authors - awaited(rows).length;
  const all = authors + without_worlds.length;
  return tr(`${done} av ${all} har lämnat in`, `${done} of ${all} have handed in`);
}

/**
 * @param {string} label
 * @param {string[]} pupils
 */
function names(label, pupils) {
  return pupils.length > 0 && html("p", {}, html("b", {}, label, ": "), pupils.join(", "));
}

/** @param {Row[]} rows */
function table(rows) {
  const headings = tr(
    ["Elev och värld", "Inlämnad", "Publicerad", "Omdöme", "Uppgiftens krav", "Använda satser"],
    ["Pupil and world", "Handed in", "Published", "Verdict", "The assignment", "Statements used"],
  );
  const last = html("span.visually-hidden", {}, tr("Öppna", "Open"));
  const cells = [...headings, last].map((heading) => html("th", { scope: "col" }, heading));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, cells)),
    html("tbody", {}, rows.map(line)),
  );
}

/** @param {Row} row */
function line(row) {
  const { world, has_errors, warnings, likeness, statements } = row;
  const warned = warnings > 0 && `, ${warningCount(warnings)}`;
  return html(
    "tr",
    { "data-key": world.id },
    html("th", { scope: "row" }, html("bdi", {}, world.author), html("small", {}, world.name)),
    html("td", {}, handedIn(world)),
    html("td", {}, published(world)),
    html(
      "td",
      {},
      verdictMark(row),
      !has_errors && html("small", {}, size(row), warned),
      likeness && html("small", {}, mark("doubtful", likeness)),
    ),
    html("td", {}, demands(row)),
    html(
      "td",
      {},
      html(
        "small.brief",
        { title: statements.join(", ") },
        statements.length > 0 && html("b", {}, statements.length, ": "),
        statements.join(", "),
      ),
    ),
    html(
      "td",
      {},
      rowButton("read", tr("Läs", "Read"), world),
      " ",
      !has_errors && rowButton("play", tr("Spela", "Play"), world),
    ),
  );
}

/**
 * @param {string} action
 * @param {string} label
 * @param {World} world
 */
function rowButton(action, label, { id, title }) {
  return actionButton(action, { value: id, "aria-label": `${label}: ${title}` }, label);
}

/** @param {World} world */
function handedIn({ handed_in, saved_at }) {
  if (!handed_in)
    return [tr("Nej", "No"), html("small", {}, tr("sparad ", "saved "), when(saved_at))];
  const changed = !handed_in.is_current && html("small", {}, tr("ändrad efteråt", "changed since"));
  return [mark("good", when(handed_in.at)), changed];
}

/** @param {World} world */
function published(world) {
  if (!world.published)
    return world.taken_down ? tr("Avpublicerad", "Unpublished") : tr("Nej", "No");
  return [
    mark("good", tr("Ja", "Yes")),
    rowButton("unpublish", tr("Avpublicera", "Unpublish"), world),
  ];
}

/** @param {Row} row */
function demands(row) {
  if (row.checklist.length === 0) return "–";
  // The counts and tips are for the one who reads the world.
  const unmet = row.checklist.filter(({ met }) => !met).map(({ label }) => label);
  const lacking = unmet.length > 0 && tr("Kvar: ", "To do: ") + unmet.join(", ");
  return [
    mark(unmet.length > 0 ? "doubtful" : "good", score(row)),
    html("small.brief", { title: lacking }, lacking),
  ];
}
