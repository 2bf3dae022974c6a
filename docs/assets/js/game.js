/** Which game is being played, and at which level: one choice that every tool remembers. */

import { settingsOf } from "./page.js";
import { openStore } from "./storage.js";

/**
 * @typedef {string} Rules A game's name.
 * @typedef {{rules: Rules, level: string}} Game `level` matters only where there are several.
 *
 * @typedef {object} Listing
 * @property {Rules} rules
 * @property {string[]} levels None, a fixed one, or several.
 * @property {string} page Where its rules are.
 * @property {string} letter What the keys of its clauses begin with, if not a digit.
 * @property {Record<string, import("./house.js").Option>} house
 */

/** @type {Listing[]} The same on every page. */
export const GAMES = settingsOf(document)?.data.games ?? [];
/** @type {Game} What a link means by leaving them out, as in the engine's API. */
export const DEFAULT = { rules: GAMES[0].rules, level: GAMES[0].levels[0] };
// A link with one of these must give everyone the same answer, whatever their phone remembers.
const QUESTIONS = ["cards", "against"];

/** @param {unknown} rules */
export const listingOf = (rules) => GAMES.find((game) => game.rules === rules);

/**
 * @param {unknown} value
 * @returns {value is Rules}
 */
const isRules = (value) => listingOf(value) !== undefined;

/**
 * @param {any} value
 * @returns {value is string}
 */
const isLevel = (value) => GAMES.some(({ levels }) => levels.includes(value));

/** @param {any} game */
const isGame = (game) => isRules(game?.rules) && isLevel(game.level);

/**
 * @param {Game} one
 * @param {Game} other
 */
const isSame = (one, other) => one.rules === other.rules && one.level === other.level;

export const gameStore = openStore({
  name: "game",
  version: 1,
  empty: () => DEFAULT,
  isValid: isGame,
});

/** What a link put on show in this tab. It holds while the phone still remembers `instead_of`. */
const linked = openStore({
  name: "game-tab",
  version: 1,
  perTab: true,
  empty: () => ({ game: DEFAULT, instead_of: DEFAULT }),
  isValid: (data) => isGame(data?.game) && isGame(data.instead_of),
});

/** @type {Set<(game: Game) => void>} */
const listeners = new Set();
let shownChanged = () => {};

/**
 * @param {URLSearchParams} [query] That of the page on show. Its `rules` and `level` win over what
 *   is remembered, and this tab's other tools then follow them.
 * @returns {Game}
 */
export function currentGame(query = new URLSearchParams()) {
  const base = QUESTIONS.some((name) => query.has(name)) ? DEFAULT : gameOfTab();
  const game = changed(base, { rules: query.get("rules"), level: query.get("level") });
  if (!namesUnknownGame(query)) showGame(shownPart(game));
  return game;
}

/**
 * A game as requests and links name it: with its level only if that can be chosen.
 * @param {Game} game
 * @returns {{rules: Rules, level?: string}}
 */
export function shownPart({ rules, level }) {
  return listingOf(rules)?.levels[1] ? { rules, level } : { rules };
}

/**
 * Has this tab follow a link, and leaves what the phone remembers alone.
 * @param {Partial<Game>} choice
 */
export function showGame(choice) {
  const before = gameOfTab();
  const shown = { game: changed(before, choice), instead_of: gameStore.read() };
  if (isSame(shown.game, before)) return;
  linked.update(() => shown);
  shownChanged();
}

/** @param {() => void} listener The one that hears of a link's game too, as well as of a choice. */
export function onShown(listener) {
  shownChanged = listener;
  onGame(listener);
}

/** @returns {Game} */
export function gameOfTab() {
  const remembered = gameStore.read();
  const { game, instead_of } = linked.read();
  return isSame(instead_of, remembered) ? game : remembered;
}

/**
 * Whether a link names a game or level that does not exist, which `currentGame` passes over.
 * @param {URLSearchParams} query
 */
export function namesUnknownGame(query) {
  const [rules, level] = [query.get("rules"), query.get("level")];
  return (rules !== null && !isRules(rules)) || (level !== null && !isLevel(level));
}

/** @param {Partial<Game>} choice */
export function chooseGame(choice) {
  const before = gameOfTab();
  const game = changed(before, choice);
  if (!isSame(changed(gameStore.read(), choice), gameStore.read())) {
    gameStore.update((saved) => changed(saved, choice));
  }
  linked.update(() => ({ game, instead_of: gameStore.read() }));
  if (isSame(game, before)) return;
  for (const listener of [...listeners]) listener(game);
}

/**
 * @param {(game: Game) => void} listener Called when the choice changes, in this tab or another.
 * @returns {() => void} Unsubscribes.
 */
export function onGame(listener) {
  listeners.add(listener);
  const unsubscribe = gameStore.subscribe(() => listener(gameOfTab()));
  return () => {
    listeners.delete(listener);
    unsubscribe();
  };
}

/**
 * @param {Game} game
 * @param {{rules?: unknown, level?: unknown}} choice
 * @returns {Game}
 */
function changed(game, { rules, level }) {
  return { rules: isRules(rules) ? rules : game.rules, level: isLevel(level) ? level : game.level };
}
