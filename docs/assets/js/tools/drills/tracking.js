/** The card-counting drill: a round goes by at the learner's pace, and then they count. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { openStore } from "../../storage.js";
import { cardsView } from "../../ui/cards.js";
import { handView } from "../../ui/hand.js";
import { markedView } from "../../ui/practice.js";
import { isNames } from "../values.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Actions, State } from "./drill.js"
 * @import { Draw } from "./index.js"
 *
 * @typedef {{seat: number, cards: string[], leads: boolean, hand?: string[][]}} Move
 * @typedef {{rank: string, name: string, copies: number}} Asked
 * @typedef {Asked & {out: number, played: string[][], held: string[][]}} Found
 *
 * @typedef {object} Watch
 * @property {string} question Its rules and seed.
 * @property {number} shown How many moves. One more than there are is the question.
 * @property {string[]} said A count for each rank, or a blank.
 */

const PLAY_MS = 1800;
const PASS_MS = 700;
const SEATS = [0, 1, 2, 3];

/** @type {import("../../storage.js").Store<Watch>} */
const store = openStore({
  name: "counting",
  version: 1,
  perTab: true,
  empty: () => ({ question: "", shown: 0, said: /** @type {string[]} */ ([]) }),
  isValid: ({ shown, said }) => Number.isInteger(shown) && shown >= 0 && isNames(said),
});

/**
 * Where the learner was in this question before a reload, or else its start.
 * @param {string} question
 * @returns {Watch}
 */
export function watchOf(question) {
  const kept = store.read();
  return kept.question === question
    ? { ...kept, said: [...kept.said] }
    : { question, shown: 0, said: [] };
}

/** @param {Watch} watch */
const keep = (watch) => store.attempt(() => structuredClone(watch));

/**
 * @param {Page} page
 * @param {Draw} draw
 */
