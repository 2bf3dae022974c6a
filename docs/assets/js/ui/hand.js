/** A hand stacked by rank, as players hold it. A card's key is "column:row". */

import { html, nothing } from "lit-html";
import { cardView } from "./cards.js";

/**
 * @import { Page } from "../page.js"
 *
 * @typedef {object} HandOptions
 * @property {string | null} [wild] The wild card's code, if it is to be marked.
 * @property {Set<string>} [selected] Keys.
 * @property {(key: string) => void} [onToggle] Without it the hand is a picture.
 * @property {(column: number, keys: string[]) => void} [onColumn] Adds a button under each stack.
 */

// A phone has room for this many thumb-wide columns; more are shared between two rows.
const ONE_ROW = 7;

/**
 * @param {Page} page
 * @param {string[][]} columns Card codes by rank, as the engine gives them.
 * @param {HandOptions} options
 */
export function handView(page, columns, options = {}) {
  const count = Math.max(columns.length, 1);
  const across = count > ONE_ROW ? Math.ceil(count / 2) : count;
  return html`<div class="hand" role="group" aria-label=${page.t("common.hand")}>
    <div class="hand-columns" style="--narrow: ${across}; --wide: ${count}">
      ${columns.map((codes, column) => columnView(page, codes, column, options))}
    </div>
  </div>`;
}

/**
 * @param {string[][]} columns
 * @param {Set<string>} selected
 * @returns {string[]} In the hand's order.
 */
export function selectedCodes(columns, selected) {
  return slotsOf(columns)
    .filter(({ key }) => selected.has(key))
    .map(({ code }) => code);
}

/**
 * Where some cards are in a hand. Two copies get two keys; a card that is not held gets none.
 * @param {string[][]} columns
 * @param {string[]} codes
 * @returns {Set<string>}
 */
export function keysOf(columns, codes) {
  const slots = slotsOf(columns);
  const keys = new Set();
  for (const wanted of codes) {
    const slot = slots.find(({ key, code }) => code === wanted && !keys.has(key));
    if (slot) keys.add(slot.key);
  }
  return keys;
}

/** @param {string[][]} columns */
function slotsOf(columns) {
  return columns.flatMap(slotsIn);
}

/**
 * @param {string[]} codes
 * @param {number} column
 */
function slotsIn(codes, column) {
  return codes.map((code, row) => ({ code, key: `${column}:${row}` }));
}

/**
 * @param {Page} page
 * @param {string[]} codes
 * @param {number} column
 * @param {HandOptions} options
 */
function columnView(page, codes, column, { wild, selected, onToggle, onColumn }) {
  const slots = slotsIn(codes, column);
  const cards = slots.map(({ code, key }) => {
    const chosen = selected?.has(key) ?? false;
    const classes = `hand-card ${chosen ? "hand-chosen" : ""}`;
    const face = cardView(page, code, wild);
    return onToggle
      ? html`<button class=${classes} data-hand-card=${code} data-crowded aria-pressed=${chosen} @click=${() => onToggle(key)}>${face}</button>`
      : html`<span class=${classes} data-hand-card=${code}>${face}</span>`;
  });
  const keys = slots.map(({ key }) => key);
  const whole =
    onColumn && codes.length > 1
      ? html`<button class="hand-all" data-hand-column=${column} @click=${() => onColumn(column, keys)}>
          ${page.t("common.hand_all", { n: codes.length })}</button>`
      : nothing;
  return html`<div class="hand-column">${cards}${whole}</div>`;
}
