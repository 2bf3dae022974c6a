/** Which sheets a search finds. A number is matched whole, so "Table 1" leaves Table 12 alone. */

import { gameOf } from "../games.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Sheet } from "../games.js"
 */

const TERMS = /\d+(?:[-/.年月]\d+)*[年月日]?|[^\s\d,、]+/g;

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/**
 * "-12-5-" for "12/05" and for "12月5日".
 * @param {string} text
 */
const numbersIn = (text) => `-${text.match(/\d+/g)?.map(Number).join("-") ?? ""}-`;

/**
 * @param {string} term
 * @param {string} words
 * @param {string} date
 */
function isFound(term, words, date) {
  if (!/^\d/.test(term)) return words.includes(term);
  const numbers = numbersIn(term);
  if (/^\d+月$/.test(term) && numbers === numbersIn(date.slice(5, 7))) return true;
  if (/^\d+日$/.test(term) && numbers === numbersIn(date.slice(8))) return true;
  if (/^\d{4}|\d\D\d/.test(term) && numbersIn(date).includes(numbers)) return true;
  return words.match(TERMS)?.includes(term) ?? false;
}

/**
 * Those that have every word of `query` in their title, players, date or game.
 * @param {Page} page
 * @param {Sheet[]} sheets
 * @param {string} query
 */
export function matching(page, sheets, query) {
  const terms = folded(query).match(TERMS);
  if (!terms) return sheets;
  return sheets.filter((sheet) => {
    const game = gameOf(sheet) ? Object.values(page.text(`games.${sheet.rules}`)) : [];
    const words = folded([sheet.title, ...sheet.players, ...game].join(" "));
    return terms.every((term) => isFound(term, words, sheet.date));
  });
}
