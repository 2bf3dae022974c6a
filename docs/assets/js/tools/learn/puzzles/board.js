/** One puzzle: its goal, the four hands in the order of play, and what the learner can do. */

import { html, nothing } from "lit-html";
import { status as python } from "../../../python/client.js";
import { cardsView, cardText } from "../../../ui/cards.js";
import { handView } from "../../../ui/hand.js";
import { pythonStatus } from "../../../ui/python-status.js";
import { prose } from "../prose.js";
import { anchorOf, ownColumns, puzzlesOf, unsolved } from "./state.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Attempt } from "./state.js"
 *
 * @typedef {object} Actions
 * @property {(key: string) => void} toggle
 * @property {() => void} play
 * @property {() => void} pass
 * @property {() => void} hint
 * @property {() => void} again
 * @property {() => void} rest
 */

/**
 * @param {Page} page
 * @param {string} rules
 * @param {Attempt} attempt
 * @param {Actions} actions
 */
export function boardView(page, rules, attempt, actions) {
  const { puzzle, frame, status, selected } = attempt;
  const { wild, request } = puzzle;
  const terms = [
    page.t(`games.${rules}`),
    page.t("games.level_n", { level: request.level }),
    page.t("puzzles.wild", { card: cardText(wild) }),
  ];
  const hand =
    status === "open" ? { wild, selected, onToggle: actions.toggle } : { wild, selected };
  const isStalled = status === "waiting" && (python().phase !== "ready" || python().lost);
  return html`<div class="puzzle" data-puzzle=${puzzle.id} data-status=${status}>
    <div class="learn-bar">
      <a class="button quiet" href="#puzzles" data-puzzles aria-label=${page.t("puzzles.all")}>${page.icon("chevron-left")}</a>
      <div>
        <h2>${page.t("puzzles.number", { n: puzzle.id })} · ${page.t(`puzzles.${puzzle.grade}`)}</h2>
        <small>${terms.map((term, index) => html`${index ? " · " : ""}<span>${term}</span>`)}</small>
      </div>
    </div>
    <p class="puzzle-goal" tabindex="-1" data-learn-top>${page.t(`puzzles.goal_${request.goal}`)}</p>
    <div class="felt puzzle-table">
      ${[1, 2, 3, 0].map((seat) => seatView(page, attempt, seat))}
      ${frame.hands[0]?.length ? handView(page, ownColumns(frame), hand) : nothing}
    </div>
    <div class="puzzle-side" tabindex="-1">
      <div aria-live="polite">${isStalled ? pythonStatus(page) : messageView(page, attempt)}</div>
      <div class="learn-keys">${keysView(page, rules, attempt, actions)}</div>
    </div>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Attempt} attempt
 * @param {number} seat
 */
function seatView(page, { frame, puzzle, status, moves }, seat) {
  /** @param {string[]} codes */
  const cards = (codes) => cardsView(page, codes, { wild: puzzle.wild, size: "s" });
  const [place, played] = [frame.out.indexOf(seat), frame.played[seat]];
  const out = place < 0 ? null : html`<span class="badge">${page.t(`puzzles.out_${place}`)}</span>`;
  const move = played && (played.length ? cards(played) : page.t("learn.passed"));
  const isGoing = status === "open" || status === "waiting";
  // Later plays are seen to be made, and may need the whole row.
  const tag = frame.top === seat && !moves.length ? page.t("puzzles.played") : nothing;
  return html`<div class="puzzle-seat" data-seat=${seat} ?data-turn=${isGoing && frame.turn === seat}>
    <b>${page.t(`puzzles.seat_${seat}`)}</b>
    ${out ?? (seat ? cards(frame.hands[seat] ?? []) : nothing)}
    <span class="puzzle-tag" aria-hidden="true">${tag}</span>
    <span class="puzzle-played" ?data-top=${frame.top === seat} role="group"
      aria-label=${page.t("puzzles.played")}>${move ?? nothing}</span>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Attempt} attempt
 */
function messageView(page, { puzzle, status, frame, moves, help, hint, refused, rest }) {
  const theme = page.data.puzzles.themes[puzzle.theme];
  if (status === "waiting") return html`<p class="puzzle-prompt">…</p>`;
  if (status === "solved") {
    return html`<p class="notice good"><b>${page.t("puzzles.solved", { theme: theme.name })}</b> ${theme.why}</p>`;
  }
  if (status === "failed") {
    return html`<p class="notice bad">${page.t(rest.length ? "puzzles.failed" : "puzzles.missed")}</p>`;
  }
  if (refused)
    return html`<p class="notice bad" data-refused>${prose(page, refused[page.lang])}</p>`;
  let text = page.t(
    `puzzles.${moves.length ? "good_" : ""}${frame.top === null ? "lead" : "answer"}`,
  );
  if (help === "theme" && !moves.length) text = theme.hint;
  if (help === "move") text = page.t(hint.length ? "puzzles.hint_cards" : "puzzles.hint_pass");
  return html`<p class="puzzle-prompt">${text}</p>`;
}

/**
 * @param {Page} page
 * @param {string} rules
 * @param {Attempt} attempt
 * @param {Actions} actions
 */
function keysView(page, rules, { puzzle, status, frame, selected, help, rest }, actions) {
  if (status === "solved") {
    const open = unsolved(puzzlesOf(page, rules)).filter(({ id }) => id !== puzzle.id);
    const next = open.find(({ id }) => id > puzzle.id) ?? open[0];
    return html`<a class="button primary" data-next href="#${next ? anchorOf(next) : "puzzles"}">${page.t(next ? "puzzles.next" : "puzzles.all")}</a>`;
  }
  if (status === "failed") {
    return html`${rest.length ? html`<button class="button" data-rest @click=${actions.rest}>${page.t("puzzles.rest")}</button>` : nothing}
      <button class="button primary" data-again @click=${actions.again}>${page.t("puzzles.again")}</button>`;
  }
  const isBusy = status === "waiting";
  return html`<button class="button quiet" data-hint ?disabled=${isBusy || help === "move"} @click=${actions.hint}>
      ${page.icon("lightbulb-on-outline")}${page.t("learn.hint")}</button>
    <button class="button" data-pass ?disabled=${isBusy || frame.top === null} @click=${actions.pass}>${page.t("learn.pass")}</button>
    <button class="button primary" data-play ?disabled=${isBusy || !selected.size} @click=${actions.play}>${page.t("learn.play")}</button>`;
}
