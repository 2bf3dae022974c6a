/** Every sheet on this phone. */

import { flat, houseText, tidied } from "../../house.js";
import { openStore } from "../../storage.js";
import { isNames, isRecord } from "../values.js";
import { gameOf } from "./games.js";
import { Shelves } from "./shelves.js";

/**
 * @import { Sheet } from "./games.js"
 * @typedef {{sheets: Sheet[], recent: string | null}} Library
 */

const shelves = new Shelves(isSheet);
export const libraryStore = openStore(shelves.format, shelves);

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

export const readLibrary = () => libraryStore.read();

/** @param {(library: Library) => Library} change */
export const updateLibrary = (change) => libraryStore.update(change);

/** Whether changes are held in memory only, and the entries that this release must leave alone. */
export function storageTrouble() {
  return { foreign: libraryStore.foreign, unsaved: libraryStore.problem };
}

/** @param {() => void} listener */
export const onOtherTab = (listener) => libraryStore.subscribe(listener);

/**
 * @param {Library} library
 * @param {Sheet[]} added
 * @returns {Library}
 */
export function withSheets(library, added) {
  return { sheets: [...library.sheets, ...added], recent: added.at(-1)?.id ?? library.recent };
}
