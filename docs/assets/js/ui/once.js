/** Keeps a double tap on a button or link from counting twice, or reaching what appears next. */

import { html } from "lit-html";

const DOUBLE_TAP_MS = 400;
/** An action that comes later than this is not the tap's. */
const LATEST_ACTION_MS = 1000;
/** How far the second half of a double tap may land from the first. */
const DRIFT_PX = 24;
/** Buttons whose neighbours are tapped in quick succession, so only their own box is covered. */
const CROWDED = "[data-crowded]";
const ACTS_ONCE = `.button, a, summary, ${CROWDED}`;
/** Keys that are meant to be tapped again at once. */
const REPEATS = "[data-key]:not(.primary), [data-trick-key], [data-repeats]";

/** @type {{time: number, left: number, top: number, right: number, bottom: number} | null} */
let tap = null;
let timer = 0;
const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });

/** @param {MouseEvent} event It may hit what lies under the shield, if a dialog clips that. */
function isShielded({ detail, clientX: x, clientY: y }) {
  if (!detail || !tap || !shield.isConnected) return false;
  // A click's place is rounded, so one on the very edge may have missed the shield.
  return x > tap.left && x < tap.right && y > tap.top && y < tap.bottom;
}

/** @param {MouseEvent} event */
function noteTap(event) {
  if (isShielded(event)) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  const { target, detail, clientX: x, clientY: y } = event;
  // A click from a key or a script has no place.
  if (!detail || !(target instanceof Element)) return;
  const box = target.closest("button, a, summary")?.getBoundingClientRect() ?? new DOMRect(x, y);
  const drift = target.closest(CROWDED) ? 0 : DRIFT_PX;
  shield.remove();
  tap = {
    time: performance.now(),
    left: Math.min(box.left, x - drift),
    top: Math.min(box.top, y - drift),
    right: Math.max(box.right, x + drift),
    bottom: Math.max(box.bottom, y + drift),
  };
  if (target.closest(ACTS_ONCE) && !target.closest(REPEATS)) ignoreSecondTap();
}

addEventListener("click", noteTap, true);
// The focus stays where the first tap left it.
shield.addEventListener("mousedown", (event) => event.preventDefault());

/** The button just tapped and the finger's surroundings, if a tap has just been made. */
export const tappedArea = () =>
  tap && performance.now() - tap.time < LATEST_ACTION_MS ? tap : null;

/** What can be seen and tapped: everything outside the uppermost dialog is inert. */
export const uppermost = () =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** Covers the place just tapped for a moment, whatever comes there. The rest of the page stays live. */
export function ignoreSecondTap() {
  const area = tappedArea();
  if (!area) return;
  const { left, top, right, bottom } = area;
  shield.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
  uppermost().append(shield);
  clearTimeout(timer);
  // Counted from the end of the action, which on a slow phone may outlast the double tap.
  timer = window.setTimeout(() => {
    timer = window.setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  });
}

/**
 * Says that a link added nothing the second time, and offers to add it after all.
 * @param {import("../page.js").Page} page
 * @param {string} kind "bomb", "foul" or "void".
 * @param {() => void} add
 */
export function repeatView(page, kind, add) {
  return html`<div class="notice repeat" role="status" data-repeat=${kind}>
    <span>${page.t(`score.repeat_${kind}`)}</span>
    <button class="button" data-add-another @click=${add}>${page.t("score.add_another")}</button>
  </div>`;
}
