/** One step of a lesson: what to do, the table to do it on, and the mark. */

import { html, nothing } from "lit-html";
import { cardsView } from "../../ui/cards.js";
import { citation, clauseLink } from "../../ui/clause.js";
import { handView } from "../../ui/hand.js";
import { pythonStatus } from "../../ui/python-status.js";
import { prose } from "./prose.js";
import { FULL_HELP } from "./state.js";
import { positionView, sayingView } from "./strategy.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Attempt, ChoiceStep, Mark, PickStep, Reason, ScoreStep, StrategyStep } from "./state.js"
 *
 * @typedef {object} Actions
 * @property {(key: string) => void} toggle
 * @property {(step: PickStep) => void} play
 * @property {(step: PickStep) => void} pass
 * @property {(step: ChoiceStep | ScoreStep | StrategyStep, index: number) => void} choose
 * @property {() => void} hint
 * @property {() => void} next
 */

/**
 * @param {Page} page
 * @param {string} rules
 * @param {Attempt} attempt
 * @param {Actions} actions
 */
export function stepView(page, rules, attempt, actions) {
  const { lesson, index, mark, waiting } = attempt;
  const step = lesson.steps[index];
  if (!step) return nothing;
  const solved = index + (mark?.right ? 1 : 0);
  const place = page.t("learn.step", { n: index + 1, all: lesson.steps.length });
  const level = step.level ? ` · ${page.t("games.level_n", { level: step.level })}` : nothing;
  return html`<div class="learn-bar">
      <a class="button quiet" href="#course" data-map aria-label=${page.t("learn.map")}>${page.icon("chevron-left")}</a>
      <div>
        <h2>${lesson.title}</h2>
        <small data-lesson-game=${rules}>${page.t(`games.${rules}`)}${level}</small>
      </div>
      <div class="learn-pips" role="img" aria-label=${place}>
        ${lesson.steps.map((_, other) => html`<i class=${other < solved ? "learn-lit" : ""}></i>`)}
      </div>
    </div>
    <p class="learn-say" tabindex="-1" data-learn-top data-step="${lesson.id} ${index}">${prose(page, step.say)}</p>
    ${taskView(page, step, attempt, actions)}
    <div class="learn-foot">
      <div aria-live="polite">${mark ? markView(page, mark, step.type === "move" ? "learn.not_best" : "learn.wrong") : nothing}</div>
      ${mark?.right ? html`<button class="button primary" data-next @click=${actions.next}>${page.t("learn.next")}</button>` : nothing}
      <div ?hidden=${!waiting}>${pythonStatus(page)}</div>
    </div>`;
}

/**
 * @param {Page} page
 * @param {PickStep | ScoreStep | ChoiceStep | StrategyStep} step
 * @param {Attempt} attempt
 * @param {Actions} actions
 */
function taskView(page, step, attempt, actions) {
  if (step.type === "pick") return pickView(page, step, attempt, actions);

  /** @type {(content: unknown, index: number) => unknown} */
  const answer = (content, index) =>
    optionButton(page, attempt, index, content, () => actions.choose(step, index));
  if (step.type === "score") {
    return html`${roundView(page, step)}<div class="choices learn-numbers">${step.offered.map(answer)}</div>`;
  }

  /** @type {(codes: string[], size?: "s" | "m") => unknown} */
  const cards = (codes, size = "m") =>
    codes.length ? cardsView(page, codes, { wild: step.wild, size }) : nothing;
  if ("hand" in step) {
    const moves = step.options.map((option) => option.text || cards(option.cards, "s"));
    return html`${step.saying ? sayingView(page, step.saying) : nothing}
      ${positionView(page, step, attempt.mark?.right === true)}
      <div class=${step.split ? "choices learn-numbers" : "learn-moves"}>${moves.map(answer)}</div>`;
  }
  if (step.type === "seat") {
    const seats = step.options.map(
      (seat, index) =>
        html`<span>${page.t(`learn.seat_${index}`)}</span>
          ${seat.passed ? html`<span class="badge">${page.t("learn.passed")}</span>` : cards(seat.cards, "s")}`,
    );
    return html`<div class="felt learn-seats">${seats.map(answer)}<span>${page.t("learn.tap_seat")}</span></div>`;
  }
  const options = step.options.map(
    (option) => html`<span>${prose(page, option.text)}${cards(option.cards)}</span>`,
  );
  const areCards = step.options.every((option) => option.cards.length);
  return html`${step.cards.length ? html`<div class="felt learn-table">${cards(step.cards)}</div>` : nothing}
    <div class=${areCards ? "choices" : "learn-options"}>${options.map(answer)}</div>`;
}

