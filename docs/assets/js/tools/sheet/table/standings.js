/** The ranking, its chart, and who pays whom. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { chartView, lineKey } from "../chart.js";
import { roundCount } from "../numbers.js";
import { signed, typed } from "../parts.js";
import { listOf } from "./rounds.js";
import { samplesOf } from "./scores.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Ranking } from "../night/picture.js"
 * @import { Scores } from "./scores.js"
 */

const CHART_POINTS = 100;

/** @param {Scores} scores */
function ranking({ players, totals }) {
  const rows = players.map((name, index) => ({ name, index, total: totals.get(name) ?? 0 }));
  rows.sort((a, b) => b.total - a.total);
  return rows.map((row) => ({
    ...row,
    rank: rows.findIndex(({ total }) => total === row.total) + 1,
  }));
}

/**
 * @param {Desk} desk
 * @param {string} pays The label of a payment, which names its unit.
 * @param {(name: string) => unknown} [detail] Drawn below a player's total.
 */
export function rankingView(desk, pays, detail = () => nothing) {
  const { page, sheet } = desk;
  /** @type {Scores | null} */
  const scores = desk.scores;
  if (!scores) return html`<span class="muted">${page.t("sheet.not_scored")}</span>`;
  const rows = ranking(scores).map(
    ({
      name,
      index,
      total,
      rank,
    }) => html`<div class="tally-rank" role="listitem" data-standing=${name}>
      <span class="tally-number">${rank}</span>
      <span>${typed(name)} ${listOf(sheet.left).includes(name) ? html`<span class="badge">${page.t("sheet.state_left")}</span>` : nothing}</span>
      ${lineKey(index)}<b>${signed(total)}</b>
      ${detail(name)}
    </div>`,
  );
  const payments = scores.payments.map(
    (payment) => html`<div data-payment>${typed(page.t(pays, payment))}</div>`,
  );
  return html`<div role="list">${rows}</div>
    ${guard([scores], () => chart(page, scores))}
    ${payments.length ? html`<div><h3>${page.t("sheet.payments")}</h3>${payments}</div>` : nothing}`;
}

/**
 * @param {Page} page
 * @param {Scores} scores
 */
function chart(page, scores) {
  if (!scores.lines.length) return nothing;
  const number = roundCount(scores.lines.map(({ round }) => round));
  const totals = ranking(scores)
    .map(({ name, total }) => `${name} ${signed(total)}`)
    .join(", ");
  const description = number ? page.t("sheet.chart", { number, totals }) : totals;
  const axis = number ? page.t("sheet.round", { number }) : "";
  return chartView(samplesOf(scores, CHART_POINTS), description, axis);
}

/**
 * @param {Desk} desk
 * @param {string} pays
 * @returns {Ranking}
 */
export function rankingOf({ page, sheet, scores }, pays) {
  const rows = ranking(scores).map(({ rank, name, total }) => {
    return { place: rank, names: [name], figure: signed(total), detail: "" };
  });
  const payments = /** @type {Scores} */ (scores).payments.map((each) => page.t(pays, each));
  return { unit: page.t(`night.unit_${sheet.rules}`), rows, notes: [], payments };
}
