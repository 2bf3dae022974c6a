/**
 * What the engine's `_table` and `_review` ops take and answer.
 * @import { House } from "../../house.js"
 * @import { Text } from "../../page.js"
 *
 * @typedef {{rules?: string, house?: House, level?: string, earlier?: number[][]}} Setup
 * @typedef {{kind: string, rank: string, size: number, suit?: string}} Reading
 * @typedef {{seat: number, cards: string[], reading?: Reading, type?: string}} Move No cards is a pass.
 * @typedef {Move & {name?: Text}} NamedMove
 * @typedef {Text & {clause?: string, interpretation?: boolean, house?: boolean}} Reason
 * @typedef {Reason & {code: string}} Step
 * @typedef {{seat: number, type: string, count?: number, text?: Text, cards?: string[], to?: number}
 *   & Partial<Reading>} TableEvent
 * @typedef {{id: string, label: Text, value: string, cards: string[]}} Sign
 * @typedef {{role: "you" | "partner" | "opponent" | "unknown", tags: Text[], count_known: boolean}} Seat
 * @typedef {{seat: number, cards: string[], name: Text | null, trick: number}} LogEntry
 * @typedef {"won" | "lost" | "even"} Outcome
 *
 * @typedef {object} Result
 * @property {Outcome} outcome
 * @property {number[]} winners
 * @property {number[]} places By seat.
 * @property {Text[]} figures By seat.
 * @property {Text} sum
 * @property {Step[]} steps
 * @property {Setup | null} next The match's next round.
 * @property {boolean} match_won By either side.
 * @property {boolean} capped
 * @property {boolean} reviewable
 *
 * @typedef {object} Table
 * @property {true} ok
 * @property {Move[]} moves
 * @property {string[][]} hand
 * @property {number[]} counts
 * @property {number | null} turn
 * @property {string | null} wild
 * @property {Sign[]} signs
 * @property {Seat[]} seats
 * @property {{title: Text, text: Text, cards: string[], events: TableEvent[]}} opening
 * @property {{type: string, prompt: Text, button: Text, allowed: string[]} | null} step
 * @property {Step[]} explain
 * @property {LogEntry[]} log
 * @property {(NamedMove | null)[]} trick
 * @property {number | null} to_beat
 * @property {boolean} can_beat
 * @property {string[]} strengths
 * @property {number[]} out
 * @property {TableEvent[]} events
 * @property {Text} [reason]
 * @property {NamedMove} [hint]
 * @property {Reason} [refused]
 * @property {(Reading & {name: Text})[]} [choose]
 * @property {string[][]} [groups]
 * @property {Result} [result]
 *
 * @typedef {Table | {ok: false, error: Text}} Reply
 *
 * @typedef {{ok: true, weighed: number, of: number}} Progress
 * @typedef {{hands: string[][][], trick: (number | null)[], to_beat: number | null, turn: number | null,
 *   out: number[]}} Frame `trick` points into the log.
 * @typedef {{at: number, move: NamedMove, reason: Text, fault?: Step | null}} Moment
 * @typedef {Progress & {ranks: string[], frames: Frame[], mistakes: Moment[], good: Moment | null}} Review
 */

export const LEARNER = 0;
export const SEATS = [0, 1, 2, 3];
