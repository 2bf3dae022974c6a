/** The felt: both sides' levels, which double as the buttons for who won, and the level in play. */

import { html, nothing } from "lit-html";
import { cardsView } from "../../../ui/cards.js";
import { typed } from "../parts.js";
import { differenceText, isOver, outcomeText } from "./ending.js";
import { limitsView } from "./limits.js";
import { namesOf, SIDES, sideName } from "./rounds.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Entry } from "../games.js"
 * @import { Scores } from "./scores.js"
 */

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function boardView(desk, { draft, editing, change }) {
  const { page, sheet } = desk;
  /** @type {Scores | null} */
  const scores = editing ? null : desk.scores;
  const over = !editing && isOver(desk);
  /** @param {number} side */
  const sideView = (side) => {
    const picked = over ? scores?.result?.winner === side : draft.side === side;
    const level = scores?.levels[side];
    return html`<button class="button tally-player match-side" data-side=${side} aria-pressed=${picked}
      ?disabled=${over} @click=${() => change({ side })}>
      ${picked ? page.icon("check-bold") : nothing}
      ${editing ? nothing : html`<b data-side-level=${level ?? ""}>${level ?? "…"}</b>`}
      ${namesOf(sheet, side).map(typed)}
      ${editing ? nothing : html`<span class="match-tags">${scores ? tagsView(desk, scores, side) : nothing}</span>`}
    </button>`;
  };
  const prompt = page.t(draft.foul ? "match.ask_forfeit" : "match.ask_winner");
  const limits = editing || over ? nothing : limitsView(desk);
  return html`<div class="felt tally-table ${limits === nothing ? "" : "match-limited"}">
    ${limits}
    ${editing ? nothing : headlineView(desk, scores)}
    <div class="tally-pairs">${SIDES.map(sideView)}</div>
    ${over ? nothing : html`<div class="tally-prompt" data-prompt aria-live="polite">${prompt}</div>`}
  </div>`;
}

/**
 * @param {Desk} desk
 * @param {Scores} scores
 * @param {number} side
 */
function tagsView({ page }, { round_of, result, failures }, side) {
  if (result) {
    const points = result.match_points[side] ?? 0;
    return html`<span class="match-tag match-points" data-match-points=${points}>${page.t("match.points", { points })}</span>`;
  }
  const count = failures?.[side];
  return html`${round_of === side ? html`<span class="match-tag">${page.t("match.their_round")}</span>` : nothing}
    ${count ? html`<span class="match-tag match-failed" data-failures=${count}>${page.t("match.failures", { count })}</span>` : nothing}`;
}

/**
 * @param {Desk} desk
 * @param {Scores | null} scores
 */
function headlineView(desk, scores) {
  const { page } = desk;
  if (!scores) return html`<div class="match-now">${page.t("match.waiting")}</div>`;
  const [title, ...details] = headline(desk, scores);
  const wild = html`<span class="match-wild" data-wild=${scores.wild}>
    <span>${page.t("match.wild")}</span>${cardsView(page, [scores.wild], { wild: scores.wild })}</span>`;
  const ending = scores.result?.winner === null ? "tied" : "won";
  return html`<div class="match-now" role="status" data-match=${scores.result ? ending : scores.level}>
    <div><strong>${title}</strong>${details.map((detail) => html`<div>${typed(detail)}</div>`)}</div>${scores.result ? nothing : wild}
  </div>`;
}

/**
 * @param {Desk} desk
 * @param {Scores} scores
 * @returns {string[]} A title, then details.
 */
export function headline(desk, scores) {
  const { page, sheet } = desk;
  const { level, round_of, result } = scores;
  if (result) {
    return [page.t("match.over"), outcomeText(desk, scores, result), differenceText(desk, result)];
  }
  const whose =
    round_of === null
      ? page.t("match.first_round")
      : page.t("match.round_of", { names: sideName(sheet, round_of) });
  return [page.t("match.playing", { level }), whose];
}
