/** The two teams with their levels, for a chat. Neither has a place until the match has a result. */

import { headline } from "./board.js";
import { namesOf, SIDES } from "./rounds.js";

/** @type {import("../games.js").Game["ranking"]} */
export function ranking(desk) {
  const { page, sheet, scores } = desk;
  const { result, levels, failures } = scores;
  const rows = SIDES.map((side) => {
    const count = failures?.[side];
    const running = count ? page.t("match.failures", { count }) : "";
    return {
      place: result ? (result.winner === 1 - side ? 2 : 1) : null,
      names: namesOf(sheet, side),
      figure: page.t("games.level_n", { level: levels[side] }),
      detail: result ? page.t("match.points", { points: result.match_points[side] }) : running,
    };
  });
  if (result?.winner === 1) rows.reverse();
  return { unit: "", rows, notes: [headline(desk, scores)] };
}
