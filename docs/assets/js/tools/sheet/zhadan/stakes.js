/** The table's own amounts: points to a chip, and the bonuses. */

import { html } from "lit-html";
import { isRecord } from "../../values.js";
import { roundCount } from "../numbers.js";
import { openForm } from "../parts.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Desk } from "../desk.js"
 * @import { Draft, Entry } from "../games.js"
 * @typedef {{per_chip: number, amounts: Record<string, number>}} Stakes
 */

/**
 * The amounts of a sheet or a round, with the customary ones where it has none.
 * @param {Page} page
 * @param {Draft} [source]
 * @returns {Stakes}
 */
export function stakesOf(page, source) {
  const { rates, other_rates, customary } = page.data.zhadan_scoring;
  const own = Object.entries(isRecord(source?.amounts) ? source?.amounts : {}).filter(
    ([key, chips]) => (key === "solo" || Object.hasOwn(customary, key)) && Number.isInteger(chips),
  );
  return {
    per_chip: [...rates, ...other_rates].includes(source?.per_chip) ? source?.per_chip : rates[0],
    amounts: { ...customary, ...Object.fromEntries(own) },
  };
}

/**
 * A past round keeps the amounts at which it was played.
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function stakesFor({ page, sheet }, { draft, editing }) {
  return stakesOf(page, editing && "amounts" in draft ? draft : sheet);
}

/**
 * @param {Page} page
 * @param {Stakes} stakes
 */
export function stakesFields(page, { per_chip, amounts }) {
  const { rates, other_rates, customary, largest } = page.data.zhadan_scoring;
  /** @param {number} rate */
  const choice = (rate) => html`<label class="button zhadan-rate">
    <input type="radio" name="per_chip" value=${rate} ?checked=${rate === per_chip}>${page.t("zhadan_sheet.rate", { rate })}</label>`;
  /** @param {number} rate */
  const option = (rate) =>
    html`<option value=${rate} ?selected=${rate === per_chip}>${page.t("zhadan_sheet.rate", { rate })}</option>`;
  /** @param {string} key */
  const amount = (
    key,
  ) => html`<label class="tally-field"><span>${page.t(`zhadan_sheet.hand_${key}`)}</span>
    <input class="field" type="number" inputmode="numeric" name="amount_${key}" min="0" max=${largest}
      ?required=${key !== "solo"} placeholder=${key === "solo" ? page.t("zhadan_sheet.as_highest") : ""} value=${amounts[key] ?? ""}></label>`;
  return html`<span class="muted">${page.t("zhadan_sheet.rates")}</span>
    <div class="choices zhadan-rates" @change=${keepOneRate}>${rates.map(choice)}
      <select class="field" name="per_chip" aria-label=${page.t("zhadan_sheet.rates")}>
        <option value="" disabled ?selected=${rates.includes(per_chip)}>${page.t("zhadan_sheet.other_rate")}</option>${other_rates.map(option)}
      </select>
    </div>
    <span class="muted">${page.t("zhadan_sheet.amounts")}</span>
    <div class="choices zhadan-amounts">${Object.keys(customary).map(amount)}</div>
    ${amount("solo")}`;
}

/** @param {{target: Element, currentTarget: Element}} event The common rates are buttons, and the rest a list. */
function keepOneRate({ target, currentTarget }) {
  for (const radio of currentTarget.querySelectorAll("input")) radio.checked = radio === target;
  const list = currentTarget.querySelector("select");
  if (list && list !== target) list.value = "";
}

/**
 * @param {Page} page
 * @param {FormData} form
 * @returns {Stakes}
 */
export function readStakes(page, form) {
  const keys = [...Object.keys(page.data.zhadan_scoring.customary), "solo"];
  const given = keys.filter((key) => form.get(`amount_${key}`));
  return {
    per_chip: Number(form.getAll("per_chip").find(Boolean)),
    amounts: Object.fromEntries(given.map((key) => [key, Number(form.get(`amount_${key}`))])),
  };
}

/**
 * @param {Desk} desk
 * @param {Entry} entry
 */
export function openStakes(desk, entry) {
  const { page, sheet } = desk;
  const scope = entry.editing
    ? page.t("zhadan_sheet.stakes_this_round")
    : page.t("zhadan_sheet.stakes_from_now", { number: roundCount(sheet.rounds) + 1 });
  const fields = html`<div class="notice">${scope}</div>${stakesFields(page, stakesFor(desk, entry))}`;
  openForm(page, page.t("zhadan_sheet.stakes"), fields, (form) => {
    const stakes = readStakes(page, form);
    if (entry.editing) entry.change(stakes);
    else desk.set("stakes", stakes);
  });
}
