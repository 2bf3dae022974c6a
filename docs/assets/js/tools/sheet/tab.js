/** What belongs to this tab alone: the sheet on show, what can be undone, and the set-up form. */

import { openStore, peek } from "../../storage.js";
import { today } from "../values.js";
import { failuresAsHouse, SHEETS } from "./format.js";
import { Shelves } from "./shelves.js";

/**
 * @import { Format } from "../../storage.js"
 * @import { Sheet } from "./games.js"
 * @import { Library } from "./library.js"
 * @import { Step } from "./steps.js"
 * @typedef {{label: string, steps: Step[]}} Change `label` names `sheet.did_<label>`.
 *
 * @typedef {object} KeptForm
 * @property {string[]} names In playing order.
 * @property {Record<string, string | boolean | null>} fields
 * @property {string} [rules] The game picked in the form, while the page's is `instead_of`.
 * @property {string} [instead_of]
 */

/** @type {Format<{shown: string | null, done: Change[], undone?: Change[], form?: KeptForm}>} */
const FORMAT = {
  name: "sheet-tab",
  version: 2,
  perTab: true,
  empty: () => ({ shown: null, done: [] }),
  isValid: (data) => Array.isArray(data.done) && Array.isArray(data.undone ?? []),
  migrations: { 1: (data) => ({ ...data, done: data.done.map(withHouseSteps) }) },
};

/** @param {{steps: any[]}} change */
function withHouseSteps(change) {
  const steps = change.steps.map((step) =>
    step.key === "three_failures"
      ? { ...step, key: "house", from: failuresAsHouse(step.from), to: failuresAsHouse(step.to) }
      : step,
  );
  return { ...change, steps };
}

export const tab = openStore(FORMAT);

/** An evening's sheet is still tonight's this long after midnight. */
const SMALL_HOURS_MS = 6 * 3_600_000;
export const tonight = () => today(new Date(Date.now() - SMALL_HOURS_MS));

/** @returns {(sheet: Sheet) => boolean} Whether one is dated tonight, or has had a round in this tab. */
export function inUse() {
  const since = tonight();
  const played = tab.read().done.flatMap(({ label, steps }) => (label === "add" ? steps : []));
  const ids = new Set(played.map((step) => step.sheet));
  return ({ id, date }) => date >= since || ids.has(id);
}

/**
 * The sheet that this tab shows for a game.
 * @param {Library} library
 * @param {string} rules
 */
export function sheetOnShow({ sheets, recent }, rules) {
  const open = sheets.filter((sheet) => !sheet.deleted && sheet.rules === rules);
  const find = (/** @type {string | null} */ id) => open.find((sheet) => sheet.id === id);
  return find(tab.read().shown) ?? find(recent) ?? open.at(-1);
}

const unchecked = new Shelves((sheet) => sheet.draft && Array.isArray(sheet.rounds));

/**
 * The sheet that a link would add to, if it is dated tonight, or shown in this tab.
 * Other tools call this, so it keeps clear of library.js, which brings every game's code.
 * @param {string} rules
 */
export function tonightsSheet(rules) {
  const sheet = sheetOnShow(peek(SHEETS.name, unchecked), rules);
  return sheet && (sheet.id === tab.read().shown || sheet.date >= tonight()) ? sheet : undefined;
}
