// The room: its doors, its characters and things, who is there, and what the player holds.
// A tap on a name looks closer, and the reply proposes what else can be done with it.

import { commandButton, html, picture } from "../common/dom.js";
import { tr } from "../common/language.js";
import { andMore } from "../common/wording.js";
import { doorCommand, doorWord } from "./doors.js";
import { drawTools } from "./tools.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Door } from "../protocol/message.js" */

/** @param {Scene} scene */
export function drawRoom({ room, holding, others, ui }) {
  if (!room) return null;
  const { fixtures = [], dark, you } = ui.parts;
  const take = tr("ta", "take");
  const things = room.things.map((name) =>
    tag(name, null, !fixtures.includes(name) && [take, take]),
  );
  /** @type {[string, string]} */
  const talk = [tr("prata med", "talk to"), tr("prata", "talk")];
  const characters = room.characters.map((name) => tag(name, "character", talk));
  const unnamed = room.player_count - room.players.length;
  const people = others.map((name) =>
    name ? tag(name, "person") : html("li", { "aria-hidden": "true" }),
  );
  if (unnamed > 0) people.push(html("li.more", {}, andMore(unnamed)));
  return html(
    "section.panel.room",
    { "aria-labelledby": "room-name", "data-context": room.name },
    html("h2", { id: "room-name" }, room.name),
    html("ul.doors", { "aria-label": tr("Dörrar", "Doors") }, room.doors.map(door)),
    html(
      "div.shelves.scrolls",
      { "data-key": room.name },
      you?.has_won && victory(),
      dark && html("p.darkness", {}, picture("moon"), tr("Här är det mörkt.", "It is dark here.")),
      shelf("characters", tr("Prata med", "Talk to"), characters),
      shelf("things", tr("Saker", "Things"), things),
      shelf(
        "holding",
        tr("Du håller", "You hold"),
        holding.map((name) => tag(name, null)),
      ),
      shelf("people", tr("Här finns", "Here"), people),
    ),
    drawTools(holding.length),
  );
}

function victory() {
  return html(
    "p.victory",
    { "data-key": "victory" },
    picture("star"),
    html("b", {}, tr("Huset är vunnet!", "The house is won!")),
    commandButton("", tr("börja_om", "restart"), {}, tr("Spela igen", "Play again")),
  );
}

/** @param {Door} door */
function door({ direction, state, to }) {
  const command = doorCommand(direction, state);
  const verb = command.slice(0, -direction.length).replace("_", " ");
  const button = commandButton(
    `door ${state} ${to && state === "open" ? "known" : ""}`,
    command,
    { "data-key": null, title: command },
    html("span.visually-hidden", {}, verb),
    picture(`door-${state}`),
    html("span", {}, html("b", {}, direction), " ", html("i", {}, doorWord(state))),
    html("small", {}, to ?? "?"),
  );
  return html("li", { "data-key": direction }, button);
}

/**
 * @param {string} key
 * @param {string} title
 * @param {HTMLElement[]} items
 */
function shelf(key, title, items) {
  if (items.length === 0) return null;
  return html(
    `div.shelf.${key}`,
    { "data-key": key },
    html("h3", {}, title),
    html("ul", {}, items),
  );
}

/**
 * @param {string} name
 * @param {string | null} symbol
 * @param {[verb: string, label: string] | false} [shortcut] The likeliest thing to do with it.
 */
function tag(name, symbol, shortcut = false) {
  const examine = `${tr("undersök", "examine")} ${name}`;
  return html(
    "li.tag",
    { "data-key": name },
    tagButton("name", examine, symbol && picture(symbol), name),
    shortcut && tagButton("verb", `${shortcut[0]} ${name}`, shortcut[1]),
  );
}

/**
 * @param {string} classes
 * @param {string} command
 * @param {(Node | string | null)[]} shown
 */
function tagButton(classes, command, ...shown) {
  return commandButton(classes, command, { title: command, "aria-label": command }, shown);
}
