/** Deleting sheets, which can be undone, and erasing them, which frees their room. */

import { html } from "lit-html";
import { openDialog, toast } from "../../../ui/dialog.js";
import { updateLibrary } from "../library.js";
import { formView } from "../parts.js";
import { forgetSheets } from "../undo.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 */

/**
 * @param {Desk} desk
 * @param {Sheet[]} sheets
 * @param {boolean} to
 */
export function setDeleted(desk, sheets, to) {
  desk.change(
    to ? "delete_sheet" : "restore_sheet",
    sheets.map(({ id, rounds }) => {
      return { sheet: id, type: "deleted", from: !to, to, rounds: rounds.length };
    }),
  );
}

/**
 * @param {Desk} desk
 * @param {Sheet[]} deleted
 */
export function openErase(desk, deleted) {
  const { page } = desk;
  const count = deleted.length;
  const ids = new Set(deleted.map(({ id }) => id));
  const stays = (/** @type {Sheet} */ sheet) => !(sheet.deleted && ids.has(sheet.id));
  const warning = html`<div class="notice bad">${page.t("list.erase_text", { count })}</div>`;
  function erase() {
    updateLibrary((library) => ({ ...library, sheets: library.sheets.filter(stays) }));
    forgetSheets(ids);
    desk.refresh();
    toast(page.t("list.erased", { count }));
  }
  return openDialog(
    page,
    page.t("list.erase_title"),
    formView(warning, page.t("list.erase"), erase),
  );
}
