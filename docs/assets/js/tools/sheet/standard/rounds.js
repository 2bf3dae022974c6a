/** Rounds and drafts. A draft holds `side` (who won, or who forfeits), `partner`, `foul` and `note`. */

/**
 * @import { Page } from "../../../page.js"
 * @import { Draft, Round, Sheet } from "../games.js"
 */

export const SIDES = [0, 1];

/**
 * @param {Sheet} sheet
 * @param {number} side
 */
export const namesOf = ({ players }, side) => players.filter((_, seat) => seat % 2 === side);

/**
 * @param {Sheet} sheet
 * @param {number} side
 */
export const sideName = (sheet, side) => namesOf(sheet, side).join(" + ");

/** @param {any} round */
export const wasPlayed = (round) => !round.void && SIDES.includes(round.winner);

/** @param {any} round */
export const isRound = (round) =>
  !!round.void || wasPlayed(round) || Array.isArray(round.adjust_levels);

/** @param {unknown} note */
export const withNote = (note) => (note && typeof note === "string" ? { note } : {});

/** @param {Round} round */
export function draftOf({ winner, partner, foul, note }) {
  return { side: foul ? 1 - winner : winner, partner, foul, note };
}

/**
 * @param {Draft} draft
 * @returns {Draft | null} Null while something is missing.
 */
export function roundOf({ side, partner, foul, note }) {
  if (!SIDES.includes(side)) return null;
  if (foul) return { winner: 1 - side, foul: true, ...withNote(note) };
  return partner ? { winner: side, partner, ...withNote(note) } : null;
}

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 */
export function fromLink(page, query) {
  const clause = query.get("foul");
  if (clause === null) return null;
  const note = /^S\d\d?$/.test(clause) ? page.t("common.clause", { clause }) : "";
  return { foul: true, side: null, note };
}
