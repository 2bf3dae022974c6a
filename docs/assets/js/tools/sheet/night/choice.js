/** Which sheets this tab adds up, and whether their standings are open. */

import { openStore } from "../../../storage.js";
import { isNames, today } from "../../values.js";
import { tonight } from "../tab.js";

/**
 * @import { Format } from "../../../storage.js"
 * @import { Sheet } from "../games.js"
 * @typedef {object} Choice
 * @property {boolean} open
 * @property {string} rules
 * @property {string} [instead_of] The page's game when `rules` was chosen, which holds while it does.
 * @property {string} range One of `RANGES`.
 * @property {string[]} chosen The ids of the sheets chosen by hand.
 * @property {string[]} left_out Refused sheets that the referee has agreed to do without.
 */

export const RANGES = ["tonight", "month", "chosen"];

/** @type {Format<Choice>} */
const FORMAT = {
  name: "standings-tab",
  version: 1,
  perTab: true,
  empty: () => ({ open: false, rules: "", range: "tonight", chosen: [], left_out: [] }),
  isValid: ({ rules, range, chosen, left_out }) =>
    typeof rules === "string" && RANGES.includes(range) && isNames(chosen) && isNames(left_out),
};

const store = openStore(FORMAT);

export const readChoice = () => store.read();

/** @param {Partial<Choice>} fields */
export const choose = (fields) => store.update((choice) => ({ ...choice, ...fields }));

/**
 * The range's sheets, of every game.
 * @param {Sheet[]} sheets
 * @param {Choice} choice
 */
export function inRange(sheets, { range, chosen }) {
  const ids = new Set(chosen);
  // A sheet from an older release may be dated after midnight.
  const [first, last] = [tonight(), today()];
  const month = first.slice(0, 7);
  return sheets.filter(({ id, date, deleted }) => {
    if (deleted) return false;
    if (range === "chosen") return ids.has(id);
    return (first <= date && date <= last) || (range === "month" && date.startsWith(month));
  });
}
