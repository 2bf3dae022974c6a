/** Four open hands in little room: a column for each rank, with a pip for each card. */

import { html, nothing } from "lit-html";
import { cardsView, cardText, JOKERS, rankOf } from "../../../ui/cards.js";
import { cardName } from "../card.js";
import { holdingText, seatName } from "../felt.js";
import { LEARNER, SEATS } from "../replies.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Frame, Table } from "../replies.js"
 */

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Frame} frame
 * @param {string[]} ranks Strongest first.
 * @param {string[]} marked Cards of the learner's.
 */
export function handsView(page, table, frame, ranks, marked) {
  /** @param {number} seat */
  function seatView(seat) {
    const hand = frame.hands[seat] ?? [];
    const move = table.log[frame.trick[seat] ?? -1];
    const unmarked = seat === LEARNER ? [...marked] : [];
    const stacks = ranks.map((rank) => hand.find(([code]) => rankOf(code ?? "") === rank));
    return html`<div class="replay-seat" data-open-seat=${seat} aria-current=${frame.turn === seat}>
      <div>
        <b>${seatName(page, table, seat)}</b>
        <span>${holdingText(page, frame.out.indexOf(seat) + 1, hand.flat().length)}</span>
        <span class="replay-laid" ?data-top=${frame.to_beat === seat}>${move ? moveView(page, table, move) : nothing}</span>
      </div>
      <div class="replay-ranks">${stacks.map((codes) => stackView(page, table, codes, unmarked))}</div>
    </div>`;
  }
  return html`<div class="felt replay-hands">${SEATS.map(seatView)}</div>`;
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {{cards: string[]}} move
 */
export function moveView(page, { wild }, { cards }) {
  if (cards.length) return cardsView(page, cards, { wild, size: "s" });
  return html`<span class="replay-pass">${page.t("play.passed")}</span>`;
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {string[] | undefined} codes Of one rank.
 * @param {string[]} unmarked Cards still to be marked. Those found here are taken out.
 */
function stackView(page, { wild }, codes, unmarked) {
  if (!codes?.[0]) return html`<span></span>`;
  const rank = rankOf(codes[0]);
  const isJoker = rank === codes[0];
  const pips = codes.map((code) => {
    const isMarked = unmarked.includes(code) && unmarked.splice(unmarked.indexOf(code), 1);
    return html`<i data-card=${code} ?data-wild=${code === wild} ?data-marked=${isMarked}>${isJoker ? JOKERS[code] : cardText(code).slice(rank.length)}</i>`;
  });
  return html`<span class="replay-stack" role="img" aria-label=${codes.map((code) => cardName(page, code, wild)).join(", ")}>
    <b ?data-joker=${isJoker}>${isJoker ? page.t(`common.card_${rank}`) : rank}</b>${pips}
  </span>`;
}
