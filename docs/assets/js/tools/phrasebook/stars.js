/** The stars of the rows: they keep a favorite, save its sound, and offer a removed one back. */

import { html, render } from "lit-html";
import { favourites } from "../../favourites.js";
import { saveStarred } from "../../offline/saving.js";
import { toast } from "../../ui/dialog.js";
import { ignoreSecondTap } from "../../ui/once.js";

/** @import { Page } from "../../page.js" */

/** @param {Element} star */
const rowOf = (star) => /** @type {HTMLElement} */ (star.closest(".say"));

/** @param {Element} star */
const clipOf = (star) => rowOf(star).dataset.entry ?? "";

/** @param {HTMLElement} row */
function wordsOf(row) {
  const words = /** @type {Element} */ (row.querySelector(".say-text")?.cloneNode(true));
  for (const pinyin of words.querySelectorAll("rt")) pinyin.remove();
  return words.textContent ?? "";
}

export class Stars {
  #root;
  #page;
  #drawList;

  /**
   * @param {HTMLElement} root
   * @param {Page} page
   * @param {() => void} drawList
   */
  constructor(root, page, drawList) {
    this.#root = root;
    this.#page = page;
    this.#drawList = drawList;
  }

  draw() {
    const clips = favourites.read();
    for (const star of this.#root.querySelectorAll("[data-favourite]")) {
      star.setAttribute("aria-pressed", `${clips.includes(clipOf(star))}`);
    }
    this.#drawList();
  }

  /**
   * @param {HTMLElement} star
   * @param {boolean} onlyStarred Whether the row will leave the list with its star.
   */
  toggle(star, onlyStarred) {
    const starred = !favourites.read().includes(clipOf(star));
    ignoreSecondTap();
    if (onlyStarred && !starred) this.#offerBack(star);
    this.#set(star, starred);
  }

  forgetRemoved() {
    for (const notice of this.#root.querySelectorAll(".book-removed")) notice.remove();
  }

  /**
   * @param {Element} star
   * @param {boolean} starred
   */
  #set(star, starred) {
    const clip = clipOf(star);
    favourites.update((clips) => [...clips.filter((c) => c !== clip), ...(starred ? [clip] : [])]);
    if (favourites.problem) toast(this.#page.t("phrasebook.not_saved"));
    saveStarred();
    this.draw();
  }

  /**
   * The notice takes the row's place and height, so that no other star comes under the finger.
   * @param {HTMLElement} star
   */
  #offerBack(star) {
    const row = rowOf(star);
    const notice = document.createElement("div");
    notice.className = "say book-removed";
    notice.style.minHeight = `${row.offsetHeight}px`;
    const putBack = () => {
      ignoreSecondTap();
      notice.remove();
      this.#set(star, true);
      star.focus();
    };
    render(
      html`<span role="status">${this.#page.t("phrasebook.removed", { words: wordsOf(row) })}</span>
        <button class="button" data-put-back @click=${putBack}>${this.#page.t("phrasebook.put_back")}</button>`,
      notice,
    );
    row.before(notice);
    notice.querySelector("button")?.focus({ preventScroll: true });
  }
}
