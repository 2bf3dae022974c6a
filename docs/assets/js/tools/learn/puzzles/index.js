/** The endgame puzzles: their list at `learn/#puzzles`, and each at `learn/#puzzle-<id>`. */

import { abandon, ask } from "../../../python/client.js";
import { keysOf, selectedCodes } from "../../../ui/hand.js";
import { boardView } from "./board.js";
import { listView } from "./list.js";
import {
  anchorOf,
  attemptAt,
  keepAttempt,
  keptAttempt,
  ownColumns,
  puzzlesOf,
  saveSolved,
} from "./state.js";

/**
 * @import { Page } from "../../../page.js"
 * @import { Attempt, Frame, Puzzle } from "./state.js"
 */

const MOVE_MS = 650;

/** @type {Attempt | null} Kept here, so that it outlasts Back and a change of language. */
let settled = null;

/** @param {Attempt | null} attempt */
function keep(attempt) {
  settled = attempt;
  keepAttempt(attempt);
}

/**
 * The attempt after the learner's play and the others' replies. A refused play has no frames.
 * @param {string} rules
 * @param {Attempt} now
 * @param {string[]} play
 * @returns {Promise<{next: Attempt, frames: Frame[]}>}
 */
async function after(rules, now, play) {
  const { puzzle } = now;
  const reply = await ask({ op: "_puzzle", rules, ...puzzle.request, moves: now.moves, play });
  const refused = reply.error ?? reply.refused;
  if (refused) return { next: { ...now, refused }, frames: [] };
  const { status, moves, frames, rest, hint } = reply;
  const [plays, frame] = [[...now.plays, play], frames.at(-1)];
  const before = status === "failed" ? now : null;
  return {
    next: { ...attemptAt(puzzle), status, moves, plays, frame, rest, hint, before },
    frames,
  };
}

/**
 * @param {Page} page
 * @param {() => void} draw
 */
export function openPuzzles(page, draw) {
  /** @type {Attempt | null} On show in place of `settled`, while moves are awaited or played. */
  let passing = null;
  // Not read afresh at each drawing, since the skip link changes it.
  let { hash } = location;

  /** @param {Attempt} next */
  function show(next) {
    keep(next);
    passing = null;
    draw();
  }

  /** @param {Attempt} next Has a new message, which is brought into sight. */
  function settle(next) {
    show(next);
    const side = document.querySelector(".puzzle-side");
    side?.scrollIntoView({ block: "nearest" });
    if (document.activeElement !== document.body) return;
    // The button that had the focus is gone.
    if (side instanceof HTMLElement) side.focus({ preventScroll: true });
  }

  /**
   * @param {Frame[]} frames
   * @param {Attempt} end
   */
  async function playOut(frames, end) {
    keep(end);
    for (const frame of frames.slice(0, -1)) {
      /** @type {Attempt} */
      const shown = { ...end, frame, status: "waiting" };
      passing = shown;
      draw();
      await new Promise((resolve) => setTimeout(resolve, MOVE_MS));
      if (passing !== shown) return;
    }
    settle(end);
  }

  /**
   * @param {string} rules
   * @param {Attempt} now
   * @param {string[]} play
   */
  async function move(rules, now, play) {
    /** @type {Attempt} */
    const waiting = { ...now, status: "waiting", refused: null };
    passing = waiting;
    draw();
    const { next, frames } = await after(rules, now, play);
    if (passing !== waiting) return;
    if (next.status === "solved") saveSolved(next.puzzle);
    playOut(frames, next);
  }

  /** After a reload, the learner's plays are made again. */
  async function resume() {
    const { id, plays, selected } = keptAttempt();
    const puzzle = page.data.puzzles.list.find((/** @type {Puzzle} */ one) => one.id === id);
    if (settled || !puzzle) return;
    let now = attemptAt(puzzle);
    /** @type {Attempt} */
    const waiting = { ...now, status: "waiting" };
    passing = waiting;
    for (const play of plays) {
      now = (await after(puzzle.games[0], now, play)).next;
      if (passing !== waiting) return;
    }
    // An attempt that has ended is shown only where it was left.
    const isOver = now.status !== "open" && hash !== `#${anchorOf(puzzle)}`;
    keep(isOver ? null : { ...now, selected: new Set(selected) });
    passing = null;
    if (plays.length) draw();
  }

  /**
   * @param {string} rules
   * @param {Attempt} now
   * @returns {import("./board.js").Actions}
   */
  function actionsOn(rules, now) {
    const columns = ownColumns(now.frame);
    return {
      toggle(key) {
        const selected = new Set(now.selected);
        if (!selected.delete(key)) selected.add(key);
        show({ ...now, selected, refused: null, help: now.help && "theme" });
      },
      play: () => move(rules, now, selectedCodes(columns, now.selected)),
      pass: () => move(rules, now, []),
      hint() {
        const hinted = { ...now, refused: null };
        if (!now.help && !now.moves.length) return settle({ ...hinted, help: "theme" });
        settle({ ...hinted, help: "move", selected: keysOf(columns, now.hint) });
      },
      again: () =>
        settle({ ...(now.before ?? now), selected: new Set(), refused: null, help: null }),
      rest: () => playOut(now.rest, { ...now, frame: now.rest.at(-1) ?? now.frame, rest: [] }),
    };
  }

  resume();
  return {
    /** @param {string} rules Null unless the address asks for puzzles, and the game has some. */
    view(rules) {
      const puzzles = puzzlesOf(page, rules);
      if (!puzzles.length || !/^#puzzle(s$|-)/.test(hash)) return null;
      const puzzle = puzzles.find((one) => hash === `#${anchorOf(one)}`);
      if (!puzzle) return listView(page, rules, puzzles, hash !== "#puzzles");
      const now =
        [passing, settled].find((one) => one?.puzzle.id === puzzle.id) ?? attemptAt(puzzle);
      return boardView(page, rules, now, actionsOn(rules, now));
    },

    /** An attempt that has ended starts afresh when its puzzle is next opened. */
    follow() {
      ({ hash } = location);
      passing = null;
      if (settled && settled.status !== "open") keep(null);
      resume();
    },

    close() {
      passing = null;
      abandon();
    },
  };
}
