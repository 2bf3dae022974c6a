/** A sheet as one row of a list. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { gameOf } from "../games.js";
import { hasHouse } from "../house.js";
import { countText } from "../numbers.js";
import { typed } from "../parts.js";
import { titleAmong } from "../titles.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 */

/** @param {Sheet[]} sheets */
export const newestFirst = (sheets) =>
  [...sheets].reverse().sort((a, b) => +(a.date < b.date) - +(a.date > b.date));

/**
 * @param {Desk} desk
 * @param {Sheet} sheet
 */
export function summaryView({ page, sheets }, sheet) {
  const game = page.t(gameOf(sheet) ? `games.${sheet.rules}` : "sheet.unknown_game");
  const house = hasHouse(sheet) && page.t("house.title");
  const facts = [sheet.date, game, house, countText(page, sheet.rounds)].filter(Boolean);
  return html`${typed(titleAmong(sheets, sheet))}<small>${facts.join(" · ")}</small>
    <small>${typed(sheet.players.join(" · "))}</small>`;
}

/**
 * @param {Desk} desk
 * @param {Sheet} sheet
 * @param {Set<string>} selected Gains or loses the sheet's id.
 */
export function tickView(desk, sheet, selected) {
  const toggle = () => selected.delete(sheet.id) || selected.add(sheet.id);
  return html`<label class="panel sheet-tick">
    <input type="checkbox" data-tick-sheet=${sheet.id} .checked=${live(selected.has(sheet.id))} @change=${toggle}>
    <span class="tally-item">${summaryView(desk, sheet)}</span>
  </label>`;
}
