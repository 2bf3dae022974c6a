/** Things that stand over the page: dialogs, toasts, and copying with its fallback. */

import { html, render } from "lit-html";
import { addLayer } from "../layers.js";
import { ignoreSecondTap, tappedArea, uppermost } from "./once.js";

/** @import { Page } from "../page.js" */

const TOAST_MS = 2500;
const TOAST_WITH_ACTION_MS = 8000;
const TOAST_MS_PER_LETTER = 80;

/**
 * A double tap that opens or closes it never reaches what comes under the finger.
 * @param {Page} page
 * @param {string} title
 * @param {unknown} content A lit-html template or a node.
 */
export function openDialog(page, title, content) {
  const dialog = document.createElement("dialog");
  dialog.className = "dialog md-typeset";
  dialog.setAttribute("aria-label", title);
  render(
    html`<div class="dialog-bar">
        <strong>${title}</strong>
        <button class="button quiet" data-close aria-label=${page.t("common.close")}
          @click=${() => dialog.close()}>${page.icon("close")}</button>
      </div>
      <div>${content}</div>`,
    dialog,
  );
  const closed = addLayer(() => dialog.close());
  // The "close" event can come after the second tap.
  dialog.close = () => {
    HTMLDialogElement.prototype.close.call(dialog);
    uppermost().append(...dialog.querySelectorAll(".toast"));
    ignoreSecondTap();
  };
  dialog.addEventListener("close", () => {
    dialog.remove();
    closed();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  ignoreSecondTap();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} message
 * @param {{text: string, href: string} | {text: string, act: () => void}} [action] The way on, or
 *   the way back. One that acts stands where the finger is, and only until the next tap.
 */
export function toast(message, action) {
  document.querySelector(".toast")?.remove();
  const note = document.createElement("div");
  note.className = "toast";
  note.setAttribute("role", "status");
  note.textContent = message;
  if (action && "act" in action) addOffer(note, action);
  else if (action) note.append(Object.assign(document.createElement("a"), action));
  uppermost().append(note);
  if (action && "act" in action) moveToFinger(note);
  const reading = Math.max(TOAST_MS, message.length * TOAST_MS_PER_LETTER);
  setTimeout(() => note.remove(), action ? TOAST_WITH_ACTION_MS : reading);
}

/**
 * @param {HTMLElement} note
 * @param {{text: string, act: () => void}} action
 */
function addOffer(note, { text, act }) {
  const button = Object.assign(document.createElement("button"), { textContent: text });
  button.dataset.toastAction = "";
  button.addEventListener("click", () => {
    ignoreSecondTap();
    note.remove();
    act();
  });
  note.append(button);
  note.classList.add("offer");
}

/** @param {HTMLElement} note */
function moveToFinger(note) {
  const area = tappedArea();
  if (!area) return;
  ignoreSecondTap();
  const top = (area.top + area.bottom - note.offsetHeight) / 2;
  note.style.inset = `${Math.max(0, Math.min(top, innerHeight - note.offsetHeight))}px auto auto 50%`;
}

/**
 * Says what has just been removed.
 * @param {Page} page
 * @param {string} what
 * @param {() => void} act Puts it back.
 */
export function offerBack(page, what, act) {
  toast(page.t("common.removed", { what }), { text: page.t("common.undo"), act });
}

/** What a toast offers is out of date once anything else is done. */
export function withdrawOffer() {
  document.querySelector(".toast.offer")?.remove();
}

/** @param {Event} event */
function withdrawUnlessTaken({ target }) {
  if (!(target instanceof Element && target.closest(".toast"))) withdrawOffer();
}

for (const type of ["click", "input"]) document.addEventListener(type, withdrawUnlessTaken, true);

/**
 * Copies text. Plain HTTP and some in-app browsers have no clipboard, so there it is shown.
 * @param {Page} page
 * @param {string} text
 */
export async function copyText(page, text) {
  ignoreSecondTap();
  try {
    await navigator.clipboard.writeText(text);
    toast(page.t("common.copied"));
  } catch {
    const title = page.t("common.copy_by_hand");
    const box = html`<textarea class="field" rows="6" readonly aria-label=${title} .value=${text}></textarea>`;
    openDialog(page, title, box).querySelector("textarea")?.select();
  }
}
