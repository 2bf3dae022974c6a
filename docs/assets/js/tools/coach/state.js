/** The coach's state, and its link. */

import { linkFields, rulesOfLink } from "../../in-force.js";

/**
 * @import { Entry } from "../../answers/replies.js"
 * @import { InForce } from "../../in-force.js"
 * @import { Page } from "../../page.js"
 * @typedef {"edit" | "splits" | "bombs" | "beat"} View
 *
 * @typedef {object} State
 * @property {InForce} game
 * @property {string} cards The hand as it was entered.
 * @property {string} seed The deal on show, or empty when the hand was entered.
 * @property {Entry} against
 * @property {View} view
 */

/** @type {View[]} */
export const VIEWS = ["edit", "splits", "bombs", "beat"];
const SEEDS = 1_000_000;

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 */
export function fromQuery(page, query) {
  const cards = query.get("cards") ?? "";
  const seed = cards ? "" : (query.get("seed") ?? "");
  const against = { text: query.get("against") ?? "", declared: query.get("against_as") ?? "" };
  const forHand = against.text ? "beat" : "splits";
  const view = VIEWS.find((name) => name === query.get("view"));
  const { game, fault, offer } = rulesOfLink(page, query, asks({ cards, seed, against }));
  /** @type {State} */
  const state = { game, cards, seed, against, view: view ?? (cards || seed ? forHand : "edit") };
  return { state, fault, offer };
}

/** @param {Pick<State, "cards" | "seed" | "against">} state */
export const asks = ({ cards, seed, against }) => Boolean(cards || seed || against.text);

/** @param {State} state */
export function toQuery(state) {
  const { game, cards, seed, against, view } = state;
  const fields = { seed, cards, against: against.text, against_as: against.declared, view };
  const given = Object.entries(fields).filter(([, value]) => value);
  return new URLSearchParams([...Object.entries(linkFields(game, asks(state))), ...given]);
}

/**
 * @param {State} state
 * @returns {State}
 */
export function withNewDeal(state) {
  const seed = String(1 + Math.floor(Math.random() * (SEEDS - 1)));
  return { ...state, seed, cards: "", view: state.view === "edit" ? "splits" : state.view };
}

/**
 * @param {State} state
 * @param {string} cards
 * @returns {State}
 */
export function withHand(state, cards) {
  return { ...state, cards, seed: "" };
}

/**
 * @param {State} state
 * @param {string} text
 * @returns {State}
 */
export function withAgainst(state, text, declared = "") {
  return { ...state, against: { text, declared } };
}

/** @param {State} state */
export function hasHand({ cards, seed }) {
  return Boolean(cards.trim() || seed);
}
