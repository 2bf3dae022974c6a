/** What an event agrees before a match: a time limit, a number of rounds and starting levels. */

import { html } from "lit-html";
import { underHouse } from "../../../house-tables.js";
import { tidy } from "../parts.js";
import { SIDES } from "./rounds.js";

/**
 * @import { House } from "../../../house.js"
 * @import { Page } from "../../../page.js"
 * @typedef {{minutes?: number, rounds?: number}} Limits
 * @typedef {{limits?: Limits, start_levels?: string[]}} Terms
 */

const USUAL_MINUTES = 60;
const HIGHEST_LIMIT = 999;

/** @param {any} count */
const asLimit = (count) =>
  Number.isInteger(count) && count > 0 && count <= HIGHEST_LIMIT ? count : undefined;

/**
 * @param {any} sheet
 * @returns {Limits | undefined}
 */
export function limitsOf({ limits }) {
  const [minutes, rounds] = [limits?.minutes, limits?.rounds].map(asLimit);
  return minutes || rounds ? { minutes, rounds } : undefined;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {number | undefined} value
 */
export function countField(label, name, value, placeholder = "") {
  return html`<label class="tally-field"><span>${label}</span>
    <input class="field" name=${name} value=${value ?? ""} placeholder=${placeholder} inputmode="numeric" autocomplete="off"></label>`;
}

/**
 * @param {FormData} form
 * @param {string} name
 * @returns {number | undefined} Undefined if left empty, and NaN for anything but digits.
 */
export function countIn(form, name) {
  const text = tidy(form.get(name)).normalize("NFKC");
  if (!text) return undefined;
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

/**
 * @param {Page} page
 * @param {Record<string, any>} terms A sheet, or its `Terms`.
 * @param {House} house
 */
export function termsFields(page, terms, house) {
  const { minutes, rounds } = limitsOf(terms) ?? {};
  /** @type {string[]} */
  const levels = underHouse(page.data.match_levels, house);
  /** @param {number} side */
  const startField = (side) => {
    const chosen = String(terms.start_levels?.[side] ?? levels[0]);
    // A level above a target that was lowered later stays on show, until it is changed.
    const options = [...new Set([...levels, chosen])].map(
      (level) => html`<option ?selected=${level === chosen}>${level}</option>`,
    );
    return html`<label class="tally-field"><span>${page.t("match.starts_at", { team: page.t(`match.side_${side}`) })}</span>
      <select class="field" name="start-${side}">${options}</select></label>`;
  };
  /** @param {{target: HTMLInputElement}} event Whoever types the minutes wants the clock. */
  const turnOn = ({ target }) => {
    if (target.name === "minutes" && target.form) target.form.timed.checked = !!target.value;
  };
  return html`<div class="stack match-terms" @input=${turnOn}>
    <div class="tally-pairs">
      <label class="match-timed"><input type="checkbox" name="timed" ?checked=${!!minutes}>${page.t("match.timed")}</label>
      ${countField(page.t("match.minutes"), "minutes", minutes ?? USUAL_MINUTES)}
    </div>
    ${countField(page.t("match.round_limit"), "round-limit", rounds, page.t("match.no_limit"))}
    <div class="tally-pairs">${SIDES.map(startField)}</div>
    <span class="muted">${page.t("match.terms_text")}</span>
  </div>`;
}

/**
 * @param {Page} page
 * @param {FormData} form
 * @returns {Terms | string} Nothing for what is left as usual; or what is wrong.
 */
export function termsIn(page, form) {
  const minutes = form.has("timed") ? (countIn(form, "minutes") ?? 0) : undefined;
  const rounds = countIn(form, "round-limit");
  const most = HIGHEST_LIMIT;
  if (minutes !== undefined && !asLimit(minutes)) return page.t("match.bad_minutes", { most });
  if (rounds !== undefined && !asLimit(rounds)) return page.t("match.bad_rounds", { most });
  const levels = SIDES.map((side) => tidy(form.get(`start-${side}`)));
  if (levels.includes("")) return page.t("match.bad_start");
  const usual = levels.every((level) => level === page.data.match_levels.usual[0]);
  return {
    limits: limitsOf({ limits: { minutes, rounds } }),
    start_levels: usual ? undefined : levels,
  };
}
