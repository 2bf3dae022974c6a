/** A hit that lies on another page, as a link to it. */

import { html, nothing } from "lit-html";

const EXCERPT_LENGTH = 90;
const EXCERPT_LEAD = 20;

const bare = (sentence = "") => sentence.replace(/[.。]$/, "");

/**
 * @param {import("../page.js").Page} page
 * @param {import("../ui/match.js").Entry} entry
 * @param {string} query
 */
export function resultLink(page, entry, query) {
  const { id, path, place, zh, pinyin, en, title, warning, text = "" } = entry;
  const found = text.length > EXCERPT_LENGTH ? text.toLowerCase().indexOf(query.toLowerCase()) : 0;
  const from = Math.max(0, found - EXCERPT_LEAD);
  const to = from + EXCERPT_LENGTH;
  const name = html`<span lang="zh-Hans">${bare(zh)}</span> <span lang="zh-Latn-pinyin">${bare(pinyin)}</span> · <span lang="en">${bare(en)}</span>`;
  return html`<a class="search-result" data-hit=${id ?? nothing} href=${page.url(path)}>
    <span class="muted">${place}</span>
    <strong>${title ?? name}</strong>
    ${warning ? html`<span class="search-warning">${warning}</span>` : nothing}
    <span class="muted">${from ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}</span>
  </a>`;
}
