/** Entries that are not a played round: a void round, or the referee's own adjustment. */

import { html } from "lit-html";
import { openDialog } from "../../../ui/dialog.js";
import { formView, LONGEST_NOTE, signed, textField, tidy, typed } from "../parts.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Draft, Entry } from "../games.js"
 */

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function openOtherEntry(desk, entry) {
  const { page } = desk;
  const saveVoid = () => {
    dialog.close();
    entry.save({ void: true });
  };
  const content = html`<div class="stack">
    <button class="button tally-item" data-void @click=${saveVoid}>${page.t("sheet.void")}<small>${page.t("sheet.void_text")}</small></button>
    <strong>${page.t("sheet.adjust")}</strong>
    ${adjustmentForm(desk, {}, (round) => entry.save(round, true))}
  </div>`;
  const dialog = openDialog(page, page.t("sheet.other_title"), content);
}

/**
 * @param {Desk} desk
 * @param {Draft} round
 * @param {(round: Draft) => void} save
 */
export function adjustmentForm({ page, sheet }, round, save) {
  const given = new Map(Object.entries(round.adjust ?? {}));
  // Phones' number pads often have no minus key.
  /** @param {number} step */
  const nudge = (step) => (/** @type {any} */ event) => {
    const input = event.currentTarget.parentElement.querySelector("input");
    input.value = Number(input.value) + step;
  };
  const rows = sheet.players.map(
    (name) => html`<div class="tally-adjust" data-adjust=${name}>${typed(name)}
      <button type="button" class="button" data-repeats aria-label="${name} −1" @click=${nudge(-1)}>−</button>
      <input class="field" type="number" name="points" min="-999" max="999" aria-label=${name} placeholder="0" value=${given.get(name) ?? ""}>
      <button type="button" class="button" data-repeats aria-label="${name} +1" @click=${nudge(1)}>+</button>
    </div>`,
  );
  const fields = html`${rows}${textField(page.t("sheet.reason"), "note", round.note, LONGEST_NOTE)}`;
  return formView(fields, page.t("sheet.save_adjust"), (form) => {
    const points = form.getAll("points").map(Number);
    const sum = points.reduce((a, b) => a + b, 0);
    const note = tidy(form.get("note"));
    if (!points.some(Boolean)) return page.t("sheet.adjust_empty");
    if (sum) return page.t("sheet.adjust_unbalanced", { sum: signed(sum) });
    if (!note) return page.t("sheet.adjust_no_reason");
    const changes = sheet.players.map((name, index) => [name, points[index]]);
    return save({ adjust: Object.fromEntries(changes.filter(([, change]) => change)), note });
  });
}
