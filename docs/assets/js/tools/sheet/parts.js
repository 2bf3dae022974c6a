/** Small pieces of view that the shell and the games share. */

import { html, nothing } from "lit-html";
import { canRun, latest, status } from "../../python/client.js";
import { openDialog } from "../../ui/dialog.js";

/** @import { Page } from "../../page.js" */

export const LONGEST_NAME = 20;
export const LONGEST_NOTE = 200;

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/**
 * Something that a user typed, marked with its language.
 * @param {string} text
 */
export function typed(text) {
  return html`<bdi lang=${/\p{Script=Han}/u.test(text) ? "zh-Hans" : nothing}>${text}</bdi>`;
}

/**
 * Stands where a round's sum will be, if one is coming.
 * @param {Page} page
 */
export const notScored = (page) => (canRun() ? page.t("sheet.not_scored") : "");

/** @param {FormDataEntryValue | null} value */
export const tidy = (value) =>
  `${value ?? ""}`
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

const askAboutNames = latest();

/**
 * What is wrong with a list of names, if anything. Which names look alike is for the engine to say:
 * here if it is running, and otherwise when it scores the sheet.
 * @param {Page} page
 * @param {string[]} players
 * @param {boolean} [mending] For a sheet that is refused already, whose names are mended one by one.
 * @returns {Promise<string | undefined>} Never settles if a second tap has asked again.
 */
export async function namesProblem(page, players, mending) {
  // Rounds refer to players by name, so these could not even be stored.
  if (players.includes("")) return page.t("sheet.name_missing");
  const name = players.find((each, index) => players.indexOf(each) !== index);
  if (name) return page.t("sheet.name_twice", { name });
  if (mending || status().phase !== "ready") return undefined;
  const reply = await askAboutNames({ op: "ledger", players, rounds: [] });
  return reply ? reply.error?.[page.lang] : new Promise(() => {});
}

/**
 * @param {string} label
 * @param {string} name
 */
export function textField(label, name, value = "", longest = LONGEST_NAME) {
  return html`<label class="tally-field"><span>${label}</span>
    <input class="field" name=${name} value=${value} maxlength=${longest} autocomplete="off"></label>`;
}

/**
 * A field for a player's name, which the chips of `names.js` can fill.
 * @param {string} label
 * @param {string} name
 */
export function nameField(label, name, value = "") {
  return html`<label class="tally-field"><span>${label}</span>
    <input class="field" data-name-field name=${name} value=${value} maxlength=${LONGEST_NAME} autocomplete="off"></label>`;
}

/**
 * @param {unknown} fields
 * @param {string} action The button's text.
 * @param {(form: FormData) => string | void | Promise<string | void>} submit Returns what is
 *   wrong. Otherwise a dialog around the form closes.
 */
export function formView(fields, action, submit) {
  /** @param {SubmitEvent} event */
  async function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const alert = /** @type {HTMLElement} */ (form.querySelector("[data-form-error]"));
    const problem = await submit(new FormData(form));
    alert.textContent = problem ?? "";
    alert.hidden = !problem;
    if (problem) alert.scrollIntoView({ block: "nearest" });
    else form.closest("dialog")?.close();
  }
  return html`<form class="stack" @submit=${onSubmit}>${fields}
    <div class="notice bad" role="alert" data-form-error hidden></div>
    <button class="button primary" data-submit>${action}</button>
  </form>`;
}

/**
 * @param {Page} page
 * @param {string} title
 * @param {unknown} fields
 * @param {Parameters<typeof formView>[2]} submit
 */
export function openForm(page, title, fields, submit) {
  return openDialog(page, title, formView(fields, page.t("sheet.confirm"), submit));
}
