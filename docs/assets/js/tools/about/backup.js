/** Makes a backup, and tells what a file or pasted text is. docs/dev/backup.md has the format. */

import { progressStore } from "../../progress.js";
import { decode } from "../../storage.js";
import { readLibrary } from "../sheet/library.js";
import { outgoing } from "../sheet/share/portable.js";
import { isRecord, same, today } from "../values.js";
import { PARTS } from "./parts.js";
import { fromText } from "./text.js";

/**
 * @import { Part } from "./parts.js"
 * @typedef {{part: Part, data?: unknown, problem?: "unreadable" | "newer"}} Piece
 * @typedef {{sheets: unknown[], pieces: Piece[], unknown?: boolean}} Backup `unknown`: it holds
 *   a format that this release lacks.
 * @typedef {{fault: string}} Refusal Names the label `backup.refused_<fault>`.
 */

const FORMAT = "guandan-backup";
const VERSION = 1;
const DATE = /^(\d{4}-\d\d-\d\d)?$/;

export const keptSheets = () => readLibrary().sheets.filter((sheet) => !sheet.deleted);

/** A default that was never chosen here must not replace a choice on another phone. */
export const partsInUse = () =>
  PARTS.filter(({ store }) => {
    const isUsual = same(store.read(), store.format.empty());
    return !isUsual || (store.isStored && !store.problem);
  });

/** @returns {string} JSON. */
export function writeBackup() {
  const entries = partsInUse().map(({ store }) => {
    return [store.format.name, { version: store.format.version, data: store.read() }];
  });
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    date: today(),
    entries: Object.fromEntries(entries),
    sheets: outgoing(keptSheets()),
  });
}

/**
 * The object in a text, without the words and line breaks that a chat adds.
 * @param {string} text
 */
function objectIn(text) {
  const json = text.slice(Math.max(0, text.search(/\{\s*"/)), text.lastIndexOf("}") + 1);
  try {
    return JSON.parse(json.replace(/[\r\n]/g, ""));
  } catch {
    return null;
  }
}

/**
 * @param {Record<string, unknown>} entries
 * @returns {Piece[]}
 */
function piecesOf(entries) {
  return PARTS.filter(({ store }) => store.format.name in entries).map((part) => {
    const { format } = part.store;
    return { part, ...decode(format, JSON.stringify(entries[format.name])) };
  });
}

/**
 * @param {string} given
 * @returns {Promise<Backup | Refusal | null>} Null if it is neither a backup nor a progress file.
 */
export async function readBackup(given) {
  const text = (await fromText(given)) ?? given;
  if (typeof text !== "string") return text;
  const found = objectIn(text);
  if (!found) {
    const wasOurs = text.includes(`"${FORMAT}"`) || /"data":\s*\{\s*"lessons"/.test(text);
    return wasOurs ? { fault: text.trimEnd().endsWith("}") ? "damaged" : "cut" } : null;
  }
  if (found.data?.lessons) {
    return { sheets: [], pieces: piecesOf({ [progressStore.format.name]: found }) };
  }
  if (found.format !== FORMAT) return null;
  const { version, sheets, entries } = found;
  if (version > VERSION) return { fault: "newer" };
  if (version !== VERSION || !Array.isArray(sheets) || !isRecord(entries)) {
    return { fault: "damaged" };
  }
  // No engine reads these sheets, and the standings of a month go by their dates.
  if (sheets.some((sheet) => !DATE.test(sheet?.date ?? ""))) return { fault: "date" };
  const pieces = piecesOf(entries);
  return { sheets, pieces, unknown: pieces.length < Object.keys(entries).length };
}
