/** The standings, with each player's Go stones. */

import { html, nothing } from "lit-html";
import { rankingView } from "../table/standings.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 */

export const PAYS = "sheet.pays";
const MOST_STONES_DRAWN = 12;

/** @param {Desk} desk */
export function standings(desk) {
  const { page, sheet, scores } = desk;
  /** @param {string} name */
  const stones = (name) => (sheet.stones ? stonesView(page, scores.stones.get(name)) : nothing);
  const toggle = html`<button class="button" data-stones aria-pressed=${!!sheet.stones}
    @click=${() => desk.set("stones", { stones: !sheet.stones })}>${page.t("sheet.stones")}</button>`;
  return html`${rankingView(desk, PAYS, stones)}${scores ? toggle : nothing}`;
}

/**
 * @param {Page} page
 * @param {{balance: number, black: number, white: number}} [stones]
 */
function stonesView(page, stones) {
  if (!stones) return nothing;
  const { balance, black, white } = stones;
  if (balance < 0) {
    return html`<span class="tally-stones" data-balance=${balance}><span class="badge bad">${page.t("sheet.debt", { points: -balance })}</span></span>`;
  }
  /**
   * @param {string} colour
   * @param {number} count
   */
  const pile = (colour, count) => {
    const stone = html`<i class="tally-stone-${colour}"></i>`;
    return count > MOST_STONES_DRAWN ? html`${stone}×${count}` : Array(count).fill(stone);
  };
  return html`<span class="tally-stones" data-balance=${balance}>
    ${pile("black", black)}${pile("white", white)}<small>${page.t("sheet.holds", stones)}</small>
  </span>`;
}
