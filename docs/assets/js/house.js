/** The table's house rules, kept for each game. The build says which there are: none is named here. */

import { listingOf } from "./game.js";
import { openStore } from "./storage.js";

/**
 * @import { Page, Text } from "./page.js"
 * @typedef {boolean | number | string} Choice
 * @typedef {{default: Choice, choices?: Choice[], range?: [least: number, most: number]}} Option
 * @typedef {Record<string, Choice | Record<string, Choice>>} House As a request takes it.
 * @typedef {[key: string, choice: Choice]} Rule A dot in the key marks one of a group.
 */

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export const houseStore = openStore({
  name: "house",
  version: 1,
  empty: () => /** @type {Record<string, House>} */ ({}),
  isValid: (data) => isObject(data) && Object.values(data).every(isObject),
});

/** @type {Set<() => void>} */
const listeners = new Set();

/**
 * This table's rules for a game: `{}` if they are the usual ones.
 * @param {string} rules
 */
export const houseOf = (rules) => tidied(rules, flat(houseStore.read()[rules]));

/**
 * @param {string} rules
 * @param {House} house
 * @returns {boolean} Whether it will outlast this tab.
 */
export function setHouse(rules, house) {
  houseStore.update((all) => ({ ...all, [rules]: house }));
  for (const listener of [...listeners]) listener();
  return !houseStore.problem;
}

/**
 * @param {() => void} listener Called when any game's rules change, in this tab or another.
 * @returns {() => void} Unsubscribes.
 */
export function onHouse(listener) {
  listeners.add(listener);
  const unsubscribe = houseStore.subscribe(listener);
  return () => {
    listeners.delete(listener);
    unsubscribe();
  };
}

/** @param {string} rules */
export const optionsOf = (rules) => new Map(Object.entries(listingOf(rules)?.house ?? {}));

/** @param {Option} option */
export function choicesOf({ choices, range: [least, most] = [1, 0] }) {
  return choices ?? Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/**
 * @param {House | null} [house]
 * @returns {Rule[]}
 */
export function flat(house) {
  return Object.entries(house ?? {}).flatMap(([key, value]) =>
    isObject(value)
      ? Object.entries(value).map(([name, each]) => /** @type {Rule} */ ([`${key}.${name}`, each]))
      : [/** @type {Rule} */ ([key, value])],
  );
}

/**
 * The rules that the game has and that differ from the usual, in its order. The last of a key wins.
 * @param {string} rules
 * @param {Rule[]} chosen
 * @returns {House}
 */
export function tidied(rules, chosen) {
  const choices = new Map(chosen);
  /** @type {Record<string, any>} */
  const house = {};
  for (const [key, option] of optionsOf(rules)) {
    const choice = choices.get(key) ?? option.default;
    if (choice === option.default || !choicesOf(option).includes(choice)) continue;
    const [group, member] = key.split(".");
    house[group] = member ? { ...house[group], [member]: choice } : choice;
  }
  return house;
}

/**
 * The value of `house=` in a link: empty for the usual rules, and equal for equal rules.
 * @param {House | null} [house]
 */
export function houseText(house) {
  return flat(house)
    .map((rule) => rule.join("."))
    .sort()
    .join();
}

/**
 * @param {Page} page
 * @param {string} rules
 * @param {string} text The value of `house=` in a link.
 * @returns {{house: House, error?: undefined} | {house?: undefined, error: Text}}
 */
export function parseHouse(page, rules, text) {
  const options = optionsOf(rules);
  /** @type {Map<string, Choice>} */
  const chosen = new Map();
  for (const item of text.split(",").filter(Boolean)) {
    const key = [...options.keys()].find((each) => `${item}.`.startsWith(`${each}.`));
    const option = options.get(key ?? "");
    const values = { item: item.length > 30 ? `${item.slice(0, 30)}…` : item };
    if (!key || !option) return { error: page.text("house.link_unknown", values) };
    const choice = choicesOf(option).find((each) => `${key}.${each}` === item);
    if (choice === undefined) {
      const choices = option.range?.join("–") ?? choicesOf(option).join(", ");
      return { error: page.text("house.link_bad", { ...values, choices }) };
    }
    if ((chosen.get(key) ?? choice) !== choice) {
      return { error: page.text("house.link_twice", { item: key }) };
    }
    chosen.set(key, choice);
  }
  return { house: tidied(rules, [...chosen]) };
}

/**
 * @param {Page} page
 * @param {Rule} rule
 */
export function choiceName(page, [key, value]) {
  const labels = [`house.${key}=${value}`, `house.${key.split(".")[0]}=`];
  const label = labels.find((id) => id in page.settings.labels);
  return label ? page.t(label, { value: String(value) }) : String(value);
}

/**
 * One line of plain words for each rule.
 * @param {Page} page
 * @param {House | null} [house]
 */
export function describeHouse(page, house) {
  return flat(house).map((rule) =>
    page.t("house.line", { name: page.t(`house.${rule[0]}`), choice: choiceName(page, rule) }),
  );
}
