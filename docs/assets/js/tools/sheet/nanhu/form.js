/** Entering a round: two names, the partner's place, any bombs, save. */

import { html, nothing } from "lit-html";
import { bombPicker } from "../../../ui/bombs.js";
import { lastEntryName } from "../numbers.js";
import { typed } from "../parts.js";
import { adjustmentForm } from "../table/adjust.js";
import { actionsView, seatsOf, tableView } from "../table/form.js";
import { scoredLine } from "../table/line.js";
import { listOf, withNote } from "../table/rounds.js";
import { nextDrawView } from "./next-draw.js";
import { roundOf } from "./rounds.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Entry } from "../games.js"
 */

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function roundForm(desk, entry) {
  const { page } = desk;
  const { draft, editing, change } = entry;
  if (editing?.adjust) return adjustmentForm(desk, editing, entry.save);
  const { table } = seatsOf(desk, entry);
  const stillVoid = editing?.void && !listOf(draft.pair).length;
  const round = stillVoid ? { void: true, ...withNote(draft.note) } : roundOf(draft, table);
  /** @type {{partner: number, base: number}[]} */
  const places = page.data.scoring.places;
  /** @param {boolean} foul The two names mean the opposite in a foul, so they are asked again. */
  const kind = (foul) =>
    foul === !!draft.foul ? {} : { foul, pair: [], ...(editing ? {} : { note: "" }) };
  return html`<div class="felt tally-table">
      ${tableView(desk, entry, draft.foul ? "sheet.ask_foul" : "sheet.ask_winners")}${editing ? nothing : lastRoundView(desk)}
    </div>
    <div class="tally-question">${page.t("score.partner")}</div>
    <div class="choices">
      ${places.map(
        ({ partner, base }) =>
          html`<button class="button" data-partner=${partner} aria-pressed=${!draft.foul && draft.partner === partner}
            @click=${() => change({ partner, ...kind(false) })}>
            ${page.t(`score.place_${partner}`)}<small>${page.t("score.base", { base })}</small>
          </button>`,
      )}
      <button class="button" data-foul aria-pressed=${!!draft.foul} @click=${() => change(kind(!draft.foul))}>
        ${page.t("score.foul")}<small>${page.t("score.foul_hint")}</small>
      </button>
    </div>
    ${bombPicker(page, listOf(draft.bombs), (bombs) => change({ bombs }), desk.sheet.house, "score.bombs")}
    ${actionsView(desk, entry, round)}
    ${editing ? nothing : nextDrawView(desk, table)}`;
}

/** @param {Desk} desk */
function lastRoundView(desk) {
  const { page, sheet } = desk;
  const index = sheet.rounds.length - 1;
  const round = sheet.rounds.at(-1);
  const sum =
    round && (scoredLine(desk, round, index)?.sum[page.lang] ?? page.t("sheet.not_scored"));
  const heading = [lastEntryName(page, sheet.rounds), ...listOf(round?.winners)].join(" · ");
  return html`<div class="tally-last" role="status">
    ${round ? html`${typed(heading)}<span data-sum>${sum}</span>` : page.t("sheet.first_round")}
  </div>`;
}