/**
 * @param {Page} page
 * @param {Attempt} attempt
 * @param {number} index
 * @param {unknown} content
 * @param {() => void} choose
 */
function optionButton(page, { tried, mark, waiting }, index, content, choose) {
  const isLatest = tried.at(-1) === index;
  const right = isLatest && mark?.right;
  const wrong = tried.includes(index) && !right && !(isLatest && waiting);
  const sign = right ? page.icon("check-circle") : wrong ? page.icon("close-circle") : nothing;
  return html`<button class="button learn-option ${right ? "learn-right" : wrong ? "learn-wrong" : ""}"
    data-option=${index} aria-pressed=${isLatest && waiting} ?disabled=${mark?.right} @click=${choose}>${content}${sign}</button>`;
}

/**
 * @param {Page} page
 * @param {PickStep} step
 * @param {Attempt} attempt
 * @param {Actions} actions
 */
function pickView(page, step, { selected, help, mark, waiting }, actions) {
  const { wild, against } = step;
  const hand = mark?.right ? { wild, selected } : { wild, selected, onToggle: actions.toggle };
  const pass = html`<button class="button" data-pass @click=${() => actions.pass(step)}>${page.t("learn.pass")}</button>`;
  return html`<div class="felt learn-table">
      <div class="learn-against">
        <span>${page.t(against.length ? "learn.to_beat" : "learn.your_lead")}</span>
        ${against.length ? cardsView(page, against, { wild }) : nothing}
      </div>
      ${handView(page, step.hand, hand)}
      <span class="learn-caption" aria-hidden="true">${page.t("learn.your_hand")}</span>
    </div>
    <div class="learn-keys" ?hidden=${mark?.right}>
      <button class="button quiet" data-hint ?disabled=${waiting || help >= FULL_HELP} @click=${actions.hint}>
        ${page.icon("lightbulb-on-outline")}${page.t("learn.hint")}</button>
      ${against.length ? pass : nothing}
      <button class="button primary" data-play ?disabled=${!selected.size} @click=${() => actions.play(step)}>${page.t("learn.play")}</button>
    </div>
    <div class="learn-hint" aria-live="polite" data-help=${Math.min(help, FULL_HELP)} ?hidden=${!help || mark?.right}>
      ${help ? hintView(page, step, help) : nothing}
    </div>`;
}

/**
 * @param {Page} page
 * @param {PickStep} step
 * @param {number} help
 */
function hintView(page, { solution, wild }, help) {
  const n = solution.length;
  if (!n) return page.t(help < FULL_HELP ? "learn.hint_look" : "learn.hint_pass");
  if (help < FULL_HELP) return page.t(n === 1 ? "learn.hint_one" : "learn.hint_size", { n });
  return html`${page.t("learn.hint_cards")} ${cardsView(page, solution, { wild, size: "s" })}`;
}

/**
 * @param {Page} page
 * @param {ScoreStep} step
 */
function roundView(page, { request, bombs }) {
  return html`<div class="felt learn-table">
    <b>${page.t("learn.first_out")}<br />${page.t(`learn.partner_${request.partner}`)}</b>
    <div class="row">
      ${page.t(bombs.length ? "learn.bombs" : "learn.no_bombs")}
      ${bombs.map((name) => html`<span class="badge">${name}</span>`)}
    </div>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Mark} mark
 * @param {string} miss The label over a wrong answer.
 */
function markView(page, { right, reasons }, miss) {
  const cited = new Map(
    reasons.map((reason) => [`${reason.clause} ${reason.interpretation}`, reason]),
  );
  // A row of clauses stays short by badging only our interpretations.
  /** @param {Reason} reason */
  const cite = (reason) =>
    cited.size > 2 && reason.clause && !reason.interpretation
      ? html`<span class="citation">${clauseLink(page, reason.clause)}</span>`
      : citation(page, reason);
  return html`<div class="notice ${right ? "good" : "bad"}" data-mark=${right ? "right" : "wrong"}>
    <b>${page.icon(right ? "check-circle" : "close-circle")} ${page.t(right ? "learn.right" : miss)}</b>
    ${reasons.map((reason) => html`<p>${prose(page, reason[page.lang] ?? "")} ${reason.cards ? cardsView(page, reason.cards, { size: "s" }) : nothing}</p>`)}
    <div class="learn-cited">${[...cited.values()].map(cite)}</div>
    ${reasons.some(({ advice }) => advice) ? html`<span class="badge warn" data-advice>${page.t("learn.advice")}</span>` : nothing}
  </div>`;
}
