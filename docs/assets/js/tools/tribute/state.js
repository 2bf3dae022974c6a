/** The tribute helper's state, which is its URL. */

import { currentGame } from "../../game.js";
import { houseText } from "../../house.js";
import { underHouse } from "../../house-tables.js";
import { houseOfLink } from "../../in-force.js";
import { finishOf, linkedNames, linkedRound, roundFields } from "../../last-round.js";

/** @import { Page } from "../../page.js" */

/**
 * @typedef {object} State
 * @property {string} level
 * @property {string} rules
 * @property {import("../../house.js").House} house
 * @property {boolean} linked Whether `house` is a link's, such as a score sheet's, and not the table's.
 * @property {string} order Seats as they finished, such as "0213".
 * @property {import("../../last-round.js").LastRound | null} round With it, `order` holds only the
 *   seats that had to be tapped.
 * @property {string[]} names By seat; empty without names.
 * @property {string[]} jokers By seat: how many big jokers, or "" until asked.
 * @property {string[]} highest By seat: a card, or "" until asked.
 */

export const SEATS = [0, 1, 2, 3];
export const JOKER_COUNTS = ["0", "1", "2"];
export const BIG_JOKER = "BJ";
export const UNASKED = SEATS.map(() => "");

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 * @returns {{state: State, fault?: import("../../in-force.js").Fault}}
 */
export function fromQuery(page, query) {
  const counts = SEATS.map((seat) => query.get(`jokers${seat}`) ?? "");
  // A level that does not exist is kept, for the engine to refuse.
  const level = query.get("level") ?? currentGame().level;
  const asks = query.has("order") || query.has("winner") || query.has("house");
  const { game, fault } = houseOfLink(page, query, { rules: page.data.tribute.rules, level }, asks);
  const state = {
    ...game,
    order: query.get("order") ?? "",
    round: linkedRound(query),
    names: query.has("names") ? linkedNames(query) : linkedNames(),
    jokers: counts.map((count) => (JOKER_COUNTS.includes(count) ? count : "")),
    highest: SEATS.map((seat) => query.get(`highest${seat}`) ?? ""),
  };
  const contradicts = finishIn(page, state)?.orders.length === 0;
  return { state: contradicts ? { ...state, round: null } : state, fault };
}

/**
 * The levels that this table plays, and whether the one on show lies beyond them.
 * @param {Page} page
 * @param {State} state
 * @returns {{levels: string[], beyond: boolean}}
 */
export function levelsOf(page, { house, level }) {
  const all = page.data.match_levels;
  const levels = underHouse(all, house);
  return { levels, beyond: all.usual.includes(level) && !levels.includes(level) };
}

/**
 * Who owes tribute after each order of finishing. The build has asked the engine, so this needs no wait.
 * @param {Page} page
 * @param {State} state
 * @returns {Map<string, number[]>}
 */
export const payersByOrder = (page, { house }) =>
  new Map(underHouse(page.data.tribute.payers, house));

/**
 * @param {Page} page
 * @param {State} state
 */
export const finishIn = (page, state) =>
  state.round ? finishOf(state.round, state.order, payersByOrder(page, state)) : undefined;

/**
 * @param {Page} page
 * @param {State} state
 */
export const wholeOrder = (page, state) => finishIn(page, state)?.settled ?? state.order;

/** @param {State} state */
export function toQuery({ level, house, linked, order, round, jokers, highest }) {
  const query = new URLSearchParams({ level, ...roundFields(round) });
  if (linked || ((order || round) && houseText(house))) query.set("house", houseText(house));
  if (order) query.set("order", order);
  for (const seat of SEATS) {
    if (jokers[seat]) query.set(`jokers${seat}`, jokers[seat]);
    if (highest[seat]) query.set(`highest${seat}`, highest[seat]);
  }
  return query;
}

/**
 * @param {Page} page
 * @param {State} state
 */
export function toRequest(page, state) {
  const { rules, level, house, jokers, highest } = state;
  const hands = SEATS.map((seat) =>
    [...Array(Number(jokers[seat])).fill(BIG_JOKER), highest[seat]].join(" "),
  );
  const seats = [...wholeOrder(page, state)].map((seat) => (/\d/.test(seat) ? Number(seat) : seat));
  return { op: "tribute", rules, level, house, order: seats, hands };
}

/**
 * @param {State} state
 * @param {string} order
 * @returns {State}
 */
export function withOrder(state, order) {
  return { ...state, order, jokers: UNASKED, highest: UNASKED };
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} jokers
 * @param {string} highest
 * @returns {State}
 */
export function withHand(state, seat, jokers, highest) {
  return {
    ...state,
    jokers: state.jokers.map((old, each) => (each === seat ? jokers : old)),
    highest: state.highest.map((old, each) => (each === seat ? highest : old)),
  };
}
