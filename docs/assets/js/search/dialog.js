/** Site search. It and its index load when first opened, so they never compete with Python. */

import { html, nothing, render } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { matcher } from "../ui/match.js";
import { afterPaint } from "./later.js";
import { resultLink } from "./link.js";

/**
 * @import { Page } from "../page.js"
 * @import { Hit } from "../ui/match.js"
 */

const MOST_SPOKEN = 12;
const MOST_SECTIONS = 20;
/** About what a phone shows above its keyboard. */
const ROWS_A_FRAME = 4;

/** @type {Map<string, ReturnType<typeof matcher>>} */
const matchers = new Map();

/**
 * Dozens of phrases hold the word "bomb", and must leave room for its clauses.
 * @param {Hit[]} hits
 */
function bestOf(hits) {
  const kept = new Set([
    ...hits.filter(({ entry }) => entry.id).slice(0, MOST_SPOKEN),
    ...hits.filter(({ entry }) => !entry.id).slice(0, MOST_SECTIONS),
  ]);
  return hits.filter((hit) => kept.has(hit));
}

/** @param {Page} page */
export async function openSearch(page) {
  if (document.querySelector(".search-dialog[open]")) return;
  const body = document.createElement("div");
  const dialog = openDialog(page, page.t("common.search"), body);
  dialog.classList.add("search-dialog");
  let query = "";
  let note = "common.search_loading";
  let stopDrawing = () => {};

  /** @param {Event} event */
  function type(event) {
    const typed = /** @type {HTMLInputElement} */ (event.target).value.trim();
    // Android composes English too, so keep up; but a half-spelt character must not empty the list.
    const composing = event instanceof InputEvent && event.isComposing;
    if (composing && matchers.get(page.lang)?.(typed).length === 0) return;
    query = typed;
    draw();
  }

  function draw() {
    const find = matchers.get(page.lang);
    const results = bestOf(find?.(query) ?? []);
    if (find) note = query ? "common.search_none" : "common.search_hint";
    drawFirst(results, ROWS_A_FRAME);
  }

  /**
   * @param {Hit[]} results
   * @param {number} count
   */
  function drawFirst(results, count) {
    stopDrawing();
    if (count < results.length) stopDrawing = afterPaint(() => drawFirst(results, 3 * count));
    render(
      html`<input class="field" type="search" name="search" maxlength="100" aria-label=${page.t("common.search")}
          autocomplete="off" autocapitalize="off" @input=${type} @compositionend=${type} />
        <p class="muted" role="status" aria-busy=${note === "common.search_loading"}>${results.length ? nothing : page.t(note)}</p>
        <div @click=${() => dialog.close()}>${results.slice(0, count).map(({ entry }) => resultLink(page, entry, query))}</div>`,
      body,
    );
  }

  draw();
  body.querySelector("input")?.focus();
  if (matchers.has(page.lang)) return;
  try {
    const response = await fetch(page.asset(`assets/search-${page.lang}.json`));
    const find = matcher(await response.json());
    find(page.t("common.search_hint")); // A first run is slow, and should not fall on a key.
    matchers.set(page.lang, find);
  } catch {
    note = "common.load_failed";
  }
  draw();
}
