/**
 * What makes two copies of a sheet the same, and one the later. No clock is trusted: a sheet's
 * `trail` marks the last few states in which it was sent or received. See docs/dev/sharing.md.
 */

import { houseText } from "../../../house.js";
import { isRecord, same } from "../../values.js";
import { gameOf } from "../games.js";
import { hashOf, withoutId } from "../ids.js";

/**
 * @import { Draft, Sheet } from "../games.js"
 * @typedef {"same" | "later" | "earlier" | "different"} Relation
 */

const TRAIL_LENGTH = 6;
const MARK = /^\d{1,9}\.[0-9a-z]{1,5}$/;
/** How a phone holds and shows a sheet, as against what happened at the table. */
const NOT_RECORD = ["id", "trail", "draft", "deleted", "stones", "out", "left", "clock"];

/**
 * A value as text, without what a trip through a file may change: key order and empty fields.
 * @param {unknown} value
 */
export function essence(value) {
  return JSON.stringify(value, (key, inner) => {
    if (!isRecord(inner)) return inner;
    const says = (/** @type {any} */ field) =>
      typeof field === "object"
        ? Object.keys(field ?? {}).length
        : field || (field === 0 && key !== "adjust");
    const fields = Object.entries(inner).filter(([, field]) => says(field));
    return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** @param {Draft} round */
export const roundEssence = (round) => essence(withoutId(round));

/**
 * All that a sheet records, but its rounds.
 * @param {Sheet} sheet
 * @returns {Record<string, unknown>}
 */
export function factsOf(sheet) {
  const all = { ...sheet, ...gameOf(sheet)?.ownFields(sheet), house: houseText(sheet.house) };
  return Object.fromEntries(
    Object.entries(all).filter(([key]) => key !== "rounds" && !NOT_RECORD.includes(key)),
  );
}

/** @param {Sheet} sheet */
const recordOf = (sheet) => essence(factsOf(sheet)) + sheet.rounds.map(roundEssence).join("");

/** @param {Sheet} sheet */
export const fingerprint = (sheet) => (hashOf(recordOf(sheet)) % 36 ** 5).toString(36);

/**
 * @param {Sheet} sheet
 * @returns {string[]}
 */
export function trailOf({ trail }) {
  const marks = Array.isArray(trail) ? trail.slice(-TRAIL_LENGTH) : [];
  return marks.filter((mark) => typeof mark === "string" && MARK.test(mark));
}

/**
 * The number of the last state in which a sheet was sent or received.
 * @param {Sheet} sheet
 */
export const stageOf = (sheet) => Number.parseInt(trailOf(sheet).at(-1) ?? "0", 10);

/**
 * The sheet with its present state at the end of its trail: the very same value, if it was already.
 * Marks are numbered, so that a state which an undo brings back still counts as a later one.
 * @param {Sheet} sheet
 * @returns {Sheet}
 */
export function marked(sheet) {
  const trail = trailOf(sheet);
  const now = `.${fingerprint(sheet)}`;
  if (trail.at(-1)?.endsWith(now)) return sheet;
  return { ...sheet, trail: [...trail, `${stageOf(sheet) + 1}${now}`].slice(-TRAIL_LENGTH) };
}

/** @param {Sheet | null} sheet One that has arrived. */
export const isAsSent = (sheet) => sheet !== null && marked(sheet) === sheet;

/**
 * Whether `sheet` has been through the present state of `other`.
 * @param {Sheet} sheet
 * @param {Sheet} other
 */
const follows = (sheet, other) => trailOf(sheet).includes(trailOf(marked(other)).at(-1) ?? "");

/**
 * What an arriving copy is to the one here.
 * @param {Sheet} theirs
 * @param {Sheet} mine
 * @returns {Relation}
 */
export function relation(theirs, mine) {
  if (recordOf(theirs) === recordOf(mine)) return "same";
  // A file that was edited after its export is no state that any phone has shown.
  if (marked(theirs) !== theirs) return "different";
  if (follows(theirs, mine)) return "later";
  return follows(mine, theirs) ? "earlier" : "different";
}

/**
 * For sheets that no id connects: whether one is the other, perhaps with more rounds and players.
 * A club's table may have no title or date, and then fits any.
 * @param {Sheet} theirs
 * @param {Sheet} mine
 */
export function resembles(theirs, mine) {
  const headed = ["rules", "title", "date"].every(
    (key) => !theirs[key] || theirs[key] === mine[key],
  );
  if (!headed) return false;
  const [short, long] = theirs.rounds.length < mine.rounds.length ? [theirs, mine] : [mine, theirs];
  if (!short.rounds.length)
    return !theirs.id && !long.rounds.length && same(theirs.players, mine.players);
  return (
    (short.players.every((name) => long.players.includes(name)) ||
      long.players.every((name) => short.players.includes(name))) &&
    short.rounds.every((round, index) => roundEssence(round) === roundEssence(long.rounds[index]))
  );
}
