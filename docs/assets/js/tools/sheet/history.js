/** Past rounds, newest first and a page at a time, and the dialog that edits one. */

import { html, nothing, render } from "lit-html";
import { openDialog } from "../../ui/dialog.js";
import { entryName, isAdjustment, roundCount } from "./numbers.js";
import { typed } from "./parts.js";

/**
 * @import { Desk } from "./desk.js"
 * @import { Draft, Entry, Round } from "./games.js"
 */

const PAGE_SIZE = 10;

/** @param {Desk} desk */
export function historyView(desk) {
  const { page, sheet } = desk;
  const pages = Math.ceil(sheet.rounds.length / PAGE_SIZE);
  if (!pages) return nothing;
  const shown = Math.min(desk.historyPage, pages - 1);
  const end = sheet.rounds.length - shown * PAGE_SIZE;
  const start = Math.max(0, end - PAGE_SIZE);
  const lines = sheet.rounds.slice(start, end).map((round, offset) => {
    const index = start + offset;
    return html`<button class="tally-line" data-round=${index + 1} @click=${() => openEditor(desk, round, index)}>
      ${roundView(desk, round, index)}
      ${page.icon("pencil")}<span class="visually-hidden">${page.t("sheet.edit")}</span>
    </button>`;
  });
  /** @param {number} to */
  const turn = (to) => {
    desk.historyPage = Math.max(0, Math.min(to, pages - 1));
    desk.refresh();
  };
  /** @param {{target: HTMLInputElement}} event */
  const find = ({ target }) => {
    if (!target.value) return;
    const places = sheet.rounds.flatMap((round, index) => (isAdjustment(round) ? [] : [index]));
    const index = places[Math.max(1, Math.trunc(target.valueAsNumber)) - 1] ?? Infinity;
    turn(Math.floor((sheet.rounds.length - 1 - index) / PAGE_SIZE));
  };
  const pager = html`<div class="choices">
    <button class="button" data-newer data-repeats ?disabled=${shown === 0} @click=${() => turn(shown - 1)}>${page.t("sheet.newer")}</button>
    <input class="field" type="number" inputmode="numeric" data-find-round placeholder=${page.t("sheet.find_round")}
      aria-label=${page.t("sheet.find_round")} @change=${find}>
    <button class="button" data-older data-repeats ?disabled=${start === 0} @click=${() => turn(shown + 1)}>${page.t("sheet.older")}</button>
  </div>`;
  return html`<section class="panel stack">
    <h2>${page.t("sheet.history")}</h2>
    <div>${lines.reverse()}</div>
    ${pages > 1 ? pager : nothing}
  </section>`;
}

/**
 * @param {Desk} desk
 * @param {Round} round
 * @param {number} index
 */
export function roundView(desk, round, index) {
  const note = round.note ? html`<small>${typed(round.note)}</small>` : nothing;
  const number = isAdjustment(round) ? "±" : roundCount(desk.sheet.rounds, index) + 1;
  return html`<b class="tally-number">${number}</b>
    <span>${desk.game.roundLine(desk, round, index)}${note}</span>`;
}

/**
 * @param {Desk} desk
 * @param {Round} round
 * @param {number} index
 */
function openEditor(desk, round, index) {
  const { page, game, sheet } = desk;
  const body = document.createElement("div");
  body.className = "stack tally-entry";
  /** @param {Draft | null} fields */
  const replace = (fields) => {
    dialog.close();
    const to = fields && { id: round.id, ...fields };
    desk.change(to ? "edit" : "delete", [{ type: "round", from: round, to, index }], sheet.id);
  };
  /** @type {Entry} */
  const entry = {
    draft: game.draftOf(round),
    editing: round,
    change(fields) {
      entry.draft = { ...entry.draft, ...fields };
      draw();
    },
    save: replace,
  };
  const remove = html`<button class="button tally-danger" data-delete-round @click=${() => replace(null)}>${page.t(isAdjustment(round) ? "sheet.delete_adjust" : "sheet.delete_round")}</button>`;
  const draw = () => render(html`${game.roundForm(desk, entry)}${remove}`, body);
  draw();
  const dialog = openDialog(page, entryName(page, sheet.rounds, index), body);
}
