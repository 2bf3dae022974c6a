/** The club's name, and which names are one person. No sheet is changed for it. */

import { openStore } from "../../../storage.js";
import { isNames } from "../../values.js";

/**
 * @import { Format } from "../../../storage.js"
 * @typedef {object} Club
 * @property {string} name
 * @property {string[][]} joined Each list is one person, who is shown under its first name.
 * @property {string[][]} apart Pairs that are two people, however alike.
 */

/** @type {Format<Club>} */
const FORMAT = {
  name: "club",
  version: 1,
  empty: () => ({ name: "", joined: [], apart: [] }),
  isValid: ({ name, joined, apart }) =>
    typeof name === "string" && joined.every(isNames) && apart.every(isNames),
};

export const club = openStore(FORMAT);

/**
 * Every name of one person.
 * @param {Club} known
 * @param {string} name
 */
export const namesOf = ({ joined }, name) => joined.find((all) => all.includes(name)) ?? [name];

/**
 * @param {Club} known
 * @param {string[]} pair
 */
export function areApart(known, pair) {
  const [one, other] = pair.map((name) => namesOf(known, name));
  /** @param {string[]} names */
  const has = (names) => (/** @type {string} */ name) => names.includes(name);
  return known.apart.some((two) => two.some(has(one)) && two.some(has(other)));
}

/**
 * @param {Club} known
 * @param {string[]} pair The first is the name to show.
 * @returns {Club}
 */
export function joined(known, pair) {
  const all = [...new Set(pair.flatMap((name) => namesOf(known, name)))];
  return {
    ...known,
    joined: [...known.joined.filter((names) => !all.includes(names[0])), all],
    apart: known.apart.filter((two) => !two.every((name) => all.includes(name))),
  };
}

/**
 * @param {Club} known
 * @param {string[]} pair The second leaves the first's person, if they were joined.
 * @returns {Club}
 */
export function parted(known, [stays, leaves]) {
  const without = (/** @type {string[]} */ names) =>
    names.includes(stays) ? names.filter((name) => name !== leaves) : names;
  return {
    ...known,
    joined: known.joined.map(without).filter((names) => names.length > 1),
    apart: [...known.apart, [stays, leaves]],
  };
}
