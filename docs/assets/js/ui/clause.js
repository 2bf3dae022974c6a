/** Cites a clause, and opens it over the tool so that the referee keeps their place. */

import { html, nothing } from "lit-html";
import { bothLanguages } from "../both-languages.js";
import { GAMES } from "../game.js";
import { fetchPage, navigate } from "../router.js";
import { openDialog } from "./dialog.js";

/** @import { Page } from "../page.js" */

/**
 * @param {Page} page
 * @param {string} clause Such as "3.4", "S13" or "Z4".
 */
export function clauseLink(page, clause) {
  const game = GAMES.find(({ letter }) => letter === clause.replace(/[\d.]/g, "")) ?? GAMES[0];
  const href = page.url(`${game.page}#r${clause.replace(".", "-").toLowerCase()}`);
  return html`<a data-clause href=${href}>${page.t("common.clause", { clause })}</a>`;
}

/**
 * The clause, and whether the answer is its text, our interpretation or a house rule.
 * @param {Page} page
 * @param {{clause?: string | null, interpretation?: boolean, house?: boolean}} reason
 */
export function citation(page, { clause, interpretation, house }) {
  if (!clause && !house) return nothing;
  const source = house ? "house" : interpretation ? "interpretation" : "text";
  return html`<span class="citation" ?data-by-house=${house}>
    ${clause ? clauseLink(page, clause) : nothing}
    <span class="badge ${source === "text" ? "" : "warn"}">${page.t(`common.by_${source}`)}</span>
  </span>`;
}

/** @param {() => Page} currentPage */
export function openClausesInPlace(currentPage) {
  /** @type {Element | null} A second tap, while the rules are fetched, must not open them twice. */
  let opening = null;
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[data-clause]") : null;
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (link === opening) return;
    opening = link;
    const url = new URL(link.href);
    const page = currentPage();
    const rules = await fetchPage(url).catch(() => null);
    if (link !== opening) return;
    opening = null;
    if (page === currentPage()) showClause(page, rules, url, link.textContent ?? "");
  });
}

/**
 * @param {Page} page
 * @param {Document | null} rules
 * @param {URL} url
 * @param {string} title
 */
function showClause(page, rules, url, title) {
  const clause = rules?.getElementById(url.hash.slice(1));
  if (!clause) return navigate(url);
  for (const link of clause.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", url).href;
  }
  clause.toggleAttribute("data-both", bothLanguages.read().on);
  const more = html`<a class="button" href=${url.href}>${page.t("common.open_rules")}</a>`;
  openDialog(page, title, html`${clause}${more}`);
}
