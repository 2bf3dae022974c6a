/** Writes a sheet into a link's fragment, and reads it back. */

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
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} transform
 * @returns {Promise<Uint8Array | null>} Null as soon as there is too much.
 */
async function through(bytes, transform) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (new Response(bytes).body)
    .pipeThrough(transform)
    .getReader();
  const all = new Uint8Array(MOST_INFLATED_BYTES);
  for (let size = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return all.subarray(0, size);
    if (size + value.length > all.length) {
      reader.cancel().catch(() => {});
      return null;
    }
    all.set(value, size);
    size += value.length;
  }
}

/**
 * @param {{rounds: Record<string, unknown>[], [field: string]: unknown}} sheet As a file holds it.
 * @returns {Promise<string | null>} Null if it is too long to be read again.
 */
export async function writeFragment({ draft: _, ...sheet }) {
  const bytes = await through(pack(sheet), new CompressionStream("deflate"));
  if (!bytes) return null;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = fragmentOf(base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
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
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const bytes = await through(deflated, new DecompressionStream("deflate"));
    const text =
      bytes && JSON.stringify({ format: "guandan-sheets", version: 2, sheets: [unpack(bytes)] });
    return text && text.length <= LONGEST_JSON ? { text } : { fault: "oversized" };
  } catch {
    return { fault: "damaged" };
  }
}
