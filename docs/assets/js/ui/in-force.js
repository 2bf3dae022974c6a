/** Shows whose rules a tool is answering under, and what a link offers or gets wrong. */

import { html, nothing } from "lit-html";
import { atTable } from "../in-force.js";
import { houseButton, houseNote, houseSentence, loadHouseDialog } from "./house.js";

/**
 * @import { House } from "../house.js"
 * @import { Fault, InForce } from "../in-force.js"
 * @import { Page } from "../page.js"
 * @typedef {(game: InForce) => void} Change
 */

/**
 * Asks whether a link's rules shall become the table's. Either answer leaves the table's in force.
 * @param {Page} page
 * @param {InForce} game
 * @param {House} house
 * @param {Change} change
 */
export async function askToTake(page, game, house, change) {
  const { pathname } = location;
  const dialogs = await loadHouseDialog(page);
  if (location.pathname !== pathname) return;
  dialogs?.offerHouse(page, game.rules, house, () => change(atTable(game)));
}

/**
 * @param {Page} page
 * @param {InForce} game
 * @param {Change} change
 */
export function rulesButton(page, game, change) {
  if (!game.linked) return houseButton(page, game);
  function compare() {
    askToTake(page, game, game.house, change);
  }
  return html`<button class="button house-button" data-house="link" aria-haspopup="dialog" @click=${compare}>
    <span>${page.t("house.button_link")}</span>
  </button>`;
}

/**
 * @param {Page} page
 * @param {InForce} game
 * @param {Change} change
 */
export function rulesNote(page, game, change) {
  if (!game.linked) return houseNote(page, game.house);
  const lines = houseSentence(page, game.house);
  return html`<div class="house-note" data-house-note="link">
    <b>${page.t(lines ? "house.linked" : "house.linked_usual")}</b> ${lines || nothing}
    <div class="row">
      <button class="button" data-house-own @click=${() => change(atTable(game))}>${page.t("house.use_own")}</button>
    </div>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Fault} fault
 * @param {() => void} goOn
 */
export function faultView(page, { text, proceed }, goOn) {
  return html`<p class="link-fault">${text[page.lang]}</p>
    <button class="button" data-proceed @click=${goOn}>${page.t(proceed)}</button>`;
}
