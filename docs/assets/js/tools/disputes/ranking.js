/** Ranks disputes by what a query shares with them: meanings first, then words, then characters. */

import MiniSearch from "minisearch";
import { HAN, MEANING, stem, synonymFinder, wordsOf } from "../../search/words.js";

/**
 * @typedef {{ignored: string[], synonyms: Record<string, string[]>}} Vocabulary
 * @typedef {object} Dispute
 * @property {string} title
 * @property {string} wording How people put it.
 * @property {string} within The titles and wording of the steps behind its question.
 * @property {string} prose What its verdicts say.
 */

const FIELDS = { title: 1.5, wording: 2, within: 1, prose: 0.25 };
const WEIGHTS = { meaning: 1, word: 0.4, character: 0.1 };
/** A result is dropped below this share of the best score. */
const WEAKEST = 0.25;

/** @param {string} text */
const stemsOf = (text) => wordsOf(text.replace(/[♥♡❤]/g, "红桃")).map(stem);

/** @param {string} term */
function weightOf(term) {
  if (term.startsWith(MEANING)) return WEIGHTS.meaning;
  return HAN.test(term) ? WEIGHTS.character : WEIGHTS.word;
}

/**
 * @param {Vocabulary} vocabulary
 * @returns {(text: string) => string[]} The meanings, words and pairs of characters in a text.
 */
function termReader({ ignored, synonyms }) {
  const idle = new Set(ignored.flatMap(stemsOf));
  // Without gaps, so that pinyin may be broken up anyhow.
  const synonymsIn = synonymFinder(Object.values(synonyms), "");
  return (text) => {
    const words = stemsOf(text);
    const terms = synonymsIn(words).flatMap(({ meanings }) => meanings);
    for (const [at, word] of words.entries()) {
      if (idle.has(word)) continue;
      terms.push(word);
      const next = words[at + 1] ?? "";
      if (HAN.test(word) && HAN.test(next) && !idle.has(next)) terms.push(word + next);
    }
    return terms;
  };
}

/**
 * @template {Dispute} Entry
 * @param {Entry[]} disputes
 * @param {Vocabulary} vocabulary
 * @returns {(query: string) => Entry[]} Best first.
 */
export function ranking(disputes, vocabulary) {
  const termsOf = termReader(vocabulary);
  const index = new MiniSearch({
    fields: Object.keys(FIELDS),
    tokenize: (text) => text.split(/[|，。；？,.;?]/).flatMap(termsOf),
  });
  index.addAll(disputes.map((dispute, id) => ({ ...dispute, id })));

  /**
   * Finishes a half-typed word or mends a slip, so that it too has a meaning.
   * @param {string} word
   */
  function respell(word) {
    if (!/^[a-z]{3,}$/.test(word) || vocabulary.ignored.includes(word)) return word;
    const [term] = stemsOf(word);
    const loosely = { tokenize: () => [term], prefix: true, fuzzy: term.length > 4 ? 1 : 0 };
    const near = index.search(term, loosely).flatMap(({ terms }) => terms);
    return near.length && !near.includes(term) ? near[0] : word;
  }

  return (query) => {
    const respelled = query.toLowerCase().replace(/[a-z'’]+/g, respell);
    const terms = [...new Set([query, respelled].flatMap(termsOf))];
    const results = index
      .search(query, { tokenize: () => terms, boost: FIELDS, boostTerm: weightOf })
      // MiniSearch multiplies by the count of terms matched, which would favor stray characters.
      .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }))
      .sort((one, other) => other.score - one.score);
    return results
      .filter(({ score }) => score >= WEAKEST * results[0].score)
      .map(({ id }) => disputes[id]);
  };
}
