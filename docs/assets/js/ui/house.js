/** Says which house rules are in force, and opens their dialog. Needs the labels `house`. */

import { html, nothing } from "lit-html";
import { describeHouse, flat, optionsOf } from "../house.js";
import { toast } from "./dialog.js";

/**
 * @import { House } from "../house.js"
 * @import { Page } from "../page.js"
 *
 * @typedef {object} Editing
 * @property {string} rules The game.
 * @property {House} house
 * @property {(house: House) => void} [change] Called after each change. Without it, the dialog
 *   edits the table's own rules.
 * @property {string} [note] Replaces the dialog's first sentence.
 */

/**
 * @param {Page} page
 * @returns {Promise<typeof import("./house-dialog.js") | void>}
 */
export function loadHouseDialog(page) {
  return import("./house-dialog.js").catch(() => toast(page.t("common.load_failed")));
}

/**
 * @param {Page} page
 * @param {Editing} editing
 */
export async function openHouse(page, editing) {
  (await loadHouseDialog(page))?.editHouse(page, editing);
}

/**
 * Nothing for a game that has no house rules.
 * @param {Page} page
 * @param {Editing} editing
 * @param {() => void} [open]
 */
export function houseButton(page, editing, open = () => openHouse(page, editing)) {
  if (!optionsOf(editing.rules).size) return nothing;
  const count = flat(editing.house).length;
  return html`<button type="button" class="button house-button" data-house=${count} aria-haspopup="dialog"
    aria-label=${page.t(count ? "house.button_on" : "house.title", { count })} @click=${open}>
    <span>${page.t("house.button")}</span>${count ? html`<b>${count}</b>` : nothing}
  </button>`;
}

/**
 * @param {Page} page
 * @param {House | null} [house]
 */
export function houseSentence(page, house) {
  const lines = describeHouse(page, house);
  return lines.length ? lines.reduce((first, next) => page.t("house.and", { first, next })) : "";
}

/**
 * One sentence that names the rules in force, or nothing under the usual ones.
 * @param {Page} page
 * @param {House | null} [house]
 */
export function houseNote(page, house) {
  const lines = houseSentence(page, house);
  if (!lines) return nothing;
  return html`<p class="house-note" data-house-note>
    <b>${page.t("house.in_force")}</b> ${lines}
  </p>`;
}
