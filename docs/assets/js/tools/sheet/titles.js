/** What sheets are called, so that two of one day are never taken for each other. */

import { tonight } from "./tab.js";

/**
 * @import { Page } from "../../page.js"
 * @import { Sheet } from "./games.js"
 */

/**
 * The first table number that is free tonight, in either language. A deleted sheet may come back.
 * @param {Page} page
 * @param {Sheet[]} sheets
 */
export function nextTitle(page, sheets) {
  const now = tonight();
  const taken = new Set(sheets.filter(({ date }) => date === now).map(({ title }) => title));
  for (let number = 1; ; number++) {
    const title = page.text("sheet.table", { number });
    if (!taken.has(title.zh) && !taken.has(title.en)) return title[page.lang];
  }
}

/**
 * A sheet's title. If another of its day has the same, as those from other phones will, it is
 * followed by a player who is on this one only, or else by a number.
 * @param {Sheet[]} sheets
 * @param {Sheet} sheet
 */
export function titleAmong(sheets, { id, title, date, players }) {
  const alike = sheets.filter(
    (other) => other.date === date && other.title === title && (!other.deleted || other.id === id),
  );
  if (!title) return players.join(" · ");
  if (alike.length < 2) return title;
  const others = new Set(alike.flatMap((other) => (other.id === id ? [] : other.players)));
  const own = players.find((name) => !others.has(name));
  return `${title} (${own ?? alike.findIndex((other) => other.id === id) + 1})`;
}
