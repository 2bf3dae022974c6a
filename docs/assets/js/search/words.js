/** Text as the words that a search compares. */

/**
 * @typedef {object} Wording
 * @property {string[]} light Words that say little of which entry is meant.
 * @property {Record<string, string[]>} same Each key replaces its other spellings.
 * @property {string[][]} synonyms
 *
 * @typedef {object} Token
 * @property {string} word
 * @property {string[]} terms Its stem, then the meanings of the synonyms that it is part of.
 * @property {boolean} light
 */

export const HAN = /\p{Script=Han}/u;
export const MEANING = "=";

/**
 * Drops case, width, tone marks and apostrophes. Keyboards offer both u and v for ü.
 * Each Chinese character counts as a word.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replaceAll("v", "u");
  return plain.match(/[a-z]+|\d+|\p{L}|[♠♥♦♣]/gu) ?? [];
}

/**
 * Makes one word of "shuffle", "shuffles" and "shuffled", and of "drop" and "dropping".
 * @param {string} word
 */
export const stem = (word) =>
  word.length < 2
    ? word
    : word
        .replace(/^([a-z]{2,}[^s])s$/, "$1")
        .replace(/^([a-z]{3,}?)(ing|ed|e)$/, "$1")
        .replace(/([a-z])\1$/, "$1");

/**
 * @template Value
 * @param {[string, Value][]} expressions
 * @param {string} [gap] Between words. With none, an expression may be broken up anyhow.
 * @returns {(stems: string[], at: number) => {end: number, values: Value[]}}
 *   The longest expression that starts at a place. With none, `values` is empty.
 */
function expressionFinder(expressions, gap = " ") {
  /** @type {Map<string, Value[]>} The beginnings of expressions are keys too. */
  const known = new Map();
  for (const [expression, value] of expressions) {
    let key = "";
    for (const letter of gap + wordsOf(expression).map(stem).join(gap)) {
      key += letter;
      if (!known.has(key)) known.set(key, []);
    }
    known.get(key)?.push(value);
  }
  return (stems, at) => {
    let found = { end: at + 1, values: /** @type {Value[]} */ ([]) };
    for (let key = "", end = at + 1; end <= stems.length; end++) {
      key += gap + stems[end - 1];
      const values = known.get(key);
      if (!values) break;
      if (values.length) found = { end, values };
    }
    return found;
  };
}

/**
 * @param {string[][]} synonyms
 * @param {string} [gap] As for `expressionFinder`.
 * @returns {(stems: string[]) => {at: number, end: number, meanings: string[]}[]}
 *   Each synonym in a text. A meaning is a term that starts with `MEANING`.
 */
export function synonymFinder(synonyms, gap) {
  const meaningsAt = expressionFinder(
    synonyms.flatMap((ways, meaning) =>
      ways.map((way) => /** @type {[string, string]} */ ([way, MEANING + meaning])),
    ),
    gap,
  );
  return (stems) => {
    let covered = 0;
    return stems.flatMap((_, at) => {
      const { end, values } = meaningsAt(stems, at);
      // 同花 inside 同花顺 does not mean a flush.
      if (!values.length || end <= covered) return [];
      covered = end;
      return { at, end, meanings: values };
    });
  };
}

/**
 * @param {Wording} wording
 * @returns {(words: string[]) => Token[]}
 */
export function tokenReader({ light, same, synonyms }) {
  const lightWords = new Set(light.flatMap(wordsOf));
  const usualAt = expressionFinder(
    Object.entries(same).flatMap(([usual, others]) =>
      others.map((other) => /** @type {[string, string[]]} */ ([other, wordsOf(usual)])),
    ),
  );

  /** @param {string[]} words */
  function inUsualSpelling(words) {
    const stems = words.map(stem);
    const usual = [];
    for (let at = 0; at < words.length; ) {
      const { end, values } = usualAt(stems, at);
      usual.push(...(values[0] ?? [words[at]]));
      at = end;
    }
    return usual;
  }

  const synonymsIn = synonymFinder(
    synonyms.map((ways) => ways.map((way) => inUsualSpelling(wordsOf(way)).join(" "))),
  );

  return (given) => {
    const words = inUsualSpelling(given);
    const stems = words.map(stem);
    const tokens = words.map((word, at) => ({
      word,
      terms: [stems[at]],
      light: lightWords.has(word),
    }));
    for (const { at, end, meanings } of synonymsIn(stems)) {
      for (const token of tokens.slice(at, end)) token.terms.push(...meanings);
    }
    return tokens;
  };
}
