/** Each team's level. */

import { SIDES, sideName } from "./rounds.js";

/** @type {import("../games.js").Game["totals"]} */
export const totals = ({ page, sheet, scores }) =>
  SIDES.map((side) => [
    sideName(sheet, side),
    page.t("games.level_n", { level: scores.levels[side] }),
  ]);
