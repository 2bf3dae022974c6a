/** What the learner has done, in one stored format, and the panel that says where it is kept. */

import { html, nothing } from "lit-html";
import { openStore } from "./storage.js";

/**
 * @import { Page } from "./page.js"
 * @typedef {"lessons" | "drills" | "cards" | "quiz"} Part
 * @typedef {Record<string, any>} Entry Plain JSON. `at` is when it last changed, in milliseconds.
 * @typedef {Record<Part, Record<string, Entry>>} Progress
 */

/** @type {Part[]} */
const PARTS = ["lessons", "drills", "cards", "quiz"];

/** @param {unknown} value */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} entry */
const isEntry = (entry) => isRecord(entry) && Number.isFinite(entry.at);

/** @type {import("./storage.js").Format<Progress>} */
const FORMAT = {
  name: "progress",
  version: 1,
  empty: () => ({ lessons: {}, drills: {}, cards: {}, quiz: {} }),
  isValid: (data) =>
    PARTS.every((part) => isRecord(data[part]) && Object.values(data[part]).every(isEntry)),
};

export const progressStore = openStore(FORMAT);

export function readProgress() {
  return progressStore.read();
}

/**
 * @param {Part} part
 * @param {string} id
 * @param {(entry: any) => Entry} change Pure. It is given undefined the first time.
 */
export function updateProgress(part, id, change) {
  const at = Date.now();
  return progressStore.update((data) => ({
    ...data,
    [part]: { ...data[part], [id]: { ...change(data[part][id]), at } },
  }));
}

/**
 * @param {() => void} listener Called when another tab saves.
 * @returns {() => void} Unsubscribes.
 */
export const onProgress = (listener) => progressStore.subscribe(listener);

/**
 * The later entry wins, except that a lesson and `best` never go back.
 * @param {Entry} ours
 * @param {Entry} theirs
 */
function mergeEntries(ours, theirs) {
  const [earlier, later] = theirs.at > ours.at ? [ours, theirs] : [theirs, ours];
  const merged = { ...later };
  const isFurther = earlier.done === true || earlier.step > later.step;
  if (later.done !== true && isFurther) Object.assign(merged, earlier, { at: later.at });
  if (Number.isFinite(earlier.best) && !(later.best >= earlier.best)) merged.best = earlier.best;
  return merged;
}

/**
 * @param {Progress} ours
 * @param {Progress} theirs
 */
export function mergeProgress(ours, theirs) {
  const merged = { ...ours };
  for (const part of PARTS) {
    const entries = new Map(Object.entries(ours[part]));
    for (const [id, entry] of Object.entries(theirs[part])) {
      entries.set(id, mergeEntries(entries.get(id) ?? entry, entry));
    }
    merged[part] = Object.fromEntries(entries);
  }
  return merged;
}

/**
 * Needs the labels `progress`. Draw it again on `onProgress`.
 * @param {Page} page
 */
export function progressPanel(page) {
  progressStore.read();
  const problem = progressStore.problem
    ? html`<p class="notice bad" role="alert" data-progress-problem=${progressStore.problem}>${page.t(`progress.${progressStore.problem}`)}</p>`
    : nothing;
  return html`<div class="panel progress-panel">
    ${problem}
    <p class="muted">${page.t("progress.about")}</p>
    <a class="button" href=${page.url("about/#backup")}>${page.t("common.backup")}</a>
  </div>`;
}
