// The room: its doors, its characters and things, who is there, and what the player holds.

import { commandButton, html, picture } from "../common/dom.js";
import { tr } from "../common/language.js";
import { doorCommand, doorWord } from "./doors.js";

/** @import { Door, Room, Ui } from "../protocol/message.js" */

/**
 * @param {Room} room
 * @param {string[]} holding
 * @param {Ui} ui
 */
export function drawRoom(room, holding, { fixtures, dark }) {
  const looseThing = (/** @type {string} */ name) =>
    thing(name, fixtures?.includes(name) ? [] : [tr("ta", "take")]);
  const doors = room.doors.map((it) => door(it, it.to));
  const unnamed = room.player_count - room.players.length;
  const people = room.players.map(person);
  if (unnamed > 0)
    people.push(html("li.more", {}, tr(`och ${unnamed} till`, `and ${unnamed} more`)));
  return html(
    "section.panel.room",
    { "aria-labelledby": "room-name" },
    html("h2", { id: "room-name" }, room.name),
    dark && html("p.darkness", {}, picture("moon"), tr("Här är det mörkt.", "It is dark here.")),
    html("ul.doors", { "aria-label": tr("Dörrar", "Doors") }, doors),
    shelf("characters", tr("Prata med", "Talk to"), room.characters.map(character)),
    shelf("things", tr("Saker", "Things"), room.things.map(looseThing)),
    shelf("holding", tr("Du håller", "You hold"), holding.map(heldThing)),
    shelf("people", tr("Här finns", "Here"), people),
  );
}

/**
 * @param {Door} door
 * @param {string | null | undefined} beyond
 */
function door({ direction, state }, beyond) {
  const command = doorCommand(direction, state);
  const verb = command.slice(0, -direction.length).replace("_", " ");
  const button = commandButton(
    `door ${state}`,
    command,
    { "data-key": null, title: command },
    html("span.unseen-text", {}, verb),
    picture(`door-${state}`),
    html("span", {}, html("b", {}, direction), " ", html("i", {}, doorWord(state))),
    html("small", {}, beyond ?? "?"),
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

/** @param {string} name */
function heldThing(name) {
  return thing(name, [tr("använd", "use"), tr("släpp", "drop")]);
}

/**
 * @param {string} name
 * @param {string[]} verbs
 */
function thing(name, verbs) {
  return html(
    "li.tag",
    { "data-key": name },
    tagButton("name", `${tr("undersök", "examine")} ${name}`, name),
    verbs.map((verb) => tagButton("verb", `${verb} ${name}`, verb)),
  );
}

/** @param {string} name */
function character(name) {
  return html(
    "li.tag",
    { "data-key": name },
    tagButton("name", `${tr("undersök", "examine")} ${name}`, picture("character"), name),
    tagButton("verb", `${tr("prata med", "talk to")} ${name}`, tr("prata", "talk")),
  );
}

/**
 * @param {string} classes
 * @param {string} command
 * @param {(Node | string)[]} shown
 */
function tagButton(classes, command, ...shown) {
  return commandButton(classes, command, { title: command, "aria-label": command }, shown);
}

/** @param {string} name */
function person(name) {
  const start = tr(`viska ${name} `, `whisper ${name} `);
  const attributes = { type: "button", "data-write": start, title: start, "aria-label": start };
  return html(
    "li.tag",
    { "data-key": name },
    html("button.name", attributes, picture("person"), name),
  );
}
