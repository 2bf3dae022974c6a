/** The standings over several sheets, as the dialog shows them. */

import { html, nothing } from "lit-html";
import { status } from "../../../python/client.js";
import { hasMedal } from "../../../ui/poster/draw.js";
import { pythonStatus } from "../../../ui/python-status.js";
import { typed } from "../parts.js";
import { RANGES } from "./choice.js";
import { club, namesOf } from "./club.js";
import { rowInWords } from "./count.js";
import {
  emptyView,
  leftOutView,
  otherGamesView,
  refusedView,
  runningView,
  undatedView,
} from "./gaps.js";
import { openNames, questionView } from "./names.js";
import { openPicker } from "./picker.js";
import { openPicture } from "./picture.js";

/**
 * @import { Counted } from "./count.js"
 * @import { Report } from "./picture.js"
 * @import { Standings } from "./standings.js"
 */

/** @param {Standings} standings */
export function standingsView(standings) {
  const { page, choice, sheets, result } = standings;
  const ranges = RANGES.map((range) => {
    const pick = () => {
      if (range === "chosen") openPicker(standings);
      else standings.choose({ range });
    };
    return html`<button class="button" data-range=${range} aria-pressed=${range === choice.range}
      @click=${pick}>${page.t(`night.range_${range}`)}</button>`;
  });
  return html`<div class="stack night" aria-busy=${sheets.length > 0 && !result}>
    <div class="choices" role="group" aria-label=${page.t("night.range")}>${ranges}</div>
    ${otherGamesView(standings)}${leftOutView(standings)}
    ${sheets.length ? resultView(standings) : emptyView(standings)}
    ${undatedView(standings)}
  </div>`;
}

/** @param {Standings} standings */
function resultView(standings) {
  const { page, result, sheets, refresh } = standings;
  if (!result) {
    const { phase, lost } = status();
    if (phase !== "ready" || lost) return pythonStatus(page);
    return html`<div class="felt night-wait" role="status">${page.t("night.counting")}</div>`;
  }
  if ("error" in result) return refusedView(standings, result);
  const report = reportOf(standings, result);
  const players = sheets.flatMap((sheet) => sheet.players);
  const ranking = html`${questionView(page, result.alike, refresh)}${boardView(report, new Set(players), page)}
    <div class="choices night-actions">
      <button class="button" data-join aria-haspopup="dialog" @click=${() => openNames(page, players, refresh)}>${page.t("night.join")}</button>
      <button class="button primary" data-picture aria-haspopup="dialog"
        @click=${() => openPicture(page, report)}>${page.t("night.picture")}</button>
    </div>`;
  return html`${runningView(standings, result.running)}${report.rows.length ? ranking : nothing}`;
}

/**
 * @param {Standings} standings
 * @param {Counted} counted
 * @returns {Report}
 */
function reportOf({ page, choice, sheets, leftOut }, { rows, running }) {
  const days = sheets
    .map(({ date }) => date)
    .filter(Boolean)
    .sort();
  const [first = "", last = ""] = [days[0], days.at(-1)];
  const gaps = Object.entries({ running, left_out: leftOut }).filter(([, some]) => some.length);
  const notes = gaps.map(([gap, { length }]) => page.t(`night.${gap}`, { count: length }));
  return {
    title: page.t(`night.title_${choice.range}`),
    dates:
      first === last || choice.range === "tonight" ? first : page.t("night.dates", { first, last }),
    facts: [
      page.t(`games.${choice.rules}`),
      page.t("night.sheet_count", { count: sheets.length - running.length }),
    ],
    unit: page.t(`night.unit_${choice.rules}`),
    rows: rows.map((row) => rowInWords(page, row)),
    notes: notes.length ? [notes] : [],
  };
}

/**
 * @param {Report} report
 * @param {Set<string>} players
 * @param {Standings["page"]} page
 */
function boardView({ dates, facts: [game, size], unit, rows }, players, page) {
  const known = club.read();
  const lines = rows.map((row) => {
    const { place, names, figure, detail } = row;
    const others = names
      .flatMap((name) => namesOf(known, name).slice(1))
      .filter((name) => players.has(name));
    const also = others.length ? page.t("night.also", { names: others.join(", ") }) : "";
    return html`<div class="night-row" role="listitem" data-row=${names.join(" + ")}>
      <span class="tally-number" data-medal=${hasMedal(row, rows) ? place : nothing}>${place}</span>
      <span class="night-who">${names.map((name, n) => html`${n ? " + " : ""}${typed(name)}`)}
        <small>${typed([detail, also].filter(Boolean).join(" · "))}</small></span>
      <b>${figure}</b>
    </div>`;
  });
  return html`<div class="felt night-board" data-board>
    <div class="night-head">
      <strong>${game}</strong><span>${[dates, size].filter(Boolean).join(" · ")}</span><span>${unit}</span>
    </div>
    <div class="night-rows" role="list">${lines}</div>
  </div>`;
}
