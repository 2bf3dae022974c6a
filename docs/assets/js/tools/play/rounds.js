/** Makes, saves and links to rounds. A round is its set-up and its moves. */

import { DEFAULT, listingOf } from "../../game.js";
import { houseOf, houseText } from "../../house.js";
import { same } from "../values.js";
import { LEARNER } from "./replies.js";
import { hasBegun, savedRounds } from "./saved.js";

/**
 * @import { Rules } from "../../game.js"
 * @import { Result, Setup, Table } from "./replies.js"
 * @import { Round } from "./saved.js"
 */

const SEEDS = 1_000_000;

const anySeed = () => Math.floor(Math.random() * SEEDS);

/** @param {Setup} round */
export const rulesOf = (round) => round.rules ?? DEFAULT.rules;

/**
 * The levels among which a game lets one choose.
 * @param {Rules} rules
 */
export function levelsOf(rules) {
  const levels = listingOf(rules)?.levels ?? [];
  return levels.length > 1 ? levels : [];
}

/** @param {Setup} round */
const isInMatch = (round) => levelsOf(rulesOf(round)).length > 0 && !round.level;

/**
 * Whether the learner would lose something by a new deal.
 * @param {Round} [round]
 */
export function isUnderWay(round) {
  if (!round || round.over) return false;
  return (
    Boolean(round.earlier?.length) || firstTry(round).moves.some((move) => move?.seat === LEARNER)
  );
}

/**
 * Under the house rules now in force.
 * @param {{rules?: Rules, level?: string, seed?: number}} choice
 * @returns {Round}
 */
export function newRound({ rules = DEFAULT.rules, level, seed = anySeed() }) {
  const house = houseOf(rules);
  return { rules, ...(houseText(house) && { house }), ...(level && { level }), seed, moves: [] };
}

/**
 * The match's next round, or else another like this one.
 * @param {Round} round
 * @param {Result} [result]
 * @returns {Round}
 */
export function roundAfter(round, result) {
  if (result?.next) return { ...result.next, seed: anySeed(), moves: [] };
  return newRound({ rules: round.rules, level: round.level });
}

/**
 * @param {Round} round
 * @param {Pick<Table, "moves" | "result">} table
 * @returns {Round}
 */
export function playedTo({ over: _, ...round }, { moves, result }) {
  return { ...round, moves, ...(result && !result.next && !round.first_try && { over: true }) };
}

/**
 * What the engine needs of a round.
 * @param {Round} round
 */
export const requestOf = ({ over: _, first_try: __, ...request }) => request;

/**
 * @param {Round} round Finished.
 * @param {number} at How many of its moves stand.
 * @returns {Round}
 */
export function secondTry(round, at) {
  const { moves } = round;
  return { ...requestOf(round), moves: moves.slice(0, at), first_try: { moves, left_at: at } };
}

/**
 * @param {Round} round
 * @returns {Round}
 */
export const firstTry = (round) => ({
  ...requestOf(round),
  moves: (round.first_try ?? round).moves,
});

/**
 * One that has not begun takes up the house rules now in force.
 * @param {Rules} rules
 * @returns {Round}
 */
export function roundToResume(rules) {
  const round = savedRounds.read().rounds[rules];
  return hasBegun(round) ? round : newRound({ ...round, rules });
}

/**
 * @param {Round} round
 * @param {{keep?: boolean}} options Whether to put its game's saved round aside, not replace it.
 */
export function saveRound(round, { keep = false } = {}) {
  const rules = rulesOf(round);
  if (same(savedRounds.read().rounds[rules], round)) return;
  savedRounds.update(({ rounds, kept }) => ({
    rounds: { ...rounds, [rules]: round },
    kept: keep && rounds[rules] ? [...kept, rounds[rules]] : kept,
  }));
}

/**
 * The round that a link asks for, if any. What is wrong with it is left for the engine to name.
 * @param {URLSearchParams} query
 * @param {Rules} chosen A seed alone means the default game, whatever is chosen.
 */
export function roundOfLink(query, chosen) {
  const [rules, level, seed] = ["rules", "level", "seed"].map((name) => query.get(name));
  if (seed === null && level === null && (rules === null || listingOf(rules))) return null;
  const round = newRound({ rules: rules ?? (seed === null ? chosen : DEFAULT.rules) });
  const isFixed = listingOf(round.rules)?.levels.join() === level && level !== "";
  return /** @type {Round} */ ({
    ...round,
    ...(level !== null && !isFixed && { level }),
    ...(seed !== null && { seed: /^\d{1,15}$/.test(seed) ? Number(seed) : seed }),
  });
}

/** @param {Table | null} table */
export const levelOn = (table) => table?.signs.find(({ id }) => id === "level")?.value;

/**
 * The query that deals these cards again. A match's later round becomes one round at its level.
 * @param {Round} round
 * @param {Table | null} table
 */
export function linkTo(round, table) {
  const level = round.earlier?.length ? levelOn(table) : round.level;
  const fields = { rules: rulesOf(round), ...(level && { level }), seed: String(round.seed) };
  return new URLSearchParams(fields);
}

/**
 * The game, and the round's place in its match or its level.
 * @param {import("../../page.js").Page} page
 * @param {Round} round
 */
export function titleOf(page, round) {
  const { level, earlier } = round;
  const parts = [page.t(`games.${rulesOf(round)}`)];
  if (level) parts.push(page.t("games.level_n", { level }));
  if (isInMatch(round)) parts.push(page.t("play_round.round_n", { n: (earlier?.length ?? 0) + 1 }));
  return parts.join(" · ");
}
