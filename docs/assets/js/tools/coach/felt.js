/** The hand on the felt, with its count and the button that deals. */

import { html, nothing } from "lit-html";
import { tableOf } from "../../answers/game.js";
import { rankOf } from "../../ui/cards.js";
import { handView, keysOf, selectedCodes } from "../../ui/hand.js";
import { keyedCards } from "../../ui/keypad.js";
import { bringBack, handAside } from "./kept.js";
import { hasHand, withHand, withNewDeal } from "./state.js";

/** @import { Coach } from "./index.js" */

/**
 * The cards of the hand as it now stands, if they are known.
 * @param {Coach} coach
 */
export function heldCards({ page, state, advice, waiting }) {
  const keyed = state.seed ? undefined : keyedCards(state.cards, tableOf(page, state).wild);
  return keyed ?? (waiting ? undefined : advice.cards);
}

/** @param {Coach} coach */
export function feltView(coach) {
  const { page, state, shown } = coach;
  const editing = state.view === "edit";
  // Side by side, any hand takes the same room, so the keypad beneath it stays still.
  const columns = editing
    ? columnsOf(coach)
        .flat()
        .map((code) => [code])
    : columnsOf(coach);
  const count = columns.flat().length;
  const held = heldCards(coach);

  /** @param {string} key */
  function remove(key) {
    const index = held?.lastIndexOf(selectedCodes(columns, new Set([key]))[0] ?? "") ?? -1;
    if (!held || index < 0) return;
    coach.enter(withHand(state, held.filter((_, other) => other !== index).join(" ")));
  }

  const hand = handView(page, columns, {
    wild: tableOf(page, state).wild,
    selected: keysOf(columns, shown?.cards ?? []),
    onToggle: editing ? remove : undefined,
  });
  const invitation = html`<div class="coach-invitation">
    ${handAside() ? restoreButton(coach) : html`<p>${page.t("coach.invitation")}</p>`}
  </div>`;
  return html`<div class="felt coach-felt ${shown ? "coach-pinned" : ""}" ?data-held=${count > 0}>
    <div class="coach-felt-bar">${barView(coach, count)}</div>
    <div class="coach-tray ${editing ? "" : "hand-in-row"}">${count ? hand : nothing}${hasHand(state) ? nothing : invitation}</div>
  </div>`;
}

/** @param {Coach} coach */
export function restoreButton({ page, state, enter }) {
  if (!handAside()) return nothing;
  return html`<button class="button" data-restore
    @click=${() => enter(bringBack(state))}>${page.t("coach.restore")}</button>`;
}

/**
 * @param {Coach} coach
 * @param {number} count
 */
function barView(coach, count) {
  const { page, state, refusal } = coach;
  if (refusal)
    return html`<p class="notice bad" role="alert" data-coach-error>${refusal[page.lang]}</p>`;
  return html`<span>
      <strong data-count=${count}>${page.t("coach.count", { n: count })}</strong>
      <small>${captionOf(coach, count)}</small>
    </span>
    <button class="button" data-deal @click=${() => coach.enter(withNewDeal(state))}>
      ${page.icon("cards-playing-outline")}${page.t("coach.deal")}
    </button>`;
}

/**
 * @param {Coach} coach
 * @param {number} count
 */
function captionOf({ page, state }, count) {
  if (!count) return nothing;
  if (state.view === "edit") return page.t("coach.tap_to_remove");
  return state.seed ? page.t("coach.sample_number", { seed: state.seed }) : nothing;
}

/**
 * The engine's columns. Keyed cards that it has refused, or not yet seen, go in the keypad's order.
 * @param {Coach} coach
 */
function columnsOf(coach) {
  if (!hasHand(coach.state)) return [];
  if (coach.advice.columns) return coach.advice.columns;
  const held = heldCards(coach) ?? [];
  /** @type {{ranks: string[]}} */
  const { ranks } = coach.page.data.keypad;
  return ranks
    .map((rank) => held.filter((code) => rankOf(code) === rank))
    .filter((column) => column.length)
    .reverse();
}
