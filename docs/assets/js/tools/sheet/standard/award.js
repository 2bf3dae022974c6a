/** The referee's award or deduction of levels. */

import { html } from "lit-html";
import { openDialog } from "../../../ui/dialog.js";
import { formView, LONGEST_NOTE, textField, tidy, typed } from "../parts.js";
import { SIDES, sideName } from "./rounds.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Draft } from "../games.js"
 */

/**
 * @param {Page} page
 * @param {number} rise
 */
export function riseText(page, rise) {
  if (!rise) return page.t("match.no_change");
  return page.t(rise > 0 ? "match.rise" : "match.fall", { rise: Math.abs(rise) });
}

/** @param {Desk} desk */
export function openAward(desk) {
  const form = awardForm(desk, {}, (award) => desk.addRound(award, true));
  openDialog(desk.page, desk.page.t("sheet.adjust"), form);
}

/**
 * @param {Desk} desk
 * @param {Draft} award
 * @param {(award: Draft) => void} save
 */
export function awardForm({ page, sheet }, award, save) {
  const most = page.data.match_levels.usual.length - 1;
  const ups = Array.from({ length: most }, (_, index) => index + 1);
  /** @param {number} side */
  const field = (side) => {
    const given = award.adjust_levels?.[side] ?? 0;
    const options = [...new Set([0, ...ups, ...ups.map((rise) => -rise), given])].map(
      (rise) =>
        html`<option value=${rise} ?selected=${rise === given}>${riseText(page, rise)}</option>`,
    );
    return html`<label class="tally-field"><span>${typed(sideName(sheet, side))}</span>
      <select class="field" name="rise-${side}">${options}</select></label>`;
  };
  const fields = html`${SIDES.map(field)}${textField(page.t("sheet.reason"), "note", award.note, LONGEST_NOTE)}`;
  return formView(fields, page.t("sheet.confirm"), (form) => {
    const adjust_levels = SIDES.map((side) => Number(form.get(`rise-${side}`)));
    const note = tidy(form.get("note"));
    if (!adjust_levels.some(Boolean)) return page.t("match.award_empty");
    return note ? save({ adjust_levels, note }) : page.t("match.award_no_reason");
  });
}
