/** Turns what happened into lines of glossary/table_talk.toml. */

import { LEARNER } from "./replies.js";

/**
 * @import { Rules } from "../../game.js"
 * @import { Page } from "../../page.js"
 * @import { Result, TableEvent } from "./replies.js"
 *
 * @typedef {{clip: string, words: [text: string, pinyin: string][], en: string, games: Rules[]}} Phrase
 * @typedef {Phrase & {seat: number}} Line
 * @typedef {[seat: number, ...cues: string[]]} Cue The first cue that has a phrase in the game is said.
 */

/**
 * @param {Page} page
 * @param {Rules} rules
 * @param {TableEvent[]} events
 */
export function eventLines(page, rules, events) {
  return linesOf(page, rules, events.map(eventCue));
}

/**
 * @param {Page} page
 * @param {Rules} rules
 * @param {Result} result
 * @param {string} [level]
 */
export function endLines(page, rules, { outcome, winners, places, capped, match_won }, level) {
  const winner = winners.find((seat) => seat !== LEARNER) ?? LEARNER;
  const loser = [3, 2, 1].find((seat) => !winners.includes(seat)) ?? LEARNER;
  const boasts = [
    ...(match_won ? [`end.match.${level}`] : []),
    ...(winners.every((seat) => places[seat] <= 2) ? ["end.one_two"] : []),
    "end.won",
  ];
  return linesOf(page, rules, [
    // Each boast speaks for a team.
    winners.length > 1 ? [winner, ...boasts] : [winner],
    capped ? [loser, "end.capped"] : [loser],
    [loser, outcome === "won" ? "end.praise" : "end.again"],
  ]);
}

/**
 * @param {TableEvent} event
 * @returns {Cue}
 */
function eventCue({ seat, type, kind, rank, size, count, cards }) {
  if (type === "play") return [seat, `play.${kind}.${rank}.${size}`, `play.${kind}`];
  return [seat, `${type}.${count ?? cards?.length}`, type];
}

/**
 * @param {Page} page
 * @param {Rules} rules
 * @param {Cue[]} cues
 * @returns {Line[]}
 */
function linesOf(page, rules, cues) {
  /** @type {Record<string, Phrase>} */
  const lines = page.data.practice_table.lines;
  return cues.flatMap(([seat, ...names]) => {
    const name = names.find((each) => lines[each]?.games.includes(rules));
    return name ? [{ ...lines[name], seat }] : [];
  });
}
