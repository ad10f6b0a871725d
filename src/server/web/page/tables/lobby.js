// The lobby: the games, and the tables that are in use.

import { commandButton, html, picture } from "../common/dom.js";
import { tr } from "../common/language.js";
import { gameName, playerName } from "./games.js";

/** @import { UiState } from "../common/ui-state.js" */
/** @import { Game, Listing, NextLevel } from "../protocol/tables.js" */
/** @typedef {[label: string, words: string, note?: string]} Choice */
/** @typedef {{blurb: string, choices: Choice[]}} Offer */

/** @param {UiState} ui */
export function drawLobby(ui) {
  const tables = [...ui.list("tables").values()];
  const scores = commandButton("quiet", tr("topplista", "scores"), {}, tr("Topplista", "Scores"));
  const empty = tr("Ingen spelar just nu. Börja du!", "No one is playing just now. You start!");
  return [
    html("ul.games", { "aria-label": tr("Spel", "Games") }, offers(ui.parts.next_levels ?? [])),
    html(
      "section.panel.listing",
      { "aria-labelledby": "tables-name" },
      html("header", {}, html("h2", { id: "tables-name" }, tr("Bord", "Tables")), scores),
      tables.length > 0 ? html("ul", {}, tables.map(listing)) : html("p.nothing", {}, empty),
    ),
  ];
}

/** @param {NextLevel[]} nextLevels */
function offers(nextLevels) {
  /** @type {(label: string, collection: string) => Choice} */
  const goOn = (label, collection) => {
    const number = nextLevels.find((it) => it.collection === collection)?.number ?? 1;
    return [label, `sokoban ${collection} ${number}`, tr(`bana ${number}`, `level ${number}`)];
  };
  /** @type {(word: string) => Choice[]} */
  const againstComputer = (word) => [
    [tr("Lätt dator", "Easy computer"), `${word} ${tr("dator lätt", "computer easy")}`],
    [tr("Svår dator", "Hard computer"), `${word} ${tr("dator svår", "computer hard")}`],
  ];
  /** @type {Record<Game, Offer>} */
  const games = {
    blackjack: {
      blurb: tr(
        "Kom närmare 21 än givaren, men inte över.",
        "Get closer to 21 than the dealer, but not past it.",
      ),
      choices: [[tr("Spela", "Play"), "blackjack"]],
    },
    spejlaeg: {
      blurb: tr(
        "Kasta tärningen och bli först av med dina ägg.",
        "Throw the die and be the first with no eggs left.",
      ),
      choices: [
        [tr("För 2", "For 2"), "spejlæg 2"],
        [tr("För 3", "For 3"), "spejlæg 3"],
        [tr("För 4", "For 4"), "spejlæg 4"],
        ...againstComputer("spejlæg"),
      ],
    },
    tictactoe: {
      blurb: tr(
        "Tre lika på rad, innan den andra hinner.",
        "Three in a row, before the other gets there.",
      ),
      choices: [[tr("Mot en vän", "With a friend"), "tre_i_rad"], ...againstComputer("tre_i_rad")],
    },
    sokoban: {
      blurb: tr(
        "Knuffa lådorna rätt. Dra dem kan du inte.",
        "Push the boxes into place. You cannot pull them.",
      ),
      choices: [
        goOn(tr("Nå målet", "Reach the goal"), "mål"),
        goOn(tr("Ställ lådorna", "Place the boxes"), "lådor"),
      ],
    },
  };
  return Object.entries(games).map(([game, it]) => offer(/** @type {Game} */ (game), it));
}

/**
 * @param {Game} game
 * @param {Offer} offer
 */
function offer(game, { blurb, choices }) {
  const buttons = choices.map(([label, words, note]) => {
    const command = `${tr("spela", "play")} ${words}`;
    return commandButton(
      "",
      command,
      { title: command, "aria-label": `${gameName(game)}: ${label}${note ? `, ${note}` : ""}` },
      label,
      note && html("small", {}, ` ${note}`),
    );
  });
  return html(
    "li.panel",
    {},
    picture(game),
    html("h2", {}, gameName(game)),
    html("p", {}, blurb),
    html("div.choices", {}, buttons),
  );
}

/** @param {Listing} table */
function listing({ id, game, seats, free }) {
  /** @type {(classes: string, verb: string, text: string) => HTMLElement} */
  const button = (classes, verb, text) =>
    commandButton(
      classes,
      `${verb} ${id}`,
      { "aria-label": `${text}: ${gameName(game)} ${id}` },
      text,
    );
  return html(
    "li",
    { "data-key": id },
    html("span.number", {}, id),
    html(
      "span.who",
      {},
      html("b", {}, gameName(game)),
      html("span", {}, seats.map(playerName).join(", ")),
    ),
    free > 0 && button("primary", tr("sätt_dig", "sit"), tr("Sätt dig", "Sit down")),
    button("", tr("titta_på", "watch"), tr("Titta på", "Watch")),
  );
}
