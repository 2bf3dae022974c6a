/** Joining names that are one person, and parting them again. */

import { html, nothing } from "lit-html";
import { openDialog, toast } from "../../../ui/dialog.js";
import { formView, typed } from "../parts.js";
import { areApart, club, joined, namesOf, parted } from "./club.js";

/** @import { Page } from "../../../page.js" */

/**
 * @param {Page} page
 * @param {string[]} pair
 * @param {boolean} isOnePerson
 * @param {() => void} changed
 */
export function answer(page, pair, isOnePerson, changed) {
  club.update((known) => (isOnePerson ? joined : parted)(known, pair));
  const [one, other] = pair;
  const said = isOnePerson ? "night.joined" : "night.parted";
  toast(page.t(club.problem ? "night.not_kept" : said, { one, other }));
  changed();
}

/**
 * The first question that the referee has not answered yet.
 * @param {Page} page
 * @param {string[][]} alike
 * @param {() => void} changed
 */
export function questionView(page, alike, changed) {
  const known = club.read();
  const [pair, ...rest] = alike.filter((two) => !areApart(known, two));
  if (!pair) return nothing;
  /** @param {boolean} isOnePerson */
  const say = (isOnePerson) => () => answer(page, pair, isOnePerson, changed);
  return html`<div class="notice stack night-notice" role="status" data-alike>
    <strong>${typed(page.t("night.ask_alike", { one: pair[0], other: pair[1] }))}</strong>
    <div class="choices">
      <button class="button" data-same @click=${say(true)}>${page.t("night.same")}</button>
      <button class="button" data-not-same @click=${say(false)}>${page.t("night.not_same")}</button>
    </div>
    ${rest.length ? html`<span class="muted">${page.t("night.more_alike", { count: rest.length })}</span>` : nothing}
  </div>`;
}

/**
 * @param {Page} page
 * @param {string[]} players Those on the sheets that are being added up.
 * @param {() => void} changed
 */
export function openNames(page, players, changed) {
  const known = club.read();
  const people = [...new Set(players.map((name) => namesOf(known, name)[0]))];
  people.sort(new Intl.Collator("zh").compare);

  /**
   * @param {string[]} pair
   * @param {boolean} isOnePerson
   */
  function settle(pair, isOnePerson) {
    dialog.close();
    answer(page, pair, isOnePerson, changed);
  }

  /** @param {FormData} form */
  function join(form) {
    const pair = form.getAll("person").map(String);
    if (pair.includes("") || pair[0] === pair[1]) return page.t("night.two_names");
    return settle(pair, true);
  }

  /** @param {string} label */
  const select = (label) => html`<label class="tally-field"><span>${page.t(label)}</span>
    <select class="field" name="person"><option></option>${people.map((name) => html`<option value=${name}>${name}</option>`)}</select></label>`;
  const fields = html`<span class="muted">${page.t("night.join_text")}</span>
    ${select("night.name_shown")}${select("night.name_other")}`;
  const pairs = known.joined.flatMap(([one, ...others]) => others.map((other) => [one, other]));
  const lines = pairs.map(
    (pair) => html`<div class="night-pair">
      <span>${typed(pair[0])} = ${typed(pair[1])}</span>
      <button class="button" data-part=${pair[1]} @click=${() => settle(pair, false)}>${page.t("night.part")}</button>
    </div>`,
  );
  const title = page.t("night.join");
  const dialog = openDialog(
    page,
    title,
    html`<div class="stack">${formView(fields, title, join)}${lines}</div>`,
  );
}
