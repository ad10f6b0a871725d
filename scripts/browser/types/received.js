// Says which of the page's types each thing that it receives must have.

/** @import { Message } from "../../../src/server/web/page/protocol/message.js" */
/** @import { BlackjackState, SokobanState, SpejlaegState, TictactoeState } from "../../../src/server/web/page/protocol/tables.js" */
/** @import { decode, enter, fetchWords } from "../../../src/server/web/page/workshop/api.js" */
/** @import { Answer, Answers } from "../../../src/server/web/page/workshop/protocol.js" */

/**
 * One line of a recording.
 * @typedef {object} Received
 * @property {Message} [message] From the socket.
 * @property {States} [state] The message's `table.state`, under the name of its game.
 * @property {ApiAnswers & OtherAnswers} [workshop] An answer, under the name of its request.
 */

/**
 * @typedef {object} States
 * @property {BlackjackState} [blackjack]
 * @property {SokobanState} [sokoban]
 * @property {SpejlaegState} [spejlaeg]
 * @property {TictactoeState} [tictactoe]
 */

/** @typedef {{[Action in keyof Answers]?: Answer<Answers[Action]>}} ApiAnswers */

/**
 * @typedef {object} OtherAnswers
 * @property {Awaited<ReturnType<typeof decode>>} [decode]
 * @property {Awaited<ReturnType<typeof enter>>} [enter]
 * @property {Awaited<ReturnType<typeof fetchWords>>} [words]
 */

export {};
