/** Draws the table, and looks the taps up in the answers that the build worked out. */

import { html, nothing, svg } from "lit-html";
import { cardView } from "../../ui/cards.js";
import { clauseLink } from "../../ui/clause.js";
import { offerBack } from "../../ui/dialog.js";
import {
  after,
  answerTo,
  BESIDE_FIRST,
  finishIn,
  isUnseated,
  leadsOn,
  nameAt,
  QUESTIONS,
  SEATS,
  withQuestion,
} from "./state.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Answer, Line, State } from "./state.js"
 * @typedef {(state: State) => void} Change
 */

/** A name of this many characters has room to be larger. */
const SHORT_NAME = 5;

// Keyed by the two seats that an arrow joins, in the picture's 320 × 240 units.
/** @type {Record<string, string>} */
const ARROWS = {
  "0 1": "M222 208Q266 208 266 166",
  "1 0": "M266 164Q266 208 224 208",
  "1 2": "M266 76Q266 32 224 32",
  "2 1": "M222 32Q266 32 266 74",
  "2 3": "M98 32Q54 32 54 74",
  "3 2": "M54 76Q54 32 96 32",
  "3 0": "M54 164Q54 208 96 208",
  "0 3": "M98 208Q54 208 54 166",
};

/**
 * @param {Page} page
 * @param {State} state
 * @param {Change} change
 */
export function view(page, state, change) {
  const answer = answerTo(page, state);
  const { ask, taps } = state;
  const wantsCard = ask === "cut" && taps.length === 1;
  return html`<div class="stack seats">
    <div class="choices">
      ${QUESTIONS.map(
        (name) => html`<button class="button" data-ask=${name} aria-pressed=${name === ask}
          @click=${() => change(withQuestion(page, state, name))}>${page.t(`seats.ask_${name}`)}</button>`,
      )}
    </div>
    <div class="felt seats-table">
      <svg viewBox="0 0 320 240" preserveAspectRatio="none" aria-hidden="true">
        <marker id="seats-tip" viewBox="0 0 6 6" refX="4" refY="3" orient="auto"><path d="M0 0 6 3 0 6z" /></marker>
        ${answer?.arrows.map((ends) => svg`<path class="seats-arrow" d=${ARROWS[ends.join(" ")]} marker-end="url(#seats-tip)" />`)}
      </svg>
      ${SEATS.map((seat) => seatView(page, state, change, seat, answer, wantsCard))}
      <div class="seats-middle">${ask === "cut" && taps[1] ? cardOf(page, taps[1]) : html`<span aria-hidden="true">↺</span>`}</div>
    </div>
    <div aria-live="polite">
      ${answer ? answerView(page, state, answer) : html`<p class="seats-prompt">${prompt(page, state)}</p>`}
    </div>
    ${wantsCard ? cardKeys(page, state, change) : nothing}
    ${footView(page, state, change)}
  </div>`;
}

/**
 * @param {Page} page
 * @param {State} state
 */
function prompt(page, state) {
  return isUnseated(state)
    ? page.t("seats.prompt_right", { name: state.names[0] ?? "" })
    : page.t(`seats.prompt_${state.ask}_${state.taps.length}`);
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Change} change
 */
function footView(page, state, change) {
  const { taps, names, right } = state;
  if (isUnseated(state)) {
    return html`<div class="choices seats-names">${BESIDE_FIRST.map(
      (right) =>
        html`<button class="button" data-right=${right} @click=${() => change({ ...state, right })}>${names[right]}</button>`,
    )}</div>`;
  }
  if (!taps.length && !right) return html`<p class="muted seats-hint">${page.t("seats.hint")}</p>`;
  const undone = taps.length ? { taps: taps.slice(0, -1) } : { right: null };
  const again = () => {
    change({ ...state, taps: [] });
    offerBack(page, page.t("seats.the_taps"), () => change(state));
  };
  return html`<div class="choices">
    <button class="button" data-undo @click=${() => change({ ...state, ...undone })}>${page.t("seats.undo")}</button>
    <button class="button" data-again ?disabled=${!taps.length} @click=${again}>${page.t("seats.again")}</button>
  </div>`;
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Change} change
 * @param {number} seat
 * @param {Answer | undefined} answer
 * @param {boolean} wantsCard
 */
function seatView(page, state, change, seat, answer, wantsCard) {
  const { ask, taps } = state;
  const seatTaps = ask === "cut" ? taps.slice(0, 1) : taps;
  const finish = finishIn(page, state);
  const places = finish
    ? [finish.placeOf(seat)]
    : seatTaps.map((tap, at) => (tap === String(seat) ? at : -1));
  const facts = places.filter((at) => at >= 0).map((at) => page.t(`seats.tapped_${ask}_${at}`));
  const roles = (answer?.roles ?? []).filter(([whose]) => whose === seat);
  const next = after(state, String(seat));
  const open = !wantsCard && !isUnseated(state) && (finish?.mayBeNext(seat) ?? leadsOn(page, next));
  const name = state.names.length ? (nameAt(state, seat) ?? "?") : page.t(`seats.seat_${seat}`);
  return html`<button class="seats-seat" data-seat=${seat} ?disabled=${!open}
    @click=${() => change(next)}>
    <strong ?data-short=${name.length <= SHORT_NAME}>${name}</strong>
    ${facts.map((fact) => html`<span>${fact}</span>`)}
    ${roles.map(([, role]) => html`<b>${page.t(`seats.role_${role}`)}</b>`)}
  </button>`;
}

/**
 * @param {Page} page
 * @param {string} code
 */
function cardOf(page, code) {
  return html`<span class="cards">${cardView(page, code, page.data.seating.wild)}</span>`;
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Change} change
 */
function cardKeys(page, state, change) {
  /** @type {string[]} */
  const codes = page.data.seating.cards;
  return html`<div class="seats-cards">
    ${codes.map((code) => html`<button data-cut=${code} @click=${() => change(after(state, code))}>${cardOf(page, code)}</button>`)}
  </div>`;
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Line} line
 */
function sentence(page, state, { label, named }) {
  const names = named.map((seat, slot) => [
    "abcd"[slot],
    nameAt(state, seat) ?? page.t("seats.player", { seat: page.t(`seats.seat_${seat}`) }),
  ]);
  return page.t(`seats.${label}`, Object.fromEntries(names));
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Answer} answer
 */
function answerView(page, state, { lines }) {
  return html`<div class="dispute-verdict">
    ${lines.map(
      (line) => html`<div class="dispute-part dispute-quoted" data-standing=${line.standing}>
        <p>${sentence(page, state, line)}</p>
        <span class="citation">${clauseLink(page, line.clause)}
          <span class="badge dispute-mark" data-standing=${line.standing}>${line.mark}</span></span>
      </div>`,
    )}
    <p class="dispute-date">${page.data.seating.dated}</p>
  </div>`;
}
