/** How a round ended: every player's place and figure, the working, and the running record. */

import { html, nothing } from "lit-html";
import { citation } from "../../ui/clause.js";
import { deal } from "./dealer.js";
import { faceView, seatName } from "./felt.js";
import { recordView } from "./record.js";
import { SEATS } from "./replies.js";
import { backToReview, openReview } from "./review/index.js";
import { roundAfter, titleOf } from "./rounds.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Result, Step } from "./replies.js"
 * @import { Session } from "./session.js"
 */

const CONFETTI = [..."♠♥♣♦".repeat(4)];

/**
 * @param {Session} session
 * @param {Result} result
 */
export function resultView(session, result) {
  const { page, round, rules } = session;
  const { outcome, winners, sum, steps } = result;
  const endsMatch = result.match_won && !round.first_try;
  // Its sum says where the match stands, which a second try does not change.
  const isOfMatch = result.next || result.match_won;
  const alone = outcome === "won" && winners.length === 1;
  const headline = endsMatch ? `match_${outcome}` : alone ? "won_alone" : outcome;
  return html`<section class="round-result" data-result=${outcome} ?data-ends-match=${endsMatch}
      tabindex="0" aria-label=${page.t("play.over")}>
    ${outcome === "won" ? html`<div class="round-confetti" aria-hidden="true">${CONFETTI.map((pip, index) => html`<i data-pip=${pip} style="--index: ${index}"></i>`)}</div>` : nothing}
    <div>
      <small>${round.first_try ? page.t("play_review.second_try") : titleOf(page, round)}</small>
      <h2>${page.t(`play_round.${headline}`)}</h2>
      <div class="round-places">${SEATS.map((seat) => placeView(session, result, seat))}</div>
      ${round.first_try && isOfMatch ? nothing : html`<p class="round-sum" data-sum>${sum[page.lang]}</p>`}
    </div>
    <div class="panel">
      <h3>${page.t("play_round.working")}</h3>
      ${stepsView(page, steps)}${recordView(page, rules)}
    </div>
  </section>`;
}

/**
 * The buttons that lead on from a result.
 * @param {Session} session
 * @param {Result} result
 */
export function onwardButtons(session, result) {
  const { page, round } = session;
  if (round.first_try)
    return html`<button class="button primary" data-review @click=${() => backToReview(session)}>${page.t("play_review.back")}</button>`;
  const review = html`<button class="button" data-review aria-haspopup="dialog" @click=${() => openReview(session)}>${page.t("play_review.title")}</button>`;
  const label = result.next ? "next_round" : result.match_won ? "next_match" : "again";
  return html`${result.reviewable ? review : nothing}
    <button class="button primary" data-again ?disabled=${session.busy}
      @click=${() => deal(session, roundAfter(round, result))}>${page.t(`play_round.${label}`)}</button>`;
}

/**
 * @param {Page} page
 * @param {Step[]} steps
 */
export function stepsView(page, steps) {
  return steps.map(
    (step) =>
      html`<div class="round-step" data-step=${step.code}><span>${step[page.lang]}</span>${citation(page, step)}</div>`,
  );
}

/**
 * @param {Session} session
 * @param {Result} result
 * @param {number} seat
 */
function placeView({ page, table }, { winners, places, figures }, seat) {
  const place = page.t(`play_round.place_${places[seat]}`);
  const shared = places.filter((each) => each === places[seat]).length > 1;
  return html`<div ?data-winner=${winners.includes(seat)}>
    <span class="round-place" data-place=${places[seat]}>${shared ? page.t("play_round.shared", { place }) : place}</span>
    ${faceView(page, table, seat)}<span>${seatName(page, table, seat)}</span>
    <b data-points>${figures[seat][page.lang]}</b>
  </div>`;
}
