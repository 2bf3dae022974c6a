/** Has the engine add sheets up, and puts its rows into words. */

import { latest } from "../../../python/client.js";
import { gameOf } from "../games.js";
import { withoutId } from "../ids.js";
import { signed } from "../parts.js";

/**
 * @import { Page, Text } from "../../../page.js"
 * @import { Row } from "../../../ui/poster/draw.js"
 * @import { Sheet } from "../games.js"
 * @typedef {{rows: any[], alike: string[][], running: Sheet[]}} Counted
 * @typedef {object} Refused
 * @property {Text} error
 * @property {Sheet} [sheet] The one at fault.
 * @property {string[]} [pair] Joined names that both stand on it.
 */

const ask = latest();

/**
 * @param {Sheet[]} sheets Of one game.
 * @param {string[][]} join
 * @returns {Promise<Counted | Refused | null>} Null if a later count has taken its place.
 */
export async function count(sheets, join) {
  const plain = sheets.map((sheet) => ({ ...sheet, rounds: sheet.rounds.map(withoutId) }));
  const reply = await ask({ op: "standings", sheets: plain, join });
  if (!reply) return null;
  /** @param {number} number */
  const numbered = (number) => sheets[number - 1];
  if (reply.ok) return { ...reply, running: reply.running.map(numbered) };
  const { error } = reply;
  const sheet = numbered(error.sheet);
  if (!sheet) return { error };
  if (error.field === "join") {
    const seated = join.map((names) => names.filter((name) => sheet.players.includes(name)));
    return { error, sheet, pair: seated.find((names) => names.length > 1) };
  }
  // In the words that the sheet itself shows, without its number in this request.
  return { error, ...(await gameOf(sheet)?.score(sheet, null)), sheet };
}

/**
 * @param {Page} page
 * @param {any} row A player's, or a pair's.
 * @returns {Row}
 */
export function rowInWords(page, { names, place, total, level_difference, ...record }) {
  if (level_difference === undefined) {
    const detail = record.rounds ? page.t("night.player_record", record) : "";
    return { names, place, figure: signed(total), detail };
  }
  const detail = page.t("night.pair_record", { ...record, levels: signed(level_difference) });
  return { names, place, figure: String(total), detail };
}
