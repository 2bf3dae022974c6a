/** How far each side has climbed, and each past round in words. */

import { html, nothing } from "lit-html";
import { underHouse } from "../../../house-tables.js";
import { isAdjustment } from "../numbers.js";
import { typed } from "../parts.js";
import { openAward, riseText } from "./award.js";
import { endButton, isOver } from "./ending.js";
import { openSettings } from "./players.js";
import { SIDES, sideName, wasPlayed } from "./rounds.js";
import { scoredLine, waiting } from "./scores.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Round } from "../games.js"
 */

/** @param {Desk} desk */
export function standings(desk) {
  const { page, sheet, scores } = desk;
  /** @type {string[]} */
  const levels = underHouse(page.data.match_levels, sheet.house);
  /** @param {number} side */
  const ladder = (side) => {
    const reached = levels.indexOf(scores?.levels[side]);
    const rungs = levels.map(
      (level, rung) =>
        html`<span class=${rung < reached ? "match-passed" : rung === reached ? "match-here" : ""}>${level}</span>`,
    );
    return html`<div>${typed(sideName(sheet, side))}
      <div class="match-ladder" role="img" aria-label=${page.t("games.level_n", { level: levels[reached] ?? "…" })}>${rungs}</div></div>`;
  };
  const whileItRuns = html`<button class="button" data-award @click=${() => openAward(desk)}>${page.t("sheet.adjust")}</button>
    ${endButton(desk)}`;
  return html`${SIDES.map(ladder)}
    <div class="choices match-actions">
      <button class="button" data-settings @click=${() => openSettings(desk)}>${page.t("match.settings")}</button>
      ${isOver(desk) ? nothing : whileItRuns}
    </div>`;
}

/**
 * @param {Desk} desk
 * @param {Round} award
 */
export function awardText({ page, sheet }, { adjust_levels }) {
  return SIDES.filter((side) => adjust_levels[side]).map(
    (side) => `${sideName(sheet, side)} ${riseText(page, adjust_levels[side])}`,
  );
}

/**
 * @param {Desk} desk
 * @param {Round} round
 * @param {number} index
 */
export function roundLine(desk, round, index) {
  const { page, sheet } = desk;
  const line = scoredLine(desk, index);
  const who = wasPlayed(round)
    ? typed(sideName(sheet, round.winner))
    : page.t(round.void ? "sheet.void" : "sheet.adjust");
  const levels = line?.counted
    ? html`<b class="match-after">${line.levels.join(" : ")}</b>`
    : nothing;
  const place = round.foul ? "match.by_forfeit" : `match.partner_${round.partner}`;
  const facts = isAdjustment(round)
    ? awardText(desk, round)
    : [
        ...(line?.counted ? [page.t("games.level_n", { level: line.level })] : []),
        ...(round.void ? [] : [page.t(place)]),
      ];
  const steps = line?.steps.map(({ clause, house, ...text }) => {
    const source = [clause, house && page.t("common.by_house")].filter(Boolean).join(" · ");
    return html`<small>${text[page.lang]}${source && ` (${source})`}</small>`;
  });
  return html`<span class="tally-side"><span>${who}</span>${levels}</span>
    <small>${typed(facts.join(" · "))}</small>${steps ?? waiting(desk)}`;
}
