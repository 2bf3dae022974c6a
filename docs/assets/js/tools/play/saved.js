/** What the table keeps on the device: a round for each game, the learner's record, and the settings. */

import { DEFAULT } from "../../game.js";
import { openStore } from "../../storage.js";
import { isNames, isRecord } from "../values.js";

/**
 * @import { Rules } from "../../game.js"
 * @import { Lang } from "../../page.js"
 * @import { Move, Outcome, Setup } from "./replies.js"
 *
 * @typedef {{moves: Move[], left_at: number}} FirstTry The round as it counts, while it is tried again.
 * @typedef {Setup & {seed: number, moves: Move[], over?: true, first_try?: FirstTry}} Round `over` once
 *   nothing follows it.
 * @typedef {{rounds: Record<Rules, Round>, kept: Round[]}} Saved `kept` has rounds that the engine refused.
 * @typedef {{outcome: Outcome, place: number, ended_match?: true}} Finish
 * @typedef {{finished: Record<Rules, Record<string, Finish>>, explained: string[]}} Experience
 * @typedef {{muted: boolean, voice: Lang | null, fast: boolean, strength: string}} Settings
 */

/** @type {(all: any, isValid: (each: any) => boolean) => boolean} */
const isRecordOf = (all, isValid) => isRecord(all) && Object.values(all).every(isValid);

/** @type {import("../../storage.js").Format<Saved>} */
const SAVED = {
  name: "practice",
  version: 2,
  empty: () => ({ rounds: {}, kept: [] }),
  isValid: ({ rounds, kept }) =>
    Array.isArray(kept) &&
    isRecordOf(rounds, (round) =>
      [round, round.first_try ?? round].every(({ moves }) => Array.isArray(moves)),
    ),
  migrations: {
    1: ({ round, kept }) => ({ rounds: round === null ? {} : { [DEFAULT.rules]: round }, kept }),
  },
};

/** @type {import("../../storage.js").Format<Experience>} */
const RECORD = {
  name: "practice-record",
  version: 1,
  empty: () => ({ finished: {}, explained: [] }),
  isValid: ({ finished, explained }) =>
    isNames(explained) && isRecordOf(finished, (game) => isRecordOf(game, isRecord)),
};

/** @type {import("../../storage.js").Format<Settings>} */
const SETTINGS = {
  name: "practice-settings",
  version: 2,
  empty: () => ({ muted: false, voice: null, fast: false, strength: "beginner" }),
  isValid: ({ muted, voice, fast, strength }) =>
    typeof muted === "boolean" &&
    typeof fast === "boolean" &&
    [null, "zh", "en"].includes(voice) &&
    ["beginner", "regular", "expert"].includes(strength),
  // Whoever has played here keeps the opponents that they know.
  migrations: { 1: (settings) => ({ ...settings, strength: "regular" }) },
};

export const savedRounds = openStore(SAVED);
export const savedRecord = openStore(RECORD);
export const savedSettings = openStore(SETTINGS);

/**
 * Whether it, or its match, has any move.
 * @param {Round} [round]
 */
export const hasBegun = (round) =>
  Boolean(round?.moves.length || round?.earlier?.length || round?.first_try);
