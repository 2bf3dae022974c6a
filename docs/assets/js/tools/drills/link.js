/** What an address asks of the drills page, and what is wrong with it. */

import { DEFAULT, GAMES, gameOfTab } from "../../game.js";
import { rulesOfLink } from "../../in-force.js";

/**
 * @import { House } from "../../house.js"
 * @import { InForce } from "../../in-force.js"
 * @import { Page } from "../../page.js"
 *
 * @typedef {object} Link
 * @property {InForce} game
 * @property {string} drill One that the game has.
 * @property {number} [seed]
 * @property {string | null} [question] Of the quiz.
 * @property {string} [fault] The label that says why the link cannot be followed.
 * @property {House} [offer]
 */

/**
 * @param {Page} page
 * @param {string} rules
 * @returns {string[]}
 */
export const drillsOf = (page, rules) => page.data.drills.offered[rules];

/**
 * That drill, or the game's first if it has none such.
 * @param {Page} page
 * @param {string} rules
 * @param {string | null} drill
 */
export const drillIn = (page, rules, drill) =>
  drillsOf(page, rules).find((each) => each === drill) ?? drillsOf(page, rules)[0];

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 * @returns {Link}
 */
export function readLink(page, query) {
  const [named, seed, question] = ["drill", "seed", "question"].map((name) => query.get(name));
  /** @param {{rules: string}} game */
  const hasDrill = ({ rules }) => named === null || drillsOf(page, rules).includes(named);
  const badSeed = seed !== null && !(/^\d+$/.test(seed) && Number(seed) < page.data.drills.seeds);
  const asks = seed !== null && named !== "quiz" && !badSeed && GAMES.some(hasDrill);

  // A question is the same for everyone. A drill alone is asked in the chosen game, if that has it.
  const meant = [asks ? DEFAULT : gameOfTab(), ...GAMES].find(hasDrill) ?? gameOfTab();
  const defaults = { rules: meant.rules, ...(asks ? { level: DEFAULT.level } : {}) };
  const filled = new URLSearchParams(query);
  for (const [name, value] of Object.entries(defaults)) {
    if (!filled.has(name)) filled.set(name, value);
  }
  const { game, fault, offer } = rulesOfLink(page, filled, asks);
  const link = { game, drill: drillIn(page, game.rules, named) };
  if (fault)
    return { ...link, fault: fault.proceed === "house.use_own" ? "bad_house" : "bad_game" };
  if (!hasDrill(game)) return { ...link, fault: "bad_drill" };
  if (badSeed) return { ...link, fault: "bad_seed" };
  return {
    ...link,
    question,
    ...(asks ? { seed: Number(seed) } : {}),
    ...(offer ? { offer } : {}),
  };
}
