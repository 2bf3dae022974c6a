/** Cards drawn as cards. `macros/cards.py` draws the same markup at build time. */

import { html, nothing } from "lit-html";

/** @import { Page } from "../page.js" */

/** @type {Record<string, string>} */
const PIPS = { S: "♠\ufe0e", H: "♥\ufe0e", C: "♣\ufe0e", D: "♦\ufe0e" };
/** @type {Record<string, string>} */
export const JOKERS = { BJ: "★", LJ: "☆" };

/** @param {string} code A joker is its own rank. */
export const rankOf = (code) => code.replace(/[SHCD]$/, "");

/**
 * A card as short text, such as "10♠".
 * @param {string} code An engine code: "10S", "7" or "BJ".
 */
export function cardText(code) {
  return code.replace(/[SHCD]$/, (suit) => PIPS[suit] ?? suit);
}

/**
 * @param {Page} page
 * @param {string} code
 * @param {string | null} [wild] The wild card's code, if it is to be marked.
 */
export function cardView(page, code, wild) {
  const joker = JOKERS[code];
  const suit = PIPS[code.slice(-1)];
  const rank = joker ?? (suit ? code.slice(0, -1) : code);
  const pip = joker ? page.t(`common.card_${code}`) : suit;
  const mark = code === wild ? html`<small>${page.t("common.card_wild")}</small>` : nothing;
  const classes = `card ${joker ? "joker" : ""} ${code === wild ? "wild" : ""}`;
  return html`<span class=${classes} data-card=${code}><b>${rank}</b><i>${pip}</i>${mark}</span> `;
}

/**
 * @param {Page} page
 * @param {string[]} codes
 * @param {{wild?: string | null, size?: "s" | "m"}} options
 */
export function cardsView(page, codes, { wild = null, size = "m" } = {}) {
  return html`<span class="cards cards-${size}">${codes.map((code) => cardView(page, code, wild))}</span>`;
}
