/**
 * Rounds and drafts. A draft holds `pair` (the side that finished first, or the solo dealer),
 * `ending`, `solo` ("won" or "lost"), `points` as typed (those of `pair`, then the others'),
 * `bonuses` and `note`. That of a past round also holds its `table`, `per_chip` and `amounts`.
 */

import { isRecord } from "../../values.js";
import { listOf, namesIn, SEATS, SIDE, withNote } from "../table/rounds.js";

/** @import { Draft, Round } from "../games.js" */

/**
 * A whole number, or else the text, which the engine refuses with its reason.
 * @param {unknown} typing
 */
export function numberFrom(typing) {
  const text = `${typing ?? ""}`.normalize("NFKC").replace("−", "-").trim();
  return /^-?\d{1,12}$/.test(text) ? Number(text) : text;
}

/**
 * @param {Draft} draft
 * @param {string[]} table
 * @returns {[string[], string[]] | null} The names that were tapped, and the rest.
 */
export function sidesOf(draft, table) {
  const pair = listOf(draft.pair).filter((name) => table.includes(name));
  if (table.length !== SEATS || pair.length !== (draft.solo ? 1 : SIDE)) return null;
  return [pair, table.filter((name) => !pair.includes(name))];
}

/**
 * The big hands of those who have any.
 * @param {Draft} draft
 * @returns {Map<string, (number | string)[]>}
 */
export function bonusesOf({ bonuses }) {
  const held = Object.entries(isRecord(bonuses) ? bonuses : {});
  return new Map(held.filter(([, hands]) => listOf(hands).length));
}

/**
 * @param {Draft} draft
 * @param {string[]} table
 * @param {Draft} stakes Copied into the round, so that a later change leaves it as it was.
 * @returns {Draft | null} Null while something is missing.
 */
export function roundOf(draft, table, stakes) {
  const sides = sidesOf(draft, table);
  const points = [0, 1].map((side) => numberFrom(listOf(draft.points)[side]));
  if (!sides || !draft.ending || points.includes("")) return null;
  if (draft.solo === "lost") for (const list of [sides, points]) list.reverse();
  const bonuses = bonusesOf(draft);
  return {
    winners: sides[0],
    losers: sides[1],
    ending: draft.ending,
    points,
    ...stakes,
    ...(bonuses.size ? { bonuses: Object.fromEntries(bonuses) } : {}),
    ...withNote(draft.note),
  };
}

/**
 * @param {Draft} round
 * @returns {"won" | "lost" | null} For the dealer.
 */
export function soloOf({ ending, winners }) {
  if (ending !== "solo") return null;
  return winners.length === 1 ? "won" : "lost";
}

/** @param {Round} round */
export function draftOf(round) {
  if (round.void || round.adjust) return { note: round.note };
  const { ending, bonuses, note, per_chip, amounts = {} } = round;
  const solo = soloOf(round);
  const lost = solo === "lost";
  return {
    pair: lost ? round.losers : round.winners,
    points: lost ? [...listOf(round.points)].reverse() : round.points,
    table: namesIn(round),
    ...{ ending, solo, bonuses, note, per_chip, amounts },
  };
}
