/** The dialogs that set house rules and take them from a link, drawn from page data and labels. */

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import {
  choiceName,
  choicesOf,
  describeHouse,
  flat,
  houseOf,
  houseText,
  onHouse,
  optionsOf,
  setHouse,
  tidied,
} from "../house.js";
import { copyText, openDialog, toast } from "./dialog.js";

/**
 * @import { Choice, House, Option } from "../house.js"
 * @import { Page } from "../page.js"
 * @import { Editing } from "./house.js"
 */

const MOST_BUTTONS = 3;
const MOST_IN_A_LIST = 20;

/** A second tap, while this module was on its way, must not open a second dialog. */
const isOpen = () => document.querySelector("dialog[open] .house") !== null;

/**
 * Each change takes effect at once, so that closing the dialog in any way loses nothing.
 * @param {Page} page
 * @param {Editing} editing
 */
export function editHouse(page, { rules, house, change, note }) {
  if (isOpen()) return;
  const body = Object.assign(document.createElement("div"), { className: "house stack" });
  const title = page.t("house.title_of", { game: page.t(`games.${rules}`) });
  const dialog = openDialog(page, title, body);
  /** @type {House | null} What "Back to the usual rules" has just taken away. */
  let removed = null;
  let saved = true;

  /**
   * @param {House} next
   * @param {House | null} [taken]
   */
  function enter(next, taken = null) {
    [house, removed] = [next, taken];
    if (change) change(next);
    else saved = setHouse(rules, next);
    draw();
  }

  function resetOrRestore() {
    if (removed) enter(removed);
    else enter({}, house);
  }

  function close() {
    dialog.close();
  }

  function draw() {
    const chosen = new Map(flat(house));
    const rows = [...optionsOf(rules)].map(([key, option]) =>
      optionView(page, key, option, chosen.get(key) ?? option.default, (choice) =>
        enter(tidied(rules, [...flat(house), [key, choice]])),
      ),
    );
    render(
      html`<p class="muted">${note ?? page.t("house.intro")}</p>
        <div class="house-options">${rows}</div>
        ${saved ? nothing : html`<p class="notice bad" role="alert">${page.t("house.unsaved")}</p>`}
        <div class="choices">
          <button class="button" data-house-reset ?disabled=${!chosen.size && !removed} @click=${resetOrRestore}>
            ${page.t(removed ? "house.restore" : "house.reset")}</button>
          <button class="button" data-house-share @click=${() => share(page, rules, house)}>${page.t("house.share")}</button>
        </div>
        <div class="house-done"><button class="button primary" data-house-done @click=${close}>${page.t("house.done")}</button></div>`,
      body,
    );
  }

  draw();
  if (change) return;
  const unsubscribe = onHouse(() => {
    house = houseOf(rules);
    draw();
  });
  dialog.addEventListener("close", unsubscribe);
}

/**
 * @param {Page} page
 * @param {string} key
 * @param {Option} option
 * @param {Choice} value
 * @param {(choice: Choice) => void} choose
 */
function optionView(page, key, option, value, choose) {
  const choices = choicesOf(option);
  const name = page.t(`house.${key}`);
  const changed = value !== option.default;
  if (choices.length <= MOST_BUTTONS) {
    return html`<div class="house-option" role="group" aria-label=${name} data-option=${key} ?data-changed=${changed}>
      <span>${name}</span>
      <div class="choices">${choices.map(
        (choice) =>
          html`<button class="button" data-choice=${choice} aria-pressed=${choice === value} @click=${() => choose(choice)}>
            ${choiceName(page, [key, choice])}${choice === option.default ? html`<small>${page.t("house.usual")}</small>` : nothing}
          </button>`,
      )}</div>
    </div>`;
  }
  const usual = page.t("house.usually", { choice: choiceName(page, [key, option.default]) });
  /** @param {Event & {target: HTMLSelectElement}} event */
  const pick = ({ target }) => choose(choices[target.selectedIndex]);
  const list = () => html`<select class="field" name=${key} @change=${pick}>
    ${choices.map((choice) => html`<option value=${choice} .selected=${live(choice === value)}>${choiceName(page, [key, choice])}</option>`)}
  </select>`;
  return html`<label class="house-option" data-option=${key} ?data-changed=${changed}>
    <span>${name}<small class="muted">${usual}</small></span>
    ${choices.length > MOST_IN_A_LIST ? numberView(page, key, choices, value, choose) : list()}
  </label>`;
}

