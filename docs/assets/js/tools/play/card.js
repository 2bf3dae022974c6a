/** A card's face at the table: an index in the corner, and a large pip. */

import { html, nothing } from "lit-html";

/** @import { Page } from "../../page.js" */

/** @type {Record<string, string>} */
const PIPS = {
  S: "cards-spade",
  H: "cards-heart",
  C: "cards-club",
  D: "cards-diamond",
  BJ: "star",
  LJ: "star-outline",
};

/**
 * What a screen reader says for a card.
 * @param {Page} page
 * @param {string} code
 * @param {string | null} wild
 */
export function cardName(page, code, wild) {
  const name =
    code in PIPS
      ? page.t(`play.card_${code}`)
      : page.t(`play.card_${code.slice(-1)}`, { rank: code.slice(0, -1) });
  return code === wild ? page.t("play.card_wild", { card: name }) : name;
}

/**
 * @param {Page} page
 * @param {string} code
 * @param {string | null} wild
 */
export function cardFace(page, code, wild) {
  const joker = code in PIPS;
  const pip = page.icon(PIPS[joker ? code : code.slice(-1)] ?? "");
  const index = joker
    ? html`${pip}<i>${page.t(`common.card_${code}`)}</i>`
    : html`<b>${code.slice(0, -1)}</b>${pip}`;
  return html`<span class="playing-card" data-card=${code} ?data-wild=${code === wild} role="img" aria-label=${cardName(page, code, wild)}>
    <span class="playing-index">${index}</span>${pip}
    ${code === wild ? html`<span class="playing-wild">${page.t("common.card_wild")}</span>` : nothing}
  </span>`;
}

/**
 * Cards side by side, which close up when there is little room.
 * @param {Page} page
 * @param {string[]} codes
 * @param {string | null} wild
 */
export function cardRow(page, codes, wild) {
  return html`<span class="playing-row">${codes.map((code) => html`<span>${cardFace(page, code, wild)}</span>`)}</span>`;
}
