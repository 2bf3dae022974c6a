/** A sheet's own house rules. It takes the table's when it starts, and then keeps them. */

import { html, nothing } from "lit-html";
import { houseOf, houseText, optionsOf } from "../../house.js";
import { houseButton, houseNote, openHouse } from "../../ui/house.js";
import { joinLastChanges } from "./undo.js";

/**
 * @import { House } from "../../house.js"
 * @import { Desk } from "./desk.js"
 * @import { Sheet } from "./games.js"
 */

/** @param {Sheet} sheet */
export const hasHouse = (sheet) => houseText(sheet.house) !== "";

/** @param {Sheet} sheet */
export const differsFromTable = ({ rules, house }) =>
  houseText(house) !== houseText(houseOf(rules));

/**
 * One visit to the dialog is one change to undo.
 * @param {Desk} desk
 * @returns {import("../../ui/house.js").Editing}
 */
function editing(desk) {
  const { id, rules, house, rounds } = desk.sheet;
  const before = desk.undoable;
  /** @param {House} to */
  function change(to) {
    const from = desk.sheets.find((sheet) => sheet.id === id)?.house;
    if (houseText(from) === houseText(to)) return;
    const continues = desk.undoable !== before;
    desk.change("house", [{ type: "field", key: "house", from, to }], id);
    if (continues) joinLastChanges();
  }
  const note = desk.page.t(rounds.length ? "sheet.house_rescores" : "sheet.house_own");
  return { rules, house, change, note };
}

/**
 * For the first screen, where there is room only to say that some are in force.
 * @param {Desk} desk
 */
export function houseSign(desk) {
  const open = () => openHouse(desk.page, editing(desk));
  return hasHouse(desk.sheet) ? houseButton(desk.page, desk.sheet, open) : nothing;
}

/** @param {Desk} desk */
export function houseView(desk) {
  const { page, sheet } = desk;
  if (!optionsOf(sheet.rules).size) return nothing;
  const take = () => desk.set("take_house", { house: houseOf(sheet.rules) });
  const other = html`<span class="muted">${page.t("sheet.house_differs")}</span>
    <button class="button" data-take-house @click=${take}>${page.t("sheet.house_take")}</button>`;
  return html`<section class="panel stack" data-sheet-house=${houseText(sheet.house)}>
    <div class="tally-bar">
      <h2>${page.t("house.title")}</h2>
      <button class="button" data-edit-house aria-haspopup="dialog"
        @click=${() => openHouse(page, editing(desk))}>${page.t("sheet.house_change")}</button>
    </div>
    ${hasHouse(sheet) ? houseNote(page, sheet.house) : html`<span>${page.t("house.none")}</span>`}
    ${differsFromTable(sheet) ? other : nothing}
  </section>`;
}

/**
 * The table's rules, which the new sheet will take.
 * @param {Desk} desk
 * @param {string} rules
 */
export function setUpHouseView({ page }, rules) {
  if (!optionsOf(rules).size) return nothing;
  const house = houseOf(rules);
  const usual = html`<span class="muted">${page.t("house.none")}</span>`;
  return html`<div class="tally-house">
    ${houseButton(page, { rules, house })}${houseText(house) ? houseNote(page, house) : usual}
  </div>`;
}
