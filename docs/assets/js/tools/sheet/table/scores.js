/** Asks the engine to score only the rounds that it has not yet seen. */

import { ask } from "../../../python/client.js";
import { same } from "../../values.js";
import { withoutId } from "../ids.js";

/**
 * @import { Text } from "../../../page.js"
 * @import { Round, Sheet } from "../games.js"
 * @typedef {{round: Round, changes: Record<string, number>, sum: Text}} Line
 * @typedef {object} Scores
 * @property {string[]} players
 * @property {Sheet["house"]} house
 * @property {Line[]} lines
 * @property {Map<string, number>} totals
 * @property {{from: string, to: string, points: number}[]} payments
 * @property {Map<string, {balance: number, black: number, white: number}>} stones Nanhu only.
 */

const ROUNDS_PER_REQUEST = 2000;

/**
 * @param {Sheet} sheet
 * @param {Scores | null} known
 * @returns {Promise<{scores: Scores} | {error: Text}>}
 */
export async function score({ rules, house, players, rounds }, known) {
  const fits = same(known?.house, house) && known?.players.every((name) => players.includes(name));
  const usable = fits ? known : null;
  const old = usable?.lines ?? [];
  const shared = Math.min(old.length, rounds.length);
  let [head, tail] = [0, 0];
  while (head < shared && same(old[head]?.round, rounds[head])) head++;
  while (head + tail < shared && same(old.at(-1 - tail)?.round, rounds.at(-1 - tail))) tail++;

  let totals = new Map(players.map((name) => [name, usable?.totals.get(name) ?? 0]));
  for (const gone of old.slice(head, old.length - tail)) addChanges(totals, gone, -1);
  const fresh = rounds.slice(head, rounds.length - tail);
  /** @type {Line[]} */
  const lines = [];
  let reply;
  do {
    const batch = fresh.slice(lines.length, lines.length + ROUNDS_PER_REQUEST);
    const request = { op: "ledger", rules, house, players };
    reply = await ask({
      ...request,
      rounds: batch.map(withoutId),
      start: Object.fromEntries(totals),
    });
    if (!reply.ok) {
      // Asked again from the first round, so that the message has the sheet's own round number.
      const whole = await ask({ ...request, rounds: rounds.map(withoutId) });
      return { error: whole.error ?? reply.error };
    }
    for (const [index, round] of batch.entries()) lines.push({ ...reply.rounds[index], round });
    totals = new Map(Object.entries(reply.totals));
  } while (lines.length < fresh.length);

  const all = old.slice(0, head).concat(lines, old.slice(old.length - tail));
  const stones = new Map(Object.entries(reply.stones ?? {}));
  return { scores: { players, house, lines: all, totals, payments: reply.payments, stones } };
}

/**
 * @param {Map<string, number>} totals
 * @param {Line} line
 */
function addChanges(totals, { changes }, sign = 1) {
  for (const name in changes)
    totals.set(name, (totals.get(name) ?? 0) + sign * (changes[name] ?? 0));
}

/**
 * Running totals at evenly spaced rounds, the last included.
 * @param {Scores} scores
 * @param {number} most
 */
export function samplesOf({ players, lines }, most) {
  const totals = new Map(players.map((name) => [name, 0]));
  const samples = [{ round: 0, totals: [...totals.values()] }];
  const gap = Math.ceil(lines.length / most);
  lines.forEach((line, index) => {
    addChanges(totals, line);
    const round = index + 1;
    if (round % gap === 0 || round === lines.length)
      samples.push({ round, totals: [...totals.values()] });
  });
  return samples;
}
