/** The whole screen: the felt, a line on what to do, the hand and the buttons. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { status } from "../../python/client.js";
import { citation } from "../../ui/clause.js";
import { handView, keysOf, selectedCodes } from "../../ui/hand.js";
import { pythonStatus } from "../../ui/python-status.js";
import { seatsView, subtitleView } from "./felt.js";
import { questionView, resultView } from "./questions.js";
import { LEARNER } from "./replies.js";
import { savedRounds } from "./saved.js";
import { openSettings } from "./settings.js";

/**
 * @import { Table } from "./replies.js"
 * @import { Session } from "./session.js"
 */

const PARTNER = 2;

/** @param {Session} session */
export function tableView(session) {
  const { page, table, question } = session;
  const result = session.scored && !question ? table?.result : null;
  const engineTrouble = status().phase === "failed" || status().lost;
  const heading = engineTrouble ? nothing : html`<h2>${page.t("play.drawing")}</h2>`;
  const waiting = html`<div class="playing-question">${heading}${pythonStatus(page)}</div>`;
  return html`<div class="playing" data-moves=${table?.moves.length ?? nothing} ?data-learners-turn=${session.learnersTurn}>
    <div class="felt playing-felt">
      ${result ? resultView(session, result) : html`<div class="playing-seats">${seatsView(session)}${multiplierView(session)}</div>`}
      ${toolsView(session)}${result && !session.line ? nothing : subtitleView(session)}
      ${engineTrouble || !(table || question) ? waiting : question ? questionView(session, question) : nothing}
    </div>
    ${storageView(session)}
    ${result ? nothing : html`${promptView(session)}<div class="playing-hand">${table ? handOf(session, table) : nothing}</div>`}
    ${buttonsView(session, Boolean(result))}
  </div>`;
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function handOf(session, table) {
  const { page, selected } = session;
  const { wild } = page.data.practice_table;
  selected.hold(table.hand, String(session.seed));
  const keys = keysOf(table.hand, selected.codes());
  const onToggle = (/** @type {string} */ key) => {
    if (!keys.delete(key)) keys.add(key);
    session.repick(() => selected.pick(selectedCodes(table.hand, keys)));
  };
  return handView(page, table.hand, { wild, selected: keys, onToggle });
}

/** @param {Session} session */
function multiplierView({ page, table }) {
  if (!table) return nothing;
  const { multiplier } = table;
  return html`<div class="playing-multiplier" data-multiplier=${multiplier}>
    ${keyed(multiplier, html`<b>×${multiplier}</b>`)}${page.t("play.multiplier")}
  </div>`;
}

/** @param {Session} session */
function toolsView(session) {
  const { page, voice } = session;
  return html`<div class="playing-tools">
    <button class="playing-tool" data-mute aria-pressed=${voice.silent} aria-label=${page.t("play.mute")}
      @click=${() => session.toggleSound()}>${page.icon(voice.silent ? "volume-off" : "volume-high")}</button>
    <button class="playing-tool" data-settings aria-label=${page.t("play.settings")} ?disabled=${!session.table}
      @click=${() => openSettings(session)}>${page.icon("tune-variant")}</button>
  </div>`;
}

/** @param {Session} session */
function storageView({ page }) {
  const { problem } = savedRounds;
  if (!problem) return nothing;
  const label = problem === "blocked" || problem === "full" ? "unsaved" : "foreign";
  return html`<div class="notice playing-unsaved" role="alert" data-unsaved=${problem}>${page.t(`play.${label}`)}</div>`;
}

/** @param {Session} session */
function promptView(session) {
  const { page, note } = session;
  const words = note
    ? html`<b>${page.t(`play.${note.type}`, { play: note.play?.[page.lang] ?? "" })}</b> ${note.reason?.[page.lang]}${citation(page, note.reason ?? {})}`
    : promptOf(session);
  return html`<div class="playing-prompt" role="status"><div data-note=${note?.type ?? nothing}>${words}</div></div>`;
}

/** @param {Session} session */
function promptOf({ page, table, question }) {
  if (!table) return "";
  if (question) return question.type === "draw" ? page.t("play.your_hand") : "";
  if (table.turn === null) return page.t("play.over");
  if (table.turn !== LEARNER) return page.t(`play.turn_${table.turn}`);
  if (table.to_beat === null) return page.t("play.lead");
  const play = table.trick[table.to_beat]?.name?.[page.lang] ?? "";
  if (!table.can_beat) return page.t("play.cannot_beat", { play });
  return page.t(table.to_beat === PARTNER ? "play.partner_ahead" : "play.beat", { play });
}

/**
 * @param {Session} session
 * @param {boolean} over
 */
function buttonsView(session, over) {
  const { page, table, note } = session;
  const off = !session.learnersTurn;
  const undo = html`<button class="button" data-undo ?disabled=${!session.canUndo}
    @click=${() => session.undo()}>${page.icon("undo")}${page.t("play.undo")}</button>`;
  if (over) {
    return html`<div class="playing-buttons">${undo}
      <button class="button primary" data-again @click=${() => session.deal(null)}>${page.t("play.again")}</button></div>`;
  }
  const stuck = table?.to_beat !== null && !table?.can_beat;
  const passing = !off && (stuck || note?.type === "hint_pass");
  return html`<div class="playing-buttons">${undo}
    <button class="button" data-hint ?disabled=${off} @click=${() => session.hint()}>${page.icon("lightbulb-on-outline")}${page.t("play.hint")}</button>
    <button class="button ${passing ? "primary" : ""}" data-pass ?disabled=${off} @click=${() => session.pass()}>${page.t("play.pass")}</button>
    <button class="button ${passing ? "" : "primary"}" data-play ?disabled=${off} @click=${() => session.play()}>${page.t("play.play")}</button>
  </div>`;
}
