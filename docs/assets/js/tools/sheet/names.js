/** The names already used on this phone, as chips that fill a form's name fields. */

import { html, render } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { toast } from "../../ui/dialog.js";
import { tidy, typed } from "./parts.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Desk } from "./desk.js"
 * @import { Sheet } from "./games.js"
 */

/** The rest are found by typing. */
const MOST_CHIPS = 40;

/** @type {WeakMap<Sheet[], string[]>} */
const used = new WeakMap();
/** @type {HTMLInputElement | null} The field whose text narrows the chips. */
let typing = null;

/** @param {Sheet[]} sheets */
function recentNames(sheets) {
  let names = used.get(sheets);
  if (!names) {
    const newestFirst = sheets.filter((sheet) => !sheet.deleted).reverse();
    newestFirst.sort((a, b) => Number(b.date > a.date) - Number(b.date < a.date));
    names = [...new Set(newestFirst.flatMap((sheet) => sheet.players))];
    used.set(sheets, names);
  }
  return names;
}

/** @param {string} text */
const folded = (text) => tidy(text).normalize("NFKC").toLowerCase();

/**
 * @param {Element} form
 * @returns {HTMLInputElement[]}
 */
export const nameFieldsIn = (form) => [...form.querySelectorAll("input")].filter(isNameField);

/** @param {HTMLElement} field */
export const isNameField = (field) => "nameField" in field.dataset;

/**
 * @param {Desk} desk
 * @param {unknown} fields With some from `nameField`.
 * @param {string[]} [taken] Names not to offer.
 */
export function withNameChips({ page, sheets }, fields, taken = []) {
  const names = recentNames(sheets).filter((name) => !taken.includes(name));
  /** @param {{type: string, target: HTMLInputElement, currentTarget: Element}} event */
  const follow = ({ type, target, currentTarget }) => {
    if (target.tagName !== "INPUT") return;
    if (type === "input" || target !== typing) {
      typing = type === "input" && isNameField(target) ? target : null;
    }
    drawChips(page, currentTarget, names);
  };
  // The fields are not there yet while the template is being drawn.
  const drawn = (/** @type {Element | undefined} */ box) =>
    box && queueMicrotask(() => drawChips(page, box, names));
  return html`<div class="stack" ${ref(drawn)} @input=${follow} @focusin=${follow} @change=${follow}>
    <div class="tally-names" role="group" aria-label=${page.t("sheet.known_names")} ?hidden=${!names.length}></div>
    ${fields}
  </div>`;
}

/**
 * @param {Page} page
 * @param {Element} box
 * @param {string[]} names
 */
function drawChips(page, box, names) {
  const row = /** @type {HTMLElement} */ (box.firstElementChild);
  const fields = nameFieldsIn(box);
  const begun = fields.find((field) => field === typing);
  const text = folded(begun?.value ?? "");
  const matches = text ? names.filter((name) => folded(name).includes(text)) : [];
  const narrowed = matches.some((name) => name !== tidy(begun?.value ?? ""));
  // The fields stay where they are while the chips above them come and go.
  row.toggleAttribute("data-narrowed", narrowed);
  row.style.minHeight = narrowed ? `${row.offsetHeight}px` : "";
  /** @param {string} name */
  const chip = (name) => {
    const holder = fields.find((field) => tidy(field.value) === name);
    const open = narrowed ? begun : freeField(fields);
    const tap = () => {
      const field = holder ?? open;
      if (!field) return toast(page.t("sheet.seats_full"));
      field.value = holder && !narrowed ? "" : name;
      if (narrowed && begun && field !== begun) begun.value = "";
      typing = null;
      begun?.blur();
      field.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return html`<button type="button" class="button" data-name-chip=${name} aria-pressed=${!!holder} @click=${tap}>${typed(name)}</button>`;
  };
  render((narrowed ? matches : names).slice(0, MOST_CHIPS).map(chip), row);
}

/** @param {HTMLInputElement[]} fields */
function freeField(fields) {
  return fields.length === 1 ? fields[0] : fields.find((field) => !tidy(field.value));
}
