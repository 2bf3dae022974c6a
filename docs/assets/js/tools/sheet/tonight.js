/** The way to tonight's sheet, when the one on show is last week's or another game's. */

import { html, nothing } from "lit-html";
import { gameOf } from "./games.js";
import { countText } from "./numbers.js";
import { typed } from "./parts.js";
import { openNewEvening } from "./set-up.js";
import { inUse } from "./tab.js";
import { titleAmong } from "./titles.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export const tonightView = (desk) => html`${otherGameView(desk)}${oldSheetView(desk)}`;

/**
 * The page follows the choice of game, which may have been changed for one question in the checker.
 * @param {Desk} desk
 */
function otherGameView(desk) {
  const { page, sheets, game, shownBefore } = desk;
  const isInUse = inUse();
  const settled = desk.hasSheet && isInUse(desk.sheet);
  const others = sheets.filter(
    (sheet) =>
      (!settled || sheet.id === shownBefore) &&
      sheet.rules !== game.rules &&
      !sheet.deleted &&
      gameOf(sheet) &&
      isInUse(sheet),
  );
  const sheet = others.find(({ id }) => id === shownBefore) ?? others.at(-1);
  if (!sheet) return nothing;
  const facts = [page.t(`games.${sheet.rules}`), countText(page, sheet.rounds)];
  return html`<div class="notice good tally-offer" data-other-game=${sheet.rules}>
    <span><b>${typed(page.t("sheet.still_open", { title: titleAmong(sheets, sheet) }))}</b>
      ${facts.map((fact) => html`<small>${fact}</small>`)}</span>
    <button class="button primary" data-continue @click=${() => desk.show(sheet.id)}>${page.t("sheet.go_back")}</button>
  </div>`;
}

/** @param {Desk} desk */
function oldSheetView(desk) {
  const { page, sheet } = desk;
  if (!sheet.date || inUse()(sheet)) return nothing;
  const date = new Date(`${sheet.date}T12:00`).toLocaleDateString(page.lang, {
    dateStyle: "medium",
  });
  return html`<div class="notice tally-offer" data-old-sheet>
    <span>${page.t("sheet.old_sheet", { date })}</span>
    <button class="button primary" data-new-evening @click=${() => openNewEvening(desk)}>${page.t("sheet.new_evening")}</button>
  </div>`;
}
