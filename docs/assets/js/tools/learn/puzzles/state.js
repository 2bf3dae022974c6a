/** The puzzles of a game, which of them are solved, and an attempt at one. */

import { readProgress, updateProgress } from "../../../progress.js";
import { openStore } from "../../../storage.js";
import { isNames } from "../../values.js";

/**
 * @import { Page, Text } from "../../../page.js"
 *
 * @typedef {object} Frame The table after a move. Lists are by seat.
 * @property {string[][]} hands
 * @property {(string[] | null)[]} played The latest move in the trick. No cards is a pass.
 * @property {number | null} top Whose play is the one to beat.
 * @property {number | null} turn
 * @property {number[]} out In the order of going out.
 *
 * @typedef {object} Puzzle
 * @property {number} id
 * @property {string} grade
 * @property {string} theme
 * @property {string[]} games
 * @property {string} wild
 * @property {string[]} key The winning first move.
 * @property {{goal: string, level: string}} request
 * @property {Frame} start
 *
 * @typedef {object} Attempt It holds nothing in one language alone.
 * @property {Puzzle} puzzle
 * @property {Frame} frame
 * @property {object[]} moves
 * @property {string[][]} plays The learner's own, from which the rest follows.
 * @property {"open" | "waiting" | "solved" | "failed"} status
 * @property {Set<string>} selected
 * @property {string[]} hint A winning move.
 * @property {"theme" | "move" | null} help
 * @property {Text | null} refused
 * @property {Frame[]} rest How a failed attempt would end.
 * @property {Attempt | null} before The turn on which it failed.
 */

/** @type {import("../../../storage.js").Store<{id: number, plays: string[][], selected: string[]}>} */
const store = openStore({
  name: "puzzle",
  version: 1,
  perTab: true,
  empty: () => ({
    id: 0,
    plays: /** @type {string[][]} */ ([]),
    selected: /** @type {string[]} */ ([]),
  }),
  isValid: ({ id, plays, selected }) => Number.isInteger(id) && [...plays, selected].every(isNames),
});

export const keptAttempt = () => store.read();

/** @param {Attempt | null} attempt */
export function keepAttempt(attempt) {
  if (!attempt) return store.attempt(store.format.empty);
  const { puzzle, plays, selected } = attempt;
  store.attempt(() => ({ id: puzzle.id, plays, selected: [...selected] }));
}

/** @param {Puzzle} puzzle Also the id of its progress. */
export const anchorOf = (puzzle) => `puzzle-${puzzle.id}`;

/**
 * @param {Page} page
 * @param {string} rules
 * @returns {Puzzle[]}
 */
export const puzzlesOf = (page, rules) =>
  page.data.puzzles.list.filter((/** @type {Puzzle} */ { games }) => games.includes(rules));

/**
 * Whether the address asks for the list or a puzzle, and this game has it.
 * @param {Page} page
 * @param {string} rules
 */
export const hasAnchoredPuzzles = (page, rules) =>
  puzzlesOf(page, rules).some((one) => ["#puzzles", `#${anchorOf(one)}`].includes(location.hash));

/** @param {Puzzle[]} puzzles */
export function unsolved(puzzles) {
  const { lessons } = readProgress();
  return puzzles.filter((puzzle) => lessons[anchorOf(puzzle)]?.done !== true);
}

/** @param {Puzzle} puzzle */
export const saveSolved = (puzzle) =>
  updateProgress("lessons", anchorOf(puzzle), () => ({ done: true, step: 0 }));

/**
 * @param {Puzzle} puzzle
 * @returns {Attempt}
 */
export const attemptAt = (puzzle) => ({
  puzzle,
  frame: puzzle.start,
  moves: [],
  plays: [],
  status: "open",
  selected: new Set(),
  hint: puzzle.key,
  help: null,
  refused: null,
  rest: [],
  before: null,
});

/** @param {Frame} frame The learner's hand in one row: each card is a column. */
export const ownColumns = (frame) => (frame.hands[0] ?? []).map((code) => [code]);
