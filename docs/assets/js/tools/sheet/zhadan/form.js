/** Entering a round: who finished first, how it ended, both sides' points, any big hands, save. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { lastEntryName } from "../numbers.js";
import { typed } from "../parts.js";
import { adjustmentForm } from "../table/adjust.js";
import { actionsView, seatsOf, tableView } from "../table/form.js";
import { scoredLine, sumView } from "../table/line.js";
import { listOf, SIDE, withNote } from "../table/rounds.js";
import { openBonuses } from "./bonuses.js";
import { previewOf, previewView } from "./preview.js";
import { bonusesOf, roundOf, sidesOf } from "./rounds.js";
import { openStakes, stakesFor } from "./stakes.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Entry } from "../games.js"
 */

const LONGEST_POINTS = 6;

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function roundForm(desk, entry) {
  const { page } = desk;
  const { draft, editing } = entry;
  if (editing?.adjust) return adjustmentForm(desk, editing, entry.save);
  const { table } = seatsOf(desk, entry);
  const stakes = stakesFor(desk, entry);
  const round = roundOf(draft, table, stakes);
  const reply = round && previewOf(desk, entry, round);
  const stillVoid = editing?.void && !listOf(draft.pair).length;
  const accepted = reply?.ok ? round : null;
  const count = [...bonusesOf(draft).values()].flat().length;
  const question = draft.solo ? "zhadan_sheet.ask_dealer" : "zhadan_sheet.ask_side";
  return html`<div class="felt tally-table">${tableView(desk, entry, question, draft.solo ? 1 : SIDE)}</div>
    ${endingsView(page, entry)}
    ${pointsView(page, entry, table)}
    <div class="tally-pairs">
      <button class="button" data-bonuses aria-haspopup="dialog" @click=${() => openBonuses(desk, entry)}>
        ${page.t("zhadan_sheet.bonuses")}${count ? html`<b class="tally-number zhadan-count">${count}</b>` : nothing}
      </button>
      <button class="button" data-stakes aria-haspopup="dialog" @click=${() => openStakes(desk, entry)}>
        ${page.t("zhadan_sheet.rate", { rate: stakes.per_chip })}${page.icon("pencil")}
      </button>
    </div>
    <div class="zhadan-preview" role="status" data-preview>
      ${round ? previewView(page, round, reply) : hintView(desk, entry, table)}
    </div>
    ${actionsView(desk, entry, stillVoid ? { void: true, ...withNote(draft.note) } : accepted)}`;
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
function endingsView(page, { draft, change }) {
  /**
   * @param {string} ending
   * @param {string | null} solo
   */
  const choice = (ending, solo) => {
    // Two names do not say which of them played alone.
    const pair = solo && listOf(draft.pair).length > 1 ? { pair: [] } : {};
    const key = solo ? `solo_${solo}` : ending;
    const penalty = page.data.zhadan_scoring.penalties[ending];
    const cost = page.t(penalty ? "zhadan_sheet.penalty" : "zhadan_sheet.no_penalty", { penalty });
    return html`<button class="button" data-ending=${key} aria-pressed=${draft.ending === ending && (draft.solo ?? null) === solo}
      @click=${() => change({ ending, solo, ...pair })}>
      ${page.t(`zhadan_sheet.${key}`)}${solo ? nothing : html`<small>${cost}</small>`}
    </button>`;
  };
  /** @type {string[]} */
  const all = page.data.zhadan_scoring.endings;
  const endings = all.filter((ending) => ending !== "solo");
  return html`<div class="tally-question">${page.t("zhadan_sheet.ask_ending")}</div>
    <div class="choices zhadan-choices">${endings.map((ending) => choice(ending, null))}</div>
    <div class="choices zhadan-choices">${choice("solo", "won")}${choice("solo", "lost")}</div>`;
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {string[]} table
 */
function pointsView(page, { draft, change }, table) {
  const sides = sidesOf(draft, table);
  const points = [0, 1].map((side) => `${listOf(draft.points)[side] ?? ""}`);
  /** @param {number} side */
  const field = (side) => {
    const names = sides?.[side]?.join(" · ");
    /** @param {{target: HTMLInputElement}} event */
    const type = ({ target }) =>
      change({ points: points.map((old, index) => (index === side ? target.value : old)) });
    const role = page.t(`zhadan_sheet.${draft.solo ? "solo_" : ""}side_${side}`);
    return html`<label class="tally-field zhadan-points"><span>${names ? typed(names) : role}</span>
      <input class="field" data-points=${side} inputmode="numeric" autocomplete="off" maxlength=${LONGEST_POINTS}
        placeholder=${page.t("zhadan_sheet.points")} .value=${live(points[side])} @input=${type}></label>`;
  };
  return html`<div class="tally-pairs">${field(0)}${field(1)}</div>`;
}

/**
 * What is still missing, or the last round's sum until the next is begun.
 * @param {Desk} desk
 * @param {Entry} entry
 * @param {string[]} table
 */
function hintView(desk, { draft, editing }, table) {
  const { page, sheet } = desk;
  const index = sheet.rounds.length - 1;
  const last = sheet.rounds.at(-1);
  const begun = editing || draft.ending || listOf(draft.pair).length;
  const line = last && !begun && scoredLine(desk, last, index);
  if (line) {
    return html`<span class="muted">${typed(lastEntryName(page, sheet.rounds))}</span><div data-last-sum>${sumView(page, line.sum)}</div>`;
  }
  let missing = draft.ending ? "points" : "ending";
  if (!sidesOf(draft, table)) missing = draft.solo ? "dealer" : "side";
  return html`<span class="muted">${page.t(`zhadan_sheet.need_${missing}`)}</span>`;
}
