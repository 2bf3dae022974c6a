/** Each player's points, best first. */

import { signed } from "../parts.js";

/** @type {import("../games.js").Game["totals"]} */
export function totals({ scores }) {
  /** @type {[string, number][]} */
  const points = [...scores.totals];
  return points.sort((a, b) => b[1] - a[1]).map(([name, total]) => [name, signed(total)]);
}
