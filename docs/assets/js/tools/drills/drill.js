/** One of the engine's drills: its question, the answer given, and the streak. */

import { DEFAULT } from "../../game.js";
import { requestFields } from "../../in-force.js";
import { readProgress, updateProgress } from "../../progress.js";
import { latest } from "../../python/client.js";
import { selectedCodes } from "../../ui/hand.js";
import { drillView } from "./drill-view.js";
import { tracker, watchOf } from "./tracking.js";

/**
 * @import { Link } from "./link.js"
 * @import { Page } from "../../page.js"
 * @import { Draw, Exercise } from "./index.js"
 *
 * @typedef {object} State
 * @property {string} drill
 * @property {number} seed
 * @property {any} reply
 * @property {string | null} answer
 * @property {Set<string>} selected
 * @property {import("./tracking.js").Watch} watch
 *
 * @typedef {object} Actions
 * @property {(answer: string) => void} answer
 * @property {(key: string) => void} toggle
 * @property {() => void} play
 * @property {() => void} next
 */

/** @type {Map<string, State>} By drill and rules. They outlive a change of those, or of page or language. */
const states = new Map();

const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** @param {unknown} value */
const count = (value) => (Number.isInteger(value) ? Number(value) : 0);

/**
 * A question counts once, however often it is reloaded.
 * @param {string} id
 * @param {State} state
 */
function keepScore(id, { seed, reply }) {
  updateProgress("drills", id, (entry) => {
    if (entry?.seed === seed) return entry;
    const streak = reply.right ? count(entry?.streak) + 1 : 0;
    return { seed, streak, best: Math.max(streak, count(entry?.best)) };
  });
}

/**
 * @param {Page} page
 * @param {Link} link
 * @param {Draw} draw
 * @returns {Exercise}
 */
export function openDrill(page, { game, drill, seed }, draw) {
  const ask = latest();
  const tracking = tracker(page, draw);
  const request = { op: "_drill", ...requestFields(game), drill };
  const key = JSON.stringify(request);
  const recordId = game.rules === DEFAULT.rules ? drill : `${game.rules}/${drill}`;
  /** @type {(seed: number) => State} */
  const unanswered = (seed) => ({
    drill,
    seed,
    reply: null,
    answer: null,
    selected: new Set(),
    watch: watchOf(`${key} ${seed}`),
  });
  const kept = states.get(key);
  let state = kept && (seed ?? kept.seed) === kept.seed ? kept : unanswered(seed ?? randomSeed());

  /**
   * The old question stays on show until the new one is here.
   * @param {State} next
   * @param {boolean} follow
   */
  async function load(next, follow) {
    const reply = await ask({ ...request, seed: next.seed, answer: next.answer });
    if (!reply) return;
    state = { ...next, reply };
    if (reply.ok) states.set(key, state);
    if ("right" in reply) keepScore(recordId, state);
    draw({ follow });
  }

  /** @type {Actions} */
  const actions = {
    answer: (answer) => load({ ...state, answer }, true),
    play: () => actions.answer(selectedCodes(state.reply.hand, state.selected).join(" ")),
    toggle(key) {
      if (!state.selected.delete(key)) state.selected.add(key);
      draw();
    },
    next() {
      const { ok, next } = state.reply;
      load(unanswered(ok ? next : randomSeed()), true);
    },
  };

  if (!state.reply) load(state, false);
  return {
    query: () => ({ seed: String(state.seed) }),
    stop: tracking.stop,
    view() {
      const entry = readProgress().drills[recordId];
      return drillView(
        page,
        state,
        { streak: count(entry?.streak), best: count(entry?.best) },
        actions,
        tracking.view,
      );
    },
  };
}
