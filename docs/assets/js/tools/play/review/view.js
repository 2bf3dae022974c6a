/** One position of a review: the moves worth a look, the open hands, a comment and the stepper. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { seatName } from "../felt.js";
import { LEARNER } from "../replies.js";
import { handsView, moveView } from "./hands.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Moment, Review, Table } from "../replies.js"
 *
 * @typedef {{go: (moves: number) => void, tryAgain: (moves: number) => void}} Actions
 */

/**
 * @param {Page} page
 * @param {Table} table At the end of the round.
 * @param {Review} review
 * @param {number} at How many moves have been made.
 * @param {Actions} actions
 */
export function reviewView(page, table, review, at, actions) {
  const { mistakes, good, frames, ranks } = review;
  const frame = frames[at];
  const moment = [...mistakes, good].find((each) => each?.at === at);
  /** @type {(to: Moment, kind: string, label: string) => unknown} */
  const tab = (to, kind, label) =>
    html`<button class="button" data-moment=${kind} aria-pressed=${to === moment} @click=${() => actions.go(to.at)}>${label}</button>`;
  /** @type {(name: string, icon: string, by: number) => unknown} */
  const step = (name, icon, by) =>
    html`<button class="button" data-go=${name} data-repeats aria-label=${page.t(`play_review.${name}`)}
      aria-disabled=${!frames[at + by]} @click=${() => actions.go(at + by)}>${page.icon(icon)}</button>`;
  /** @param {{target: HTMLInputElement}} event */
  const slide = ({ target }) => actions.go(target.valueAsNumber);
  return html`<div class="replay-layout" data-at=${at}>
    <div class="replay-moments">
      ${mistakes.map((each, index) => tab(each, "mistake", page.t("play_review.mistake_n", { n: index + 1 })))}
      ${mistakes.length ? nothing : html`<b data-no-mistakes>${page.t("play_review.none")}</b>`}
      ${good ? tab(good, "good", page.t("play_review.good")) : nothing}
    </div>
    <div class="replay-scroll" tabindex="0" role="group" aria-label=${page.t("play_review.title")}>
      <div class="replay-comment" aria-live="polite">
        ${moment ? momentView(page, table, moment, moment === good) : captionView(page, table, at)}
      </div>
      ${frame && handsView(page, table, frame, ranks, moment?.move.cards ?? [])}
    </div>
    <div class="replay-keys">
      <input type="range" max=${frames.length - 1} .value=${live(String(at))} aria-label=${page.t("play_review.position")} @input=${slide}>
      ${step("previous", "chevron-left", -1)}
      <button class="button primary" data-try-again ?disabled=${frame?.turn !== LEARNER}
        @click=${() => actions.tryAgain(at)}>${page.t("play_review.try_again")}</button>
      ${step("next", "chevron-right", 1)}
    </div>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Moment} moment
 * @param {boolean} isGood
 */
function momentView(page, table, { at, move, reason, fault }, isGood) {
  const made = table.log[at];
  const lesson = page.data.practice_table.lessons[fault?.code ?? ""];
  const link =
    lesson &&
    html`<a data-lesson href=${page.url(`learn/#${lesson.id}`)}>${page.t("play_review.lesson", lesson)}</a>`;
  const better = html`<p data-better><b>${page.t("play_review.better")}</b> ${moveView(page, table, move)} ${reason[page.lang]} ${link}</p>`;
  return html`<p data-made=${isGood ? "good" : "mistake"}><b>${page.t("play_review.made")}</b>
      ${made && moveView(page, table, made)} ${(isGood ? reason : fault)?.[page.lang]}</p>
    ${isGood ? nothing : better}`;
}

/**
 * The move that led here.
 * @param {Page} page
 * @param {Table} table
 * @param {number} at
 */
function captionView(page, table, at) {
  const last = table.log[at - 1];
  if (!last) return html`<p>${page.t("play_review.dealt")}</p>`;
  const { seat, cards, name, trick } = last;
  return html`<small>${page.t(trick ? "play_round.trick_n" : "play_round.before_lead", { n: trick })}</small>
    <p data-last-move><b>${seatName(page, table, seat)}</b> ${moveView(page, table, last)} ${cards.length ? name?.[page.lang] : nothing}</p>`;
}
