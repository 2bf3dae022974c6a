/** What a strategy step shows beside its options: the position, and a saying. */

import { html, nothing } from "lit-html";
import { HTML_LANGS } from "../../page.js";
import { cardsView } from "../../ui/cards.js";
import { handView } from "../../ui/hand.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Saying, StrategyStep } from "./state.js"
 */

// A phone has room for this many full-size cards in a row.
const ONE_ROW = 9;

/**
 * A hand whose plays have been counted is shown as those plays.
 * @param {Page} page
 * @param {StrategyStep} step
 * @param {boolean} isSolved
 */
export function positionView(page, { hand, split, against, caption, left, wild }, isSolved) {
  /** @param {string[]} cards */
  const small = (cards) => cardsView(page, cards, { wild, size: "s" });
  const cards = hand.flat();
  const inRow = cards.length > ONE_ROW ? small(cards) : cardsView(page, cards, { wild });
  const held = split ? handView(page, hand, { wild }) : inRow;
  const table = html`<div class="learn-against">
    ${left?.map((count) => html`<span class="badge">${count}</span>`)}
    <span>${caption}</span>${against?.length ? small(against) : nothing}
  </div>`;
  return html`<div class="felt learn-table learn-position">
    ${caption ? table : nothing}
    ${isSolved && split ? html`<div class="row" data-split>${split.map(small)}</div>` : held}
    <span class="learn-caption">${page.t("learn.your_hand")}</span>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Saying} saying
 */
export function sayingView(page, { clip, zh, pinyin, meaning }) {
  return html`<button class="say-line learn-saying" data-say="zh/${clip}" title=${page.t("learn.hear")}>
    <span>
      <b lang=${HTML_LANGS.zh}>${zh}</b> <span class="muted" lang="zh-Latn-pinyin">${pinyin}</span>
      <span class="learn-meaning">${meaning}</span>
    </span>
  </button>`;
}
