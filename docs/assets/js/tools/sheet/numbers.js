/** Round numbers. A referee's adjustment is an entry in `rounds`, but not a round. */

/**
 * @import { Page } from "../../page.js"
 * @import { Draft } from "./games.js"
 */

/** @param {Draft} entry */
export const isAdjustment = (entry) => !!(entry.adjust || entry.adjust_levels);

/**
 * @param {Draft[]} entries
 * @param {number} [end] Only the entries before this index are counted.
 */
export function roundCount(entries, end = entries.length) {
  return entries.slice(0, end).filter((entry) => !isAdjustment(entry)).length;
}

/**
 * "Round 3", or "Referee's adjustment".
 * @param {Page} page
 * @param {Draft[]} entries
 * @param {number} index
 * @param {Draft} [entry] For one that is not among them now.
 */
export function entryName(page, entries, index, entry = entries[index] ?? {}) {
  if (isAdjustment(entry)) return page.t("sheet.adjust");
  return page.t("sheet.round", { number: roundCount(entries, index) + 1 });
}

/**
 * What stands above the last entry's sum. That of an adjustment says what it is, so this says why.
 * @param {Page} page
 * @param {Draft[]} entries
 * @returns {string}
 */
export function lastEntryName(page, entries) {
  const last = entries.at(-1) ?? {};
  return isAdjustment(last) ? (last.note ?? "") : entryName(page, entries, entries.length - 1);
}

/**
 * "Rounds: 3", and the adjustments if there are any.
 * @param {Page} page
 * @param {Draft[]} entries
 */
export function countText(page, entries) {
  const count = roundCount(entries);
  const rounds = page.t("sheet.round_count", { count });
  const others = entries.length - count;
  return others ? `${rounds} · ${page.t("sheet.adjust_count", { count: others })}` : rounds;
}
