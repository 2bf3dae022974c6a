/** Every sheet on this phone. */

import { flat, houseText, tidied } from "../../house.js";
import { openStore } from "../../storage.js";
import { gameOf } from "./games.js";
import { Shelves } from "./shelves.js";
import { isNames, isRecord, newId, withoutId } from "./values.js";

/**
 * @import { Sheet } from "./games.js"
 * @typedef {{sheets: Sheet[], recent: string | null}} Library
 */

const shelves = new Shelves(isSheet);
const store = openStore(shelves.format, shelves);

/** @param {any} sheet */
function isSheet(sheet) {
  const game = gameOf(sheet);
  return (
    [sheet.id, sheet.rules, sheet.title, sheet.date].every((text) => typeof text === "string") &&
    isNames(sheet.players) &&
    isRecord(sheet.draft) &&
    isRecord(sheet.house) &&
    (!game || houseText(tidied(sheet.rules, flat(sheet.house))) === houseText(sheet.house)) &&
    sheet.rounds.every(
      (/** @type {any} */ round) => typeof round.id === "string" && (game?.isRound(round) ?? true),
    )
  );
}

export const readLibrary = () => store.read();

/** @param {(library: Library) => Library} change */
export const updateLibrary = (change) => store.update(change);

/** Whether changes are held in memory only, and the entries that this release must leave alone. */
export function storageTrouble() {
  return { foreign: store.foreign, unsaved: store.problem };
}

/** @param {() => void} listener */
export const onOtherTab = (listener) => store.subscribe(listener);

/**
 * @param {Library} library
 * @param {Sheet[]} added
 * @returns {Library}
 */
export function withSheets(library, added) {
  return { sheets: [...library.sheets, ...added], recent: added.at(-1)?.id ?? library.recent };
}

/**
 * The arriving sheets that hold something not yet here, each with an id of its own.
 * @param {Sheet[]} present
 * @param {Sheet[]} arriving
 */
export function newSheets(present, arriving) {
  const all = [...present];
  for (const sheet of arriving) {
    if (all.some((other) => contains(other, sheet))) continue;
    all.push(all.some(({ id }) => id === sheet.id) ? { ...sheet, id: newId() } : sheet);
  }
  return all.slice(present.length);
}

/**
 * Whether `sheet` is `part`, perhaps with later rounds and players.
 * @param {Sheet} sheet
 * @param {Sheet} part
 */
export function contains(sheet, part) {
  return (
    !sheet.deleted &&
    ["rules", "title", "date"].every((key) => sheet[key] === part[key]) &&
    houseText(sheet.house) === houseText(part.house) &&
    part.players.every((name) => sheet.players.includes(name)) &&
    part.rounds.length <= sheet.rounds.length &&
    part.rounds.every((round, index) => essence(round) === essence(sheet.rounds[index] ?? {}))
  );
}

/**
 * A round without what a trip through a file may change: its id, key order and empty fields.
 * @param {Record<string, any>} round
 */
function essence(round) {
  return JSON.stringify(withoutId(round), (_, value) =>
    isRecord(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, field]) => field && field.length !== 0)
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );
}
