/** The whole screen: the signs, the felt, a line on what to do, the hand and the buttons. */

import { html, nothing } from "lit-html";
import { status } from "../../python/client.js";
import { cardText } from "../../ui/cards.js";
import { citation } from "../../ui/clause.js";
import { pythonStatus } from "../../ui/python-status.js";
import { buttonsView } from "./buttons.js";
import { seatsView, subtitleView } from "./felt.js";
import { openLog } from "./log.js";
import { openNewGame } from "./new-game.js";
import { questionView } from "./questions.js";
import { LEARNER } from "./replies.js";
import { resultView } from "./result.js";
import { backToReview } from "./review/index.js";
import { savedRounds } from "./saved.js";
import { openSettings } from "./settings.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Hand } from "./hand.js"
 * @import { Sign } from "./replies.js"
 * @import { Session } from "./session.js"
 */

/**
 * @param {Session} session
 * @param {Hand} hand
 */
export function tableView(session, hand) {
  const { page, table, question, note } = session;
  const result = session.scored && !question ? table?.result : null;
  const engineTrouble = status().phase === "failed" || status().lost;
  const heading = engineTrouble ? nothing : html`<h2>${page.t("play.drawing")}</h2>`;
  const waiting = html`<div class="playing-question">${heading}${pythonStatus(page)}</div>`;
  /** A tap on the bare felt puts the picked cards back. */
  const putBack = (/** @type {MouseEvent} */ { target }) => {
    const onFelt = target instanceof Element && target.closest(".playing-seats");
    if (onFelt) session.repick(() => session.selected.clear());
  };
  return html`${storageView(page)}
    <div class="playing" data-moves=${table?.moves.length ?? nothing} ?data-learners-turn=${session.learnersTurn}
        ?data-over=${Boolean(result)} ?data-noted=${Boolean(note)} @click=${putBack}>
      ${topView(session)}${result ? nothing : seatsView(session)}
      <div class="playing-over">
        ${result ? resultView(session, result) : nothing}
        ${engineTrouble || !(table || question) ? waiting : question ? questionView(session, question) : nothing}
      </div>
      ${result && !session.line ? nothing : subtitleView(session)}
      ${result ? nothing : html`${promptView(session)}${hand.view()}`}
      ${buttonsView(session, result)}
      <div class="playing-swept" aria-hidden="true"></div>
    </div>`;
}

/** @param {Session} session */
function topView(session) {
  const { page, table, round, question } = session;
  // While either is asked, the saved round may be another tab's.
  const isStale = question?.type === "elsewhere" || question?.type === "replace";
  const back = html`<button class="playing-tool playing-back" data-back-to-review aria-label=${page.t("play_review.back")}
    ?disabled=${isStale} @click=${() => backToReview(session)}>${page.icon("chevron-left")}${page.t("play_review.title")}</button>`;
  const log = html`<button class="playing-tool" data-log aria-label=${page.t("play_round.log")} ?disabled=${!table}
    @click=${() => openLog(session)}>${page.icon("history")}</button>`;
  return html`<div class="playing-top">
    <div>
      <button class="playing-game" data-game=${session.rules} aria-haspopup="dialog"
        @click=${() => openNewGame(session)}>${page.t(`games.${session.rules}`)}${page.icon("menu-down")}</button>
      <div class="playing-signs">${table?.signs.map((sign) => signView(page, sign))}</div>
    </div>
    ${round.first_try ? back : log}
    <button class="playing-tool" data-settings aria-label=${page.t("play.settings")} ?disabled=${!table}
      @click=${() => openSettings(session)}>${page.icon("tune-variant")}</button>
  </div>`;
}

/**
 * @param {Page} page
 * @param {Sign} sign
 */
function signView(page, { id, label, value, cards }) {
  /** @param {string} code */
  const card = (code) =>
    html`<span data-card=${code}>${code.endsWith("J") ? page.t(`common.card_${code}`) : cardText(code)}</span>`;
  return html`<div class="playing-sign" data-sign=${id}>${label[page.lang]}<b>${cards.length ? cards.map(card) : value}</b></div>`;
}

/** @param {Page} page */
function storageView(page) {
  const { problem } = savedRounds;
  if (!problem) return nothing;
  const label = problem === "blocked" || problem === "full" ? "unsaved" : "foreign";
  return html`<div class="notice playing-unsaved" role="alert" data-unsaved=${problem}>${page.t(`play.${label}`)}</div>`;
}

/** @param {Session} session */
function promptView(session) {
  const { page, note, learnersTurn, lastTrick } = session;
  const words = note
    ? html`<b>${page.t(`play.${note.type}`, { play: note.play?.[page.lang] ?? "" })}</b> ${note.reason?.[page.lang]}${citation(page, note.reason ?? {})}`
    : promptOf(session);
  return html`<div class="playing-prompt" role="status">
    <div data-note=${note?.type ?? nothing} ?data-due=${learnersTurn && !lastTrick && !note}><div>${words}</div></div>
  </div>`;
}

/** @param {Session} session */
function promptOf({ page, table, question, lastTrick, aside }) {
  if (!table || question) return "";
  if (table.turn === null) return page.t("play.over");
  if (lastTrick) return aside?.[page.lang] ?? page.t("play.trick_over");
  if (table.step) return table.step.prompt[page.lang];
  const isPartner = (/** @type {number} */ seat) => table.seats[seat]?.role === "partner";
  if (table.turn !== LEARNER)
    return page.t(isPartner(table.turn) ? "play.turn_partner" : `play.turn_${table.turn}`);
  if (table.to_beat === null) return page.t("play.lead");
  const play = table.trick[table.to_beat]?.name?.[page.lang] ?? "";
  if (!table.can_beat) return page.t("play.cannot_beat", { play });
  return page.t(isPartner(table.to_beat) ? "play.partner_ahead" : "play.beat", { play });
}
