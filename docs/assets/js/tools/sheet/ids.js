/** What names a sheet, a round or a state. `randomUUID` and `crypto.subtle` need HTTPS. */

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

/**
 * A round as the engine and files see it.
 * @param {Record<string, any>} round
 */
export const withoutId = ({ id: _, ...round }) => round;

/**
 * 32-bit FNV-1a of the text as UTF-8. Storage and links hold the result, so it cannot change.
 * @param {string} text
 */
export function hashOf(text) {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
