/** The seam between the shell and the games. See docs/dev/sheet.md. */

import { DEFAULT } from "../../game.js";
import { nanhu } from "./nanhu/index.js";
import { standard } from "./standard/index.js";
import { zhadan } from "./zhadan/index.js";

/**
 * @import { House } from "../../house.js"
 * @import { Page, Text } from "../../page.js"
 * @import { Desk } from "./desk.js"
 * @import { Ranking } from "./night/picture.js"
 * @typedef {{id: string, [field: string]: any}} Round
 * @typedef {Record<string, any>} Draft A round as far as it has been tapped in.
 * @typedef {{id: string, rules: string, title: string, date: string, players: string[],
 *   house: House, rounds: Round[], draft: Draft, deleted?: boolean, [field: string]: any}} Sheet
 */

/**
 * @typedef {object} Entry What a round form works on: the round in play, or a past one.
 * @property {Draft} draft
 * @property {Round | null} editing
 * @property {(fields: Draft) => void} change Merges fields into the draft.
 * @property {(round: Draft, keepDraft?: boolean) => void} save
 */

/**
 * @typedef {object} Game
 * @property {string} rules Names its label, `games.<rules>`.
 * @property {(page: Page, previous?: Sheet) => unknown} setUpForm Fields inside the shell's form.
 * @property {(page: Page, form: FormData) => {players: string[]} | string} setUp The new sheet's
 *   fields, or what is wrong.
 * @property {(sheet: any) => object} ownFields The game's page-only fields of a sheet, made safe.
 * @property {(round: any) => boolean} isRound Whether a stored round can be drawn.
 * @property {(round: Draft) => string[]} namesIn
 * @property {(sheet: Sheet, round: Draft) => string[]} winners None for an entry that nobody won.
 * @property {(sheet: Sheet, from: string, to: string) => Sheet} rename All but `players`.
 * @property {(sheet: Sheet, known: any) => Promise<{scores: any} | {error: Text}>} score `known` is
 *   the previous `scores` of this sheet, or null.
 * @property {(scores: any) => string | undefined} [level] The level in play, for the other tools.
 * @property {(desk: Desk, entry: Entry) => unknown} roundForm
 * @property {(round: Round) => Draft} draftOf
 * @property {(desk: Desk, round: Round, index: number) => unknown} roundLine
 * @property {(desk: Desk) => unknown} standings
 * @property {(desk: Desk) => Ranking} ranking For a chat, and for a sheet that has arrived.
 * @property {(page: Page, query: URLSearchParams, draft: Draft) => Draft | null} [fromLink]
 */

/** @type {Game[]} */
export const GAMES = [nanhu, standard, zhadan];

/** @param {{rules: string}} sheet */
export const gameOf = (sheet) => GAMES.find((game) => game.rules === sheet.rules);

/**
 * The game of a link that adds to a sheet.
 * @param {URLSearchParams} query
 */
export const gameOfLink = (query) => gameOf({ rules: query.get("rules") ?? DEFAULT.rules });
