/** Sheets as files. JSON is written here, so that export works even without Python. */

import { abandon, ask, status } from "../../python/client.js";
import { copyText, openDialog, toast } from "../../ui/dialog.js";
import { download } from "../../ui/download.js";
import { isEventMatch } from "./format.js";
import { hasHouse } from "./house.js";
import { outgoing } from "./share/portable.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Sheet } from "./games.js"
 */

/** @param {Sheet[]} sheets */
function toJson(sheets) {
  const kept = sheets.filter((sheet) => !sheet.deleted);
  // A reader of version 1 would score these wrongly, so it is made to refuse just their files.
  const version = kept.some((sheet) => hasHouse(sheet) || isEventMatch(sheet)) ? 2 : 1;
  return JSON.stringify({ format: "guandan-sheets", version, sheets: outgoing(kept) });
}

/** @param {Sheet} sheet */
const fileName = ({ date, title }) => `guandan-${date}-${title}`.replace(/[^\p{L}\p{N}]+/gu, "-");

/** @param {Sheet[]} sheets */
export function exportJson(sheets) {
  const name = sheets.length === 1 && sheets[0] ? fileName(sheets[0]) : "guandan-sheets";
  download(`${name}.json`, toJson(sheets), "application/json");
}

/** @param {Desk} desk */
export const carryAsText = (desk) => copyText(desk.page, toJson([desk.sheet]));

/** @param {Desk} desk */
export async function exportCsv({ page, sheet }) {
  if (status().phase !== "ready") toast(page.t("sheet.needs_engine"));
  // It takes the place of a request that is still waiting, so that a file is never saved twice.
  abandon();
  const [leaving] = outgoing([sheet]);
  const reply = await ask({ op: "write_sheet", sheet: leaving, format: "csv", lang: page.lang });
  if (!reply.ok) return void openDialog(page, page.t("sheet.export_csv"), reply.error[page.lang]);
  // Excel reads UTF-8 only after a byte order mark.
  download(`${fileName(sheet)}.csv`, reply.text.replace(/^\ufeff?/, "\ufeff"), "text/csv");
}
