/** The stored form of the sheets, and the way to it from older versions. */

/**
 * @import { Sheet } from "./games.js"
 * @import { Library } from "./library.js"
 */

/** @param {unknown} on A match's `three_failures`, which version 1 kept apart from house rules. */
export const failuresAsHouse = (on) => (on === true ? { three_failures: true } : {});

/** @param {any} sheet Version 1 scored no `house`, even one that an imported file brought. */
function withHouse({ three_failures, ...sheet }) {
  return { ...sheet, house: failuresAsHouse(sheet.rules === "standard" && three_failures) };
}

/**
 * Whether a reader of version 1 would score it wrongly, house rules aside.
 * @param {Sheet} sheet
 */
export const isEventMatch = ({ start_levels, ended, rounds }) =>
  !!(start_levels || ended) || rounds.some((round) => round.adjust_levels);

/**
 * Version 1 for as long as it holds everything. So a full entry never has to grow, and a tab of
 * the first release can go on using it.
 * @param {Library} data
 */
function pack(data) {
  const fits = (/** @type {Sheet} */ sheet) =>
    !isEventMatch(sheet) && Object.keys(sheet.house).every((rule) => rule === "three_failures");
  if (!data.sheets.every(fits)) return { version: 2, data };
  const sheets = data.sheets.map(({ house, ...sheet }) => ({ ...sheet, ...house }));
  return { version: 1, data: { ...data, sheets } };
}

export const SHEETS = {
  name: "sheets",
  version: 2,
  empty: () => /** @type {Library} */ ({ sheets: [], recent: null }),
  migrations: { 1: (/** @type {any} */ data) => ({ ...data, sheets: data.sheets.map(withHouse) }) },
  pack,
};
