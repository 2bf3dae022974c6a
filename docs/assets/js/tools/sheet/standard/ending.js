/** Ending a match, its result in words, and what can be done next. */

import { html, nothing } from "lit-html";
import { roundOf, sideName } from "./rounds.js";
import { limitsOf } from "./terms.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Result, Scores } from "./scores.js"
 */

/** @param {Desk} desk */
export const isOver = ({ sheet, scores }) => !!(sheet.ended || scores?.match_won);

/**
 * @param {Desk} desk
 * @param {string} [look]
 */
export function endButton(desk, look = "") {
  const end = () => {
    desk.set("end_match", { ended: true });
    scrollTo(0, 0);
  };
  return html`<button class="button ${look}" data-end @click=${end}>${desk.page.t("match.end")}</button>`;
}

/**
 * @param {Desk} desk
 * @param {Scores} scores
 * @param {Result} result
 */
export function outcomeText({ page, sheet }, { match_won, level }, { winner }) {
  if (winner === null) return page.t("match.tie");
  return page.t(match_won ? "match.won_by" : "match.won_ahead", {
    names: sideName(sheet, winner),
    level,
  });
}

/**
 * @param {Desk} desk
 * @param {Result} result
 */
export const differenceText = ({ page }, { level_difference }) =>
  page.t("match.difference", { count: level_difference });

/** @param {Desk} desk */
export function afterMatchView(desk) {
  const { page, sheet, scores } = desk;
  const again = () => {
    const { rules, players, house } = sheet;
    desk.startSheet(rules, { players, house, limits: limitsOf(sheet) });
  };
  const resume = () => desk.set("resume_match", { ended: false });
  const early = html`${roundOf(sheet.draft) ? html`<div class="notice" data-unsaved>${page.t("match.unsaved")}</div>` : nothing}
    ${scores?.result?.winner === null ? html`<span class="muted">${page.t("match.knockout")}</span>` : nothing}
    <button class="button" data-resume @click=${resume}>${page.t("match.resume")}</button>`;
  return html`<div class="stack tally-entry">
    ${scores?.match_won ? nothing : early}
    <button class="button primary" data-again @click=${again}>${page.t("match.again")}</button>
  </div>`;
}
