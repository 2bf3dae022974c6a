/** The calculator's round. It is kept for the tab, and the address is its link. */

import { openStore } from "../../storage.js";

/**
 * @import { Bomb } from "./bomb-link.js"
 * @typedef {{partner: number | string | null, bombs: Bomb[], foul: boolean, linked: string[]}} Round
 */

/** @type {Round} */
export const NEW_ROUND = { partner: null, bombs: [], foul: false, linked: [] };

/** `opened` counts the rounds that came by link, and so names the one in play. */
const store = openStore({
  name: "calculator",
  version: 1,
  perTab: true,
  empty: () => ({ opened: 0, round: NEW_ROUND }),
  isValid: ({ round }) => Array.isArray(round.bombs) && Array.isArray(round.linked),
});

export const roundInPlay = () => store.read().round;

/** Anything but digits goes to the engine as it is, to be accepted or refused there.
 * @param {string} text
 */
export const numberOrText = (text) => (/^\d+$/.test(text) ? Number(text) : text);

/** @param {URLSearchParams} query */
export const linksRound = (query) => ["partner", "bombs", "foul"].some((name) => query.has(name));

/**
 * The round in a link, else the one in play. Back may lead to an address that the round in play
 * has outgrown, so each history entry notes which round it showed.
 * @param {URLSearchParams} query
 * @returns {Round}
 */
export function openRound(query) {
  const partner = query.get("partner");
  const round = {
    ...NEW_ROUND,
    partner: partner ? numberOrText(partner) : null,
    bombs: (query.get("bombs") ?? "").split(",").filter(Boolean).map(numberOrText),
    foul: query.get("foul") === "1",
  };
  const kept = store.read();
  const isInPlay =
    (store.isStored && history.state?.calculator === kept.opened) ||
    `${toQuery(round)}` === `${toQuery(kept.round)}`;
  if (linksRound(query) && !isInPlay) store.update(({ opened }) => ({ opened: opened + 1, round }));
  history.replaceState({ ...history.state, calculator: store.read().opened }, "");
  return roundInPlay();
}

/** @param {Round} round */
export function keepRound(round) {
  store.update((kept) => ({ ...kept, round }));
}

/** @param {Round} round */
export function toQuery({ partner, bombs, foul }) {
  const query = new URLSearchParams();
  if (partner) query.set("partner", String(partner));
  if (bombs.length) query.set("bombs", bombs.join(","));
  if (foul) query.set("foul", "1");
  return query;
}

/**
 * @param {Round} round
 * @returns {import("./answers.js").Request | null} Null while the round has no result.
 */
export function toRequest({ partner, bombs, foul }) {
  return partner || foul ? { op: "score", partner, bombs, foul } : null;
}
