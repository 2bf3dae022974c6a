/** Where names stand in the rounds of a game whose sides change and whose totals are by player. */

import { isNames, isRecord } from "../../values.js";

/** @import { Draft, Sheet } from "../games.js" */

export const SEATS = 4;
export const SIDE = 2;

/**
 * @param {unknown} list
 * @returns {any[]}
 */
export const listOf = (list) => (Array.isArray(list) ? list : []);

/** @param {any} round */
export function isRound(round) {
  return (
    !!round.void || isRecord(round.adjust) || (isNames(round.winners) && isNames(round.losers))
  );
}

/**
 * @param {Draft} round
 * @returns {string[]}
 */
export function namesIn(round) {
  return [...listOf(round.winners), ...listOf(round.losers), ...Object.keys(round.adjust ?? {})];
}

/** @type {import("../games.js").Game["winners"]} */
export const winners = (_, round) => listOf(round.winners);

/**
 * @param {Sheet} sheet
 * @param {string} from
 * @param {string} to
 * @returns {Sheet}
 */
export function rename(sheet, from, to) {
  const swap = (/** @type {string} */ name) => (name === from ? to : name);
  /** @param {any} record */
  const renamed = (record) => {
    const copy = { ...record };
    for (const key of ["winners", "losers", "pair", "out", "left"]) {
      if (Array.isArray(copy[key])) copy[key] = copy[key].map(swap);
    }
    for (const key of ["adjust", "bonuses"].filter((key) => isRecord(copy[key]))) {
      copy[key] = Object.fromEntries(Object.entries(copy[key]).map(([n, p]) => [swap(n), p]));
    }
    return copy;
  };
  return { ...renamed(sheet), draft: renamed(sheet.draft), rounds: sheet.rounds.map(renamed) };
}

/** @param {unknown} note */
export const withNote = (note) => (note && typeof note === "string" ? { note } : {});
