/** A sheet that is not on the desk, scored so that it can be looked at. */

import { gameOf } from "../games.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 */

/**
 * @param {Page} page
 * @param {Sheet} sheet
 * @returns {Desk} As much of one as the views of a round need.
 */
export function glanceAt(page, sheet) {
  return /** @type {Desk} */ ({ page, sheet, game: gameOf(sheet), scores: null });
}

/** @param {Desk} glance */
export async function addScores(glance) {
  Object.assign(glance, await glance.game.score(glance.sheet, null));
}

/**
 * Each player's points, or each team's level. Empty until the engine has answered.
 * @param {Desk} glance
 */
export function totalsOf(glance) {
  const rows = glance.scores ? glance.game.ranking(glance).rows : [];
  return new Map(rows.map(({ names, figure }) => [names.join(" + "), figure]));
}
