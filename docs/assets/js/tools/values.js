/** Small checks and values that several tools need. */

export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const same = (a, b) => a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** @param {unknown} list */
export const isNames = (list) => Array.isArray(list) && list.every((n) => typeof n === "string");

/** @param {unknown} value */
export const isRecord = (value) => !!value && typeof value === "object" && !Array.isArray(value);
