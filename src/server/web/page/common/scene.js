// All that the server has said of where the player is.

/** @import { Message, Room, You } from "../protocol/message.js" */
/** @import { Table } from "../protocol/tables.js" */
/** @import { UiState } from "./ui-state.js" */

export class Scene {
  /** @type {You["place"]} */
  place = "house";
  /** @type {Room | null} */
  room = null;
  /**
   * The other players in the room. One who leaves makes a gap, so that no other name moves.
   * @type {(string | null)[]}
   */
  others = [];
  /** @type {string[]} */
  holding = [];
  /** @type {Table<unknown> | null} */
  table = null;
  /**
   * The floor that the player has asked the map for. Null follows the player.
   * @type {number | null}
   */
  floor = null;
  #connection;

  /** @param {{ui: UiState}} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  get ui() {
    return this.#connection.ui;
  }

  get name() {
    return this.ui.parts.you?.name ?? "";
  }

  /** The words that Tab can complete to. */
  get words() {
    const { verbs = [] } = this.ui.parts;
    if (this.place !== "house" || !this.room) return verbs;
    const { doors, things, characters, players } = this.room;
    const directions = doors.map((door) => door.direction);
    return [verbs, directions, this.holding, things, characters, players].flat();
  }

  clear() {
    this.place = "house";
    this.room = this.table = this.floor = null;
    this.holding = [];
  }

  /** @param {Message} message */
  update({ ok, room, holding, table, ui }) {
    if (room && room.name !== this.room?.name) [this.floor, this.others] = [null, []];
    if (room) this.others = keepingOrder(this.others, room.players);
    this.room = room ?? this.room;
    this.holding = holding ?? this.holding;
    this.table = table ?? this.table;
    // A reply has a room in the house and a table at a table, so one with neither is the lobby's.
    if (room) this.place = "house";
    else if (table) this.place = "table";
    else if (ui?.you) this.place = ui.you.place;
    else if (ok) this.place = "lobby";
  }
}

/**
 * Those who stay keep their index, and newcomers fill the gaps: [A, B, C] may become [A, null, C].
 * @param {(string | null)[]} before
 * @param {string[]} present
 */
function keepingOrder(before, present) {
  const newcomers = present.filter((name) => !before.includes(name));
  const kept = before.map((name) => (name && present.includes(name) ? name : null));
  const filled = [...kept.map((name) => name ?? newcomers.shift() ?? null), ...newcomers];
  return filled.slice(0, filled.findLastIndex(Boolean) + 1);
}
