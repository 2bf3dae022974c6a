/** A sheet on its way out of this browser, and on its way in. */

import { flat, tidied } from "../../../house.js";
import { canRun } from "../../../python/client.js";
import { isNames, isRecord } from "../../values.js";
import { failuresAsHouse } from "../format.js";
import { gameOf } from "../games.js";
import { hasHouse } from "../house.js";
import { withoutId } from "../ids.js";
import { libraryStore } from "../library.js";
import { marked, trailOf } from "./identity.js";

/** @import { Sheet } from "../games.js" */

const ID = /^[a-z0-9-]{1,64}$/i;

/**
 * Sheets as files, links and backups hold them. The state in which each leaves is noted here too,
 * so that its next one is known to be later.
 * @param {Sheet[]} sheets
 */
export function outgoing(sheets) {
  const leaving = sheets.map((sheet) => (gameOf(sheet) ? marked(sheet) : sheet));
  const changed = leaving.filter((sheet, index) => sheet !== sheets[index]);
  const trails = new Map(changed.map(({ id, trail }) => [id, trail]));
  /** @param {Sheet} sheet */
  const noted = (sheet) =>
    trails.has(sheet.id) ? { ...sheet, trail: trails.get(sheet.id) } : sheet;
  // A browser that is too old to keep score leaves the stored sheets as they are.
  if (trails.size && canRun()) {
    libraryStore.attempt((library) => ({ ...library, sheets: library.sheets.map(noted) }));
  }
  return leaving.map((sheet) => {
    const house = hasHouse(sheet) ? sheet.house : undefined;
    return { ...sheet, house, rounds: sheet.rounds.map(withoutId) };
  });
}

/**
 * The engine checks what it scores; the page's own fields are checked here.
 * @param {any} sheet
 * @returns {Sheet | null} Null if it cannot be drawn, which would make the stored entry unreadable.
 *   Its `id`, `title` and `date` are empty if it came without.
 */
export function incoming(sheet) {
  const game = isRecord(sheet) && gameOf(sheet);
  if (!game || !isNames(sheet.players) || !Array.isArray(sheet.rounds)) return null;
  if (!sheet.rounds.every((/** @type {unknown} */ each) => isRecord(each) && game.isRound(each))) {
    return null;
  }
  const { deleted: _, three_failures, ...fields } = sheet;
  const text = (/** @type {string} */ key) => (typeof sheet[key] === "string" ? sheet[key] : "");
  return {
    ...fields,
    id: ID.test(text("id")) ? sheet.id : "",
    trail: trailOf(sheet),
    title: text("title"),
    date: text("date"),
    house: tidied(sheet.rules, flat({ ...sheet.house, ...failuresAsHouse(three_failures) })),
    // Short ids pay for the trail, so that a full phone's sheets fit on another.
    rounds: sheet.rounds.map((/** @type {object} */ round, /** @type {number} */ index) => {
      return { ...round, id: index.toString(36) };
    }),
    draft: {},
    ...game.ownFields(sheet),
  };
}
