/** A change in words. They are found when needed, so they follow a change of language. */

import { same } from "../values.js";
import { gameOf } from "./games.js";
import { entryName } from "./numbers.js";
import { titleAmong } from "./titles.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Draft, Round, Sheet } from "./games.js"
 * @import { Change } from "./tab.js"
 */

/**
 * What a change was made to, such as "Round 3: Ann and Bo": the `{what}` of its labels.
 * @param {Page} page
 * @param {Sheet[]} sheets
 * @param {Change} change
 */
export function subjectOf(page, sheets, { label, steps }) {
  const [step] = steps;
  const sheet = sheets.find(({ id }) => id === step?.sheet);
  if (!step || !sheet) return "";
  const count = new Set(steps.map((each) => each.sheet)).size;
  if (count > 1) return page.t("sheet.some_sheets", { count });
  if (step.type === "player") return [step.from, step.to].filter(Boolean).join(" → ");
  if (step.type === "round") {
    return roundText(page, sheet, /** @type {Round} */ (step.to ?? step.from), step.index);
  }
  if (label === "tap") {
    return tapText(page, sheet, step.from ?? {}, step.to ?? {});
  }
  if (label === "seating") {
    return namesText(
      page,
      steps.flatMap((each) => differing(each.from, each.to)),
    );
  }
  return titleAmong(sheets, sheet);
}

/**
 * @param {Page} page
 * @param {string[]} names
 */
function namesText(page, names) {
  return new Intl.ListFormat(page.lang).format(new Set(names));
}

/**
 * @param {Page} page
 * @param {Sheet} sheet
 * @param {Round} round
 * @param {number} index Where it stands, or stood.
 */
function roundText(page, sheet, round, index) {
  const found = sheet.rounds.findIndex(({ id }) => id === round.id);
  const name = entryName(page, sheet.rounds, found < 0 ? index : found, round);
  const winners = namesText(page, gameOf(sheet)?.winners(sheet, round) ?? []);
  const detail = round.void ? page.t("sheet.void") : winners || round.note;
  return detail ? page.t("sheet.entry", { name, detail }) : name;
}

/**
 * The key that turned one draft into the other.
 * @param {Page} page
 * @param {Sheet} sheet
 * @param {Draft} from
 * @param {Draft} to
 */
function tapText(page, sheet, from, to) {
  const changed = (/** @type {string} */ key) => !same(from[key], to[key]);
  const [bomb] = differing(from.bombs, to.bombs);
  /** @type {{bomb: unknown, name: Record<string, string>}[]} */
  const keys = page.data.scoring.bombs;
  if (bomb) return keys.find((key) => key.bomb === bomb)?.name[page.lang] ?? `${bomb}`;
  if (changed("partner") && to.partner) return page.t(`score.place_${to.partner}`);
  if (!from.foul !== !to.foul) return page.t("score.foul");
  if (changed("ending") || changed("solo")) {
    return page.t(`zhadan_sheet.${to.solo ? `solo_${to.solo}` : to.ending}`);
  }
  if (changed("points")) return page.t("zhadan_sheet.points");
  if (changed("bonuses")) return page.t("zhadan_sheet.bonuses");
  const side = changed("side") && gameOf(sheet)?.winners(sheet, { winner: to.side });
  return namesText(page, side || differing(from.pair, to.pair)) || page.t("sheet.last_tap");
}

/**
 * What one list holds more often than the other.
 * @param {unknown} one
 * @param {unknown} other
 * @returns {any[]}
 */
function differing(one, other) {
  const [a = [], b = []] = [one, other].map((list) => (Array.isArray(list) ? list : []));
  const times = (/** @type {unknown[]} */ list, /** @type {unknown} */ item) =>
    list.filter((each) => each === item).length;
  return [...b, ...a].filter((item) => times(a, item) !== times(b, item));
}
