/** After a round, the way to the seat diagram, with what the sheet knows. */

import { html, nothing } from "lit-html";
import { namesFragment, roundFields } from "../../../last-round.js";
import { listOf } from "../table/rounds.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {string[]} table Who plays next.
 */
export function nextDrawView({ page, sheet }, table) {
  const round = sheet.rounds.filter(({ adjust }) => !adjust).at(-1);
  if (!round) return nothing;
  const [winners, losers] = [listOf(round.winners), listOf(round.losers)];
  const seated = [winners[0], losers[0], winners[1], losers[1]];
  // The sheet cannot tell where anyone sits after a canceled round, or once a player is replaced.
  const names = !round.void && seated.every((name) => table.includes(name)) ? seated : [];
  const ask = round.void || round.foul ? "cut" : "finish";
  const told = names.length && !round.foul ? { winner: 0, partner: round.partner } : null;
  const query = new URLSearchParams({ ask, ...roundFields(told) });
  return html`<div class="choices"><a class="button" data-to-seats href=${page.url(`seats/?${query}${namesFragment(names)}`)}>${page.t("match.seats")}</a></div>`;
}