export function tracker(page, draw) {
  /** @type {number | null} Null while paused. */
  let timer = null;

  function stop() {
    if (timer !== null) clearTimeout(timer);
    timer = null;
  }

  /**
   * @param {State} state
   * @param {number} shown
   * @param {boolean} goOn
   */
  function show(state, shown, goOn) {
    stop();
    state.watch.shown = shown;
    keep(state.watch);
    /** @type {Move | undefined} */
    const move = state.reply.moves[shown - 1];
    if (goOn && move) {
      // Nothing goes by unseen, behind a dialog or in another tab.
      const next = () => {
        const isSeen = !document.hidden && !document.querySelector("dialog[open]");
        show(state, shown + Number(isSeen), isSeen);
      };
      timer = window.setTimeout(next, move.cards.length ? PLAY_MS : PASS_MS);
    }
    draw({ follow: !move });
    if (shown !== 1) return;
    // The table comes last, in case both do not fit.
    for (const part of [".track-keys", ".track"]) {
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {State} state */
  function controls(state) {
    const { shown } = state.watch;
    const isPaused = timer === null;
    const label = isPaused ? (shown ? "resume" : "watch") : "pause";
    return html`<div class="practice-options practice-row track-keys">
      <button class="button primary" data-watch=${label} @click=${() => show(state, shown + Number(isPaused), isPaused)}>${page.t(`drills.${label}`)}</button>
      <button class="button" data-step data-repeats @click=${() => show(state, shown + 1, false)}>${page.t("drills.one_move")}</button>
    </div>`;
  }

  /**
   * @param {State} state
   * @param {Actions} actions
   */
  function answerKeys(state, actions) {
    const { said } = state.watch;
    const isFilled = said.filter(Boolean).length === state.reply.ranks.length;
    // Check lies where "Next move" was, so that one tap too many does nothing.
    return html`<div class="practice-options practice-row track-keys">
      <button class="button" data-again @click=${() => show(state, 0, false)}>${page.t("drills.watch_again")}</button>
      <button class="button primary" data-check ?disabled=${!isFilled} @click=${() => actions.answer(said.join(" "))}>${page.t("drills.check")}</button>
    </div>`;
  }

  /**
   * @param {State} state
   * @param {unknown} tally
   * @param {Actions} actions
   */
  function view(state, tally, actions) {
    const { reply, watch } = state;
    /** @type {Move[]} */
    const seen = reply.moves.slice(0, watch.shown);
    const isAsked = watch.shown > seen.length;
    const isMarked = "right" in reply;
    const hand = seen.filter((move) => move.hand).at(-1)?.hand ?? reply.hand;
    const tallest = Math.max(...reply.hand.map((/** @type {string[]} */ { length }) => length));
    const felt = html`<div class="felt practice-table track hand-in-row" style="--tallest: ${tallest}" data-question=${state.seed} data-shown=${watch.shown}>
      ${watch.shown && !isAsked ? html`<progress max=${reply.moves.length} value=${watch.shown} aria-label=${page.t("drills.watched")}></progress>` : tally}
      ${watch.shown && !isAsked ? trickView(page, seen, reply.wild) : html`<h2 tabindex="-1">${page.t(isAsked ? "drills.ask_track" : "drills.track_intro")}</h2>`}
      ${watch.shown ? nothing : html`<p>${reply.ranks.map((/** @type {Asked} */ asked) => nameOf(page, asked)).join(" · ")}</p>`}
      ${isAsked && !isMarked ? countsView(page, state, draw) : nothing}
      ${isMarked ? nothing : handView(page, hand, { wild: reply.wild })}
    </div>`;
    if (!isMarked) return html`${felt}${isAsked ? answerKeys(state, actions) : controls(state)}`;
    /** @type {(found: Found, index: number) => unknown} */
    const row = (found, index) => foundView(page, found, Number(watch.said[index]), reply.wild);
    return html`${felt}${markedView(page, reply.right, reply.ranks.map(row), actions.next)}`;
  }

  return { view, stop };
}

/**
 * @param {Page} page
 * @param {Asked} asked
 */
const nameOf = (page, { name, rank }) => page.t(`drills.rank_${name}`, { rank });

/**
 * Each seat's latest move in the trick on show.
 * @param {Page} page
 * @param {Move[]} seen
 * @param {string} wild
 */
function trickView(page, seen, wild) {
  const trick = seen.slice(seen.map(({ leads }) => leads).lastIndexOf(true));
  /** @param {number} seat */
  const seatView = (seat) => {
    const move = trick.filter((each) => each.seat === seat).at(-1);
    const made = move?.cards.length
      ? cardsView(page, move.cards, { wild, size: "s" })
      : move && page.t("drills.pass");
    return html`<div data-seat=${seat} ?data-latest=${move === trick.at(-1)}>
      <small>${page.t(`drills.seat_${seat}`)}</small>${made ?? nothing}
    </div>`;
  };
  return html`<div class="track-seats" aria-live="polite">${SEATS.map(seatView)}</div>`;
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {Draw} draw
 */
function countsView(page, { reply, watch }, draw) {
  const { said } = watch;
  /** @type {(asked: Asked, index: number) => unknown} */
  const field = (asked, index) => {
    const counts = ["", ...Array.from({ length: asked.copies + 1 }, (_, count) => String(count))];
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => {
      said[index] = target.value;
      keep(watch);
      draw();
    };
    return html`<label><span>${nameOf(page, asked)}</span><select data-rank=${asked.rank} @change=${choose}>
      ${counts.map((count) => html`<option value=${count} .selected=${live(count === (said[index] ?? ""))}>${count || "?"}</option>`)}
    </select></label>`;
  };
  return html`<div class="track-counts">${reply.ranks.map(field)}</div>`;
}

/**
 * @param {Page} page
 * @param {Found} found
 * @param {number} said
 * @param {string} wild
 */
function foundView(page, found, said, wild) {
  const { out, played, held } = found;
  /** @type {(label: string, bySeat: string[][]) => unknown} */
  const line = (label, bySeat) =>
    bySeat.flat().length
      ? html`<div class="track-went"><b>${page.t(`drills.${label}`)}</b><div>
          ${bySeat.map((cards, seat) => (cards.length ? html`<span>${page.t(`drills.seat_${seat}`)} ${cardsView(page, cards, { wild, size: "s" })}</span>` : nothing))}
        </div></div>`
      : nothing;
  return html`<div class="track-found" data-found=${found.rank} data-out=${out}>
    <p><b>${said === out ? "✓" : "✗"} ${page.t("drills.still_out", { name: nameOf(page, found), n: out })}</b>
      ${said === out ? nothing : page.t("drills.you_said", { n: said })}</p>
    ${line("went_played", played)}${line("went_held", held)}
  </div>`;
}
