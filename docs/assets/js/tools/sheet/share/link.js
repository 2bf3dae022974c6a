/** Writes a sheet into a link's fragment, and reads it back. */

import { compressed, decompressed } from "../../../compression.js";
import { fragmentOf, linksIn, VERSION } from "./fragment.js";
import { pack, unpack } from "./packing.js";

/**
 * @import { Link } from "./fragment.js"
 * @typedef {"cut" | "damaged" | "newer" | "oversized"} Fault Names the label `share.link_<fault>`.
 */

const LONGEST_DATA = 16_000;
const MOST_INFLATED_BYTES = 100_000;
const LONGEST_JSON = 1_000_000;

/**
 * @param {{rounds: Record<string, unknown>[], [field: string]: unknown}} sheet As a file holds it.
 * @returns {Promise<string | null>} Null if it is too long to be read again.
 */
export async function writeFragment({ draft: _, ...sheet }) {
  const fragment = fragmentOf(await compressed(pack(sheet)));
  return "fault" in (await readLink(linksIn(fragment)[0])) ? null : fragment;
}

/**
 * @param {Link} link
 * @returns {Promise<{text: string} | {fault: Fault}>} The text is a JSON file, for `read_sheets`.
 */
export async function readLink({ version, data, whole }) {
  if (version !== VERSION) return { fault: version > VERSION ? "newer" : "damaged" };
  if (data.length > LONGEST_DATA) return { fault: "oversized" };
  if (!whole) return { fault: "cut" };
  try {
    const bytes = await decompressed(data, MOST_INFLATED_BYTES);
    const text =
      bytes && JSON.stringify({ format: "guandan-sheets", version: 2, sheets: [unpack(bytes)] });
    return text && text.length <= LONGEST_JSON ? { text } : { fault: "oversized" };
  } catch {
    return { fault: "damaged" };
  }
}
