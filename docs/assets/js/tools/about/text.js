/** A backup's JSON as a file and as text for a chat, and back. */

import { compressed, decompressed } from "../../compression.js";

/** @import { Refusal } from "./backup.js" */

/** In bytes: several times what any browser's storage can hold. */
export const LARGEST = 64_000_000;
const [START, END] = ["GUANDAN-BACKUP=", "=END-OF-BACKUP"];

/**
 * In ASCII, which no editor's choice of encoding can harm.
 * @param {string} json
 */
export const toFile = (json) =>
  json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * @param {File} file
 * @returns {Promise<string>} With U+FFFD for whatever is not Unicode.
 */
export async function fromFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  const isWide = isBigEndian || first === 0xff || second === 0;
  return new TextDecoder(isWide ? `utf-16${isBigEndian ? "be" : "le"}` : "utf-8").decode(bytes);
}

/** @param {string} json A browser too old to compress gives it as it is. */
export async function toText(json) {
  if (typeof CompressionStream === "undefined") return json;
  return START + (await compressed(new TextEncoder().encode(json))) + END;
}

/**
 * @param {string} text
 * @returns {Promise<string | Refusal | null>} Null if `toText` had no part in it.
 */
export async function fromText(text) {
  // Line breaks, quoting marks and Chinese words may stand anywhere. Other harm fails the checksum.
  const bare = text.replace(/[^\w=-]+/g, "");
  const [before, ...copies] = bare.split(START);
  if (!copies.length) return before.includes(END) ? { fault: "cut" } : null;
  const whole = new Set(copies.filter((copy) => copy.includes(END)).map((c) => c.split(END)[0]));
  if (whole.size !== 1) return { fault: whole.size ? "several" : "cut" };
  if (typeof DecompressionStream === "undefined") return { fault: "old_browser" };
  try {
    const bytes = await decompressed([...whole][0], LARGEST);
    return bytes ? new TextDecoder().decode(bytes) : { fault: "too_big" };
  } catch {
    return { fault: "damaged" };
  }
}
