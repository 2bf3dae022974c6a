/** Reads files, pasted text and links, through the engine. */

import { ask } from "../../../python/client.js";
import { isAsSent } from "./identity.js";
import { readLink } from "./link.js";
import { incoming } from "./portable.js";

/**
 * @import { Page } from "../../../page.js"
 * @typedef {{sheets: unknown[], problem?: undefined} | {sheets?: undefined, problem: string}} Reading
 */

/**
 * What this page exported and nobody has edited needs no engine. So it comes back at any size, and
 * with a sheet whose names are yet to be mended.
 * @param {string} text
 * @returns {Reading | undefined}
 */
function untouchedExport(text) {
  try {
    const { format, version, sheets } = JSON.parse(text);
    const isOurs = format === "guandan-sheets" && [1, 2].includes(version) && sheets.length;
    return isOurs && sheets.map(incoming).every(isAsSent) ? { sheets } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Page} page
 * @param {{text: string} | {bytes: string}} input
 * @returns {Promise<Reading>}
 */
async function readSheets(page, input) {
  const reply = await ask({ op: "read_sheets", ...input });
  if (reply.ok) return { sheets: reply.sheets };
  const start = "text" in input ? input.text : atob(input.bytes.slice(0, 400));
  const isBackup = /guandan-backup/i.test(start);
  return { problem: isBackup ? page.t("sheet.is_backup") : reply.error[page.lang] };
}

/**
 * @param {Page} page
 * @param {string} text
 */
export const sheetsOfText = async (page, text) =>
  untouchedExport(text) ?? readSheets(page, { text });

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
  const own = untouchedExport(await file.text().catch(() => ""));
  if (own) return own;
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
