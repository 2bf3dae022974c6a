/** Whatever the standings do not count, each with its way on. */

import { html, nothing } from "lit-html";
import { GAMES, gameOf } from "../games.js";
import { typed } from "../parts.js";
import { titleAmong } from "../titles.js";
import { answer } from "./names.js";

/**
 * @import { Sheet } from "../games.js"
 * @import { Refused } from "./count.js"
 * @import { Standings } from "./standings.js"
 */

const MOST_NAMED = 3;

/**
 * @param {Standings} standings
 * @param {Sheet} sheet
 */
function nameOf({ stored, choice }, sheet) {
  const date = choice.range === "tonight" ? "" : sheet.date;
  return [titleAmong(stored, sheet), date].filter(Boolean).join(" · ");
}

/**
 * @param {string} hook
 * @param {string} text
 * @param {() => void} act
 */
const button = (hook, text, act) =>
  html`<button class="button" data-do=${hook} @click=${act}>${text}</button>`;

/**
 * @param {string} text
 * @param {unknown} action
 */
const line = (text, action) =>
  html`<div class="night-pair"><span>${typed(text)}</span>${action}</div>`;

/**
 * @param {Standings} standings
 * @param {Sheet} sheet
 */
const openButton = (standings, sheet) =>
  button("open", standings.page.t("night.open_sheet"), () => standings.openSheet(sheet));

/**
 * @param {Standings} standings
 * @param {Refused} refused
 */
export function refusedView(standings, { error, sheet, pair }) {
  const { page, choice } = standings;
  if (!sheet)
    return html`<div class="notice bad" role="alert" data-refused>${error[page.lang]}</div>`;
  const values = { sheet: nameOf(standings, sheet), one: pair?.[0] ?? "", other: pair?.[1] ?? "" };
  const mend = pair
    ? button("part", page.t("night.part"), () => answer(page, pair, false, standings.refresh))
    : openButton(standings, sheet);
  const leaveOut = () => standings.choose({ left_out: [...choice.left_out, sheet.id] });
  return html`<div class="notice bad stack night-notice" role="alert" data-refused=${sheet.id}>
    <strong>${typed(page.t(pair ? "night.sat_together" : "night.refused", values))}</strong>
    ${pair ? nothing : typed(error[page.lang])}
    <div class="choices">${mend}${button("leave-out", page.t("night.leave_out"), leaveOut)}</div>
  </div>`;
}

/**
 * @param {Standings} standings
 * @param {Sheet[]} running
 */
export function runningView(standings, running) {
  if (!running.length) return nothing;
  const lines = running.map((sheet) =>
    line(nameOf(standings, sheet), openButton(standings, sheet)),
  );
  return listView(
    "running",
    standings.page.t("night.running", { count: lines.length }),
    lines,
    lines.length <= MOST_NAMED,
  );
}

/** @param {Standings} standings */
export function leftOutView(standings) {
  const { page, choice, leftOut } = standings;
  if (!leftOut.length) return nothing;
  const lines = leftOut.map((sheet) => {
    const again = () =>
      standings.choose({ left_out: choice.left_out.filter((id) => id !== sheet.id) });
    return line(
      nameOf(standings, sheet),
      button("count-again", page.t("night.count_again"), again),
    );
  });
  return listView("left-out", page.t("night.left_out", { count: lines.length }), lines);
}

/**
 * @param {string} hook
 * @param {string} heading
 * @param {unknown[]} lines
 */
function listView(hook, heading, lines, open = false) {
  return html`<details class="tally-warning night-gap" data-gap=${hook} ?open=${open}>
    <summary>${heading}</summary>${lines}
  </details>`;
}

/** @param {Standings} standings */
export function otherGamesView(standings) {
  const { page, choice, ranged } = standings;
  const known = GAMES.map(({ rules }) => {
    const count = ranged.filter((sheet) => sheet.rules === rules).length;
    if (!count || rules === choice.rules) return nothing;
    const text = page.t("night.other_game", { game: page.t(`games.${rules}`), count });
    const show = button("show-game", page.t("night.show_game"), () => standings.choose({ rules }));
    return html`<div class="muted" data-other-game=${rules}>${line(text, show)}</div>`;
  });
  const count = ranged.filter((sheet) => !gameOf(sheet)).length;
  return html`${known}${count ? html`<div class="notice">${page.t("night.unknown_game", { count })}</div>` : nothing}`;
}

/** @param {Standings} standings */
export function undatedView({ page, choice, stored }) {
  const count = stored.filter(({ rules, date }) => rules === choice.rules && !date).length;
  if (!count || choice.range === "chosen") return nothing;
  return html`<span class="muted" data-gap="undated">${page.t("night.undated", { count })}</span>`;
}

/**
 * The morning after, "tonight" is empty, so the latest day is offered.
 * @param {Standings} standings
 */
export function emptyView(standings) {
  const { page, choice, stored, leftOut } = standings;
  if (leftOut.length) return nothing;
  const dates = stored.filter(({ rules }) => rules === choice.rules).map(({ date }) => date);
  const date = dates.sort().at(-1);
  const chosen = stored.filter((sheet) => sheet.date === date).map(({ id }) => id);
  const show = () => standings.choose({ range: "chosen", chosen });
  return html`<div class="panel stack" data-gap="empty">
    ${page.t(`night.none_${choice.range}`, { game: page.t(`games.${choice.rules}`) })}
    ${date && choice.range !== "chosen" ? button("show-date", page.t("night.show_date", { date }), show) : nothing}
  </div>`;
}
