/** The seat diagram's state, which is its address, and the answer that the build made for it. */

import { finishOf, linkedNames, linkedRound, roundFields } from "../../last-round.js";

/**
 * @import { LastRound } from "../../last-round.js"
 * @import { Page } from "../../page.js"
 * @typedef {{label: string, named: number[], clause: string, standing: string, mark: string}} Line
 * @typedef {{lines: Line[], roles: [number, string][], arrows: [number, number][]}} Answer
 *
 * @typedef {object} State
 * @property {string} ask
 * @property {string[]} taps
 * @property {LastRound | null} round
 * @property {string[]} names A score sheet's, with partners opposite; or none.
 * @property {number | null} right Which of `names` sits on the right of the first. A sheet cannot tell.
 */

export const QUESTIONS = ["cut", "threes", "finish"];
export const SEATS = [0, 1, 2, 3];
export const BESIDE_FIRST = [1, 3];

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 * @returns {State}
 */
export function fromQuery(page, query) {
  const ask = QUESTIONS.find((name) => name === query.get("ask")) ?? "cut";
  const state = {
    ask,
    taps: query.get("taps")?.split(" ") ?? [],
    round: ask === "finish" ? linkedRound(query) : null,
    names: linkedNames(),
    right: BESIDE_FIRST.find((seat) => `${seat}` === query.get("right")) ?? null,
  };
  const fits = leadsOn(page, state) && finishIn(page, state)?.orders.length !== 0;
  return fits && !isUnseated(state) ? state : { ...state, taps: [] };
}

/** @param {State} state */
export function toQuery({ ask, taps, round, right }) {
  const query = new URLSearchParams({ ask, ...roundFields(round) });
  if (right) query.set("right", `${right}`);
  if (taps.length) query.set("taps", taps.join(" "));
  return query;
}

/** @param {State} state */
export const isUnseated = ({ names, right }) => names.length > 0 && !right;

/**
 * @param {State} state
 * @param {number} seat
 */
export function nameAt({ names, right }, seat) {
  if (!BESIDE_FIRST.includes(seat)) return names[seat];
  return right ? names[right === 1 ? seat : SEATS.length - seat] : undefined;
}

/**
 * @param {State} state
 * @param {string} tap
 */
export const after = (state, tap) => ({ ...state, taps: [...state.taps, tap] });

/** @param {{ask: string, taps: string[]}} state */
const keyOf = ({ ask, taps }) => [ask, ...taps].join(" ");

/**
 * Whether these taps are an answer, or the start of one.
 * @param {Page} page
 * @param {State} state
 */
export function leadsOn(page, state) {
  const start = `${keyOf(state)} `;
  return Object.keys(page.data.seating.answers).some((key) => `${key} `.startsWith(start));
}

/**
 * @param {Page} page
 * @param {State} state
 */
export function finishIn(page, { round, taps }) {
  if (!round) return undefined;
  const outcomes = new Map();
  for (const [key, answer] of Object.entries(page.data.seating.answers)) {
    const [ask, ...order] = key.split(" ");
    if (ask === "finish") outcomes.set(order.join(""), answer);
  }
  return finishOf(round, taps.join(""), outcomes);
}

/**
 * @param {Page} page
 * @param {State} state
 * @returns {Answer | undefined}
 */
export function answerTo(page, state) {
  const taps = [...(finishIn(page, state)?.settled ?? state.taps)];
  return page.data.seating.answers[keyOf({ ask: state.ask, taps })];
}

/**
 * Another question. Players whom the ♥3s have moved keep their new seats.
 * @param {Page} page
 * @param {State} state
 * @param {string} ask
 * @returns {State}
 */
export function withQuestion(page, state, ask) {
  if (ask === state.ask) return { ...state, taps: [] };
  const asked = { ...state, ask, taps: [], round: null };
  if (state.ask !== "threes" || !state.names.length || !state.right) return asked;
  const moves = new Map(answerTo(page, state)?.arrows);
  const names = SEATS.map((seat) => nameAt(state, moves.get(seat) ?? seat) ?? "");
  return { ...asked, names, right: 1 };
}
