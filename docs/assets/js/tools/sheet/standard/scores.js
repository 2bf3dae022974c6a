/** Asks the engine to replay the match. */

import { html } from "lit-html";
import { ask } from "../../../python/client.js";
import { withoutId } from "../ids.js";
import { notScored } from "../parts.js";

/**
 * @import { Text } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 * @typedef {Text & {clause: string | null, interpretation: boolean, house?: boolean}} Step
 * @typedef {{id: string, level: string, levels: string[], counted: boolean, steps: Step[]}} Line
 * @typedef {{winner: number | null, match_points: number[], level_difference: number}} Result
 * @typedef {object} Scores
 * @property {string[]} levels
 * @property {number | null} round_of
 * @property {string} level
 * @property {string} wild
 * @property {number[] | null} failures
 * @property {boolean} match_won
 * @property {Result | null} result
 * @property {Step[]} steps How `result` was reached.
 * @property {Line[]} lines
 */

/**
 * @param {Sheet} sheet
 * @returns {Promise<{scores: Scores} | {error: Text}>}
 */
export async function score({ rules, house, players, rounds, start_levels, ended }) {
  const match = { rules, house, players, start_levels, ended };
  const reply = await ask({ op: "ledger", ...match, rounds: rounds.map(withoutId) });
  if (!reply.ok) return { error: reply.error };
  const lines = rounds.map(({ id }, index) => ({ ...reply.rounds[index], id }));
  return { scores: { ...reply, lines } };
}

/**
 * @param {Desk} desk
 * @param {number} index
 * @returns {Line | undefined}
 */
export function scoredLine({ scores, sheet }, index) {
  const line = scores?.lines[index];
  return line?.id === sheet.rounds[index]?.id ? line : undefined;
}

/** @param {Desk} desk */
export const waiting = ({ page }) => html`<small>${notScored(page)}</small>`;
