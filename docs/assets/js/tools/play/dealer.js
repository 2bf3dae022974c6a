/** Which round is on the table: a link's, the saved one or a new one. Asks before one is lost. */

import { chooseGame, currentGame, gameOfTab, onGame, showGame } from "../../game.js";
import { onHouse } from "../../house.js";
import { same } from "../values.js";
import {
  isUnderWay,
  newRound,
  playedTo,
  roundAfter,
  roundOfLink,
  roundToResume,
  rulesOf,
  saveRound,
} from "./rounds.js";
import { savedRounds } from "./saved.js";

/**
 * @import { Round } from "./saved.js"
 * @import { Session } from "./session.js"
 */

/**
 * Follows the choice of game, the house rules and other tabs. Returns what unsubscribes.
 * @param {Session} session
 */
export const watch = (session) => [
  onGame(({ rules }) => rules === session.rules || resume(session)),
  onHouse(() => session.question?.type === "draw" && resume(session)),
  savedRounds.subscribe(() => {
    if (!same(savedRounds.read().rounds[session.rules], session.round))
      session.put({ type: "elsewhere" });
  }),
];

/**
 * @param {Session} session
 * @param {URLSearchParams} query
 */
export async function openLink(session, query) {
  const linked = roundOfLink(query, session.rules);
  if (!linked) {
    currentGame(query);
    return resume(session);
  }
  const dealt = await session.look(linked);
  if (!dealt) return;
  if (!dealt.ok) return session.put({ type: "bad_seed", error: dealt.error });
  showGame({ rules: linked.rules });
  const round = roundToResume(rulesOf(linked));
  const saved = await session.look(round);
  if (!saved) return;
  if (!saved.ok) return deal(session, linked, true);
  session.round = playedTo(round, saved);
  if (!isUnderWay(session.round)) return deal(session, linked);
  const sameDeal = round.seed === linked.seed || !query.has("seed");
  if (sameDeal && round.level === linked.level && !round.earlier?.length) return resume(session);
  session.table = saved;
  return session.put({ type: "replace", round: linked, linked: query.has("seed") });
}

/**
 * Carries on with the chosen game's saved round, or deals if there is none.
 * @param {Session} session
 */
export function resume(session) {
  session.table = null;
  return session.sit(roundToResume(gameOfTab().rules));
}

/**
 * Starts afresh in the same way as this round, or its match, began.
 * @param {Session} session
 */
export function askToDeal(session) {
  const round = roundAfter(session.round);
  // The saved round may be another tab's, or missing if storage is full.
  const atStake = [session.round, savedRounds.read().rounds[session.rules]];
  if (atStake.some(isUnderWay)) return session.put({ type: "replace", round, linked: false });
  return deal(session, round);
}

/**
 * @param {Session} session
 * @param {Round} round
 * @param {boolean} keep Whether to put the saved round aside, not replace it.
 */
export function deal(session, round, keep = rulesOf(round) === session.rules && isStuck(session)) {
  saveRound(round, { keep });
  session.table = null;
  return session.sit(round);
}

/**
 * For a round that cannot go on, whose set-up may be what is wrong.
 * @param {Session} session
 */
export const startAfresh = (session) => deal(session, newRound({ rules: gameOfTab().rules }));

/**
 * @param {Session} session
 * @param {Round} round Of a game that the learner has chosen, for the whole site.
 */
export function dealChosen(session, round) {
  deal(session, round);
  chooseGame({ rules: round.rules, level: round.level });
}

/** @param {Session} session */
const isStuck = ({ question }) => ["broken", "fault"].includes(question?.type ?? "");
