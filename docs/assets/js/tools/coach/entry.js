/** Entering a hand: choose a suit and tap its ranks, or type. */

import { html, nothing } from "lit-html";
import { cardText } from "../../ui/cards.js";
import { addCard, cardKeys, eraseCard, eraseKey, onTyped } from "../../ui/keypad.js";
import { heldCards, restoreButton } from "./felt.js";
import { hasHand, withHand } from "./state.js";

/** @import { Coach } from "./index.js" */

const SUITS = ["S", "H", "C", "D"];

/** @param {Coach} coach */
export function entryView(coach) {
  const { page, state, advice, waiting, suit } = coach;
  const held = heldCards(coach);
  const text = state.seed ? (held?.join(" ") ?? "") : state.cards;
  const dealing = Boolean(state.seed) && waiting;
  const accepted = !waiting && !advice.error ? state : undefined;

  /** @param {string} next */
  const write = (next) => coach.enter(withHand(state, next));
  /** @param {string} code */
  const add = (code) => coach.enter(withHand(state, addCard(text, held, code)), accepted);

  return html`<div class="coach-entry" ?inert=${dealing}>
    <div class="keypad" data-suit=${suit} role="group" aria-label=${page.t("check.keypad")}>
      ${cardKeys(page, { suit }, add)}
      ${SUITS.map(
        (code) =>
          html`<button class="button coach-suit" data-suit-key=${code} aria-pressed=${code === suit}
            @click=${() => coach.adjust({ suit: code })}>
            <span aria-hidden="true">${cardText(code)}</span><small>${page.t(`coach.suit_${code}`)}</small>
          </button>`,
      )}
      ${eraseKey(page, () => write(eraseCard(text, held)))}
    </div>
    <div class="coach-typing">
      ${textBox("cards", text, page.t("coach.type_hand"), page.t("coach.hand_example"), write)}
      <button class="button" data-key="clear" ?disabled=${!text} @click=${() => write("")}>${page.t("check.clear")}</button>
    </div>
    ${hasHand(state) ? restoreButton(coach) : nothing}
  </div>`;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} label
 * @param {string} hint
 * @param {(text: string) => void} write
 */
export function textBox(name, text, label, hint, write) {
  const type = onTyped(write);
  return html`<input class="field" name=${name} .value=${text} aria-label=${label} placeholder=${hint}
    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
    @input=${type} @compositionend=${type} />`;
}
