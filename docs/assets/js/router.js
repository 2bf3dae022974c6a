/** Follows the site's own links without a page load, so that Python starts only once. */

import { closeLayers, followHistory, isCovered, matchHistory } from "./layers.js";
import { settingsOf } from "./page.js";
import { notePlace } from "./place.js";

const SWAPPED = [".site-header", ".md-container"];
const MANIFEST = "link[rel=manifest]";
const SLOW_PAGE_MS = 8000;

let shownUrl = new URL(location.href);
let latestVisit = 0;
/** @type {(translated: boolean) => Promise<void>} */
let onShow = async () => {};

/**
 * @param {URL} root
 * @param {typeof onShow} show Brings the page now in the document to life. It is told whether
 *   this is the page just left, in the other language.
 */
export function startRouter(root, show) {
  onShow = show;
  // Browsers look these up again after each visit, against the new address.
  for (const link of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
  }
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.href || link.target || link.hasAttribute("download")) return;
    if (link.hasAttribute("data-language")) {
      link.search = location.search;
      link.hash = location.hash;
    }
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (event.defaultPrevented || modified || !link.href.startsWith(root.href)) return;
    const url = new URL(link.href);
    if (!url.pathname.endsWith("/")) return;
    const withinPage = url.hash && isShown(url);
    if (withinPage && !isCovered()) return;
    event.preventDefault();
    if (withinPage) closeLayers().then(() => location.assign(url));
    else visit(url, link.hasAttribute("data-language") ? "language" : "link");
  });
  addEventListener("popstate", () => {
    const url = new URL(location.href);
    // The entry beneath a layer has missed whatever was changed while the layer was open.
    if (followHistory()) setQuery(shownUrl.search);
    else if (isShown(url)) latestVisit++;
    else visit(url, "history");
  });
  matchHistory();
}

/** @param {URL | string} url A page of this site. */
export function navigate(url) {
  return visit(new URL(url, location.href), "link");
}

/**
 * Keeps a tool's state in the address, without adding to the history.
 * @param {URLSearchParams | string} query
 * @param {string} [hash]
 */
export function setQuery(query, hash = location.hash) {
  const url = new URL(shownUrl);
  url.search = query.toString();
  url.hash = hash;
  // A tool that is being left must not write on the next page's address.
  if (url.pathname !== location.pathname) return;
  try {
    history.replaceState(history.state, "", url);
    shownUrl = url;
  } catch {
    // Safari limits how often this may be called; the next change catches up.
  }
}

/**
 * @param {URL | string} url
 * @returns {Promise<Document>}
 */
export async function fetchPage(url) {
  const { origin, pathname } = new URL(url);
  const patience = new AbortController();
  setTimeout(() => patience.abort(), SLOW_PAGE_MS);
  const response = await fetch(origin + pathname, { signal: patience.signal });
  if (!response.ok) throw new Error(`${response.status} for ${pathname}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** @param {URL} url */
function isShown(url) {
  return url.pathname === shownUrl.pathname && url.search === shownUrl.search;
}

/** @param {Document} source */
function appOf(source) {
  return JSON.stringify(settingsOf(source)?.app);
}

/**
 * @param {URL} url
 * @param {"link" | "language" | "history"} by
 */
async function visit(url, by) {
  const thisVisit = ++latestVisit;
  const next = await fetchPage(url).catch(() => null);
  if (thisVisit === latestVisit) await closeLayers();
  if (thisVisit !== latestVisit) return;
  // The tool may have been used while the other language was on its way.
  if (by === "language") url.search = location.search;
  if (by !== "history" && url.href !== location.href) {
    history.replaceState({ ...history.state, scroll: scrollY }, "");
    history.pushState(null, "", url);
  }
  // A page from another release needs that release's scripts.
  if (!next || appOf(next) !== appOf(document)) return location.reload();

  const returnToPlace = by === "language" ? notePlace() : null;
  shownUrl = url;
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  // Each language installs as its own app.
  const manifest = next.querySelector(MANIFEST)?.getAttribute("href") ?? "";
  document.querySelector(MANIFEST)?.setAttribute("href", new URL(manifest, url).href);
  for (const part of SWAPPED) {
    document.querySelector(part)?.replaceWith(next.querySelector(part) ?? "");
  }
  document.getElementById("content")?.focus({ preventScroll: true });
  scrollTo(0, 0);
  await onShow(by === "language");
  if (thisVisit !== latestVisit) return;
  const scroll = by === "history" ? history.state?.scroll : undefined;
  if (scroll !== undefined) scrollTo(0, scroll);
  // Going to the fragment again both scrolls to it and makes it the :target.
  else if (url.hash) location.replace(location.href);
  returnToPlace?.();
}
