/** Entering a round in three taps: the side that went out first, its partner's place, save. */

import { html, nothing } from "lit-html";
import { houseText } from "../../../house.js";
import { underHouse } from "../../../house-tables.js";
import { namesFragment, roundFields } from "../../../last-round.js";
import { citation } from "../../../ui/clause.js";
import { differsFromTable } from "../house.js";
import { entryName, isAdjustment, roundCount } from "../numbers.js";
import { LONGEST_NOTE, tidy, typed } from "../parts.js";
import { awardForm } from "./award.js";
import { boardView } from "./board.js";
import { afterMatchView, isOver } from "./ending.js";
import { roundOf, sideName, wasPlayed, withNote } from "./rounds.js";
import { scoredLine, waiting } from "./scores.js";
import { awardText } from "./standings.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Entry, Round } from "../games.js"
 * @import { Scores, Step } from "./scores.js"
 */

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function roundForm(desk, entry) {
  if (entry.editing && isAdjustment(entry.editing))
    return awardForm(desk, entry.editing, entry.save);
  const board = boardView(desk, entry);
  if (entry.editing) return html`${board}${resultForm(desk, entry)}`;
  const rest = isOver(desk)
    ? endView(desk)
    : html`${resultForm(desk, entry)}${linksView(desk)}${entryView(desk, desk.sheet.rounds.length - 1)}`;
  return html`${board}${rest}`;
}

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
function resultForm({ page, sheet }, entry) {
  const { draft, editing, change } = entry;
  const voided = () => ({ void: true, ...withNote(editing && entry.draft.note) });
  const round = editing?.void && typeof draft.side !== "number" ? voided() : roundOf(draft);
  /** @type {{partner: number, rise: number}[]} */
  const rises = underHouse(page.data.rises, sheet.house);
  /** @param {boolean} foul The side means the opposite in a forfeit, so it is asked again. */
  const kind = (foul) =>
    foul === !!draft.foul ? {} : { foul, side: null, ...(editing ? {} : { note: "" }) };
  const note = html`<label class="tally-field"><span>${page.t("sheet.note")}</span>
    <input class="field" name="note" maxlength=${LONGEST_NOTE} value=${editing?.note ?? ""}
      @input=${(/** @type {any} */ event) => change({ note: tidy(event.target.value) })}></label>`;
  return html`<div class="tally-question">${page.t("score.partner")}</div>
    <div class="choices">
      ${rises.map(
        ({ partner, rise }) =>
          html`<button class="button" data-partner=${partner} aria-pressed=${!draft.foul && draft.partner === partner}
            @click=${() => change({ partner, ...kind(false) })}>
            ${page.t(`score.place_${partner}`)}<small>${page.t("match.rise", { rise })}</small>
          </button>`,
      )}
    </div>
    ${editing ? note : nothing}
    <div class="tally-actions">
      <button class="button" data-foul aria-pressed=${!!draft.foul} @click=${() => change(kind(!draft.foul))}>${page.t("match.forfeit")}</button>
      <button class="button" data-void @click=${() => entry.save(voided())}>${page.t("match.void")}</button>
      <button class="button primary" data-save ?disabled=${!round} @click=${() => round && entry.save(round)}>
        ${editing ? page.t("sheet.confirm") : page.t("sheet.save", { number: roundCount(sheet.rounds) + 1 })}
      </button>
    </div>`;
}

/**
 * @param {Desk} desk
 * @param {number} index
 */
function entryView(desk, index) {
  const { page, sheet } = desk;
  const round = sheet.rounds[index];
  if (!round) return nothing;
  const winners = wasPlayed(round) ? [sideName(sheet, round.winner)] : [];
  const who = isAdjustment(round) ? awardText(desk, round) : winners;
  const heading = [entryName(page, sheet.rounds, index), ...who].join(" · ");
  return stepsView(desk, heading, scoredLine(desk, index)?.steps);
}

/**
 * @param {Desk} desk
 * @param {string} heading
 * @param {Step[]} [steps]
 */
function stepsView(desk, heading, steps) {
  const { page } = desk;
  const lines = steps?.map(
    (step) => html`<div data-step>${step[page.lang]} ${citation(page, step)}</div>`,
  );
  return html`<div class="panel match-steps" role="status"><b>${typed(heading)}</b>${lines ?? waiting(desk)}</div>`;
}

/** @param {Desk} desk */
function linksView(desk) {
  const { page, sheet, scores } = desk;
  if (!scores) return nothing;
  const { level } = scores;
  const house = houseText(sheet.house);
  const check = new URLSearchParams({ rules: sheet.rules, level });
  if (differsFromTable(sheet)) check.set("house", house);
  return html`<div class="choices">
    <a class="button" data-to-check href=${page.url(`check/?${check}`)}>${page.t("match.check")}</a>
    ${tributeLink(desk, level)}
  </div>`;
}

/**
 * @param {Desk} desk
 * @param {string} level
 */
function tributeLink({ page, sheet }, level) {
  const { house, players } = sheet;
  const rounds = sheet.rounds.filter((round) => !isAdjustment(round));
  if (!rounds.some(wasPlayed) || house.tribute === false) return nothing;
  const { winner, partner, foul, void: canceled } = /** @type {Round} */ (rounds.at(-1));
  const told = foul || canceled ? null : { winner, partner };
  const query = new URLSearchParams({ level, house: houseText(house), ...roundFields(told) });
  return html`<a class="button" data-to-tribute href=${page.url(`tribute/?${query}${namesFragment(players)}`)}>${page.t("match.tribute")}</a>`;
}

/** @param {Desk} desk */
function endView(desk) {
  const { page, sheet } = desk;
  /** @type {Scores | null} */
  const scores = desk.scores;
  if (!scores?.result) return afterMatchView(desk);
  const counted = scores.lines.filter((line) => line.counted).length;
  const count = scores.lines.length - counted;
  const uncounted = page.t("match.uncounted", { count, number: roundCount(sheet.rounds, counted) });
  return html`${count ? html`<div class="notice" data-uncounted=${count}>${uncounted}</div>` : nothing}
    ${afterMatchView(desk)}
    ${scores.match_won ? entryView(desk, counted - 1) : nothing}
    ${stepsView(desk, page.t("match.result"), scores.steps)}`;
}
