/** The match's clock. It holds instants, so it runs on while the page is closed or asleep. */

import { html } from "lit-html";
import { openForm } from "../parts.js";
import { countField, countIn, limitsOf } from "./terms.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Sheet } from "../games.js"
 * @typedef {object} Clock In milliseconds.
 * @property {number} used Before `since`.
 * @property {number | null} since When it was last started, or null while it is paused.
 */

const SECOND = 1000;
const SECONDS_A_MINUTE = 60;

/**
 * @param {any} sheet
 * @returns {Clock | undefined} Nothing until it is first started.
 */
export function clockOf({ clock }) {
  if (!Number.isSafeInteger(clock?.used) || clock.used < 0) return undefined;
  return { used: clock.used, since: Number.isSafeInteger(clock.since) ? clock.since : null };
}

/** @param {Sheet} sheet */
export const isRunning = (sheet) => typeof clockOf(sheet)?.since === "number";

/** @param {Sheet} sheet */
function timeUsed(sheet) {
  const { used = 0, since } = clockOf(sheet) ?? {};
  // The phone's own clock may have been put back.
  return used + Math.max(0, Date.now() - (since ?? Number.POSITIVE_INFINITY));
}

/** @param {Sheet} sheet */
const secondsAllowed = (sheet) => (limitsOf(sheet)?.minutes ?? 0) * SECONDS_A_MINUTE;

/**
 * @param {Sheet} sheet
 * @returns {[number, number]} Minutes and seconds.
 */
export function timeLeft(sheet) {
  const left = Math.max(0, secondsAllowed(sheet) - Math.floor(timeUsed(sheet) / SECOND));
  return [Math.floor(left / SECONDS_A_MINUTE), left % SECONDS_A_MINUTE];
}

/** @param {Desk} desk */
export function startOrPause(desk) {
  const running = isRunning(desk.sheet);
  const clock = { used: timeUsed(desk.sheet), since: running ? null : Date.now() };
  desk.set(running ? "pause_clock" : "start_clock", { clock });
}

/** @param {Desk} desk */
export function openClock(desk) {
  const { page } = desk;
  const shown = timeLeft(desk.sheet);
  const fields = html`<div class="tally-pairs">
    ${countField(page.t("match.minutes"), "minutes", shown[0])}${countField(page.t("match.seconds"), "seconds", shown[1])}
  </div>`;
  openForm(page, page.t("match.set_clock"), fields, (form) => {
    const { sheet } = desk;
    const [minutes, seconds] = [countIn(form, "minutes"), countIn(form, "seconds") ?? 0];
    // Confirming what was on show must not give back the time spent looking at it.
    if (minutes === shown[0] && seconds === shown[1]) return undefined;
    const used = secondsAllowed(sheet) - (minutes ?? Number.NaN) * SECONDS_A_MINUTE - seconds;
    if (!(used >= 0 && seconds < SECONDS_A_MINUTE)) {
      return page.t("match.bad_time", { minutes: limitsOf(sheet)?.minutes ?? 0 });
    }
    const since = isRunning(sheet) ? Date.now() : null;
    return desk.set("set_clock", { clock: { used: used * SECOND, since } });
  });
}
