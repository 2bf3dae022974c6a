/**
 * The sheets in storage: one big entry, and over it a small one of the sheets changed lately, so
 * that a tap rewrites only those. See "Storage" in docs/dev/sheet.md.
 */

import { Entry } from "../../storage.js";
import { same } from "../values.js";
import { SHEETS } from "./format.js";
import { hashOf } from "./ids.js";

/**
 * @import { Sheet } from "./games.js"
 * @import { Library } from "./library.js"
 * @typedef {Library & {over?: Record<string, number>}} Layer `over` has, by id, the fingerprint of
 *   the sheet beneath that each one replaces.
 */

/** In characters. Past this, the small entry is moved into the big one when another sheet joins it. */
const SMALL = 50_000;
const NOTHING = SHEETS.empty();

/** @type {WeakMap<Sheet, number>} */
const fingerprints = new WeakMap();

/** @param {Sheet} sheet */
function fingerprint(sheet) {
  let hash = fingerprints.get(sheet);
  if (hash === undefined) {
    // A trip through version 1 moves `house` to the end.
    const { house, ...rest } = sheet;
    hash = hashOf(JSON.stringify([rest, house]));
    fingerprints.set(sheet, hash);
  }
  return hash;
}

/** @param {Sheet[]} sheets */
const byId = (sheets) => new Map(sheets.map((sheet) => [sheet.id, sheet]));

/**
 * @param {Sheet} sheet
 * @param {Sheet} other
 */
const hasRoundsOf = (sheet, other) => other.rounds.every((r, i) => same(r, sheet.rounds[i]));

/**
 * For a sheet that was also changed by a tab that could not see this copy, as one of the first
 * release cannot. The copy with every round stays. Failing that, both do.
 * @param {Map<string, Sheet>} sheets
 * @param {Sheet} sheet
 */
function keepEveryRound(sheets, sheet) {
  const twin = sheets.get(sheet.id);
  if (twin && hasRoundsOf(twin, sheet)) return;
  if (!twin || hasRoundsOf(sheet, twin)) sheets.set(sheet.id, sheet);
  else keepEveryRound(sheets, { ...sheet, id: `${sheet.id}b` });
}

/**
 * @param {Library} beneath
 * @param {Layer} layer
 * @returns {Library}
 */
function overlay(beneath, layer) {
  const sheets = byId(beneath.sheets);
  for (const sheet of layer.sheets) {
    const old = sheets.get(sheet.id);
    if (old && layer.over?.[sheet.id] === fingerprint(old)) sheets.set(sheet.id, sheet);
    else keepEveryRound(sheets, sheet);
  }
  return { sheets: [...sheets.values()], recent: layer.recent ?? beneath.recent };
}

/**
 * @param {Library} beneath
 * @param {Library} library
 * @returns {Layer} What `overlay` needs to make one of the other.
 */
function difference(beneath, library) {
  const old = byId(beneath.sheets);
  const sheets = library.sheets.filter((sheet) => sheet !== old.get(sheet.id));
  const replaced = sheets.flatMap(({ id }) => old.get(id) ?? []);
  const over = Object.fromEntries(replaced.map((sheet) => [sheet.id, fingerprint(sheet)]));
  return { sheets, recent: library.recent, over };
}

export class Shelves {
  /** @type {Entry<Library>} */
  #big;
  /** @type {Entry<Layer>} */
  #recent;
  /** @type {Entry<Layer>} Written by the first release too, when it cannot read the big entry. */
  #spare;
  /** @type {Layer[]} */
  #layers = [];
  #library = NOTHING;

  /** @param {(sheet: any) => boolean} isSheet */
  constructor(isSheet) {
    const isValid = (/** @type {any} */ data) => data.sheets.every(isSheet);
    this.format = { ...SHEETS, isValid };
    const small = { ...this.format, pack: undefined };
    this.#big = new Entry(this.format);
    this.#recent = new Entry({ ...small, name: "sheets-recent" });
    this.#spare = new Entry({ ...small, name: "sheets-spare" });
    this.entries = [this.#big, this.#recent, this.#spare];
  }

  get #small() {
    return this.#recent.isForeign ? this.#spare : this.#recent;
  }

  get problem() {
    return this.#small.problem;
  }

  read() {
    const layers = this.entries.map((entry) => entry.read());
    if (this.#spare.text === null) layers[2] = NOTHING;
    if (layers.some((layer, index) => layer !== this.#layers[index])) {
      this.#layers = layers;
      this.#library = layers.reduce(overlay);
    }
    return this.#library;
  }

  /** @param {Library} library */
  write(library) {
    const problem = this.#erase(library) ?? this.#save(library);
    const absorbed = this.#small !== this.#spare && !this.#spare.problem;
    if (!problem && absorbed && this.#spare.text !== null) this.#spare.remove();
    return problem;
  }

  /**
   * By itself, since a write that only removes needs no room.
   * @param {Library} library
   */
  #erase(library) {
    const [stored, staying] = [this.#big.read(), byId(library.sheets)];
    const sheets = stored.sheets.filter(({ id }) => staying.has(id));
    return sheets.length < stored.sheets.length ? this.#big.write({ ...stored, sheets }) : null;
  }

  /** @param {Library} library */
  #save(library) {
    const [big, small] = [this.#big.read(), this.#small];
    const beneath = small === this.#spare ? overlay(big, this.#recent.read()) : big;
    const layer = difference(beneath, library);
    const joined = layer.sheets.length > Math.max(1, small.read().sheets.length);
    const wiped = this.#big.text === null && big.sheets.length > 0;
    if (wiped || (joined && JSON.stringify(layer).length > SMALL)) {
      return this.#saveWhole(library) && small.write(layer);
    }
    // With no room for a second copy of a sheet, there may be room for the change.
    const problem = small.write(layer);
    return problem === "full" && !this.#saveWhole(library) ? null : problem;
  }

  /** @param {Library} library */
  #saveWhole(library) {
    const problem = this.#big.write(library);
    if (!problem) this.#small.write(NOTHING);
    return problem;
  }
}
