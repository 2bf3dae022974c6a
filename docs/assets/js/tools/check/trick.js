/** Points in Zhadan: those in the two plays, and a counter for a whole trick. */

import { html, nothing } from "lit-html";
import { tableOf } from "../../answers/game.js";
import { cardsView, rankOf } from "../../ui/cards.js";
import { citation } from "../../ui/clause.js";
import { offerBack } from "../../ui/dialog.js";
import { addCard, eraseCard, keyedCards } from "../../ui/keypad.js";
import { FIELDS } from "./state.js";

/** @import { Checker } from "./index.js" */

/** @param {Checker} checker */
export function pointsView({ page, answer }) {
  const points = answer?.reply?.points;
  if (points === undefined) return nothing;
  const label = answer?.plays.against ? "check.points_both" : "check.points";
  return html`<strong class="badge" data-points=${points}>${page.t(label, { points })}</strong>`;
}

/** @param {Checker} checker */
function countTrickButton(checker) {
  const { page, state, answer } = checker;
  if (answer?.reply?.points === undefined) return nothing;
  const { pointRanks } = tableOf(page, state);

  function startTrick() {
    const ranks = FIELDS.flatMap((field) => answer?.plays[field]?.cards ?? [])
      .map(rankOf)
      .filter((rank) => pointRanks.includes(rank));
    checker.count(ranks.join(" "));
  }

  return html`<button class="button checker-count" data-count-trick @click=${startTrick}>${page.t("check.count_trick")}</button>`;
}

/** @param {Checker} checker */
export function trickView(checker) {
  const { page, state, tally, count } = checker;
  const { pointRanks } = tableOf(page, state);
  if (!pointRanks.length) return nothing;
  const { trick } = state;
  const points = trick.trim() ? tally?.points : 0;
  const total = points === undefined ? "…" : page.t("check.trick_points", { points });
  const clear = () => {
    count("");
    if (trick.trim()) offerBack(page, trick, () => count(trick));
  };
  return html`<section class="panel checker-trick">
    <h2>${page.t("check.trick")}</h2>
    <p class="muted">${page.t("check.trick_hint")}</p>
    ${countTrickButton(checker)}
    <div class="choices">
      ${pointRanks.map(
        (rank) =>
          html`<button class="button" data-trick-key=${rank} @click=${() => count(addCard(trick, tally?.cards, rank))}>+ ${rank}</button>`,
      )}
      <button class="button" data-trick-key="erase" aria-label=${page.t("check.erase")}
        @click=${() => count(eraseCard(trick, tally?.cards))}>${page.icon("backspace-outline")}</button>
      <button class="button" data-trick-key="clear" @click=${clear}>${page.t("check.clear")}</button>
    </div>
    <div class="felt" aria-live="polite">
      ${tally?.error ? html`<span data-trick-error>${tally.error[page.lang] || page.t("check.error")}</span>` : html`<strong data-trick-points=${points ?? nothing}>${total}</strong>`}
      ${cardsView(page, tally?.cards ?? keyedCards(trick) ?? [], { size: "s" })}
    </div>
    ${citation(page, { clause: "Z8" })}
  </section>`;
}
