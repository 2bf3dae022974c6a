/** Has the engine read files, pasted text and links. */

import { ask } from "../../../python/client.js";
import { readLink } from "./link.js";

/**
 * @import { Page } from "../../../page.js"
 * @typedef {{sheets: unknown[], problem?: undefined} | {sheets?: undefined, problem: string}} Reading
 */

/**
 * @param {Page} page
 * @param {{text: string} | {bytes: string}} input
 * @returns {Promise<Reading>}
 */
export async function readSheets(page, input) {
  const reply = await ask({ op: "read_sheets", ...input });
  if (reply.ok) return { sheets: reply.sheets };
  const start = "text" in input ? input.text : atob(input.bytes.slice(0, 400));
  const isBackup = /guandan-backup/i.test(start);
  return { problem: isBackup ? page.t("sheet.is_backup") : reply.error[page.lang] };
}

/**
 * @param {Page} page
 * @param {import("./fragment.js").Link} link
 * @returns {Promise<Reading>} A bad link is refused without waiting for Python.
 */
export async function sheetsOfLink(page, link) {
  const read = await readLink(link);
  return "fault" in read ? { problem: page.t(`share.link_${read.fault}`) } : readSheets(page, read);
}

/**
 * @param {Page} page
 * @param {File} file
 * @returns {Promise<Reading>}
 */
export async function sheetsOfFile(page, file) {
  const largest = page.data.sheet_limits.bytes;
  if (file.size > largest) return { problem: page.t("sheet.too_big", { size: largest / 1e6 }) };
  const bytes = await toBase64(file).catch(() => null);
  return bytes === null ? { problem: page.t("sheet.file_unread") } : readSheets(page, { bytes });
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