/**
 * While the box holds no choice, the number from before the typing began stays in force.
 * @param {Page} page
 * @param {string} key
 * @param {Choice[]} choices
 * @param {Choice} value
 * @param {(choice: Choice) => void} choose
 */
function numberView(page, key, choices, value, choose) {
  /** @param {string | undefined} text */
  const named = (text) => choices.find((each) => String(each) === text?.normalize("NFKC").trim());
  /** @param {Event & {target: HTMLInputElement}} event */
  function type({ target }) {
    const typed = named(target.value);
    target.dataset.before ??= String(value);
    target.setAttribute("aria-invalid", String(typed === undefined));
    choose(typed ?? named(target.dataset.before) ?? value);
  }
  /** @param {Event & {target: HTMLInputElement}} event */
  function leave({ target }) {
    if (target.getAttribute("aria-invalid") === "true") toast(fault);
    target.removeAttribute("aria-invalid");
    delete target.dataset.before;
    target.value = String(value);
  }
  const limits = { least: String(choices[0]), most: String(choices.at(-1)) };
  const fault = page.t("house.number", { ...limits, choice: choiceName(page, [key, value]) });
  const typing = document.activeElement;
  const text = typing instanceof HTMLInputElement && typing.name === key ? typing.value : value;
  return html`<input class="field" name=${key} inputmode="numeric" autocomplete="off" .value=${live(String(text))}
      @input=${type} @blur=${leave} /><small class="house-fault">${fault}</small>`;
}

/**
 * @param {Page} page
 * @param {House} house
 */
function listView(page, house) {
  const lines = describeHouse(page, house);
  return html`<ul>${(lines.length ? lines : [page.t("house.none")]).map((line) => html`<li>${line}</li>`)}</ul>`;
}

/**
 * @param {Page} page
 * @param {string} rules
 * @param {House} house
 */
async function share(page, rules, house) {
  const link = page.url(`check/?rules=${rules}&house=${houseText(house)}`);
  // Without the library there is still the link.
  const library = await import("./qr.js").catch(() => null);
  if (!isOpen() || document.querySelector(".house-share")) return;
  openDialog(
    page,
    page.t("house.share"),
    html`<div class="house house-share stack">
      ${library ? html`<div data-qr>${library.qrView(link)}</div><p class="muted">${page.t("house.scan")}</p>` : nothing}
      <button class="button" data-copy-link @click=${() => copyText(page, link)}>${page.t("common.copy_link")}</button>
      ${listView(page, house)}
    </div>`,
  );
}

/**
 * Asks before a link's rules replace the table's own.
 * @param {Page} page
 * @param {string} rules
 * @param {House} house
 * @param {(taken: boolean) => void} answered Not called if the question is only closed.
 */
export function offerHouse(page, rules, house, answered) {
  if (isOpen()) return;
  /** @param {boolean} taken */
  function answer(taken) {
    dialog.close();
    if (taken) toast(page.t(setHouse(rules, house) ? "house.taken" : "house.unsaved"));
    answered(taken);
  }
  const dialog = openDialog(
    page,
    page.t("house.offer_title"),
    html`<div class="house stack" data-house-offer>
      <div class="notice"><b>${page.t("house.offer", { game: page.t(`games.${rules}`) })}</b>${listView(page, house)}</div>
      <div class="panel"><b>${page.t("house.yours")}</b>${listView(page, houseOf(rules))}</div>
      <div class="choices house-done">
        <button class="button" data-house-keep @click=${() => answer(false)}>${page.t("house.keep")}</button>
        <button class="button primary" data-house-take @click=${() => answer(true)}>${page.t("house.take")}</button>
      </div>
    </div>`,
  );
}
