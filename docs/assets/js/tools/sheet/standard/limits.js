/** The strip that shows the time left and the rounds played. At a limit it only offers to end. */

import { html, nothing } from "lit-html";
import { ticking } from "../../../ui/ticking.js";
import { clockOf, isRunning, openClock, startOrPause, timeLeft } from "./clock.js";
import { endButton } from "./ending.js";
import { openSettings } from "./players.js";
import { wasPlayed } from "./rounds.js";
import { limitsOf } from "./terms.js";

/**
 * @import { Desk } from "../desk.js"
 * @import { Limits } from "./terms.js"
 */

/** @param {Desk} desk */
export function limitsView(desk) {
  const limits = limitsOf(desk.sheet);
  if (!limits) return nothing;
  const played = desk.sheet.rounds.filter(wasPlayed).length;
  const view = () => stripView(desk, limits, played);
  return limits.minutes ? ticking(view) : view();
}

/**
 * @param {Desk} desk
 * @param {Limits} limits
 * @param {number} played
 */
function stripView(desk, { minutes, rounds }, played) {
  const { page, sheet } = desk;
  const [minutesLeft, seconds] = timeLeft(sheet);
  const timeUp = minutes && !minutesLeft && !seconds;
  const reached = timeUp ? "time" : rounds && played >= rounds ? "rounds" : "";
  const paused = clockOf(sheet) && !isRunning(sheet);
  const time = html`<span role="timer" data-time-left>${minutesLeft}:${`${seconds}`.padStart(2, "0")}</span>`;
  const [title, ...details] = [
    reached && html`<span role="alert">${page.t(`match.${reached}_up`)}</span>`,
    minutes && !timeUp && time,
    paused && !reached && page.t("match.paused"),
    rounds && page.t("match.played", { played, rounds }),
  ].filter(Boolean);
  return html`<div class="match-limits" data-limit=${reached || (paused ? "paused" : "")}>
    <button class="button quiet" data-set-clock aria-haspopup="dialog" @click=${() => (minutes ? openClock(desk) : openSettings(desk))}>
      <span><strong>${title}</strong><small>${details.map((detail, index) => html`${index ? " · " : ""}${detail}`)}</small></span>
      ${reached ? nothing : page.icon("pencil")}<span class="visually-hidden">${page.t("sheet.edit")}</span>
    </button>
    ${reached ? endButton(desk, "primary") : minutes ? clockButton(desk) : nothing}
  </div>`;
}

/** @param {Desk} desk */
function clockButton(desk) {
  const { page, sheet } = desk;
  const running = isRunning(sheet);
  return html`<button class="button ${running ? "" : "primary"}" data-clock=${running ? "pause" : "start"} @click=${() => startOrPause(desk)}>
    ${page.icon(running ? "pause" : "play")}${page.t(running ? "match.pause" : "match.start_clock")}
  </button>`;
}
