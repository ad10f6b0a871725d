// The buttons above the command line: answers to what the game has asked, and what can be done
// with whatever was just handled. The server says which, in render/proposals.

import { actionButton, onActions } from "../common/actions.js";
import { byId, commandButton, html, picture, redraw } from "../common/dom.js";
import { tr } from "../common/language.js";
import { heldThings, moreCommands } from "../house/tools.js";

/** @import { Scene } from "../common/scene.js" */
/** @import { Blank, Message, Proposal } from "../protocol/message.js" */

/** Neither a call for company nor a request for a thing is waited for longer. */
const CALL_MS = 120_000;

export class Proposals {
  #element = byId("proposals", HTMLElement);
  #scene;
  /**
   * From the last reply.
   * @type {Proposal[]}
   */
  #own = [];
  /**
   * From the last event that had any. They outlast the player's other doings.
   * @type {Proposal[]}
   */
  #calls = [];
  #callTimer = 0;
  /**
   * The one whose blank is being filled.
   * @type {Proposal | undefined}
   */
  #filling;
  /** The room that `#own` belongs to. */
  #setting = "";

  /**
   * @param {Scene} scene
   * @param {HTMLElement} area
   */
  constructor(scene, area) {
    this.#scene = scene;
    onActions(area, {
      "fill-blank": (index) => this.#show(this.#own, this.#own[Number(index)]),
      "leave-blank": () => this.#show(this.#own),
      "held-things": () => this.#show(heldThings(scene.holding)),
      "more-commands": () => this.#show(moreCommands()),
    });
  }

  /**
   * @param {Message} message
   * @param {string} line What it is the reply to, if anything.
   */
  update({ type, code, ui }, line) {
    const proposals = (ui?.proposals ?? []).flatMap((it) => withCorrection(it, line));
    const setting = `${this.#scene.place} ${this.#scene.room?.name}`;
    const hasMoved = setting !== this.#setting;
    this.#setting = setting;
    // A line that meant nothing does not take away the buttons that would have helped.
    if (type === "reply" && (code !== "unknown_verb" || proposals.length > 0)) {
      this.#calls = this.#calls.filter((it) => it.command !== line);
      // One with no label is a question such as "Take what?", so its answers are shown at once.
      const bareBlank = proposals.find((it) => it.label === "");
      return this.#show(proposals, bareBlank);
    }
    if (proposals.length > 0) this.#setCalls(proposals);
    if (hasMoved) this.#show([]);
    else this.#draw();
  }

  clear() {
    this.#setCalls([]);
    this.#show([]);
  }

  /** @param {Proposal[]} calls */
  #setCalls(calls) {
    this.#calls = calls;
    clearTimeout(this.#callTimer);
    if (calls.length > 0) this.#callTimer = setTimeout(() => this.#setCalls([]), CALL_MS);
    this.#draw();
  }

  /**
   * @param {Proposal[]} proposals
   * @param {Proposal} [filling]
   */
  #show(proposals, filling) {
    this.#own = proposals;
    this.#filling = filling;
    this.#draw();
    this.#element.scrollTop = 0;
  }

  #draw() {
    const own = this.#filling ? this.#fillers(this.#filling) : this.#buttons();
    const calls = this.#scene.place === "house" ? this.#calls : [];
    const called = calls.map(({ command = "", label }) =>
      commandButton("call", command, { "data-key": `call ${command}` }, label),
    );
    redraw(this.#element, own, called);
  }

  #buttons() {
    return this.#own.flatMap((proposal, index) => {
      const { about } = proposal;
      const isFirst = about && about !== this.#own[index - 1]?.about;
      return [isFirst ? html("b", {}, `${about}:`) : null, this.#button(proposal, index)];
    });
  }

  /**
   * @param {Proposal} proposal
   * @param {number} index
   */
  #button(proposal, index) {
    const { about, label, command = "", blank, leaves } = proposal;
    const named = { "aria-label": about && `${about}: ${label}` };
    if (!blank) return commandButton("", command, { ...named, "data-leaves": leaves }, label);
    if (blank === "text") {
      const attributes = { type: "button", "data-write": command, "data-key": command };
      return html("button", { ...attributes, ...named }, picture("pen"), label);
    }
    const attributes = { ...named, value: index, "data-key": label };
    return this.#names(proposal).length > 0 && actionButton("fill-blank", attributes, label);
  }

  /** @param {Proposal} proposal */
  #fillers(proposal) {
    const { label, command = "", after = "" } = proposal;
    const back = actionButton(
      "leave-blank",
      { "aria-label": tr("Tillbaka", "Back") },
      picture("left"),
    );
    const lead = label ? [back, html("b", {}, `${command}…${after}`.replaceAll("_", " "))] : [];
    const filler = (/** @type {string} */ name) =>
      commandButton("", command + name + after, {}, name.replaceAll("_", " "));
    return [...lead, ...this.#names(proposal).map(filler)];
  }

  /**
   * What may fill its blank.
   * @param {Proposal} proposal
   */
  #names({ blank = "text", about }) {
    const { room, holding } = this.#scene;
    const { things = [], characters = [], players = [] } = room ?? {};
    const doors = room?.doors.map((door) => door.direction) ?? [];
    /** @type {Record<Blank, string[]>} */
    const names = {
      text: [],
      held: holding,
      thing: [...things, ...holding],
      door: doors,
      someone: [...characters, ...players],
      anything: [...things, ...characters, ...doors, ...holding],
    };
    return [...new Set(names[blank])].filter((name) => name.replaceAll("_", " ") !== about);
  }
}

/**
 * Turns "did you mean" into the line as it would then be.
 * @param {Proposal} proposal
 * @param {string} line
 * @returns {Proposal[]}
 */
function withCorrection(proposal, line) {
  const { instead_of: typed, label } = proposal;
  if (typed === undefined) return [proposal];
  const at = line.toLowerCase().lastIndexOf(typed.toLowerCase());
  const command = line.slice(0, at) + label + line.slice(at + typed.length);
  return at < 0 ? [] : [{ label: command, command }];
}
