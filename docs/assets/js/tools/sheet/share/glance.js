/** A sheet that is not on the desk, scored so that it can be looked at. */

import { gameOf } from "../games.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Game, Sheet } from "../games.js"
 */

/**
 * @param {Page} page
 * @param {Sheet} sheet
 * @param {() => void} draw Called once it has its scores.
 * @returns {Desk} As much of one as the views of a round need.
 */
export function glanceAt(page, sheet, draw) {
  const game = /** @type {Game} */ (gameOf(sheet));
  const glance = { page, sheet, game, scores: null };
  game.score(sheet, null).then((result) => {
    Object.assign(glance, result);
    draw();
  });
  return /** @type {Desk} */ (/** @type {unknown} */ (glance));
}

/**
 * Each player's points, or each team's level. Empty until the engine has answered.
 * @param {Desk} glance
 */
export function totalsOf(glance) {
  const rows = glance.scores ? glance.game.ranking(glance).rows : [];
  return new Map(rows.map(({ names, figure }) => [names.join(" + "), figure]));
}
