/** The list of all sheets. */

import { html, nothing } from "lit-html";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { gameOf } from "./games.js";
import { hasHouse } from "./house.js";
import { updateLibrary } from "./library.js";
import { openForm, textField, tidy, typed } from "./parts.js";
import { LONGEST_TITLE, openSetUp } from "./set-up.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Sheet } from "./games.js"
 */

/** @param {Desk} desk */
function openHeading(desk) {
  const { page, sheet } = desk;
  const fields = html`${textField(page.t("sheet.title"), "title", sheet.title, LONGEST_TITLE)}
    <label class="tally-field"><span>${page.t("sheet.date")}</span>
      <input class="field" type="date" name="date" max="9999-12-31" required value=${sheet.date}></label>`;
  openForm(page, page.t("sheet.edit_heading"), fields, (form) => {
    desk.set("heading", { title: tidy(form.get("title")), date: tidy(form.get("date")) });
  });
}

/**
 * @param {Desk} desk
 * @param {Sheet} sheet
 * @param {boolean} to
 */
function setDeleted(desk, { id, rounds }, to) {
  const label = to ? "delete_sheet" : "restore_sheet";
  desk.change(label, [{ type: "deleted", from: !to, to, rounds: rounds.length }], id);
  desk.show(id);
}

/**
 * @param {Desk} desk
 * @param {Sheet[]} deleted
 */
function openErase(desk, deleted) {
  const { page } = desk;
  const warning = html`<div class="notice bad">${page.t("sheet.erase_text", { count: deleted.length })}</div>`;
  const stays = (/** @type {Sheet} */ s) => !(s.deleted && deleted.some(({ id }) => id === s.id));
  openForm(page, page.t("sheet.erase"), warning, () => {
    updateLibrary((library) => ({ ...library, sheets: library.sheets.filter(stays) }));
    desk.refresh();
  });
}

/** @param {Desk} desk */
export function openSheetList(desk) {
  const { page } = desk;
  const newestFirst = [...desk.sheets].reverse().sort((a, b) => b.date.localeCompare(a.date));
  const deleted = newestFirst.filter((sheet) => sheet.deleted);
  /** @param {() => void} action */
  const leaveFor = (action) => () => {
    closeDialogs();
    action();
  };
  /** @param {Sheet} sheet */
  const item = (sheet) => {
    const game = page.t(gameOf(sheet) ? `games.${sheet.rules}` : "sheet.unknown_game");
    const count = page.t("sheet.round_count", { count: sheet.rounds.length });
    const facts = [sheet.date, game, ...(hasHouse(sheet) ? [page.t("house.title")] : []), count];
    const open = () => (sheet.deleted ? setDeleted(desk, sheet, false) : desk.show(sheet.id));
    return html`<button class="button tally-item" data-open-sheet aria-pressed=${sheet.id === desk.sheet.id}
      ?disabled=${!gameOf(sheet)} @click=${leaveFor(open)}>
      ${typed(sheet.title)}<small>${facts.join(" · ")}</small><small>${typed(sheet.players.join(" · "))}</small>
    </button>`;
  };
  const shown = html`<div class="choices">
    <button class="button" data-edit-heading @click=${leaveFor(() => openHeading(desk))}>${page.t("sheet.edit_heading")}</button>
    <button class="button" data-delete-sheet @click=${leaveFor(() => setDeleted(desk, desk.sheet, true))}>${page.t("sheet.delete_sheet")}</button>
  </div>`;
  const bin = html`<strong>${page.t("sheet.deleted")}</strong>${deleted.map(item)}
    <button class="button" data-erase @click=${leaveFor(() => openErase(desk, deleted))}>${page.t("sheet.erase")}</button>`;
  const list = html`<div class="stack">
    <button class="button primary" data-new-sheet @click=${leaveFor(() => openSetUp(desk))}>${page.t("sheet.new_sheet")}</button>
    ${newestFirst.filter((sheet) => !sheet.deleted).map((sheet) => html`${item(sheet)}${sheet.id === desk.sheet.id ? shown : nothing}`)}
    ${deleted.length ? bin : nothing}
  </div>`;
  openDialog(page, page.t("sheet.all_sheets"), list);
}
