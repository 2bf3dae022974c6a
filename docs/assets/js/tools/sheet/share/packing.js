/** A sheet as few bytes, for version 1 of the link. docs/dev/sharing.md has the format. */

/** Released links depend on the order. A field that is not listed is spelled out. */
const KNOWN = [
  ...[null, false, true],
  ..."id trail rules title date players house rounds nanhu standard zhadan".split(" "),
  ..."out left stones winners losers partner bombs joker foul void adjust note".split(" "),
  ..."winner start_levels ended adjust_levels limits minutes clock".split(" "),
  ..."ending neither_out second_out first_out solo points bonuses per_chip amounts 6 7 8".split(
    " ",
  ),
];

/** Bytes below the first are whole numbers. `END` is no part of any UTF-8. */
const [SEEN, SHORT_LIST, LIST, RECORD, TEXT, NUMBER, END] = [128, 240, 248, 249, 250, 251, 255];
const LONGEST_SEEN = 64;
const DEEPEST = 16;

/**
 * Lets one byte stand for a text from now on.
 * @param {unknown[]} seen
 * @param {string} text
 */
function note(seen, text) {
  if (SEEN + seen.length < SHORT_LIST && text.length <= LONGEST_SEEN) seen.push(text);
}

/**
 * Rounds are stored a field at a time, since like values side by side deflate better.
 * @param {{rounds: Record<string, unknown>[]}} sheet
 */
export function pack({ rounds, ...fields }) {
  const keys = [...new Set(rounds.flatMap(Object.keys))];
  const columns = keys.map((key) => [key, rounds.map((round) => round[key] ?? null)]);
  /** @type {unknown[]} */
  const seen = [...KNOWN];
  /** @type {(tag: number, text: string) => number[]} */
  const spelled = (tag, text) => [tag, ...new TextEncoder().encode(text), END];
  /** @type {(value: any) => number[]} */
  const bytesOf = (value) => {
    if (seen.includes(value)) return [SEEN + seen.indexOf(value)];
    if (typeof value === "number") {
      return Number.isInteger(value) && value >= 0 && value < SEEN
        ? [value]
        : spelled(NUMBER, `${value}`);
    }
    if (typeof value === "string") {
      note(seen, value);
      return spelled(TEXT, value);
    }
    if (!Array.isArray(value))
      return [RECORD, ...Object.entries(value).flat().flatMap(bytesOf), END];
    const items = value.flatMap(bytesOf);
    return SHORT_LIST + value.length < LIST
      ? [SHORT_LIST + value.length, ...items]
      : [LIST, ...items, END];
  };
  const plain = JSON.stringify({ ...fields, rounds: Object.fromEntries(columns) });
  return Uint8Array.from(bytesOf(JSON.parse(plain)));
}

/**
 * @param {Uint8Array} bytes
 * @returns {Record<string, any>} Not yet checked as a sheet.
 * @throws Unless `pack` could have written the bytes.
 */
export function unpack(bytes) {
  /** @type {unknown[]} */
  const seen = [...KNOWN];
  let at = 0;

  function spelled() {
    const [start, end] = [at, bytes.indexOf(END, at)];
    check(end >= 0);
    at = end + 1;
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(
      bytes.subarray(start, end),
    );
  }

  /** @param {number} depth */
  function items(depth) {
    const found = [];
    while (bytes[at] !== END) found.push(next(depth));
    at++;
    return found;
  }

  /** @type {(depth: number) => any} */
  function next(depth) {
    check(at < bytes.length && depth < DEEPEST);
    const tag = bytes[at++];
    if (tag < SEEN) return tag;
    if (tag < SEEN + seen.length) return seen[tag - SEEN];
    check(tag >= SHORT_LIST && tag <= NUMBER);
    if (tag < LIST) return Array.from({ length: tag - SHORT_LIST }, () => next(depth + 1));
    if (tag === LIST) return items(depth + 1);
    if (tag === RECORD) return recordOf(items(depth + 1));
    const text = spelled();
    if (tag === TEXT) note(seen, text);
    else check(Number.isFinite(Number(text)));
    return tag === TEXT ? text : Number(text);
  }

  const sheet = next(0);
  check(at === bytes.length);
  return { ...sheet, rounds: rowsOf(Object.entries(sheet.rounds)) };
}

/** @param {any[]} items Keys and values in turn. */
function recordOf(items) {
  const keys = items.filter((_, index) => index % 2 === 0);
  check(keys.length * 2 === items.length && keys.every((key) => typeof key === "string"));
  return Object.fromEntries(keys.map((key, index) => [key, items[2 * index + 1]]));
}

/** @param {[key: string, values: unknown[]][]} columns */
function rowsOf(columns) {
  const count = columns[0]?.[1].length ?? 0;
  for (const [key, values] of columns) {
    check(key.length <= LONGEST_SEEN && Array.isArray(values) && values.length === count);
  }
  return Array.from({ length: count }, (_, index) =>
    Object.fromEntries(
      columns.map(([key, values]) => [key, values[index]]).filter(([, value]) => value !== null),
    ),
  );
}

/** @param {boolean} holds */
function check(holds) {
  if (!holds) throw new SyntaxError("Not a packed sheet");
}
