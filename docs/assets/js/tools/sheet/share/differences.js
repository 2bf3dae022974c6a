/** How two copies of a sheet differ. */

import { describeHouse } from "../../../house.js";
import { gameOf } from "../games.js";
import { listOf } from "../table/rounds.js";
import { essence, factsOf, roundEssence } from "./identity.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Sheet } from "../games.js"
 * @typedef {[mine: number | null, theirs: number | null]} Pair Indexes of rounds; null for none.
 */

/** Beyond this many comparisons, rounds are paired by their place alone. */
const MOST_CELLS = 250_000;

/** @type {Record<string, (page: Page, sheet: Sheet) => string>} By field; each has a label. */
const FACTS = {
  title: (_, { title }) => title,
  date: (_, { date }) => date,
  players: (_, { players }) => players.join(" · "),
  house: (page, { house }) => describeHouse(page, house).join("\n") || page.t("house.none"),
  start_levels: (_, { start_levels }) => listOf(start_levels).join(" : "),
  limits: (page, { limits }) =>
    ["minutes", "rounds"]
      .filter((key) => limits?.[key])
      .map((key) => page.t(`share.limit_${key}`, { count: limits[key] }))
      .join(" · "),
  ended: (page, { ended }) => page.t(ended ? "share.is_ended" : "share.is_running"),
  per_chip: (page, { per_chip }) =>
    per_chip ? page.t("zhadan_sheet.rate", { rate: per_chip }) : "",
  amounts: (page, { amounts }) =>
    Object.entries(amounts ?? {})
      .filter(([key]) => `zhadan_sheet.hand_${key}` in page.settings.labels)
      .map(([key, chips]) => `${page.t(`zhadan_sheet.hand_${key}`)} ${chips}`)
      .join(" · "),
};

/**
 * What differs apart from the rounds, in words.
 * @param {Page} page
 * @param {Sheet[]} copies Mine, then theirs.
 * @returns {{key: string, values: string[]}[]} The key "other" has no values.
 */
export function differingFacts(page, copies) {
  const [mine, theirs] = copies.map(factsOf);
  const differing = Object.keys({ ...mine, ...theirs }).filter(
    (key) => essence({ value: mine[key] }) !== essence({ value: theirs[key] }),
  );
  const named = Object.entries(FACTS)
    .filter(([key]) => differing.includes(key))
    .map(([key, words]) => ({
      key,
      values: copies.map((sheet) => words(page, sheet) || page.t("share.not_set")),
    }));
  return named.length < differing.length ? [...named, { key: "other", values: [] }] : named;
}

/**
 * The rounds that one copy lacks or has otherwise. A renamed player makes no round differ.
 * @param {Sheet} mine
 * @param {Sheet} theirs
 */
export function differingRounds(mine, theirs) {
  const renamed = mine.players.reduce((sheet, name, seat) => {
    const now = theirs.players[seat];
    const isRename = now && !theirs.players.includes(name) && !mine.players.includes(now);
    return (isRename && gameOf(sheet)?.rename(sheet, name, now)) || sheet;
  }, mine);
  return fewestEdits(renamed.rounds.map(roundEssence), theirs.rounds.map(roundEssence));
}

/**
 * @param {string[]} a
 * @param {string[]} b
 * @returns {Pair[]}
 */
function fewestEdits(a, b) {
  let [head, endA, endB] = [0, a.length, b.length];
  while (head < endA && head < endB && a[head] === b[head]) head++;
  while (head < endA && head < endB && a[endA - 1] === b[endB - 1])
    [endA, endB] = [endA - 1, endB - 1];
  const [rows, columns] = [endA - head, endB - head];
  /** @type {number[][]} The edits that are left from each pair of places. */
  const table = [];
  /** @type {(i: number, j: number) => number} */
  const cost = (i, j) => table[i]?.[j] ?? Math.abs(rows - i - (columns - j));
  /** @type {(i: number, j: number) => number} */
  const paired = (i, j) => cost(i + 1, j + 1) + Number(a[head + i] !== b[head + j]);
  const searched = rows * columns <= MOST_CELLS;
  for (let i = rows - 1; searched && i >= 0; i--) {
    table[i] = [];
    for (let j = columns - 1; j >= 0; j--) {
      table[i][j] = Math.min(paired(i, j), cost(i + 1, j) + 1, cost(i, j + 1) + 1);
    }
  }
  /** @type {Pair[]} */
  const edits = [];
  for (let [i, j] = [0, 0]; i < rows || j < columns; ) {
    if (i < rows && j < columns && (!searched || cost(i, j) === paired(i, j))) {
      if (a[head + i] !== b[head + j]) edits.push([head + i, head + j]);
      [i, j] = [i + 1, j + 1];
    } else if (i < rows && (j === columns || cost(i, j) === cost(i + 1, j) + 1)) {
      edits.push([head + i++, null]);
    } else edits.push([null, head + j++]);
  }
  return edits;
}
