/** How the learner holds their cards: which are picked, and which are grouped. It knows no rule. */

import { openStore } from "../../storage.js";
import { isNames } from "../values.js";

/**
 * A card's key is its code, with "+" after the second copy's.
 * @typedef {{keys: string[], grouped: boolean}} Pile A group, or the loose cards of one rank.
 *
 * @typedef {object} Saved
 * @property {string} deal What tells this round from others.
 * @property {string[][]} groups Keys. Played cards stay listed, so that Undo puts them back.
 * @property {boolean} arranged Whether the engine made all the groups.
 * @property {string[]} seconds The codes whose first copy was played before the second.
 */

/** @type {import("../../storage.js").Format<Saved>} */
const FORMAT = {
  name: "practice-hand",
  version: 1,
  perTab: true,
  empty: () => ({ deal: "", groups: [], arranged: false, seconds: [] }),
  isValid: ({ deal, groups, arranged, seconds }) =>
    typeof deal === "string" &&
    typeof arranged === "boolean" &&
    Array.isArray(groups) &&
    [seconds, ...groups].every(isNames),
};
const store = openStore(FORMAT);

/** @param {string} key */
export const codeOf = (key) => key.replace("+", "");

export class Holding {
  /** @type {Set<string>} Keys. */
  picked = new Set();
  /** @type {Set<string>} What was picked last, which is what a move takes away. */
  #offered = new Set();
  /** @type {string[][]} Keys, by rank. */
  #ranks = [];
  #deal = "";

  get #saved() {
    const saved = store.read();
    return saved.deal === this.#deal ? saved : { ...FORMAT.empty(), deal: this.#deal };
  }

  /** @returns {Pile[]} The groups, then the rest by rank. */
  get piles() {
    const held = this.#ranks.flat();
    const groups = this.#saved.groups
      .map((keys) => keys.filter((key) => held.includes(key)))
      .filter((keys) => keys.length > 1);
    const taken = new Set(groups.flat());
    const loose = this.#ranks.map((keys) => keys.filter((key) => !taken.has(key)));
    return [
      ...groups.map((keys) => ({ keys, grouped: true })),
      ...loose.filter((keys) => keys.length).map((keys) => ({ keys, grouped: false })),
    ];
  }

  /** The groups in sight. */
  get groups() {
    return this.piles.filter(({ grouped }) => grouped).map(({ keys }) => keys);
  }

  get isArranged() {
    return this.#saved.arranged;
  }

  /** Whether the picked cards are just one group, or part of one. */
  get picksInGroup() {
    const picked = [...this.picked];
    return this.groups.some((keys) => picked.length && picked.every((key) => keys.includes(key)));
  }

  /**
   * Takes up the engine's latest hand.
   * @param {string[][]} ranks Codes.
   * @param {string} deal
   */
  hold(ranks, deal) {
    const before = deal === this.#deal ? this.#ranks.flat() : [];
    this.#deal = deal;
    const codes = ranks.flat();
    const isAlone = (/** @type {string} */ code) => codes.indexOf(code) === codes.lastIndexOf(code);
    const parted = codes.filter(
      (code) => isAlone(code) && before.includes(code) && before.includes(`${code}+`),
    );
    if (parted.length) {
      const others = this.#saved.seconds.filter((code) => !parted.includes(code));
      this.#save({ seconds: [...others, ...parted.filter((code) => this.#offered.has(code))] });
    }
    const { seconds } = this.#saved;
    this.#ranks = ranks.map((rank) =>
      rank.map((code, index) => {
        const second = isAlone(code) ? seconds.includes(code) : rank.indexOf(code) < index;
        return second ? `${code}+` : code;
      }),
    );
    const held = this.#ranks.flat();
    this.picked = new Set([...this.picked].filter((key) => held.includes(key)));
  }

  /** The picked cards, in order of rank. */
  codes() {
    return this.#pickedKeys().map(codeOf);
  }

  /**
   * Picks just these cards: a group if they are one, and else loose copies first.
   * @param {string[]} codes
   */
  pick(codes) {
    const wanted = [...codes].sort().join();
    const group = this.groups.find((keys) => keys.map(codeOf).sort().join() === wanted);
    const free = this.piles.flatMap(({ keys }) => keys).reverse();
    this.picked = new Set();
    this.set(group ?? take(free, codes), true);
  }

  clear() {
    this.picked = new Set();
  }

  /**
   * @param {string[]} keys
   * @param {boolean} picked
   */
  set(keys, picked) {
    for (const key of keys) this.picked[picked ? "add" : "delete"](key);
    this.#offered = new Set(this.picked);
  }

  /**
   * Taps on a grouped card pick its group, then that card alone, then nothing.
   * @param {string} key
   */
  tap(key) {
    const group = this.groups.find((keys) => keys.includes(key)) ?? [];
    const count = group.filter((each) => this.picked.has(each)).length;
    if (!group.length || (count && count < group.length)) this.set([key], !this.picked.has(key));
    else this.set(count ? group.filter((each) => each !== key) : group, !count);
  }

  group() {
    this.#regroup([this.#pickedKeys()]);
    this.#save({ arranged: false });
  }

  ungroup() {
    this.#regroup([]);
  }

  /**
   * @param {string[][]} groups Codes. With none, the whole hand goes back to its ranks.
   * @returns {(() => void) | null} Puts back the groups made by hand, if there were any.
   */
  arrange(groups) {
    const before = this.#saved;
    const own = !before.arranged && this.groups.length > 0;
    const free = this.#ranks.flat();
    this.#save({ groups: groups.map((codes) => take(free, codes)), arranged: groups.length > 0 });
    return own ? () => this.#save({ groups: before.groups, arranged: false }) : null;
  }

  #pickedKeys() {
    return this.#ranks.flat().filter((key) => this.picked.has(key));
  }

  /** @param {string[][]} added */
  #regroup(added) {
    const rest = this.#saved.groups.map((keys) => keys.filter((key) => !this.picked.has(key)));
    this.#save({ groups: [...rest.filter((keys) => keys.length > 1), ...added] });
    this.clear();
  }

  /** @param {Partial<Saved>} change */
  #save(change) {
    const saved = { ...this.#saved, ...change };
    store.update(() => saved);
  }
}

/**
 * Takes a key out of `free` for each code.
 * @param {string[]} free
 * @param {string[]} codes
 */
function take(free, codes) {
  return codes.flatMap((code) => {
    const index = free.findIndex((key) => codeOf(key) === code);
    return index < 0 ? [] : free.splice(index, 1);
  });
}
