// The gallery: every world that is served, the class's own first, with a way into each.

import { byId, commandButton, html, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";
import { byName, counted } from "../common/wording.js";

/** @import { GalleryWorld } from "../protocol/message.js" */

const LONGEST_TEAM_NAME = 20;
const MOST_TEAMS_SHOWN = 6;

export class Gallery {
  #dialog = byId("gallery", HTMLDialogElement);

  constructor() {
    // Every button in it either leads into a house or is the one that closes it.
    this.#dialog.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement || target === this.#dialog) this.#dialog.close();
    });
  }

  /**
   * @param {GalleryWorld[]} worlds The first has the shared house.
   * @param {{name: string, team?: string | null}} player
   */
  show(worlds, player) {
    const newTeam = freeTeamName(player.name, worlds);
    const cards = (/** @type {GalleryWorld[]} */ some) =>
      html("ul", {}, ...some.map((it) => card(it, it === worlds[0], newTeam, player.team)));
    const published = worlds.filter(({ name }) => name.includes("/"));
    published.sort((one, other) => byName(one.name, other.name));
    const none = tr("Ingen har publicerat någon än.", "No one has published any yet.");
    redraw(
      byId("gallery-worlds", HTMLElement),
      html("h3", {}, tr("Från verkstaden", "From the workshop")),
      published.length > 0 ? cards(published) : html("p.nothing", {}, none),
      html("h3", {}, tr("Serverns världar", "The server's worlds")),
      cards(worlds.filter((it) => !published.includes(it))),
    );
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}

/**
 * @param {GalleryWorld} world
 * @param {boolean} isShared
 * @param {string} newTeam
 * @param {string | null} [ownTeam]
 */
function card({ name, rooms, intro, teams, here }, isShared, newTeam, ownTeam) {
  const [title, author] = name.split("/").reverse();
  /** @type {(classes: string, command: string, text: string) => HTMLElement} */
  const button = (classes, command, text) =>
    commandButton(
      classes,
      command,
      { title: command, "data-leaves": true, "aria-label": `${text}: ${name}` },
      text,
    );
  const command = (/** @type {string} */ team) => `${tr("lag", "team")} ${team} ${name}`;
  const others = teams.filter((team) => !(here && team === ownTeam));
  const facts = [
    author && tr(`av ${author}`, `by ${author}`),
    counted(rooms, ["rum", "rum"], ["room", "rooms"]),
    here && tr("här är du", "you are here"),
  ];
  return html(
    "li.panel",
    { "data-key": name, "aria-current": here && "true" },
    html("h4", {}, html("bdi", {}, title?.replaceAll("_", " "))),
    html("p.facts", {}, facts.filter(Boolean).join(" · ")),
    html("p.intro", {}, intro),
    html(
      "div.choices",
      {},
      button("primary", command(newTeam), tr("Starta ett lag", "Start a team")),
      isShared &&
        Boolean(ownTeam) &&
        button("", tr("lämna_lag", "leave_team"), tr("Gemensamma huset", "The shared house")),
      others
        .slice(-MOST_TEAMS_SHOWN)
        .map((team) => button("", command(team), tr(`Gå med i lag ${team}`, `Join team ${team}`))),
    ),
  );
}

/**
 * A team has one world, so each new one needs a name of its own: Anna, Anna2, Anna3.
 * @param {string} player
 * @param {GalleryWorld[]} worlds
 */
function freeTeamName(player, worlds) {
  const taken = new Set(worlds.flatMap(({ teams }) => teams).map((team) => team.toLowerCase()));
  let name = player;
  for (let number = 2; taken.has(name.toLowerCase()); number++) {
    name = [...player].slice(0, LONGEST_TEAM_NAME - String(number).length).join("") + number;
  }
  return name;
}
