/** What answers the typed text, best first: this page's own entries, and links to the other page's. */

import { html, render } from "lit-html";
import { afterPaint } from "../../search/later.js";
import { resultLink } from "../../search/link.js";
import { matcher } from "../../ui/match.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Entry, Hit } from "../../ui/match.js"
 */

const FIRST_SHOWN = 12;
const ROWS_A_FRAME = 3;
const TYPING_PAUSE_MS = 250;
const COMPACT_ROWS = "(min-width: 60rem)";
const MOST_LINKS = 3;
/** A link gives way to an entry of this page that is nearly as good. */
const LINK_WEIGHT = 0.9;
/** A hit is dropped below this share of the best score. */
const WEAKEST = 0.4;

export class Hits {
  /**
   * @param {Page} page
   * @param {HTMLElement} above The list is drawn after this.
   */
  constructor(page, above) {
    this.page = page;
    const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main .say")]);
    this.elements = new Map(all.map((element) => [element.id || element.dataset.entry, element]));
    this.list = document.createElement("div");
    this.list.className = "book-entries book-hits";
    above.after(this.list);
    /** @type {Map<HTMLElement, Comment>} Where each entry in the list came from. */
    this.homes = new Map();
    /** @type {ReturnType<typeof matcher> | null} */
    this.match = null;
    this.last = { text: "", hits: /** @type {Hit[]} */ ([]) };
    /** @type {Node[]} */
    this.rows = [];
    this.text = "";
    this.reached = 0;
    this.stopDrawing = () => {};
    /** @type {Map<Entry, Node>} */
    this.copies = new Map();
    // Ready before the first key, and not in the way of the first paint.
    afterPaint(() => this.find(page.t("finding.count")));
  }

  /** @param {string} text */
  find(text) {
    this.match ??= matcher(this.page.data.finding);
    if (this.last.text !== text) this.last = { text, hits: this.match(text) };
    return this.last.hits;
  }

  /** @param {string} text */
  wouldShow(text) {
    return !text.trim() || this.find(text).length > 0;
  }

  /**
   * @param {string} text
   * @param {boolean} narrowed Whether another filter is on, so that only its entries count.
   */
  ranked(text, narrowed) {
    const hits = this.find(text)
      .map(({ entry, score }) => {
        const element = this.elements.get(entry.id);
        return { entry, element, score: element ? score : score * LINK_WEIGHT };
      })
      .filter(({ element }) => !narrowed || (element?.id && !element.hidden))
      .sort((one, other) => other.score - one.score);
    let links = 0;
    return hits.filter(
      ({ element, score }) =>
        score >= WEAKEST * Math.min(1, hits[0].score) && (element || links++ < MOST_LINKS),
    );
  }

  /**
   * An entry leaves its group while it is in the list. A count is copied, as its picker needs it.
   * @param {{entry: Entry, element?: HTMLElement}} hit
   */
  rowOf({ entry, element }) {
    if (!element?.id) {
      const copy =
        this.copies.get(entry) ??
        element?.cloneNode(true) ??
        drawn(resultLink(this.page, entry, ""));
      this.copies.set(entry, copy);
      return copy;
    }
    if (!this.homes.has(element)) {
      const home = document.createComment("");
      element.replaceWith(home);
      this.homes.set(element, home);
    }
    return element;
  }

  /**
   * Call once the other filters have hidden their entries.
   * @param {string} text
   * @param {boolean} narrowed
   * @returns {number | null} How many hits there are, or null if nothing is typed.
   */
  show(text, narrowed) {
    if (text !== this.text) {
      this.reached = matchMedia(COMPACT_ROWS).matches ? FIRST_SHOWN : ROWS_A_FRAME;
    }
    this.text = text;
    this.list.parentElement?.toggleAttribute("data-finding", Boolean(text.trim()));
    const hits = text.trim() ? this.ranked(text, narrowed) : [];
    this.draw(hits);
    return text.trim() ? hits.length : null;
  }

  /**
   * A phone shows few rows above its keyboard, so the rest wait for a pause in the typing.
   * @param {ReturnType<Hits["ranked"]>} hits
   */
  draw(hits) {
    this.stopDrawing();
    const shown = hits.slice(0, this.reached);
    for (const [element, home] of this.homes) {
      if (shown.some((hit) => hit.element === element)) continue;
      home.replaceWith(element);
      this.homes.delete(element);
    }
    const rows = shown.map((hit) => this.rowOf(hit));
    const count = hits.length - shown.length;
    if (count && this.reached < FIRST_SHOWN) {
      const drawMore = () => {
        this.reached += ROWS_A_FRAME;
        this.draw(hits);
      };
      const pause = this.reached === ROWS_A_FRAME ? TYPING_PAUSE_MS : undefined;
      this.stopDrawing = afterPaint(drawMore, pause);
    } else if (count) {
      const more = () => {
        this.reached = hits.length;
        this.draw(hits);
      };
      const label = this.page.t("finding.more", { count });
      rows.push(drawn(html`<button class="button" data-more @click=${more}>${label}</button>`));
    }
    this.arrange(rows);
  }

  /**
   * Leaves alone the rows that are in place, which keep their layout and their focus, and a star's notice.
   * @param {Node[]} rows
   */
  arrange(rows) {
    for (const row of this.rows) {
      if (!rows.includes(row) && row.parentNode === this.list) this.list.removeChild(row);
    }
    let waiting = this.rows.filter((row) => rows.includes(row));
    for (const row of rows) {
      if (row !== waiting[0]) this.list.insertBefore(row, waiting[0] ?? null);
      waiting = waiting.filter((other) => other !== row);
    }
    this.rows = rows;
  }
}

/** @param {import("lit-html").TemplateResult} template One element. */
function drawn(template) {
  const holder = document.createElement("div");
  render(template, holder);
  return /** @type {Element} */ (holder.firstElementChild);
}
