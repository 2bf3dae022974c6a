/**
 * Changes as data. Each step says what it expects to find, so that it can be reversed later and
 * is refused, rather than forced, if another tab has changed the same thing.
 */

import { same } from "../values.js";
import { gameOf } from "./games.js";

/**
 * @import { Round, Sheet } from "./games.js"
 * @import { Library } from "./library.js"
 * @typedef {{type: "round", from: Round | null, to: Round | null, index: number}
 *   | {type: "field", key: string, from: unknown, to: unknown}
 *   | {type: "player", from: string | null, to: string | null}
 *   | {type: "deleted", from: boolean, to: boolean, rounds: number}} Edit
 * @typedef {Edit & {sheet: string}} Step
 */

/**
 * @param {Step[]} steps
 * @returns {Step[]}
 */
export function reversed(steps) {
  return steps
    .map((step) => /** @type {Step} */ ({ ...step, from: step.to, to: step.from }))
    .reverse();
}

/**
 * @param {Library} library
 * @param {Step[]} steps
 * @returns {Library | null} Null unless every step fits.
 */
export function applySteps(library, steps) {
  const sheets = [...library.sheets];
  for (const step of steps) {
    const index = sheets.findIndex(({ id }) => id === step.sheet);
    const sheet = sheets[index];
    const changed = sheet && applyEdit(sheet, step);
    // A draft that has moved on is left alone, and does not hold up the round beside it.
    const optional = steps.length > 1 && step.type === "field" && step.key === "draft";
    if (changed) sheets[index] = changed;
    else if (!optional) return null;
  }
  return { sheets, recent: steps[0]?.sheet ?? library.recent };
}

/**
 * @param {Sheet} sheet
 * @param {Edit} edit
 * @returns {Sheet | null}
 */
function applyEdit(sheet, edit) {
  switch (edit.type) {
    case "round":
      return changeRound(sheet, edit.from, edit.to, edit.index);
    case "player":
      return changePlayer(sheet, edit.from, edit.to);
    case "field":
      return same(sheet[edit.key], edit.from) ? { ...sheet, [edit.key]: edit.to } : null;
    case "deleted":
      return edit.to && sheet.rounds.length !== edit.rounds ? null : { ...sheet, deleted: edit.to };
  }
}

/**
 * @param {Sheet} sheet
 * @param {Round | null} from
 * @param {Round | null} to
 * @param {number} index Where a round goes that is not on the sheet.
 */
function changeRound(sheet, from, to, index) {
  const id = (from ?? to)?.id;
  const found = sheet.rounds.findIndex((round) => round.id === id);
  const names = (to && gameOf(sheet)?.namesIn(to)) ?? [];
  if (!same(sheet.rounds[found], from)) return null;
  if (!names.every((name) => sheet.players.includes(name))) return null;
  const rounds = [...sheet.rounds];
  rounds.splice(from ? found : index, from ? 1 : 0, ...(to ? [to] : []));
  return { ...sheet, rounds };
}

/**
 * Adds, renames or removes a player.
 * @param {Sheet} sheet
 * @param {string | null} from
 * @param {string | null} to
 */
function changePlayer(sheet, from, to) {
  const { players, rounds } = sheet;
  const game = gameOf(sheet);
  if (!game || (to && players.includes(to)) || (from && !players.includes(from))) return null;
  if (!from) return to ? { ...sheet, players: [...players, to] } : null;
  if (to) {
    const renamed = players.map((name) => (name === from ? to : name));
    return { ...game.rename(sheet, from, to), players: renamed };
  }
  if (rounds.some((round) => game.namesIn(round).includes(from))) return null;
  return { ...sheet, players: players.filter((name) => name !== from) };
}
